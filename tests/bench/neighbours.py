"""How long a command waits at one table while each of the largest requests runs for someone else."""

import multiprocessing
import statistics
import time
from contextlib import contextmanager

import requests

from tests.support import large
from tests.support.client import Caller, checked, open_table, started

PAUSE_SECONDS = 0.005
LONGEST_SECONDS = 900


def keep_paying(clerk, stop, report):
    """In a process of its own, so that sending and reading large bodies here doesn't count against the server."""
    waits, session = [], requests.Session()
    session.headers["Authorization"] = f"Bearer {clerk.token}"
    address, give_up = f"{clerk.url}/api/v1/tables/{clerk.code}/{clerk.game}/transfer", time.time() + LONGEST_SECONDS
    while not stop.wait(PAUSE_SECONDS) and time.time() < give_up:
        began = time.time()
        checked(session.post(address, json={"payee": 0, "amount": 1}, timeout=60))
        waits.append((began, time.time()))
    report.send(waits)


@contextmanager
def paying_meanwhile(server):
    """Yields a list that, once the block has ended, holds when each payment was sent and answered."""
    waits, stop, (reports, report) = [], multiprocessing.Event(), multiprocessing.Pipe(duplex=False)
    payer = multiprocessing.Process(target=keep_paying, args=(started(server), stop, report))
    payer.start()
    report.close()
    try:
        yield waits
    finally:
        stop.set()
        waits += reports.recv()
        payer.join()


def make_large_requests(server, timed):
    def ask(what, method, path, status, token=None, **body):
        headers = {"Authorization": token and f"Bearer {token}"}
        address = f"{server.url}/api/v1/{path}"
        reply = timed(what, lambda: requests.request(method, address, headers=headers, timeout=200, **body))
        assert reply.status_code == status, (what, reply.text[:200])
        return reply

    file = large.book_file()
    ask("previewing a book of 20,000 cases", "POST", "verdict-books/preview", 200, data=file)
    made = ask("importing it", "POST", "verdict-books", 201, data=file).json()
    book = f"verdict-books/{made['id']}"
    ask("its first search", "GET", f"{book}/cases?q=walrsu", 200)
    ask("reading it whole", "GET", f"{book}/contents", 200)
    ask("exporting it", "GET", f"{book}/export", 200)
    ask("copying it", "POST", f"{book}/copy", 201)
    ask("editing a case", "PUT", f"{book}/cases/7", 200, made["token"], json={"award": 1, "appeal_cost": 1})
    clerk = timed("opening a table after the edit", lambda: open_table(server, cards="app", verdict_book=made["id"]))
    timed("starting it", lambda: clerk.post("start"))
    timed("dealing its first case", lambda: clerk.send("open-case"))
    saved = ask("exporting that table", "GET", f"tables/{clerk.code}/export", 200, clerk.token).content
    ask("importing that table", "POST", "tables/import", 201, data=saved)
    ask("deleting the book", "DELETE", book, 204, made["token"])

    for megabytes in (33, 100):
        ask(f"refusing a table of {megabytes} MB", "POST", "tables/import", 413, data=b" " * (megabytes << 20))
    ask("refusing a book of 100 MB", "POST", "verdict-books", 413, data=b" " * (100 << 20))
    ask("refusing 32 MB of empty lists", "POST", "tables/import", 422, data=large.empty_lists())
    ask("refusing them inside a save", "POST", "tables/import", 422, data=large.empty_lists(as_a_save=True))

    clerk = started(server)
    clerk.send("transfer", payee=0, amount=5)
    file = large.long_game(checked(clerk.request("GET", "export")))
    admission = ask("importing a table of 32 MB", "POST", "tables/import", 201, data=file).json()
    long = Caller(server.url, admission["code"], admission["token"], clerk.game)
    ask("exporting a table of 32 MB", "GET", f"tables/{long.code}/export", 200, long.token)
    ask("its ledger", "GET", f"tables/{long.code}/ledger.csv", 200, long.token)
    ask("a full page of its journal", "GET", f"tables/{long.code}/journal?limit=1000", 200, long.token)
    ask("deleting it", "DELETE", f"tables/{long.code}", 204, long.token)


def neighbours(server):
    spans = {}

    def timed(what, work):
        began = time.time()
        result = work()
        spans[what] = (began, time.time())
        return result

    with paying_meanwhile(server) as waits:
        timed("nothing else", lambda: time.sleep(3))
        make_large_requests(server, timed)

    def waits_ms(began, ended):
        return [
            (answered - sent) * 1000 for sent, answered in waits if sent < ended + PAUSE_SECONDS and answered > began
        ]

    usual = statistics.median(waits_ms(*spans["nothing else"]))
    longest = {what: max(waits_ms(*span), default=0) for what, span in spans.items()}
    lines = [
        f"\n  {longest[what]:4.0f} ms at worst ({longest[what] / usual:3.0f}x) during {what}, {ended - began:.1f} s"
        for what, (began, ended) in spans.items()
    ]
    return f"a command usually takes {usual:.1f} ms, and took {max(longest.values()):.0f} at worst{''.join(lines)}"
