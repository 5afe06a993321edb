"""What Blind Justice writes in the journal."""

from dataclasses import dataclass
from typing import Annotated, Literal

from courtclerk_rules.casebook import Effect, Level
from courtclerk_rules.games.blind_justice.layout import SpaceKind
from courtclerk_rules.games.blind_justice.state import Court, Decision
from courtclerk_rules.journal import Happening


@dataclass(frozen=True)
class FirstTurn(Happening):
    """This firm moves first."""

    kind = "first-turn"
    seat: int


@dataclass(frozen=True)
class TurnMoved(Happening):
    """The Clerk moved a firm out of turn, so the turn went to it."""

    kind = "turn-moved"
    seat: int
    skipped: Annotated[int, "The seat whose turn it was."]


@dataclass(frozen=True)
class TurnEnded(Happening):
    """A firm moved, and did nothing else."""

    kind = "turn-ended"
    seat: int


@dataclass(frozen=True)
class ExtraTurn(Happening):
    """A firm moves again."""

    kind = "extra-turn"
    seat: int


@dataclass(frozen=True)
class DieRolled(Happening):
    """The app rolled the die."""

    kind = "die-rolled"
    seat: int
    die: int


@dataclass(frozen=True)
class Landed(Happening):
    """A pawn stopped on the app's board."""

    kind = "landed"
    seat: int
    level: Court
    space: Annotated[int, "Its place in that court's ring."]
    on: SpaceKind
    amount: Annotated[int | None, "A Settlement space's figure."]


@dataclass(frozen=True)
class CaseOpened(Happening):
    """A firm took a case to a jury."""

    kind = "case-opened"
    seat: int
    level: Level
    case: str | None
    title: str | None


@dataclass(frozen=True)
class CaseNamed(Happening):
    """The open case was given its number after the verdict."""

    kind = "case-named"
    seat: int
    case: str | None
    title: str | None


@dataclass(frozen=True)
class CaseCorrected(Happening):
    """The Clerk put right the open case's number."""

    kind = "case-corrected"
    was: str
    case: str


@dataclass(frozen=True)
class CasePassed(Happening):
    """With teams: another member of the firm pleads."""

    kind = "case-passed"
    seat: int
    attorney: Annotated[int | None, "That member's id."]


@dataclass(frozen=True)
class CaseDropped(Happening):
    """A trial was cut short."""

    kind = "case-dropped"
    seat: int
    award: Annotated[int | None, "The jury's award, which is never paid."]
    case: str | None
    title: str | None


@dataclass(frozen=True)
class Demanded(Happening):
    """The attorney asked the jury for a sum."""

    kind = "demanded"
    seat: int
    amount: int


@dataclass(frozen=True)
class JuryStarted(Happening):
    """The jury went out."""

    kind = "jury-started"
    seat: Annotated[int, "The attorney."]
    jurors: list[int]
    seconds: int


@dataclass(frozen=True)
class Tendered(Happening):
    """A juror named a figure."""

    kind = "tendered"
    seat: int
    amount: int


@dataclass(frozen=True)
class Verdict(Happening):
    """The jury's award was settled."""

    kind = "verdict"
    seat: Annotated[int, "The attorney."]
    award: int
    decided_by: Decision


@dataclass(frozen=True)
class VerdictAccepted(Happening):
    """The attorney took the jury's award."""

    kind = "verdict-accepted"
    seat: int
    award: int
    case: str | None
    title: str | None


@dataclass(frozen=True)
class Appealed(Happening):
    """The attorney paid for an appeal."""

    kind = "appealed"
    seat: int
    cost: int
    jury_award: int
    case: str | None
    claim: int | None


@dataclass(frozen=True)
class AppealDecided(Happening):
    """The Verdict Book's figure was read."""

    kind = "appeal-decided"
    seat: int
    case: str | None
    title: str | None
    outcome: str | None
    award: Annotated[int, "The book's figure, which is paid either way."]
    jury_award: int
    cost: int
    won: Annotated[bool, "The book gave more than the jury, so the cost is refunded."]


