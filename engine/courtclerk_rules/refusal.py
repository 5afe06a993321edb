"""Why a request was turned down, in words that a player can act on."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from types import MappingProxyType

from courtclerk_rules.messages import ENGLISH, Message, Speaker, Value, say


class Refusal(Exception):
    """Against the rules.

    The rules know seats, not names: `Refusal("not-your-turn", "It is {mover}'s turn.", mover=2)` has
    seat 2's name filled in by `worded`. Any other value goes through `say`, never an f-string, so that the sentence
    can be translated.
    """

    status = 409
    extra: Mapping[str, object] = MappingProxyType({})
    """More members for the problem reply."""

    def __init__(self, code: str, detail: str | Message, **seats: int) -> None:
        self.code = code
        self._given = detail
        self.seats = seats

    @cached_property
    def message(self) -> Message:
        """Made when it is read: working out a view's `actions` meets dozens of refusals, and reads none."""
        return self._given if isinstance(self._given, Message) else Message(self._given)

    @property
    def detail(self) -> str:
        """In English, with the seats' placeholders still in it."""
        return str(self.message)

    @detail.setter
    def detail(self, text: str) -> None:
        self.message = Message(text)

    def __str__(self) -> str:
        return self.worded(())

    def worded(self, names: Sequence[str], speaker: Speaker = ENGLISH) -> str:
        return speaker.word(self.naming(names))

    def naming(self, names: Sequence[str]) -> Message:
        """The message with its seats filled in, ready for any language."""
        named: dict[str, Value] = {
            role: names[seat] if seat < len(names) else say("seat {number}", number=seat)
            for role, seat in self.seats.items()
        }
        return self.message.filled(**named)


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
