import re
from pathlib import Path

import pytest
import requests
from playwright.sync_api import expect

from courtclerk_rules.games.blind_justice.starter import SECOND_EDITION
from tests.support.client import started
from tests.support.waiting import until

FILE = "Our box\n\nCase No.;Verdict;Title;Shelf\n#041;85.000,00 $;The Café <b>Goose</b>;A\n7;none;Lost Hat;B\n"


def choose_file(phone, text, encoding="utf-8"):
    file = {"name": "our box.csv", "mimeType": "text/csv", "buffer": text.encode(encoding)}
    phone.page.locator("input[type=file]").set_input_files(file)


def open_book(server, phone):
    """The API's address of the book that the phone shows."""
    phone.page.wait_for_url(re.compile(r"/books/\w{20}"))
    return f"{server.url}/api/v1/verdict-books/{phone.page.url.split('/')[4]}"


def awards(book):
    return {case["case"]: case["award"] for case in requests.get(f"{book}/contents", timeout=30).json()["cases"]}


def editing_link(phone):
    phone.tap("Export, share and more", "Share the book")
    link = phone.front.get_by_label("A link for editing", exact=True).input_value()
    return link.removeprefix(phone.origin)


def choose(phone, label, option):
    phone.front.get_by_label(label, exact=True).select_option(label=option)


@pytest.mark.long
def test_a_verdict_is_covered_until_tapped_and_readable_offline(phones):
    case = SECOND_EDITION.find("111")
    phone = phones(secure=True).open("/books")
    phone.audit("bj-books")
    phone.tap(re.compile("^Starter book"))
    phone.fill("Search titles and facts", "undrestudy")
    phone.sees(case.facts)
    phone.misses(case.outcome)
    phone.tap("Show the verdict of case 111")
    phone.sees(case.outcome)
    phone.audit("bj-book")

    until(lambda: phone.page.evaluate("navigator.serviceWorker.controller?.state") == "activated")
    phone.context.set_offline(True)
    phone.page.reload()
    phone.sees("This is the copy kept on this phone")
    phone.fill("Search titles and facts", "ündrestudy")
    phone.sees(case.facts)
    phone.tap("Case number", *"0111")
    phone.tap("Show the verdict of case 111")
    phone.sees(f"${case.award:,}")
    phone.audit("bj-book-number")


def test_a_book_is_typed_through_a_dropped_network_and_read_back(server, phones):
    phone = phones().open("/books")
    phone.tap("Type it", "Start typing")
    book = open_book(server, phone)
    phone.sees("Case 1")
    phone.taps = 0
    phone.tap("8", "5", "Next")
    assert phone.taps == 3
    phone.tap("No award")
    until(lambda: awards(book) == {"1": 85_000, "2": 0})

    # With the API out of reach, and then with no network at all.
    phone.context.route("**/api/v1/**", lambda route: route.abort())
    phone.tap("Skip this case", "7", "Next", "9", "Next", "Take back the last award", "1")
    phone.page.reload()
    expect(phone.page.get_by_label("Award", exact=True)).to_have_text("$1,000")
    phone.context.set_offline(True)
    phone.page.keyboard.type("2.5\nn40000\n")
    phone.tap("Change it")
    for _ in "000":
        phone.page.keyboard.press("Backspace")
    phone.page.keyboard.type("\n")
    phone.sees("4 figures kept on this phone")
    phone.audit("bj-typing")

    phone.context.unroute("**/api/v1/**")
    phone.context.set_offline(False)
    typed = {"1": 85_000, "2": 0, "4": 7_000, "5": 12_500, "6": 0, "7": 40_000}
    phone.sees("All saved")
    assert awards(book) == typed

    phone.page.evaluate("said = []; speechSynthesis.speak = (line) => said.push(line.text); 0")
    phone.tap("Read back", "Read them aloud")
    phone.sees("Missing: 3")
    until(lambda: phone.page.evaluate("said")[:2] == ["Case 1: $85,000.", "Case 2: No award."])
    phone.audit("bj-read-back")
    phone.tap("Case 4 $7,000", "7", "0", "Set", "These are right")
    phone.sees("6 of 6")
    phone.tap("These are right", "Type awards 1 missing", "1 missing", "3")
    phone.context.route("**/awards", lambda route: route.abort())
    phone.tap("No award")
    phone.sees("In the book: $70,000")
    phone.sees("No gaps")
    phone.page.goto("about:blank")
    phone.context.unroute("**/awards")
    phone.open("/")
    until(lambda: awards(book) == typed | {"3": 0, "4": 70_000})


def test_the_preview_asks_about_a_pasted_text_or_a_file(server, phones):
    phone = phones().open("/books")
    phone.tap("Paste it")
    phone.fill("The cases", "1 - 30\n2 - no award\n3 - 125")
    phone.page.reload()
    phone.tap("Paste it", "Preview")
    phone.sees("Are they in thousands?")
    expect(phone.button("Import 3 cases")).to_be_disabled()
    phone.tap("Thousands")
    phone.sees("$125,000")
    phone.tap("Import 3 cases")
    assert awards(open_book(server, phone)) == {"1": 30_000, "2": 0, "3": 125_000}

    phone.tap("Back")
    choose_file(phone, "Дело;Иск;Сумма;Название\n1;90000;30000;Козёл\n2;5000;0;Лужа\n", "cp1251")
    choose(phone, "If letters look wrong, it was saved as", "Cyrillic")
    phone.sees("Название")
    phone.audit("bj-import-question")
    for letter, field in zip("ACD", ("Case number", "Award", "Title"), strict=True):
        choose(phone, f"What column {letter} holds", field)
    phone.tap("Use these columns")
    phone.sees("These columns were left out: Иск")
    phone.tap("Import 2 cases")
    assert awards(open_book(server, phone)) == {"1": 30_000, "2": 0}
    phone.sees("Козёл")


