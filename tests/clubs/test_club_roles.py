"""Every route of a club against every role. A new route fails here until it is given its place."""

import pytest
import schemathesis

from courtclerk_api.app import openapi_document
from tests.support.client import checked, problem
from tests.support.clubs import App, appeal, new_club

CLUB = "/api/v1/clubs/{club_id}"
KEEPER = {"keeper"}
ANYONE = {"nobody", "forger", "other keeper", "clerk", "book", "reader", "keeper"}

ALLOWED = {
    **dict.fromkeys(["GET ", "GET results", "GET results.csv", "GET standings", "GET regulars/{regular_id}"], ANYONE),
    # The phone in a path is always the reader's.
    **dict.fromkeys(["PATCH phones/{phone_id}", "DELETE phones/{phone_id}"], KEEPER | {"reader"}),
    **dict.fromkeys(["PATCH ", "DELETE ", "POST merge", "GET export", "GET bin", "GET phones"], KEEPER),
    **dict.fromkeys(["POST invitations", "DELETE invitations", "GET sets", "POST sets", "GET books"], KEEPER),
    **{f"{method} sets/{{set_id}}": KEEPER for method in ("GET", "PUT", "PATCH", "DELETE")},
    **{f"POST sets/{{set_id}}/{action}": KEEPER for action in ("copy", "restore", "share")},
    **{f"{method} books/{{book_id}}": KEEPER for method in ("GET", "PUT", "DELETE")},
    **dict.fromkeys(["DELETE sets/{set_id}/share", "POST books/{book_id}/restore"], KEEPER),
    **dict.fromkeys(["GET questions", "POST questions/{question_id}", "DELETE results/{result_id}"], KEEPER),
    **dict.fromkeys(["PATCH regulars/{regular_id}", "DELETE regulars/{regular_id}"], KEEPER),
    "POST regulars/{regular_id}/merge": KEEPER,
}

DOCUMENT = openapi_document()
SCHEMA = schemathesis.openapi.from_dict(DOCUMENT)
ROUTES = {
    f"{method.upper()} {path.removeprefix(CLUB).lstrip('/')}": operation
    for path, item in DOCUMENT["paths"].items()
    for method, operation in item.items()
    if path.startswith(CLUB) and method != "parameters"
}


class FurnishedClub:
    """It has one of everything, and a holder for each role."""

    def __init__(self, server):
        self.keeper = keeper = new_club(server)
        self.book = keeper.add_book()
        self.set = keeper.add_set(characters=["Secret Suspect"], unfinished=True)
        self.table = table = keeper.start(verdict_book=self.book["id"])
        appeal(table, "8", 2000)
        keeper.put(f"/verdict-books/{self.book['id']}/cases/8", award=3000)
        table.post("finish")
        reader, lost, other = keeper.admit("reader"), keeper.admit("keeper"), new_club(server)
        keeper.delete(f"phones/{lost.get()['phone']}")
        tokens = {"nobody": None, "forger": "club.0", "other keeper": other.token, "clerk": table.token}
        tokens |= {"book": self.book["token"], "shut out": lost.token, "reader": reader.token, "keeper": keeper.token}
        self.roles = {role: keeper.with_token(token) for role, token in tokens.items()}
        self.ids = {
            "set_id": self.set["id"],
            "book_id": self.book["id"],
            "phone_id": reader.get()["phone"],
            "regular_id": keeper.regulars()["Ana"]["id"],
            "result_id": keeper.results()[0]["id"],
            "question_id": keeper.get("questions")["questions"][0]["id"],
        }
        self.fields = {"into": keeper.regulars()["Ben"]["id"], "token": other.token}

    def ask(self, holder, route):
        method, _, path = route.partition(" ")
        example = ROUTES[route].get("requestBody", {}).get("content", {}).get("application/json", {}).get("example")
        body = example and {name: self.fields.get(name, value) for name, value in example.items()}
        more = {"headers": {"If-Match": "*"}, "params": {"game": "blind-justice"}}
        reply = holder.request(method, path.format(**self.ids), body, **more)
        assert str(reply.status_code) in map(str, ROUTES[route]["responses"]), f"{route}: undocumented reply"
        if reply.ok:
            SCHEMA[f"{CLUB}/{path}".rstrip("/")][method].validate_response(reply)
        return reply


@pytest.fixture(scope="module")
def club(server):
    """For requests that change nothing."""
    return FurnishedClub(server)


@pytest.mark.parametrize("route", ROUTES)
def test_a_clubs_route_admits_just_its_roles(server, club, route):
    for role, holder in club.roles.items():
        if role not in ALLOWED[route]:
            assert club.ask(holder, route).status_code == (401 if role in ("nobody", "shut out") else 403), role
        else:
            own = club if route.startswith("GET") else FurnishedClub(server)
            reply = own.ask(own.roles[role], route)
            assert reply.ok, (role, reply.text)


def test_only_a_keeper_opens_a_table_for_the_club(club):
    save = checked(club.table.request("GET", "export"))
    for role, holder in club.roles.items():
        opened = holder.request("POST", "/tables", {"game": "jaccuse", "club": holder.id})
        imported = holder.request("POST", f"/tables/import?club={holder.id}", save)
        expected = 201 if role == "keeper" else 401 if role in ("nobody", "shut out") else 403
        assert (opened.status_code, imported.status_code) == (expected, expected), role


def test_a_reader_sees_no_sets_contents_no_id_no_code_and_no_token(club):
    tokens = [holder.token for holder in club.roles.values() if holder.token]
    secrets = ["Secret Suspect", club.book["id"], club.table.code, club.keeper.id, *tokens]
    reader = club.roles["reader"]
    replies = [club.ask(reader, route).text for route in ROUTES if route.startswith("GET")]
    shown = "".join([*replies, reader.request("GET", "/home").text])
    assert "Ana" in shown
    assert [secret for secret in secrets if secret in shown] == []


def test_nothing_at_a_table_holds_its_clubs_id(club):
    clerk = club.keeper.open(cards="app")
    shown = [clerk.request("GET", "options").text]
    clerk.post("start")
    for table in (clerk, club.table):
        shown += [table.request("GET", path).text for path in ("", "lobby", "journal", "export", "ledger.csv")]
    assert club.keeper.id not in "".join(shown)


def test_a_guest_who_becomes_clerk_is_no_keeper(server):
    host, guest = App(server), App(server)
    clerk = host.open()
    guest.post(f"/tables/{clerk.code}/seats", name="Ben")
    clerk.post("clerk", seat=1)
    for step in ("start", "finish", "again"):
        guest.post(f"/tables/{clerk.code}/{step}")
    assert guest.home()["club"] is None
    problem(guest.request("GET", "sets"), 404, "no-club")
    assert host.home()["club"]["results"] == 1
