import pytest
import requests

from courtclerk_tables import saves
from tests.support.client import checked, import_table, open_table, problem, started
from tests.support.clubs import new_club
from tests.support.computers import only_computers, their_worker, wait_for_the_end
from tests.support.server import Server
from tests.support.waiting import until

SLOW = 10_000


def levels(view):
    return {seat["name"]: seat["computer"] for seat in view["seats"]}


@pytest.mark.parametrize("set_up", ["jaccuse", "doolittle-waite", "short-game"])
def test_a_table_of_computers_finishes_by_itself(server, set_up):
    clerk = only_computers(server, set_up, **{"trials_each": 1} if set_up == "short-game" else {})
    clerk.post("start")
    assert wait_for_the_end(clerk)["end_reason"] != "ended-early"
    assert not any(entry["by_clerk"] for entry in clerk.journal() if entry["kind"] == "computer-said")
    problem(clerk.request("DELETE", "seats/0/computer"), 409, "game-over")


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("witch-trial", {"cards": "app"}, "Witch Trial"),
        ("jaccuse", {}, "cards from your box"),
        ("blind-justice", {"cards": "app"}, "pawn"),
    ],
)
def test_what_they_cannot_play_is_refused_with_the_cause(server, game, options, cause):
    clerk = open_table(server, game, ["Ana", "Ben"], **options)
    for path in ("seats/1/computer", "computers"):
        assert cause in problem(clerk.request("POST", path, {}), 409, "computer-cannot-play")


def test_a_computer_keeps_its_seat_through_the_lobby(server):
    clerk = open_table(server, "jaccuse", ["Ana", "Cog", "Cy"], cards="app")
    clerk.join("Ana")
    problem(clerk.request("POST", "seats/0/computer", {}), 409, "seat-taken")
    problem(clerk.request("POST", "seats/5/computer", {}), 422, "no-such-seat")
    problem(clerk.request("DELETE", "seats/1/computer"), 409, "no-computer")
    for body in ({"level": "genius"}, {"think_ms": -1}, {"think_ms": 10_001}):
        problem(clerk.request("POST", "seats/1/computer", body), 422)
    clerk.post("computers", level="easy")
    clerk.post("seats/2/computer")
    clerk.post("seat-order", order=[3, 1, 0, 2])
    assert levels(checked(clerk.request("DELETE", "seats/1"))) == {"Sprocket": "easy", "Ana": None, "Cy": "sharp"}
    problem(clerk.with_token(None).request("POST", "seats", {"name": "cy"}), 409, "computer-seat")
    problem(clerk.request("PATCH", "options", {"options": {"cards": "box"}}), 409, "computer-cannot-play")
    checked(clerk.request("DELETE", "seats/2/computer"))
    assert clerk.join("Cy").seat == 2


def test_a_leavers_seat_is_played_with_its_hand_hidden_from_the_clerk(server):
    clerk = open_table(server, "jaccuse", cards="app")
    clerk.join("Ben")
    clerk.post("start", first=0)
    clerk.post("seats/1/leave")
    view = clerk.post("seats/1/computer", think_ms=SLOW)
    assert (view["seats"][1]["claimed"], view["seat_actions"][1]) == (False, [])
    problem(clerk.request("POST", "seats/1/look"), 403, "computer-seat")
    problem(clerk.attempt("vote", seat=1, card="left"), 403)
    checked(clerk.request("DELETE", "seats/1/computer"))
    assert clerk.post("seats/1/look")["state"]["suspects"][1]["hand"]
    for seat in range(3):
        clerk.post(f"seats/{seat}/computer", think_ms=0)
    wait_for_the_end(clerk)


def test_nobody_joins_a_computers_firm(server):
    clerk = open_table(server, players=["Red", "Blue"], cards="app", trials_each=1, teams=True, jury_seconds=60)
    clerk.post("seats/0/computer", think_ms=0)
    problem(clerk.with_token(None).request("POST", "seats", {"name": "Ana", "team": 0}), 409, "computer-seat")
    ana = clerk.join("Ana")
    clerk.post("start", first=0)
    until(lambda: "tender" in ana.view()["actions"])
    ana.send("tender", amount=5000)
    until(lambda: "open-case" in ana.view()["actions"])


def test_they_come_along_to_the_next_game_if_they_can_play_it(server):
    for again, expected in (({}, {"Ana": None, "Ben": "sharp", "Cy": None}), ({"game": "witch-trial"}, None)):
        clerk = started(server, "jaccuse", cards="app")
        clerk.post("seats/1/computer", think_ms=SLOW)
        clerk.post("finish")
        assert levels(clerk.post("again", **again)["view"]) == (expected or {"Ana": None, "Cy": None})


def test_an_imported_table_keeps_its_computers_who_wait_for_the_clerk(server):
    clerk = only_computers(server, "jaccuse", "easy", SLOW)
    clerk.post("start")
    save = checked(clerk.request("GET", "export"))
    checked(clerk.request("DELETE"))

    def resealed(computers):
        changed = save | {"computers": computers}
        return changed | {"checksum": saves.checksum(changed)}

    for wrong in ({"9": {"level": "easy", "think_ms": 0}}, {"0": {"level": "easy", "think_ms": -1}}):
        problem(requests.post(f"{server.url}/api/v1/tables/import", json=resealed(wrong), timeout=30), 422)
    copy = import_table(server, resealed({seat: each | {"think_ms": 0} for seat, each in save["computers"].items()}))
    assert (set(levels(copy.view()).values()), copy.view()["computers_wait"]) == ({"easy"}, True)
    copy.post("computers/resume")
    wait_for_the_end(copy)


def test_results_and_standings_say_who_was_a_computer(server):
    club = new_club(server)
    clerk = club.open(cards="app", trials_each=1)
    clerk.post("seats/2/computer", level="easy", think_ms=SLOW)
    clerk.post("start", first=0)
    clerk.send("transfer", payer=None, payee=2, amount=1000)
    clerk.post("finish")
    [result] = until(club.results)
    assert [(each["computer"], each["won"]) for each in result["players"]] == [(None, False)] * 2 + [("easy", True)]
    standings = club.standings()
    assert {(row["name"], row["with_computers"]) for row in standings["standings"]} == {("Ana", 1), ("Ben", 1)}
    assert (set(club.regulars()), standings["records"]) == ({"Ana", "Ben"}, [])
    assert club.get("/home")["club"]["setups"][0]["players"] == ["Ana", "Ben"]
    assert club.request("GET", "results.csv").text.splitlines()[1].endswith(",easy")


def test_they_carry_on_after_everything_is_killed_and_never_move_twice(tmp_path):
    with Server(tmp_path) as server:
        clerk = only_computers(server, "doolittle-waite", think_ms=200, cases_each=2)
        clerk.post("start")

        def gets_on():
            version = clerk.view()["version"]
            until(lambda: clerk.view()["version"] > version + 1, 60)

        gets_on()
        their_worker(server).kill()
        gets_on()
        server.kill_all()
        server.start()
        gets_on()
        for seat in range(3):
            clerk.post(f"seats/{seat}/computer", think_ms=0)
        wait_for_the_end(clerk)
        said = [entry for entry in clerk.journal() if entry["kind"] == "computer-said"]
        assert sum(entry["data"]["remark"] == "deals" for entry in said) == 6
        assert "failed" not in server.output()
