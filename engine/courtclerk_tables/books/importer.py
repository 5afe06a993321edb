"""Reading a Verdict Book from a CSV, TSV, text or Excel file. Nothing is stored here, so a preview is the same call.

Every filled cell is either used or named in a warning. Where a file could mean two things, the reading stops with
a question, which `columns`, `encoding` or `unit` answers.
"""

from dataclasses import dataclass, field, replace
from statistics import median
from typing import Annotated, cast

from courtclerk_rules.casebook import LEVELS, Case, decks_of
from courtclerk_rules.refusal import BadField, Refusal, Unreadable
from courtclerk_speech.languages import worded
from courtclerk_tables.books.answers import MAX_COLUMNS, MONEY, TOPICS, UNITS, Answers, Field, Topic, Unit, read_answers
from courtclerk_tables.books.columns import Layout
from courtclerk_tables.books.contents import Contents
from courtclerk_tables.books.export import is_export_header
from courtclerk_tables.books.gathering import Gathering
from courtclerk_tables.books.layouts import CaseList, find_lists
from courtclerk_tables.books.remarks import Remarks
from courtclerk_tables.books.sheets import is_workbook
from courtclerk_tables.books.sources import Sheet, Source, open_source
from courtclerk_tables.books.words import shortened

_PREVIEW_CASES = 10
_SAMPLES = 3


@dataclass(frozen=True)
class FileColumn:
    """One of a file's columns, and what it was taken for."""

    letter: str
    heading: str
    samples: Annotated[list[str], "Its first few cells, shortened."]
    field: Annotated[Field | None, "Null if it is left out."]
    unit: Annotated[Unit | None, "For a column of money."]


@dataclass(frozen=True)
class FileQuestion:
    """Why an import of this file would be refused."""

    code: str
    detail: str
    about: Annotated[Topic | None, "The parameter that answers it. Null if the file itself must be mended."]


@dataclass(frozen=True)
class Preview:
    """What was understood of a file."""

    count: int
    chance_cards: int
    dealable: dict[str, int]
    """For each level, the size of the Case deck that the app would deal from."""
    columns: dict[str, str]
    """For each field that was found, its column: `B (Verdict)`."""
    cases: list[Case]
    """The first few."""
    warnings: list[str]
    file_columns: Annotated[list[FileColumn], "In order, as `columns` names them."] = field(default_factory=list)
    is_text: Annotated[bool, "Whether `encoding` applies."] = False
    old_encoding: Annotated[str | None, "Set if the file isn't Unicode, and no `encoding` was given."] = None
    small_awards: Annotated[bool, "Most awards are under $1,000 and have no unit, so they may be thousands."] = False
    question: Annotated[FileQuestion | None, "Only with `ask`. There are no cases until it is settled."] = None


@dataclass(frozen=True)
class Reading:
    contents: Contents
    columns: dict[str, str]
    warnings: list[str]
    file_columns: list[FileColumn] = field(default_factory=list)
    is_text: bool = False
    old_encoding: str | None = None
    small_awards: bool = False

    def preview(self) -> Preview:
        cases, decks = self.contents.cases, decks_of(self.contents.cases)
        dealable: dict[str, int] = {level: len(decks[level]) for level in LEVELS}
        found = (len(cases), len(self.contents.chance), dealable, self.columns, cases[:_PREVIEW_CASES], self.warnings)
        return Preview(*found, self.file_columns, self.is_text, self.old_encoding, self.small_awards)


def read_book(data: bytes, columns: str | None = None, encoding: str | None = None, unit: str | None = None) -> Reading:
    """Raises a `Refusal` for anything that isn't wholly understood: a `FileFault` where it has a place."""
    answers, remarks = read_answers(columns, encoding, unit), Remarks()
    return _read(open_source(data, answers.encoding, remarks), answers, remarks)


def preview_book(
    data: bytes, columns: str | None = None, encoding: str | None = None, unit: str | None = None, ask: bool = False
) -> Preview:
    """With `ask`, a file that can't be imported as it is gives its columns and a question in place of a refusal."""
    if not ask:
        return read_book(data, columns, encoding, unit).preview()
    answers, remarks, source = read_answers(columns, encoding, unit), Remarks(), None
    try:
        source = open_source(data, answers.encoding, remarks)
        return _read(source, answers, remarks).preview()
    except (BadField, Unreadable) as refusal:
        if source is None and refusal.code != "bad-encoding":
            raise
        outline = _outline_of_refused(source, answers) if source else []
        nothing = Reading(Contents([]), {}, [], outline, not is_workbook(data), source.old_encoding if source else None)
        return replace(
            nothing.preview(), question=FileQuestion(refusal.code, worded(refusal), TOPICS.get(refusal.code))
        )


def _lists(source: Source, sheet: Sheet, answers: Answers) -> list[CaseList]:
    columns = answers.columns if sheet.like_the_first else None
    return find_lists(sheet.rows, sheet.name, columns, ragged=source.is_workbook)


def _read(source: Source, answers: Answers, remarks: Remarks) -> Reading:
    book = Gathering(remarks, answers.scales, source.unit_question)
    lists = [_lists(source, sheet, answers) for sheet in source.sheets]
    for sheet, its_lists in zip(source.sheets, lists, strict=True):
        book.add_sheet(its_lists, sheet.name, sheet.level, source.separator)
    contents = book.contents()
    # The export of a book that is still empty is no mistake.
    if not (contents.cases or contents.chance or is_export_header(source.sheets[0].rows[-1].cells)):
        raise BadField("no-cases", "The file has a header, but no cases under it.")
    awards = [award for award in book.unitless_awards if award]
    about_the_file = (_outline(lists[0], answers), not source.is_workbook, source.old_encoding)
    return Reading(contents, book.columns, remarks.warnings(), *about_the_file, bool(awards) and median(awards) < 1_000)


def _outline_of_refused(source: Source, answers: Answers) -> list[FileColumn]:
    try:
        return _outline(_lists(source, source.sheets[0], answers), answers)
    except Refusal:  # The answer itself doesn't fit the file.
        return _outline(_lists(source, source.sheets[0], Answers()), answers)


def _outline(lists: list[CaseList], answers: Answers) -> list[FileColumn]:
    side_by_side = [each for each in lists if not each.follows]
    rows = [row for each in side_by_side for row in each.rows[:30] if len(row.filled) > 1]
    width = min(MAX_COLUMNS, max([side_by_side[0].layout.width, *(len(row.cells) for row in rows)]))
    columns = []
    for index in range(width):
        layout = next((each.layout for each in side_by_side if each.layout.uses(index)), None)
        name = next((name for name, at in layout.columns.items() if at == index), None) if layout else None
        scale = answers.scales.get(name) or layout.scales.get(name, 1) if layout and name in MONEY else None
        columns.append(
            FileColumn(
                letter=Layout(None, width, {}).name(index),
                heading=max(each.layout.heading(index) for each in side_by_side),
                samples=[shortened(row.cell(index)) for row in rows if row.cell(index)][:_SAMPLES],
                field=cast(Field | None, name),
                unit=next((unit for unit, times in UNITS.items() if times == scale), None),
            )
        )
    return columns
