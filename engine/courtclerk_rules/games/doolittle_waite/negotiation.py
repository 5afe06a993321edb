"""A round of negotiation: up to three offers, each answered in turn from the Defendant's left."""

from typing import Literal

from courtclerk_rules.game import Context
from courtclerk_rules.games.doolittle_waite import cases, entries
from courtclerk_rules.games.doolittle_waite.cards import client_minimum
from courtclerk_rules.games.doolittle_waite.commands import (
    AcceptOffer,
    Counter,
    EndRound,
    GoToTrial,
    Offer,
    RecordSettlement,
    RejectOffer,
)
from courtclerk_rules.games.doolittle_waite.state import KEPT_PAYOUTS, LAST_OFFER, DoolittleWaite, Payout, StandingOffer
from courtclerk_rules.messages import Money, say
from courtclerk_rules.records import with_record
from courtclerk_rules.refusal import Refusal


def offer(game: DoolittleWaite, terms: Offer, court: Context) -> None:
    number = game.offer.number + 1 if game.offer else 1
    game.offer = StandingOffer(number, terms.amount, final=terms.final or number == LAST_OFFER)
    court.record(entries.OfferMade(defendant=game.defendant, round=game.round, **vars(game.offer)))
    for seat in game.plaintiffs():
        demand = game.lawyers[seat].demand
        if demand is not None and demand <= terms.amount:
            _settle(game, seat, demand, "counteroffer", court)
    game.to_answer = game.plaintiffs()
    _move_on(game, court)


def client_allows_offer(game: DoolittleWaite, seat: int) -> bool:
    return game.offer is not None and game.offer.amount >= (client_minimum(game.lawyers[seat].hand) or 0)


def accept_offer(game: DoolittleWaite, _: AcceptOffer, court: Context) -> None:
    amount = game.standing_offer().amount
    _heed_client(game, amount, court)
    _settle(game, court.seat, amount, "offer", court)
    excuse(game, court.seat, court)


def counter(game: DoolittleWaite, demand: Counter, court: Context) -> None:
    offered = game.standing_offer().amount
    if demand.amount <= offered:
        raise Refusal(
            "counter-too-low", say("A counteroffer must be more than the {amount} on offer.", amount=Money(offered))
        )
    _heed_client(game, demand.amount, court)
    game.lawyers[court.seat].demand = demand.amount
    court.record(entries.CounterofferMade(plaintiff=court.seat, amount=demand.amount, offered=offered))
    excuse(game, court.seat, court)


def reject_offer(game: DoolittleWaite, _: RejectOffer, court: Context) -> None:
    game.lawyers[court.seat].demand = None
    court.record(entries.OfferRejected(plaintiff=court.seat, amount=game.standing_offer().amount))
    excuse(game, court.seat, court)


def record_settlement(game: DoolittleWaite, settlement: RecordSettlement, court: Context) -> None:
    _settle(game, court.seat, settlement.amount, "spoken", court)
    excuse(game, court.seat, court)


def end_round(game: DoolittleWaite, _: EndRound, court: Context) -> None:
    cases.end_round(game, court)


def go_to_trial(game: DoolittleWaite, _: GoToTrial, court: Context) -> None:
    cases.open_trial(game, "clerk", court)


def excuse(game: DoolittleWaite, seat: int, court: Context) -> None:
    """Stops waiting for a Plaintiff who has answered, settled or gone home. Another's clock runs on."""
    was_asked = game.to_answer[:1] == [seat]
    game.to_answer = [other for other in game.to_answer if other != seat]
    if was_asked or not game.plaintiffs():
        _move_on(game, court)


def remind(game: DoolittleWaite, court: Context) -> None:
    late = game.to_answer[0]
    if late in court.away:
        game.untimed = True
        return
    court.record(entries.AnswerOverdue(plaintiff=late, amount=game.standing_offer().amount))
    court.notify("reminder", late)


def _move_on(game: DoolittleWaite, court: Context) -> None:
    game.clock = None
    if not game.plaintiffs():
        cases.close_case(game, court)
    elif game.to_answer:
        cases.start_answer_clock(game, court)
    elif game.standing_offer().final:
        cases.end_round(game, court)


def _heed_client(game: DoolittleWaite, amount: int, court: Context) -> None:
    minimum = client_minimum(game.lawyers[court.seat].hand) if game.cards == "app" else None
    if minimum is not None and amount < minimum:
        # The Clerk may be answering for a seat without a phone, so that reply doesn't read the card out.
        if court.by_clerk:
            raise Refusal("client-minimum", say("Your client demands more than {amount}.", amount=Money(amount)))
        raise Refusal("client-minimum", say("Your client demands at least {amount}.", amount=Money(minimum)))


def _settle(
    game: DoolittleWaite, seat: int, amount: int, by: Literal["offer", "counteroffer", "spoken"], court: Context
) -> None:
    lawyer, summary = game.lawyers[seat], game.summary
    lawyer.status, lawyer.settled_for, lawyer.demand = "settled", amount, None
    lawyer.settled_at_ms = court.now_ms
    court.record(entries.ClaimSettled(plaintiff=seat, defendant=game.defendant, amount=amount, by=by))
    payout = Payout(seat, game.defendant, game.case_number, amount)
    cases.pay(game, payout, "settlement", court)
    summary.claims_settled += 1
    summary.paid_in_settlements += amount
    game.top_settlements = with_record(game.top_settlements, payout, KEPT_PAYOUTS)
    game.note_leaders()
