"""What a game of Blind Justice learned goes into the club's Verdict Book, in the same commit as its result."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Annotated, Any, Literal

import msgspec

from courtclerk_clubs import phones, shelf
from courtclerk_clubs.records import (
    MAX_QUESTIONS,
    Figures,
    StoredBook,
    StoredQuestion,
    StoredResult,
    Taught,
    new_id,
)
from courtclerk_clubs.visit import Visit
from courtclerk_rules.casebook import Case, Level, case_label
from courtclerk_rules.game import State
from courtclerk_rules.games.blind_justice import GAME
from courtclerk_rules.games.blind_justice.book import label_in
from courtclerk_rules.games.blind_justice.state import BlindJustice
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import Missing, Refusal, TooLarge
from courtclerk_tables.books.stored import record_key
from courtclerk_tables.reports import Report

OWN_BOOK_NAME = "Our Verdict Book"
BOOK_OPTION = "verdict_book"

Keep = Literal["book", "game", "both"]


@dataclass
class Verdict:
    award: int
    appeal_cost: int | None
    level: Level | None


@dataclass
class BookQuestion:
    id: str
    book: str
    book_name: str | None
    case: str
    title: str | None
    in_book: Annotated[Verdict | None, "Null if the book has no such case: the game was a guest's, or the book full."]
    learned: Verdict
    second_label: Annotated[str, "What the game's case is called if both are kept."]
    at_ms: int


def _figures(case: Case) -> Figures:
    return Figures(case.award, case.appeal_cost)


def _with(figures: Figures, known: Case | None, label: str, level: Level | None = None) -> Case:
    """The text that the book already had is kept."""
    case = known or Case(label, 0, level=level)
    return replace(case, award=figures.award, appeal_cost=figures.appeal_cost)


def _read(visit: Visit, book_id: str, labels: list[str]) -> dict[str, Case] | None:
    """Those cases, which the commit checks to be still so. None if the book has been deleted."""
    cover = shelf.about(visit, book_id)
    if cover is None:
        return None
    visit.guards.append((record_key(book_id), "revision", cover.revision))
    return visit.library.find_all(book_id, labels)


def _amend(visit: Visit, book_id: str, changes: Mapping[str, Case | None]) -> None:
    if changes:
        visit.writes += visit.library.amendment(book_id, changes)


def _is_editable(visit: Visit, book_id: str | None) -> bool:
    return bool(book_id and shelf.token_of(visit, book_id) and shelf.about(visit, book_id))


def _book_to_teach(visit: Visit, played: str | None) -> str:
    club = visit.club
    for book_id in (played, club.own_book):
        if book_id and _is_editable(visit, book_id):
            return book_id
    # The key makes an attempt that follows a conflict or a crash find the same book.
    key = phones.derived(visit, b"own book", f"after {club.own_book}").hex()
    made = visit.library.create(None, OWN_BOOK_NAME, key)
    club.books[made.id], club.own_book = StoredBook(token=made.token, shelved_ms=visit.now_ms), made.id
    return made.id


def teach(visit: Visit, report: Report, state: State, result: StoredResult) -> None:
    if not isinstance(state, BlindJustice) or not state.learned:
        return
    book_id = _book_to_teach(visit, msgspec.json.decode(report.options).get(BOOK_OPTION))
    known = _read(visit, book_id, [lesson.case for lesson in state.learned.values()]) or {}
    adding: list[StoredQuestion] = []
    asking: list[StoredQuestion] = []
    for lesson in state.learned.values():
        case, learned = known.get(lesson.case), Figures(lesson.award, lesson.appeal_cost)
        if case and _figures(case) == learned:
            continue
        question = StoredQuestion(
            result=result.id, book=book_id, case=lesson.case, level=lesson.level, learned=learned, at_ms=report.at_ms
        )
        fills_a_gap = case is None or _figures(case) == Figures(lesson.award, None)
        (adding if fills_a_gap and report.trusted else asking).append(question)
    try:
        _amend(
            visit, book_id, {new.case: _with(new.learned, known.get(new.case), new.case, new.level) for new in adding}
        )
    except TooLarge:
        adding, asking = [], asking + adding
    result.taught = [*result.taught, *(_taught(new, new.case, known.get(new.case)) for new in adding)]
    add_questions(visit, asking)


def _taught(question: StoredQuestion, label: str, before: Case | None) -> Taught:
    return Taught(question.book, label, _figures(before) if before else None, question.learned)


def add_questions(visit: Visit, questions: list[StoredQuestion]) -> None:
    """The same thing isn't asked twice. Past the limit, the oldest question gives way."""
    club = visit.club
    asked = {(each.book, each.case, each.learned) for each in club.questions.values()}
    fresh = [(new_id(), each) for each in questions if (each.book, each.case, each.learned) not in asked]
    club.questions = dict([*club.questions.items(), *fresh][-MAX_QUESTIONS:])


