"""The three kinds of card, and the values that the rulebook gives them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from courtclerk_rules.bounds import Length, Range
from courtclerk_rules.messages import Message, Money, as_is, say
from courtclerk_rules.refusal import BadField

Kind = Literal["fact", "law", "jury", "client", "damages"]
Side = Literal["defendant", "plaintiff"]

FULL_HAND = 3

RANGES: dict[Side, dict[Kind, Range | None]] = {
    "defendant": {"fact": Range(-2, 5), "law": Range(1, 2), "jury": None},
    "plaintiff": {
        "fact": Range(-5, 2),
        "law": Range(-3, -2),
        "client": Range(150_000, 250_000),
        "damages": Range(-400_000, 400_000),
    },
}

_KIND_NAMES = {
    "fact": say("FACT"),
    "law": say("LAW"),
    "jury": say("JURY"),
    "client": say("CLIENT"),
    "damages": say("DAMAGES"),
}
_NEVER_HELD = {
    "defendant": say("A Defendant never holds a {kind} card."),
    "plaintiff": say("A Plaintiff never holds a {kind} card."),
}
_OUT_OF_RANGE = {
    "defendant": say("A Defendant's {kind} card runs from {low} to {high}, not {given}."),
    "plaintiff": say("A Plaintiff's {kind} card runs from {low} to {high}, not {given}."),
}
_NO_VALUE = {
    "defendant": say("A Defendant's {kind} card runs from {low} to {high}, and this one has no value."),
    "plaintiff": say("A Plaintiff's {kind} card runs from {low} to {high}, and this one has no value."),
}

Merit = Annotated[int, Range(3, 12)]
Damages = Annotated[int, Range(400_000, 3_000_000)]
Value = Annotated[int, Range(-400_000, 400_000)]


@dataclass(frozen=True)
class CaseCard:
    """A CASE card."""

    merit: Merit
    damages: Damages


@dataclass(frozen=True, order=True)
class Card:
    """A DEFENDANT or PLAINTIFF card."""

    kind: Kind
    value: Annotated[Value | None, "Negative for Deduct and Minus. A JURY card has none."] = None


Hand = Annotated[list[Card], Length(0, FULL_HAND)]


def require_cards(side: Side, cards: Iterable[Card]) -> None:
    """Refuses a card that this side's deck can't hold. Copies aren't counted: the rulebook doesn't give them."""
    for card in cards:
        kind = _KIND_NAMES[card.kind]
        if card.kind not in RANGES[side]:
            raise BadField("impossible-card", _NEVER_HELD[side].filled(kind=kind))
        span = RANGES[side][card.kind]
        if span is None:
            if card.value is not None:
                raise BadField("impossible-card", "A Defendant's JURY card has no value.")
        elif card.value is None or not span.low <= card.value <= span.high:
            low, high = _printed(card.kind, span.low), _printed(card.kind, span.high)
            given = "" if card.value is None else _printed(card.kind, card.value)
            fault = _OUT_OF_RANGE[side] if given else _NO_VALUE[side]
            raise BadField("impossible-card", fault.filled(kind=kind, low=low, high=high, given=given))


def client_minimum(hand: Sequence[Card]) -> int | None:
    """The last CLIENT card dealt controls."""
    return next((card.value for card in reversed(hand) if card.kind == "client"), None)


def _printed(kind: Kind, value: int) -> Message:
    if kind in ("fact", "law"):
        # Translators: this and the next three are values as a Doolittle & Waite card prints them.
        return (say("Deduct {points}") if value < 0 else say("Add {points}")).filled(points=abs(value))
    if kind == "client" and value >= 0:
        return as_is(Money(value))
    return (say("Minus {amount}") if value < 0 else say("Plus {amount}")).filled(amount=Money(abs(value)))
