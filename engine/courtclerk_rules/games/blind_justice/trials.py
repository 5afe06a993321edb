"""Jury trials, verdicts and appeals."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any

from courtclerk_rules.bank import COURT
from courtclerk_rules.casebook import Case, case_key, case_label
from courtclerk_rules.clock import Clock
from courtclerk_rules.game import Actor, Context, Rule
from courtclerk_rules.games.blind_justice import book, entries, teams, turns
from courtclerk_rules.games.blind_justice.commands import (
    AcceptVerdict,
    Appeal,
    ConfirmCase,
    NameCase,
    OpenCase,
    RecordAward,
    RecordBookAward,
    StartJury,
    Tender,
)
from courtclerk_rules.games.blind_justice.money import pay
from courtclerk_rules.games.blind_justice.state import (
    AWARD_STEP,
    KEPT_FEATS,
    AppealResult,
    BlindJustice,
    Decision,
    Feat,
    Lesson,
    Phase,
    Trial,
    Verdict,
)
from courtclerk_rules.messages import Message, Money, say
from courtclerk_rules.records import with_record
from courtclerk_rules.refusal import BadField, Broken, Forbidden, Refusal

_BUSY_WITH: dict[Phase, tuple[str, Message]] = {
    "move": ("no-trial", say("No case is open.")),
    "pleading": ("jury-not-started", say("The case is still being pleaded. Start the jury first.")),
    "deliberating": ("jury-out", say("The jury is still out.")),
    "verdict": ("jury-closed", say("The jury has given its verdict, and the attorney must accept or appeal.")),
    "appeal": ("appeal-pending", say("The appeal is paid for, and waits for the Verdict Book's figure.")),
}


def _busy_with(phase: Phase) -> Refusal:
    code, message = _BUSY_WITH[phase]
    return Refusal(code, message)


def _during(game: BlindJustice, *phases: Phase) -> Refusal | None:
    return None if game.phase in phases else _busy_with(game.phase)


@cache
def attorney_during(phase: Phase) -> Callable[[BlindJustice, Actor], Refusal | None]:
    def when(game: BlindJustice, actor: Actor) -> Refusal | None:
        if game.phase == phase and actor.seat != game.turn:
            return Refusal("not-the-attorney", "That is for {attorney}, whose case this is.", attorney=game.turn)
        return _during(game, phase)

    return when


def may_tender(game: BlindJustice, actor: Actor) -> Refusal | None:
    if game.phase == "deliberating" and actor.seat == game.turn:
        return Refusal("not-a-juror", "{attorney} is the attorney, and doesn't sit on this jury.", attorney=game.turn)
    return _during(game, "deliberating")


def may_record_award(game: BlindJustice, actor: Actor) -> Refusal | None:
    return _during(game, "pleading", "deliberating", "verdict")


def open_case(game: BlindJustice, opening: OpenCase, court: Context) -> None:
    attorney = turns.move_pawn(game, court)
    trial = Trial(game.firms[attorney].deck_level, tenders=[None] * game.seats, room=teams.open_room(game))
    game.phase, game.trial = "pleading", trial
    if game.cards == "app":
        if opening.case is not None:
            raise BadField("app-deals", "This table plays with app cards, so the app deals the case.")
        _read_card(trial, book.deal_case(game.decks[trial.level].cases, trial.level, court))
    elif opening.case is not None:
        _name_case(game, opening.case, court)
    court.record(entries.CaseOpened(seat=attorney, level=trial.level, case=trial.case, title=trial.title))


def _name_case(game: BlindJustice, label: str, court: Context, cost: int | None = None) -> Case | None:
    """Gives the case if the book knows it.

    The two decks may share a number, so the other court's case is taken only if the card's `cost` is also its own.
    """
    trial = game.open_trial()
    known = book.find_in(game, label, trial.level, court)
    elsewhere = known.level if known and game.cards == "box" and known.level != trial.level else None
    trial.namesake = None if known and cost is not None and cost == known.appeal_cost else elsewhere
    if trial.namesake:
        known = None
    _read_card(trial, known or Case(case_label(label), award=0))
    if known and case_key(known.case) != case_key(label):
        # The table goes on calling it by its number alone.
        trial.case = case_label(label)
    return known


def may_name_case(game: BlindJustice, actor: Actor) -> Refusal | None:
    if game.cards == "app":
        return Refusal("app-deals", "This table plays with app cards, so the app knows the case.")
    if game.trial and game.trial.case and not actor.clerk:
        return Refusal(
            "other-case", say("The open case is {case}. Only the Clerk can correct that.", case=game.trial.case)
        )
    return book.may_look_up(game, actor) or attorney_during("verdict")(game, actor)


def name_case(game: BlindJustice, naming: NameCase, court: Context) -> None:
    trial = game.open_trial()
    _name_case(game, _label_for_appeal(trial, naming.case, court) or naming.case, court)
    court.record(entries.CaseNamed(seat=game.turn, case=trial.case, title=trial.title))


def _read_card(trial: Trial, card: Case) -> None:
    trial.case, trial.title, trial.facts = card.case, card.title, card.facts
    trial.claim, trial.appeal_cost = card.claim, card.appeal_cost


def start_jury(game: BlindJustice, _: StartJury, court: Context) -> None:
    rest = _  # The argument keeps its released name.
    if rest.demand is not None:
        if rest.demand % AWARD_STEP:
            raise BadField(
                "award-step",
                say("Ask for a multiple of $1,000: a jury can't award {amount}.", amount=Money(rest.demand)),
            )
        game.open_trial().demand = rest.demand
        court.record(entries.Demanded(seat=game.turn, amount=rest.demand))
    game.phase, game.clock = "deliberating", Clock.started(court.now_ms, game.jury_seconds)
    court.record(entries.JuryStarted(seat=game.turn, jurors=game.jurors(), seconds=game.jury_seconds))


def _jury_figure(amount: int) -> int:
    if amount % AWARD_STEP:
        raise BadField(
            "award-step", say("A jury's award is a multiple of $1,000, and {amount} isn't.", amount=Money(amount))
        )
    return amount


def tender(game: BlindJustice, offer: Tender, court: Context) -> None:
    game.open_trial().tenders[court.seat] = teams.firms_tender(game, _jury_figure(offer.amount), court)
    court.record(entries.Tendered(seat=court.seat, amount=offer.amount))
    close_if_unanimous(game, court)


def close_if_unanimous(game: BlindJustice, court: Context) -> None:
    if game.phase != "deliberating" or not all(teams.has_answered(game, juror) for juror in game.jurors()):
        return
    first, *others = (game.open_trial().tenders[juror] for juror in game.jurors())
    if first is not None and all(other == first for other in others):
        _give_verdict(game, first, "unanimous", court)


def end_jury_time(game: BlindJustice, court: Context) -> None:
    tenders = [amount for amount in game.open_trial().tenders if amount is not None]
    _give_verdict(game, min(tenders, default=0), "lowest" if tenders else "silence", court)


def record_award(game: BlindJustice, spoken: RecordAward, court: Context) -> None:
    _give_verdict(game, _jury_figure(spoken.amount), "spoken", court)


def _give_verdict(game: BlindJustice, award: int, decided_by: Decision, court: Context) -> None:
    trial = game.open_trial()
    trial.award, trial.decided_by = award, decided_by
    game.phase, game.clock = "verdict", None
    court.record(entries.Verdict(seat=game.turn, award=award, decided_by=decided_by))


def accept_verdict(game: BlindJustice, _: AcceptVerdict, court: Context) -> None:
    trial = game.open_trial()
    court.record(entries.VerdictAccepted(seat=game.turn, award=trial.award or 0, case=trial.case, title=trial.title))
    _pay_award(game, trial.award or 0, "jury-award", court)
    turns.pass_turn(game, court)


def can_afford_appeal(game: BlindJustice, seat: int) -> bool:
    trial = game.open_trial()
    return trial.fee_waived or (trial.appeal_cost or 0) <= game.bank.cash[seat]


def also_for_the_attorney(rule: Rule[BlindJustice, Any]) -> Rule[BlindJustice, Any]:
    """Whoever may start the jury's clock may also stop it. A juror may not."""

    def when(game: BlindJustice, actor: Actor) -> Refusal | None:
        if not actor.clerk and actor.seat != game.turn:
            return Forbidden("not-your-clock", "Only the Clerk or the attorney can do that.")
        return rule.when(game, actor)

    return replace(rule, when=when, clerk_only=False)


