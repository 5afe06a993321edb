"""Divides a page into its cases: each is a number, and the rows from there to the next."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median, median_low

from courtclerk_photos import layout
from courtclerk_photos.labels import Label, label_at_start, usual_style
from courtclerk_photos.layout import Row
from courtclerk_photos.phrases import Phrase

_PAGE_NUMBER = re.compile(r"\W*(?:page\s*)?\d{1,3}\W*", re.I)
_FIGURE = re.compile(r"\$\s?\d|\d,\d{3}")
_LIST_WORDS = 9
"""A page whose usual case is one row, of no more words than this, is a list."""


@dataclass
class Entry:
    name: str
    label: Label | None
    """None when the number isn't to be seen, and `name` comes from the neighbours'."""
    rows: list[Row]
    """Without the label."""
    headers: list[Row] = field(default_factory=list)
    """What stands above its column of a list."""
    in_sequence: bool = False
    """Its number fits those of its neighbours."""
    closed: bool = False
    """The next case was found, so its text is neither cut short nor run on into another's."""


@dataclass
class Entries:
    columns: list[list[Entry]]
    """Paragraphs flow from one column to the next, so they count as one."""
    is_list: bool


def entries_of(phrases: list[Phrase]) -> Entries:
    candidates = [label for phrase in phrases if (label := label_at_start(phrase)) and not label.is_mid_sentence]
    if not candidates:
        return Entries([], is_list=False)
    style = usual_style(candidates)
    # A closing dot is easily missed or imagined, so a number that stands by itself counts with or without one.
    fitting = [it for it in candidates if it.style == style or (it.style[:2] == style[:2] and not it.rest)]
    columns = [_without_page_number(_without_rules(rows)) for rows in layout.columns(phrases, fitting)]
    labelled = [list(zip(_labels(rows, style), rows, strict=True)) for rows in columns]
    heights = [height for column in labelled for height in _rows_per_case(column)]
    if not heights:
        return Entries([], is_list=False)
    is_list = median_low(heights) == 1 and median(_words_per_row(labelled)) <= _LIST_WORDS
    return Entries([_listed(column) for column in labelled] if is_list else [_paragraphs(labelled)], is_list)


_Column = list[tuple[Label | None, Row]]


def _rows_per_case(column: _Column) -> list[int]:
    starts = [index for index, (label, _) in enumerate(column) if label]
    return [end - start for start, end in pairwise([*starts, len(column)])]


def _words_per_row(columns: list[_Column]) -> list[int]:
    return [len(_after(label, row).text.split()) for column in columns for label, row in column if label]


def _after(label: Label, row: Row) -> Row:
    return Row(row.y, [*filter(None, [label.rest]), *row.phrases[1:]])


def _without_rules(rows: list[Row]) -> list[Row]:
    """A piece of an upright rule reads as a 1. By itself among other cases, a real one has a 2 after it."""
    numbers = [(at, label.number) for at, row in enumerate(rows) if (label := label_at_start(row.phrases[0]))]
    rules = {at for (at, _), (_, after) in pairwise([*numbers[1:], (0, 0)]) if rows[at].text == "1" and after != 2}
    return [row for at, row in enumerate(rows) if at not in rules]


def _without_page_number(rows: list[Row]) -> list[Row]:
    """A number by itself in the first or last row is the page's, unless it carries on the cases' numbering."""
    labels = [label_at_start(row.phrases[0]) for row in rows]

    def is_page_number(index: int, step: int) -> bool:
        own = labels[index]
        if len(rows[index].phrases) > 1 or not _PAGE_NUMBER.fullmatch(rows[index].text):
            return False
        nearest = next((it for it in labels[::step][1:] if it and own and it.style == own.style), None)
        return not (own and nearest and own.steps_to(nearest) == step)

    return rows[is_page_number(0, 1) : len(rows) - is_page_number(-1, -1)]


