"""What Doolittle & Waite writes in the journal."""

from dataclasses import dataclass
from typing import Annotated, Literal

from courtclerk_rules.games.doolittle_waite.cards import Card, Side
from courtclerk_rules.games.doolittle_waite.trial import Reason
from courtclerk_rules.journal import Happening


@dataclass(frozen=True)
class NextDefendant(Happening):
    """This seat defends the next Case."""

    kind = "next-defendant"
    case_number: int
    defendant: int


@dataclass(frozen=True)
class CaseDealt(Happening):
    """A CASE card was turned up."""

    kind = "case-dealt"
    case_number: int
    defendant: int
    merit: int
    damages: int


@dataclass(frozen=True)
class OfferMade(Happening):
    """The Defendant made every Plaintiff an offer."""

    kind = "offer-made"
    defendant: int
    round: int
    number: Annotated[int, "1 to 3, within the round."]
    amount: int
    final: bool


@dataclass(frozen=True)
class CounterofferMade(Happening):
    """A Plaintiff demanded more."""

    kind = "counteroffer-made"
    plaintiff: int
    amount: int
    offered: int


@dataclass(frozen=True)
class OfferRejected(Happening):
    """A Plaintiff turned down a final offer."""

    kind = "offer-rejected"
    plaintiff: int
    amount: int


@dataclass(frozen=True)
class AnswerOverdue(Happening):
    """A Plaintiff's time to answer ran out. That is only a reminder."""

    kind = "answer-overdue"
    plaintiff: int
    amount: Annotated[int, "The offer."]


@dataclass(frozen=True)
class ClaimSettled(Happening):
    """A Plaintiff settled."""

    kind = "claim-settled"
    plaintiff: int
    defendant: int
    amount: int
    by: Literal["offer", "counteroffer", "spoken"]


@dataclass(frozen=True)
class ClaimDropped(Happening):
    """A Plaintiff went home while suing."""

    kind = "claim-dropped"
    plaintiff: int
    defendant: int


@dataclass(frozen=True)
class ClaimCorrected(Happening):
    """The Clerk put right a settlement or an award."""

    kind = "claim-corrected"
    plaintiff: int
    defendant: int
    amount: Annotated[int, "The right figure."]


@dataclass(frozen=True)
class ClaimReopened(Happening):
    """A Plaintiff whose settlement was reversed is suing again."""

    kind = "claim-reopened"
    plaintiff: int


@dataclass(frozen=True)
class RoundEnded(Happening):
    """A round of negotiation ended."""

    kind = "round-ended"
    round: int


@dataclass(frozen=True)
class NegotiationResumed(Happening):
    """A JURY card was entered by mistake, so the talks go on."""

    kind = "negotiation-resumed"
    round: int


@dataclass(frozen=True)
class CardsShown(Happening):
    """A lawyer's cards were turned up."""

    kind = "cards-shown"
    lawyer: int
    side: Side
    cards: Annotated[list[Card], "All that are now face up."]


@dataclass(frozen=True)
class TrialOpened(Happening):
    """The Case went to trial."""

    kind = "trial-opened"
    defendant: int
    plaintiffs: list[int]
    cause: Literal["no-settlement", "jury", "clerk"]


@dataclass(frozen=True)
class TrialRolled(Happening):
    """The dice were rolled, once for every Plaintiff."""

    kind = "trial-rolled"
    defendant: int
    total: int
    dice: Annotated[list[int] | None, "Null if the table rolled its own."]


@dataclass(frozen=True)
class TrialDecided(Happening):
    """The cards left nothing to the dice."""

    kind = "trial-decided"
    defendant: int


@dataclass(frozen=True)
class TrialRecorded(Happening):
    """The table worked the trial out, and the Clerk entered the awards."""

    kind = "trial-recorded"
    defendant: int


@dataclass(frozen=True)
class TrialVerdict(Happening):
    """How the trial ended for one Plaintiff. If the table worked it out, the last three are null."""

    kind = "trial-verdict"
    plaintiff: int
    defendant: int
    wins: bool
    award: int
    reason: Reason | None
    adjusted_merit: int | None
    total: int | None


@dataclass(frozen=True)
class CaseClosed(Happening):
    """Every claim of the Case is settled or decided."""

    kind = "case-closed"
    case_number: int
    defendant: int
    tried: bool
