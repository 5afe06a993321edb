"""Who keeps a club and who reads it: cookies, links, shutting out, recovery and merging."""

import re

import requests

from tests.support.client import checked, problem
from tests.support.clubs import App, new_club


def join(app, code, **more):
    return app.request("POST", "/clubs/join", {"code": code, **more})


def test_a_phone_has_one_club_in_a_cookie_that_no_script_or_other_site_can_use(server):
    phone = App(server)
    reply = phone.request("POST", "/tables", {"game": "jaccuse", "club": "mine"})
    (cookie,) = [line for line in reply.raw.headers.getlist("Set-Cookie") if line.startswith("courtclerk_club=")]
    assert {"HttpOnly", "SameSite=Strict", "Max-Age=34560000", "Path=/api/v1"} <= set(cookie.split("; "))
    phone.play("Ana", "Ben")
    phone.play("Ben", "Ana")
    assert phone.home()["club"]["results"] == 2
    assert "courtclerk_club" in phone.request("GET", "/home").cookies, "each visit renews it"
    form = requests.patch(f"{server.url}/api/v1/clubs/mine", json={"name": "X"}, cookies=phone.http.cookies, timeout=30)
    assert not form.ok
    assert phone.get()["name"] is None


def test_a_first_table_whose_reply_was_lost_makes_one_club(server):
    body, key = {"game": "jaccuse", "club": "mine", "players": ["Ana"]}, "a-first-table-sent-twice"
    first, second = App(server), App(server)
    codes = {checked(phone.request("POST", "/tables", body, key))["code"] for phone in (first, second)}
    assert len(codes) == 1
    assert first.http.cookies["courtclerk_club"] == second.http.cookies["courtclerk_club"]


def test_a_program_gets_no_club_that_it_did_not_ask_for(server):
    tables = f"{server.url}/api/v1/tables"
    assert not requests.post(tables, json={"game": "jaccuse"}, timeout=30).cookies
    problem(requests.post(tables, json={"game": "jaccuse", "club": "mine"}, timeout=30), 404, "no-club")


def test_a_keepers_link_works_once_and_a_readers_for_a_whole_class(server):
    keeper = new_club(server)
    link = keeper.post("invitations", role="keeper")
    assert link["url"].endswith(f"/club/join#{link['code']}")
    assert link["qr"].startswith("data:image/svg+xml")
    second, typed = App(server), "-".join(re.findall("....", link["code"].lower()))
    assert second.post("/clubs/invitation", code=typed)["name"] == "Thursday Court"
    assert checked(join(second, typed))["role"] == "keeper"
    second.patch(name="Friday Court")
    assert keeper.get()["name"] == "Friday Court"
    problem(join(App(server), typed), 404, "no-such-invitation")

    code, pupils = keeper.invite("reader"), [App(server), App(server)]
    pupils[0].play("Own", "Game")
    for pupil in pupils:
        assert checked(join(pupil, code))["id"] is None
        assert pupil.get("/clubs/followed")["role"] == "reader"
        assert pupil.home()["followed"] == {"name": "Friday Court"}
    assert pupils[0].home()["club"]["results"] == 1, "reading one club doesn't cost a phone its own"
    keeper.delete("invitations")
    problem(join(App(server), code), 404, "no-such-invitation")


def test_a_reader_who_becomes_a_keeper_is_listed_once(server):
    keeper, phone = new_club(server), App(server)
    phone.open()
    checked(join(phone, keeper.invite("reader")))
    checked(join(phone, keeper.invite("keeper"), phone="Cy's"))
    assert [(each["role"], each["name"]) for each in keeper.get("phones")["phones"]][1:] == [("keeper", "Cy's")]
    assert "courtclerk_followed" not in phone.http.cookies


def test_joining_twice_with_one_key_gives_one_token(server):
    keeper = new_club(server)
    body, stranger = {"code": keeper.invite("keeper")}, keeper.with_token(None)
    tokens = {checked(stranger.request("POST", "/clubs/join", body, "joining-sent-twice"))["token"] for _ in range(2)}
    assert len(tokens) == 1
    assert len(keeper.get("phones")["phones"]) == 2