def _labels(rows: list[Row], style: tuple[bool, bool, bool]) -> list[Label | None]:
    """For each row, the case number that it begins with."""
    labels = [label_at_start(row.phrases[0]) for row in rows]
    keys = {label.key for label in labels if label and label.style == style}

    def begins_a_case(index: int, label: Label) -> bool:
        series, number = label.key
        has_neighbour = bool({(series, number - 1), (series, number + 1)} & keys)
        if label.is_mid_sentence:
            return False
        if label.style != style:
            return has_neighbour and label.key not in keys
        before, after = (
            [it for it in side if it and it.style == style] for side in (labels[:index], labels[index + 1 :])
        )
        # A number between two consecutive ones is part of a story, as is a year that ends a sentence.
        is_between = any(one.steps_to(other) == 1 for one in before[-2:] for other in after[:2])
        return not is_between and (has_neighbour or number < 1000)

    return [label if label and begins_a_case(index, label) else None for index, label in enumerate(labels)]


def _listed(column: _Column) -> list[Entry]:
    """A list's rows may count down the column or across the page."""
    labels = [label for label, _ in column if label]
    if not labels:
        return []
    first = next(index for index, (label, _) in enumerate(column) if label)
    headers, step = [row for _, row in column[:first]], _usual_step(labels)
    spare = [headers.pop()] if headers and _FIGURE.search(headers[-1].text) else []
    numbered: list[Entry] = []
    for label, row in column[first:]:
        if label:
            numbered.append(Entry(label.name, label, [_after(label, row)], headers))
        else:
            numbered[-1].rows.append(row)
    _check_sequence(numbered, step)
    entries = [Entry(labels[0].name_after(-step), None, [row], headers) for row in spare]
    for entry, label, following in zip(numbered, labels, [*labels[1:], None], strict=True):
        missed = [] if entry.closed else _take_unnumbered(entry, label.steps_to(following) if following else None, step)
        entries += [entry, *(Entry(label.name_after(step * at), None, [row], headers) for at, row in missed)]
    return entries


def _take_unnumbered(entry: Entry, gap: int | None, step: int) -> list[tuple[int, Row]]:
    """Its further rows that are other cases', whose numbers were missed. `gap` is that to the next number."""
    own, *others = entry.rows
    fill_the_gap = gap == step * len(entry.rows)
    entry.rows = [own]
    return [(at, row) for at, row in enumerate(others, 1) if fill_the_gap or _FIGURE.search(row.text)]


def _paragraphs(columns: list[_Column]) -> list[Entry]:
    entries: list[Entry] = []
    before_first: list[Row] = []
    for column in columns:
        for label, row in _without_heading(column):
            if label:
                entries.append(Entry(label.name, label, [_after(label, row)]))
            else:
                (entries[-1].rows if entries else before_first).append(row)
    _check_sequence(entries, _usual_step([entry.label for entry in entries if entry.label]))
    if before_first and entries and (first := entries[0].label) and first.number > 1:
        # The end of a case from the page before.
        entries.insert(0, Entry(first.name_after(-1), None, before_first, closed=True))
    return entries


def _without_heading(column: _Column) -> _Column:
    """A running head would land in the middle of a case that carries on from the last column."""
    gaps = [lower.y - upper.y for (_, upper), (_, lower) in pairwise(column)]
    for index, gap in enumerate(gaps[:2]):
        label, row = column[index]
        if label or re.search(r"\$|\d,\d|\.$", row.text):
            break
        if gap > 1.9 * median(gaps):
            return column[index + 1 :]
    return column


def _usual_step(labels: list[Label]) -> int:
    """More than 1 where the cases count across the page. It takes several to show that."""
    steps = [one.steps_to(other) or 0 for one, other in pairwise(labels)]
    return max(1, median_low(steps)) if len(steps) > 2 else 1


def _check_sequence(entries: list[Entry], step: int) -> None:
    for entry, following in pairwise(entries):
        if entry.label and following.label and entry.label.steps_to(following.label) == step:
            entry.in_sequence = following.in_sequence = entry.closed = True
