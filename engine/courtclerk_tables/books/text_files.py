"""How a text is divided into cells: by a separator, or as a list that somebody typed."""

import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from courtclerk_tables.books.columns import LABEL, holds_award
from courtclerk_tables.books.headers import HEADER_ROWS, find_header, is_bare_case
from courtclerk_tables.books.sheets import SEPARATORS, Row, text_rows

_HEAD_CHARACTERS = 64_000
_LONGEST_TYPED_LINE = 200
_DECLARED_SEPARATOR = re.compile(r'"?sep=([^\w\r\n"])"?[,;\t]*(?=[\r\n])', re.I)
_TYPED_LINE = re.compile(
    rf"(?:[-*•·–—>] *)?\(?(?P<label>{LABEL.pattern})(?!\w)"
    r"(?P<joint>[^\w$€£¥]*?[\s_]*(?:(?:is|was|gets?|got|pays?|paid|wins?|won|awarded|award|verdict)\b(?! for))?"
    r"[^\w$€£¥]*)(?P<figure>\S.*)",
    re.I,
)
_TITLED_LINE = re.compile(
    rf"(?:[-*•] *)?(?P<label>{LABEL.pattern})(?:[.):]| [-–—=])? (?P<title>[^\W\d][^$\t;|]*?)"
    r"(?: ?[:=] ?| [-–—] | ?\.{2,} ?|,? (?=\$))(?P<figure>[^:=]+)",
    re.I,
)


def rows_of_text(text: str) -> tuple[Iterator[Row], str | None]:
    """The rows, and their separator unless the text is a typed list."""
    if declared := _DECLARED_SEPARATOR.match(text):
        return text_rows(text[declared.end() :], declared[1]), declared[1]
    head = text.lstrip()[:_HEAD_CHARACTERS]
    tops = {each: list(islice(text_rows(head, each, strict=False), HEADER_ROWS + 1)) for each in SEPARATORS}
    # A title such as "Case awards" would pass for a header if it were split at its space.
    if len({len(row.cells) for row in tops[" "]}) > 1:
        del tops[" "]
    headers = {each: header.row.number for each, top in tops.items() if (header := find_header(top))}
    if headers:
        separator = min(headers, key=headers.__getitem__)
    else:
        separator = max(tops, key=lambda each: _rows_alike(tops[each]))
        typed = [row for row in islice(_typed_rows(head, surely=True), HEADER_ROWS + 1) if is_bare_case(row)]
        if len(typed) > max(sum(map(is_bare_case, tops[separator])), _rows_alike(tops[separator]) // 2):
            return _typed_rows(text), None
        titled = list(islice(_titled_rows(head), HEADER_ROWS + 1))
        if 2 * sum(len(row.filled) == 3 for row in titled) > len(titled):
            return _titled_rows(text), None
    return text_rows(text, separator), separator


def _rows_alike(rows: list[Row]) -> int:
    """How many rows were split into the commonest number of cells."""
    return max(Counter(len(row.cells) for row in rows if len(row.cells) > 1).values(), default=0)


def _typed_rows(text: str, surely: bool = False) -> Iterator[Row]:
    """Lines such as `1 - $12,000` and `#2: no award`. `surely` doesn't split those that might be three columns."""
    for number, line in enumerate(map(str.strip, io.StringIO(text, newline=None)), 1):
        typed = _TYPED_LINE.fullmatch(line) if len(line) <= _LONGEST_TYPED_LINE else None
        if typed and (joint := typed["joint"]):
            figure = typed["figure"].rstrip(",;")
            figure = figure.removesuffix(")") if "(" not in figure else figure
            # The point of `1 .5M` belongs to the figure, and `12.000` is one number.
            figure = f"0.{figure}" if re.search(r"[^\d.]\.$", joint) else figure
            divided = "\t" in figure or "  " in figure or re.match(rf"\d+{re.escape(joint)}[1-9]", figure)
            one_number = joint in (".", ",") and re.fullmatch(r"\d{3}|\d\d?[a-z ]+", figure, re.I)
            # `2 -` is a line that was never finished, not a dash for no award.
            finished = joint.strip() or (holds_award(figure) and figure.strip("-–—"))
            if finished and not (one_number and (surely or joint == ".")) and not (divided and surely):
                yield Row(number, [typed["label"], figure])
                continue
        if line:
            yield Row(number, [line])


def _titled_rows(text: str) -> Iterator[Row]:
    """Lines such as `1. Loose goat: $12,000`, as three columns."""
    for number, line in enumerate(map(str.strip, io.StringIO(text, newline=None)), 1):
        titled = _TITLED_LINE.fullmatch(line) if len(line) <= _LONGEST_TYPED_LINE else None
        if titled and holds_award(titled["figure"]):
            yield Row(number, [titled["label"], titled["title"], titled["figure"]])
        elif line:
            yield Row(number, [line])
