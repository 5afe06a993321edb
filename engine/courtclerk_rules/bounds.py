"""Limits for the fields of commands and options.

A field is declared as `Annotated[int, Range(1, 6), "What it means."]`. The API reads these markers to
validate and document it, so a rule only ever sees values within them.
"""

from dataclasses import dataclass
from typing import Annotated

MAX_SEATS = 15
MAX_DOLLARS = 1_000_000_000


@dataclass(frozen=True)
class Range:
    """Bounds of a whole number, both included."""

    low: int
    high: int


@dataclass(frozen=True)
class Length:
    """Bounds of the length of a text or a list, both included."""

    low: int
    high: int


Seat = Annotated[int, Range(0, MAX_SEATS - 1)]
Dollars = Annotated[int, Range(0, MAX_DOLLARS)]
PositiveDollars = Annotated[int, Range(1, MAX_DOLLARS)]
Die = Annotated[int, Range(1, 6)]
Label = Annotated[str, Length(1, 60)]
