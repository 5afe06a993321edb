"""A table as a file."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

import msgspec
from flask import Response

from courtclerk_api import caller, club_tables, limits
from courtclerk_api.blueprints import JSON, TEXT, Blueprint, download
from courtclerk_api.bodies import read_body
from courtclerk_api.caller import Admission
from courtclerk_api.game_options import load_options
from courtclerk_api.reference import OPTIONAL_TOKEN
from courtclerk_api.schemas import reply_of, schema_of
from courtclerk_api.services import services
from courtclerk_rules.bounds import Length
from courtclerk_rules.refusal import BadField
from courtclerk_rules.registry import GAMES
from courtclerk_tables import entries, save_errands, saves
from courtclerk_tables.change import Change
from courtclerk_tables.records import Roster

routes = Blueprint("saves", __name__)

_EXAMPLE_SAVE = {"kind": saves.KIND, "format": 1, "game": "jaccuse", "checksum": "…"}
_SAVE_BODY = {"content": {JSON: {"schema": "Save", "example": _EXAMPLE_SAVE}}}


@dataclass
class ForClub:
    club: Annotated[
        str | None, Length(1, 200), "The club that the table is to belong to, as when a table is opened."
    ] = None


@routes.get("/tables/<code:code>/ledger.csv")
@routes.response(200, TEXT, content_type="text/csv")
def read_ledger(code: str) -> Response:
    """Every payment that stands, for a spreadsheet."""
    table, _ = caller.identified(code)
    light = save_errands.has_light_journal(services().tables.store.redis, table)
    ledger = services().errands.unless(light).run(save_errands.ledger_csv, code)
    return download(ledger, "text/csv; charset=utf-8", f"ledger-{table.code}.csv")


@routes.get("/tables/<code:code>/export")
@routes.response(200, "Save")
def export_table(code: str) -> Response:
    """The whole table as a file, without tokens or the seed. Clerk only.

    If the file holds hidden cards or sealed verdicts, the journal tells the table.
    """
    return exported(code, caller.token(), Change.clerk)


def exported(code: str, token: str | None, require_right: Callable[[Change], object]) -> Response:
    def allow(change: Change, announce: bool = False) -> None:
        require_right(change)
        if announce:
            change.record(entries.Exported())

    table = services().tables.submit(code, token, allow).table
    light = save_errands.is_light(services().tables.store.redis, table)
    file, holds_secrets = services().errands.unless(light).run(save_errands.export, code)
    if holds_secrets:
        services().tables.submit(code, token, lambda change: allow(change, announce=True))
    return download(file, "application/json", f"{table.game.id}-{table.code}.json")


@routes.post("/tables/import")
@routes.arguments(schema_of(ForClub), location="query")
@routes.response(201, reply_of(Admission))
@routes.doc(security=OPTIONAL_TOKEN, requestBody=_SAVE_BODY)
def import_table(query: ForClub) -> Admission:
    """Open a new table from an exported file of up to 32 MB. The token is the Clerk's."""
    host = club_tables.host(query.club)
    limits.spend("tables")
    file = read_body(saves.MAX_SAVE_BYTES)
    staged = services().errands.unless(len(file) <= save_errands.LIGHT_FILE_BYTES).run(save_errands.stage, file)
    roster, once = staged.roster(), caller.once(True, staged.checksum.encode())
    _require_bounded_options(roster)
    roster.patron = club_tables.patron(query.club, host, once)
    done = services().tables.create(roster, staged.adopt, once)
    return caller.admitted(done.table, done.token)


def _require_bounded_options(roster: Roster) -> None:
    """The rules count on the bounds that a request's options are held to."""
    try:
        load_options(GAMES[roster.game], msgspec.json.decode(roster.options))
    except BadField as error:
        raise saves.impossible_game() from error
