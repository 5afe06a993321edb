"""From a file to rows of cells."""

import csv
import io
import json
import re
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from courtclerk_rules.messages import Message, say
from courtclerk_rules.refusal import BadField, TooLarge, Unreadable
from courtclerk_speech.languages import worded
from courtclerk_tables.books import workbook_process
from courtclerk_tables.books.contents import MAX_EXPORT_BYTES, too_many_cases

MAX_UNPACKED_BYTES = 50 * 1024 * 1024
SEPARATORS = ("\t", ";", "|", ",", " - ", "  ", " ")
"""Those least likely to be part of a value come first. Two spaces stand for columns lined up with spaces."""

_TYPED_SEPARATORS = {"  ": re.compile(" {2,}"), " - ": re.compile(" [-–—] ")}
_WORKBOOK_SECONDS = 45
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

csv.field_size_limit(max(csv.field_size_limit(), MAX_EXPORT_BYTES))


class Number(str):
    """A workbook's numeric cell. Its point is a decimal point in every locale."""

    number_format = "General"


_NO_VALUE = {each.text: each for each in (say("a formula with no stored value"), say("an error"))}
"""What the workbook's reader, which knows no catalogue, puts in place of an error's own name."""


class Failed(str):
    """A workbook's cell that has an error, or a formula that was never worked out, in place of a value."""


class Date(str):
    """A workbook's date or time."""


@dataclass(frozen=True)
class Row:
    number: int
    """As a spreadsheet counts, from 1."""
    cells: list[str]

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in map(str.strip, self.cells) if cell]

    def cell(self, index: int) -> str:
        return self.cells[index].strip() if index < len(self.cells) else ""


@dataclass(frozen=True)
class Workbook:
    sheets: list[tuple[str, list[Row]]]
    hidden: list[str]
    values_only: bool
    """Whether it is of a kind, such as .xls or .ods, whose number formats and errors can't be read."""


class FileFault(BadField):
    """Something in a file that can't be imported, and where it is."""

    def __init__(
        self, code: str, cause: str | Message, row: int, column: str | None = None, sheet: str | None = None
    ) -> None:
        super().__init__(code, at(place(row, column, sheet), Message(cause) if isinstance(cause, str) else cause))
        self.row, self.column, self.sheet = row, column, sheet


def place(row: int, column: str | None = None, sheet: str | None = None) -> str:
    if sheet and column:
        return worded(say("Sheet “{sheet}”, row {row}, column {column}", sheet=sheet, row=row, column=column))
    if sheet:
        return worded(say("Sheet “{sheet}”, row {row}", sheet=sheet, row=row))
    return worded(say("Row {row}, column {column}", row=row, column=column) if column else say("Row {row}", row=row))


def at(where: str, remark: str | Message) -> Message:
    # Translators: {place} is like “Row 4, column B”, and {remark} is a whole sentence.
    return say("{place}: {remark}", place=where, remark=remark)


def text_rows(text: str, separator: str, strict: bool = True) -> Iterator[Row]:
    """The rows that aren't empty."""
    lines = io.StringIO(text, newline=None)
    if typed := _TYPED_SEPARATORS.get(separator):
        for number, line in enumerate(lines, 1):
            if line.strip():
                yield Row(number, typed.split(line.strip()))
        return

    source: list[str] = []

    def noted() -> Iterator[str]:
        for line in lines:
            source.append(line)
            yield line
        source.append("")

    for number, cells in enumerate(csv.reader(noted(), delimiter=separator, skipinitialspace=True), 1):
        # Slack quoting within one line harms nothing. Across lines it swallows other cases.
        if strict and len(source) > 1 and not _is_well_quoted(source, separator):
            raise FileFault("open-quote", "A quotation mark opens a cell and isn't closed at the cell's end.", number)
        if len(source) == 1 and '"' in source[0] and not _is_well_quoted(source, separator):
            cells = _as_typed(source[0].rstrip("\n"), separator)
        source.clear()
        if any(cells) and "".join(cells).strip():
            yield Row(number, cells)


def _is_well_quoted(lines: list[str], separator: str) -> bool:
    unpadded = (re.sub(f'" {{1,20}}(?=[{re.escape(separator)}\n]|$)', '"', line) for line in lines)
    try:
        list(csv.reader(unpadded, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return False
    return True


def _as_typed(line: str, separator: str) -> list[str]:
    """Keeps the marks in `"Lucky" the goat`, which don't enclose the cell and so are part of its text."""
    mark = re.escape(separator)
    cells = re.findall(rf' *+(?:"((?:[^"]|"")*+)" *?|((?:"[^"]*+")?[^{mark}]*+)){mark}', line + separator)
    return [typed or enclosed.replace('""', '"') for enclosed, typed in cells]


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def unpacked_size(archive: bytes) -> int:
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        return sum(member.file_size for member in opened.infolist())


def workbook_sheets(data: bytes) -> list[tuple[str, list[Row]]]:
    return read_workbook(data).sheets


def read_workbook(data: bytes) -> Workbook:
    damaged = Unreadable("bad-workbook", "This workbook is damaged or has a password. Save it again as .xlsx or CSV.")
    too_large = TooLarge(
        "workbook-too-large",
        "This workbook unpacks to far more than a Verdict Book needs. Copy just the cases to a new one.",
    )
    if data.startswith(_ZIP):
        try:
            unpacked = unpacked_size(data)
        except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
            raise damaged from error
        if unpacked > MAX_UNPACKED_BYTES:
            raise too_large
    program = [sys.executable, "-P", workbook_process.__file__]
    try:
        done = subprocess.run(program, input=data, capture_output=True, timeout=_WORKBOOK_SECONDS, check=False)
    except subprocess.TimeoutExpired as error:
        raise too_large from error
    if done.returncode == workbook_process.TOO_MANY_ROWS:
        raise too_many_cases()
    if done.returncode:
        raise damaged if done.returncode == workbook_process.DAMAGED else too_large
    read = json.loads(done.stdout)
    sheets = [
        (name, [row for number, values in rows if (row := Row(number, list(map(_cell, values)))).filled])
        for name, rows in read["sheets"]
    ]
    return Workbook(sheets, read["hidden"], read["values_only"])


def _cell(value: str | list[str]) -> str:
    if isinstance(value, str):
        return value
    text, kind, *number_format = value
    if kind != "number":
        return Date(text) if kind == "date" else Failed(worded(_NO_VALUE.get(text, text)))
    number = Number(text)
    if number_format and number_format[0] not in ("General", None):
        number.number_format = number_format[0]
    return number
