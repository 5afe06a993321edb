"""Reading a Verdict Book from a CSV, TSV or Excel file. Nothing is stored here, so a preview is the same call."""

import re
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields, replace
from itertools import chain, islice

from courtclerk_rules.bank import dollars
from courtclerk_rules.casebook import LEVELS, Case, ChanceCard, Level, case_key, decks_of
from courtclerk_rules.refusal import BadField, TooLarge
from courtclerk_tables.books.columns import Layout, fields_named, holds_award, is_header, read_layout
from courtclerk_tables.books.contents import MAX_CASES, MAX_FILE_BYTES, Contents, check_size, in_order, too_many_cases
from courtclerk_tables.books.decoding import decode
from courtclerk_tables.books.export import TOTALS
from courtclerk_tables.books.rows import RowReader, level_named
from courtclerk_tables.books.sheets import SEPARATORS, FileFault, Row, is_workbook, place, text_rows, workbook_sheets
from courtclerk_tables.books.words import phrase, quoted

_HEADER_ROWS = 30
_HEAD_CHARACTERS = 64_000
_MAX_ROWS = 2 * MAX_CASES + 1_000
"""Repeats, notes and Chance cards are rows but not cases."""
_WARNINGS_OF_A_KIND = 3
_PREVIEW_CASES = 10
_ROWS_AT_A_STRETCH = 500
_DECLARED_SEPARATOR = re.compile(r'"?sep=([^\w\r\n"])"?[,;\t]*(?=[\r\n])', re.I)
_LABEL = re.compile(r"(?:#|no\.? ?|case )?[a-z]{0,3}[- ]?\d{1,6}[a-z]?", re.I)
_UNIT = re.compile(r"[-–#]|[(\[]?(?:in )?(?:\$|usd|us\$|dollars)[)\]]?", re.I)
_RULE = re.compile(r"[-=_:+ ]*|```[a-z]*")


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


@dataclass(frozen=True)
class Reading:
    contents: Contents
    columns: dict[str, str]
    warnings: list[str]

    def preview(self) -> Preview:
        cases, decks = self.contents.cases, decks_of(self.contents.cases)
        dealable: dict[str, int] = {level: len(decks[level]) for level in LEVELS}
        first = cases[:_PREVIEW_CASES]
        return Preview(len(cases), len(self.contents.chance), dealable, self.columns, first, self.warnings)


def read_book(data: bytes) -> Reading:
    """Raises a `Refusal` for anything that isn't wholly understood: a `FileFault` where it has a place."""
    if len(data) > MAX_FILE_BYTES:
        raise TooLarge("file-too-large", f"A Verdict Book's file can be {MAX_FILE_BYTES >> 20} MB at most.")
    book = _Gathering()
    if is_workbook(data):
        _read_workbook(data, book)
    else:
        _read_text(data, book)
    return book.reading()


def _read_text(data: bytes, book: "_Gathering") -> None:
    text, encoding = decode(data)
    if encoding:
        book.warn("encoding", f"The file isn't UTF-8, and was read as {encoding}. Check its accented letters.")
    declared = _DECLARED_SEPARATOR.match(text)
    if declared:
        text = text[declared.end() :]
    head = text.lstrip()[:_HEAD_CHARACTERS]
    tops = {
        separator: list(islice(text_rows(head, separator, strict=False), _HEADER_ROWS))
        for separator in ([declared[1]] if declared else SEPARATORS)
    }
    for fits in (_has_header, _is_bare_list):
        for separator, top in tops.items():
            # A title such as "Case awards" would pass for a header if it were split at its space.
            if fits(top) and (separator != " " or all(len(row.cells) == len(top[0].cells) for row in top)):
                book.add_sheet(text_rows(text, separator), None, separator)
                return
    raise _no_header(
        chain.from_iterable(text_rows(text[:_HEAD_CHARACTERS], each, strict=False) for each in tops if each != " ")
    )


