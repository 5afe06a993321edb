import time

from tests.support.client import started
from tests.support.waiting import until


def deliberating(server, seconds=1):
    clerk = started(server, jury_seconds=seconds)
    clerk.send("open-case")
    return clerk, clerk.send("start-jury")["deadline_ms"]


def verdict_of(clerk):
    # Reading never acts on a deadline, so only the worker can have done this.
    return until(lambda: next((entry for entry in clerk.journal() if entry["kind"] == "verdict"), None))


def test_the_worker_ends_each_jury_once_and_never_early(server):
    for clerk, deadline_ms in [deliberating(server) for _ in range(12)]:
        assert verdict_of(clerk)["at_ms"] >= deadline_ms
        assert (clerk.kinds().count("verdict"), clerk.view()["deadline_ms"]) == (1, None)


def test_a_paused_clock_waits_and_an_extended_one_ends_later(server):
    clerk, _ = deliberating(server, 2)
    clerk.send("pause-clock")
    clerk.send("tender", seat=1, amount=9000)
    time.sleep(2.2)
    assert clerk.state()["phase"] == "deliberating"
    clerk.send("extend-clock", seconds=1)
    deadline_ms = clerk.send("resume-clock")["deadline_ms"]
    verdict = verdict_of(clerk)
    assert (verdict["at_ms"] >= deadline_ms, verdict["data"]["award"]) == (True, 9000)


def test_undoing_the_buzzer_brings_the_clock_back_paused(server):
    clerk, _ = deliberating(server)
    verdict_of(clerk)
    view = clerk.post("undo")
    assert (view["state"]["phase"], view["deadline_ms"], view["clock"]["paused_left_ms"]) == (
        "deliberating",
        None,
        1000,
    )
    clerk.send("resume-clock")
    until(lambda: clerk.state()["phase"] == "verdict")
