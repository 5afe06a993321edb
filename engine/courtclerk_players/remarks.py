"""What a computer player says. Like journal entries these are data, which the app puts into words."""

from dataclasses import dataclass, field
from typing import Any, Literal

# fmt: off
LineKind = Literal[
    # J'Accuse!
    "inspects", "sends-across", "has-alibi", "pleads", "protests", "points", "muses",
    # Doolittle & Waite
    "deals", "rolls-for-trial", "meets-demand", "offers-nothing", "offers-last", "offers", "settles", "rejects",
    "demands",
    # Blind Justice
    "asks-jury", "tenders", "concurs", "appeals", "takes-award", "takes-nothing", "sues", "plays-card", "advances",
    "re-enters",
]
ReasonKind = Literal[
    # J'Accuse!
    "last-card", "hunch", "held-evidence", "rival-exposed", "safest-card",
    # Doolittle & Waite
    "cheaper-than-trial", "bluffed-low", "tested-nerve", "sure-money", "held-out", "bluffed-high",
    # Blind Justice
    "aimed-high", "by-nature", "doubted-demand", "checked-leader", "helped-straggler", "repaid-miser", "went-along",
    "knew-the-book", "book-looked-better", "felt-slighted", "kept-award", "only-defendant", "hurt-most",
    "sued-on-a-whim",
]
# fmt: on


@dataclass(frozen=True)
class Remark:
    kind: LineKind | ReasonKind
    data: dict[str, Any] = field(default_factory=dict)
    """Public facts only. `rival` is a seat."""
