"""What J'Accuse! writes in the journal. A piece of evidence has a `name` only with app cards."""

from dataclasses import dataclass
from typing import Annotated, Literal

from courtclerk_rules.games.jaccuse.cards import EvidenceType, Side, Suspicion
from courtclerk_rules.games.jaccuse.state import Ballot
from courtclerk_rules.journal import Happening

Grounds = Literal["all-three-types", "five-cards", "closest"]


@dataclass(frozen=True)
class HardCard:
    type: EvidenceType
    name: str | None


@dataclass(frozen=True)
class SuspectSeated(Happening):
    """A player was given a character."""

    kind = "suspect-seated"
    seat: int
    name: str
    role: str | None


@dataclass(frozen=True)
class InvestigationsDealt(Happening):
    """Everyone was dealt three investigation cards."""

    kind = "investigations-dealt"
    reshuffled: bool


@dataclass(frozen=True)
class RoundOpened(Happening):
    """A round began."""

    kind = "round-opened"
    round: int
    inspector: int


@dataclass(frozen=True)
class RoundRestarted(Happening):
    """A player went home, so the face-down cards were taken back."""

    kind = "round-restarted"
    round: int
    inspector: int


@dataclass(frozen=True)
class InvestigationChosen(Happening):
    """The Inspector played a card face down."""

    kind = "investigation-chosen"
    seat: int
    at_random: Annotated[bool, "The clock played it."]


@dataclass(frozen=True)
class VoteCast(Happening):
    """A player voted face down."""

    kind = "vote-cast"
    seat: int
    at_random: Annotated[bool, "The clock played it."]


@dataclass(frozen=True)
class VotesRevealed(Happening):
    """The votes were turned up."""

    kind = "votes-revealed"
    round: int
    votes: Annotated[list[Ballot], "Empty if only the outcome was recorded."]
    outcome: Suspicion
    no_majority: bool


@dataclass(frozen=True)
class InvestigationRevealed(Happening):
    """The Inspector's card was turned up."""

    kind = "investigation-revealed"
    seat: int
    types: list[EvidenceType]


@dataclass(frozen=True)
class AcrossChosen(Happening):
    """The Inspector picked one of the two seats across."""

    kind = "across-chosen"
    seat: int
    side: Side
    at_random: Annotated[bool, "The clock picked it."]


@dataclass(frozen=True)
class EvidenceEntered(Happening):
    """A new piece of evidence was laid before a seat."""

    kind = "evidence-entered"
    seat: int
    type: EvidenceType
    name: str | None


@dataclass(frozen=True)
class EvidenceRanOut(Happening):
    """A pile had no card left to enter."""

    kind = "evidence-ran-out"
    type: EvidenceType


@dataclass(frozen=True)
class EvidenceMoved(Happening):
    """A piece of evidence passed from `source` to `seat`."""

    kind = "evidence-moved"
    source: int
    seat: int
    type: EvidenceType
    name: str | None


@dataclass(frozen=True)
class EvidenceHardened(Happening):
    """A piece of evidence stuck."""

    kind = "evidence-hardened"
    seat: int
    type: EvidenceType
    name: str | None
    hard: Annotated[int, "How many hard cards that seat now has."]


@dataclass(frozen=True)
class SuspectExonerated(Happening):
    """A piece of evidence couldn't stick to this suspect, and went back to its pile."""

    kind = "suspect-exonerated"
    seat: int
    type: EvidenceType
    name: str | None


@dataclass(frozen=True)
class SuspicionReturned(Happening):
    """These seats took their suspicion cards back."""

    kind = "suspicion-returned"
    seats: list[int]


@dataclass(frozen=True)
class SuspectArrested(Happening):
    """A player lost."""

    kind = "suspect-arrested"
    seat: int
    grounds: Grounds
    evidence: list[HardCard]
