import gzip
import json

import pytest
import requests

from courtclerk_tables import keys
from courtclerk_tables.saves import checksum
from tests.support.client import checked, import_table, open_table, problem, started


def export(clerk):
    return checked(clerk.request("GET", "export"))


def test_an_exported_table_opens_whole_with_its_history_and_a_paused_clock(server):
    clerk = started(server)
    ben = clerk.join("Ben")
    clerk.send("transfer", payee=0, amount=5)
    clerk.send("open-case")
    clerk.send("start-jury")
    clerk.send("transfer", payee=0, amount=7)
    clerk.post("undo")
    clerk.send("resume-clock")
    save = export(clerk)
    roster = json.loads(server.store().hget(keys.table(clerk.code), "roster"))
    secrets = [roster["seed"], *roster["members"], clerk.token[7:], ben.token[7:]]
    assert not any(secret in json.dumps(save) for secret in secrets)

    copy = import_table(server, json.loads(json.dumps(save, indent=2, sort_keys=True)))
    assert (copy.state(), copy.journal()[:-1]) == (clerk.state(), clerk.journal())
    assert copy.view()["deadline_ms"] is None
    assert 0 < copy.view()["clock"]["paused_left_ms"] <= 60_000
    assert not any(seat["claimed"] for seat in copy.view()["seats"])
    assert [copy.post("undo")["state"]["phase"] for _ in range(3)] == ["deliberating", "pleading", "move"]


def test_a_table_can_be_exported_from_its_lobby(server):
    assert import_table(server, export(open_table(server))).post("start")["status"] == "playing"


@pytest.mark.parametrize(("cards", "announced"), [("box", False), ("app", True)])
def test_an_export_with_hidden_cards_is_announced(server, cards, announced):
    clerk = started(server, "jaccuse", cards=cards)
    export(clerk)
    assert ("exported" in clerk.display().kinds()) == announced


def test_the_wrong_file_is_refused_in_a_players_words(server):
    clerk = started(server)
    save = clerk.request("GET", "export").content
    for file, status, words in (
        (clerk.request("GET", "ledger.csv").content, 400, "isn't a saved table"),
        (gzip.compress(save), 400, "isn't a saved table"),
        (b"\xff\xd8\xff\xe0" + b"[{" * 99, 400, "isn't a saved table"),
        (b'{"name": "Our book", "cases": []}', 422, "isn't a saved table"),
        (b"", 422, "isn't a saved table"),
        (save[:-40], 400, "cut short"),
    ):
        detail = problem(requests.post(f"{server.url}/api/v1/tables/import", data=file), status)
        assert words in detail
        assert "JSON" not in detail


def resealed(save):
    return {**save, "checksum": checksum(save)}


def richer(save):
    save["snapshot"]["state"]["bank"]["cash"][0] += 1
    return save


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda save: {"hello": 1}, "not-a-save"),
        (lambda save: {**save, "format": 99}, "newer-format"),
        (richer, "damaged-save"),
        (lambda save: resealed(richer(save)), "damaged-save"),
        (lambda save: resealed({**save, "players": ["Ana", "Ben"]}), "damaged-save"),
        (lambda save: resealed({**save, "game": "chess"}), "damaged-save"),
        (lambda save: resealed({**save, "journal": save["journal"][1:]}), "damaged-save"),
        (lambda save: resealed({**save, "snapshot": {**save["snapshot"], "state": 3}}), "damaged-save"),
    ],
)
def test_a_damaged_or_newer_file_is_refused_and_makes_no_table(server, spoil, code):
    save, store = spoil(export(started(server))), server.store()
    tables = len(store.keys(keys.table("*")))
    problem(requests.post(f"{server.url}/api/v1/tables/import", json=save), 422, code)
    assert len(store.keys(keys.table("*"))) == tables
