"""A book as CSV that imports back unchanged, and that a spreadsheet won't run."""

import csv
import io
import re

from courtclerk_rules.casebook import Case
from courtclerk_tables.books.contents import Contents

COLUMNS = ("case", "award", "appeal_cost", "claim", "level", "title", "facts", "outcome")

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


def export_csv(contents: Contents) -> bytes:
    effect = [""] if contents.chance else []
    rows: list[list[object]] = [[*COLUMNS, "chance_effect"] if contents.chance else [*COLUMNS]]
    rows += [[*(getattr(case, column) for column in COLUMNS), *effect] for case in contents.cases]
    rows += [["", card.amount, "", "", card.level, card.title, card.text, "", card.effect] for card in contents.chance]
    file = io.StringIO()
    csv.writer(file).writerows([guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    text = file.getvalue()
    # Without a byte order mark, Excel garbles accents. With one, some other programs garble the first header.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def template_csv() -> bytes:
    return export_csv(Contents(_EXAMPLES))
