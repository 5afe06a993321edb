"""Whose turn it is, and how the game ends."""

from courtclerk_rules.game import Actor, Context, Result
from courtclerk_rules.games.blind_justice import entries
from courtclerk_rules.games.blind_justice.state import BlindJustice, Feat
from courtclerk_rules.refusal import Refusal


def between_trials(game: BlindJustice, actor: Actor) -> Refusal | None:
    if game.phase != "move":
        return Refusal("trial-open", "{attorney}'s case has to be finished first.", attorney=game.turn)
    if actor.seat != game.turn and not actor.clerk:
        return Refusal("not-your-turn", "It is {mover}'s turn.", mover=game.turn)
    return None


def may_move(game: BlindJustice, actor: Actor) -> Refusal | None:
    if refusal := between_trials(game, actor):
        return refusal
    if game.firms[actor.seat].bankrupt:
        return Refusal("bankrupt", "{firm} is bankrupt and must spend this turn re-entering.", firm=actor.seat)
    return None


def take_turn(game: BlindJustice, court: Context) -> int:
    """The table is the authority: if the Clerk moves another firm, the turn goes there."""
    if court.seat != game.turn:
        court.record(entries.TurnMoved(seat=court.seat, skipped=game.turn))
        give_turn(game, court.seat)
    game.reveal = None
    return game.turn


def move_pawn(game: BlindJustice, court: Context) -> int:
    seat = take_turn(game, court)
    # The app's own pawn has moved already, and may have been sent down to Recess since.
    if game.board is None:
        game.firms[seat].on_recess = game.firms[seat].demoted = False
    return seat


def give_turn(game: BlindJustice, seat: int) -> None:
    game.turn, game.turn_in_hand = seat, False
    game.firms[seat].immune = False
    _open_turn(game, extra=False)


def pass_turn(game: BlindJustice, court: Context) -> None:
    if game.turn_in_hand and not game.firms[game.turn].bankrupt:
        game.turn_in_hand = False
        grant_extra_turn(game, court)
    else:
        turn_clockwise(game)


def turn_clockwise(game: BlindJustice) -> None:
    """A short game passes over the firms that have tried their share, and ends when all have."""
    if playing := [seat for seat in game.present() if game.has_turns_left(seat)]:
        give_turn(game, min(playing, key=lambda seat: (seat - game.turn - 1) % game.seats))
    else:
        if game.turn in game.retired:
            game.turn = game.left_of(game.turn)
        most_cash_wins(game, "all-tried")


def grant_extra_turn(game: BlindJustice, court: Context) -> None:
    court.record(entries.ExtraTurn(seat=game.turn))
    _open_turn(game, extra=True)


def _open_turn(game: BlindJustice, extra: bool) -> None:
    game.turn_number += 1
    game.extra_turn, game.advanced = extra, False
    game.phase, game.trial, game.clock = "move", None, None
    _close_space(game)


def _close_space(game: BlindJustice) -> None:
    if game.board:
        game.board.open_space = None


def declare(game: BlindJustice, winners: list[int], reason: str) -> None:
    game.phase, game.trial = "move", None
    _close_space(game)
    game.result = Result(winners, [seat for seat in game.present() if seat not in winners], reason)


def most_cash_wins(game: BlindJustice, reason: str) -> None:
    declare(game, game.bank.richest(game.present()), reason)


def drop_case(game: BlindJustice, court: Context) -> None:
    """Says what becomes of a trial that is cut short: a jury's award that wasn't accepted is never paid."""
    if trial := game.trial:
        award = trial.award if game.phase == "verdict" else None
        court.record(entries.CaseDropped(seat=game.turn, award=award, case=trial.case, title=trial.title))


def end_on_cash(game: BlindJustice, reason: str, court: Context) -> None:
    drop_case(game, court)
    if game.trial and game.trial.award and game.phase == "verdict":
        game.unpaid_award = Feat(game.turn, game.trial.award, game.trial.case, game.trial.title)
    most_cash_wins(game, reason)


def end_period(game: BlindJustice, court: Context) -> None:
    game.time_up = True
    court.record(entries.PeriodOver(appeal_pending=game.phase == "appeal"))
    if game.phase != "appeal":
        end_on_cash(game, "time-up", court)
