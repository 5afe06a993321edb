"""Every way in which a game moves on. Each changes the state in place and checks it afterwards.

Those that return a bool say whether a new question has opened.
"""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any

from courtclerk_rules import entries
from courtclerk_rules.authority import Authority, Sender
from courtclerk_rules.clock import Clock
from courtclerk_rules.game import AnyGame, Context, Options, Payment, Reversal, Rule, State
from courtclerk_rules.journal import Notice
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import BadField, Refusal, ensure

MIN_RESTORED_CLOCK_MS = 1000


def start(game: AnyGame, options: Options, seats: int, first: int | None, court: Context) -> State:
    if seats not in game.seats:
        low, high = game.seats[0], game.seats[-1]
        wanted = (
            say("{game} needs {most} players, and this table has {seats}.")
            if low == high
            else say("{game} needs {least} to {most} players, and this table has {seats}.")
        )
        raise Refusal("player-count", wanted.filled(game=game.title, least=low, most=high, seats=seats))
    if first is not None and first >= seats:
        raise BadField(
            "no-such-seat", say("There is no seat {seat}: seats run from 0 to {last}.", seat=first, last=seats - 1)
        )
    game.check_options(options, seats)
    court.record(entries.GameStarted())
    state: State = game.start(options, seats, court.chance.below(seats) if first is None else first, court)
    _conclude(game, state, court, asked=None)
    return state


def command(
    game: AnyGame,
    state: State,
    rule: Rule[Any, Any],
    fields: object,
    sender: Sender,
    seat: int | None,
    court: Context,
) -> bool:
    court.actor = Authority(game, state).actor(rule, sender, seat)
    court.member = sender.member if court.actor.seat == sender.seat else None
    asked = None if rule.timing == "answer" else game.question(state).key
    if state.period and not state.period.running:
        state.period.resume(court.now_ms)
    rule.apply(state, fields, court)
    return _conclude(game, state, court, asked)


def deadline(state: State) -> int | None:
    """When `expire` is next due."""
    clocks = (state.clock, state.period)
    return min((clock.ends_at_ms for clock in clocks if clock and clock.ends_at_ms is not None), default=None)


def expire(game: AnyGame, state: State, court: Context) -> bool:
    """Acts on the earliest countdown, which must have run out."""
    due = deadline(state)
    ensure(due is not None and due <= court.now_ms, "a countdown never ends early")
    asked = game.question(state).key
    if state.clock and state.clock.ends_at_ms == due:
        state.clock = None
        game.on_clock(state, court)
    else:
        state.period = None
        game.on_period(state, court)
    return _conclude(game, state, court, asked)


def finish(game: AnyGame, state: State, court: Context) -> None:
    game.finish(state, court)
    ensure(state.result is not None, "a finished game has a result")
    _conclude(game, state, court, asked=None)


def retire(game: AnyGame, state: State, seat: int, court: Context) -> bool:
    """Carries on without `seat` if the rules can. `state.retired` tells whether they could."""
    asked = game.question(state).key
    return game.retire(state, state.require_seat(seat), court) and _conclude(game, state, court, asked)


def stop_waiting(game: AnyGame, state: State, court: Context) -> bool:
    """Moves on if the question waited only for people who have left their teams."""
    asked = game.question(state).key
    if game.teams:
        game.teams.stop_waiting(state, court)
    return _conclude(game, state, court, asked)


def require_reversible(game: AnyGame, state: State, payment: Payment) -> Reversal[Any]:
    if game.reversal is None or payment.reason not in game.reversal.reasons:
        raise Refusal("not-reversible", "That kind of payment can't be reversed.")
    if payment.entry in state.reversed_payments:
        raise Refusal("already-reversed", "That payment has already been reversed.")
    if state.result:
        raise Refusal("game-over", "The game is over. Undo its end first.")
    game.reversal.require_possible(state, payment)
    return game.reversal


def reverse(game: AnyGame, state: State, payment: Payment, instead: int, court: Context) -> bool:
    """Takes back one payment, and leaves all that has happened since."""
    reversal, asked = require_reversible(game, state, payment), game.question(state).key
    state.reversed_payments.append(payment.entry)
    court.record(
        entries.PaymentReversed(
            entry=payment.entry,
            payer=payment.payer,
            payee=payment.payee,
            amount=payment.amount,
            reason=payment.reason,
            instead=instead,
        )
    )
    reversal.apply(state, payment, instead, court)
    return _conclude(game, state, court, asked)


def restore(
    state: State, left_at_ms: int, now_ms: int, leaving: State | None = None, step_at_ms: int | None = None
) -> None:
    """Readies a state that undo or redo brought back, so that no countdown expires again at once.

    The question's clock waits for the Clerk. The playing period isn't undone: it is that of `leaving`, the state
    that is given up. If it has passed, it waits for the next command with what it had at `step_at_ms`, when the
    step that is taken back was made: a moment if that step was its end.
    """
    if state.clock and state.clock.running:
        _hold(state.clock, left_at_ms)
    if state.period and leaving and leaving.period:
        state.period, step_at_ms = replace(leaving.period), now_ms
    if state.period and state.period.running and state.period.left_ms(now_ms) == 0:
        _hold(state.period, left_at_ms if step_at_ms is None else step_at_ms)


def _hold(clock: Clock, at_ms: int) -> None:
    clock.pause(at_ms)
    clock.paused_left_ms = max(clock.left_ms(at_ms), MIN_RESTORED_CLOCK_MS)


def check(game: AnyGame, state: State) -> None:
    ensure(state.seats in game.seats and bool(state.present()), "the game has players")
    game.check(state)


def _conclude(game: AnyGame, state: State, court: Context, asked: Hashable) -> bool:
    if result := state.result:
        state.clock = state.period = None
        court.record(entries.GameOver(winners=result.winners, losers=result.losers, reason=result.reason))
        court.notices.extend(Notice("result", seat) for seat in state.present())
        opened = True
    else:
        question = game.question(state)
        opened = asked is None or question.key != asked
        if opened and question.notice:
            acting = court.actor.seat if court.actor else None
            court.notices.extend(Notice(question.notice, seat) for seat in question.seats if seat != acting)
    check(game, state)
    return opened
