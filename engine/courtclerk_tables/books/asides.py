"""The rows round a book's cases: titles, headings, notes and totals, and what they say about the cases."""

import re
from collections.abc import Iterable

from courtclerk_rules.casebook import LEVELS, Level
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import BadField
from courtclerk_tables.books import foreign
from courtclerk_tables.books.columns import LABEL, MONEY, OTHER_UNITS, holds_award
from courtclerk_tables.books.export import TOTALS
from courtclerk_tables.books.rows import RowReader, level_named
from courtclerk_tables.books.sheets import Failed, FileFault, Row
from courtclerk_tables.books.words import phrase, quoted, words

_RULE = re.compile(r"[-=_:+ ]*|```[a-z]*")
_UNIT_WORDS = re.compile(
    r"\b(?:thousands|millions|in (?:k|m|grand|thousand|million)|(?:x|times|by) ?1 ?000|000 ?s|1 ?000 ?s|usd k|k usd)\b"
    r"|^(?:k|thousand|million|grand)$"
)
_UNIT_SIGNS = re.compile(r"\$ ?['’]?(?:[km]|000)\b|\b[km]\$|\([km]\)|× ?1[,. ]?000\b|(?<!\d)['’]000\b", re.I)


def is_rule(row: Row) -> bool:
    return bool(_RULE.fullmatch("".join(row.filled)))


def is_comment(row: Row) -> bool:
    first = row.filled[0]
    return first.startswith(("# ", "//")) and not LABEL.fullmatch(first) and not first[2:].isdecimal()


def is_note(row: Row) -> bool:
    """Words alone in a row. A row that starts like a case has lost its separators or its award instead."""
    text = row.filled[0]
    return len(row.filled) == 1 and " " in text and not LABEL.match(text) and not holds_award(text)


def level_mentioned(text: str) -> Level | None:
    """The one court that a heading or a sheet's name speaks of."""
    mentioned = [level for level in LEVELS if level in (foreign.COURTS.get(word, word) for word in words(text[:200]))]
    return mentioned[0] if len(mentioned) == 1 else None if mentioned else level_named(text)


def level_heading(row: Row) -> Level | None:
    if len(row.filled) > 1 or len(text := row.filled[0]) <= 5 or is_comment(row) or re.match(r"#?\d", text):
        return None
    return level_mentioned(text)


def is_total(reader: RowReader, sums: Iterable[int]) -> bool:
    """A row that is called a total, or that has no label and nothing but figures, with one of `sums` as its award."""
    first, label = reader.row.filled[0], reader.cell("case")
    if label.isdecimal():
        return False
    if phrase(name := label or first) in TOTALS and not name.startswith("'"):
        return not reader.cell("effect")
    if label or len(reader.row.filled) > sum(bool(reader.cell(name)) for name in MONEY):
        return False
    try:
        return isinstance(reader.cell("award"), Failed) or reader.award() in sums
    except BadField:
        return False


def unit_question(rows: Iterable[Row], sheet: str | None) -> FileFault | None:
    """If any of these cells speaks of thousands or millions, a plain figure might not be dollars."""
    for row in rows:
        for cell in row.filled:
            if speaks_of_units(cell):
                cause = say(
                    "{cell} may mean that the figures aren't plain dollars. Say what unit they are in.",
                    cell=quoted(cell),
                )
                return FileFault("ambiguous-unit", cause, row.number, None, sheet)
    return None


def speaks_of_units(text: str) -> bool:
    said = phrase(text[:500])
    return bool(_UNIT_WORDS.search(said) or OTHER_UNITS.search(said) or _UNIT_SIGNS.search(text[:500]))
