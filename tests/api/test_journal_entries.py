"""Every entry, of today or of the first release, is one that the reference describes."""

import ast
import json
from dataclasses import dataclass, replace
from pathlib import Path

import jsonschema_rs
import msgspec
import pytest

from courtclerk_api.app import openapi_document
from courtclerk_rules.chance import Chance
from courtclerk_rules.game import Context
from courtclerk_rules.games.witch_trial.entries import FavorGiven
from courtclerk_rules.journal import Entry, Happening
from courtclerk_rules.registry import GAMES
from tests.simulation.simulator import Simulation, mode_of, players_of
from tests.support.client import import_table

ROOT = Path(__file__).parents[2]
DOCUMENT = openapi_document()
JOURNAL_ENTRY = jsonschema_rs.validator_for({"$ref": "#/components/schemas/JournalEntry", **DOCUMENT})
ENVELOPE = {"id": 1, "step": 1, "at_ms": 0, "seat": None, "obstacle": None, "member": None}
ENVELOPE |= dict.fromkeys(("by_clerk", "private", "undone", "reversed", "reversible"), False)


def fits(kind, data):
    return JOURNAL_ENTRY.is_valid({**ENVELOPE, "kind": kind, "data": msgspec.to_builtins(data)})


@pytest.mark.parametrize("game", GAMES)
def test_the_entries_of_seeded_games_fit(game):
    for seed in range(4):
        simulation = Simulation(players_of(game), mode_of(seed), seed)
        simulation.run()
        assert [entry for entry in simulation.table.journal if not fits(entry.kind, entry.data)] == []


@pytest.mark.parametrize("file", sorted(ROOT.glob("tests/saves/format-*/*.json")), ids=lambda file: str(file)[-32:])
def test_stored_entries_fit_as_the_server_gives_them(server, file):
    clerk = import_table(server, json.loads(file.read_text()))
    clerk.post("undo")
    clerk.post("redo")
    assert [entry for entry in clerk.journal() if not JOURNAL_ENTRY.is_valid(entry)] == []


def test_the_union_tells_kinds_apart():
    assert fits("tendered", {"seat": 1, "amount": 5000})
    assert fits("undo", {"step": 3}), "as the first release wrote it"
    assert not fits("tendered", {"seat": 1})
    assert not fits("tendered", {"seat": 1, "amount": "5000"})
    assert not fits("recess", {"seat": 1, "amount": 5000})
    assert not fits("whisper", {})


def test_two_kinds_cannot_share_a_name(monkeypatch):
    @dataclass(frozen=True)
    class Tendered(Happening):
        kind = "tendered"

    monkeypatch.setitem(GAMES, "jaccuse", replace(GAMES["jaccuse"], happenings=(Tendered,)))
    with pytest.raises(TypeError, match="two kinds of journal entry are called tendered"):
        openapi_document.__wrapped__()


def test_both_ways_to_record_store_the_same():
    typed, loose = (Context(0, Chance(b"seed", 0)) for _ in range(2))
    typed.record(FavorGiven(to=1, drawn_again=False))
    typed.confide(0, FavorGiven(to=1, drawn_again=False, same_draw=True))
    loose.record("favor-given", to=1, drawn_again=False)
    loose.confide(0, "favor-given", to=1, drawn_again=False, same_draw=True)
    assert typed.entries == loose.entries
    assert typed.entries[0] == Entry("favor-given", {"to": 1, "drawn_again": False})
    with pytest.raises(TypeError, match="same_draw can't be added"):
        typed.record(FavorGiven(to=1, drawn_again=False), same_draw=True)


def test_our_own_code_records_only_dataclasses():
    def is_loose(node):
        if not (isinstance(node, ast.Call) and getattr(node.func, "attr", None) in ("record", "confide")):
            return False
        kinds = [each.body if isinstance(each, ast.IfExp) else each for each in node.args]
        return node.keywords or any(isinstance(kind, ast.Constant) and isinstance(kind.value, str) for kind in kinds)

    sources = [file for folder in ("api", "engine", "worker") for file in (ROOT / folder).rglob("*.py")]
    assert is_loose(ast.parse('court.record("recess")').body[0].value)
    found = [f"{file}:{at.lineno}" for file in sources for at in ast.walk(ast.parse(file.read_text())) if is_loose(at)]
    assert found == []


def test_the_reference_says_what_a_streams_events_hold():
    reply = DOCUMENT["paths"]["/api/v1/tables/{code}/stream"]["get"]["responses"]["200"]["content"]["text/event-stream"]
    assert reply["schema"]["type"] == "string"
    event = DOCUMENT["components"]["schemas"][reply["x-itemSchema"]["$ref"].rpartition("/")[2]]
    assert event["properties"]["data"]["contentSchema"] == {"$ref": "#/components/schemas/View"}
