"""A book as CSV or a workbook that imports back unchanged, and that a spreadsheet won't run."""

import csv
import io
import re
from collections.abc import Callable

from courtclerk_rules.casebook import Case
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import TooLarge
from courtclerk_speech.languages import worded
from courtclerk_tables.books import foreign
from courtclerk_tables.books.contents import Contents
from courtclerk_tables.books.sheets import MAX_UNPACKED_BYTES, unpacked_size
from courtclerk_tables.books.words import phrase

COLUMNS = ("case", "award", "appeal_cost", "claim", "level", "title", "facts", "outcome")

TOTALS = ("total", "totals", "sum", "subtotal", "grand total", *foreign.TOTALS)
NOT_NUMBERS = ("n/a", "nan", "null", "inf", "infinity")
EXPONENT = re.compile(r"\d(?:[.,]\d+)?E\+\d\d", re.I)
SPREADSHEET_ERROR = re.compile(r"#(?:N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|SPILL!|CALC!|ERROR!)|Err:\d{3}")

_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")
_MONTH = "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|(?:sep|oct|nov|dec)[a-z]*"
_CONVERTED = re.compile(rf"true|false|(?=.*\d)(?:[\d\W]|{_MONTH}|[ap]m?|[et])++", re.I | re.S)
"""Text that a spreadsheet would turn into a number, a date, a time or a truth value."""
_SAFE_LABEL = re.compile(r"\d{1,11}|[A-Za-z]-?\d+")
_WIDTHS = (8, 13, 13, 13, 10, 32, 70, 50, 18)


def _needs_guard(text: str) -> bool:
    bare = text.lstrip("'")
    # XlsxWriter takes text in <r> tags for its own markup.
    if _FORMULA.match(text) or SPREADSHEET_ERROR.fullmatch(bare) or bare.startswith("<r>"):
        return True
    return len(bare) <= 40 and bool(_CONVERTED.fullmatch(bare))


def guarded(text: str) -> str:
    """An apostrophe keeps a spreadsheet from taking text for a formula, a number or a date."""
    return f"'{text}" if _needs_guard(text) else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _needs_guard(cell) else cell


def unguarded_label(cell: str) -> str:
    return cell.removeprefix("'")


def is_export_header(cells: list[str]) -> bool:
    return tuple(filter(None, cells)) in (COLUMNS, (*COLUMNS, "chance_effect"))


def mistakable(label: str) -> bool:
    """Whether an import would take this label for a total, a note, a gap or a number, without an apostrophe."""
    bare = label.lstrip("'")
    return (
        phrase(bare) in TOTALS or bare.casefold() in NOT_NUMBERS or bare[:2] == "//" or bool(EXPONENT.fullmatch(bare))
    )


def _rows(contents: Contents, label: Callable[[str], str], text: Callable[[str], str]) -> list[list[str | int]]:
    def cells(*values: str | int | None) -> list[str | int]:
        return [text(value) if isinstance(value, str) else "" if value is None else value for value in values]

    effect = [None] if contents.chance else []
    rows: list[list[str | int]] = [[*COLUMNS, "chance_effect"] if contents.chance else [*COLUMNS]]
    for case in contents.cases:
        rows.append([label(case.case), *cells(*(getattr(case, column) for column in COLUMNS[1:]), *effect)])
    for card in contents.chance:
        rows.append(cells(None, card.amount, None, None, card.level, card.title, card.text, None, card.effect))
    return rows


def export_csv(contents: Contents) -> bytes:
    file = io.StringIO()
    # What a spreadsheet makes of a label depends on its language, so all but the plainest are guarded.
    csv.writer(file).writerows(
        _rows(contents, lambda case: case if _SAFE_LABEL.fullmatch(case) else f"'{case}", guarded)
    )
    text = file.getvalue()
    # Without a byte order mark, Excel garbles accents. With one, some other programs garble the first header.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def export_xlsx(contents: Contents) -> bytes:
    """A workbook's cells have types, so only what an import itself would misread needs an apostrophe."""
    import xlsxwriter

    def label(case: str) -> str:
        misread = mistakable(case) or case.startswith(("'", "=", "#", "<r>")) or SPREADSHEET_ERROR.fullmatch(case)
        return f"'{case}" if misread else case

    def text(cell: str) -> str:
        return guarded(cell) if cell.startswith(("'", '="', "#", "Err:", "<r>")) else cell

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet("Verdict Book")
        as_text, money = workbook.add_format({"num_format": "@"}), workbook.add_format({"num_format": '"$"#,##0'})
        for index, width in enumerate(_WIDTHS):
            sheet.set_column(index, index, width, as_text if index in (0, 5) else money if index <= 3 else None)
        sheet.set_row(0, None, workbook.add_format({"bold": True}))
        sheet.freeze_panes(1, 1)
        for number, row in enumerate(_rows(contents, label, text)):
            for index, cell in enumerate(row):
                if cell != "":
                    (sheet.write_string if isinstance(cell, str) else sheet.write_number)(number, index, cell)
    if unpacked_size(file.getvalue()) > MAX_UNPACKED_BYTES:
        raise TooLarge("workbook-too-large", "As a workbook, this book would be too large to import. Export it as CSV.")
    return file.getvalue()


def template_csv() -> bytes:
    title = worded(say("An example to replace"))
    facts = worded(say("What the attorney reads aloud. Only the first two columns have to be filled in."))
    outcome = worded(say("Why the court decided as it did."))
    return export_csv(Contents([Case("1", 85_000, 5_000, 100_000, "district", title, facts, outcome), Case("2", 0)]))
