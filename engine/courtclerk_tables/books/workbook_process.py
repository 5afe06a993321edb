"""A program that reads a workbook from its input and writes the visible sheets' filled rows as JSON.

The reader allocates a sheet's whole rectangle, and aborts the process if it can't: a 5 KB file with two cells
far apart could take a server down. So it runs here, apart, with a cap on its memory.
"""

import io
import json
import resource
import sys
from contextlib import suppress

MEMORY_BYTES = 768 * 1024 * 1024
MAX_CHARACTERS = 24 * 1024 * 1024
DAMAGED, TOO_LARGE = 3, 4


def _cell(value: object) -> object:
    if isinstance(value, str | bool):
        return str(value)
    if isinstance(value, int | float):
        return [f"{value:.15g}", "number"]
    return [str(value), "date"]


def main() -> None:
    with suppress(ValueError, OSError):  # macOS doesn't take this limit.
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    sheets, characters = [], 0
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
        for sheet in workbook.sheets_metadata:
            if sheet.visible == SheetVisibleEnum.Visible:
                rows = []
                for number, row in enumerate(workbook.get_sheet_by_name(sheet.name).to_python(False), 1):
                    if row.count("") < len(row):
                        rows.append((number, [_cell(value) for value in row]))
                        characters += sum(len(str(value)) + 3 for value in row)
                        if characters > MAX_CHARACTERS:
                            raise MemoryError
                sheets.append((sheet.name, rows))
    except MemoryError:
        raise
    except BaseException as error:  # A panic in the reader isn't an Exception.
        sys.exit(TOO_LARGE if "limit exceeded" in str(error) else DAMAGED)
    sys.stdout.write(json.dumps(sheets))


if __name__ == "__main__":
    main()
