"""What the server does for the app on a phone: its first screen, its queue, its cookies and its codes."""

import json
import re
import time

import pytest
import requests

from tests.support.client import checked, open_table, problem, started
from tests.support.server import Server

APP = {"X-Court-Clerk": "app"}
PAYMENT = {"payer": None, "payee": 0, "amount": 1000}


def carried(page):
    found = re.search(r'<script type="application/json" id="table">(.*?)</script>', page.text)
    return found and json.loads(found[1])


def test_a_tables_page_carries_its_lobby_as_text_and_names_its_games_files(server):
    name = "</script><!--<b>&'\""
    clerk = started(server, "jaccuse", [name, "Ben", "Cy"])
    page = requests.get(f"{server.url}/t/{clerk.code.lower()}")
    assert carried(page) == {"code": clerk.code, "lobby": checked(clerk.request("GET", "lobby"))}
    assert carried(page)["lobby"]["seats"][0]["name"] == name
    assert "<b>" not in page.text
    assert page.headers["Cache-Control"] == "no-store"
    files = re.findall(r'fetchpriority="low" href="([^"]+)"', page.text)
    assert {file.rpartition(".")[2] for file in files} == {"js", "css"}
    assert all(requests.get(server.url + file).ok for file in files)
    assert carried(requests.get(f"{server.url}/trust/{clerk.code}")) == carried(page)
    assert "<B>" not in requests.get(f"{server.url}/t/<b>").text
    assert carried(requests.get(server.url)) is None


def test_a_wrong_code_in_a_pages_address_is_a_guess(tmp_path):
    with Server(tmp_path, rate_limit=True) as server, requests.Session() as guesser:
        clerk = started(server)
        assert all(carried(guesser.get(f"{server.url}/t/{clerk.code}"))["lobby"] for _ in range(130))
        wrong = [carried(guesser.get(f"{server.url}/t/AAAAAA")) for _ in range(121)]
        assert wrong == [{"code": "AAAAAA", "lobby": None}] * 120 + [None]
        right = guesser.get(f"{server.url}/t/{clerk.code}")
        assert (right.status_code, right.text) == (200, guesser.get(f"{server.url}/t/AAAAAA").text)
        problem(clerk.request("GET", "lobby"), 429)


def test_a_claim_is_answered_with_the_claimants_own_view(server):
    clerk = started(server, "jaccuse", cards="app")
    late = clerk.with_token(None).post("seats", name="Ben")["view"]
    assert late["you"]["asks_for"] == 1
    assert not any(suspect["hand"] for suspect in late["state"]["suspects"])
    own = clerk.post("seats", name="Ana")["view"]
    assert own | {"now_ms": 0} == clerk.view() | {"now_ms": 0}


def test_a_view_has_the_latest_mark_of_each_phone(server):
    clerk = started(server)
    ben = clerk.join("Ben")

    def pay(sender, mark, amount=1000):
        body = {"payer": 1, "payee": None, "amount": amount}
        return sender.request("POST", "blind-justice/transfer", body, mark, {"X-Court-Clerk-Mark": mark})

    with ben.stream() as stream:
        assert checked(pay(clerk, "a1"))["marks"] == ["a1"]
        assert stream.until(lambda view: view["state"]["firms"][1]["cash"] == 49_000)["marks"] == ["a1"]
    checked(pay(ben, "b1"))
    checked(pay(clerk, "a2"))
    problem(pay(clerk, "a3", 900_000), 409)
    problem(pay(clerk, "x" * 17), 422, "bad-mark")
    assert clerk.post("undo")["marks"] == ["a2", "b1"]


def test_a_withdrawn_command_never_happens_and_one_that_arrived_is_reported(server):
    clerk = started(server)
    ben = clerk.join("Ben")

    def withdraw(key, sender=clerk):
        return sender.post("withdrawals", command="blind-justice/transfer", key=key)["withdrawn"]

    assert (withdraw("late"), withdraw("late")) == (True, True)
    problem(clerk.attempt("transfer", "late", **PAYMENT), 422)
    assert withdraw("early", ben)
    checked(clerk.attempt("transfer", "early", **PAYMENT))
    assert not withdraw("early")
    assert clerk.state()["firms"][0]["cash"] == 51_000


