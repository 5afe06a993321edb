"""A club's file, and clubs through what happens to a server: a crash, a backup, old tables being swept."""

import gzip
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

from courtclerk_clubs.clubs import Clubs
from courtclerk_clubs.records import MAX_BOOKS
from courtclerk_tables import club_keys, gameplay, keys, saves
from courtclerk_tables.submit import Tables
from courtclerk_worker import expiry
from tests.support.client import checked, problem
from tests.support.clubs import App, Holder, add_results, appeal, new_club
from tests.support.server import Server
from tests.support.waiting import until


@pytest.fixture(scope="module")
def elsewhere(tmp_path_factory):
    """Another server, which its tests may disturb."""
    with Server(tmp_path_factory.mktemp("elsewhere")) as running:
        yield running


def furnished(server):
    keeper = new_club(server, "Zoë’s Court")
    book = keeper.add_book("7,85000,500\n")
    keeper.add_set("House", "blind-justice", jury_seconds=30, verdict_book=book["id"])
    keeper.delete(f"sets/{keeper.add_set('Binned')['id']}")
    keeper.play("Ana", "Benny")
    keeper.play("Ben", "Ana")
    keeper.post(f"regulars/{keeper.regulars()['Benny']['id']}/merge", into=keeper.regulars()["Ben"]["id"])
    keeper.start("witch-trial", ["Ana", "Ben"], cards="app")
    clerk = keeper.start(verdict_book=book["id"])
    appeal(clerk, "8", 2000)
    keeper.put(f"/verdict-books/{book['id']}/cases/8", award=3000)
    clerk.post("finish")
    return keeper, book, clerk


def all_of(keeper):
    """What a keeper can read, without the ids and codes that belong to one server."""
    (book,) = keeper.get("books")["books"]
    home = keeper.get("/home")["club"]
    found = {
        "home": {**home, "sets": None},
        "sets": [(each["name"], each["options"]) for each in keeper.get("sets")["sets"]],
        "bin": keeper.get("bin"),
        "cases": keeper.get(f"/verdict-books/{book['id']}/contents")["cases"],
        "questions": [{**each, "id": None} for each in keeper.get("questions")["questions"]],
        "results": [{**each, "code": None} for each in keeper.results()],
        "standings": keeper.standings(),
        "met": keeper.get("export")["met"],
    }
    return json.loads(json.dumps(found).replace(book["id"], "the book"))


@pytest.fixture(scope="module")
def saved(server):
    keeper, _, _ = furnished(server)
    return keeper, keeper.request("GET", "export").content


def opened(server, file):
    return requests.post(f"{server.url}/api/v1/clubs/import", file, timeout=90)


def test_a_clubs_file_opens_whole_on_another_server_and_holds_no_key_to_the_first(saved, elsewhere):
    keeper, file = saved
    admission = checked(opened(elsewhere, file))
    moved = Holder(elsewhere.url, admission["id"], admission["token"])
    assert all_of(moved) == all_of(keeper)
    assert all(all_of(moved).values())
    book = keeper.get(f"books/{keeper.get('books')['books'][0]['id']}")
    secrets = [keeper.id, keeper.token, book["id"], book["token"], keeper.results()[0]["code"]]
    assert [secret for secret in secrets if secret.encode() in file] == []
    assert (
        moved.start(set=moved.get()["sets"][0]["id"]).send("look-up", case="7")["latest"][0]["data"]["award"] == 85_000
    )


def test_a_file_added_to_a_phones_club_adds_nothing_twice(saved, elsewhere):
    _, file = saved
    phone = App(elsewhere)
    phone.play("ana", "Dee")
    problem(phone.request("POST", "/clubs/import", data=file), 409, "has-club")
    for _ in range(2):
        checked(phone.request("POST", "/clubs/import?merge=true", files={"file": file}))
    club = phone.home()["club"]
    assert (club["name"], club["results"], club["questions"]) == ("Zoë’s Court", 4, 1)
    assert (len(club["sets"]), club["binned"], [book["editable"] for book in club["books"]]) == (1, 1, [True])
    assert {each["name"]: each["played"] for each in club["regulars"]} == {"ana": 4, "Ben": 3, "Cy": 1, "Dee": 1}


def test_a_file_that_a_full_shelf_refuses_leaves_no_books_behind_and_takes_none_away(saved, elsewhere):
    _, file = saved
    first, full, key = App(elsewhere), App(elsewhere), "a-key-that-is-sent-twice"
    checked(first.request("POST", "/clubs/import", key=key, data=file))
    full.play("Ana", "Ben")
    for number in range(MAX_BOOKS):
        full.add_book(name=f"Book {number}")
    before = set(elsewhere.store().keys("cc:book:*"))
    for sent_key in (None, key):
        problem(full.request("POST", "/clubs/import?merge=true", key=sent_key, data=file), 409, "shelf-full")
        assert set(elsewhere.store().keys("cc:book:*")) == before
    assert [book["count"] for book in first.get("books")["books"]] == [2]


