import csv
import io
import secrets
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

from courtclerk_tables import keys
from tests.support.client import Caller, checked, open_table, problem, started


def cash(caller):
    return [firm["cash"] for firm in caller.state()["firms"]]


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b'{"payee": 0, "amount": "3"}', 422, "amount"),
        (b'{"payee": 0, "amount": 1.9}', 422, "whole number"),
        (b'{"payee": 0, "amount": true}', 422, "amount"),
        (b'{"payee": 0, "amount": -5}', 422, "from 1 to"),
        (b'{"payee": 0, "amount": 1%s}' % (b"0" * 40), 422, "amount"),
        (b'{"payee": 9, "amount": 5}', 422, "seat 9"),
        (b'{"payee": 0, "amont": 5}', 422, "amont"),
        (b"[]", 422, "body"),
        (b"null", 422, "body"),
        (b'{"payee": 0, "amount": NaN}', 400, "JSON"),
        (b'{"payee": 0', 400, "JSON"),
        (b'{"note": "\xff"}', 400, "JSON"),
        (b'{"note": "\\ud800"}', 400, "JSON"),
        (b"[" * 30_000, 400, "24 levels"),
        (b" " * 70_000, 413, "64 KB"),
        (b'{"payer": 0, "amount": 50001}', 409, "Ana has only $50,000"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_bad_input_names_its_cause_and_changes_nothing(server, body, status, cause):
    clerk = started(server)
    stored = server.store().hgetall(keys.table(clerk.code))
    assert cause in problem(clerk.request("POST", "blind-justice/transfer", data=body), status)
    assert server.store().hgetall(keys.table(clerk.code)) == stored


def test_a_body_of_undeclared_length_is_limited_too(server):
    problem(started(server).request("POST", "blind-justice/end-turn", data=iter([b" " * 40_000] * 2)), 413)


def test_a_command_must_fit_the_table_and_the_turn(server):
    clerk = open_table(server)
    ben = clerk.join("Ben")
    problem(clerk.attempt("end-turn"), 409, "not-started")
    clerk.post("start", first=0)
    assert "Ana" in problem(ben.attempt("end-turn"), 409)
    problem(ben.attempt("end-turn", seat=0), 403, "not-your-seat")
    problem(clerk.request("POST", "jaccuse/vote", {"card": "left"}), 404, "wrong-game")
    problem(clerk.attempt("no-such-command"), 404)
    problem(clerk.request("GET", "undo"), 405)
    clerk.post("finish")
    problem(clerk.attempt("end-turn"), 409, "game-over")


def test_a_repeated_key_changes_nothing_even_at_the_same_instant(server):
    clerk = started(server)
    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda _: clerk.attempt("transfer", key="k", payee=0, amount=7), range(6)))
    assert [reply.status_code for reply in replies] == [200] * 6
    checked(clerk.attempt("transfer", key="k", amount=7, payee=0))
    problem(clerk.attempt("transfer", key="k", payee=0, amount=8), 422, "idempotency-key-reused")
    problem(clerk.attempt("transfer", key="a b", payee=0, amount=8), 422, "bad-idempotency-key")
    assert cash(clerk)[0] == 50_007
    # A key belongs to one caller and one route.
    checked(clerk.join("Ana").attempt("transfer", key="k", payer=0, amount=1))
    assert checked(clerk.attempt("end-turn", key="k"))["state"]["turn"] == 1
    assert cash(clerk)[0] == 50_006


def test_a_claim_with_a_key_is_answered_with_the_view_if_it_asks(server):
    stranger, key = open_table(server).with_token(None), secrets.token_hex(8)
    plain = checked(stranger.request("POST", "seats", {"name": "Dee"}, key))
    asked = checked(stranger.request("POST", "seats", {"name": "Dee"}, key, {"Prefer": "return=representation"}))
    assert plain["view"] is None
    assert asked["view"]["you"]["seat"] == plain["seat"]


def test_a_repeated_create_or_join_gives_the_same_place_and_no_token_is_stored(server):
    def create(key):
        body = {"game": "blind-justice", "players": ["Ana"]}
        return requests.post(f"{server.url}/api/v1/tables", json=body, headers={"Idempotency-Key": key})

    key = secrets.token_hex(8)
    assert checked(create(key)) == checked(create(key))
    problem(create("short"), 422)
    stranger = open_table(server).with_token(None)
    first, second = (checked(stranger.request("POST", "seats", {"name": "Dee"}, key)) for _ in range(2))
    assert first == second
    assert stranger.with_token(second["token"]).view()["you"]["seat"] == 3
    on_disk = b"".join(log.read_bytes() for log in server.data_dir.glob("appendonlydir/*.aof"))
    assert stranger.code.encode() in on_disk
    assert key.encode() not in on_disk
    assert first["token"].partition(".")[2].encode() not in on_disk


def test_simultaneous_commands_all_count(server):
    clerk = started(server)
    with ThreadPoolExecutor(10) as pool:
        list(pool.map(lambda _: clerk.send("transfer", payee=1, amount=1), range(40)))
    assert cash(clerk)[1] == 50_040