@dataclass(frozen=True)
class BookLearned(Happening):
    """The table taught the Verdict Book a case."""

    kind = "book-learned"
    case: str
    award: int
    appeal_cost: int


@dataclass(frozen=True)
class LookedUp(Happening):
    """Somebody read a case in the Verdict Book."""

    kind = "looked-up"
    seat: int
    by_clerk: bool
    case: str
    title: str | None
    award: int
    outcome: str | None


@dataclass(frozen=True)
class Settlement(Happening):
    """One firm sued another."""

    kind = "settlement"
    seat: Annotated[int, "The plaintiff."]
    app_rolled: bool
    defendant: int
    amount: Annotated[int, "The figure on the space."]
    die: int
    won: bool
    owed: int
    paid: Annotated[int, "Less than `owed` if the defendant went bankrupt."]


@dataclass(frozen=True)
class NobodyToSue(Happening):
    """A pawn landed on a Settlement space, and no firm could be sued."""

    kind = "nobody-to-sue"
    seat: int


@dataclass(frozen=True)
class ChanceDrawn(Happening):
    """A firm drew a Chance card. One from the box has no title or text."""

    kind = "chance-drawn"
    seat: int
    level: Level
    title: str | None
    text: str | None


@dataclass(frozen=True)
class ChanceDeckEmpty(Happening):
    """There was no Chance card to draw, because all are held."""

    kind = "chance-deck-empty"
    seat: int
    level: Level


@dataclass(frozen=True)
class PaymentDropped(Happening):
    """A Chance card's payment was left out, because one side is bankrupt. Null is the court."""

    kind = "payment-dropped"
    payer: int | None
    payee: int | None
    amount: int


@dataclass(frozen=True)
class CardKept(Happening):
    """A firm kept a Chance card for later."""

    kind = "card-kept"
    seat: int
    card: str


@dataclass(frozen=True)
class CardUsed(Happening):
    """A firm played a card that it held."""

    kind = "card-used"
    seat: int
    card: str
    effect: Annotated[Effect | None, "Null for a card from the box."]


@dataclass(frozen=True)
class Recess(Happening):
    """A firm went on Recess."""

    kind = "recess"
    seat: int


@dataclass(frozen=True)
class CanAdvance(Happening):
    """A firm now has enough money for the next court."""

    kind = "can-advance"
    seat: int
    to: Literal["superior", "supreme"]


@dataclass(frozen=True)
class Advanced(Happening):
    """A firm entered a higher court."""

    kind = "advanced"
    seat: int
    level: Court


@dataclass(frozen=True)
class Demoted(Happening):
    """A firm fell below $300,000, and went back to the District Court."""

    kind = "demoted"
    seat: int


@dataclass(frozen=True)
class Bankrupt(Happening):
    """A firm couldn't pay, and handed over all that it had."""

    kind = "bankrupt"
    seat: int
    creditor: Annotated[int | None, "Null is the court."]
    owed: int
    paid: int
    cards: Annotated[list[str], "The Chance cards that it held."]


@dataclass(frozen=True)
class ReEntered(Happening):
    """A bankrupt firm started again."""

    kind = "re-entered"
    seat: int


@dataclass(frozen=True)
class FirmCorrected(Happening):
    """The Clerk put a pawn right. What is null stayed as it was."""

    kind = "firm-corrected"
    seat: int
    level: Level | None
    on_recess: bool | None


@dataclass(frozen=True)
class FirmClosed(Happening):
    """A firm's player went home, and its cash went to the court."""

    kind = "firm-closed"
    seat: int
    cash: int


@dataclass(frozen=True)
class PeriodOver(Happening):
    """The playing period ran out."""

    kind = "period-over"
    appeal_pending: Annotated[bool, "The game ends once that appeal is decided."]