def test_a_file_that_an_editor_has_laid_out_afresh_still_opens(saved, server):
    text = json.dumps(json.loads(saved[1]), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert checked(opened(server, text.encode("utf-8-sig")))["name"] == "Zoë’s Court"


def resealed(file, **changes):
    document = {**json.loads(file), **changes}
    return json.dumps({**document, "checksum": saves.checksum(document)})


SPELT_AT_LENGTH = {
    f"{number:010x}": {"name": f"P{number}", "spellings": [letter * 2000 for letter in "abcde"], "last_ms": 1}
    for number in range(250)
}


def with_first(file, part, **changes):
    return resealed(file, **{part: [{**json.loads(file)[part][0], **changes}]})


@pytest.mark.parametrize(
    ("spoil", "code", "cause"),
    [
        (lambda file: file[:-40], "damaged-club-file", "cut short"),
        (lambda file: file.replace(b"85000", b"95000"), "damaged-club-file", "checksum"),
        (lambda file: resealed(file, format=99), "newer-format", "Upgrade"),
        (lambda file: resealed(file, kind=saves.KIND), "not-a-club-file", "saved table"),
        (lambda file: with_first(file, "results", game="chess"), "damaged-club-file", "game"),
        (lambda file: with_first(file, "results", feats=[["richest", [5], 1]]), "damaged-club-file", "feat"),
        (lambda file: with_first(file, "questions", case=" "), "damaged-club-file", "case"),
        (lambda file: resealed(file, regulars=SPELT_AT_LENGTH), "damaged-club-file", "far more"),
        (lambda file: gzip.compress(file), "not-a-club-file", ".json file"),
        (lambda file: b"case,award\n1,5000", "not-a-club-file", "isn't a club"),
        (lambda file: b"", "not-a-club-file", "isn't a club"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(saved, server, spoil, code, cause):
    assert cause in problem(opened(server, spoil(saved[1])), 422, code)


def test_a_long_history_is_saved_opened_and_merged_through_the_worker(server):
    keeper, other = new_club(server), new_club(server)
    add_results(server.store(), keeper.id, 600)
    other.play("Player 1", "Ana")
    other.post("merge", token=checked(opened(server, keeper.request("GET", "export").content))["token"])
    assert other.standings()["games"] == other.get("results")["total"] == 601
    assert other.regulars()["Player 1"]["played"] == keeper.regulars()["Player 1"]["played"] + 1


def test_an_end_that_nobody_passed_on_is_taken_once_by_the_worker_and_readers_together(server):
    keeper, store = new_club(server), server.store()
    tables = [keeper.start() for _ in range(6)]
    for clerk in tables:
        # As an API that died just after its commit.
        Tables(store).submit(clerk.code, clerk.token, gameplay.finish)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(Clubs(store).settle, [keeper.id] * 4))
    assert [each["played"] for each in keeper.regulars().values()] == [6, 6, 6]
    last = keeper.start()
    Tables(store).submit(last.code, last.token, gameplay.finish)
    until(lambda: store.zcard(club_keys.order(keeper.id)) == 7)


def test_a_report_that_cannot_be_read_is_set_aside_and_the_club_goes_on(elsewhere):
    keeper, store = new_club(elsewhere), elsewhere.store()
    store.rpush(keys.reports(keeper.id), b"{}")
    keeper.play("Ana", "Ben")
    assert len(keeper.results()) == 1
    assert store.lrange(club_keys.unread_reports(keeper.id), 0, -1) == [b"{}"]


def test_each_game_counts_once_when_everything_is_killed_while_games_end(elsewhere):
    keeper = new_club(elsewhere)
    tables = [keeper.start() for _ in range(16)]

    def finish(clerk):
        return clerk.request("POST", "finish", {}, key="the-end")

    with ThreadPoolExecutor(4) as pool:
        first, *_ = [pool.submit(finish, clerk) for clerk in tables]
        first.result()
        elsewhere.kill_all()
    elsewhere.start()
    for clerk in tables:
        checked(finish(clerk))
    assert sorted(result["code"] for result in keeper.results()) == sorted(clerk.code for clerk in tables)
    assert [each["played"] for each in keeper.regulars().values()] == [16, 16, 16]


def test_a_backup_brings_a_club_back_as_it_was(elsewhere, tmp_path):
    keeper, _, _ = furnished(elsewhere)
    reader, under_way, then = keeper.admit("reader"), keeper.start(), all_of(keeper)
    assert elsewhere.run("backup", tmp_path / "backup").returncode == 0
    under_way.post("finish")
    keeper.start("jaccuse").post("finish")
    keeper.standings()
    assert elsewhere.run("restore", tmp_path / "backup", "--replace").returncode == 0
    assert all_of(keeper) == then
    assert keeper.results(game="jaccuse") == []
    under_way.post("finish")
    assert reader.standings()["games"] == 4


def test_sweeping_idle_tables_spares_a_club_and_its_books(elsewhere):
    keeper, _, clerk = furnished(elsewhere)
    then = all_of(keeper)
    expiry.sweep(Tables(elsewhere.store()), days=0)
    problem(clerk.request("GET"), 404, "no-such-table")
    assert all_of(keeper) == then