def test_a_book_is_imported_edited_exported_and_put_away(server, phones):
    phone = phones().open("/books")
    choose_file(phone, "case,award\n7,100\n007,200\n")
    phone.sees("Row 3, column B (award)")
    phone.tap("Close")
    choose_file(phone, FILE)
    phone.sees("These columns were left out: Shelf")
    phone.audit("bj-import")
    phone.tap("Import 2 cases")
    phone.sees("The Café <b>Goose</b>")
    book = open_book(server, phone)

    phone.tap("Add a case", "9", "Next", "1", "2", "Set", re.compile("^Appeal Cost"), "3", "Set")
    phone.fill("Title", "=Walrus")
    phone.audit("bj-case-editor")
    phone.page.go_back()
    expect(phone.button("Add a case not saved yet")).to_be_visible()
    phone.page.reload()
    phone.tap("Add a case not saved yet")
    phone.context.set_offline(True)
    phone.tap("Save the case")
    expect(phone.front.locator(".complaint")).to_be_visible()
    phone.context.set_offline(False)
    phone.tap("Save the case", "Edit case 7", "Remove the case")
    phone.misses("Lost Hat")
    phone.tap("Undo")
    phone.sees("Lost Hat")
    phone.audit("bj-own-book")
    phone.tap("Export, share and more")
    phone.audit("bj-book-menu")
    with phone.page.expect_download() as export:
        phone.tap("Export as CSV")
    assert Path(export.value.path()).read_text("utf-8-sig").splitlines()[1:] == [
        "7,0,,,,Lost Hat,,",
        "9,12000,3000,,,'=Walrus,,",
        "41,85000,,,,The Café <b>Goose</b>,,",
    ]

    phone.tap("Make a copy to edit")
    phone.sees("Copy of our box")
    phone.tap("Export, share and more", "Move to the bin")
    phone.sees("Your books")
    phone.misses("Copy of our box")
    phone.tap(re.compile("^our box"), "Export, share and more", "Delete for good", "Delete the book")
    phone.misses("our box")
    assert requests.get(book, timeout=30).status_code == 404


@pytest.mark.long
def test_of_two_phones_that_edit_one_case_the_second_chooses(server, phones):
    phone = phones().open("/books")
    choose_file(phone, FILE)
    phone.tap("Import 2 cases")
    book, link = open_book(server, phone), editing_link(phone)
    phone.tap("Copy: A link for editing")
    friend = phones().open(link[:-1])
    friend.sees("That link can read this book, but not edit it")
    expect(friend.button("Add a case")).to_have_count(0)

    phone.tap("Close", "Export, share and more")
    phone.fill("Book’s name", "")
    phone.page.keyboard.press("ControlOrMeta+V")
    expect(phone.front.get_by_label("Book’s name")).to_have_value(re.compile(f"^{re.escape(phone.origin)}/books/"))
    phone.fill("Book’s name", "Blue box")
    phone.tap("Rename")
    phone.sees("Blue box")
    friend.open("/books").open(link).tap("Edit case 7")
    assert requests.get(book, timeout=30).json()["name"] == "Blue box"
    friend.fill("Title", "Found Hat")
    phone.tap("Edit case 7", re.compile("^Award"), "4", "Set", "Save the case")
    phone.tap("Type awards 33 missing", "Case 7 $4,000")
    friend.tap("Save the case")
    expect(friend.front.get_by_label("Theirs")).to_contain_text(re.compile(r"\$4,000.*Lost Hat"))
    expect(friend.front.get_by_label("Yours")).to_contain_text(re.compile("No award.*Found Hat"))
    friend.audit("bj-two-versions")
    friend.tap("Keep yours")
    until(lambda: awards(book)["7"] == 0)

    phone.tap("5", "Next", "Compare")
    assert awards(book)["7"] == 0
    expect(phone.button("Keep theirs No award")).to_be_visible()
    phone.tap("Keep yours $5,000")
    until(lambda: awards(book)["7"] == 5_000)
    assert requests.get(f"{book}/cases/7", timeout=30).json()["title"] == "Found Hat"


def test_the_case_on_trial_at_this_phones_table_is_sealed(server, phones):
    table = started(server, cards="app")
    phone = phones().sit(table)
    phone.sees("Ana")
    phone.open("/books/starter")
    table.send("open-case")
    label = table.state()["trial"]["case"]
    phone.tap("Case number", *label, f"Show the verdict of case {label}")
    phone.sees(f"Case {label} is being tried at table {table.code}")
    expect(phone.page.locator(".bj-uncovered")).to_have_count(0)
    table.post("undo")
    phone.tap(f"Show the verdict of case {label}")
    expect(phone.page.locator(".bj-uncovered")).to_be_visible()
