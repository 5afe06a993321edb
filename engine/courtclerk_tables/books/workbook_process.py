"""A program that reads a workbook from its input and writes its sheets' filled rows as JSON.

The reader allocates a sheet's whole rectangle, and aborts the process if it can't: a 5 KB file with two cells
far apart could take a server down. So it runs here, apart, with a cap on its memory. It also stops here at the
limit on rows, so that its caller never holds more than a book's worth.
"""

import io
import json
import resource
import sys
import warnings
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

MEMORY_BYTES = 768 * 1024 * 1024
MAX_CHARACTERS = 24 * 1024 * 1024
MAX_CELLS = 1_000_000
MAX_ROWS = 41_000
"""Twice a book's cases and more, since repeats, notes and Chance cards are rows too."""
DAMAGED, TOO_LARGE, TOO_MANY_ROWS = 3, 4, 5

# A sheet's filled rows by their numbers. A cell is its text, or a list of its text, its kind and its format.
_Rows = dict[int, list[Any]]


class _Budget:
    def __init__(self) -> None:
        self._rows = self._cells = self._characters = 0

    def spend(self, rows: int, cells: int, characters: int) -> None:
        self._rows += rows
        self._cells += cells
        self._characters += characters
        if self._rows > MAX_ROWS:
            sys.exit(TOO_MANY_ROWS)
        if self._cells > MAX_CELLS or self._characters > MAX_CHARACTERS:
            sys.exit(TOO_LARGE)


def _cell(value: object) -> object:
    if isinstance(value, str | bool):
        return str(value)
    if isinstance(value, int | float):
        return [f"{value:.15g}", "number"]
    return [str(value), "date"]


def _filled_rows(sheet: Any, budget: _Budget) -> _Rows:
    rows: _Rows = {}
    if sheet.start is None:
        return rows
    for number, row in enumerate(sheet.iter_rows(), 1):
        if row.count("") < len(row):
            width = next(index for index in range(len(row), 0, -1) if row[index - 1] != "")
            budget.spend(1, sheet.start[1] + width, sum(len(value) for value in row if isinstance(value, str)))
            rows[number] = [""] * sheet.start[1] + [_cell(value) for value in row[:width]]
    return rows


def _put(rows: _Rows, number: int, index: int, cell: Any, budget: _Budget) -> None:
    budget.spend(number not in rows, max(1, index + 1 - len(rows.get(number, ()))), len(cell))
    row = rows.setdefault(number, [])
    row += [""] * (index + 1 - len(row))
    row[index] = cell


def _at(rows: _Rows, number: int, index: int) -> Any:
    row = rows.get(number, [])
    return row[index] if index < len(row) else ""


def _styled_cells(data: bytes, names: list[str], stored_values: bool) -> Iterator[tuple[str, Any]]:
    import openpyxl

    workbook = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=stored_values, keep_links=False)
    for sheet in workbook.worksheets:
        if sheet.title in names:
            sheet.reset_dimensions()  # Some programs state a size that is too small.
            for row in sheet.iter_rows():
                yield from ((sheet.title, cell) for cell in row if cell.value is not None or cell.data_type != "n")


def _add_what_cells_show(data: bytes, sheets: dict[str, _Rows], budget: _Budget) -> None:
    """Number formats, errors and formulas with no result, none of which calamine reports."""
    blank_formulas: dict[tuple[str, int, int], str] = {}
    for name, cell in _styled_cells(data, list(sheets), stored_values=False):
        known = _at(sheets[name], cell.row, cell.column - 1)
        if isinstance(known, list):
            known.append(cell.number_format)
        elif cell.data_type == "e" and cell.value:
            _put(sheets[name], cell.row, cell.column - 1, [cell.value, "error"], budget)
        elif cell.data_type == "f" and not known:
            blank_formulas[name, cell.row, cell.column - 1] = "a formula with no stored value"
    if blank_formulas:
        for name, cell in _styled_cells(data, list(sheets), stored_values=True):
            # A formula that gives an empty text shows nothing, and is no fault.
            if blank_formulas.pop(place := (name, cell.row, cell.column - 1), None) and cell.data_type == "e":
                blank_formulas[place] = cell.value or "an error"
    for (name, number, index), shown in blank_formulas.items():
        # Formulas that were filled down past the last case make no rows.
        if number in sheets[name]:
            _put(sheets[name], number, index, [shown, "error"], budget)


def _fill_merged(rows: _Rows, merged: list[Any], budget: _Budget) -> None:
    """A cell that is merged downwards shows beside each of those rows."""
    for (top, left), (bottom, _) in merged:
        if cell := _at(rows, top + 1, left):
            for number in range(top + 2, bottom + 2):
                if number in rows:
                    _put(rows, number, left, cell, budget)


def _read(data: bytes) -> dict[str, Any]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    workbook, budget = CalamineWorkbook.from_filelike(io.BytesIO(data)), _Budget()
    sheets, merged, hidden = {}, {}, []
    for about in workbook.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible:
            hidden.append(about.name)
        elif about.typ == SheetTypeEnum.WorkSheet:
            sheet = workbook.get_sheet_by_name(about.name)
            sheets[about.name], merged[about.name] = _filled_rows(sheet, budget), sheet.merged_cell_ranges or []
    try:
        _add_what_cells_show(data, sheets, budget)
        values_only = False
    except MemoryError:
        raise
    except Exception:  # openpyxl reads only .xlsx, and is the stricter of the two.
        values_only = True
    for name, rows in sheets.items():
        _fill_merged(rows, merged[name], budget)
    listed = [(name, sorted(rows.items())) for name, rows in sheets.items()]
    return {"sheets": listed, "hidden": hidden, "values_only": values_only}


def main() -> None:
    with suppress(ValueError, OSError):  # macOS doesn't take this limit.
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    warnings.simplefilter("ignore")
    # openpyxl imports these if they are installed. Reading needs neither, and numpy's threads could exceed the cap.
    sys.modules.update(dict.fromkeys(("numpy", "PIL")))  # type: ignore[arg-type]
    try:
        workbook = _read(sys.stdin.buffer.read())
    except (MemoryError, SystemExit):
        raise
    except BaseException as error:  # A panic in the reader isn't an Exception.
        sys.exit(TOO_LARGE if "limit exceeded" in str(error) else DAMAGED)
    sys.stdout.buffer.write(json.dumps(workbook, ensure_ascii=False).encode(errors="replace"))


if __name__ == "__main__":
    main()
