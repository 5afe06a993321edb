import pytest

from tests.support.client import checked, import_table, open_table, problem
from tests.support.clubs import new_club
from tests.support.teams import join, names_by_firm, open_teams


@pytest.fixture
def room(server):
    """The Clerk and seven people, while Red pleads a dealt case."""
    clerk = open_teams(server, cards="app")
    firms = {"Ana": 0, "Abe": 0, "Ben": 1, "Bea": 1, "Bo": 1, "Cy": 2, "Cat": 2}
    phones = {name: join(clerk, name, team) for name, team in firms.items()}
    clerk.post("start", first=0)
    phones["Abe"].send("open-case")
    return {"clerk": clerk, **phones}


def card_seen_by(phone):
    trial = phone.state()["trial"]
    return [figure for figure in (trial["claim"], trial["appeal_cost"]) if figure is not None]


def amend(phone, whom, **changes):
    return phone.request("PATCH", f"members/{whom.id}", changes)


def tenders(view):
    return [juror["tender"] for juror in view["state"]["trial"]["jurors"]]


def test_forty_people_are_spread_evenly_and_the_next_is_told_why_not(server):
    clerk = open_teams(server, 4)
    seats = [join(clerk, f"Pupil {number}").seat for number in range(20)]
    clerk.post("start")
    seats += [join(clerk, f"Pupil {number}").seat for number in range(20, 40)]
    assert seats == [0, 1, 2, 3] * 10
    assert "40" in problem(clerk.with_token(None).request("POST", "seats", {"name": "Zed"}), 409, "table-full")


def test_a_wrong_claim_names_its_cause(server):
    def claim(table, **body):
        return table.with_token(None).request("POST", "seats", body)

    clerk = open_teams(server)
    join(clerk, "Ana", 1)
    problem(claim(clerk, name=" ANA", team=0), 409, "name-taken")
    problem(claim(clerk, name="Ben", team=3), 422, "no-such-seat")
    problem(claim(open_teams(server, 0), name="Ben"), 409, "no-firms")
    problem(claim(open_table(server), name="Ben", team=0), 409, "no-teams")
    clerk.post("lock")
    problem(claim(clerk, name="Ben"), 403, "table-locked")
    assert names_by_firm(checked(clerk.with_token(None).request("GET", "lobby"))) == [[], ["Ana"], []]


def test_in_the_lobby_people_follow_their_firm_and_can_be_evened_out(server):
    clerk = open_teams(server)
    phones = [join(clerk, name, 0) for name in "ABCDE"]
    checked(amend(phones[0], phones[0], team=1, name="Al"))
    assert names_by_firm(clerk.post("spread")) == [["B", "C"], ["Al", "D"], ["E"]]
    assert names_by_firm(clerk.post("seat-order", order=[2, 0, 1])) == [["E"], ["B", "C"], ["Al", "D"]]
    assert names_by_firm(checked(clerk.request("DELETE", "seats/0"))) == [["B", "C"], ["Al", "D"]]
    assert phones[0].view()["you"]["seat"] == 1


def test_phones_that_came_before_the_teams_become_members(server):
    clerk = open_table(server)
    ben = clerk.join("Ben")
    ben.with_token(None).post("rejoin", **ben.post("rejoin-codes", purpose="teammate"))
    for teams, expected in ((True, ["Ben", "Ben 2"]), (False, []), (True, ["Ben", "Ben 2"])):
        view = checked(clerk.request("PATCH", "options", {"options": {"teams": teams}}))
        assert names_by_firm(view) == [[], expected, []]


def test_one_member_has_no_power_over_the_others(room):
    ana, abe = room["Ana"], room["Abe"]
    for refused in (
        ana.request("POST", "seats/0/free"),
        ana.request("POST", "seats/0/leave"),
        ana.request("DELETE", f"members/{abe.id}"),
        amend(ana, abe, name="Boo"),
        amend(ana, ana, team=1),
    ):
        problem(refused, 403, "clerk-only")
    problem(amend(ana, ana, name="abe"), 409, "name-taken")
    room["clerk"].post(f"members/{abe.id}/clerk")
    assert [phone.view()["you"]["clerk"] for phone in (ana, abe)] == [False, True]
    checked(ana.request("DELETE", f"members/{ana.id}"))
    problem(ana.request("GET"), 401)


