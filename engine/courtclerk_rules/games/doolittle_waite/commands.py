"""What a table can choose and send."""

from dataclasses import dataclass
from typing import Annotated

from courtclerk_rules import game
from courtclerk_rules.bounds import MAX_SEATS, Dollars, Length, Range, Seat
from courtclerk_rules.games.doolittle_waite.cards import Damages, Hand, Merit
from courtclerk_rules.games.doolittle_waite.decks import Decks
from courtclerk_rules.games.doolittle_waite.trial import Total


@dataclass(frozen=True, kw_only=True)
class Options(game.Options):
    """How a table plays Doolittle & Waite."""

    cases_each: Annotated[int, Range(1, 20), "How many times each player is the Defendant."] = 1
    counsel: Annotated[bool, "With app cards, each player privately sees the exact odds of a trial."] = False
    answer_seconds: Annotated[
        Annotated[int, Range(1, 600)] | None, "Reminds a Plaintiff who takes longer than this over an offer."
    ] = None
    decks: Annotated[Decks | None, "With app cards, the decks to deal from in place of the app's own."] = None


@dataclass(frozen=True)
class Deal:
    """Open the next Case. With box cards, give its CASE card; with app cards, give nothing."""

    merit: Merit | None = None
    damages: Damages | None = None


@dataclass(frozen=True)
class Offer:
    """The Defendant offers every Plaintiff the same amount. Counteroffers up to it are accepted at once."""

    amount: Dollars
    final: Annotated[bool, "The last offer of this round. A third offer always is."] = False


@dataclass(frozen=True)
class AcceptOffer:
    """Settle for the amount offered."""


@dataclass(frozen=True)
class RejectOffer:
    """Turn down a final offer."""


@dataclass(frozen=True)
class Counter:
    """Demand more than an offer that isn't final."""

    amount: Dollars


@dataclass(frozen=True)
class RecordSettlement:
    """With box cards: the Plaintiff named by `seat` settled aloud."""

    amount: Dollars


@dataclass(frozen=True)
class EndRound:
    """Skip what is left of this round of negotiation."""


@dataclass(frozen=True)
class GoToTrial:
    """Skip all the negotiation that is left."""


@dataclass(frozen=True)
class Reveal:
    """With box cards: all of this seat's face-up cards so far. It replaces what was entered before."""

    cards: Hand


@dataclass(frozen=True)
class RollTrial:
    """Decide the trial, pay the winners and move to the next Case."""

    total: Annotated[Total | None, "The total of three real dice. Without it, the server rolls."] = None


@dataclass(frozen=True)
class Award:
    """What one Plaintiff collects."""

    seat: Seat
    amount: Dollars


@dataclass(frozen=True)
class RecordTrial:
    """With box cards: pay a trial that was worked out at the table, and move to the next Case."""

    awards: Annotated[
        list[Award], Length(0, MAX_SEATS - 1), "A Plaintiff who is left out lost. It must agree with the face-up cards."
    ]
