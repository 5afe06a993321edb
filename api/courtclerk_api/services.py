"""What this process's requests share."""

from dataclasses import dataclass, field

from flask import current_app

from courtclerk_api.arrivals import Arrivals
from courtclerk_api.hub import Hub
from courtclerk_clubs.clubs import Clubs
from courtclerk_errands.runner import Errands
from courtclerk_tables.settings import Settings
from courtclerk_tables.submit import Tables


@dataclass(frozen=True)
class Services:
    settings: Settings
    tables: Tables
    hub: Hub
    errands: Errands
    clubs: Clubs
    arrivals: Arrivals = field(default_factory=Arrivals)


def services() -> Services:
    found: Services = current_app.extensions["courtclerk"]
    return found
