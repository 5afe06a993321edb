"""The people behind the firms during one case, at a table with teams. The rules know each by an id."""

from dataclasses import dataclass, field
from statistics import median_low
from typing import Annotated


@dataclass
class Ballot:
    """One member's tender."""

    member: int
    seat: int
    amount: int


@dataclass
class Room:
    attorney: Annotated[int | None, "The member who pleads. Null if the firm has nobody to do it."]
    counsel: Annotated[list[int], "Who was in the attorney's firm when the case opened. Only they see its card."]
    ballots: Annotated[list[Ballot], "Each member's latest tender."] = field(default_factory=list)

    def median_of(self, seat: int) -> int | None:
        amounts = [ballot.amount for ballot in self.ballots if ballot.seat == seat]
        return median_low(amounts) if amounts else None
