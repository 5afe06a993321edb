import io
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from courtclerk_rules.casebook import Case, case_key
from courtclerk_rules.games.blind_justice.starter import STARTER
from courtclerk_rules.refusal import Refusal
from courtclerk_tables.books.contents import Contents, checked
from courtclerk_tables.books.export import export_csv, template_csv
from courtclerk_tables.books.importer import preview_book, read_book


def cases(data):
    return read_book(data.encode() if isinstance(data, str) else data).contents.cases


def refusal(data):
    with pytest.raises(Refusal) as caught:
        cases(data)
    return caught.value


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for name, cells in sheets.items():
        sheet = book.create_sheet(name)
        for place, value in cells.items():
            sheet[place] = value
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "41;85.000,00 $",
        "#041,$85k",
        "My book, 2nd edition\r\r,,\rVERDICT,,Case No.\r85000,x,41\r",
        "sep=;\nCase #;Award ($)\n41;85 000\nTotal;85000",
        "case\taward (thousands)\n41.0\t85",
        "case,award\n41,$85,000\n041,85000",
        "| Case | Award |\n|---|---|\n| 41 | USD 85,000.00 |",
        "```csv\ncase,award\n4.1E+01,8.5E+04\n```",
        "Case No.   Verdict\n41         85 grand",
        "case;award\n41;CHF 85’000.–",
        "case;award\n41;0,085 Mio",
    ],
)
def test_files_as_people_save_them(text):
    assert cases(text) == [Case("41", 85_000)]


@pytest.mark.parametrize("words", ["none", "No award", "For the Defense", "$ -", "—", "$0.00", "dismissed"])
def test_words_for_no_award(words):
    assert cases(f"case;award\n7;{words}") == [Case("7", 0)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_encodings(encoding):
    assert cases("case,award,title\n1,5,Señor Müller's café".encode(encoding))[0].title == "Señor Müller's café"


@pytest.mark.parametrize(
    "title", ["Niño", "£5 note", "Déjà vu…", "Größe", "Zoë’s piñata", "½ a goat", "“Lucky” – Œuvre"]
)
def test_a_short_file_from_excel_is_cp1252_and_a_warning_says_so(title):
    reading = read_book(f"case,award,title\r\n1,5,{title}\r\n".encode("cp1252"))
    assert reading.contents.cases[0].title == title
    assert reading.warnings == ["The file isn't UTF-8, and was read as cp1252. Check its accented letters."]


@pytest.mark.parametrize(
    ("title", "encoding"),
    [("Señor Müller's café", "mac_roman"), ("Señor Müller's café", "cp850"), ("Козёл", "cp1251"), ("Kůň", "cp1250")],
)
def test_another_encoding_is_never_silent_and_can_be_named(title, encoding):
    data = f"case,award,title\n1,5,{title}".encode(encoding)
    unasked = preview_book(data, ask=True)
    assert unasked.old_encoding or unasked.question.about == "encoding"
    reading = read_book(data, encoding=encoding)
    assert (reading.contents.cases[0].title, reading.warnings) == (title, [])


@pytest.mark.parametrize(
    ("rows", "code", "where"),
    [
        ("7;5\n#007;6", "contradiction", "Row 3, column B (award)"),
        ("7;1,250k", "ambiguous-amount", "Row 2, column B (award)"),
        ("7;85.50", "bad-amount", "Row 2, column B (award)"),
        ("7;(500)", "bad-amount", "Row 2, column B (award)"),
        ("7;n/a", "bad-amount", "Row 2, column B (award)"),
        ("7;", "missing-award", "Row 2, column B (award)"),
        ("NaN;5", "missing-case", "Row 2, column A (case)"),
        ("7;5;6", "extra-cells", "Row 2, column C"),
        ('7;"5\n8;6', "open-quote", "Row 2"),
    ],
)
def test_a_fault_names_its_place(rows, code, where):
    fault = refusal(f"case;award\n{rows}\n")
    assert (fault.status, fault.code, fault.detail.split(":")[0]) == (422, code, where)


def test_a_split_amount_is_not_read_as_a_title():
    assert refusal("case,award,title\n41,85,000").code == "split-amount"


def test_a_workbook_with_a_sheet_for_each_court():
    header = {"A2": "Case", "B2": "Verdict"}
    data = workbook(District=header | {"A3": 7, "B3": 85000.0}, Superior=header | {"A3": "S1", "B3": "1.2M"})
    assert cases(data) == [Case("7", 85_000, level="district"), Case("S1", 1_200_000, level="superior")]
    assert refusal(workbook(One=header | {"A3": 7, "B3": 85.125})).code == "bad-amount"
    assert refusal(data[:500]).code == "bad-workbook"


def test_limits():
    rows = "case,award\n" + "".join(f"{number},5\n" for number in range(20_000))
    assert len(cases(rows)) == 20_000
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(51 << 20))
    far_corners = workbook(One={"A1": "case", "XFD1048576": 1})
    wide = workbook(One={"A1": "case", "CA1000000": 1})
    for data in (rows + "x,5", b"a" * ((5 << 20) + 1), packed.getvalue(), far_corners, wide):
        assert refusal(data).status == 413


