"""Photographed pages over HTTP, read by a real worker."""

import io
import signal

import psutil
import pytest
import requests
from PIL import Image

from courtclerk_api.app import openapi_document
from courtclerk_photos import pages
from tests.photos.pages import Book, small_photo
from tests.photos.test_pictures import saved
from tests.support.client import checked, problem, started
from tests.support.server import Server
from tests.support.waiting import until

BLANK = saved(Image.new("L", (300, 300), 250), "PNG")


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    """Nobody else's photos are on it."""
    with Server(tmp_path_factory.mktemp("photos")) as running:
        yield running
        assert "a request failed" not in running.output(), running.output()


def readers(server):
    """The photos worker, and then the process of its job."""
    return [process for process in server.family() if process.cmdline()[-1:] == ["photos"]]


def reading_process(server):
    return until(lambda: readers(server)[1:], ignoring=psutil.Error, seconds=120)[0]


def kept(server):
    """The seconds that are left to each key of a photo."""
    store = server.store()
    return [store.ttl(key) for key in store.scan_iter("cc-passing:*")]


@pytest.mark.long
def test_a_photo_is_read_beside_a_game_and_enters_the_book_only_when_confirmed(own_server):
    page, photo = small_photo("plain", turns=1, heic=True)
    first = next(iter(page.awards))
    book = Book(own_server, f"case,award,title\n{first},1,A kept title\n")
    sent = book.request("POST", "pages", files={"file": ("IMG_0001.HEIC", photo)}, key="one")
    assert sent.status_code == 202
    page_id = sent.json()["id"]
    assert book.send(photo, key="one") == page_id
    problem(book.request("POST", "pages", data=BLANK, key="one"), 422, "idempotency-key-reused")

    # With the reading frozen, a jury's clock and an errand can't be waiting for it.
    job = reading_process(own_server)
    until(lambda: book.page(page_id)["percent"], seconds=120)
    job.suspend()
    try:
        assert job.nice() > psutil.Process().nice()
        clerk = started(own_server, jury_seconds=1)
        clerk.send("open-case")
        clerk.send("start-jury")
        until(lambda: clerk.state()["phase"] == "verdict")
        assert Book(own_server, "case,award\n1,5000\n").awards() == {"1": 5000}
        assert book.page(page_id)["status"] == "reading"
        early = book.request("POST", f"pages/{page_id}/confirm", json={"cases": [{"case": "1", "award": 0}]})
        problem(early, 409, "page-not-read")
    finally:
        job.resume()

    read = book.when_read(page_id)
    assert {case["case"]: case["award"] for case in read["cases"]} == page.awards
    assert [case["sure"] for case in read["cases"]] == sorted(case["sure"] for case in read["cases"])
    assert [cover["id"] for cover in checked(book.request("GET", "pages"))["pages"]] == [page_id]
    cutout = read["cases"][0]["cutout"]
    image = Image.open(io.BytesIO(requests.get(own_server.url + cutout["url"]).content))
    assert image.size == (cutout["width"], cutout["height"])
    assert book.awards() == {first: 1}
    assert kept(own_server)
    assert all(0 < seconds <= 24 * 3600 for seconds in kept(own_server))
    until(lambda: not readers(own_server), ignoring=psutil.Error, seconds=120)

    def confirm(awards, key=None):
        cases = [{"case": case, "award": award} for case, award in awards]
        return book.request("POST", f"pages/{page_id}/confirm", json={"cases": cases}, key=key)

    assert "twice" in problem(confirm([("7", 1000), ("#07", 2000)]), 422, "case-repeated")
    problem(confirm([("900", 1000), ("?", 2000)]), 422, "bad-case-label")
    assert book.awards() == {first: 1}
    corrected = {**page.awards, "900": 12_000}
    for _ in range(2):
        assert checked(confirm(corrected.items(), key="two"))["count"] == len(corrected)
    problem(confirm([("1", 0)], key="two"), 422, "idempotency-key-reused")
    assert book.awards() == corrected
    assert checked(book.request("GET", f"cases/{first}"))["title"] == "A kept title"
    problem(book.request("GET", f"pages/{page_id}"), 404, "no-such-page")
    problem(requests.get(own_server.url + cutout["url"]), 404)
    assert kept(own_server) == []


def test_a_reading_that_is_killed_is_tried_again_and_then_given_up(own_server):
    book = Book(own_server)
    page_id = book.send(small_photo("dotted")[1])
    for _ in range(2):
        job = reading_process(own_server)
        job.send_signal(signal.SIGKILL)
        until(lambda job=job: not job.is_running(), seconds=120)
    assert "Send it again" in book.when_read(page_id)["failure"]
    checked(book.request("DELETE", f"pages/{page_id}"))
    assert kept(own_server) == []


def test_a_photo_without_print_fails_with_advice_and_is_not_kept(own_server):
    book = Book(own_server)
    page = book.when_read(book.send(BLANK))
    assert (page["status"], page["cases"]) == ("failed", [])
    assert "No print was found" in page["failure"]
    assert not list(own_server.store().scan_iter("cc-passing:*", _type="list"))
    checked(book.request("DELETE", f"pages/{page['id']}"))


