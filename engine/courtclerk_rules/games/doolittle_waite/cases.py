"""The course of a Case around its negotiation: the deal, discovery, the trial and the next Defendant."""

from dataclasses import asdict
from typing import Literal

from courtclerk_rules.bank import COURT
from courtclerk_rules.clock import Clock
from courtclerk_rules.game import Context, Result
from courtclerk_rules.games.doolittle_waite import entries
from courtclerk_rules.games.doolittle_waite.cards import FULL_HAND, CaseCard, require_cards
from courtclerk_rules.games.doolittle_waite.commands import Deal, RecordTrial, Reveal, RollTrial
from courtclerk_rules.games.doolittle_waite.state import (
    KEPT_PAYOUTS,
    LAST_ROUND,
    DoolittleWaite,
    Interruption,
    Outcome,
    Payout,
    Trial,
)
from courtclerk_rules.games.doolittle_waite.trial import ROLLS, TrialRequest, hold_trial, odds, tally
from courtclerk_rules.messages import say
from courtclerk_rules.records import listed, with_record
from courtclerk_rules.refusal import BadField, Refusal

OPENING_HAND = 2


def deal(game: DoolittleWaite, card: Deal, court: Context) -> None:
    if game.cards == "box":
        if card.merit is None or card.damages is None:
            raise BadField("case-card-needed", "Enter both the Merit and the Damages on the CASE card.")
        game.case = CaseCard(card.merit, card.damages)
    else:
        if card.merit is not None or card.damages is not None:
            raise BadField("app-deals", "The app draws the CASE card at this table, so don't enter one.")
        game.case = court.chance.pick(game.case_deck)
        # Sorted first, so that a deal owes nothing to the hidden order of the one before.
        game.defendant_deck = court.chance.shuffled(sorted(game.defendant_deck))
        game.plaintiff_deck = court.chance.shuffled(sorted(game.plaintiff_deck))
        _deal_up_to(game, OPENING_HAND)
    game.phase, game.last_trial = "negotiation", None
    court.record(entries.CaseDealt(case_number=game.case_number, defendant=game.defendant, **asdict(game.case)))


def end_round(game: DoolittleWaite, court: Context) -> None:
    """Discovery follows the first two rounds, and the trial the third."""
    court.record(entries.RoundEnded(round=game.round))
    if game.round == LAST_ROUND:
        open_trial(game, "no-settlement", court)
        return
    _lapse_offers(game)
    _turn_face_up(game, game.round, court)
    if game.jury_exposed():
        open_trial(game, "jury", court)
    else:
        game.round += 1


def reveal(game: DoolittleWaite, shown: Reveal, court: Context) -> None:
    require_cards(game.side_of(court.seat), shown.cards)
    game.lawyers[court.seat].hand = list(shown.cards)
    _show(game, court.seat, len(shown.cards), court)
    if game.phase == "negotiation" and game.jury_exposed():
        game.interrupted = Interruption(game.offer, game.to_answer, [lawyer.demand for lawyer in game.lawyers])
        open_trial(game, "jury", court)
    elif game.interrupted and not game.jury_exposed():
        _resume_negotiation(game, game.interrupted, court)


def _resume_negotiation(game: DoolittleWaite, talks: Interruption, court: Context) -> None:
    """Where it stood, but for those who have gone home since."""
    plaintiffs = game.plaintiffs()
    game.phase, game.offer, game.interrupted = "negotiation", talks.offer, None
    game.to_answer = [seat for seat in talks.to_answer if seat in plaintiffs]
    for seat in plaintiffs:
        game.lawyers[seat].demand = talks.demands[seat]
    court.record(entries.NegotiationResumed(round=game.round))
    if game.to_answer:
        start_answer_clock(game, court)
    elif game.offer and game.offer.final:
        end_round(game, court)


def start_answer_clock(game: DoolittleWaite, court: Context) -> None:
    game.untimed = game.to_answer[0] in court.away
    if game.answer_seconds and not game.untimed:
        game.clock = Clock.started(court.now_ms, game.answer_seconds)


