import json
from contextlib import ExitStack

import pytest
import requests

from courtclerk_api.limits import MAX_STREAMS_PER_ADDRESS
from tests.support.client import checked, open_table, problem, started
from tests.support.server import Server
from tests.support.waiting import until

APP = {"X-Court-Clerk": "app"}


def test_only_the_app_gets_a_cookie_and_only_the_app_can_act_with_it(server):
    tables, body = f"{server.url}/api/v1/tables", {"game": "blind-justice", "players": ["Ana", "Ben"]}
    assert "Set-Cookie" not in requests.post(tables, json=body).headers
    with requests.Session() as app:
        created = app.post(tables, json=body, headers=APP)
        table = f"{tables}/{created.json()['code']}"
        assert all(flag in created.headers["Set-Cookie"] for flag in ("HttpOnly", "SameSite=Strict"))
        assert checked(app.get(table))["you"]["clerk"]
        problem(app.post(f"{table}/start"), 401)
        for foreign in ({"Origin": "http://elsewhere.test"}, {"Origin": "null"}, {"Sec-Fetch-Site": "cross-site"}):
            problem(app.post(f"{table}/start", headers=APP | foreign), 403, "cross-site")
        checked(app.post(f"{table}/start", headers=APP | {"Origin": server.url}))


@pytest.mark.parametrize("path", ["/", "/t/ANY", "/sw.js", "/api/docs", "/api/v1/server"])
def test_every_reply_has_a_strict_policy(server, path):
    reply = requests.get(server.url + path)
    policy = reply.headers["Content-Security-Policy"]
    assert (reply.status_code, reply.headers["X-Content-Type-Options"]) == (200, "nosniff")
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize("name", ["", "   ", "\u200b", "a" * 41, "a\x00b", "\u3164"])
def test_a_name_has_limits(server, name):
    problem(open_table(server).request("POST", "players", {"name": name}), 422)


def test_limits_on_one_address_spare_a_seated_table_and_logs_hold_no_token(tmp_path):
    with Server(tmp_path, "--log-requests", rate_limit=True) as server:
        clerk = started(server, "doolittle-waite", [f"Lawyer {number}" for number in range(15)])
        phones = [clerk.join(f"Lawyer {number}") for number in range(15)]

        with ExitStack() as streams:
            statuses = [streams.enter_context(clerk.stream()).status for _ in range(MAX_STREAMS_PER_ADDRESS + 1)]
        assert statuses == [200] * MAX_STREAMS_PER_ADDRESS + [429]

        # A class of newcomers: with no token, or with one from last week's table.
        for cookies in ({}, {"courtclerk-last": f"AAAAAA.{'A' * 32}"}):
            assert {clerk.with_token(None).request("GET", cookies=cookies).status_code for _ in range(121)} == {401}

        def first_refusal(send):
            # A window may turn over on the way, so allow for two.
            return next((count, reply) for count in range(300) if (reply := send()).status_code == 429)

        guesses, refusal = first_refusal(lambda: requests.get(f"{server.url}/api/v1/tables/NOSUCH/lobby"))
        assert guesses >= 120
        assert "wrong codes" in problem(refusal, 429)
        assert int(refusal.headers["Retry-After"]) > 0
        problem(clerk.with_token(None).request("GET", "lobby"), 429)
        problem(clerk.with_token(None).request("GET"), 429)
        assert first_refusal(lambda: requests.post(f"{server.url}/api/v1/tables", json={"game": "jaccuse"}))[0] >= 59
        assert (
            first_refusal(lambda: requests.post(f"{server.url}/api/v1/verdict-books", data="case,award\n1,5"))[0] >= 60
        )
        assert all(phone.view()["status"] == "playing" for phone in phones)

        lines = [json.loads(line) for line in server.output().splitlines() if line.startswith("{")]
        assert any(line.items() >= {"table": clerk.code, "method": "POST", "status": 201}.items() for line in lines)
        assert not any(caller.token.partition(".")[2] in server.output() for caller in (clerk, *phones))


def test_metrics_count_commands_streams_and_timers(server):
    def readings():
        lines = requests.get(f"{server.url}/metrics").text.splitlines()
        return {name: float(value) for name, value in (line.rsplit(" ", 1) for line in lines if line[0] != "#")}

    commands, timers = (
        'courtclerk_command_seconds_count{game="blind-justice"}',
        "courtclerk_timer_lateness_seconds_count",
    )
    clerk, before = started(server, jury_seconds=1), readings()
    clerk.send("open-case")
    clerk.send("start-jury")
    with clerk.stream():
        after = until(lambda: (now := readings())[timers] > before[timers] and now)
    assert after[commands] == before[commands] + 2
    assert after["courtclerk_streams"] >= 1
    assert 'courtclerk_queue_depth{queue="timers"}' in after


def test_a_request_that_is_too_long_or_malformed_gets_a_problem_and_leaves_no_token_in_the_log(server):
    clerk = started(server)
    problem(clerk.request("GET", f"journal?after={'1' * 5000}"), 414, "address-too-long")
    problem(clerk.request("GET", headers={"X-Long": "x" * 9000}), 431, "headers-too-large")
    problem(clerk.request("GET", headers={f"Bearer {clerk.token}": "x"}), 400, "unreadable-request")
    assert clerk.token not in server.output()
