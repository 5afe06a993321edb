"""The table as it stands. Everything hidden is in `Secrets`, which only a game with app cards has."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from courtclerk_rules.game import State
from courtclerk_rules.games.jaccuse.cards import (
    HARD_CARDS_TO_ARREST,
    TYPES,
    EvidenceType,
    Majority,
    Side,
    Suspicion,
)
from courtclerk_rules.games.jaccuse.mystery import Mystery, SuspectSheet
from courtclerk_rules.games.jaccuse.original import ORIGINAL
from courtclerk_rules.refusal import Broken

Phase = Literal["choose", "across"]
Redeal = Literal["from-pile", "with-discards"]
ChangeKind = Literal["moved", "hardened", "exonerated", "entered", "ran-out"]


@dataclass
class Evidence:
    """A card on the table."""

    id: int
    """Follows the card from seat to seat. A card that comes back out of its pile gets a new one."""
    type: EvidenceType
    name: str | None
    """None with box cards."""
    hardened_in: int | None = None


@dataclass
class Record:
    """One player's figures for the closing summary."""

    dodged: int = 0
    """Suspected cards that a vote moved away from them."""
    exonerated: int = 0
    pinned: int = 0
    """Cards that hardened against others while they were the Inspector."""
    accusing_votes: int = 0
    """J'Accuse cards that they chose to play. Box votes have no owner, so they count for nobody."""


@dataclass
class Suspect:
    sheet: SuspectSheet | None
    suspected: list[Evidence] = field(default_factory=list)
    hard: list[Evidence] = field(default_factory=list)
    hand_size: int = 0
    """Investigation cards not yet revealed."""
    spent: int = 0
    """Suspicion cards revealed and not yet taken back."""
    record: Record = field(default_factory=Record)

    def hard_types(self) -> set[EvidenceType]:
        return {card.type for card in self.hard}

    def cards_from_arrest(self) -> int:
        return max(0, min(len(TYPES) - len(self.hard_types()), HARD_CARDS_TO_ARREST - len(self.hard)))

    def would_be_arrested_on(self, kind: EvidenceType) -> bool:
        return self.would_be_arrested_on_all([kind])

    def would_be_arrested_on_all(self, kinds: Sequence[EvidenceType]) -> bool:
        """If one more card of each of these types hardened."""
        return len(self.hard) + len(kinds) >= HARD_CARDS_TO_ARREST or len(self.hard_types().union(kinds)) == len(TYPES)

    def is_exonerated_from(self, card: Evidence) -> bool:
        return self.sheet is not None and self.sheet.exonerated_from(card.type) == card.name


@dataclass
class Hand:
    """A card played face down stays in its list here until the reveal."""

    investigations: list[int]
    """Positions in `INVESTIGATION_CARDS`."""
    suspicion: list[Suspicion]
    vote: Suspicion | None = None


@dataclass
class Secrets:
    piles: dict[str, list[str]]
    """Names by type, top card first."""
    hands: list[Hand]
    undealt: list[int]
    discards: list[int] = field(default_factory=list)
    investigation: int | None = None
    """The card under the Inspector's stand."""


@dataclass
class Ballot:
    """A revealed vote."""

    seat: int | None
    """None with box cards."""
    card: Suspicion


@dataclass
class Change:
    """One thing that happened to the evidence."""

    kind: ChangeKind
    type: EvidenceType
    id: int | None = None
    name: str | None = None
    seat: int | None = None
    """Where the card is now, or whom it was taken from when exonerated. None if the pile ran out."""
    source: int | None = None
    """The seat that a moved card came from."""


@dataclass
class Reveal:
    """A round from the moment its cards are face up."""

    round: int
    inspector: int
    votes: list[Ballot]
    """Empty if only the outcome was recorded."""
    outcome: Suspicion
    no_majority: bool
    types: list[EvidenceType]
    at_random: list[int] = field(default_factory=list)
    """The seats whose card the clock played."""
    across: Side | None = None
    changes: list[Change] = field(default_factory=list)
    """In the order in which they happened."""
    take_back: list[int] = field(default_factory=list)
    """The seats that get their suspicion cards back."""
    redeal: Redeal | None = None


@dataclass(kw_only=True)
class Jaccuse(State):
    majority: Majority
    vote_seconds: int | None
    own_mystery: Mystery | None
    inspector: int
    suspects: list[Suspect]
    piles: dict[str, int]
    undealt: int
    """How many investigation cards are in their pile."""
    secrets: Secrets | None
    round: int = 1
    phase: Phase = "choose"
    last_round: Reveal | None = None
    entered: int = 0
    accusations: int = 0
    deadlocks: int = 0

    @property
    def mystery(self) -> Mystery:
        return self.own_mystery or ORIGINAL

    @property
    def hidden(self) -> Secrets:
        if self.secrets is None:
            raise Broken("only a game with app cards has secrets")
        return self.secrets

    def voters(self) -> list[int]:
        """Clockwise from the Inspector's left."""
        return [self.seat_from(self.inspector, steps) for steps in range(1, len(self.present()))]

    def yet_to_choose(self) -> list[int]:
        inspector = [self.inspector] if self.hidden.investigation is None else []
        return inspector + [seat for seat in self.voters() if self.hidden.hands[seat].vote is None]

    def suspected(self) -> list[tuple[int, Evidence]]:
        """Each suspected card with the seat that it lies at: motive, opportunity, weapon."""
        cards = [(seat, card) for seat, suspect in enumerate(self.suspects) for card in suspect.suspected]
        return sorted(cards, key=lambda placed: TYPES.index(placed[1].type))

    def affected(self, types: list[EvidenceType]) -> list[tuple[int, Evidence]]:
        return [(seat, card) for seat, card in self.suspected() if card.type in types]

    def seat_from(self, seat: int, steps_left: int) -> int:
        ring = self.present()
        return ring[(ring.index(seat) + steps_left) % len(ring)]

    def entry_seat(self, kind: EvidenceType) -> int:
        return self.seat_from(self.inspector, TYPES.index(kind) + 1)

    def two_seats_face(self) -> bool:
        return len(self.present()) % 2 == 1

    def destination(self, seat: int, direction: Suspicion, side: Side | None = None) -> int:
        if direction == "across":
            half = len(self.present()) // 2
            return self.seat_from(seat, -half if side == "right" else half)
        return self.seat_from(seat, {"left": 1, "right": -1, "jaccuse": 0}[direction])

    def needs_side(self, reveal: Reveal) -> bool:
        return reveal.outcome == "across" and self.two_seats_face() and bool(self.affected(reveal.types))
