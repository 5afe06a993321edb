"""What one seat, or an onlooker, sees."""

from dataclasses import dataclass, field
from typing import Annotated

from courtclerk_rules.games.doolittle_waite.cards import Card, CaseCard, client_minimum
from courtclerk_rules.games.doolittle_waite.cases import foregone
from courtclerk_rules.games.doolittle_waite.counsel import Advice, advise
from courtclerk_rules.games.doolittle_waite.negotiation import client_allows_offer
from courtclerk_rules.games.doolittle_waite.state import (
    DoolittleWaite,
    Payout,
    Phase,
    StandingOffer,
    Status,
    Summary,
    Trial,
)
from courtclerk_rules.games.doolittle_waite.trial import ROLLS, Prospect, tally, weigh
from courtclerk_rules.records import leaders


@dataclass(frozen=True)
class Lawyer:
    """One player."""

    seat: int
    cash: int
    rank: Annotated[int | None, "1 for the most money. Ties share a rank, and a player who left has none."]
    status: Status
    demand: Annotated[int | None, "The counteroffer that stands."]
    settled_for: Annotated[int | None, "In this Case."]
    face_up: list[Card]
    face_down: Annotated[int | None, "How many cards are hidden. None with box cards."]
    hand: Annotated[list[Card] | None, "With app cards, the own seat's in the order dealt, face-up ones included."]
    prospect: Annotated[Prospect | None, "A Plaintiff's trial on the face-up cards alone."]
    cases_defended: int
    conceded: Annotated[int, "What the bank has paid out in the Cases that this player defended."]
    foregone: Annotated[bool | None, "Whether this Plaintiff wins, if the face-up cards have decided that."] = None


@dataclass(frozen=True)
class CardsLeft:
    """The sizes of the app's decks."""

    cases: int
    defendant: int
    plaintiff: int


@dataclass(frozen=True)
class Yours:
    """What the viewer's own hidden cards mean, while they are a party to the Case."""

    client_minimum: Annotated[int | None, "The least that the controlling CLIENT card allows."]
    may_accept: Annotated[bool, "Whether an offer stands that the client would take."]
    least_counter: Annotated[int | None, "The lowest counteroffer allowed to the offer that stands."]
    counsel: Annotated[list[Advice] | None, "With that option: a Plaintiff's own claim, or all for the Defendant."]


@dataclass(frozen=True)
class View:
    """A game of Doolittle & Waite."""

    phase: Phase
    defendant: int
    case: CaseCard | None
    case_number: Annotated[int, "Of the open Case, or of the one about to be dealt."]
    cases_in_game: int
    round: Annotated[int, "Of negotiation, 1 to 3."]
    offer: StandingOffer | None
    to_answer: Annotated[list[int], "Who has yet to answer the offer, in order. If nobody, the Defendant is next."]
    overdue: Annotated[bool, "The answer clock has run out."]
    lawyers: list[Lawyer]
    yet_to_show: Annotated[list[int], "Parties with fewer than three cards face up. If none, prospects are final."]
    dice_matter: Annotated[bool, "Whether, on the face-up cards, the roll would decide anything."]
    last_trial: Annotated[Trial | None, "From its verdict until the next deal."]
    cards_left: CardsLeft | None
    yours: Annotated[Yours | None, "Only with app cards."]
    summary: Summary
    biggest_settlements: Annotated[list[Payout], "At the end: all that share the record."] = field(default_factory=list)
    biggest_awards: Annotated[list[Payout], "At the end: all that share the record."] = field(default_factory=list)


def view(game: DoolittleWaite, viewer: int | None) -> View:
    purses = [game.bank.cash[seat] for seat in game.present()]
    prospects = _prospects(game)
    app_deals = game.cards == "app"
    return View(
        phase=game.phase,
        defendant=game.defendant,
        case=game.case,
        case_number=game.case_number,
        cases_in_game=game.cases_closed() + game.cases_left(),
        round=game.round,
        offer=game.offer,
        to_answer=list(game.to_answer),
        overdue=bool(game.answer_seconds and game.to_answer and not (game.clock or game.untimed or game.result)),
        lawyers=[
            Lawyer(
                seat=seat,
                cash=cash,
                rank=None if lawyer.status == "left" else 1 + sum(purse > cash for purse in purses),
                status=lawyer.status,
                demand=lawyer.demand,
                settled_for=lawyer.settled_for,
                face_up=lawyer.face_up,
                face_down=len(lawyer.hand) - lawyer.shown if app_deals else None,
                hand=list(lawyer.hand) if app_deals and seat == viewer else None,
                prospect=prospects.get(seat),
                cases_defended=lawyer.cases_defended,
                conceded=lawyer.conceded,
                foregone=foregone(game, seat) if seat in prospects else None,
            )
            for seat, (lawyer, cash) in enumerate(zip(game.lawyers, game.bank.cash, strict=True))
        ],
        yet_to_show=game.yet_to_show() if game.case else [],
        dice_matter=any(0 < prospect.ways_to_win < ROLLS for prospect in prospects.values()),
        last_trial=game.last_trial,
        cards_left=_cards_left(game) if app_deals else None,
        yours=_yours(game, viewer) if app_deals and viewer is not None else None,
        summary=game.summary,
        biggest_settlements=leaders(game.top_settlements) if game.result else [],
        biggest_awards=leaders(game.top_awards) if game.result else [],
    )


def _prospects(game: DoolittleWaite) -> dict[int, Prospect]:
    if game.case is None:
        return {}
    defense = tally(game.lawyers[game.defendant].face_up)
    return {seat: weigh(game.case, defense, tally(game.lawyers[seat].face_up)) for seat in game.plaintiffs()}


def _cards_left(game: DoolittleWaite) -> CardsLeft:
    return CardsLeft(len(game.case_deck) - bool(game.case), len(game.defendant_deck), len(game.plaintiff_deck))


def _yours(game: DoolittleWaite, viewer: int) -> Yours | None:
    if game.case is None or game.result or viewer not in game.parties():
        return None
    minimum = client_minimum(game.lawyers[viewer].hand)
    offer = game.offer if viewer in game.to_answer else None
    return Yours(
        client_minimum=minimum,
        may_accept=offer is not None and client_allows_offer(game, viewer),
        least_counter=max(offer.amount + 1, minimum or 0) if offer and not offer.final else None,
        counsel=advise(game, viewer) if game.counsel else None,
    )
