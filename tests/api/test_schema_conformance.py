"""schemathesis against the API's description, with real tables and tokens."""

import json
import os
from pathlib import Path

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from courtclerk_api.app import openapi_document
from courtclerk_rules.registry import GAMES
from courtclerk_tables.formats import FORMAT
from tests.support.client import checked, import_table, open_table
from tests.support.clubs import new_club

CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]
SAVES = Path(__file__).parents[1] / f"saves/format-{FORMAT}"
EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 4))

schemathesis.serializer.alias("application/gzip", "application/octet-stream")

# A stream never ends, so it has tests of its own.
OPERATIONS = [
    (path, method)
    for path, item in openapi_document()["paths"].items()
    for method in item
    if method != "parameters" and not path.endswith("/stream")
]


@pytest.fixture(scope="module")
def schema():
    return schemathesis.openapi.from_dict(openapi_document())


def tables_for(server, path):
    """Clerks of tables in the middle of things, and of one in its lobby."""
    game = next((game for game in GAMES if f"/{game}/" in path), None)
    saves = [json.loads(file.read_text()) for file in sorted(SAVES.glob(f"{game or 'blind-justice'}-*.json"))]
    clerks = [import_table(server, save) for save in saves]
    return [*clerks, open_table(server, game or "blind-justice", ["Ana", "Ben"])]


def club_for(server, path):
    """The path's parameters at a club that has played, and a keeper's token."""
    keeper = new_club(server)
    keeper.play("Ana", "Ben")
    ids = {
        "club_id": keeper.id,
        "set_id": keeper.add_set()["id"],
        "regular_id": keeper.regulars()["Ana"]["id"],
        "phone_id": keeper.get()["phone"],
    }
    return {name: value for name, value in ids.items() if f"{{{name}}}" in path}, keeper.token


@pytest.mark.parametrize(("path", "method"), OPERATIONS)
def test_no_reply_is_a_fault_or_outside_the_schema(server, schema, path, method):
    operation = schema[path][method]
    clerks = tables_for(server, path) if "{code}" in path else []
    book = (
        checked(requests.post(f"{server.url}/api/v1/verdict-books", data="case,award\n1,5000"))
        if "/verdict-books/{" in path
        else None
    )
    clubs = [club_for(server, path)] if "{club_id}" in path else []
    cases = st.one_of([operation.as_strategy(generation_mode=mode) for mode in GenerationMode])

    @settings(
        max_examples=EXAMPLES,
        deadline=None,
        database=None,
        derandomize=True,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate],
    )
    @given(cases)
    def probe(case):
        places = [({"code": clerk.code}, clerk.token) for clerk in clerks] + clubs
        places += (
            [({name: book["id"] for name in ("id", "book", "book_id") if f"{{{name}}}" in path}, book["token"])]
            if book
            else []
        )
        for parameters, token in places or [({}, "none")]:
            case.path_parameters = {**(case.path_parameters or {}), **parameters}
            case.call_and_validate(base_url=server.url, headers={"Authorization": f"Bearer {token}"}, checks=CHECKS)

    probe()
