"""Opening the Verdict Book after a game."""

from flask import Response

from courtclerk_api import caller
from courtclerk_api.blueprints import blueprint, encoded
from courtclerk_api.schemas import reply_of
from courtclerk_api.services import services
from courtclerk_tables import accepted_verdicts, entries
from courtclerk_tables.change import Change

routes = blueprint("Accepted verdicts", "What Blind Justice's Verdict Book would have given, once the game is over.")


@routes.post("/tables/<code:code>/accepted-verdicts")
@routes.response(200, reply_of(accepted_verdicts.AcceptedVerdicts))
def open_book(code: str) -> Response:
    """Open the book on each verdict that was accepted, which spoils those cases. Clerk only, after the game.

    Undo can take a game up again, so the journal tells the table.
    """

    def allow(change: Change) -> None:
        change.clerk()
        accepted_verdicts.finished_game(change.table)
        change.record(entries.BookOpened())

    table = caller.submit(code, allow).table
    return encoded(services().errands.run(accepted_verdicts.look_up, table.code))
