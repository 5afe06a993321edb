"""The kinds of card, and how a vote is counted."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import Literal

from courtclerk_rules.messages import Message, say

EvidenceType = Literal["motive", "opportunity", "weapon"]
Suspicion = Literal["left", "right", "across", "jaccuse"]
Side = Literal["left", "right"]
Majority = Literal["over-half", "plurality"]

TYPES: tuple[EvidenceType, ...] = ("motive", "opportunity", "weapon")
TYPE_NAMES: dict[EvidenceType, Message] = {
    # Translators: these three fill {kind}, with no article.
    "motive": say("motive"),
    "opportunity": say("opportunity"),
    "weapon": say("weapon"),
}
SUSPICION_CARDS: tuple[Suspicion, ...] = ("left", "right", "across", "jaccuse")
INVESTIGATION_CARDS: tuple[tuple[EvidenceType, ...], ...] = (
    *list(combinations(TYPES, 1)) * 3,
    *list(combinations(TYPES, 2)) * 2,
    *[TYPES] * 3,
)
"""Saved games hold positions in this list, so its order is fixed."""

PLAYERS = range(3, 7)
HAND_SIZE = 3
SPENT_BEFORE_RETURN = 3
HARD_CARDS_TO_ARREST = 5


def carried(votes: Sequence[Suspicion], majority: Majority) -> Suspicion | None:
    """The card that has a majority, if one has."""
    (leader, most), *others = Counter(votes).most_common()
    if majority == "plurality":
        return leader if all(count < most for _, count in others) else None
    return leader if most * 2 > len(votes) else None
