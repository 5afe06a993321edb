"""How long tables of only computers take, and what they do to a table of people meanwhile."""

import statistics
import time

from tests.support.client import open_table
from tests.support.computers import SET_UPS, only_computers, their_worker, wait_for_the_end

TABLES = 10
LONGEST_SECONDS = 600


def try_a_case(server):
    """In ms: a person's command, a computer juror's answer to it, and how late a one-second jury ends."""
    clerk = open_table(server, cards="app", trials_each=1, jury_seconds=1)
    clerk.post("seats/1/computer", think_ms=0)
    clerk.post("start", first=0)
    clerk.send("open-case")
    with clerk.stream() as stream:
        began = time.perf_counter()
        jury = clerk.send("start-jury")
        command_ms = (time.perf_counter() - began) * 1000
        ended_ms = stream.until(lambda view: view["state"]["phase"] == "verdict")["now_ms"]
    answered_ms = next((entry["at_ms"] for entry in clerk.journal() if entry["kind"] == "tendered"), ended_ms)
    clerk.request("DELETE")
    return command_ms, answered_ms - jury["now_ms"], ended_ms - jury["deadline_ms"]


def summary(cases):
    names = ("a person's command", "their computer's answer", "their jury's lateness")
    columns = zip(names, zip(*cases, strict=True), strict=True)
    return ", ".join(f"{name} {statistics.median(ms):.0f} ms (worst {max(ms):.0f})" for name, ms in columns)


def cpu_seconds(server):
    """Of the computers' worker, which other work on the machine doesn't stretch."""
    return sum(their_worker(server).cpu_times()[:2])


def play(server, set_up):
    clerks = [only_computers(server, set_up) for _ in range(TABLES)]
    cpu_before = cpu_seconds(server)
    began = [clerk.post("start")["now_ms"] for clerk in clerks]
    cases, give_up = [], time.monotonic() + LONGEST_SECONDS
    while not cases or any(clerk.view()["status"] == "playing" for clerk in clerks):
        assert time.monotonic() < give_up, "a table never finished"
        cases.append(try_a_case(server))
    journals = [clerk.journal() for clerk in clerks]
    assert not any(entry["kind"] == "computer-failed" for journal in journals for entry in journal)
    seconds = [(journal[-1]["at_ms"] - at_ms) / 1000 for journal, at_ms in zip(journals, began, strict=True)]
    cpu = (cpu_seconds(server) - cpu_before) / TABLES
    games = f"a game {statistics.median(seconds):.1f} s (worst {max(seconds):.1f}) and {cpu:.1f} s of the worker's CPU"
    return f"{TABLES} tables of {set_up}: {games}; {summary(cases)}"


def computer_tables(server):
    warming_up = only_computers(server, "jaccuse")
    warming_up.post("start")
    wait_for_the_end(warming_up)
    alone = summary([try_a_case(server) for _ in range(5)])
    return "\n  ".join([f"with no other table, {alone}", *(play(server, set_up) for set_up in SET_UPS)])
