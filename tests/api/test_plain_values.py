"""The quick way of loading a command must agree with its schema."""

import pytest

from courtclerk_api import schemas
from courtclerk_api.commands import COMMANDS
from courtclerk_api.endpoints import example_of
from courtclerk_rules.refusal import BadField

EDGES = [-1, 0, 1, 2, 3, 6, 7, 14, 15, 18, 19, 10**9, 10**9 + 1, 2**53, 2**53 + 1]
VALUES = [*EDGES, None, True, False, 1.0, "1", "", "left", "superior", "x" * 5000, [], [1], {}]


def outcome(load, *arguments):
    try:
        return repr(load(*arguments))
    except BadField as refusal:
        return refusal.detail


@pytest.mark.parametrize("name", COMMANDS)
def test_a_body_loads_or_is_refused_just_as_by_its_schema(name):
    command = COMMANDS[name]
    example = example_of(command.example)
    fields = [*schemas.schema_of(command.body_type, True)().fields, "unknown"]
    bodies = [{**example, field: value} for field in fields for value in VALUES]
    bodies += [{key: value for key, value in example.items() if key != field} for field in fields]
    for body in [*bodies, *VALUES]:
        assert outcome(command.load, body) == outcome(schemas.load, command.body_type, body), body


def test_a_plain_transfer_does_not_run_its_schema(monkeypatch):
    monkeypatch.delattr(schemas, "load")
    assert COMMANDS["blind-justice/transfer"].load({"payer": None, "payee": 1, "amount": 5}).amount == 5
