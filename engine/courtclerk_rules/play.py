"""Every way in which a game moves on. Each changes the state in place and checks it afterwards.

Those that return a bool say whether a new question has opened.
"""

from collections.abc import Hashable
from typing import Any

from courtclerk_rules.authority import Authority, Sender
from courtclerk_rules.game import AnyGame, Context, Options, Rule, State
from courtclerk_rules.journal import Notice
from courtclerk_rules.refusal import BadField, Refusal, ensure

MIN_RESTORED_CLOCK_MS = 1000


def start(game: AnyGame, options: Options, seats: int, first: int | None, court: Context) -> State:
    if seats not in game.seats:
        low, high = game.seats[0], game.seats[-1]
        wanted = str(low) if low == high else f"{low} to {high}"
        raise Refusal("player-count", f"{game.title} needs {wanted} players, and this table has {seats}.")
    if first is not None and first >= seats:
        raise BadField("no-such-seat", f"There is no seat {first}: seats run from 0 to {seats - 1}.")
    game.check_options(options, seats)
    court.record("game-started")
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


def restore(state: State, left_at_ms: int, now_ms: int) -> None:
    """Readies a state that undo or redo brought back, so that no countdown expires again at once.

    The question's clock waits for the Clerk. A playing period that has passed runs on from the next command.
    """
    period_passed = state.period is not None and state.period.left_ms(now_ms) == 0
    for clock in (state.clock, state.period if period_passed else None):
        if clock and clock.running:
            clock.pause(left_at_ms)
            clock.paused_left_ms = max(clock.left_ms(now_ms), MIN_RESTORED_CLOCK_MS)


def check(game: AnyGame, state: State) -> None:
    ensure(state.seats in game.seats and bool(state.present()), "the game has players")
    game.check(state)


def _conclude(game: AnyGame, state: State, court: Context, asked: Hashable) -> bool:
    if result := state.result:
        state.clock = state.period = None
        court.record("game-over", winners=result.winners, losers=result.losers, reason=result.reason)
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
