"""The journal's entries that any game can write."""

from dataclasses import dataclass
from typing import Annotated

from courtclerk_rules.journal import Happening


@dataclass(frozen=True)
class GameStarted(Happening):
    """The game began."""

    kind = "game-started"


@dataclass(frozen=True)
class GameOver(Happening):
    """The game ended."""

    kind = "game-over"
    winners: list[int]
    losers: list[int]
    reason: Annotated[str, "As the view's `end_reason`."]


@dataclass(frozen=True)
class Transfer(Happening):
    """Money moved."""

    kind = "transfer"
    payer: Annotated[int | None, "Null is the court."]
    payee: Annotated[int | None, "Null is the court."]
    amount: int
    reason: Annotated[str, "Such as `stake`, `jury-award`, `settlement`, `damages` or `reversal`."]
    note: str | None
    cash: Annotated[list[int], "Each seat's cash afterwards."]


@dataclass(frozen=True)
class PaymentReversed(Happening):
    """The Clerk took back one payment. The transfers that do it follow."""

    kind = "payment-reversed"
    entry: Annotated[int, "The id of that payment's `transfer`."]
    payer: int | None
    payee: int | None
    amount: int
    reason: str
    instead: Annotated[int, "What is paid in its place, which may be 0."]


@dataclass(frozen=True)
class ClockPaused(Happening):
    """The question's countdown was stopped."""

    kind = "clock-paused"


@dataclass(frozen=True)
class ClockResumed(Happening):
    """The question's countdown runs again."""

    kind = "clock-resumed"


@dataclass(frozen=True)
class ClockExtended(Happening):
    """The question's countdown was given more time."""

    kind = "clock-extended"
    seconds: int
