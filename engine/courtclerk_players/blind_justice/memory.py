"""What the table has heard so far: the appeals that were read out, and how each juror has tendered."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import median

from courtclerk_players.moves import Json

# Until appeals have shown some claims: the sizes that suit the two courts' entrance money.
FIRST_GUESS = {"district": 100_000, "superior": 1_000_000}


@dataclass
class Memory:
    claims: dict[str, list[int]] = field(default_factory=lambda: defaultdict(list))
    """By court."""
    shares: list[float] = field(default_factory=list)
    """What the book gave, as a share of the claim."""
    verdicts: dict[str, int] = field(default_factory=dict)
    """The book's awards, by case."""
    tenders: dict[int, list[float]] = field(default_factory=lambda: defaultdict(list))
    """By juror: the figures that they were first to name, as a share of the usual claim."""

    def usual_claim(self, level: str) -> float:
        return max(1000, median([FIRST_GUESS[level], *self.claims[level]]))


def remember(journal: Sequence[Json]) -> Memory:
    memory, level, claim = Memory(), "district", None
    tendered: dict[int, int] = {}
    for entry in journal:
        data = entry["data"]
        match entry["kind"]:
            case "case-opened":
                level, tendered = data["level"], {}
            case "tendered" if data["seat"] not in tendered:
                share = data["amount"] / memory.usual_claim(level)
                # One who only joins a lower tender says nothing about themselves.
                if data["amount"] not in tendered.values():
                    memory.tenders[data["seat"]].append(share)
                tendered[data["seat"]] = data["amount"]
            case "appealed":
                claim = data["claim"]
            case "appeal-decided":
                memory.verdicts[data["case"]] = data["award"]
                if claim:
                    memory.shares.append(data["award"] / claim)
                if size := claim or 2 * data["award"]:
                    memory.claims[level].append(size)
            case "looked-up":
                memory.verdicts[data["case"]] = data["award"]
    return memory
