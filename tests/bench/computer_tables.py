"""How long tables of only computers take, and what they do to a table of people meanwhile.

python -m tests.bench.computer_tables [TABLES [SET-UP ...]]
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

from tests.support.client import open_table
from tests.support.computers import SET_UPS, only_computers, their_worker, wait_for_the_end
from tests.support.server import Server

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


def report(title, cases):
    names = ("a command", "a computer's answer", "a jury's lateness")
    columns = zip(names, zip(*cases, strict=True), strict=True)
    print(
        f"{title}, in ms:",
        "; ".join(f"{name} {statistics.median(ms):.0f}, worst {max(ms):.0f}" for name, ms in columns),
    )


def cpu_seconds(server):
    """Of the computers' worker, which other work on the machine doesn't stretch."""
    return sum(their_worker(server).cpu_times()[:2])


def play(server, set_up, tables):
    clerks = [only_computers(server, set_up) for _ in range(tables)]
    cpu_before = cpu_seconds(server)
    began = [clerk.post("start")["now_ms"] for clerk in clerks]
    cases, give_up = [], time.monotonic() + LONGEST_SECONDS
    while not cases or any(clerk.view()["status"] == "playing" for clerk in clerks):
        assert time.monotonic() < give_up, "a table never finished"
        cases.append(try_a_case(server))
    journals = [clerk.journal() for clerk in clerks]
    assert not any(entry["kind"] == "computer-failed" for journal in journals for entry in journal)
    seconds = [(journal[-1]["at_ms"] - at_ms) / 1000 for journal, at_ms in zip(journals, began, strict=True)]
    steps = statistics.median(len({entry["step"] for entry in journal}) for journal in journals)
    print(f"{set_up} × {tables}: {statistics.median(seconds):.1f} s, longest {max(seconds):.1f} s, {steps:.0f} steps")
    print(f"  {(cpu_seconds(server) - cpu_before) / tables:.1f} s of the worker's CPU for each table")
    report("  people's table", cases)


def main(tables=10, *set_ups):
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        warming_up = only_computers(server, "jaccuse")
        warming_up.post("start")
        wait_for_the_end(warming_up)
        report("People's table alone", [try_a_case(server) for _ in range(5)])
        for set_up in set_ups or SET_UPS:
            play(server, set_up, int(tables))


if __name__ == "__main__":
    main(*sys.argv[1:])
