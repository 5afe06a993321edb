"""What keeps one request from holding up the others. `make bench ARGS=neighbours` has the times."""

import json
import subprocess
import sys

import pytest
import requests
from hypothesis import given
from hypothesis import strategies as st
from urllib3 import encode_multipart_formdata

from courtclerk_api import forms
from courtclerk_rules.refusal import Unreadable
from courtclerk_tables.journal import MAX_PAGE_BYTES
from tests.support import large
from tests.support.client import checked, import_table, problem, started

BUSY_TRANSFER = """
from gevent import monkey
monkey.patch_all()
import socket, time, gevent
from courtclerk_errands.turns import TURN_SECONDS, in_turns

ours, theirs = socket.socketpair()
other_request = gevent.spawn(ours.recv, 1)
gevent.idle()
theirs.send(b"x")
for sent, _ in enumerate(in_turns([b""] * 100)):
    if other_request.ready():
        break
    busy_until = time.monotonic() + 2 * TURN_SECONDS
    while time.monotonic() < busy_until:
        pass
print(sent)
"""


def test_a_waiting_request_is_heard_between_the_pieces_of_a_long_transfer():
    pieces_sent_first = subprocess.run([sys.executable, "-c", BUSY_TRANSFER], capture_output=True, check=True).stdout
    assert int(pieces_sent_first) <= 2


@pytest.mark.parametrize(
    ("path", "body", "detail"),
    [
        (
            "tables",
            {"game": "doolittle-waite", "options": {"decks": {"cases": [{}] * 10_000}}},
            "options.decks.cases: Length must be between 1 and 42.",
        ),
        ("tables", {"game": "jaccuse", "players": [0] * 10_000}, "players: Length must be between 0 and 15."),
    ],
    ids=["a deck", "players"],
)
def test_a_list_that_is_too_long_is_refused_without_going_through_its_items(server, path, body, detail):
    assert problem(requests.post(f"{server.url}/api/v1/{path}", json=body, timeout=30), 422, "bad-field") == detail


def test_a_short_lists_items_are_still_named(server):
    reply = requests.post(f"{server.url}/api/v1/tables", json={"game": "jaccuse", "players": ["Ana", 0]}, timeout=30)
    assert problem(reply, 422) == "players.1: Not a valid string."


def in_pieces(body, size):
    return (body[start : start + size] for start in range(0, len(body), size))


@given(
    st.lists(st.sampled_from([b"\r", b"\n", b"\r\n", b"-", b"--boun", b"\xff", b"x" * 9000]), max_size=12),
    st.sampled_from([7, 1024, 128 * 1024]),
    st.sampled_from(["book.csv", None]),
)
def test_a_forms_file_comes_out_whole_however_it_arrives(parts, size, filename):
    file = b"".join(parts)
    body, _ = encode_multipart_formdata([("note", "first"), ("file", (filename, file)), ("note", "last")], "boundary")
    assert forms.only_file(in_pieces(body, size), "boundary") == file


@pytest.mark.parametrize("start", [b"", b"--b\r\n"], ids=["before the first part", "in a part's heading"])
def test_what_is_no_form_is_refused_before_the_rest_is_read(start):
    pieces = in_pieces(start + b"a:b\r\n" * 1_000_000, 1024)
    with pytest.raises(Unreadable, match="multipart form"):
        forms.only_file(pieces, "b")
    assert len(list(pieces)) > 4800


def test_a_form_that_is_cut_short_is_not_taken_for_its_file():
    body, _ = encode_multipart_formdata([("file", ("book.csv", b"case,award\n1,85000\n"))], "b")
    with pytest.raises(Unreadable):
        forms.only_file([body[:-12]], "b")


def test_what_follows_a_form_is_ignored_and_a_text_fields_charset_is_heeded():
    heading = 'Content-Disposition: form-data; name="file"\r\nContent-Type: text/plain; charset=ISO-8859-1'
    body = f"--b\r\n{heading}\r\n\r\n7,Café\r\n--b--\r\n{'x' * 100_000}".encode("latin-1")
    assert forms.only_file([body], "b") == "7,Café".encode()


def test_huge_entries_of_an_edited_save_come_a_few_at_a_time_and_are_not_retold(server):
    clerk = started(server)
    clerk.send("transfer", payee=0, amount=5)
    save = checked(clerk.request("GET", "export"))
    copy = import_table(server, json.loads(large.with_huge_entries(save, count=3)))
    ids, after = [], 0
    while after is not None:
        reply = copy.request("GET", f"journal?after={after}")
        assert len(reply.content) < MAX_PAGE_BYTES + 1000
        ids += [entry["id"] for entry in reply.json()["entries"]]
        after = reply.json()["next"]
    assert ids == list(range(1, len(save["journal"]) + 5))
    assert copy.request("GET", "ledger.csv").text.count(",5,transfer,") == 4
    (undo,) = copy.post("undo")["latest"]
    assert [entry["data"] for entry in undo["data"]["entries"]] == [save["journal"][-1]["data"]]


def test_a_save_is_held_to_the_bounds_that_counsel_counts_on(server):
    save = checked(started(server, "doolittle-waite", cards="app", counsel=True).request("GET", "export"))
    cards = [{"kind": "damages", "value": 1000 + number} for number in range(43)]
    state = save["snapshot"]["state"]
    dealt = {**state, "plaintiff_deck": cards, "cards_in_play": len(cards) + len(state["defendant_deck"])}
    for changes in (
        {"options": {**save["options"], "decks": {"plaintiff": cards}}},
        {"snapshot": {**save["snapshot"], "state": dealt}},
    ):
        reply = requests.post(f"{server.url}/api/v1/tables/import", large.resealed(save, **changes), timeout=60)
        assert "can't have been played" in problem(reply, 422, "damaged-save")
