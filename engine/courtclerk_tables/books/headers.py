"""Finding a sheet's header, which may have titles above it and may take two rows."""

import re
from dataclasses import dataclass
from itertools import zip_longest

from courtclerk_tables.books.columns import LABEL, fields_named, holds_award, is_header, is_unit
from courtclerk_tables.books.sheets import Row
from courtclerk_tables.books.words import phrase

HEADER_ROWS = 30
"""How far down a header is looked for."""


@dataclass(frozen=True)
class Header:
    row: Row
    """Its two rows as one, if it has two."""
    start: int
    stop: int
    """Its place among the sheet's rows, as a slice."""


def find_header(rows: list[Row]) -> Header | None:
    """The first that names both the case and the award."""
    for index, row in enumerate(rows[:HEADER_ROWS]):
        below = rows[index + 1] if index + 1 < len(rows) else None
        if below and _are_one_header(row, below) and is_header(both := _stacked(row, below)):
            return Header(both, index, index + 2)
        if is_header(row):
            return Header(row, index, index + 1)
    return None


def header_above_figures(rows: list[Row]) -> tuple[Header | None, int]:
    """For headings in words that we don't know: the row above the first figures, and where those figures start."""
    several = [index for index, row in enumerate(rows[:HEADER_ROWS]) if len(row.filled) > 1]
    start = next((index for index in several if _has_figures(rows[index])), None)
    if start is None:
        start = several[0] + 1 if several else 0
    if above := [index for index in several if index < start]:
        return Header(rows[above[-1]], above[-1], above[-1] + 1), above[-1] + 1
    # A line that starts like a case is one, however badly it goes on.
    return None, next((index for index in range(start) if re.match(r"#?\d{1,3}\b", rows[index].filled[0])), start)


def is_bare_case(row: Row) -> bool:
    """With no header, only two columns can be told apart: a case's number, then its award."""
    return len(filled := row.filled) == 2 and bool(LABEL.fullmatch(filled[0])) and holds_award(filled[1])


def _has_figures(row: Row) -> bool:
    return any(LABEL.fullmatch(cell) or holds_award(cell) for cell in row.filled if not is_unit(cell) and cell != "No")


def _are_one_header(upper: Row, lower: Row) -> bool:
    if len(upper.filled) < 2 or _has_figures(upper) or _has_figures(lower):
        return False
    pairs = list(zip_longest(map(phrase, upper.cells), map(phrase, lower.cells), fillvalue=""))
    if is_header(lower):  # Then the upper row is a title, unless a cell is merged down through both.
        return any(above and above == below for above, below in pairs)
    return all(
        not below or is_unit(cell) or _names_a_field(below) or _names_a_field(f"{above} {below}") or not above
        for (above, below), cell in zip(pairs, lower.cells, strict=False)
    ) and (len(lower.filled) > 1 or not lower.cells[0].strip())


def _stacked(upper: Row, lower: Row) -> Row:
    def heading(above: str, below: str) -> str:
        if not phrase(below) or phrase(above) == phrase(below):
            return above or below
        both = f"{above} {below}".strip()
        return below if _names_a_field(below) and not is_unit(below) and not _names_a_field(both) else both

    pairs = zip_longest(map(str.strip, upper.cells), map(str.strip, lower.cells), fillvalue="")
    return Row(lower.number, [heading(above, below) for above, below in pairs])


def _names_a_field(heading: str) -> bool:
    return bool(fields_named(Row(0, [heading])))
