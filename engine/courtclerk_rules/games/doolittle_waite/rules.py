"""Who may do what, and when; and how a game starts and stops."""

from typing import Any

from courtclerk_rules.bank import Bank
from courtclerk_rules.bounds import MAX_DOLLARS
from courtclerk_rules.clock_rules import CLOCK_RULES
from courtclerk_rules.game import Actor, Context, Question, Rule
from courtclerk_rules.games.doolittle_waite import cases, decks, entries, negotiation
from courtclerk_rules.games.doolittle_waite.cards import Card
from courtclerk_rules.games.doolittle_waite.commands import (
    AcceptOffer,
    Award,
    Counter,
    Deal,
    EndRound,
    GoToTrial,
    Offer,
    Options,
    RecordSettlement,
    RecordTrial,
    RejectOffer,
    Reveal,
    RollTrial,
)
from courtclerk_rules.games.doolittle_waite.state import DoolittleWaite, Player
from courtclerk_rules.messages import Message, say
from courtclerk_rules.refusal import Refusal

FEWEST_PLAYERS = 2


def check_options(options: Options, seats: int | None) -> None:
    if options.decks:
        decks.require_playable(options.decks)
        if seats is not None and options.cards == "app":
            decks.require_enough(options.decks, seats)


def start(options: Options, seats: int, first: int, court: Context) -> DoolittleWaite:
    app_deals = options.cards == "app"
    defendant_deck = decks.deck(options.decks, "defendant") if app_deals else []
    plaintiff_deck = decks.deck(options.decks, "plaintiff") if app_deals else []
    court.record(entries.NextDefendant(case_number=1, defendant=first))
    return DoolittleWaite(
        seats=seats,
        cards=options.cards,
        cases_each=options.cases_each,
        counsel=options.counsel and app_deals,
        answer_seconds=options.answer_seconds,
        bank=Bank([0] * seats),
        lawyers=[Player("defending" if seat == first else "suing") for seat in range(seats)],
        defendant=first,
        case_deck=decks.case_deck(options.decks) if app_deals else [],
        defendant_deck=defendant_deck,
        plaintiff_deck=plaintiff_deck,
        cards_in_play=len(defendant_deck) + len(plaintiff_deck),
    )


def question(game: DoolittleWaite) -> Question:
    moment = (game.case_number, game.defendant, game.phase, game.round, game.offer)
    if game.to_answer:
        return Question((moment, game.to_answer[0]), (game.to_answer[0],), "offer")
    if game.phase == "trial" and (missing := game.yet_to_show()):
        return Question((moment, "cards"), tuple(missing))
    return Question(moment, (game.defendant,))


def finish(game: DoolittleWaite, court: Context) -> None:
    cases.declare_winners(game, "ended-early")


def retire(game: DoolittleWaite, seat: int, court: Context) -> bool:
    """An open Case can lose a Plaintiff, but not its Defendant."""
    if len(game.present()) <= FEWEST_PLAYERS or (seat == game.defendant and game.case):
        return False
    lawyer = game.lawyers[seat]
    was_suing = lawyer.status == "suing"
    game.retired.append(seat)
    lawyer.status, lawyer.demand = "left", None
    if seat == game.defendant:
        cases.pass_the_defense(game, court)
    elif game.case and was_suing:
        court.record(entries.ClaimDropped(plaintiff=seat, defendant=game.defendant))
        negotiation.excuse(game, seat, court)
    return True


def _case_open(game: DoolittleWaite) -> Refusal | None:
    return None if game.case else Refusal("no-case", "No Case is open. Deal one first.")


def _box_cards(game: DoolittleWaite) -> Refusal | None:
    if game.cards == "app":
        return Refusal("box-only", "That is for tables with real cards. At this table the app holds them.")
    return None


def _defending(game: DoolittleWaite, actor: Actor, why_not: Message) -> Refusal | None:
    if actor.seat != game.defendant:
        return Refusal("not-your-turn", why_not, defendant=game.defendant)
    return None


def _negotiating(game: DoolittleWaite, actor: Actor) -> Refusal | None:
    if game.phase == "trial":
        return Refusal("negotiation-over", "Negotiation is over: this Case is at trial.")
    return _case_open(game)


