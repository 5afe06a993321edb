"""The shelf's sets, and the options of the tables that use them."""

import pytest

from courtclerk_clubs.clubs import Access, Clubs
from courtclerk_clubs.records import BIN_MS, MAX_SETS
from courtclerk_rules.registry import GAMES
from courtclerk_tables import club_keys
from tests.support.client import Caller, checked, open_table, problem
from tests.support.clubs import new_club

BIASES = ["Envy", "Fear", "Greed", "Pride", "Spite", "Zeal"]


@pytest.fixture
def keeper(server):
    return new_club(server)


def options_at(clerk):
    return checked(clerk.request("GET", "options"))["options"]


def test_the_second_of_two_editors_is_refused_and_can_read_the_firsts_version(keeper):
    made = keeper.request("POST", "sets", {"game": "blind-justice", "name": "Quick", "options": {"jury_seconds": 5}})
    path, tag = f"sets/{made.json()['id']}", made.headers["ETag"]
    assert (made.status_code, keeper.request("GET", path).headers["ETag"]) == (201, tag)

    def save(seconds, tag, key=None):
        body = {"name": "Quick", "options": {"jury_seconds": seconds}}
        return keeper.request("PUT", path, body, key, {"If-Match": tag})

    problem(save(6, None), 428)
    assert save(7, tag, "saved-once").headers["ETag"] != tag
    checked(save(7, tag, "saved-once"))
    problem(save(8, tag), 412, "stale-set")
    theirs = keeper.request("GET", path)
    assert theirs.json()["options"] == {"jury_seconds": 7}
    assert checked(save(8, f"W/{theirs.headers['ETag']}"))["options"] == {"jury_seconds": 8}


def test_a_set_is_copied_renamed_and_shared_without_its_book(keeper):
    book = keeper.add_book()
    original = keeper.add_set("House", "blind-justice", jury_seconds=30, verdict_book=book["id"])
    copy = keeper.post(f"sets/{original['id']}/copy")
    keeper.patch(f"sets/{copy['id']}", name="  Long   night ")
    assert [(each["name"], each["options"]) for each in keeper.get("sets")["sets"]] == [
        ("Long night", original["options"]),
        ("House", original["options"]),
    ]
    code = keeper.post(f"sets/{copy['id']}/share")["code"]
    link, stranger = f"/shared-sets/{code}", keeper.with_token(None)
    assert stranger.get(link)["options"] == {"jury_seconds": 30, "verdict_book": None}
    keeper.delete(f"sets/{copy['id']}/share")
    problem(stranger.request("GET", link), 404, "no-such-shared-set")


def test_the_bin_keeps_sets_and_books_for_thirty_days(server, keeper):
    kept, book = keeper.add_set(), keeper.add_book()
    paths = [f"sets/{kept['id']}", f"books/{book['id']}"]

    def bin_both(ago_ms):
        def backdate(visit):
            for item in (*visit.club.sets.values(), *visit.club.books.values()):
                item.binned_ms -= ago_ms

        for path in paths:
            keeper.delete(path)
        Clubs(server.store()).change(Access(keeper.id), backdate)

    bin_both(BIN_MS - 600_000)
    assert keeper.get()["sets"] == keeper.get("books")["books"] == []
    assert {item["kind"] for item in keeper.get("bin")["items"]} == {"set", "book"}
    problem(keeper.request("POST", "/tables", {"game": "jaccuse", "club": keeper.id, "set": kept["id"]}), 404)
    assert [keeper.post(f"{path}/restore")["name"] for path in paths] == ["Quick", "Our box"]
    assert keeper.get(paths[0])["options"] == kept["options"]

    bin_both(BIN_MS)
    assert keeper.get("bin")["items"] == []
    for path in paths:
        problem(keeper.request("POST", f"{path}/restore"), 404)
    keeper.patch(name="Any change empties it")
    assert not server.store().exists(club_keys.sets(keeper.id))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"options": {"vote_seconds": 0}}, "vote_seconds"),
        ({"options": {"jury_seconds": 30}}, "jury_seconds"),
        ({"game": "witch-trial", "options": {"bias_names": ["Same"] * 6}}, "Bias"),
        ({"name": "\u200b"}, "name"),
        ({"name": "x" * 61}, "60"),
    ],
)
def test_a_bad_set_is_refused_with_its_cause(keeper, fields, cause):
    body = {"game": "jaccuse", "name": "Quick", "options": {}, **fields}
    assert cause in problem(keeper.request("POST", "sets", body), 422)
    assert keeper.get()["sets"] == []