def appeal(game: BlindJustice, filing: Appeal, court: Context) -> None:
    attorney, trial = game.turn, game.open_trial()
    if game.cards == "app" and (filing.cost is not None or filing.case is not None):
        raise BadField("app-deals", "This table plays with app cards, so the app knows the case and its cost.")
    label = _label_for_appeal(trial, filing.case, court)
    known = None if label is None else _name_case(game, label, court, filing.cost)
    cost = 0 if trial.fee_waived else trial.appeal_cost if filing.cost is None else filing.cost
    if cost is None:
        raise BadField("cost-needed", "Enter the Appeal Cost that is printed on the case's card.")
    if cost > game.bank.cash[attorney]:
        # No figure here: the cost stays the attorney's secret, and the Clerk may be the one who reads this.
        raise Refusal("insufficient-funds", "{attorney} can't afford this appeal.", attorney=attorney)

    game.phase, trial.appeal_cost = "appeal", cost
    court.record(
        entries.Appealed(seat=attorney, cost=cost, jury_award=trial.award or 0, case=trial.case, claim=trial.claim)
    )
    pay(game, attorney, COURT, cost, "appeal-cost", court)
    if known:
        if filing.cost not in (None, known.appeal_cost):
            book.learn(game, Lesson(known.case, known.award, cost, trial.level), court)
        _decide_appeal(game, book.verdict_of(known), court)