def _may_deal(game: DoolittleWaite, actor: Actor) -> Refusal | None:
    if game.case:
        return Refusal("case-open", "This Case must end before the next is dealt.")
    return None if actor.clerk else _defending(game, actor, say("The Defendant, {defendant}, deals the Case."))


def _may_offer(game: DoolittleWaite, actor: Actor) -> Refusal | None:
    if game.to_answer:
        return Refusal("answer-awaited", "{plaintiff} has yet to answer the last offer.", plaintiff=game.to_answer[0])
    return _negotiating(game, actor) or _defending(game, actor, say("The Defendant, {defendant}, makes the offers."))


def _may_answer(game: DoolittleWaite, actor: Actor) -> Refusal | None:
    if refusal := _negotiating(game, actor):
        return refusal
    if not game.to_answer:
        return Refusal("no-offer", "There is no offer to answer until {defendant} makes one.", defendant=game.defendant)
    if actor.seat != game.to_answer[0]:
        return cases.not_suing(game, actor.seat) or Refusal(
            "not-your-turn", "It is {plaintiff}'s turn to answer.", plaintiff=game.to_answer[0]
        )
    return None


def _may_counter(game: DoolittleWaite, actor: Actor) -> Refusal | None:
    if refusal := _may_answer(game, actor):
        return refusal
    if game.standing_offer().final:
        return Refusal("final-offer", "This is the round's final offer: accept it or reject it.")
    if game.standing_offer().amount == MAX_DOLLARS:
        return Refusal("highest-offer", "No demand can be higher than this offer.")
    return None


def _may_reject(game: DoolittleWaite, actor: Actor) -> Refusal | None:
    if refusal := _may_answer(game, actor):
        return refusal
    if not game.standing_offer().final:
        return Refusal("not-final", "This offer isn't final: accept it or demand more.")
    return None


def _may_record_settlement(game: DoolittleWaite, actor: Actor) -> Refusal | None:
    return _box_cards(game) or _negotiating(game, actor) or cases.not_suing(game, actor.seat)


def _may_reveal(game: DoolittleWaite, actor: Actor) -> Refusal | None:
    if refusal := _box_cards(game) or _case_open(game):
        return refusal
    return None if actor.seat == game.defendant else cases.not_suing(game, actor.seat)


def _may_roll(game: DoolittleWaite, actor: Actor) -> Refusal | None:
    if refusal := _case_open(game):
        return refusal
    if game.cards == "app" and game.phase != "trial":
        return Refusal("not-at-trial", "This Case has not come to trial yet.")
    if missing := game.yet_to_show():
        return Refusal("cards-missing", "The trial needs all three of {lawyer}'s cards.", lawyer=missing[0])
    return None if actor.clerk else _defending(game, actor, say("The Defendant, {defendant}, rolls the dice."))


def _may_record_trial(game: DoolittleWaite, actor: Actor) -> Refusal | None:
    return _box_cards(game) or _case_open(game)


RULES: tuple[Rule[DoolittleWaite, Any], ...] = (
    Rule("deal", Deal(merit=9, damages=800_000), cases.deal, _may_deal),
    Rule("offer", Offer(200_000), negotiation.offer, _may_offer, private=True),
    Rule(
        "accept-offer",
        AcceptOffer(),
        negotiation.accept_offer,
        _may_answer,
        private=True,
        hand_allows=negotiation.client_allows_offer,
    ),
    Rule("counter", Counter(400_000), negotiation.counter, _may_counter, private=True),
    Rule("reject-offer", RejectOffer(), negotiation.reject_offer, _may_reject, private=True),
    Rule(
        "record-settlement",
        RecordSettlement(200_000),
        negotiation.record_settlement,
        _may_record_settlement,
        clerk_only=True,
        timing="aside",
    ),
    Rule("end-round", EndRound(), negotiation.end_round, _negotiating, clerk_only=True),
    Rule("go-to-trial", GoToTrial(), negotiation.go_to_trial, _negotiating, clerk_only=True),
    Rule("reveal", Reveal([Card("fact", 2)]), cases.reveal, _may_reveal, timing="aside"),
    Rule("roll-trial", RollTrial(total=10), cases.roll_trial, _may_roll),
    Rule("record-trial", RecordTrial([Award(1, 800_000)]), cases.record_trial, _may_record_trial, clerk_only=True),
    *CLOCK_RULES,
)
