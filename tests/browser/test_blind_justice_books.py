import re
from pathlib import Path

import requests
from playwright.sync_api import expect

from courtclerk_rules.games.blind_justice.starter import STARTER
from tests.support.waiting import until

FILE = "Our box\n\nCase No.;Verdict;Title;Shelf\n#041;85.000,00 $;The Café <b>Goose</b>;A\n7;none;Lost Hat;B\n"


def choose_file(phone, text):
    file = {"name": "our box.csv", "mimeType": "text/csv", "buffer": text.encode()}
    phone.page.locator("input[type=file]").set_input_files(file)


def test_a_verdict_is_covered_until_tapped_and_readable_offline(phones):
    case = STARTER.find("111")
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


def test_a_book_is_imported_edited_exported_shared_and_deleted(server, phones):
    phone = phones().open("/books")
    choose_file(phone, "case,award\n7,100\n007,200\n")
    phone.sees("Row 3, column B (award)")
    choose_file(phone, FILE)
    phone.sees("These columns were left out: Shelf")
    phone.audit("bj-import")
    phone.tap("Import 2 cases")
    phone.sees("The Café <b>Goose</b>")
    book = f"{server.url}/api/v1/verdict-books/{phone.page.url.rpartition('/')[2]}"

    phone.tap("Add a case", "9", "Next", "1", "2", "Set", re.compile("^Appeal Cost"), "3", "Set")
    phone.fill("Title", "=Walrus")
    phone.audit("bj-case-editor")
    phone.tap("Save the case", "Edit case 7", "Remove the case")
    phone.misses("Lost Hat")
    phone.tap("Undo")
    phone.sees("Lost Hat")
    phone.tap("Export, share and more")
    phone.audit("bj-book-menu")
    with phone.page.expect_download() as export:
        phone.tap("Export as CSV")
    assert Path(export.value.path()).read_text("utf-8-sig").splitlines()[1:] == [
        "7,0,,,,Lost Hat,,",
        "9,12000,3000,,,'=Walrus,,",
        "41,85000,,,,The Café <b>Goose</b>,,",
    ]

    reading, editing = (link.removeprefix(phone.origin) for link in phone.front.locator(".address").all_inner_texts())
    friend = phones().open(reading)
    friend.sees("Lost Hat")
    expect(friend.button("Add a case")).to_have_count(0)
    friend.open("/books").sees("our box")
    friend.open(editing)
    expect(friend.button("Add a case")).to_be_visible()
    friend.tap("Export, share and more", "Delete the book", "Delete it for everyone")
    friend.misses("our box")
    assert requests.get(book, timeout=30).status_code == 404
    phone.page.reload()
    phone.sees("no longer on the server")
