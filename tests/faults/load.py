"""Clerks who keep paying out while things break, retrying as the app does."""

import threading
import time
import uuid

import requests

from tests.support.client import started
from tests.support.waiting import until

MOST_COMMANDS = 5000


class Load:
    def __init__(self, server, tables=3):
        self.clerks = [started(server) for _ in range(tables)]
        self.acknowledged, self.statuses = [0] * tables, set()
        self.stopping = threading.Event()
        self.threads = [threading.Thread(target=self._pay, args=(index,), daemon=True) for index in range(tables)]

    def __enter__(self):
        for thread in self.threads:
            thread.start()
        self.gets_on()
        return self

    def __exit__(self, kind, *error):
        """Each payment that was acknowledged is there exactly once, in order."""
        self.stopping.set()
        if kind:
            return
        for thread in self.threads:
            thread.join(60)
        assert self.statuses <= {200, 502, 503}
        for clerk, count in zip(self.clerks, self.acknowledged, strict=True):
            notes = [entry["data"]["note"] for entry in clerk.journal() if entry["data"].get("note")]
            assert notes == [str(number) for number in range(count)]
            assert clerk.state()["firms"][0]["cash"] == 50_000 + count

    def gets_on(self):
        targets = [count + 5 for count in self.acknowledged]
        until(lambda: all(count >= target for count, target in zip(self.acknowledged, targets, strict=True)), 60)

    def _pay(self, index):
        while not self.stopping.is_set() and self.acknowledged[index] < MOST_COMMANDS:
            key = uuid.uuid4().hex
            until(lambda key=key: self._attempt(index, key), 60, ignoring=requests.RequestException)
            self.acknowledged[index] += 1
            time.sleep(0.02)

    def _attempt(self, index, key):
        reply = self.clerks[index].attempt("transfer", key, payee=0, amount=1, note=str(self.acknowledged[index]))
        self.statuses.add(reply.status_code)
        return reply.ok


def jury_in_progress(server, seconds=2):
    clerk = started(server, jury_seconds=seconds)
    clerk.send("open-case")
    clerk.send("start-jury")
    return clerk


def wait_for_one_verdict(clerk):
    until(lambda: clerk.state()["phase"] == "verdict", ignoring=(AssertionError, requests.RequestException))
    assert clerk.kinds().count("verdict") == 1