def _read_workbook(data: bytes, book: "_Gathering") -> None:
    sheets = [(name, rows) for name, rows in workbook_sheets(data) if rows]
    wanted = [name for name, rows in sheets if _has_header(rows) or _is_bare_list(rows[:_HEADER_ROWS])]
    if not wanted:
        raise _no_header(row for _, rows in sheets for row in rows[:_HEADER_ROWS])
    for name, rows in sheets:
        if name in wanted:
            book.add_sheet(rows, name if len(sheets) > 1 else None, None)
        else:
            book.warn("sheet", f"Sheet {quoted(name)} was left out: it has no columns for the case and the award.")


def _has_header(rows: list[Row]) -> bool:
    return any(map(is_header, rows[:_HEADER_ROWS]))


def _is_bare_list(rows: list[Row]) -> bool:
    """With no header, only two columns can be told apart: a case's number, then its award."""
    if not rows or len(first := rows[0].cells) < 2 or any(cell.strip() for cell in first[2:]):
        return False
    return bool(_LABEL.fullmatch(first[0].strip())) and holds_award(first[1].strip())


def _no_header(rows: Iterable[Row]) -> BadField:
    top = list(islice(rows, 10 * _HEADER_ROWS))
    if not top:
        return BadField("no-cases", "The file is empty.")
    nearest = max(top, key=lambda row: len(fields_named(row)))
    missing = " or the ".join(name for name in ("case", "award") if name not in fields_named(nearest))
    cause = f"No column is headed as the {missing}. The file needs a header row with “Case” and “Award”."
    return FileFault("missing-column", cause, nearest.number)


class _Gathering:
    def __init__(self) -> None:
        self._cases: dict[str, Case] = {}
        self._places: dict[str, str] = {}
        self._chance: list[ChanceCard] = []
        self._columns: dict[str, str] = {}
        self._warnings: list[str] = []
        self._warned: Counter[str] = Counter()
        self._rows = 0

    def warn(self, kind: str, words: str) -> None:
        self._warned[kind] += 1
        if self._warned[kind] <= _WARNINGS_OF_A_KIND:
            self._warnings.append(words)

    def reading(self) -> Reading:
        if not self._cases and not self._chance:
            raise BadField("no-cases", "The file has a header, but no cases under it.")
        contents = Contents(in_order(self._cases), self._chance)
        check_size(contents)
        odd = [key for key, case in self._cases.items() if not _LABEL.fullmatch(case.case)]
        if 2 * len(odd) < len(self._cases):
            for key in odd:
                label = quoted(self._cases[key].case)
                self.warn("label", f"{label}, in {self._places[key]}, isn't a number like the other cases' labels.")
        if more := sum(max(0, count - _WARNINGS_OF_A_KIND) for count in self._warned.values()):
            self._warnings.append(f"And {more:,} more like these.")
        return Reading(contents, self._columns, self._warnings)

    def add_sheet(self, source: Iterable[Row], sheet: str | None, separator: str | None) -> None:
        rows = list(islice(source, _MAX_ROWS + 1))
        self._rows += len(rows)
        if self._rows > _MAX_ROWS:
            raise too_many_cases()
        start = next((index for index, row in enumerate(rows[:_HEADER_ROWS]) if is_header(row)), None)
        if start is None:
            above, layout = [], Layout(None, 2, {"case": 0, "award": 1})
            self.warn("header", "There is no header, so the columns were read as the case and then the award.")
        else:
            above, header, rows = rows[:start], rows[start], rows[start + 1 :]
            layout = read_layout(header, rows[:_HEADER_ROWS], sheet)
        if len(rows) > MAX_CASES and _plain_cases(rows, layout) > MAX_CASES:
            raise too_many_cases()
        if ignored := layout.ignored():
            self.warn("columns", f"These columns were left out: {', '.join(ignored[:10])}.")
        self._columns = {name: layout.name(index) for name, index in layout.columns.items()} | self._columns

        reader = RowReader(layout, sheet, separator, self.warn)
        reader.level = level_named(sheet or "")
        for row in above:
            if _is_bare_list([Row(row.number, row.cells[:2])]):
                raise FileFault("above-header", "This case is above the header. Move it down.", row.number, None, sheet)
            reader.level = _level_heading(row) or reader.level
        for number, row in enumerate(self._data_rows(rows, reader), 1):
            if number % _ROWS_AT_A_STRETCH == 0:
                time.sleep(0.001)  # Lets the tables that share this process have their turn.
            entry = reader.read()
            if isinstance(entry, Case):
                self._add_case(entry, row, reader)
            else:
                self._chance.append(entry)

    def _data_rows(self, rows: list[Row], reader: RowReader) -> Iterator[Row]:
        """Turns the reader to each row that isn't a rule, units, a repeated header, a heading, a note or a total."""
        header = reader.layout.header
        for row in rows:
            filled = [cell for cell in map(str.strip, row.cells) if cell]
            if _RULE.fullmatch("".join(filled)) or (header and row.cells == header.cells):
                continue
            if row is rows[0] and all(map(_UNIT.fullmatch, filled)):
                continue
            if level := _level_heading(row):
                reader.level = level
                continue
            where = place(row.number, None, reader.sheet)
            if filled[0].startswith(("# ", "//")) and not _LABEL.fullmatch(filled[0]) and not filled[0][2:].isdecimal():
                self.warn("note", f"{where} was left out as a note: {quoted(filled[0])}.")
                continue
            reader.turn_to(row)
            if len(filled) == 1 and _is_note(filled[0]):
                self.warn("note", f"{where} was left out as a note: {quoted(filled[0])}.")
            elif _is_total(filled[0], reader):
                self.warn("total", f"{where} was left out as a total.")
            else:
                yield row

    def _add_case(self, case: Case, row: Row, reader: RowReader) -> None:
        key = case_key(case.case)
        if earlier := self._cases.get(key):
            self._cases[key] = _merged(earlier, case, self._places[key], reader)
            self.warn(
                "repeat", f"{place(row.number, None, reader.sheet)} repeats case {case.case}, which was kept once."
            )
        elif len(self._cases) == MAX_CASES:
            raise too_many_cases()
        else:
            self._cases[key] = case
            self._places[key] = f"row {row.number}" + (f" of sheet {quoted(reader.sheet)}" if reader.sheet else "")