def test_an_unfinished_set_is_kept_whole_and_cannot_be_played(keeper):
    draft = keeper.post("sets", game="witch-trial", name="Half", options={"bias_names": ["Envy"]}, unfinished=True)
    assert (draft["ready"], draft["options"]) == (False, {"bias_names": ["Envy"]})
    assert "bias_names" in draft["problem"]
    problem(keeper.request("POST", "/tables", {"game": "witch-trial", "club": keeper.id, "set": draft["id"]}), 422)
    again = keeper.post("sets", game="witch-trial", name="X", options=draft["options"], unfinished=True, if_new=True)
    assert again["id"] == draft["id"]


def test_a_full_shelf_says_so_and_the_bin_makes_room(server, keeper):
    first = keeper.add_set()["id"]

    def fill(visit):
        visit.club.sets |= {f"{number:010x}": visit.club.sets[first] for number in range(MAX_SETS - 1)}

    Clubs(server.store()).change(Access(keeper.id), fill)
    assert "200 sets" in problem(keeper.request("POST", f"sets/{first}/copy"), 409, "shelf-full")
    keeper.delete(f"sets/{first}")
    keeper.add_set()
    assert len(keeper.get()["sets"]) == MAX_SETS


def test_a_table_takes_a_sets_options_under_its_own(keeper):
    chosen = keeper.add_set("Ours", "witch-trial", bias_names=BIASES, deck_size=40)["id"]
    options = options_at(keeper.open("witch-trial", ["Ana", "Ben"], set=chosen, deck_size=30))
    assert (options["bias_names"], options["deck_size"]) == (BIASES, 30)
    body = {"game": "jaccuse", "club": keeper.id, "set": chosen}
    assert GAMES["witch-trial"].title in problem(keeper.request("POST", "/tables", body), 422, "wrong-game")
    assert "club" in problem(keeper.request("POST", "/tables", {**body, "club": None}), 422)


def test_changing_one_option_leaves_the_rest_alone(server, keeper):
    book = keeper.add_book()["id"]
    clerk = open_table(server, jury_seconds=30, minutes=90, verdict_book=book)
    before = options_at(clerk)

    def change(**options):
        return clerk.request("PATCH", "options", {"options": options})

    checked(change(minutes=45))
    assert options_at(clerk) == {**before, "minutes": 45}
    assert "jury_seconds" in problem(change(minutes=10, jury_seconds=0), 422)
    assert "minuets" in problem(change(minuets=None), 422)
    checked(change(jury_seconds=None))
    assert options_at(clerk) == {**before, "minutes": 45, "jury_seconds": 60}
    clerk.post("start")
    problem(change(minutes=10), 409)


@pytest.mark.parametrize("game", GAMES)
def test_changing_no_option_changes_nothing(server, game):
    clerk = open_table(server, game, ["Ana", "Ben"], cards="app")
    before = options_at(clerk)
    checked(clerk.request("PATCH", "options", {"options": {}}))
    assert options_at(clerk) == before


def test_a_guest_who_takes_over_plays_again_with_the_tables_own_settings(keeper):
    book = keeper.add_book()["id"]
    clerk = keeper.open(jury_seconds=30, verdict_book=book)
    guest = clerk.join("Ben")
    clerk.post("clerk", seat=1)
    guest.post("start")
    guest.post("finish")
    problem(guest.request("POST", "again", {"options": {}, "changes": {}}), 422)
    admission = guest.post("again", changes={"minutes": 20})
    guest = Caller(guest.url, admission["code"], admission["token"], guest.game)
    assert options_at(guest).items() >= {"jury_seconds": 30, "verdict_book": book, "minutes": 20}.items()
    guest.post("start")
    guest.post("finish")
    assert len(keeper.results()) == 2
