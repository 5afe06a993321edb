"""The languages that ship, on a real server."""

import pytest
import requests

from courtclerk_rules.games.blind_justice.starter import STARTER
from tests.support.client import checked, problem, started

AMOUNTS = {"es": "1.250.000\xa0$", "fr": "1\u202f250\u202f000\xa0$", "de": "1.250.000\xa0$"}


@pytest.fixture(scope="module")
def clerk(server):
    return started(server)


@pytest.mark.parametrize(
    ("header", "language"), [("es-419", "es"), ("tlh, FR-ca;q=0.9, en;q=0.8", "fr"), ("de-AT, en;q=0.5", "de")]
)
def test_a_refusal_is_worded_in_the_nearest_language(clerk, header, language):
    order = {"payer": 0, "payee": 1, "amount": 1_250_000}
    reply = clerk.request("POST", "blind-justice/transfer", order, headers={"Accept-Language": header})
    detail = problem(reply, 409, "insufficient-funds")
    assert reply.headers["Content-Language"] == language
    assert "Ana" in detail
    assert AMOUNTS[language] in detail
    assert "has only" not in detail


@pytest.mark.parametrize("language", AMOUNTS)
def test_a_starter_case_is_found_by_its_translated_title(server, language):
    def get(path, **query):
        return checked(requests.get(f"{server.url}/api/v1{path}", query, headers={"Accept-Language": language}))

    translated = get("/games/blind-justice/texts")["cases"]
    case = STARTER.cases[1]
    for title in (translated[case.title], case.title):
        assert get("/verdict-books/starter/cases", q=title)["cases"][0]["title"] == case.title
