import re

import pytest
import requests

from courtclerk_tables import keys
from tests.support.client import Caller, checked, open_table, problem, started


def names(view):
    return [seat["name"] for seat in view["seats"]]


def test_a_code_is_read_whatever_its_case_and_spaces(server):
    clerk = open_table(server)
    assert not set(clerk.code) & set("0OQ1IL2Z5S6G8BUV")
    typed = f" {clerk.code[:3].lower()} {clerk.code[3:]} "
    lobby = checked(requests.get(f"{server.url}/api/v1/tables/{typed}/lobby"))
    assert (lobby["game"], lobby["status"], names(lobby)) == ("blind-justice", "lobby", ["Ana", "Ben", "Cy"])
    assert lobby["join_url"] == f"{server.url}/t/{clerk.code}"


def test_a_name_takes_its_seat_or_adds_one_until_the_table_is_full(server):
    clerk = open_table(server)
    stranger = clerk.with_token(None)
    assert clerk.join(" BEN ").seat == 1
    assert "Ben" in problem(stranger.request("POST", "seats", {"name": "ben"}), 409, "seat-taken")
    assert clerk.join("Dee").seat == 3
    problem(stranger.request("POST", "seats", {"name": "Eve"}), 409, "table-full")
    assert [seat["claimed"] for seat in clerk.view()["seats"]] == [False, True, False, True]


def test_the_clerk_can_hold_one_seat(server):
    clerk = open_table(server)
    assert clerk.post("seats", name="Cy")["token"] == clerk.token
    assert clerk.view()["you"].items() >= {"seat": 2, "clerk": True}.items()
    problem(clerk.request("POST", "seats", {"name": "Ana"}), 409, "already-seated")


def test_phones_follow_their_seats_through_ordering_and_removal(server):
    clerk = open_table(server)
    ana, cy = clerk.join("Ana"), clerk.join("Cy")
    assert names(clerk.post("seat-order", order=[2, 0, 1])) == ["Cy", "Ana", "Ben"]
    problem(clerk.request("POST", "seat-order", {"order": [0, 0, 1]}), 422, "bad-order")
    assert names(checked(clerk.request("DELETE", "seats/0"))) == ["Ana", "Ben"]
    assert ana.view()["you"]["seat"] == 0
    problem(cy.request("GET"), 401)
    problem(ana.request("PATCH", "seats/0", {"name": "ben"}), 409, "name-taken")
    assert names(checked(ana.request("PATCH", "seats/0", {"name": "ANA"}))) == ["ANA", "Ben"]


def test_a_game_needs_its_players(server):
    clerk = open_table(server, "jaccuse", ["Ana", "Ben"])
    assert "3 to 6" in problem(clerk.request("POST", "start"), 409, "player-count")
    clerk.post("players", name="Cy")
    problem(clerk.request("POST", "start", {"first": 3}), 422)
    assert clerk.post("start")["status"] == "playing"
    problem(clerk.request("POST", "start"), 409, "already-started")
    problem(clerk.with_token(None).request("POST", "seats", {"name": "Dee"}), 409)


def test_a_locked_table_takes_no_new_phone_and_a_freed_seat_loses_its_token(server):
    clerk = started(server)
    ben = clerk.join("Ben")
    clerk.post("lock")
    clerk.post("seats/1/free")
    problem(ben.request("GET"), 401)
    problem(clerk.with_token(None).request("POST", "seats", {"name": "Ben"}), 403, "table-locked")
    clerk.post("lock", locked=False)
    assert clerk.join("Ben").view()["you"]["seat"] == 1
    assert clerk.kinds()[-4:] == ["table-locked", "seat-freed", "table-unlocked", "seat-claimed"]


