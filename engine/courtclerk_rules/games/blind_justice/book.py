"""The Verdict Book at a table: its edition from the start, and what the table has taught it since."""

from collections.abc import Sequence
from dataclasses import replace

from courtclerk_rules.casebook import Case, CaseBook, ChanceCard, Level, case_key, case_label
from courtclerk_rules.game import Actor, Context
from courtclerk_rules.games.blind_justice.commands import LookUp
from courtclerk_rules.games.blind_justice.starter import STARTER
from courtclerk_rules.games.blind_justice.state import MAX_LEARNED, BlindJustice, Lesson, Verdict
from courtclerk_rules.refusal import Missing, Refusal


def dealing_book(court: Context) -> CaseBook:
    return court.book or STARTER


def chance_cards(level: Level, court: Context) -> Sequence[ChanceCard]:
    return dealing_book(court).chance_cards(level) or STARTER.chance_cards(level)


def taught(printed: Case | None, lesson: Lesson) -> Case:
    """A case with what a table typed about it. The text that the book already had is kept."""
    if printed is None:
        return Case(lesson.case, lesson.award, lesson.appeal_cost, level=lesson.level)
    return replace(printed, award=lesson.award, appeal_cost=lesson.appeal_cost)


def find(game: BlindJustice, label: str, court: Context) -> Case | None:
    book = dealing_book(court) if game.cards == "app" else court.book
    printed = book.find(label) if book else None
    lesson = game.learned.get(case_key(label))
    return taught(printed, lesson) if lesson else printed


def learn(game: BlindJustice, lesson: Lesson, court: Context) -> None:
    key = case_key(lesson.case)
    if key in game.learned or len(game.learned) < MAX_LEARNED:
        game.learned[key] = lesson
        court.record("book-learned", case=lesson.case, award=lesson.award, appeal_cost=lesson.appeal_cost)


def verdict_of(case: Case) -> Verdict:
    return Verdict(case.case, case.award, case.title, case.outcome)


def may_look_up(game: BlindJustice, actor: Actor) -> Refusal | None:
    if game.has_book or game.learned:
        return None
    return Refusal("no-book", "This table has no Verdict Book in the app. Use the printed one.")


def look_up(game: BlindJustice, query: LookUp, court: Context) -> None:
    label, trial = case_label(query.case), game.trial
    if trial and trial.case and game.phase != "appeal" and case_key(trial.case) == case_key(label):
        raise Refusal("case-sealed", f"Case {trial.case} is sealed until its appeal is paid for.")
    case = find(game, label, court)
    if case is None:
        raise Missing("no-such-case", f"This table's Verdict Book has no case {label}.")
    game.new_reveal(court.seat).look_up = verdict_of(case)
    court.record(
        "looked-up",
        seat=court.seat,
        by_clerk=court.by_clerk,
        case=case.case,
        title=case.title,
        award=case.award,
        outcome=case.outcome,
    )
