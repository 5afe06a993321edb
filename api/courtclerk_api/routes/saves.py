"""A table as a file."""

from flask import Response

from courtclerk_api import caller, limits
from courtclerk_api.blueprints import JSON, TEXT, Blueprint, download
from courtclerk_api.bodies import read_body
from courtclerk_api.caller import Admission
from courtclerk_api.reference import NO_TOKEN
from courtclerk_api.schemas import reply_of
from courtclerk_api.services import services
from courtclerk_tables import journal, json_text, saves

routes = Blueprint("saves", __name__)

_EXAMPLE_SAVE = {"kind": saves.KIND, "format": 1, "game": "jaccuse", "checksum": "…"}
_SAVE_BODY = {"content": {JSON: {"schema": "Save", "example": _EXAMPLE_SAVE}}}


@routes.get("/tables/<code:code>/ledger.csv")
@routes.response(200, TEXT, content_type="text/csv")
def read_ledger(code: str) -> Response:
    """Every payment that stands, for a spreadsheet."""
    table, _ = caller.identified(code)
    ledger = journal.ledger_csv(services().tables.store.redis, table)
    return download(ledger, "text/csv; charset=utf-8", f"ledger-{table.code}.csv")


@routes.get("/tables/<code:code>/export")
@routes.response(200, "Save")
def export_table(code: str) -> Response:
    """The whole table as a file, without tokens or the seed. Clerk only.

    If the file holds hidden cards or sealed verdicts, the journal tells the table.
    """
    files: list[bytes] = []
    done = services().tables.submit(code, caller.token(), lambda change: files.append(saves.export(change)))
    return download(files[-1], "application/json", f"{done.table.game.id}-{done.table.code}.json")


@routes.post("/tables/import")
@routes.response(201, reply_of(Admission))
@routes.doc(security=NO_TOKEN, requestBody=_SAVE_BODY)
def import_table() -> Admission:
    """Open a new table from an exported file of up to 32 MB. The token is the Clerk's."""
    limits.spend("tables")
    save, roster = saves.read(json_text.read(read_body(saves.MAX_SAVE_BYTES)))
    done = services().tables.create(roster, lambda change: saves.adopt(change, save), caller.once(True))
    return caller.admitted(done.table, done.token)
