"""A game of Doolittle & Waite as it is stored."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from courtclerk_rules.bank import Bank
from courtclerk_rules.game import State
from courtclerk_rules.games.doolittle_waite.cards import FULL_HAND, Card, CaseCard, Side
from courtclerk_rules.games.doolittle_waite.decks import MAX_ROWS
from courtclerk_rules.games.doolittle_waite.trial import Verdict
from courtclerk_rules.records import listed
from courtclerk_rules.refusal import Broken, ensure

Phase = Literal["deal", "negotiation", "trial"]
Status = Literal["defending", "suing", "settled", "left"]

LAST_ROUND = 3
LAST_OFFER = 3
KEPT_PAYOUTS = 15
"""Enough for every Plaintiff of the largest table to share a record."""


@dataclass
class Player:
    status: Status = "suing"
    hand: list[Card] = field(default_factory=list)
    """In the order dealt. With box cards, only those that were entered."""
    shown: int = 0
    """How many cards are face up, from the bottom of the pile."""
    demand: int | None = None
    settled_for: int | None = None
    cases_defended: int = 0
    conceded: int = 0
    settled_at_ms: int | None = None
    """Tells the open Case's settlement from an earlier one for the same amount."""

    @property
    def face_up(self) -> list[Card]:
        return self.hand[: self.shown]


@dataclass(frozen=True)
class StandingOffer:
    """The Defendant's latest offer in this round."""

    number: Annotated[int, "1 to 3."]
    amount: int
    final: Annotated[bool, "It is accepted or rejected, never countered."]


@dataclass(frozen=True)
class Interruption:
    """The negotiation that a JURY card from the box cut short, in case that card was entered by mistake."""

    offer: StandingOffer | None
    to_answer: list[int]
    demands: list[int | None]


@dataclass(frozen=True)
class Outcome:
    """How a trial ended for one Plaintiff."""

    seat: int
    cards: list[Card]
    wins: bool
    award: int
    verdict: Annotated[Verdict | None, "The sums. None if the table worked them out."]


@dataclass(frozen=True)
class Trial:
    """A trial that has been decided and paid."""

    case_number: int
    case: CaseCard
    defendant: int
    defendant_cards: list[Card]
    total: Annotated[int | None, "None if the table worked the trial out, or the cards left nothing to the dice."]
    dice: Annotated[list[int] | None, "The three dice, if the server rolled them."]
    plaintiffs: list[Outcome]


@dataclass(frozen=True)
class Payout:
    """Money that a Plaintiff collected."""

    plaintiff: int
    defendant: int
    case_number: int
    amount: int
    ways_to_win: Annotated[int | None, "Of 216, if the app decided the trial."] = None


@dataclass
class Summary:
    """Running figures for the story of the game. Each Plaintiff's claim counts once."""

    claims_settled: int = 0
    paid_in_settlements: int = 0
    claims_tried: int = 0
    claims_won: int = 0
    paid_at_trial: int = 0
    biggest_settlement: Payout | None = None
    biggest_award: Payout | None = None
    longest_shot: Annotated[Payout | None, "The win on the dice that had the fewest ways."] = None


