"""How long a command waits at one table while each of the largest requests runs for someone else."""

import multiprocessing
import statistics
import time
from contextlib import contextmanager

import requests

from tests.bench import largest_requests
from tests.support.client import checked, started

PAUSE_SECONDS = 0.005
BETWEEN_SECONDS = 0.1
LONGEST_SECONDS = 1800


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


def slowest_sync_ms(store):
    """A shared disk stalls now and then by itself, and every table waits for that."""
    return max((most for event, _, _, most, *_ in store.latency_latest() if b"fsync" in event), default=0)


def neighbours(server):
    spans, syncs, store = {}, {}, server.store()
    store.config_set("latency-monitor-threshold", 1)

    def timed(what, work):
        store.latency_reset()
        began = time.time()
        result = work()
        spans[what] = (began, time.time())
        # Or one payment would meet several short requests, and each would be charged with them all.
        time.sleep(BETWEEN_SECONDS)
        syncs[what] = slowest_sync_ms(store)
        return result

    def ask(what, method, path, status, token=None, headers=None, **body):
        sent = {"Authorization": token and f"Bearer {token}", **(headers or {})}
        address = f"{server.url}/api/v1/{path}"
        reply = timed(what, lambda: requests.request(method, address, headers=sent, timeout=200, **body))
        assert reply.status_code == status, (what, reply.text[:200])
        return reply

    with paying_meanwhile(server) as waits:
        timed("nothing else", lambda: time.sleep(3))
        for kind in largest_requests.KINDS:
            kind(server, ask, timed)

    def waits_ms(began, ended):
        return [
            (answered - sent) * 1000 for sent, answered in waits if sent < ended + PAUSE_SECONDS and answered > began
        ]

    usual = statistics.median(waits_ms(*spans["nothing else"]))
    longest = {what: max(waits_ms(*span), default=0) for what, span in spans.items()}
    lines = [
        f"\n  {longest[what]:4.0f} ms at worst ({longest[what] / usual:3.0f}x) during {what}, {ended - began:.1f} s"
        f"; slowest disk sync {syncs[what]} ms"
        for what, (began, ended) in spans.items()
    ]
    return f"a command usually takes {usual:.1f} ms, and took {max(longest.values()):.0f} at worst{''.join(lines)}"
