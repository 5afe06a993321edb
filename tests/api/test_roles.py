"""Every route of a table against every role. A new route fails here until it is given its place."""

import re

import pytest

from courtclerk_api.app import openapi_document
from courtclerk_rules.registry import GAMES
from tests.support.client import open_table, started

TABLE = "/api/v1/tables/{code}"
ANYONE = {"nobody", "stranger", "forger", "display", "pending", "other player", "player", "clerk"}
MEMBERS = {"display", "pending", "other player", "player", "clerk"}
OWNERS, CLERK = {"player", "clerk"}, {"clerk"}

# The seat in a path is always the one that `player` holds.
ALLOWED = {
    "GET lobby": ANYONE,
    "GET qr.svg": ANYONE,
    "POST rejoin": ANYONE,
    "POST seats": {"nobody", "pending", "other player", "player", "clerk"},
    **dict.fromkeys(["GET ", "GET stream", "GET journal", "GET ledger.csv", "GET texts"], MEMBERS),
    **dict.fromkeys(["POST follow", "POST withdrawals", "DELETE push"], MEMBERS),
    "POST displays": MEMBERS - {"pending"},
    "PUT push": MEMBERS - {"display"},
    "POST rejoin-codes": {"other player", "player", "clerk"},
    "POST take-over": {"other player", "player"},
    **dict.fromkeys(["PATCH seats/1", "POST seats/1/free", "POST seats/1/leave"], OWNERS),
    "POST seats/1/look": set(),
    "POST accepted-verdicts": CLERK,
    "PATCH options": CLERK,
    **dict.fromkeys(
        ["POST computers", "POST computers/resume", "POST seats/1/computer", "DELETE seats/1/computer"], CLERK
    ),
    # Nobody is a member here. What one may do for themselves is in test_teams.py.
    **dict.fromkeys(["PATCH members/1", "DELETE members/1", "POST members/1/clerk", "POST spread"], CLERK),
    **dict.fromkeys(["POST start", "POST finish", "POST undo", "POST redo", "POST again", "PUT options"], CLERK),
    **dict.fromkeys(
        ["POST players", "POST seat-order", "DELETE seats/1", "POST seats/1/approve", "POST reverse"], CLERK
    ),
    **dict.fromkeys(["POST lock", "POST clerk", "GET export", "GET options", "DELETE ", "POST verdict-book"], CLERK),
}

ROUTES = {
    f"{method.upper()} {re.sub('{seat}|{member}', '1', path.removeprefix(TABLE).lstrip('/'))}": operation
    for path, item in openapi_document()["paths"].items()
    for method, operation in item.items()
    if path.startswith(TABLE) and method != "parameters"
}


def game_of(route):
    prefix = route.split()[-1].partition("/")[0]
    return prefix if prefix in GAMES else None


def example(route):
    return ROUTES[route].get("requestBody", {}).get("content", {}).get("application/json", {}).get("example")


def roles_at(server, game, cards):
    clerk = open_table(server, game, ["Ana", "Ben", "Cy"][: GAMES[game].seats[-1]], cards=cards)
    roles = {"other player": clerk.join("Ana"), "player": clerk.join("Ben"), "display": clerk.display()}
    clerk.post("start", first=0)
    if cards == "app" and 3 in GAMES[game].seats:
        roles["pending"] = clerk.join("Cy")
    outsiders = {"nobody": None, "stranger": started(server).token, "forger": f"{clerk.code}.{'A' * 32}"}
    return {**{role: clerk.with_token(token) for role, token in outsiders.items()}, **roles, "clerk": clerk}


def status_of(caller, route, **fields):
    method, _, path = route.partition(" ")
    body = {**(example(route) or {}), **fields} if method != "GET" else None
    with caller.request(method, path, body, stream=True) as response:
        assert str(response.status_code) in map(str, ROUTES[route]["responses"]), f"{route}: undocumented reply"
        return response.status_code


@pytest.mark.parametrize("route", [route for route in ROUTES if not game_of(route)])
def test_a_tables_route_admits_just_its_roles(server, route):
    roles = roles_at(server, "blind-justice", "app")
    for role in sorted(roles, key=lambda role: role in ALLOWED[route]):
        if role in ALLOWED[route]:
            # A table of its own, since an allowed request may change who is who.
            assert status_of(roles_at(server, "blind-justice", "app")[role], route) not in (401, 403, 500), role
        else:
            assert status_of(roles[role], route) == (401 if role in ("nobody", "forger") else 403), role


@pytest.mark.parametrize("cards", ["box", "app"])
@pytest.mark.parametrize("game", GAMES)
def test_nobody_sends_a_command_for_a_seat_that_is_not_theirs(server, game, cards):
    roles = roles_at(server, game, cards)
    version = roles["clerk"].view()["version"]
    for rule in GAMES[game].rules:
        barred = set(roles) - OWNERS
        barred |= {"player"} if rule.clerk_only else set()
        barred |= CLERK if rule.private and cards == "app" else set()
        for role in barred:
            status = status_of(roles[role], f"POST {game}/{rule.name}", seat=1)
            assert status == (401 if role in ("nobody", "forger") else 403), (rule.name, role)
    assert roles["clerk"].view()["version"] == version