def test_jurors_share_a_prompt_and_no_prompt_comes_back(server):
    clerk = started(server)
    ben, cy = clerk.join("Ben"), clerk.join("Cy")
    pleading = clerk.send("open-case")["prompt"]
    jury = clerk.send("start-jury", prompt=pleading)["prompt"]
    assert ben.send("tender", amount=1000, prompt=jury)["prompt"] == jury
    assert clerk.send("transfer", payee=0, amount=1)["prompt"] == jury
    assert cy.send("tender", amount=1000, prompt=jury)["prompt"] != jury
    problem(ben.attempt("tender", amount=2000, prompt=jury), 409, "stale-prompt")
    assert clerk.post("undo")["prompt"] not in (pleading, jury)
    problem(cy.attempt("tender", amount=2000, prompt=jury), 409, "stale-prompt")


def test_undo_and_redo_keep_the_journal_and_the_seats(server):
    clerk = started(server)
    problem(clerk.request("POST", "undo"), 409, "nothing-to-undo")
    seen = clerk.send("transfer", payee=0, amount=5)["version"]
    ben = clerk.join("Ben")
    assert clerk.post("undo", version=seen)["version"] > seen
    problem(clerk.request("POST", "undo", {"version": seen}), 409, "stale-version")
    assert (cash(ben)[0], [entry["data"]["amount"] for entry in ben.journal() if entry["undone"]]) == (50_000, [5])
    clerk.post("redo")
    assert (cash(ben)[0], any(entry["undone"] for entry in ben.journal())) == (50_005, False)
    clerk.post("undo")
    clerk.send("end-turn")
    problem(clerk.request("POST", "redo"), 409, "nothing-to-redo")


@pytest.mark.long
def test_undo_reaches_500_steps_back_and_the_journal_is_paged(server):
    clerk = started(server)
    for _ in range(502):
        clerk.send("transfer", payee=0, amount=1)
    for _ in range(500):
        clerk.post("undo")
    problem(clerk.request("POST", "undo"), 409, "nothing-to-undo")
    assert cash(clerk)[0] == 50_002
    ids = [entry["id"] for entry in clerk.journal()]
    assert len(ids) > 1000
    assert ids == list(range(1, len(ids) + 1))


def test_undo_gives_no_second_try_at_the_die(server):
    clerk = started(server)
    for _ in range(8):
        first = clerk.send("roll-die")["latest"][0]["data"]
        clerk.post("undo")
        assert clerk.send("roll-die")["latest"][0]["data"] == first


def test_the_ledger_holds_what_stands_and_no_formula(server):
    clerk = started(server, players=["=1+1", "Bén, Jr."])
    clerk.send("transfer", payer=0, payee=1, amount=16_000, note="@SUM(A1)")
    clerk.send("transfer", payee=1, amount=999)
    clerk.post("undo")
    rows = list(csv.reader(io.StringIO(clerk.request("GET", "ledger.csv").content.decode("utf-8-sig"))))
    assert (len(rows), rows[0][-2:]) == (4, ["'=1+1", "Bén, Jr."])
    assert rows[-1][1:4] + rows[-1][5:] == ["'=1+1", "Bén, Jr.", "16000", "'@SUM(A1)", "34000", "66000"]


def test_nothing_of_a_table_expires_until_the_clerk_deletes_it(server):
    clerk, store = started(server), server.store()
    clerk.send("open-case")
    clerk.send("start-jury")
    assert {store.ttl(key) for key in keys.everything_of(clerk.code)} == {-1, -2}
    with clerk.stream() as stream:
        stream.until()
        checked(clerk.request("DELETE"))
        assert stream.ended.wait(20)
    problem(clerk.request("GET"), 404)
    assert (store.exists(*keys.everything_of(clerk.code)), store.zscore(keys.DEADLINES, clerk.code)) == (0, None)


def test_a_key_serves_two_routes_a_lost_cookie_reply_and_a_deletion(server):
    key, tables = secrets.token_hex(8), f"{server.url}/api/v1/tables"
    created = checked(requests.post(tables, json={"game": "jaccuse"}, headers={"Idempotency-Key": key}))
    clerk = Caller(server.url, created["code"], created["token"], "jaccuse")
    assert checked(clerk.request("POST", "displays", key=key))["token"] != clerk.token
    with requests.Session() as app:
        headers = {"X-Court-Clerk": "app", "Idempotency-Key": key}
        joins = [checked(app.post(f"{tables}/{clerk.code}/seats", json={"name": "Ana"}, headers=headers)) for _ in "12"]
    assert joins[0] == joins[1]
    assert [clerk.request("DELETE", key=key).status_code for _ in "12"] == [204, 204]


def test_an_ended_token_cannot_watch_by_repeating_a_key(server):
    clerk = started(server)
    ana = clerk.join("Ana")
    checked(ana.attempt("end-turn", key="k"))
    for _ in range(2):
        checked(ana.request("POST", "seats/0/free", key="k"))
    problem(ana.attempt("end-turn", key="k"), 401)


@pytest.mark.parametrize(
    "request_text",
    [
        "POST /api/v1/tables HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n",
        "GET /api/v1/tables/ANY/qr.svg HTTP/1.1\r\nHost: xn--\r\n\r\n",
        "GET /api/v1/tables/ANY/qr.svg HTTP/1.1\r\nHost: [:::::]\r\n\r\n",
    ],
)
def test_malformed_http_is_no_fault_of_the_servers(server, request_text):
    with socket.create_connection(("127.0.0.1", server.port), 20) as connection:
        connection.sendall(request_text.encode())
        assert int(connection.recv(4096).split()[1]) in (200, 400)
