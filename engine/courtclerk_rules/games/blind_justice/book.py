"""The Verdict Book at a table: its edition from the start, and what the table has taught it since."""

from collections.abc import Sequence
from dataclasses import replace

from courtclerk_rules.casebook import LEVELS, MAX_LABEL, Case, CaseBook, ChanceCard, Level, case_key, case_label
from courtclerk_rules.game import Actor, Context
from courtclerk_rules.games.blind_justice import entries
from courtclerk_rules.games.blind_justice.commands import LookUp
from courtclerk_rules.games.blind_justice.decks import CaseDeck
from courtclerk_rules.games.blind_justice.starter import STARTER
from courtclerk_rules.games.blind_justice.state import MAX_LEARNED, BlindJustice, Lesson, Verdict
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import Missing, Refusal


def dealing_book(court: Context) -> CaseBook:
    return court.book or STARTER


def put_unmet_cases_first(deck: CaseDeck, level: Level, court: Context) -> None:
    if times_met := court.times_met:
        printed = dealing_book(court)
        deck.bring_least_met_forward(
            lambda cards: times_met([case_key(printed.deck_case(level, card).case) for card in cards])
        )


def deal_case(deck: CaseDeck, level: Level, court: Context) -> Case:
    case = dealing_book(court).deck_case(level, deck.draw())
    court.meetings.append(case_key(case.case))
    return case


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


def label_in(label: str, level: Level) -> str:
    """What the second of two cases with one number is kept as: `12 (Superior)`."""
    court = f" ({level.capitalize()})"
    return case_label(label)[: MAX_LABEL - len(court)] + court


def find_in(game: BlindJustice, label: str, level: Level, court: Context) -> Case | None:
    """That court's case of this number or, failing that, the number's only case, which may be the other court's."""
    own = find(game, label_in(label, level), court) if game.cards == "box" else None
    return own or find(game, label, court)


def learn(game: BlindJustice, lesson: Lesson, court: Context) -> None:
    key = case_key(lesson.case)
    if key in game.learned or len(game.learned) < MAX_LEARNED:
        game.learned[key] = lesson
        court.record(entries.BookLearned(case=lesson.case, award=lesson.award, appeal_cost=lesson.appeal_cost))


def verdict_of(case: Case) -> Verdict:
    return Verdict(case.case, case.award, case.title, case.outcome)


def may_look_up(game: BlindJustice, actor: Actor) -> Refusal | None:
    if game.has_book or game.learned:
        return None
    return Refusal("no-book", "This table has no Verdict Book in the app. Use the printed one.")


def look_up(game: BlindJustice, query: LookUp, court: Context) -> None:
    label, trial = case_label(query.case), game.trial
    labels = [label, *(label_in(label, level) for level in LEVELS)]
    if trial and trial.case and game.phase != "appeal":
        sealed = {case_key(trial.case), case_key(label_in(trial.case, trial.level))}
        if sealed & set(map(case_key, labels)):
            raise Refusal("case-sealed", say("Case {case} is sealed until its appeal is paid for.", case=trial.case))
    cases = [case for each in labels if (case := find(game, each, court))][:2]
    if not cases:
        raise Missing("no-such-case", say("This table's Verdict Book has no case {case}.", case=label))
    reveal = game.new_reveal(court.seat)
    reveal.look_up, reveal.namesake = verdict_of(cases[0]), verdict_of(cases[1]) if cases[1:] else None
    for case in cases:
        court.record(
            entries.LookedUp(
                seat=court.seat,
                by_clerk=court.by_clerk,
                case=case.case,
                title=case.title,
                award=case.award,
                outcome=case.outcome,
            )
        )
