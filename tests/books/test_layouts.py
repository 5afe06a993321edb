"""Files laid out as people lay them out: each is read rightly, or a question is asked that an answer settles."""

import re
import subprocess
import sys
import zipfile
from io import BytesIO

import openpyxl
import pytest

from courtclerk_rules.casebook import Case
from courtclerk_tables.books import workbook_process
from courtclerk_tables.books.importer import preview_book
from tests.books.files import THREE, awards, read, refusal, workbook

ROWS = [[1, 30_000], [2, 0], [3, 125_000]]


@pytest.mark.parametrize(
    "text",
    [
        "Case,Award\n1,30000\nCASE NO.,AWARD ($)\n2,0\n3,125000",
        "Case,Award\n1,30000\n\nVerdict,Number\n0,2\n125000,3",
        "Case,Amount,\n,Claimed,Awarded\n1,50000,30000\n2,9000,0\n3,200000,125000",
        "Case,Appeal,Book\nNo.,cost,award\n1,5,30000\n2,5,0\n3,5,125000",
        "Case,Award\n,(thousands)\n1,30\n2,0\n3,125",
        "Case,Award,,Case,Award\n1,30000,,3,125000\n2,0,,,",
        "Case,Award\n1,30000\n2,0\n,30000\n3,125000\n,125000\n,155000",
        "Case,Damages (claimed),Damages (awarded)\n1,50000,30000\n2,9000,0\n3,200000,125000",
        "Case,Award (on appeal)\n1,30000\n2,0\n3,125000",
        "Case,Amount,Page\n1,30000,4\n2,0,4\n3,125000,5",
        "All figures in thousands\nCase,Award\n1,30k\n2,0\n3,$125k",
        "The Million Dollar Book, 2000\nCase,Award\n1,30000\n2,0\n3,125000",
        "[27/12, 10:01] Ana: 1 - $30,000\n2 - no award\n[10:02 PM, 12/27/2026] Ben Lo: 3 - $125,000",
        "Our box\n1;30000\n2;0\n3;125000",
        "Case - Title - Award\n1 - Bees - $30,000\n2 - Mud - none\n3 - Kite - $125,000",
    ],
)
def test_an_ordinary_layout_is_read(text):
    assert awards(text) == THREE


@pytest.mark.parametrize(
    "line",
    [
        *(f"{{}}{joint}{{}}" for joint in (" - ", " – ", "-", ": ", ":", ". ", ") ", " = ", " -> ", " → ", " ", ", ")),
        *(f"{{}}{joint}{{}}" for joint in (" ..... ", "\t", " / ", " is ", ".- ", "—", " | ", ",", " ___ ", " => ")),
        "#{} {}",
        "Case {}: {}",
        "Case #{} - {}.",
        "- {}: {}",
        "• No. {} ({})",
        "({}) {},",
    ],
)
@pytest.mark.parametrize("figures", [("$30,000", "no award", "$125,000"), ("30k", "0", "125 grand")])
def test_a_typed_list_is_read_however_it_joins_a_number_to_its_figure(line, figures):
    assert awards("\n".join(line.format(*pair) for pair in enumerate(figures, 1))) == THREE


def test_a_typed_list_may_change_its_style_and_have_headings():
    reading = read("From the blue book\nDistrict Court\n1 - 30,000\n2: verdict for the defense\n\nSuperior:\n#3 $.125M")
    assert [(case.award, case.level) for case in reading.contents.cases] == [
        (30_000, "district"),
        (0, "district"),
        (125_000, "superior"),
    ]


@pytest.mark.parametrize(
    ("text", "where"),
    [
        ("1 - lots\n2 - 0\n3 - 5k", "Row 1"),
        ("1 - 5k\n2 -\n3 - 5k", "Row 2"),
        ("1 - 5k\n2 - 5k or 6k\n3 - 5k", "Row 2"),
        ("85,500\n12,000", "Row 2"),
        ("1.500\n2.750", "Row 1"),
    ],
)
def test_a_typed_line_that_cant_be_read_is_named(text, where):
    assert refusal(text).detail.startswith(where)


