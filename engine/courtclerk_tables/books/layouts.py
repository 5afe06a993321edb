"""From a sheet's rows to its lists of cases, each with the meaning of its columns."""

from dataclasses import dataclass, field

from courtclerk_rules.messages import Message, in_turn, say, say_count
from courtclerk_rules.refusal import BadField
from courtclerk_tables.books.answers import HOW_TO_ANSWER, MAX_COLUMNS, lists_in
from courtclerk_tables.books.columns import (
    LABEL,
    Layout,
    fields_named,
    holds_award,
    is_header,
    propose_layout,
    repeated_headings,
    told_layout,
)
from courtclerk_tables.books.headers import HEADER_ROWS, find_header, header_above_figures, is_bare_case
from courtclerk_tables.books.sheets import FileFault, Row
from courtclerk_tables.books.words import phrase


@dataclass
class CaseList:
    """The rows under one header. Lists that stand side by side each see only their own cells."""

    layout: Layout
    rows: list[Row]
    above: list[Row] = field(default_factory=list)
    header_rows: list[Row] = field(default_factory=list)
    follows: bool = False
    """Whether it carries on below the list before it."""
    question: BadField | None = None
    """What must be answered before it can be read. The layout is then only a proposal."""


def find_lists(rows: list[Row], sheet: str | None, columns: list[str | None] | None, ragged: bool) -> list[CaseList]:
    """`ragged` says that a row may be longer than its header, which in a text file is the sign of a stray separator."""
    known = find_header(rows)
    header, start = (known, known.stop) if known else header_above_figures(rows)
    above, body = rows[: header.start if header else start], rows[start:]
    heading = header.row if header else None
    width = max(len(row.cells) for row in (rows if ragged else [heading] if heading else body[:1] or rows))
    if columns:
        if (named := max(index for index, name in enumerate(columns) if name) + 1) > max(len(r.cells) for r in rows):
            raise BadField(
                "bad-columns",
                say_count(
                    "{count} column was named, and the file doesn't have that many.",
                    "{count} columns were named, and the file doesn't have that many.",
                    named,
                ),
            )
        width = max(width, len(columns))
    spans = lists_in(columns) if columns else repeated_headings(known.row) if known else [range(width)]

    lists: list[CaseList] = []
    for span in spans:
        stop = None if span is spans[-1] else span.stop
        own, own_heading = _within(body, span.start, stop), _within([heading] if heading else [], span.start, stop)
        top = own_heading[0] if own_heading else None
        if columns:
            told = {name: index for index in span if (name := columns[index])}
            first = CaseList(told_layout(top, width, told), own)
        elif top:
            first = _proposed(top, own, sheet, width)
        else:
            first = _headless(own, sheet, width, rows[0])
        first.above = _within(above, span.start, stop)
        first.header_rows = rows[header.start : header.stop] if header else []
        lists += [first] if first.question else _split_at_headers(first, sheet)
    return lists


def _within(rows: list[Row], start: int, stop: int | None) -> list[Row]:
    if not start and stop is None:
        return rows
    return [own for row in rows if (own := Row(row.number, [""] * start + row.cells[start:stop])).filled]


def _proposed(header: Row, rows: list[Row], sheet: str | None, width: int) -> CaseList:
    layout, question = propose_layout(header, rows[:HEADER_ROWS], sheet, width)
    if missing := [name for name in ("case", "award") if name not in layout.columns]:
        cause = in_turn(_not_headed(missing), HOW_TO_ANSWER)
        question = FileFault("missing-column", cause, header.number, None, sheet)
    return CaseList(layout, rows, question=question or _list_without_header(layout, rows, sheet))


def _not_headed(missing: list[str]) -> Message:
    if missing == ["case", "award"]:
        return say("No column is headed as the case or the award.")
    return say("No column is headed as the case.") if "case" in missing else say("No column is headed as the award.")


def _headless(rows: list[Row], sheet: str | None, width: int, first: Row) -> CaseList:
    bare = next((row for row in rows[:HEADER_ROWS] if len(row.filled) > 1), None)
    if bare and is_bare_case(bare):
        case, award = (index for index, cell in enumerate(bare.cells) if cell.strip())
        layout = Layout(None, max(width, award + 1), {"case": case, "award": award})
        return CaseList(layout, rows, question=_list_without_header(layout, rows, sheet))
    missing = [name for name in ("case", "award") if name not in fields_named(first)]
    advice = HOW_TO_ANSWER if bare else say("Each row needs a case's number and its award, like “1, 12000”.")
    fault = FileFault("missing-column", in_turn(_not_headed(missing), advice), first.number, None, sheet)
    return CaseList(Layout(None, max(width, len(bare.cells) if bare else 0), {}), rows, question=fault)


def _list_without_header(layout: Layout, rows: list[Row], sheet: str | None) -> FileFault | None:
    """More cases beside the first list, in columns with no heading."""
    spare = [at for at in range(min(layout.width, MAX_COLUMNS)) if not layout.heading(at) and not layout.uses(at)]
    for row in rows if len(spare) > 1 else ():
        if is_bare_case(Row(row.number, [row.cell(index) for index in spare if row.cell(index)][:2])):
            column = layout.name(next(index for index in spare if row.cell(index)))
            cause = in_turn(say("This looks like a second list of cases, with no header."), HOW_TO_ANSWER)
            return FileFault("ambiguous-column", cause, row.number, column, sheet)
    return None


def _split_at_headers(whole: CaseList, sheet: str | None) -> list[CaseList]:
    """A header that comes again, in any spelling, starts a list that may have its columns in another order."""
    rows, whole.rows = whole.rows, []
    lists = [whole]
    for index, row in enumerate(rows):
        layout = lists[-1].layout
        case, award = row.cell(layout.columns["case"]), row.cell(layout.columns["award"])
        if LABEL.fullmatch(case) or len(row.filled) < 2 or (award != "No" and holds_award(award)):
            lists[-1].rows.append(row)
        elif layout.header and list(map(phrase, row.filled)) == list(map(phrase, layout.header.filled)):
            continue
        elif is_header(row):
            following = _proposed(row, rows[index + 1 : index + HEADER_ROWS], sheet, max(layout.width, len(row.cells)))
            if layout.told:
                following = CaseList(
                    told_layout(row, layout.width, layout.columns), [], question=_moved(following, whole)
                )
            following.rows, following.follows = [], True
            lists.append(following)
            if following.question:
                break
        else:
            lists[-1].rows.append(row)
    return lists


def _moved(following: CaseList, told: CaseList) -> FileFault | None:
    """The owner's answer can't fit two headers that put a field in different columns."""
    first = told.layout.header
    before = propose_layout(first, [], None, told.layout.width)[0].columns if first else told.layout.columns
    if following.layout.header and any(before.get(name, at) != at for name, at in following.layout.columns.items()):
        cause = say("This header has its columns in another order than the first. Give both lists the same order.")
        return FileFault("ambiguous-column", cause, following.layout.header.number)
    return None
