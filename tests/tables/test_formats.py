import msgspec
import pytest

from courtclerk_rules.refusal import Refusal
from courtclerk_tables import formats


class Record(msgspec.Struct):
    format: int
    trail: list[str]


def test_an_older_record_goes_through_each_later_step_in_order(monkeypatch):
    def step(name):
        return lambda kind, record: {"trail": [*record["trail"], f"{kind} {name}"]}

    monkeypatch.setattr(formats, "FORMAT", 4)
    monkeypatch.setattr(formats, "MIGRATIONS", {3: step("c"), 1: step("a"), 2: step("b")})
    assert formats.read(b'{"format":2,"trail":[]}', Record) == Record(4, ["Record b", "Record c"])


def test_the_snapshots_inside_a_record_go_through_the_steps_too(monkeypatch):
    monkeypatch.setattr(formats, "FORMAT", 2)
    monkeypatch.setattr(formats, "MIGRATIONS", {1: lambda kind, record: {**record, "as": kind}})
    old, new = {"format": 1}, {"format": 2, "as": "Snapshot"}
    save = formats.upgrade("Save", {"format": 1, "snapshot": old, "undo": [old, "junk"], "redo": [{"format": []}]})
    assert save == {"format": 2, "as": "Save", "snapshot": new, "undo": [new, "junk"], "redo": [{"format": []}]}


def test_there_is_a_step_from_every_older_format():
    assert sorted(formats.MIGRATIONS) == list(range(1, formats.FORMAT))


def test_a_newer_record_is_refused():
    with pytest.raises(Refusal, match="newer Court Clerk"):
        formats.read(b'{"format":%d,"trail":[]}' % (formats.FORMAT * 10), Record)