def take_back(visit: Visit, result: StoredResult) -> None:
    """A case that somebody has worked on since is theirs, and stays."""
    for book_id, group in groupby(sorted(result.taught, key=lambda each: each.book), lambda each: each.book):
        lessons = list(group)
        known = _read(visit, book_id, [lesson.case for lesson in lessons]) or {}
        changes: dict[str, Case | None] = {}
        for lesson in lessons:
            case = known.get(lesson.case)
            if case is None or _figures(case) != lesson.after:
                continue
            if lesson.before:
                changes[lesson.case] = _with(lesson.before, case, lesson.case)
            elif case == _with(lesson.after, None, case.case, case.level):
                changes[lesson.case] = None
        _amend(visit, book_id, changes)


def withdraw_questions(visit: Visit, result_id: str) -> None:
    visit.club.questions = {key: each for key, each in visit.club.questions.items() if each.result != result_id}


def questions(visit: Visit) -> list[BookQuestion]:
    """Those that still need an answer: the book is on the shelf, and still says something else."""
    visit.keeper()
    shown = []
    for book_id in dict.fromkeys(question.book for question in visit.club.questions.values()):
        if not shelf.token_of(visit, book_id) or not (cover := shelf.about(visit, book_id)):
            continue
        asked = {key: question for key, question in visit.club.questions.items() if question.book == book_id}
        known = visit.library.find_all(book_id, [question.case for question in asked.values()])
        for key, question in asked.items():
            case, learned = known.get(question.case), question.learned
            if case is None or _figures(case) != learned:
                shown.append(
                    BookQuestion(
                        id=key,
                        book=book_id,
                        book_name=cover.name,
                        case=question.case,
                        title=case.title if case else None,
                        in_book=Verdict(case.award, case.appeal_cost, case.level) if case else None,
                        learned=Verdict(learned.award, learned.appeal_cost, question.level),
                        second_label=label_in(question.case, question.level),
                        at_ms=question.at_ms,
                    )
                )
    return shown


def answer(visit: Visit, question_id: str, keep: Keep, second_label: str | None) -> tuple[str, Taught | None]:
    """Returns the id of the result that raised the question, and what that game has now taught."""
    visit.keeper()
    question = visit.club.questions.pop(question_id, None)
    if question is None:
        raise Missing("no-such-question", "That question has been answered already.")
    if keep == "book":
        return question.result, None
    label = question.case if keep == "game" else case_label(second_label or label_in(question.case, question.level))
    known = _read(visit, question.book, [label]) if shelf.token_of(visit, question.book) else None
    if known is None:
        raise Missing("not-shelved", "That Verdict Book is no longer on the club's shelf.")
    if keep == "both" and label in known:
        raise Refusal(
            "case-exists", say("The book already has a case {case}. Give this one another label.", case=label)
        )
    _amend(visit, question.book, {label: _with(question.learned, known.get(label), label, question.level)})
    return question.result, _taught(question, label, known.get(label))


def with_book(visit: Visit, game: str, options: dict[str, Any]) -> dict[str, Any]:
    """An earlier table's options for the next one: a table that had no book now has the one that it taught."""
    if game != GAME.id:
        return options
    book_id = options.get(BOOK_OPTION)
    if isinstance(book_id, str) and shelf.about(visit, book_id):
        return options
    takes_own = options.get("cards") != "app" and _is_editable(visit, visit.club.own_book)
    return {**options, BOOK_OPTION: visit.club.own_book if takes_own else None}
