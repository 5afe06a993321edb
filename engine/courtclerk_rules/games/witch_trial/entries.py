"""What Witch Trial writes in the journal. A `witness` of None is one that the app never saw."""

from dataclasses import dataclass
from typing import Annotated

from courtclerk_rules.games.witch_trial.state import KeyWitness
from courtclerk_rules.games.witch_trial.witnesses import Role
from courtclerk_rules.journal import Happening


@dataclass(frozen=True)
class Mention:
    """Enough for the journal to speak of a witness, with or without a name."""

    id: int
    name: str | None
    role: Role
    status: int


def mention_of(witness: KeyWitness) -> Mention:
    return Mention(witness.id, witness.card.name, witness.card.role, witness.card.status)


def mention_if_any(witness: KeyWitness | None) -> Mention | None:
    return None if witness is None else mention_of(witness)


@dataclass(frozen=True)
class RowSet(Happening):
    """The witness row was laid out."""

    kind = "row-set"
    witnesses: Annotated[list[Mention], "Front first."]
    opening: bool


@dataclass(frozen=True)
class RowLeftToTable(Happening):
    """The app stopped following the row and the Bias tokens."""

    kind = "row-left-to-table"


@dataclass(frozen=True)
class WitnessAdded(Happening):
    """A witness joined the back of the row."""

    kind = "witness-added"
    seat: int
    witness: Mention


@dataclass(frozen=True)
class Arrival(Happening):
    """A witness who entered the row drew Bias from the Mob."""

    kind = "arrival"
    witness: Mention
    bias: int
    bias_name: str
    moved: Annotated[bool, "False if the Mob had no such token left."]


@dataclass(frozen=True)
class FavorGiven(Happening):
    """The Judge's favor changed hands."""

    kind = "favor-given"
    to: int
    drawn_again: Annotated[bool, "The secret draw was shuffled back, and the new holder drew afresh."]
    same_draw: Annotated[bool, "The new holder got back the two cards that they had seen."] = False


@dataclass(frozen=True)
class WitnessCalled(Happening):
    """A witness took the stand."""

    kind = "witness-called"
    seat: int
    witness: Mention | None
    skip: Annotated[int, "How many were passed over."]


@dataclass(frozen=True)
class InfluenceSet(Happening):
    """A side turned its dial."""

    kind = "influence-set"
    seat: int
    amount: int


@dataclass(frozen=True)
class ExaminationEnded(Happening):
    """A side won the witness."""

    kind = "examination-ended"
    winner: int
    influence: Annotated[int, "What it has to sway with."]
    witness: Mention | None


@dataclass(frozen=True)
class InfluenceAdjusted(Happening):
    """A card changed the winner's Influence."""

    kind = "influence-adjusted"
    seat: int
    change: int
    influence: Annotated[int, "What is left."]


@dataclass(frozen=True)
class BiasSwayed(Happening):
    """The winner paid to move a Bias token."""

    kind = "bias-swayed"
    seat: int
    cost: int
    influence: Annotated[int, "What is left."]
    bias: int
    bias_name: str
    source: Annotated[Mention | None, "Null is the Mob."]
    target: Mention | None


@dataclass(frozen=True)
class BiasMoved(Happening):
    """A card moved a Bias token for nothing."""

    kind = "bias-moved"
    bias: int
    bias_name: str
    source: Annotated[Mention | None, "Null is the Mob."]
    target: Annotated[Mention | None, "Null is the Mob."]


@dataclass(frozen=True)
class WitnessExecuted(Happening):
    """The witness was executed."""

    kind = "witness-executed"
    winner: int
    witness: Mention | None
    number: Annotated[int, "Which witness of the trial it was, from 1."]
    executed: Annotated[int, "The executions so far."]


@dataclass(frozen=True)
class WitnessClaimed(Happening):
    """The winner claimed the witness."""

    kind = "witness-claimed"
    winner: int
    witness: Mention | None
    number: Annotated[int, "Which witness of the trial it was, from 1."]
    executed: Annotated[int, "The executions so far."]


@dataclass(frozen=True)
class CardsDrawn(Happening):
    """The Prosecution drew from its deck."""

    kind = "cards-drawn"
    seat: int
    count: int
    left: int


@dataclass(frozen=True)
class DeckRecounted(Happening):
    """The Prosecution's deck was counted."""

    kind = "deck-recounted"
    seat: int
    left: int


@dataclass(frozen=True)
class CannotDraw(Happening):
    """The Prosecution had to draw from an empty deck."""

    kind = "cannot-draw"
    seat: int
