"""Our own ways to move: on the app's board, or with no board at all in a short game."""

from dataclasses import replace
from typing import Any

from courtclerk_rules.game import Actor, Rule
from courtclerk_rules.games.blind_justice import board
from courtclerk_rules.games.blind_justice.commands import Options
from courtclerk_rules.games.blind_justice.state import BlindJustice, Board
from courtclerk_rules.refusal import BadField, Refusal, ensure

_PAWN_COMMANDS = frozenset(
    {"open-case", "settle", "chance", "recess", "re-enter", "advance", "end-turn", "roll-die", "correct-firm"}
)


def check_options(options: Options, seats: int | None) -> None:
    if options.trials_each and options.board == "app":
        raise BadField("short-game-has-no-board", "A short game has no board. Choose it or the app's board, not both.")


def set_up(game: BlindJustice, options: Options) -> None:
    game.trials_each = options.trials_each
    game.board = Board() if options.board == "app" else None
    if game.trials_each:
        for firm in game.firms:
            firm.on_recess = False


def limited(rule: Rule[BlindJustice, Any]) -> Rule[BlindJustice, Any]:
    """With the box's board the table says where a pawn landed. Either of our ways takes that out of its hands."""
    if rule.name not in _PAWN_COMMANDS:
        return rule
    name, by_the_rulebook = rule.name, rule.when

    def when(game: BlindJustice, actor: Actor) -> Refusal | None:
        if game.trials_each and name not in ("open-case", "re-enter"):
            return Refusal("short-game", "This is a short game, in which every turn is a jury case.")
        if refusal := by_the_rulebook(game, actor):
            return refusal
        if not game.has_turns_left(actor.seat):
            return Refusal("no-trials-left", "{firm} has tried all of its cases.", firm=actor.seat)
        return board.objection(game, name, actor) if game.board else None

    return replace(rule, when=when)


def check(game: BlindJustice) -> None:
    board.check(game)
    if game.trials_each is not None:
        ensure(all(0 <= firm.tried <= game.trials_each for firm in game.firms), "no firm tries more than its share")
        ensure(game.result is not None or game.has_turns_left(game.turn), "the attorney has a case left to try")
        ensure(all(firm.level == "district" for firm in game.firms), "a short game has one court")
