"""Work at the limits: it is done by a worker, with little memory, and also when the worker is down."""

import sys

import pytest
import requests

from courtclerk_errands import pieces
from tests.support import large
from tests.support.client import Caller, checked, import_table, open_table, problem, started
from tests.support.server import COURTCLERK, Server
from tests.support.waiting import until

CAP = "import os, resource, sys; resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))"
CAPPED = [sys.executable, "-c", f"{CAP}; os.execv(sys.argv[1], sys.argv[1:])", *COURTCLERK]


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    """Each of its processes has a gigabyte."""
    with Server(tmp_path_factory.mktemp("capped"), command=CAPPED) as running:
        yield running
        assert "Traceback" not in running.output(), running.output()


def post(server, path, data):
    return requests.post(f"{server.url}/api/v1/{path}", data=data, timeout=200)


def get(server, path):
    return requests.get(f"{server.url}/api/v1/{path}", timeout=200)


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        (large.empty_lists, 422, "not-a-save"),
        (lambda: large.empty_lists(as_a_save=True), 422, "damaged-save"),
        (lambda: b"[" * 30_000_000, 400, "too-deep"),
        (lambda: b" " * 100_000_000, 413, "too-large"),
        (lambda: iter([b" " * 1_000_000] * 40), 413, "too-large"),
    ],
)
def test_a_greedy_table_file_is_refused_under_a_memory_cap(capped, body, status, code):
    problem(post(capped, "tables/import", body()), status, code)
    assert capped.part("api").memory_info().rss < 400_000_000


def test_the_largest_table_comes_in_and_goes_out_under_a_memory_cap(capped):
    clerk = started(capped)
    clerk.send("transfer", payee=0, amount=5)
    file = large.long_game(checked(clerk.request("GET", "export")))
    admission = checked(post(capped, "tables/import", file))
    copy = Caller(capped.url, admission["code"], admission["token"], clerk.game)
    again = copy.request("GET", "export").content
    assert again.count(b'"kind":"transfer"') == file.count(b'"kind":"transfer"') > 100_000
    assert copy.post("undo")["state"]["firms"][0]["cash"] == 50_000
    checked(copy.request("DELETE"))


def test_a_large_book_is_served_whole_even_with_the_worker_stopped(capped):
    file, worker = large.book_file(cases=3000), capped.part("errands")
    book = checked(post(capped, "verdict-books", file))
    path = f"verdict-books/{book['id']}"
    assert len(checked(get(capped, f"{path}/contents"))["cases"]) == book["count"] == 3000
    assert len(checked(get(capped, f"{path}/cases?q=walrsu&limit=5000"))["cases"]) == 3000
    assert checked(post(capped, f"{path}/copy", None))["count"] == 3000
    assert started(capped, cards="app", verdict_book=book["id"]).send("open-case")["state"]["trial"]
    edit = {"json": {"award": 1, "title": "Zebra"}, "headers": {"Authorization": f"Bearer {book['token']}"}}
    checked(requests.put(f"{capped.url}/api/v1/{path}/cases/7", **edit))
    assert checked(get(capped, f"{path}/cases?q=zebra"))["cases"][0]["case"] == "7"

    worker.suspend()
    try:
        assert get(capped, f"{path}/export").content.count(b"Walrus") == 2999
        assert "Row 2" in problem(post(capped, "verdict-books/preview", b"case,award\n1,-5"), 422)
    finally:
        worker.resume()
    until(lambda: not capped.store().keys(pieces.PREFIX + "?" * 24))
    on_disk = b"".join(log.read_bytes() for log in capped.data_dir.glob("appendonlydir/*.aof"))
    assert book["token"].encode() not in on_disk


def test_a_table_saved_in_its_lobby_starts_with_its_book_on_another_server(server, capped):
    book = checked(post(server, "verdict-books", b"case,award,appeal cost,title\n7,85000,500,The Goose"))
    save = checked(open_table(server, cards="app", verdict_book=book["id"]).request("GET", "export"))
    for place in (capped, server):
        clerk = import_table(place, save)
        chosen = checked(clerk.request("GET", "options"))["options"]["verdict_book"]
        assert (chosen == book["id"]) == (place is server)
        clerk.post("start")
        assert "The Goose" in str(clerk.send("open-case")["state"]["trial"])


def test_that_book_is_made_only_together_with_its_table(server, capped):
    book = checked(post(server, "verdict-books", b"case,award\n7,85000"))
    save = checked(open_table(server, verdict_book=book["id"]).request("GET", "export"))
    before = set(capped.store().keys("cc:book:*:cases"))

    def sent(key):
        return requests.post(f"{capped.url}/api/v1/tables/import", json=save, headers={"Idempotency-Key": key})

    problem(sent("too-short"), 422, "bad-idempotency-key")
    assert set(capped.store().keys("cc:book:*:cases")) == before
    assert len({checked(sent("long-enough-to-be-secret"))["code"] for _ in range(3)}) == 1
    (made,) = set(capped.store().keys("cc:book:*:cases")) - before
    assert capped.store().ttl(made) == -1
