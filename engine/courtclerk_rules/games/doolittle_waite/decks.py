"""What the app deals from: our own make-up of the three decks, or the owner's."""

from dataclasses import dataclass
from typing import Annotated

from courtclerk_rules.bounds import Length, Range
from courtclerk_rules.games.doolittle_waite.cards import FULL_HAND, Card, CaseCard, Kind, Side, Value, require_cards
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import BadField, Refusal

MAX_ROWS = 42
MAX_CARDS = 100

_WRONG_SIZE = {
    "defendant": say("The DEFENDANT deck must have {least} to {most} cards, and this one has {cards}."),
    "plaintiff": say("The PLAINTIFF deck must have {least} to {most} cards, and this one has {cards}."),
}


@dataclass(frozen=True)
class Copies:
    """One card of a deck, and how many times the deck holds it."""

    kind: Kind
    value: Value | None = None
    copies: Annotated[int, Range(1, MAX_CARDS)] = 1


MakeUp = Annotated[list[Copies], Length(1, MAX_ROWS)]


@dataclass(frozen=True)
class Decks:
    """The make-up of an owner's box. A deck that is left out is the app's own."""

    cases: Annotated[list[CaseCard], Length(1, MAX_ROWS)] | None = None
    defendant: MakeUp | None = None
    plaintiff: MakeUp | None = None


def _rows(kind: Kind, copies_by_value: dict[int, int]) -> list[Copies]:
    return [Copies(kind, value, copies) for value, copies in copies_by_value.items()]


# The sizes and ranges are the rulebook's. The make-up is ours: a weak Case claims more than a strong one.
OUR_CASES = [
    CaseCard(3, 3_000_000),
    CaseCard(4, 2_400_000),
    CaseCard(5, 2_000_000),
    CaseCard(6, 1_600_000),
    CaseCard(7, 1_200_000),
    CaseCard(8, 1_000_000),
    CaseCard(9, 800_000),
    CaseCard(10, 600_000),
    CaseCard(11, 500_000),
    CaseCard(12, 400_000),
]
OUR_MAKE_UP: dict[Side, list[Copies]] = {
    "defendant": [
        *_rows("fact", {-2: 3, -1: 3, 1: 4, 2: 4, 3: 3, 4: 2, 5: 1}),
        *_rows("law", {1: 3, 2: 2}),
        Copies("jury", copies=2),
    ],
    "plaintiff": [
        *_rows("fact", {-5: 1, -4: 2, -3: 2, -2: 3, -1: 4, 1: 5, 2: 4}),
        *_rows("law", {-3: 4, -2: 4}),
        *_rows("client", {150_000: 2, 200_000: 2, 250_000: 1}),
        *_rows("damages", {hundreds * 100_000: 1 for hundreds in (-4, -3, -2, -1, 1, 2, 3, 4)}),
    ],
}


def case_deck(decks: Decks | None) -> list[CaseCard]:
    return list((decks and decks.cases) or OUR_CASES)


def deck(decks: Decks | None, side: Side) -> list[Card]:
    own = decks and (decks.defendant if side == "defendant" else decks.plaintiff)
    return [Card(row.kind, row.value) for row in own or OUR_MAKE_UP[side] for _ in range(row.copies)]


def require_playable(decks: Decks) -> None:
    for side in OUR_MAKE_UP:
        cards = deck(decks, side)
        if not FULL_HAND <= len(cards) <= MAX_CARDS:
            raise BadField("deck-size", _WRONG_SIZE[side].filled(least=FULL_HAND, most=MAX_CARDS, cards=len(cards)))
        require_cards(side, cards)


def require_enough(decks: Decks, seats: int) -> None:
    needed, held = FULL_HAND * (seats - 1), len(deck(decks, "plaintiff"))
    if held < needed:
        raise Refusal(
            "deck-too-small",
            say(
                "{players} players need {needed} PLAINTIFF cards, and this deck has {held}.",
                players=seats,
                needed=needed,
                held=held,
            ),
        )
