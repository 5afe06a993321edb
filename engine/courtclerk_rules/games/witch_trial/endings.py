"""How a trial ends, and the Prosecution's deck, which can end it."""

from courtclerk_rules.game import Context, Result
from courtclerk_rules.games.witch_trial import entries
from courtclerk_rules.games.witch_trial.commands import CannotDraw, DrawCards, RecountDeck
from courtclerk_rules.games.witch_trial.state import (
    DEFENSE,
    EXECUTIONS_TO_WIN,
    MOST_WITNESSES_HEARD,
    PROSECUTION,
    SIDES,
    WITNESSES_DRAWN,
    WitchTrial,
)


def end_if_decided(game: WitchTrial) -> None:
    if len(game.executions) == EXECUTIONS_TO_WIN:
        _win(game, PROSECUTION, "third-execution")
    elif game.witness_deck < WITNESSES_DRAWN:
        _win(game, DEFENSE, "witnesses-exhausted")


def draw_cards(game: WitchTrial, draw: DrawCards, court: Context) -> None:
    drawn = min(draw.count, game.prosecution_deck)
    game.prosecution_deck -= drawn
    if drawn:
        court.record(entries.CardsDrawn(seat=PROSECUTION, count=drawn, left=game.prosecution_deck))
    if drawn < draw.count:
        cannot_draw(game, CannotDraw(), court)


def recount_deck(game: WitchTrial, recount: RecountDeck, court: Context) -> None:
    game.prosecution_deck = recount.count
    court.record(entries.DeckRecounted(seat=PROSECUTION, left=recount.count))


def cannot_draw(game: WitchTrial, _: CannotDraw, court: Context) -> None:
    game.prosecution_deck = 0
    court.record(entries.CannotDraw(seat=PROSECUTION))
    _win(game, DEFENSE, "prosecution-cannot-draw")


def finish(game: WitchTrial, court: Context) -> None:
    """The side that is further along its own road wins: executions out of three, or witnesses out of twelve."""
    prosecution = len(game.executions) * MOST_WITNESSES_HEARD
    defense = game.resolved * EXECUTIONS_TO_WIN
    if prosecution == defense:
        game.result = Result(list(SIDES), [], "ended-early")
    else:
        _win(game, PROSECUTION if prosecution > defense else DEFENSE, "ended-early")


def _win(game: WitchTrial, side: int, reason: str) -> None:
    game.result = Result([side], [1 - side], reason)
