"""What is made of a photographed page."""

from dataclasses import dataclass
from typing import Literal

MAX_FINDINGS = 400

Doubt = Literal[
    "print",
    "cut-off",
    "dash",
    "small",
    "thousands",
    "several-sums",
    "wording",
    "unfinished",
    "row",
    "number",
    "number-unseen",
    "no-figure",
]


@dataclass(frozen=True)
class Finding:
    case: str
    award: int | None
    """None when the case's number was found, but no verdict."""
    doubt: Doubt | None
    width: int
    """Of its cut-out, like `height`."""
    height: int
