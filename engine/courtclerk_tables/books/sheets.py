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
from pathlib import Path

from courtclerk_rules.refusal import BadField, TooLarge, Unreadable
from courtclerk_tables.books.contents import MAX_FILE_BYTES

MAX_UNPACKED_BYTES = 50 * 1024 * 1024
SEPARATORS = ("\t", ";", "|", ",", "  ", " ")
"""Those least likely to be part of a value come first. Two spaces stand for columns lined up with spaces."""

_WORKBOOK_SECONDS = 20
_DAMAGED = 3
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

csv.field_size_limit(max(csv.field_size_limit(), MAX_FILE_BYTES))


class Number(str):
    """A workbook's numeric cell. Its point is a decimal point in every locale."""


class Date(str):
    """A workbook's date or time."""


@dataclass(frozen=True)
class Row:
    number: int
    """As a spreadsheet counts, from 1."""
    cells: list[str]


class FileFault(BadField):
    """Something in a file that can't be imported, and where it is."""

    def __init__(self, code: str, cause: str, row: int, column: str | None = None, sheet: str | None = None) -> None:
        super().__init__(code, f"{place(row, column, sheet)}: {cause}")
        self.row, self.column, self.sheet = row, column, sheet


def place(row: int, column: str | None = None, sheet: str | None = None) -> str:
    return (f"Sheet “{sheet}”, row {row}" if sheet else f"Row {row}") + (f", column {column}" if column else "")


def text_rows(text: str, separator: str, strict: bool = True) -> Iterator[Row]:
    """The rows that aren't empty."""
    lines = io.StringIO(text, newline=None)
    if separator == "  ":
        for number, line in enumerate(lines, 1):
            if line.strip():
                yield Row(number, re.split(r" {2,}", line.strip()))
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
        source.clear()
        if any(cells) and "".join(cells).strip():
            yield Row(number, cells)


def _is_well_quoted(lines: list[str], separator: str) -> bool:
    unpadded = (re.sub(f'" {{1,20}}(?=[{separator}\n])', '"', line) for line in lines)
    try:
        list(csv.reader(unpadded, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return False
    return True


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def workbook_sheets(data: bytes) -> list[tuple[str, list[Row]]]:
    damaged = Unreadable("bad-workbook", "This workbook is damaged or has a password. Save it again as .xlsx or CSV.")
    too_large = TooLarge(
        "workbook-too-large",
        "This workbook unpacks to far more than a Verdict Book needs. Copy just the cases to a new one.",
    )
    if data.startswith(_ZIP):
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                unpacked = sum(member.file_size for member in archive.infolist())
        except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
            raise damaged from error
        if unpacked > MAX_UNPACKED_BYTES:
            raise too_large
    program = [sys.executable, "-P", str(Path(__file__).with_name("workbook_process.py"))]
    try:
        done = subprocess.run(program, input=data, capture_output=True, timeout=_WORKBOOK_SECONDS, check=False)
    except subprocess.TimeoutExpired as error:
        raise too_large from error
    if done.returncode:
        raise damaged if done.returncode == _DAMAGED else too_large

    def cell(value: str | list[str]) -> str:
        return value if isinstance(value, str) else (Number if value[1] == "number" else Date)(value[0])

    return [
        (name, [Row(number, [cell(value) for value in values]) for number, values in rows])
        for name, rows in json.loads(done.stdout)
    ]
