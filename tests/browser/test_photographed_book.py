import re

import pytest
from playwright.sync_api import expect

from courtclerk_rules.games.blind_justice.starter import SECOND_EDITION
from tests.photos.pages import Book, small_photo
from tests.starter.test_playing_a_book import accept
from tests.support.client import checked, problem, started
from tests.support.server import Server

READING_MS = 400_000
"""Reading gives way to everything else, so a busy machine makes it wait."""


def holding(phone, book):
    """The phone has the book's token, as if it had made the book."""
    cover = {"id": book.id, "name": None, "count": 0, "dealable": False, "token": book.token}
    phone.open("/books").page.evaluate("(book) => localStorage.setItem('books', JSON.stringify([book]))", cover)
    return phone


def test_a_page_is_photographed_checked_corrected_and_confirmed(server, phones):
    page, photo = small_photo("run-in", size=(1100, 1300))
    first, second, third, *_ = page.awards
    book = Book(server, f"case,award\n{first},1234\n")
    phone = holding(phones(), book).open(f"/books/{book.id}/photos")
    phone.sees("Nothing enters the book until you confirm it")
    phone.audit("photos-empty")

    files = [{"name": "page.jpg", "mimeType": "image/jpeg", "buffer": photo}]
    files.append({"name": "rules.pdf", "mimeType": "application/pdf", "buffer": b"%PDF-1.7"})
    phone.front.get_by_label("Gallery").set_input_files(files)
    expect(phone.front.locator("progress[value]")).to_be_visible()
    phone.sees("is a PDF, not a photo")
    phone.audit("photos-reading")
    phone.tap("Remove rules.pdf")
    expect(phone.button(re.compile("^Cases"))).to_be_visible(timeout=READING_MS)
    phone.shot("photos-read")
    phone.tap(re.compile("^Cases"))

    phone.sees("The book has $1,234 for this case")
    cutout = phone.front.get_by_alt_text(f"Case {first} in the photo")
    cutout.scroll_into_view_if_needed()
    expect(cutout).not_to_have_js_property("naturalWidth", 0)
    phone.audit("photos-review")

    def answer(case, choice):
        phone.tap(phone.front.get_by_role("group", name=f"case {case}").get_by_role("button", name=choice))

    def correct(case):
        row = phone.front.get_by_role("listitem").filter(has=phone.page.get_by_alt_text(f"Case {case} in the photo"))
        phone.tap(row.get_by_role("button", name=re.compile("^Change$|in the photo")))

    answer(first, "Right")
    correct(second)
    phone.key_in(77)
    phone.audit("photos-correction")
    phone.tap("Use $77,000")
    correct(third)
    phone.tap("Leave out")
    phone.page.reload()
    phone.sees("$77,000")
    assert book.awards() == {first: 1234}

    (cover,) = checked(book.request("GET", "pages"))["pages"]
    unchecked = {case["case"] for case in book.page(cover["id"])["cases"] if not case["sure"]} - {first, second, third}
    phone.tap(re.compile(r"^Add \d+ cases"), "Add the rest")
    phone.sees("cases added")
    phone.sees("Nothing enters the book until you confirm it")
    expected = {**page.awards, second: 77_000}
    assert book.awards() == {case: award for case, award in expected.items() if case not in {third, *unchecked}}
    assert checked(book.request("GET", "pages")) == {"pages": []}


@pytest.mark.long
def test_a_server_without_the_extra_says_how_to_turn_it_on(tmp_path, phones):
    # None in `sys.modules` is Python's own way to make a module missing.
    missing = "rapidocr", "onnxruntime", "cv2", "numpy", "PIL", "pi_heif"
    (tmp_path / "sitecustomize.py").write_text(f"import sys; sys.modules.update(dict.fromkeys({missing}))")
    with Server(tmp_path, environment={"PYTHONPATH": str(tmp_path)}) as bare:
        book = Book(bare)
        assert "`photos` extra" in problem(book.request("POST", "pages", data=b"x"), 501, "not-installed")
        phone = holding(phones(at=bare), book).open(f"/books/{book.id}/photos")
        for command in ("uv tool install 'courtclerk[photos] @ git+ADDRESS'", "make photos", "EXTRAS=[photos]"):
            phone.sees(command)
        phone.audit("photos-off")
        assert "Traceback" not in bare.output()


def test_the_clerk_is_warned_and_then_opens_the_book_on_accepted_verdicts(server, phones):
    clerk = started(server, cards="app", verdict_book="starter-2")
    case = SECOND_EDITION.find(accept(clerk, 12_000))
    accept(clerk, 900_000)
    clerk.post("finish")
    phone = phones().sit(clerk)
    phone.tap("What if they had appealed?")
    phone.sees("spoils those cases")
    phone.tap("Keep it shut")
    assert "book-opened" not in clerk.kinds()
    phone.tap("What if they had appealed?", "Open the book")
    phone.sees(f"Ana took $12,000. The court gave {f'${case.award:,}' if case.award else 'nothing'}.")
    phone.sees(case.outcome)
    phone.audit("bj-open-book")
