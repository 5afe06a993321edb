"""What this process's requests share."""

from dataclasses import dataclass, field

from flask import current_app

from courtclerk_api.hub import Hub
from courtclerk_api.lockstep import Lockstep
from courtclerk_tables.settings import Settings
from courtclerk_tables.submit import Tables
from courtclerk_tables.table import Table


@dataclass(frozen=True)
class Services:
    settings: Settings
    tables: Tables
    hub: Hub
    lockstep: Lockstep = field(default_factory=Lockstep)

    def prepare_views(self, table: Table) -> None:
        self.lockstep.end_stage()
        self.hub.prepare(table)


def services() -> Services:
    found: Services = current_app.extensions["courtclerk"]
    return found