@dataclass(kw_only=True)
class DoolittleWaite(State):
    cases_each: int
    counsel: bool
    answer_seconds: int | None
    bank: Bank
    lawyers: list[Player]
    defendant: int
    case_deck: list[CaseCard]
    """All the CASE cards, the open one included. Like the other decks, it is empty with box cards."""
    defendant_deck: list[Card]
    plaintiff_deck: list[Card]
    cards_in_play: int
    phase: Phase = "deal"
    case_number: int = 1
    case: CaseCard | None = None
    round: int = 1
    offer: StandingOffer | None = None
    to_answer: list[int] = field(default_factory=list)
    last_trial: Trial | None = None
    summary: Summary = field(default_factory=Summary)
    interrupted: Interruption | None = None
    untimed: bool = False
    """The Plaintiff who must answer has gone home, so nobody is hurried."""
    top_settlements: list[Payout] = field(default_factory=list)
    top_awards: list[Payout] = field(default_factory=list)

    def __post_init__(self) -> None:
        # An older save holds only the best of each.
        self.top_settlements = self.top_settlements or listed(self.summary.biggest_settlement)
        self.top_awards = self.top_awards or listed(self.summary.biggest_award)

    def note_leaders(self) -> None:
        self.summary.biggest_settlement = next(iter(self.top_settlements), None)
        self.summary.biggest_award = next(iter(self.top_awards), None)

    def plaintiffs(self) -> list[int]:
        """Those who are still suing, from the Defendant's left."""
        clockwise = ((self.defendant + step) % self.seats for step in range(1, self.seats))
        return [seat for seat in clockwise if self.lawyers[seat].status == "suing"]

    def parties(self) -> list[int]:
        return [self.defendant, *self.plaintiffs()]

    def side_of(self, seat: int) -> Side:
        return "defendant" if seat == self.defendant else "plaintiff"

    def deck_of(self, seat: int) -> list[Card]:
        return self.defendant_deck if seat == self.defendant else self.plaintiff_deck

    def yet_to_show(self) -> list[int]:
        return [seat for seat in self.parties() if self.lawyers[seat].shown < FULL_HAND]

    def jury_exposed(self) -> bool:
        return any(card.kind == "jury" for card in self.lawyers[self.defendant].face_up)

    def cases_closed(self) -> int:
        return sum(lawyer.cases_defended for lawyer in self.lawyers)

    def cases_left(self) -> int:
        """The current Case included."""
        return sum(self.cases_each - self.lawyers[seat].cases_defended for seat in self.present())

    def open_case(self) -> CaseCard:
        if self.case is None:
            raise Broken("a Case is open")
        return self.case

    def standing_offer(self) -> StandingOffer:
        if self.offer is None:
            raise Broken("an offer has been made")
        return self.offer


def check(game: DoolittleWaite) -> None:
    game.bank.check()
    ensure(len(game.lawyers) == len(game.bank.cash) == game.seats, "every seat has a lawyer and a purse")
    paid = game.summary.paid_in_settlements + game.summary.paid_at_trial
    ensure(sum(game.bank.cash) == paid, "all money comes from settlements and trials")
    ensure((game.case is None) == (game.phase == "deal"), "a Case is open from its deal to its end")
    ensure(1 <= game.round <= LAST_ROUND, "there are three rounds of negotiation")
    for seat, lawyer in enumerate(game.lawyers):
        ensure(0 <= lawyer.shown <= len(lawyer.hand) <= FULL_HAND, "a hand has at most three cards")
        ensure(lawyer.cases_defended <= game.cases_each, "nobody defends more than their share")
        ensure((lawyer.status == "left") == (seat in game.retired), "only those who went home have left")
    if game.cards == "app":
        held = sum(len(lawyer.hand) for lawyer in game.lawyers)
        ensure(held + len(game.defendant_deck) + len(game.plaintiff_deck) == game.cards_in_play, "cards are conserved")
    if game.counsel:
        kinds = max(len(set(game.defendant_deck)), len(set(game.plaintiff_deck)))
        ensure(kinds <= MAX_ROWS, "the decks are small enough for Counsel to go through")
    if game.result:
        return
    defending = [seat for seat, lawyer in enumerate(game.lawyers) if lawyer.status == "defending"]
    ensure(defending == [game.defendant], "there is one Defendant")
    plaintiffs = game.plaintiffs()
    ensure(bool(plaintiffs), "somebody is suing")
    ensure(set(game.to_answer) <= set(plaintiffs), "only Plaintiffs answer")
    ensure(bool(game.offer) or not game.to_answer, "an answer is to an offer")
    ensure(game.phase == "negotiation" or not game.offer, "offers are made in negotiation")
    ensure(game.phase == "trial" or not game.jury_exposed(), "an exposed JURY ends negotiation")