def test_the_starter_book_and_the_template_import():
    contents = Contents(list(STARTER.cases), list(STARTER.chance))
    assert read_book(export_csv(contents)).contents == contents
    assert read_book(template_csv()).preview().count == 2


def test_an_export_holds_no_formula():
    assert b",'=1+1,'@A1," in export_csv(Contents([Case("1", 5, title="=1+1", facts="@A1")]))


TEXT = st.text("ab1é ,;|\t\n\"'=+-@#/", max_size=12)


@settings(deadline=None, derandomize=True)
@given(st.from_regex(r"[-=#]?[A-D]?-?[0-9]{1,3}", fullmatch=True), st.integers(0, 10**9), TEXT, TEXT)
def test_an_export_imports_back_unchanged(label, award, title, facts):
    contents = checked(Contents([Case(label, award, 500, 100, None, title, facts)]))
    assert read_book(export_csv(contents)).contents == contents


@settings(deadline=None, derandomize=True)
@given(st.sampled_from([b"", b"case,award\n", b"case;award;title\n1;"]), st.binary(max_size=40) | TEXT.map(str.encode))
def test_any_file_gives_a_valid_book_or_a_refusal(start, rest):
    try:
        contents = read_book(start + rest).contents
    except Refusal:
        return
    assert checked(contents) == contents


def test_one_case_has_one_key():
    assert {case_key(label) for label in ("7", "#7", "007", " No. 7", "Case #07", "７")} == {"7"}
    assert case_key("D-07") == case_key("d7") != case_key("S7")


@pytest.mark.parametrize("label", ["Total", "grand total", "(Sum)", "N/A", "null", "1E+05", "//x", "'//x", "-total"])
def test_a_label_that_looks_like_something_else_survives_an_export(label):
    book = checked(Contents([Case(label, 5)]))
    assert cases(export_csv(book)) == book.cases


def test_a_total_is_left_out_but_a_case_titled_total_is_not():
    assert cases("title,case,award\nTotal,7,5\nTotal,,5\n") == [Case("7", 5, title="Total")]


def test_too_many_cases_are_refused_before_any_is_read():
    rows = "".join(f"{number},1\n" for number in range(20_000))
    assert refusal(f"case,award\nD1,unreadable\n{rows}").code == "too-many-cases"
    assert len(cases(f"case,award\n007,1\nTotal,1\n{rows}")) == 20_000


def test_a_row_of_units_is_skipped():
    assert cases("case,award,claim\n-,$,(USD)\n7,5,9\n") == [Case("7", 5, claim=9)]


def test_a_label_that_stands_out_is_kept_with_a_warning():
    assert read_book(b"case,award\n1,5\nabout 7,5\n3,5\n").warnings == [
        "“about 7”, in row 3, isn't a number like the other cases' labels."
    ]
    assert read_book(b"case,award\nSmith,5\nJones,5\n").warnings == []
