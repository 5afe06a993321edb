"""What a workbook's number format adds to a cell: `"$"0"k"` shows 12 as $12k, and `"D-"0` shows 7 as D-7."""

import re
from decimal import Decimal

from courtclerk_rules.refusal import BadField
from courtclerk_tables.books.amounts import multiplier_named

_TOKEN = re.compile(r'"([^"]*)"|\\(.)|\[[^\]]*\]|[_*].|(General|[0#?][0#?,.]*(?:E[+-]0+)?|@|;)|(.)', re.I | re.S)


def _sections(number_format: str) -> list[tuple[str, str, str]]:
    """For each part of a format: the text before the number, the number's pattern, and the text after it."""
    sections = [["", "", ""]]
    for quoted_text, escaped, code, plain in _TOKEN.findall(number_format):
        section = sections[-1]
        if code == ";":
            sections.append(["", "", ""])
        elif code:
            section[1:] = [section[1] + code, ""]
        else:
            section[2 if section[1] else 0] += quoted_text or escaped or plain
    return [(before, pattern, after) for before, pattern, after in sections]


def _scale(pattern: str, after: str) -> Decimal | None:
    zeros = re.fullmatch(r"((?:[,. ']?000)+)\D*", after)
    shown = 10 ** zeros[1].count("0") if zeros else multiplier_named(after)
    # Each comma that ends the pattern divides what is shown by a thousand.
    return Decimal(shown) / 1000 ** (len(pattern) - len(pattern.rstrip(","))) if shown else None


def shown_scale(number_format: str) -> Decimal | None:
    """What the stored number must be multiplied by to mean what the cell shows, if the format shows a unit."""
    scales = [_scale(pattern, after) for _, pattern, after in _sections(number_format)]
    if re.search(r"\[[<>=]", number_format) and len({scale or 1 for scale in scales}) > 1:
        raise BadField("ambiguous-amount", "This cell's format changes its unit with its size. Write it out in full.")
    return scales[0]


def shown_label(number: str, number_format: str) -> str:
    before, pattern, after = _sections(number_format)[0]
    decimals = re.search(r"\.(0+)$", pattern)
    digits = f"{Decimal(number):.{len(decimals[1])}f}" if decimals and "." in number else number
    return f"{before}{digits if Decimal(digits) == Decimal(number) else number}{after}".strip()
