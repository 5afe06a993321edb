"""The app's board: our own layout of the rulebook's kinds of space. tests/bench/blind_justice_pace.py times it."""

from dataclasses import dataclass
from typing import Annotated, Literal

from courtclerk_rules.casebook import Level

SpaceKind = Literal["recess", "jury", "settlement", "chance"]


@dataclass(frozen=True)
class Space:
    kind: SpaceKind
    amount: Annotated[int | None, "A Settlement space's figure."] = None
    arrow: Annotated[bool, "It has an entrance arrow to the next court."] = False


RECESS = 0
"""The Recess space's place in the District Court."""

_JURY, _CHANCE, _ENTRANCE = Space("jury"), Space("chance"), Space("jury", arrow=True)


def _suit(thousands: int) -> Space:
    return Space("settlement", thousands * 1000)


# Each line is one side of a square, clockwise from its corner.
# fmt: off
RINGS: dict[Level, tuple[Space, ...]] = {
    "district": (
        Space("recess"), _CHANCE, _ENTRANCE, _JURY, _suit(2),
        _CHANCE, _JURY, _ENTRANCE, _CHANCE, _suit(4),
        _CHANCE, _JURY, _ENTRANCE, _CHANCE, _suit(6),
        _CHANCE, _JURY, _ENTRANCE, _CHANCE, _suit(5),
    ),
    "superior": (
        _JURY, _JURY, _ENTRANCE,
        _suit(10), _JURY, _CHANCE,
        _JURY, _JURY, _ENTRANCE,
        _suit(30), _JURY, _JURY,
    ),
}
# fmt: on

LEADS_TO = {2: 1, 7: 4, 12: 7, 17: 10}
"""The Superior Court space that each of the District Court's arrows points at."""
