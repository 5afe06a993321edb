"""From a file's bytes to the sheets that hold its cases."""

import re
from dataclasses import dataclass
from itertools import islice

from courtclerk_rules.casebook import Level
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import BadField, TooLarge
from courtclerk_tables.books import asides
from courtclerk_tables.books.columns import is_plain_header
from courtclerk_tables.books.contents import MAX_EXPORT_BYTES, MAX_FILE_BYTES, too_many_cases
from courtclerk_tables.books.decoding import decode
from courtclerk_tables.books.export import COLUMNS
from courtclerk_tables.books.headers import HEADER_ROWS, find_header, header_above_figures, is_bare_case
from courtclerk_tables.books.remarks import Remarks
from courtclerk_tables.books.sheets import Row, is_workbook, read_workbook
from courtclerk_tables.books.text_files import rows_of_text
from courtclerk_tables.books.words import phrase, quoted
from courtclerk_tables.books.workbook_process import MAX_CELLS, MAX_ROWS

_EXPORT_HEADER = re.compile(rb"\W*" + rb"\W+".join(name.encode() for name in COLUMNS))
_CHAT_STAMP = re.compile(r"^\[(?=[^]\n]{0,20}\d:\d\d)[\d/.,: \u202fAPMapm-]{8,30}\] [^:\n]{1,40}: ", re.M)
"""What a chat app puts before each of several messages that are copied together."""


@dataclass(frozen=True)
class Sheet:
    rows: list[Row]
    name: str | None = None
    """For messages, so it is None unless the file has several."""
    level: Level | None = None
    like_the_first: bool = True
    """Whether an answer about the first sheet's columns fits this one too."""


@dataclass(frozen=True)
class Source:
    sheets: list[Sheet]
    is_workbook: bool
    separator: str | None = None
    old_encoding: str | None = None
    unit_question: BadField | None = None
    """Prompted by a sheet's name, or by a sheet of notes."""


def check_file_size(data: bytes) -> None:
    is_export = _EXPORT_HEADER.match(data[:500].replace(b"\0", b""))  # UTF-16 puts a NUL beside each letter.
    if len(data) > (MAX_EXPORT_BYTES if is_export or is_workbook(data) else MAX_FILE_BYTES):
        raise TooLarge(
            "file-too-large",
            say(
                "A Verdict Book's file can be {text} MB at most, or {workbook} MB for a workbook or an export.",
                text=MAX_FILE_BYTES >> 20,
                workbook=MAX_EXPORT_BYTES >> 20,
            ),
        )


def open_source(data: bytes, encoding: str | None, remarks: Remarks) -> Source:
    check_file_size(data)
    source = _open_workbook(data, remarks) if is_workbook(data) else _open_text(data, encoding, remarks)
    if not any(sheet.rows for sheet in source.sheets):
        raise BadField("no-cases", "The file is empty.")
    return source


def _open_text(data: bytes, encoding: str | None, remarks: Remarks) -> Source:
    text, old_encoding = decode(data, encoding)
    if old_encoding:
        remarks.note(
            say("The file isn't UTF-8, and was read as {encoding}. Check its accented letters.", encoding=old_encoding)
        )
    if _CHAT_STAMP.match(text):
        text = _CHAT_STAMP.sub("", text)
        remarks.note(say("The times and names at the start of the chat's messages were left out."))
    source, separator = rows_of_text(text)
    rows, cells = [], 0
    for row in islice(source, MAX_ROWS + 1):
        rows.append(row)
        cells += len(row.cells)
        if cells > 5 * MAX_CELLS:
            raise TooLarge("file-too-large", "This file has far more cells than a Verdict Book needs.")
    if len(rows) > MAX_ROWS:
        raise too_many_cases()
    return Source([Sheet(rows)], False, separator, old_encoding)


def _open_workbook(data: bytes, remarks: Remarks) -> Source:
    workbook = read_workbook(data)
    if workbook.values_only:
        remarks.note(
            say(
                "Only this workbook's values could be read, so a unit in a number's format, an error or a merged cell "
                "may have been missed. An .xlsx file shows them all."
            )
        )
    for name in workbook.hidden:
        remarks.note(say("Sheet {sheet} was left out: it is hidden.", sheet=quoted(name)))
    filled = {name: rows for name, rows in workbook.sheets if rows}
    if not filled:
        return Source([], True)

    likeness = {name: _likeness_to_a_book(rows) for name, rows in filled.items()}
    first = max(filled, key=likeness.__getitem__)
    sheets, unit_question = [], None
    for name in sorted(filled, key=lambda name: name != first):
        rows, level = filled[name], asides.level_mentioned(name) if len(name) > 1 else None
        headings = _headings(rows)
        alike = headings == _headings(filled[first])
        if name == first or likeness[name] == _PLAIN or (alike and headings) or (level and likeness[name]):
            sheets.append(Sheet(rows, name if len(filled) > 1 else None, level, alike))
            if asides.speaks_of_units(name):
                cause = say(
                    "Sheet {sheet} may have figures that aren't plain dollars. Say what unit they are in.",
                    sheet=quoted(name),
                )
                unit_question = BadField("ambiguous-unit", cause)
        else:
            remarks.note(
                say(
                    "Sheet {sheet} was left out: it has no columns headed as the case and the award.",
                    sheet=quoted(name),
                )
            )
            notes = [row for row in rows[:HEADER_ROWS] if len(row.filled) == 1]
            unit_question = unit_question or asides.unit_question(notes, name)
    return Source(sheets, True, unit_question=unit_question)


_PLAIN = 4


def _likeness_to_a_book(rows: list[Row]) -> int:
    if header := find_header(rows):
        return _PLAIN if is_plain_header(header.row) else 3
    header, start = header_above_figures(rows)
    if header:
        return 2 if any(is_bare_case(Row(0, row.filled[:2])) for row in rows[start : start + 1]) else 0
    return int(any(map(is_bare_case, rows[start : start + 1])))


def _headings(rows: list[Row]) -> list[str]:
    header = find_header(rows) or header_above_figures(rows)[0]
    return list(map(phrase, header.row.cells)) if header else []