def test_a_lost_phone_is_shut_out_with_its_links_and_is_told_why(server):
    keeper, lost = new_club(server), App(server)
    checked(join(lost, keeper.invite("keeper"), phone="Ben's"))
    way_back, table = lost.invite("keeper"), lost.play("Ana", "Ben")
    (phone,) = [phone for phone in keeper.get("phones")["phones"] if phone["name"] == "Ben's"]
    keeper.delete(f"phones/{phone['id']}")

    assert lost.home() == {"club": None, "followed": None, "shut_out": True}
    problem(lost.request("GET", "results"), 401, "shut-out")
    problem(join(lost, way_back), 404, "no-such-invitation")
    code = lost.post(f"/tables/{table.code}/again")["code"]
    lost.post(f"/tables/{code}/start")
    lost.post(f"/tables/{code}/finish")
    lost.delete("/home/shut-out")
    assert not lost.home()["shut_out"]
    lost.play("New", "Start")
    assert (len(keeper.results()), len(lost.results())) == (1, 1)
    problem(keeper.request("DELETE", f"phones/{keeper.get()['phone']}"), 409, "last-keeper")


def test_a_phone_that_was_shut_out_cannot_rewrite_its_results_but_tonights_game_counts(server):
    keeper = new_club(server)
    lost = keeper.admit("keeper")
    last_week, tonight = lost.play("Ana", "Ben"), lost.start()
    keeper.delete(f"phones/{lost.get()['phone']}")
    recorded = keeper.results()
    last_week.post("undo")
    last_week.send("transfer", payee=1, amount=9000)
    last_week.post("finish")
    assert keeper.results() == recorded
    tonight.post("finish")
    assert len(keeper.results()) == 2
    tonight.post("undo")
    assert keeper.results() == recorded


def test_the_host_lets_a_keeper_back_in(server):
    keeper = new_club(server, "The Recovered")
    keeper.play("Ana", "Ben")
    assert f"{keeper.id}  The Recovered (Ana, Ben). Results: 1." in server.run("recover", "--club").stdout
    for words in (["--club", "the", "recovered"], ["--club", keeper.open().code]):
        phone = App(server)
        checked(join(phone, re.search(r"/club/join#(\w+)", server.run("recover", *words).stdout)[1]))
        assert phone.home()["club"]["name"] == "The Recovered"
    assert "No club has that name" in server.run("recover", "--club", "Nobody's").stderr


def test_a_second_phones_club_is_merged_with_all_that_it_has(server):
    first, second = App(server), App(server)
    first.play("Ana", "Ben")
    first.add_set("Quick")
    second.play("ANA", "Cy")
    second.add_set("Quick")
    shared = second.post(f"sets/{second.add_set('Dealt', cards='app')['id']}/share")["code"]
    book, under_way = second.add_book(), second.start(players=["Cy", "Ben"])

    code = first.invite("keeper")
    assert second.post("/clubs/invitation", code=code)["choice"]
    problem(join(second, code), 409, "has-club")
    checked(join(second, code, own_club="merge"))
    under_way.post("finish")

    club = first.home()["club"]
    assert club == second.home()["club"]
    assert {each["name"]: each["played"] for each in club["regulars"]} == {"Ana": 2, "Ben": 2, "Cy": 2}
    assert sorted(each["name"] for each in club["sets"]) == ["Dealt", "Quick"]
    assert [(each["id"], each["editable"]) for each in club["books"]] == [(book["id"], True)]
    assert first.standings()["games"] == club["results"] == 3
    assert first.get(f"/shared-sets/{shared}")["options"] == {"cards": "app"}
    problem(join(App(server), code), 404, "no-such-invitation")


def test_merging_takes_a_keeper_of_each_club_and_can_be_repeated(server):
    staying, leaving = new_club(server), new_club(server, "Other")
    leaving.play("Ana", "Ben")
    problem(staying.request("POST", "merge", {"token": leaving.admit("reader").token}), 403, "keeper-only")
    problem(staying.request("POST", "merge", {"token": "club.nothing"}), 403, "not-your-club")
    for _ in range(2):
        staying.post("merge", token=leaving.token)
    assert (leaving.get()["name"], leaving.get()["role"]) == ("Thursday Court", "keeper")
    assert staying.results() == leaving.results()
    assert len(staying.results()) == 1


def test_a_deleted_club_leaves_nothing_and_its_tables_play_on(server):
    keeper = new_club(server)
    keeper.play("Ana", "Ben")
    keeper.add_set()
    keeper.standings()
    table = keeper.start(cards="app")
    for _ in range(2):
        checked(keeper.request("DELETE", key="deleting"))
    problem(keeper.request("GET"), 404, "no-such-club")
    table.send("open-case")
    table.post("finish")
    table.post("again")
    assert list(server.store().scan_iter(f"*{keeper.id}*", count=10_000)) == []