@pytest.mark.parametrize(
    ("text", "about", "answers"),
    [
        ("Case,Amount (asked),Given\n1,5,30000\n2,5,0\n3,5,125000", "columns", {"columns": "case,claim,award"}),
        ("Case,Damages,Got\n1,90000,30000\n2,5,0\n3,5,125000", "columns", {"columns": "case,-,award"}),
        (
            "Case,Money,Won by\n1,30000,Plaintiff\n2,7000,Defendant\n3,125000,",
            "columns",
            {"columns": "case,award,winner"},
        ),
        ("Case,Award,,,\n1,30000,,3,125000\n2,0,,,", "columns", {"columns": "case,award,-,case,award"}),
        ("Item,Case,Award\n1,Bees,30000\n2,Mud,0\n3,Kite,125000", "columns", {"columns": "case,title,award"}),
        (
            "Il libro\nCausa;Risarcimento\n1;30 000\n2;0\nCAUSA;RISARCIMENTO\n3;125 000",
            "columns",
            {"columns": "case,award"},
        ),
        ("1,30000,500\n2,0,500\n3,125000,500", "columns", {"columns": "case,award,appeal_cost"}),
        ("1,30,500\n2,0,500\n3,125,500", "columns", {"columns": "case,award", "unit": "thousands"}),
        ("1 - Bees - 30k\n2 - Mud - 0\n3 - Kite - 125k", "columns", {"columns": "case,title,award"}),
        ("1. Bees: $30,000\n2) Mud, again - no award\n3 Kite $125,000", "columns", {"columns": "case,title,award"}),
        ("Case,Sum,Won?\n1,30000,yes\n2,7000,no\n3,125000,yes", "columns", {"columns": "case,award,winner"}),
        ("Case,Award,Winner\n1,30000,P\n2,7000,D\n3,125000,P", "columns", {"columns": "case,award,winner"}),
        ("Case,Award,Liable\n1,30000,TRUE\n2,7000,FALSE\n3,125000,", "columns", {"columns": "case,award,winner"}),
        ("Cifras en miles\nCase,Award\n1,30\n2,0\n3,125", "unit", {"unit": "thousands"}),
        ("Verdicts ($000)\nCase,Award\n1,30\n2,0\n3,125", "unit", {"unit": "thousands"}),
        ("Case,Award\n1,.03\n2,0\n3,0.125\nAwards are in millions", "unit", {"unit": "award:millions"}),
        ("Case,Award,Unit\n1,30,k\n2,0,\n3,125,k", "unit", {"unit": "thousands"}),
        ("Case,Award,,in thousands\n1,30\n2,0\n3,125", "unit", {"unit": "thousands"}),
        ("Case,Thousands,\n,Fee,Award\n1,5,30\n2,5,0\n3,5,125", "unit", {"unit": "thousands"}),
        ("Case,Award (k)\n1,30\nCase,Award\n2,0\n3,125", "unit", {"unit": "thousands"}),
        ("Thousands of verdicts\nCase,Award\n1,30000\n2,0\n3,125000", "unit", {"unit": "dollars"}),
    ],
)
def test_an_unclear_file_is_asked_about_and_the_answer_settles_it(text, about, answers):
    asked = preview_book(text.encode(), ask=True)
    assert (refusal(text).status, asked.count, asked.question.about) == (422, 0, about)
    assert len(asked.file_columns) >= len(answers.get("columns", "").split(","))
    assert awards(text, **answers) == THREE


@pytest.mark.parametrize("heading", ["Award (hundreds)", "Award (x100)", "Award (tens of thousands)", "Award (miles)"])
def test_a_unit_that_we_dont_apply_is_asked_about(heading):
    assert refusal(f"Case,{heading}\n1,1200").code == "ambiguous-unit"


def test_a_question_comes_with_the_files_columns():
    asked = preview_book(b"Nr;Zaak;Bedrag\n1;Bijen;30000\n2;Modder;0\n", ask=True)
    assert [(each.letter, each.heading, each.samples, each.field) for each in asked.file_columns] == [
        ("A", "Nr", ["1", "2"], "case"),
        ("B", "Zaak", ["Bijen", "Modder"], None),
        ("C", "Bedrag", ["30000", "0"], None),
    ]


def test_a_preview_points_out_awards_that_may_be_thousands():
    def small(text, **answers):
        return preview_book(text.encode(), **answers).small_awards

    assert small("1,30\n2,0\n3,125")
    assert not small("1,30\n2,0\n3,125", unit="dollars")
    assert not small("Case,Award (k)\n1,30")
    assert not small("1,500\n2,30000\n3,125000")


@pytest.mark.parametrize(
    ("answers", "code"),
    [
        ({"columns": "case,prize"}, "bad-columns"),
        ({"columns": "case,-"}, "bad-columns"),
        ({"columns": "-,-"}, "bad-columns"),
        ({"columns": "case,award,award"}, "bad-columns"),
        ({"columns": "case,-,award"}, "bad-columns"),
        ({"unit": "hundreds"}, "bad-unit"),
        ({"unit": "title:thousands"}, "bad-unit"),
        ({"encoding": "klingon"}, "unknown-encoding"),
        ({"encoding": "zlib"}, "unknown-encoding"),
        ({"encoding": "unicode_escape"}, "unknown-encoding"),
    ],
)
def test_an_answer_that_makes_no_sense_is_refused(answers, code):
    assert refusal("case,award\n1,5", **answers).code == code


def test_a_number_beside_a_name_is_the_label():
    assert read("#,Case,Verdict\n1,Bees,5").contents.cases == [Case("1", 5, title="Bees")]
    assert awards("#,Case,Verdict\n1,41,5") == {"41": 5}


def test_a_heading_in_any_words_gives_the_court_of_its_own_list():
    stacked = "Case,Award\nThe District Court (gold)\n1,5\nPart two: superior cases,\n2,5\nRed cards\n3,5"
    assert [case.level for case in read(stacked).contents.cases] == ["district", "superior", "superior"]
    beside = "District,,Superior,\nCase,Award,Case,Award\n1,5,2,5"
    assert [case.level for case in read(beside).contents.cases] == ["district", "superior"]


