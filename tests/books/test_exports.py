"""Every export imports again whole."""

import random
import shutil
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from courtclerk_rules.casebook import MAX_TEXT, Case, ChanceCard
from courtclerk_rules.refusal import BadField
from courtclerk_tables.books.contents import MAX_BOOK_BYTES, MAX_CASES, MAX_FILE_BYTES, Contents, checked
from courtclerk_tables.books.editions import encode
from courtclerk_tables.books.export import export_csv, export_xlsx
from tests.books.files import read

LABELS = ["1-2", "1.10", "2E3", "3/4", "Mar-5", "TRUE", "5%", "12:30", "123456789012345678", "D7", "7", "Total", "-8b"]
TEXTS = [
    *("1-2", "007", "1e3", "$5", "50%", "Jan 5", "true", "12:30 pm", "(5)", "=1+1", '="7"', "@A1", "#REF!", "'49"),
    *(
        "'Tis",
        '"Lucky" the goat',
        "Defense",
        "two\nlines",
        "a\tb;c,d",
        "Zoë’s 山羊 🐐",
        "_x0041_",
        "<r>x</r>",
        "<b>&amp;",
    ),
    *("in thousands", "Superior Court", "# note", "http://example.org"),
]
AWKWARD = checked(
    Contents(
        [Case(label, 1_000_000_000, 0, 5) for label in LABELS]
        + [Case(f"T{number}", 5, None, None, "superior", text, text, text) for number, text in enumerate(TEXTS)],
        [ChanceCard("district", "pay", 500, "1-2", "=A1"), ChanceCard("superior", "roll-again", 0, "Total", "")],
    )
)


def whole(contents):
    return {case.case: case for case in contents.cases}, contents.chance


@pytest.mark.parametrize("export", [export_csv, export_xlsx])
@pytest.mark.parametrize("book", [AWKWARD, Contents([])], ids=["awkward", "empty"])
def test_an_export_imports_again(export, book):
    assert whole(read(export(book)).contents) == whole(book)


@settings(deadline=None, derandomize=True, max_examples=200)
@given(st.text("aeE1 0.,-/'\"=#()", min_size=1, max_size=6), st.text("ae1 .,-'\"=#\n\t;", max_size=8))
def test_any_label_and_text_import_again(label, text):
    try:
        book = checked(Contents([Case(label, 5, title=text, outcome=text)]))
    except BadField:
        return
    assert read(export_csv(book)).contents == checked(book)


@pytest.mark.parametrize(
    ("export", "saved_as"),
    [(export_csv, "xlsx"), (export_xlsx, "xlsx"), (export_csv, "csv"), (export_xlsx, "csv")],
)
@pytest.mark.long
def test_after_libreoffice_has_saved_it(saved_by_libreoffice, export, saved_as):
    assert whole(read(saved_by_libreoffice[export.__name__, saved_as]).contents) == whole(AWKWARD)


@pytest.fixture(scope="module")
def saved_by_libreoffice(tmp_path_factory):
    folder = tmp_path_factory.mktemp("libreoffice")
    (folder / "export_csv.csv").write_bytes(export_csv(AWKWARD))
    (folder / "export_xlsx.xlsx").write_bytes(export_xlsx(AWKWARD))
    office = [shutil.which("soffice") or "soffice", "--headless", f"-env:UserInstallation={(folder / 'me').as_uri()}"]
    # Commas, quotation marks, UTF-8 and US English, detecting dates and the like as Excel does.
    options = "44,34,76,1,,1033,false,true"
    for name, opening in (("export_csv.csv", [f"--infilter=CSV:{options}"]), ("export_xlsx.xlsx", [])):
        for target in ("xlsx", f"csv:Text - txt - csv (StarCalc):{options},true"):
            command = [*office, *opening, "--convert-to", target, "--outdir", "saved", name]
            subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=300)
    return {(path.stem, path.suffix[1:]): path.read_bytes() for path in (folder / "saved").iterdir()}


def test_a_large_export_may_be_saved_again_as_utf_16():
    book = Contents([Case(str(number), 5, facts="é" * MAX_TEXT) for number in range(700)])
    data = export_csv(book).decode("utf-8-sig").replace(",", "\t").encode("utf-16")
    assert len(data) > MAX_FILE_BYTES
    assert read(data).contents == book


@pytest.mark.long
def test_the_largest_book_imports_again():
    luck = random.Random(1)
    cases = [Case(str(number), number, 5, facts="é" + luck.randbytes(360).hex()) for number in range(MAX_CASES)]
    assert 0.99 * MAX_BOOK_BYTES < sum(len(encode(case)) for case in cases) <= MAX_BOOK_BYTES
    levels = ("district", "superior")
    book = Contents(
        cases, [ChanceCard(level, "pay", 5, "Fine", "é" * MAX_TEXT) for level in levels for _ in range(100)]
    )
    for data in (export_csv(book), export_xlsx(book)):
        assert len(data) > MAX_FILE_BYTES
        assert read(data).contents == book
