"""Every cell with something in it is either used or named in a warning.

Each cell of a made-up file holds a value that no other does, so it can be looked for in the book.
"""

import csv
import io
import re
from dataclasses import astuple
from itertools import count

from hypothesis import given, settings
from hypothesis import strategies as st

from courtclerk_rules.refusal import Refusal
from tests.books.files import read, workbook

HEADINGS = {
    "Fee": "money",
    "Claim": "money",
    "Title": "words",
    "Facts": "words",
    "Outcome": "words",
    "Shelf": "words",
    "Page": "money",
    "": "words",
}


@st.composite
def sheets(draw):
    serial = count(101)

    def cell(kind):
        number = next(serial)
        values = {"label": str(number), "money": f"{number}000", "words": f"some text{number}x", "error": "#REF!"}
        return values.get(kind, "")

    extra = draw(st.lists(st.sampled_from(list(HEADINGS)), unique=True, max_size=5))
    columns = draw(
        st.permutations([("Case", "label"), ("Award", "money"), *((name, HEADINGS[name]) for name in extra)])
    )
    columns += [("", "words")] * draw(st.integers(0, 2))

    def case_row():
        return [
            cell(kind if name in ("Case", "Award") else draw(st.sampled_from([kind, kind, "", "error"])))
            for name, kind in columns
        ]

    def lone(text):
        return [*[""] * draw(st.integers(0, len(columns) - 1)), text]

    makers = [
        *[case_row] * 4,
        list,
        lambda: lone(cell("words")),
        lambda: [f"# {cell('words')}", cell("money")],
        lambda: [{"Case": "Total", "Award": cell("money")}.get(name, "") for name, _ in columns],
    ]
    titles = [[cell("words") for _ in range(width)] for width in draw(st.lists(st.integers(0, 3), max_size=5))]
    body = [make() for make in draw(st.lists(st.sampled_from(makers), max_size=14))]
    return [*titles, [name for name, _ in columns], case_row(), *body], len(titles)


def rows_named(warnings):
    """Whole rows, and rows with a cell that was left out."""
    rows = set()
    for warning in warnings:
        if named := re.match(r"Row (\d+) was left out|More (?!cells)\w+ were left out, in rows? (.*)\.", warning):
            rows |= spanned(named[1] or named[2])
    return rows


def spanned(spans):
    return {
        row
        for first, last in re.findall(r"(\d+)(?:–(\d+))?", spans)
        for row in range(int(first), int(last or first) + 1)
    }


def unaccounted(rows, header, reading):
    used = {str(value) for case in reading.contents.cases for value in astuple(case)}
    said = "\n".join(reading.warnings)
    columns = "".join(re.findall(r"These columns were left out: (.*)\.", said)).split(", ")
    more_cells = spanned("".join(re.findall(r"More cells were left out, in (.*)", said)))
    for number, row in enumerate(rows, 1):
        for index, cell in enumerate(row):
            letter, heading = chr(ord("A") + index), "".join(rows[header][index : index + 1])
            named = (
                number in rows_named(reading.warnings)
                or (number > header and (heading or f"column {letter}") in columns)
                or (cell == "#REF!" and (f"Row {number}, column {letter}" in said or number in more_cells))
            )
            is_heading = number == header + 1 and f"{letter} ({heading})" in reading.columns.values()
            if cell and not (cell in used or named or is_heading):
                yield number, letter, cell


def as_text(rows, separator):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(rows)
    return file.getvalue()


@settings(deadline=None, derandomize=True, max_examples=150)
@given(sheets(), st.sampled_from(",;\t"))
def test_in_a_text_file(sheet, separator):
    rows, header = sheet
    assert list(unaccounted(rows, header, read(as_text(rows, separator)))) == []


@settings(deadline=None, derandomize=True, max_examples=6)
@given(sheets())
def test_in_a_workbook(sheet):
    rows, header = sheet
    typed = [[int(cell) if cell.isdecimal() else cell for cell in row] for row in rows]
    assert list(unaccounted(rows, header, read(workbook(Book=typed)))) == []


@settings(deadline=None, derandomize=True, max_examples=150)
@given(sheets(), st.data())
def test_a_stray_cell_is_used_named_or_refused(sheet, data):
    rows, header = sheet
    row = rows[data.draw(st.integers(0, len(rows) - 1).filter(lambda number: number != header))]
    index = data.draw(st.integers(0, 9))
    row += [""] * (index + 1 - len(row))
    row[index] = data.draw(st.sampled_from(["99", "99000", "stray words", "stray"]))
    try:
        reading = read(as_text(rows, ";"))
    except Refusal as refusal:
        assert_names_a_row(refusal)
    else:
        assert list(unaccounted(rows, header, reading)) == []


def assert_names_a_row(refusal):
    assert refusal.detail.startswith("Row ")


def test_a_chance_cards_spare_cells_are_named():
    header = "case,award,level,title,chance_effect\n"
    assert read(f"{header}7,500,district,Fine,pay").warnings == [
        "Row 2, column A (case): “7” was left out, as a Chance card has none."
    ]