def may_confirm_case(game: BlindJustice, actor: Actor) -> Refusal | None:
    if game.phase == "appeal" and not game.open_trial().namesake:
        return Refusal("no-namesake", "The book has no case of this number. Enter the printed figure.")
    return attorney_during("appeal")(game, actor)


def confirm_case(game: BlindJustice, _: ConfirmCase, court: Context) -> None:
    trial = game.open_trial()
    known = book.find(game, trial.case or "", court)
    if known is None:
        raise Broken("a namesake is in the book")
    trial.title = known.title
    _decide_appeal(game, book.verdict_of(known), court)


def _label_for_appeal(trial: Trial, typed: str | None, court: Context) -> str | None:
    """The Clerk may put right a mistyped label. An attorney may not shop for a better case."""
    if typed is None:
        return trial.case
    if trial.case and case_key(typed) != case_key(trial.case):
        if not court.by_clerk:
            raise Refusal(
                "other-case", say("The open case is {case}. Only the Clerk can correct that.", case=trial.case)
            )
        court.record(entries.CaseCorrected(was=trial.case, case=case_label(typed)))
    return typed


def record_book_award(game: BlindJustice, figure: RecordBookAward, court: Context) -> None:
    trial = game.open_trial()
    if label := _label_for_appeal(trial, figure.case, court):
        trial.case = case_label(label)
        known = book.find_in(game, label, trial.level, court)
        if known is None:
            kept_as = trial.case
        else:
            kept_as = known.case if known.level in (None, trial.level) else book.label_in(label, trial.level)
        book.learn(game, Lesson(kept_as, figure.amount, trial.appeal_cost or 0, trial.level), court)
    _decide_appeal(game, Verdict(trial.case, figure.amount), court)


def _decide_appeal(game: BlindJustice, verdict: Verdict, court: Context) -> None:
    attorney, trial, tally = game.turn, game.open_trial(), game.tally
    jury_award, cost = trial.award or 0, trial.appeal_cost or 0
    won = jury_award < verdict.award
    gain = verdict.award - jury_award - (0 if won else cost)
    game.new_reveal(attorney).appeal = AppealResult(verdict, jury_award, cost, won, gain)
    court.record(
        entries.AppealDecided(
            seat=attorney,
            case=verdict.case,
            title=verdict.title,
            outcome=verdict.outcome,
            award=verdict.award,
            jury_award=jury_award,
            cost=cost,
            won=won,
        )
    )
    _pay_award(game, verdict.award, "book-award", court)
    tally.appeals += 1
    if won:
        pay(game, COURT, attorney, cost, "appeal-refund", court)
        tally.appeals_won += 1
        tally.top_appeals = with_record(tally.top_appeals, Feat(attorney, gain, trial.case, trial.title), KEPT_FEATS)
        tally.note_leaders()

    if game.time_up:
        turns.most_cash_wins(game, "time-up")
    elif won and not game.trials_each:
        turns.grant_extra_turn(game, court)
    else:
        turns.pass_turn(game, court)


def _pay_award(game: BlindJustice, award: int, reason: str, court: Context) -> None:
    trial, tally = game.open_trial(), game.tally
    pay(game, COURT, game.turn, award, reason, court, trial.title)
    tally.trials += 1
    if game.trials_each:
        game.firms[game.turn].tried += 1
    tally.trials_paid += award
    tally.top_awards = with_record(tally.top_awards, Feat(game.turn, award, trial.case, trial.title), KEPT_FEATS)
    tally.note_leaders()
    for juror, amount in enumerate(trial.tenders):
        if amount is not None:
            tally.tenders[juror] += 1
            tally.tendered[juror] += amount
