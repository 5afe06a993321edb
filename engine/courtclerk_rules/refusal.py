"""Why a request was turned down, in words that a player can act on."""

import re
from collections.abc import Mapping, Sequence
from types import MappingProxyType

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Refusal(Exception):
    """Against the rules.

    The rules know seats, not names: `Refusal("not-your-turn", "It is {mover}'s turn.", mover=2)` has
    seat 2's name filled in by `worded`.
    """

    status = 409
    extra: Mapping[str, object] = MappingProxyType({})
    """More members for the problem reply."""

    def __init__(self, code: str, detail: str, **seats: int) -> None:
        self.code = code
        self.detail = detail
        self.seats = seats

    def __str__(self) -> str:
        return self.worded(())

    def worded(self, names: Sequence[str]) -> str:
        def name(placeholder: re.Match[str]) -> str:
            seat = self.seats.get(placeholder[1])
            if seat is None:
                return placeholder[0]
            return names[seat] if seat < len(names) else f"seat {seat}"

        return _PLACEHOLDER.sub(name, self.detail)


class Unreadable(Refusal):
    """The input can't be parsed at all."""

    status = 400


class Unidentified(Refusal):
    """No token, or one that is no longer known."""

    status = 401


class Forbidden(Refusal):
    """Not this caller's to do."""

    status = 403


class Missing(Refusal):
    """No such table, book or case."""

    status = 404


class TooLarge(Refusal):
    """Past a stated limit of size."""

    status = 413


class BadField(Refusal):
    """A value that can't be right at any point of this game."""

    status = 422


class Broken(Exception):
    """An invariant failed. It is a fault of ours, and the change is not stored."""


def ensure(holds: bool, invariant: str) -> None:
    # Not `assert`: these checks must survive `python -O`.
    if not holds:
        raise Broken(invariant)
