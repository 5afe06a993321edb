"""What a table can say to a game of Blind Justice."""

from dataclasses import dataclass
from typing import Annotated, Literal

from courtclerk_rules import game
from courtclerk_rules.bounds import Die, Dollars, Label, Length, PositiveDollars, Range, Seat
from courtclerk_rules.casebook import Level, TypedLabel

Account = Annotated[Seat | None, "A firm's seat. Left out, it is the court."]


@dataclass(frozen=True, kw_only=True)
class Options(game.Options):
    """How a table plays Blind Justice."""

    jury_seconds: Annotated[int, Range(1, 600), "How long a jury has."] = 60
    board: Annotated[Literal["box", "app"], "With `app`, `roll-die` moves a pawn on our own board."] = "box"
    trials_each: (
        Annotated[int, Range(1, 20), "A short game, with no board: each firm tries this many cases. The richest wins."]
        | None
    ) = None
    minutes: Annotated[int, Range(1, 1440), "The playing period. When it ends, the most cash wins."] | None = None
    verdict_book: (
        Annotated[str, Length(1, 64), "A Verdict Book's id. App cards default to `starter`. Views never show it."]
        | None
    ) = None
    default_appeal_cost: (
        Annotated[Dollars, "With app cards, the Appeal Cost of each case that has none in the Verdict Book."] | None
    ) = None
    teams: Annotated[bool, "Each firm is a team of named people, who tender on their own phones."] = False


@dataclass(frozen=True, kw_only=True)
class Transfer:
    """Move money at any time, keeping the turn. A player may only pay out of their own purse."""

    payer: Account = None
    payee: Account = None
    amount: PositiveDollars
    note: Annotated[str, Length(0, 120)] | None = None
    or_bankrupt: Annotated[bool, "It is a debt: a firm that can't pay it all goes bankrupt, instead of a 409."] = False


@dataclass(frozen=True)
class OpenCase:
    """The firm landed on a Jury space. With app cards, a case is dealt."""

    case: TypedLabel | None = None


@dataclass(frozen=True)
class StartJury:
    """The attorney rests, and the jury's clock starts."""

    demand: Annotated[PositiveDollars | None, "What the attorney asks for, in multiples of $1,000."] = None


@dataclass(frozen=True)
class Tender:
    """A juror's figure, in multiples of $1,000. 0 finds for the defense."""

    amount: Dollars


@dataclass(frozen=True)
class RecordAward:
    """What the jury said aloud. It can be entered or changed until the attorney decides."""

    amount: Dollars


@dataclass(frozen=True)
class AcceptVerdict:
    """Take the jury's award. The Verdict Book stays shut."""


@dataclass(frozen=True)
class NameCase:
    """Before an appeal, give the open case's number, so that the view tells whether the book knows its cost."""

    case: TypedLabel


@dataclass(frozen=True)
class Appeal:
    """Decline the jury's award and pay for the Verdict Book's. With app cards it takes no fields."""

    cost: Annotated[Dollars, "As printed on the card. It may be left out if the book knows it."] | None = None
    case: TypedLabel | None = None


@dataclass(frozen=True)
class RecordBookAward:
    """The printed Verdict Book's figure for a paid appeal. With a case's label, the table's book learns it."""

    amount: Dollars
    case: TypedLabel | None = None


@dataclass(frozen=True)
class ConfirmCase:
    """The appealed case is the one that the book knows from the other court, so pay that figure.

    If it is another case with the same number, send `record-book-award`, and the book keeps both.
    """


@dataclass(frozen=True)
class Settle:
    """The firm landed on a Settlement space and sues another. An even die wins the amount times the die."""

    defendant: Seat
    amount: Annotated[PositiveDollars, "The figure on the space. Only the app's board needs none."] | None = None
    die: Annotated[Die, "The real die. Left out, the app rolls."] | None = None


@dataclass(frozen=True, kw_only=True)
class Payment:
    """One payment that a Chance card orders."""

    payer: Account = None
    payee: Account = None
    amount: PositiveDollars


@dataclass(frozen=True)
class DrawChance:
    """The firm landed on a Chance space. It ends the turn, and may bankrupt. With app cards it takes no fields."""

    payments: Annotated[tuple[Payment, ...], Length(0, 12), "Made in this order."] = ()
    keep: Annotated[Label, "A name for the card, if the firm holds on to it."] | None = None
    again: Annotated[bool, "The card gives another turn."] = False


@dataclass(frozen=True)
class UseCard:
    """Spend a held Chance card."""

    card: Annotated[str, Length(1, 200), "Its name. Left out, the oldest that can be played now."] | None = None


@dataclass(frozen=True)
class Recess:
    """The firm landed on Recess."""


@dataclass(frozen=True)
class ReEnter:
    """A bankrupt firm spends its turn starting afresh on Recess, with a new stake."""


@dataclass(frozen=True)
class EndTurn:
    """The firm moved, and there is nothing to record."""


@dataclass(frozen=True)
class Advance:
    """From an entrance arrow, before moving: enter the next court. The Supreme Court wins the game."""


@dataclass(frozen=True)
class LookUp:
    """Read a verdict to the whole table. The open case is sealed until its appeal is paid."""

    case: TypedLabel


@dataclass(frozen=True)
class RollDie:
    """Roll for a pawn's move, at a table that has no die. On the app's board, it moves and its space opens."""


@dataclass(frozen=True)
class CorrectFirm:
    """Make a firm's court or Recess match the board."""

    firm: Seat
    level: Level | None = None
    on_recess: bool | None = None
