"""What a phone shows of the app's board and of a short game. None of it is secret."""

from dataclasses import dataclass
from typing import Annotated

from courtclerk_rules.games.blind_justice.board import on_an_arrow
from courtclerk_rules.games.blind_justice.layout import RINGS, Space
from courtclerk_rules.games.blind_justice.state import BlindJustice, Court, PawnMove

_DISTRICT, _SUPERIOR = list(RINGS["district"]), list(RINGS["superior"])


@dataclass
class Pawn:
    seat: int
    level: Court
    space: Annotated[int, "Its place in that court's list. It means nothing in the Supreme Court."]
    on_arrow: bool


@dataclass
class BoardView:
    district: Annotated[list[Space], "Clockwise, from Recess."]
    superior: list[Space]
    pawns: Annotated[list[Pawn], "A firm that is bankrupt or has gone home has none."]
    last_move: PawnMove | None
    open_space: Annotated[Space | None, "It waits for `settle` or, with the box's cards, `chance`."]


@dataclass
class ShortGameView:
    trials_each: int
    tried: Annotated[list[int], "How many cases each seat has finished."]


def board_view(game: BlindJustice) -> BoardView | None:
    if game.board is None:
        return None
    pawns = [
        Pawn(seat, firm.level, firm.space, firm.level != "supreme" and on_an_arrow(game, seat))
        for seat, firm in enumerate(game.firms)
        if not firm.bankrupt and seat not in game.retired
    ]
    return BoardView(_DISTRICT, _SUPERIOR, pawns, game.board.last_move, game.board.open_space)


def short_game_view(game: BlindJustice) -> ShortGameView | None:
    return ShortGameView(game.trials_each, [firm.tried for firm in game.firms]) if game.trials_each else None
