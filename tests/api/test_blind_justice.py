import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.client import open_table, problem, started


def test_the_worker_ends_the_jurys_time_with_the_lowest_figure(server):
    clerk = started(server, jury_seconds=2)
    clerk.send("open-case")
    with clerk.stream() as stream:
        clerk.send("start-jury")
        clerk.send("pause-clock")
        clerk.send("tender", seat=1, amount=9_000)
        clerk.send("tender", seat=2, amount=4_000)
        deadline = clerk.send("resume-clock")["deadline_ms"]
        view = stream.until(lambda view: view["state"]["phase"] == "verdict")
    assert view["state"]["trial"]["award"] == 4_000
    assert view["latest"][0]["at_ms"] >= deadline


def test_jurors_who_tender_at_once_all_count(server):
    clerk = open_table(server, players=("Ana", "Ben", "Cy", "Dee"))
    jurors = [clerk.join(name) for name in ("Ben", "Cy", "Dee")]
    clerk.post("start", first=0)
    clerk.send("open-case")
    prompt = clerk.send("start-jury")["prompt"]
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda juror: juror.send("tender", amount=7_000, prompt=prompt), jurors))
    assert (clerk.state()["trial"]["award"], clerk.state()["trial"]["decided_by"]) == (7_000, "unanimous")


@pytest.mark.parametrize(
    ("command", "fields", "status"),
    [
        ("transfer", {"payer": 1, "amount": 50_001}, 409),
        ("transfer", {"payer": 1, "amount": -1}, 422),
        ("transfer", {"payee": 1, "amount": 1}, 403),
        ("end-turn", {}, 409),
        ("tender", {"amount": 1_000}, 409),
        ("correct-firm", {"firm": 1, "level": "superior"}, 403),
    ],
)
def test_a_refusal_changes_nothing(server, command, fields, status):
    ben = started(server).join("Ben")
    before = ben.view()
    problem(ben.attempt(command, **fields), status)
    assert (ben.view()["version"], ben.state()) == (before["version"], before["state"])


def test_only_the_attorney_sees_a_dealt_cases_figures(server):
    clerk = open_table(server, cards="app")
    ana, ben = clerk.join("Ana"), clerk.join("Ben")
    clerk.post("start", first=0)
    assert ana.send("open-case")["state"]["trial"]["claim"] > 0
    clerk.send("record-award", amount=1_000)
    problem(clerk.attempt("appeal", seat=0), 403, "own-phone")
    undone = clerk.post("undo")
    for caller in (clerk, ben, clerk.display()):
        with caller.stream() as stream:
            trials = [view["state"]["trial"] for view in (undone, caller.view(), stream.until())]
        assert {(trial["claim"], trial["appeal_cost"], trial["appeal_affordable"]) for trial in trials} == {(None,) * 3}
        assert not any(field in json.dumps(caller.journal()) for field in ('"claim"', 'cost"', '"outcome"'))


def test_only_the_clerk_reverses_a_payment_and_only_once(server):
    clerk = started(server)
    ben = clerk.join("Ben")
    entry = ben.send("transfer", payer=1, payee=0, amount=16_000)["latest"][0]["id"]
    problem(ben.request("POST", "reverse", {"entry": entry}), 403, "clerk-only")
    view = clerk.post("reverse", entry=entry, instead=6_000)
    assert [firm["cash"] for firm in view["state"]["firms"]] == [56_000, 44_000, 50_000]
    problem(clerk.request("POST", "reverse", {"entry": entry}), 409, "already-reversed")
    problem(clerk.request("POST", "reverse", {"entry": 0}), 422)
    assert [each["id"] for each in ben.journal() if each["reversed"]] == [entry]