def _plain_cases(rows: list[Row], layout: Layout) -> int:
    """How many cases there are at least, from their labels alone, so that too many are refused before any is read."""
    case, award, effect = (layout.columns.get(name, layout.width) for name in ("case", "award", "effect"))
    labels = {
        cells[case].strip()
        for cells in (row.cells for row in rows)
        if len(cells) > max(case, award) and cells[award] and not any(cells[effect : effect + 1])
    }
    return len({case_key(label) for label in labels if _LABEL.fullmatch(label)})


def _is_total(first: str, reader: RowReader) -> bool:
    """Not if the row has a label of its own, or an export's apostrophe says that this is one."""
    if first.isdecimal() or first.startswith("'") or phrase(first) not in TOTALS:
        return False
    return reader.cell("case") in ("", first) and not reader.cell("effect")


def _level_heading(row: Row) -> Level | None:
    filled = [cell for cell in row.cells if cell.strip()]
    return level_named(filled[0]) if len(filled) == 1 and len(filled[0].strip()) > 5 else None


def _is_note(text: str) -> bool:
    """Words alone in a row. A row that starts like a case has lost its separators or its award instead."""
    return " " in text and not _LABEL.match(text) and not holds_award(text)


def _merged(earlier: Case, later: Case, where: str, reader: RowReader) -> Case:
    for field in fields(Case)[1:]:
        old, new = getattr(earlier, field.name), getattr(later, field.name)
        if old is None:
            earlier = replace(earlier, **{field.name: new})
        elif new is not None and new != old:
            here, there = (dollars(value) if isinstance(value, int) else quoted(value) for value in (new, old))
            cause = f"Case {later.case}'s {field.name.replace('_', ' ')} is {here} here, but {there} in {where}."
            if earlier.level and later.level and earlier.level != later.level:
                cause += " If each court has its own numbers, label the cases like D7 and S7."
            raise reader.fault("contradiction", cause, field.name)
    return earlier