def test_a_browsers_stream_has_a_comment_after_each_view_and_a_programs_does_not(server):
    clerk = started(server)
    for headers, nudged in ((APP, True), ({}, False)):
        with clerk.request("GET", "stream", headers=headers, stream=True) as stream:
            pieces = stream.iter_content(None)
            assert next(pieces).startswith(b"data: ")
            # Long after a nudge is due, and long before a heartbeat.
            time.sleep(0.6 if nudged else 0.1)
            clerk.send("transfer", **PAYMENT)
            assert (next(pieces) == b": heartbeat\n\n") == nudged


def test_a_phone_that_missed_two_games_has_its_seat_at_the_third_and_keeps_it(server):
    clerk, tables = started(server), f"{server.url}/api/v1/tables"
    with requests.Session() as phone:
        phone.headers.update(APP)
        checked(phone.post(f"{tables}/{clerk.code}/seats", json={"name": "Ben"}))
        for _ in range(2):
            clerk.post("finish")
            again = clerk.post("again")
            clerk.code, clerk.token = again["code"], again["token"]
            clerk.post("start")
        assert checked(phone.get(f"{tables}/{clerk.code}"))["you"]["seat"] == 1

        elsewhere = open_table(server)
        problem(phone.get(f"{tables}/{elsewhere.code}"), 401)
        checked(phone.post(f"{tables}/{elsewhere.code}/seats", json={"name": "Cy"}))
        assert checked(phone.get(f"{tables}/{clerk.code}"))["you"]["seat"] == 1


def test_a_deleted_next_table_is_no_longer_offered(server):
    clerk = started(server)
    clerk.post("finish")
    again = clerk.post("again")
    with clerk.stream() as stream:
        stream.until(lambda view: view["next_table"])
        checked(requests.delete(f"{server.url}/api/v1/tables/{again['code']}", headers=bearer(again["token"])))
        stream.until(lambda view: view["next_table"] is None)


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def test_codes_outlive_each_other_and_a_code_of_the_wrong_kind_stays_good(server):
    clerk = started(server)
    ben, stranger = clerk.join("Ben"), clerk.with_token(None)
    purposes = ("teammate", "display", "move", "move")
    teammate, screen, move, spare = (ben.post("rejoin-codes", purpose=each)["rejoin_code"] for each in purposes)

    def use(code, expect):
        return stranger.request("POST", "rejoin", {"rejoin_code": code, "expect": expect})

    problem(use(screen, "seat"), 409, "screen-code")
    problem(use(move, "screen"), 409, "seat-code")
    assert [checked(use(code, "seat"))["seat"] for code in (move, teammate)] == [1, 1]
    assert checked(use(screen, "screen"))["view"]["you"]["display"]
    problem(use(spare, "seat"), 404)

    oldest, second, *_ = (clerk.post("rejoin-codes", purpose="display")["rejoin_code"] for _ in range(21))
    assert (use(oldest, "screen").status_code, use(second, "screen").status_code) == (404, 201)


@pytest.mark.parametrize(
    ("method", "path", "body", "words"),
    [
        ("POST", "seats/1/free", None, "was freed"),
        ("DELETE", "seats/1", None, "removed"),
        ("POST", "seats/1/leave", None, "went home"),
        ("POST", "seats/1/approve", {"approved": False}, "declined"),
    ],
)
def test_a_phone_that_lost_its_place_is_told_why(server, method, path, body, words):
    clerk = open_table(server, cards="app")
    if body:
        clerk.post("start")
    ben = clerk.join("Ben")
    if words == "went home":
        clerk.post("start")
    checked(clerk.request(method, path, body))
    assert words in problem(ben.request("GET"), 401, "unknown-token")