def test_what_is_no_photo_is_refused_at_once_and_not_kept(own_server):
    book = Book(own_server)
    assert "isn't a photo" in problem(book.request("POST", "pages", data=b"case,award"), 422, "not-a-photo")
    assert "empty" in problem(book.request("POST", "pages"), 422, "not-a-photo")
    assert "20 MB" in problem(book.request("POST", "pages", data=BLANK + bytes(20 << 20)), 413)
    problem(book.request("POST", "pages", data=saved(Image.new("1", (9000, 9000)), "PNG")), 413, "too-many-pixels")
    assert kept(own_server) == []


def test_only_a_books_editor_sends_lists_confirms_or_discards(own_server):
    book, other = Book(own_server), Book(own_server)
    prefix = "/api/v1/verdict-books/{book_id}/"
    routes = {
        f"{method.upper()} {path.removeprefix(prefix)}"
        for path, item in openapi_document()["paths"].items()
        for method in item
        if path.startswith(f"{prefix}pages") and method != "parameters"
    }
    for route in routes - {"GET pages/{page_id}", "GET pages/{page_id}/cutouts/{index}"}:
        method, path = route.split()
        body = {"cases": [{"case": "1", "award": 0}]}
        problem(book.request(method, path, token=None, json=body), 401)
        problem(book.request(method, path, token=other.token, json=body), 403)
    assert len(routes) == 6
    problem(requests.post(f"{own_server.url}/api/v1/verdict-books/starter/pages", data=BLANK), 403, "read-only-book")


def test_a_clubs_keeper_may_send_its_books_photos_and_they_go_with_the_book(own_server):
    book, clubs = Book(own_server), f"{own_server.url}/api/v1/clubs"
    club, other = (checked(requests.post(clubs, json={"name": name})) for name in ("Ours", "Theirs"))
    keeper = {"Authorization": f"Bearer {club['token']}"}
    checked(requests.put(f"{clubs}/{club['id']}/books/{book.id}", json={"token": book.token}, headers=keeper))
    problem(book.request("POST", "pages", token=other["token"], data=BLANK), 403)
    book.send(BLANK, token=club["token"])
    assert kept(own_server)
    checked(requests.delete(book.url, headers=keeper))
    until(lambda: kept(own_server) == [])


def test_a_deleted_photo_leaves_the_disk_too(own_server):
    book, store, mark = Book(own_server), own_server.store(), b"somewhere in the photo"

    def is_on_disk():
        pages.clear_from_disk(store)
        return any(mark in log.read_bytes() for log in own_server.data_dir.glob("appendonlydir/*.aof"))

    page_id = book.send(BLANK + mark)
    assert is_on_disk()
    checked(book.request("DELETE", f"pages/{page_id}"))
    until(lambda: not is_on_disk(), ignoring=FileNotFoundError)


def test_photos_from_one_address_have_a_cap_of_their_own(tmp_path):
    with Server(tmp_path, rate_limit=True) as capped:
        book = Book(capped)
        # Twice the cap, since a minute's window may turn over on the way. Two files are refused without an errand.
        replies = (book.request("POST", "pages", files={"one": b"", "two": b""}) for _ in range(130))
        assert "Too many photos" in problem(next(reply for reply in replies if reply.status_code == 429), 429)
        assert Book(capped).awards() == {}


def test_pages_are_limited_and_belong_to_one_book(redis, monkeypatch):
    errands = pages.Errands(redis)
    mine, theirs = pages.Pages(redis, "mine"), pages.Pages(redis, "theirs")
    waiting = [mine.add(BLANK, errands) for _ in range(pages.MAX_WAITING)]
    with pytest.raises(pages.NoRoom, match="waiting"):
        theirs.add(BLANK, errands)
    assert theirs.find(waiting[0].id) is None
    assert theirs.all() == []

    mine.discard(waiting[0].id)
    # A job that finishes late must not bring it back.
    mine.finish(waiting[0].id, [], "late")
    assert {page.id for page in mine.all()} == {page.id for page in waiting[1:]}
    while len(mine.all()) < pages.MAX_PAGES:
        mine.add(BLANK, errands)
        pages.queue_on(redis).empty()
    with pytest.raises(pages.Refusal, match="60 photos"):
        mine.add(BLANK, errands)
    monkeypatch.setattr(pages, "MAX_HELD", pages.MAX_PAGES)
    with pytest.raises(pages.NoRoom, match="all the photos"):
        theirs.add(BLANK, errands)
    for page in mine.all():
        mine.discard(page.id)


def test_a_page_and_its_photo_expire_together(redis, monkeypatch):
    monkeypatch.setattr(pages, "KEPT_SECONDS", 2)
    book = pages.Pages(redis, "expiring")
    page = book.add(BLANK, pages.Errands(redis))
    assert redis.pexpiretime(page.content_key) == page.expires_ms
    until(lambda: book.all() == [])
    until(lambda: not redis.exists(page.content_key) and book.find(page.id) is None)
    pages.queue_on(redis).empty()