def open_trial(game: DoolittleWaite, cause: Literal["no-settlement", "jury", "clerk"], court: Context) -> None:
    _lapse_offers(game)
    game.phase = "trial"
    court.record(entries.TrialOpened(defendant=game.defendant, plaintiffs=game.plaintiffs(), cause=cause))
    _turn_face_up(game, FULL_HAND, court)


def roll_trial(game: DoolittleWaite, roll: RollTrial, court: Context) -> None:
    case, plaintiffs = game.open_case(), game.plaintiffs()
    hands = [game.lawyers[seat].face_up for seat in plaintiffs]
    request = TrialRequest(case.merit, case.damages, game.lawyers[game.defendant].face_up, hands, roll.total)
    reply = hold_trial(request, court.chance)
    total, dice = None, None
    if any(0 < verdict.ways_to_win < ROLLS for verdict in reply.plaintiffs):
        total, dice = reply.total, reply.dice
        court.record(entries.TrialRolled(defendant=game.defendant, total=total, dice=dice))
    else:
        court.record(entries.TrialDecided(defendant=game.defendant))
    outcomes = [
        Outcome(seat, hand, verdict.wins, verdict.award, verdict)
        for seat, hand, verdict in zip(plaintiffs, hands, reply.plaintiffs, strict=True)
    ]
    _enforce(game, outcomes, total, dice, court)


def record_trial(game: DoolittleWaite, result: RecordTrial, court: Context) -> None:
    awards: dict[int, int] = {}
    for award in result.awards:
        if refusal := not_suing(game, game.require_seat(award.seat)):
            raise refusal
        if award.seat in awards:
            raise BadField("award-twice", "{plaintiff} is listed twice.", plaintiff=award.seat)
        awards[award.seat] = award.amount
    court.record(entries.TrialRecorded(defendant=game.defendant))
    _enforce(game, [_as_told(game, seat, awards.get(seat)) for seat in game.plaintiffs()], None, None, court)


def foregone(game: DoolittleWaite, seat: int) -> bool | None:
    """Whether a Plaintiff wins, if the face-up cards have decided that."""
    defense, hand = game.lawyers[game.defendant].face_up, game.lawyers[seat].face_up
    if game.jury_exposed():
        return True
    if len(defense) < FULL_HAND or len(hand) < FULL_HAND:
        return None
    _, ways_to_win = odds(game.open_case(), tally(defense), tally(hand))
    return {0: False, ROLLS: True}.get(ways_to_win)


def _as_told(game: DoolittleWaite, seat: int, award: int | None) -> Outcome:
    wins = foregone(game, seat)
    if wins and award is None:
        cause = (
            say("A JURY card is face up, so {plaintiff} wins. Enter that award.")
            if game.jury_exposed()
            else say("No roll can beat these cards, so {plaintiff} wins. Enter that award.")
        )
        raise Refusal("against-the-cards", cause, plaintiff=seat)
    if wins is False and award:
        raise Refusal("against-the-cards", "On the face-up cards {plaintiff} loses, whatever the roll.", plaintiff=seat)
    return Outcome(seat, game.lawyers[seat].face_up, bool(wins or award), award or 0, verdict=None)


def not_suing(game: DoolittleWaite, seat: int) -> Refusal | None:
    if seat == game.defendant:
        return Refusal("not-a-plaintiff", "{lawyer} is the Defendant in this Case, not a Plaintiff.", lawyer=seat)
    if game.lawyers[seat].status != "suing":
        return Refusal("already-settled", "{lawyer} has settled and is out of this Case.", lawyer=seat)
    return None


def pay(game: DoolittleWaite, payout: Payout, reason: Literal["settlement", "damages"], court: Context) -> None:
    """The bank pays, never the Defendant."""
    game.bank.transfer(COURT, payout.plaintiff, payout.amount, reason, court)
    game.lawyers[game.defendant].conceded += payout.amount