def test_with_app_cards_a_late_claim_sees_nothing_until_it_is_approved(server):
    clerk = started(server, "jaccuse", cards="app")
    late = clerk.join("Ben")
    assert (late.view()["you"]["seat"], late.state()["suspects"][1]["hand"]) == (None, None)
    problem(late.attempt("vote", card="left"), 403)
    assert clerk.view()["seats"][1]["requested"]
    clerk.post("seats/1/approve")
    assert len(late.state()["suspects"][1]["hand"]) == 3
    declined = clerk.join("Cy")
    clerk.post("seats/2/approve", approved=False)
    problem(declined.request("GET"), 401)


def test_passing_the_phone_works_only_for_unclaimed_seats_and_is_noted(server):
    clerk = open_table(server, "jaccuse", cards="app")
    clerk.join("Ben")
    clerk.post("start")
    assert [bool(suspect["hand"]) for suspect in clerk.post("seats/2/look")["state"]["suspects"]] == [
        False,
        False,
        True,
    ]
    problem(clerk.request("POST", "seats/1/look"), 403, "own-phone")
    assert clerk.kinds().count("hand-looked-at") == 1
    assert not any(suspect["hand"] for suspect in clerk.state()["suspects"])


@pytest.mark.parametrize(
    ("purpose", "seat", "old_status"), [("move", 1, 401), ("teammate", 1, 200), ("display", None, 200)]
)
def test_a_rejoin_code_works_once(server, purpose, seat, old_status):
    clerk = started(server)
    ben, stranger = clerk.join("Ben"), clerk.with_token(None)
    code = ben.post("rejoin-codes", purpose=purpose)["rejoin_code"]
    other = clerk.with_token(stranger.post("rejoin", rejoin_code=code.lower())["token"])
    assert other.view()["you"]["seat"] == seat
    assert ben.request("GET").status_code == old_status
    problem(stranger.request("POST", "rejoin", {"rejoin_code": code}), 404)


def test_the_role_is_handed_over(server):
    clerk = started(server)
    problem(clerk.request("POST", "clerk", {"seat": 1}), 409, "seat-unclaimed")
    ben = clerk.join("Ben")
    assert not clerk.post("clerk", seat=1)["you"]["clerk"]
    problem(clerk.request("POST", "finish"), 403)
    assert ben.post("finish")["status"] == "finished"


def test_a_player_takes_over_only_from_a_clerk_who_has_been_away_a_minute(server):
    clerk = started(server)
    ben, store = clerk.join("Ben"), server.store()

    def clerk_last_seen(seconds_ago):
        store.hset(keys.table(clerk.code), "clerk_seen_ms", ben.view()["now_ms"] - seconds_ago * 1000)

    clerk_last_seen(40)
    problem(ben.request("POST", "take-over"), 409, "clerk-present")
    with ben.stream() as watching:
        with clerk.stream():
            watching.until(lambda view: view["clerk"]["online"])
            clerk_last_seen(600)
            problem(ben.request("POST", "take-over"), 409, "clerk-present")
        watching.until(lambda view: not view["clerk"]["online"])
    problem(ben.request("POST", "take-over"), 409, "clerk-present")
    clerk_last_seen(61)
    assert ben.post("take-over")["you"]["clerk"]
    assert (clerk.view()["you"]["clerk"], clerk.kinds()[-1]) == (False, "clerk-taken-over")


def test_the_host_recovers_the_clerks_place(server):
    clerk = open_table(server)
    clerk.post("seats", name="Ana")
    link = re.search(r"http\S+/t/(\w+)#rejoin=(\w+)", server.run("recover", clerk.code.lower()).stdout)
    heir = clerk.with_token(clerk.with_token(None).post("rejoin", rejoin_code=link[2])["token"])
    assert (link[1], heir.view()["you"]["clerk"], heir.view()["you"]["seat"]) == (clerk.code, True, 0)
    problem(clerk.request("GET"), 401)
    failed = server.run("recover", "NOSUCH")
    assert (failed.returncode, failed.stderr.count("\n")) == (1, 1)


