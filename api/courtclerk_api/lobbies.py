"""What anyone who has a table's code may know of it."""

from dataclasses import dataclass

from courtclerk_api import limits
from courtclerk_api.routes.server import join_url
from courtclerk_api.services import services
from courtclerk_tables.table import Status
from courtclerk_tables.views import SeatView, seat_views


@dataclass
class Lobby:
    code: str
    game: str
    status: Status
    seats: list[SeatView]
    locked: bool
    join_url: str
    teams: bool = False


def lobby_of(code: str) -> Lobby:
    limits.allow_guess()
    table = services().tables.store.load(code)
    return Lobby(
        code, table.game.id, table.status, seat_views(table), table.roster.locked, join_url(code), table.has_teams
    )