def test_only_those_who_were_in_the_firm_see_its_card(room):
    clerk, ana, ben = room["clerk"], room["Ana"], room["Ben"]
    assert {name for name, phone in room.items() if card_seen_by(phone)} == {"Ana", "Abe"}
    with ben.stream() as stream:
        admission = clerk.with_token(None).post("seats", name="Spy", team=0)
        checked(amend(clerk, ben, team=0))
        streamed = stream.until(lambda view: view["you"]["seat"] == 0)
    spy = clerk.with_token(admission["token"])
    checked(amend(clerk, ana, team=1))
    clerk.send("record-award", amount=1000)
    for view in (admission["view"], streamed, spy.view(), ben.view(), ana.view()):
        assert (view["state"]["trial"]["claim"], view["state"]["trial"]["appeal_cost"]) == (None, None)
        assert view["actions"] == []
    problem(spy.attempt("appeal"), 403, "sitting-out")

    room["Abe"].send("accept-verdict")
    assert "tender" not in spy.view()["actions"]
    assert "transfer" in spy.view()["actions"]
    later = join(clerk, "Later", 0)
    clerk.post("undo")
    assert [bool(card_seen_by(phone)) for phone in (later, spy, room["Abe"])] == [False, False, True]
    clerk.post("redo")
    clerk.send("open-case", seat=0)
    assert all(card_seen_by(phone) for phone in (later, spy, ben))


def test_a_firm_of_newcomers_is_played_from_the_clerks_phone(server):
    clerk = open_teams(server, cards="app")
    clerk.post("start", first=0)
    clerk.send("open-case")
    join(clerk, "Late", 0)
    assert clerk.post("seats/0/look")["state"]["trial"]["claim"]
    clerk.send("record-award", amount=0)
    assert clerk.send("appeal")["state"]["reveal"]["appeal"]


def test_the_jury_follows_who_is_in_the_room_and_undo_leaves_people_alone(room):
    clerk = room["clerk"]
    room["Ana"].send("start-jury", demand=90_000)
    for name, amount in {"Ben": 0, "Bea": 40_000, "Cy": 40_000, "Cat": 90_000}.items():
        view = room[name].send("tender", amount=amount)
    assert (tenders(view), view["waiting"]) == ([0, 40_000], [1])
    assert [(entry["member"], entry["seat"]) for entry in view["latest"]] == [("Cat", 2)]
    assert tenders(checked(clerk.request("DELETE", f"members/{room['Ben'].id}"))) == [40_000, 40_000]
    view = checked(clerk.request("DELETE", f"members/{room['Bo'].id}"))
    assert (view["state"]["trial"]["decided_by"], view["state"]["trial"]["award"]) == ("unanimous", 40_000)

    view = clerk.post("undo")
    assert (view["state"]["phase"], names_by_firm(view)[1]) == ("deliberating", ["Bea"])
    join(clerk, "Dee", 2)
    assert tenders(clerk.post("undo", version=view["version"])) == [40_000, 40_000]
    assert clerk.view()["waiting"] == [2]


def test_a_rejoin_code_moves_the_person_with_what_they_may_see(room):
    ana = room["Ana"]
    problem(ana.request("POST", "rejoin-codes", {"purpose": "teammate"}), 409, "join-by-name")
    view = ana.with_token(None).post("rejoin", **ana.post("rejoin-codes"))["view"]
    assert view["state"]["trial"]["claim"]
    assert view["state"]["trial"]["room"]["attorney"] == ana.id
    assert (view["you"]["member"], view["latest"][0]["data"]) == (ana.id, {"name": "Ana"})


def test_an_import_keeps_the_teams_and_a_typed_name_opens_no_card(server, room):
    room["Ana"].send("start-jury")
    room["Cy"].send("tender", amount=7000)
    clerk = import_table(server, checked(room["clerk"].request("GET", "export")))
    view = clerk.view()
    assert (names_by_firm(view), tenders(view)) == (names_by_firm(room["clerk"].view()), [None, 7000])
    assert [entry["member"] for entry in clerk.journal() if entry["kind"] == "tendered"] == ["Cy"]
    cat, ana = join(clerk, "cat"), join(clerk, "Ana")
    assert (cat.seat, ana.seat, card_seen_by(ana)) == (2, 0, [])
    assert tenders(cat.send("tender", amount=9000)) == [None, 9000]


def test_playing_again_keeps_the_teams_of_the_firms_that_stayed(room):
    clerk = room["clerk"]
    clerk.post("seats/1/leave")
    problem(clerk.with_token(None).request("POST", "seats", {"name": "Ben", "team": 1}), 409, "seat-left")
    assert join(clerk, "Ben").seat == 0
    clerk.post("finish")
    assert names_by_firm(clerk.post("again")["view"]) == [["Ana", "Abe", "Ben"], ["Cy", "Cat"]]
    you = room["Cat"].post("follow")["view"]["you"]
    assert (you["seat"], you["member"]) == (1, room["Cat"].id)


def test_a_club_records_the_firms_and_learns_no_pupils_name(server):
    club = new_club(server)
    clerk = club.open(players=("Red", "Blue"), teams=True)
    join(clerk, "Ana")
    clerk.post("start", first=0)
    clerk.send("transfer", payee=1, amount=1000)
    clerk.post("finish")
    [result] = club.get("results")["results"]
    assert {player["name"]: player["won"] for player in result["players"]} == {"Red": False, "Blue": True}
    assert {regular["name"] for regular in club.get()["regulars"]} == {"Red", "Blue"}