def test_a_game_carries_on_without_a_player_if_it_can(server):
    clerk = started(server)
    ana, ben = clerk.join("Ana"), clerk.join("Ben")
    ana.post("seats/0/leave")
    assert (clerk.view()["seats"][0]["left"], clerk.state()["turn"]) == (True, 1)
    assert not clerk.post("undo")["seats"][0]["left"]
    problem(ben.request("POST", "seats/2/leave"), 403)

    duel = started(server, "witch-trial", ["Ana", "Ben"])
    duel.join("Ben").post("seats/1/leave")
    assert duel.view()["seats"][1].items() >= {"left": False, "claimed": False}.items()
    assert duel.kinds()[-1] == "clerk-plays-seat"


def test_the_same_people_play_again_and_the_old_game_stays(server):
    clerk = started(server, jury_seconds=30)
    ben = clerk.join("Ben")
    problem(clerk.request("POST", "again"), 409, "not-finished")
    clerk.post("finish")
    again = clerk.post("again")
    assert ben.view()["next_table"] == again["code"] != clerk.code
    view = Caller(server.url, again["code"], ben.post("follow")["token"], clerk.game).view()
    assert (view["status"], names(view), view["you"]["seat"]) == ("lobby", ["Ana", "Ben", "Cy"], 1)
    assert view["options"]["jury_seconds"] == 30
    assert clerk.view()["status"] == "finished"
    problem(clerk.request("POST", "again"), 409, "already-again")
    checked(Caller(server.url, again["code"], again["token"], clerk.game).request("DELETE"))
    assert clerk.post("again")["code"] != again["code"]


def test_a_waiting_claim_does_not_outlive_a_rejoin_or_a_recovery(server):
    clerk = open_table(server, cards="app")
    ana = clerk.join("Ana")
    clerk.post("start")
    clerk.join("Ben").post("rejoin", rejoin_code=ana.post("rejoin-codes")["rejoin_code"])
    heir = clerk.join("Cy")
    heir.post("rejoin", rejoin_code=re.search(r"#rejoin=(\w+)", server.run("recover", clerk.code).stdout)[1])
    assert heir.view()["you"].items() >= {"seat": 2, "clerk": True, "asks_for": None}.items()
    assert not any(seat["requested"] for seat in heir.view()["seats"])


def test_with_app_cards_the_clerk_cannot_bargain_for_a_seat_that_has_a_phone(server):
    clerk = open_table(server, "doolittle-waite", cards="app")
    ana, ben = clerk.join("Ana"), clerk.join("Ben")
    clerk.post("start", first=0)
    clerk.send("deal")
    problem(clerk.attempt("offer", amount=900_000, final=True), 403, "own-phone")
    ana.send("offer", amount=0, final=True)
    problem(clerk.attempt("reject-offer"), 403, "own-phone")
    assert ("accept-offer" in ben.view()["actions"]) == ben.state()["yours"]["may_accept"]


def test_a_seated_clerk_acts_for_the_seat_that_is_waited_for(server):
    jury = open_table(server, players=["Ana", "Ben", "Cy", "Dee"])
    jury.post("seats", name="Ben")
    jury.post("start", first=0)
    jury.send("open-case")
    jury.send("start-jury")
    jury.send("tender", amount=5000)
    assert [juror["tender"] for juror in jury.send("tender", amount=9000)["state"]["trial"]["jurors"]] == [
        5000,
        9000,
        None,
    ]

    inquiry = open_table(server, "jaccuse", cards="app")
    inquiry.post("seats", name="Ben")
    inquiry.post("start", first=0)
    assert inquiry.send("investigate", card=0)["waiting"] == [1, 2]
    assert inquiry.send("vote", card="left")["waiting"] == [2]
    problem(inquiry.attempt("vote", card="right"), 409, "already-chosen")


@pytest.mark.parametrize("method", ["PATCH", "DELETE"])
def test_a_seat_number_that_no_table_has_is_not_found(server, method):
    assert "0 to 14" in problem(open_table(server).request(method, "seats/15", {"name": "Dee"}), 404)