def larger(record: Payout | None, payout: Payout) -> Payout | None:
    return next(iter(with_record(listed(record), payout, 1)), None)


def close_case(game: DoolittleWaite, court: Context) -> None:
    tried = game.last_trial is not None
    court.record(entries.CaseClosed(case_number=game.case_number, defendant=game.defendant, tried=tried))
    _lapse_offers(game)
    for seat, lawyer in enumerate(game.lawyers):
        if game.cards == "app":
            game.deck_of(seat).extend(lawyer.hand)
        lawyer.hand, lawyer.shown, lawyer.settled_for = [], 0, None
    game.lawyers[game.defendant].cases_defended += 1
    game.phase, game.case, game.round, game.interrupted = "deal", None, 1, None
    pass_the_defense(game, court)


def pass_the_defense(game: DoolittleWaite, court: Context) -> None:
    if not game.cases_left():
        game.case_number = game.cases_closed()
        declare_winners(game, "most-money")
        return
    game.case_number = game.cases_closed() + 1
    game.defendant = game.left_of(game.defendant)
    for seat in game.present():
        game.lawyers[seat].status = "defending" if seat == game.defendant else "suing"
    court.record(entries.NextDefendant(case_number=game.case_number, defendant=game.defendant))


def declare_winners(game: DoolittleWaite, reason: Literal["most-money", "ended-early"]) -> None:
    game.result = Result(winners=game.bank.richest(game.present()), losers=[], reason=reason)


def _lapse_offers(game: DoolittleWaite) -> None:
    game.offer, game.to_answer, game.clock = None, [], None
    for lawyer in game.lawyers:
        lawyer.demand = None


def _deal_up_to(game: DoolittleWaite, count: int) -> None:
    for seat in game.parties():
        hand = game.lawyers[seat].hand
        while len(hand) < count:
            hand.append(game.deck_of(seat).pop())


def _turn_face_up(game: DoolittleWaite, count: int, court: Context) -> None:
    """Deals the third card if that is still to do, then turns piles from the bottom. Box cards turn themselves."""
    if game.cards == "app":
        _deal_up_to(game, FULL_HAND)
        for seat in game.parties():
            _show(game, seat, count, court)


def _show(game: DoolittleWaite, seat: int, count: int, court: Context) -> None:
    lawyer = game.lawyers[seat]
    lawyer.shown = count
    court.record(entries.CardsShown(lawyer=seat, side=game.side_of(seat), cards=lawyer.face_up))


def _enforce(
    game: DoolittleWaite, outcomes: list[Outcome], total: int | None, dice: list[int] | None, court: Context
) -> None:
    for outcome in outcomes:
        verdict = outcome.verdict
        court.record(
            entries.TrialVerdict(
                plaintiff=outcome.seat,
                defendant=game.defendant,
                wins=outcome.wins,
                award=outcome.award,
                reason=verdict.reason if verdict else None,
                adjusted_merit=verdict.adjusted_merit if verdict else None,
                total=total,
            )
        )
        game.summary.claims_tried += 1
        if outcome.wins:
            _award(game, outcome, court)
    defense = game.lawyers[game.defendant].face_up
    game.last_trial = Trial(game.case_number, game.open_case(), game.defendant, defense, total, dice, outcomes)
    close_case(game, court)


def _award(game: DoolittleWaite, win: Outcome, court: Context) -> None:
    summary, verdict = game.summary, win.verdict
    payout = Payout(win.seat, game.defendant, game.case_number, win.award, verdict.ways_to_win if verdict else None)
    pay(game, payout, "damages", court)
    summary.claims_won += 1
    summary.paid_at_trial += win.award
    game.top_awards = with_record(game.top_awards, payout, KEPT_PAYOUTS)
    game.note_leaders()
    if verdict and verdict.reason == "dice":
        fewest_ways = summary.longest_shot.ways_to_win if summary.longest_shot else None
        if fewest_ways is None or verdict.ways_to_win < fewest_ways:
            summary.longest_shot = payout
