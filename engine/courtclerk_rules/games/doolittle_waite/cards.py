"""The three kinds of card, and the values that the rulebook gives them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from courtclerk_rules.bank import dollars
from courtclerk_rules.bounds import Length, Range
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
        name = f"{side.capitalize()}'s {card.kind.upper()} card"
        if card.kind not in RANGES[side]:
            raise BadField("impossible-card", f"A {side.capitalize()} never holds a {card.kind.upper()} card.")
        span = RANGES[side][card.kind]
        if span is None:
            if card.value is not None:
                raise BadField("impossible-card", f"A {name} has no value.")
        elif card.value is None or not span.low <= card.value <= span.high:
            low, high = _printed(card.kind, span.low), _printed(card.kind, span.high)
            given = "and this one has no value" if card.value is None else f"not {_printed(card.kind, card.value)}"
            raise BadField("impossible-card", f"A {name} runs from {low} to {high}, {given}.")


def client_minimum(hand: Sequence[Card]) -> int | None:
    """The last CLIENT card dealt controls."""
    return next((card.value for card in reversed(hand) if card.kind == "client"), None)


def _printed(kind: Kind, value: int) -> str:
    if kind in ("fact", "law"):
        return f"{'Deduct' if value < 0 else 'Add'} {abs(value)}"
    if kind == "client" and value >= 0:
        return dollars(value)
    return f"{'Minus' if value < 0 else 'Plus'} {dollars(abs(value))}"
