"""A book as CSV that imports back unchanged, and that a spreadsheet won't run."""

import csv
import io
import re

from courtclerk_rules.casebook import Case
from courtclerk_tables.books.contents import Contents
from courtclerk_tables.books.words import phrase

COLUMNS = ("case", "award", "appeal_cost", "claim", "level", "title", "facts", "outcome")

TOTALS = ("total", "totals", "sum", "subtotal", "grand total")
NOT_NUMBERS = ("n/a", "nan", "null", "inf", "infinity")
EXPONENT = re.compile(r"\d(?:[.,]\d+)?E\+\d\d", re.I)

_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")
_EXAMPLES = [
    Case(
        "1",
        85_000,
        5_000,
        100_000,
        "district",
        "An example to replace",
        "What the attorney reads aloud. Only the first two columns have to be filled in.",
        "Why the court decided as it did.",
    ),
    Case("2", 0),
]


def guarded(text: str) -> str:
    """An apostrophe keeps a spreadsheet from taking text for a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def mistakable(label: str) -> bool:
    """Whether an import would take this label for a total, a note, a gap or a number, without an apostrophe."""
    bare = label.lstrip("'")
    return (
        phrase(bare) in TOTALS or bare.casefold() in NOT_NUMBERS or bare[:2] == "//" or bool(EXPONENT.fullmatch(bare))
    )


def _label(case: Case) -> str:
    return f"'{case.case}" if mistakable(case.case) and not _FORMULA.match(case.case) else case.case


def export_csv(contents: Contents) -> bytes:
    effect = [""] if contents.chance else []
    rows: list[list[object]] = [[*COLUMNS, "chance_effect"] if contents.chance else [*COLUMNS]]
    rows += [[_label(case), *(getattr(case, column) for column in COLUMNS[1:]), *effect] for case in contents.cases]
    rows += [["", card.amount, "", "", card.level, card.title, card.text, "", card.effect] for card in contents.chance]
    file = io.StringIO()
    csv.writer(file).writerows([guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    text = file.getvalue()
    # Without a byte order mark, Excel garbles accents. With one, some other programs garble the first header.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def template_csv() -> bytes:
    return export_csv(Contents(_EXAMPLES))
