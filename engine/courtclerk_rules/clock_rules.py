"""Commands for any game that has a question's countdown."""

from dataclasses import dataclass
from typing import Annotated, Any

from courtclerk_rules import entries
from courtclerk_rules.bounds import Range
from courtclerk_rules.clock import Clock
from courtclerk_rules.game import Actor, Context, Rule, State
from courtclerk_rules.refusal import Broken, Refusal

MAX_CLOCK_MS = 24 * 3600 * 1000


@dataclass(frozen=True)
class PauseClock:
    """Stop the countdown where it is."""


@dataclass(frozen=True)
class ResumeClock:
    """Start a paused countdown again."""


@dataclass(frozen=True)
class ExtendClock:
    """Add time to the countdown."""

    seconds: Annotated[int, Range(1, 600)]


def _counting(game: State, actor: Actor) -> Refusal | None:
    return None if game.clock else Refusal("no-clock", "There is no countdown right now.")


def _running(game: State, actor: Actor) -> Refusal | None:
    if game.clock and not game.clock.running:
        return Refusal("clock-paused", "The clock is already paused.")
    return _counting(game, actor)


def _paused(game: State, actor: Actor) -> Refusal | None:
    if game.clock and game.clock.running:
        return Refusal("clock-running", "The clock is already running.")
    return _counting(game, actor)


def _clock(game: State) -> Clock:
    if game.clock is None:
        raise Broken("a clock command needs a clock")
    return game.clock


def _pause(game: State, _: PauseClock, court: Context) -> None:
    _clock(game).pause(court.now_ms)
    court.record(entries.ClockPaused())


def _resume(game: State, _: ResumeClock, court: Context) -> None:
    _clock(game).resume(court.now_ms)
    court.record(entries.ClockResumed())


def _extend(game: State, extension: ExtendClock, court: Context) -> None:
    clock = _clock(game)
    if clock.length_ms + extension.seconds * 1000 > MAX_CLOCK_MS:
        raise Refusal("clock-too-long", "A countdown can't run for more than a day.")
    clock.extend(extension.seconds)
    court.record(entries.ClockExtended(seconds=extension.seconds))


CLOCK_RULES: tuple[Rule[Any, Any], ...] = (
    Rule("pause-clock", PauseClock(), _pause, _running, clerk_only=True, timing="aside"),
    Rule("resume-clock", ResumeClock(), _resume, _paused, clerk_only=True, timing="aside"),
    Rule("extend-clock", ExtendClock(30), _extend, _counting, clerk_only=True, timing="aside"),
)