def test_a_row_with_no_label_is_a_total_only_if_it_adds_up():
    assert refusal("Case,Award\n1,5\n2,6\n,12").code == "missing-case"


@pytest.mark.parametrize("separator", ["\t", ",", ";"])
def test_quotation_marks_that_dont_enclose_a_cell_are_kept(separator):
    rows = [["case", "title", "facts", "award"], ["1", '"Big" Al and "Tiny"', '"He said ""no"""', "5"]]
    case = read("\n".join(map(separator.join, rows))).contents.cases[0]
    assert (case.title, case.facts) == ('"Big" Al and "Tiny"', 'He said "no"')


def test_a_cell_means_what_its_format_shows():
    shown = [(30, '"$"0"k"'), (30, "0\\K"), (30, '0",000"'), (0.03, '0.00" M"'), (30_000, '#,##0,"k"'), (30_000, "0,")]
    shown += [
        (30_000, '[>=1000000]0.0,,"M";[>=1000]0,"K";0'),
        (30_000, '_("$"* #,##0_);_("$"* \\(#,##0\\);_("$"* "-"_)'),
    ]
    shown += [(30_000, '#,##0\\ "kr"'), (30_000, "#,##0\\ [$€-407]")]
    rows = [[(number, '"D-"0'), cell] for number, cell in enumerate(shown)]
    expected = {f"D-{number}": 30_000 for number in range(len(shown))}
    assert awards(workbook(Book=[["Case", "Award"], *rows, [(1.1, "0.00"), 5]])) == expected | {"1.10": 5}


def test_merged_cells_hold_for_all_their_rows_and_may_make_a_header_of_two():
    def merge(sheet):
        for cells, value in (("A1:A2", "Case"), ("B1:C1", "Money"), ("D1:D2", "Court"), ("B3:B4", 900), ("D4:D5", "S")):
            sheet.merge_range(cells, value)

    data = workbook(merge, Book=[[], [None, "Fee", "Award"], *([case, None, award] for case, award in ROWS)])
    reading = read(data)
    assert reading.contents.cases == [
        Case("1", 30_000, 900),
        Case("2", 0, 900, level="superior"),
        Case("3", 125_000, level="superior"),
    ]
    assert reading.warnings == []


def test_a_cell_with_no_value_is_named():
    def formulas(sheet):
        sheet.write_formula("C2", "=1/0", None, "#DIV/0!")
        sheet.write_formula("C3", "=2*3", None, 6)

    reading = read(workbook(formulas, Book=[["Case", "Award", "Fee"], *ROWS]))
    assert [case.appeal_cost for case in reading.contents.cases] == [None, 6, None]
    assert [warning.split(" was")[0] for warning in reading.warnings] == ["Row 2, column C (Fee): “#DIV/0!”"]

    def never_worked_out(*rows):
        book, file = openpyxl.Workbook(), BytesIO()
        for row in (("Case", "Award", "Fee"), *rows):
            book.active.append(row)
        book.save(file)
        return file.getvalue()

    warnings = read(never_worked_out((1, 5, "=B2"), (None, "=SUM(B2:B2)", 7))).warnings
    assert warnings[0].startswith("Row 2, column C (Fee): “a formula with no stored value”")
    assert refusal(never_worked_out((1, "=C2", 5))).detail.startswith("Row 2, column B (Award): The spreadsheet has")


def test_other_sheets_are_named_and_left_out():
    sheets = {"Years": [[2023, 90_000]], "Kitty": [["No.", "Amount"], [8, 20]], "Book": [["Case", "Award"], *ROWS]}
    reading = read(workbook(lambda *all: all[-1].hide(), **sheets, Old=[["Case", "Award"], [9, 9]]))
    assert {case.case: case.award for case in reading.contents.cases} == THREE
    assert sorted(re.findall("“(.*?)” was left out", " ".join(reading.warnings))) == ["Kitty", "Old", "Years"]


def test_the_reading_process_stops_at_the_row_limit():
    small, large = BytesIO(workbook(Book=[[1, 1]])), BytesIO()
    with zipfile.ZipFile(small) as source, zipfile.ZipFile(large, "w", zipfile.ZIP_DEFLATED) as packed:
        for name in source.namelist():
            rows = (
                b"<sheetData>"
                + b"<row><c><v>1</v></c><c><v>1</v></c></row>" * 4 * workbook_process.MAX_ROWS
                + b"</sheetData>"
            )
            packed.writestr(name, re.sub(b"<sheetData>.*</sheetData>", lambda _, rows=rows: rows, source.read(name)))
    program = [sys.executable, "-P", workbook_process.__file__]
    done = subprocess.run(program, input=large.getvalue(), capture_output=True, check=False)
    assert (done.returncode, done.stdout) == (workbook_process.TOO_MANY_ROWS, b"")
    assert refusal(large.getvalue()).code == "too-many-cases"
