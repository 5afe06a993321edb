"""Regulars, results and what is made of them."""

import csv
import io
import json
from urllib.parse import parse_qs, urlsplit

import pytest
from openskill.models import PlackettLuce

from courtclerk_clubs.clubs import Access, Clubs
from courtclerk_clubs.records import MAX_REGULARS, MAX_RESULTS
from courtclerk_rules.registry import GAMES
from courtclerk_tables.submit import Tables
from tests.support.client import Caller, checked, problem
from tests.support.clubs import PLAYERS, add_results, new_club
from tests.support.waiting import until


@pytest.fixture
def keeper(server):
    return new_club(server)


def table_of(keeper):
    return {row["name"]: (row["played"], row["won"]) for row in keeper.standings()["standings"]}


def test_names_become_regulars_whatever_their_case_and_a_slip_in_the_lobby_does_not(keeper):
    keeper.play("Ana", "Zoë")
    clerk = keeper.open(players=["ANA", "zoe\u0308", "Bne"])
    clerk.join("Dee")
    checked(clerk.request("PATCH", "seats/2", {"name": "Ben"}))
    assert sorted(keeper.regulars()) == ["Ana", "Ben", "Dee", "Zoë"]


def test_a_name_that_reads_as_hundreds_of_letters_is_a_regular_like_any_other(keeper):
    keeper.play("\ufdfa" * 40, "Ben")
    keeper.patch(f"regulars/{keeper.regulars()[chr(0xFDFA) * 40]['id']}", name="Ana")
    assert table_of(keeper) == {"Ana": (1, 1), "Ben": (1, 0)}


def test_a_regular_is_renamed_in_the_past_and_at_a_table_under_way(keeper):
    keeper.play("Ana", "Ben")
    under_way, ana = keeper.start(players=["Ana", "Ben"]), f"regulars/{keeper.regulars()['Ana']['id']}"
    problem(keeper.request("PATCH", ana, {"name": "BEN"}), 409, "name-taken")
    keeper.patch(ana, name="Ana B.")
    under_way.post("finish")
    assert [result["players"][0]["name"] for result in keeper.results()] == ["Ana B.", "Ana B."]
    assert keeper.get("/home")["club"]["setups"][0]["players"] == ["Ana B.", "Ben"]
    keeper.play("Ana", "Ben")
    assert {name: each["played"] for name, each in keeper.regulars().items()} == {"Ana B.": 2, "Ana": 1, "Ben": 3}


def test_merged_regulars_share_their_games_and_names(keeper):
    keeper.play("Ben", "Ana")
    keeper.play("Benny", "Ana")
    assert len(table_of(keeper)) == 3
    regulars = keeper.regulars()
    keeper.post(f"regulars/{regulars['Benny']['id']}/merge", into=regulars["Ben"]["id"])
    keeper.play("Ana", "benny")
    assert table_of(keeper) == {"Ben": (3, 2), "Ana": (3, 1)}
    keeper.play("Ben", "Benny")
    assert table_of(keeper)["Benny"] == (1, 0), "two at one table are two people"
    keeper.delete(f"regulars/{regulars['Ana']['id']}")
    assert "Ana" not in table_of(keeper)
    assert keeper.results()[1]["players"][0]["name"] == "Ana"


@pytest.mark.parametrize("game", GAMES)
def test_a_game_counts_once_through_a_retry_and_an_undo(keeper, game):
    clerk = keeper.start(game, PLAYERS[: GAMES[game].seats[-1]], cards="app")
    assert keeper.results() == []
    for _ in range(2):
        checked(clerk.request("POST", "finish", {}, key="the-end"))
    (result,) = keeper.results()
    assert (result["code"], result["game"]) == (clerk.code, game)
    assert keeper.standings(game)["games"] == 1
    clerk.post("undo")
    assert keeper.results() == keeper.standings(game)["standings"] == []
    clerk.post("redo")
    clerk.post("undo")
    clerk.post("finish")
    assert len(keeper.results()) == 1
    assert {row["played"] for row in keeper.standings(game)["standings"]} == {1}


def test_an_end_that_was_undone_gives_way_to_the_true_one(keeper):
    clerk = keeper.play("Ana", "Ben")
    assert table_of(keeper) == {"Ana": (1, 1), "Ben": (1, 0)}
    clerk.post("undo")
    clerk.send("transfer", payee=1, amount=9000)
    clerk.post("finish")
    assert table_of(keeper) == {"Ana": (1, 0), "Ben": (1, 1)}


def test_a_game_that_the_clock_ends_is_recorded_by_the_worker(server, keeper):
    clerk = keeper.start(minutes=1)
    tables = Tables(server.store())

    def wind_on(change):
        state, court = change.table.started(), change.context()
        state.period.ends_at_ms = court.now_ms + 50
        change.advance(state, court, new_question=False)

    tables.submit(clerk.code, None, wind_on)
    assert len(until(keeper.results)) == 1


def test_a_saved_table_counts_when_it_is_played_out_and_not_for_being_opened(keeper):
    clerk = keeper.start()
    halfway = checked(clerk.request("GET", "export"))
    checked(keeper.play("Ana", "Ben").request("DELETE"))
    over = checked(keeper.play("Ana", "Ben").request("GET", "export"))
    ended, resumed = (
        Caller(keeper.url, admission["code"], admission["token"], clerk.game)
        for admission in (keeper.post(f"/tables/import?club={keeper.id}", **save) for save in (over, halfway))
    )
    ended.post("undo")
    ended.post("finish")
    assert len(keeper.results()) == 2, "a record also outlives its table"
    resumed.post("finish")
    assert keeper.results()[0].items() >= {"code": resumed.code, "minutes": 1}.items()


def without_ids_and_times(found):
    if isinstance(found, dict):
        return {name: without_ids_and_times(value) for name, value in found.items() if name[-3:] not in ("id", "_ms")}
    return [without_ids_and_times(each) for each in found] if isinstance(found, list) else found


@pytest.mark.parametrize(("struck", "counted"), [(2, 3), (2, 2), (1, 3), (1, 2), (0, 1)])
def test_a_deleted_result_leaves_the_standings_as_if_it_had_never_been(server, keeper, struck, counted):
    other = new_club(server)
    for number, order in enumerate([("Ana", "Ben"), ("Ben", "Cy", "Ana"), ("Ben", "Dee")]):
        for club in (keeper,) if number == struck else (keeper, other):
            club.play(*order)
        if number + 1 == counted:
            keeper.standings()
    path = f"results/{keeper.results()[2 - struck]['id']}"
    keeper.delete(path)
    problem(keeper.request("DELETE", path), 404, "no-such-result")
    assert keeper.regulars()["Ben"]["played"] == 2

    def seen_by(club):
        club.play("Dee", "Ben")
        rivalries = club.get(f"regulars/{club.regulars()['Ben']['id']}", game="blind-justice")
        return without_ids_and_times([club.standings(), rivalries])

    assert seen_by(keeper) == seen_by(other)


def test_ratings_their_chart_and_head_to_head_follow_openskill(keeper):
    games = [("Ana", "Ben", "Cy"), ("Ana", "Cy"), ("Ben", "Ana", "Cy")]
    model, lines = PlackettLuce(), {"Ana": [], "Ben": [], "Cy": []}
    ratings = {name: model.rating() for name in lines}
    for number, order in enumerate(games, 1):
        keeper.play(*order)
        keeper.standings()
        for name, (rated,) in zip(order, model.rate([[ratings[name]] for name in order]), strict=True):
            ratings[name] = rated
            lines[name].append((number, round(1000 + 20 * (rated.mu - 3 * rated.sigma))))

    standings = keeper.standings()
    rows = {row["name"]: row for row in standings["standings"]}
    assert [(name, row["rating"]) for name, row in rows.items()] == sorted(
        ((name, line[-1][1]) for name, line in lines.items()), key=lambda row: -row[1]
    )
    assert rows["Ana"]["change"] == lines["Ana"][2][1] - lines["Ana"][1][1]
    chart = {line["name"]: [(at["game"], at["rating"]) for at in line["points"]] for line in standings["chart"]}
    assert chart == lines
    rivals = keeper.get(f"regulars/{rows['Ana']['id']}", game="blind-justice")["rivals"]
    assert [(one["name"], one["ahead"], one["level"], one["behind"]) for one in rivals] == [
        ("Cy", 3, 0, 0),
        ("Ben", 1, 0, 1),
    ]
    assert {record["kind"]: record["names"] for record in standings["records"]}["longest-streak"] == ["Ana"]


def test_the_records_name_the_largest_award_and_every_stingiest_juror(keeper):
    def try_a_case(tenders, award):
        clerk = keeper.start(players=["Ana", "Ben", "Cy", "Dee"])
        clerk.send("open-case")
        clerk.send("start-jury")
        for seat, amount in enumerate(tenders, 1):
            clerk.send("tender", seat=seat, amount=amount)
        clerk.send("record-award", amount=award)
        clerk.send("accept-verdict")
        clerk.post("finish")

    try_a_case([30_000, 30_000, 90_000], 50_000)
    try_a_case([40_000, 41_000, 42_000], 41_000)
    records = {record["kind"]: (record["names"], record["amount"]) for record in keeper.standings()["records"]}
    assert records["largest-award"] == (["Ana"], 50_000)
    assert records["stingiest-juror"] == (["Ben", "Cy"], 30_000)


def test_a_long_history_is_paged_charted_and_exported_through_the_worker(server, keeper):
    add_results(server.store(), keeper.id, 450)
    first = keeper.get("results", limit=100, game="blind-justice")
    last = keeper.get("results", limit=100, after=400)
    assert (first["total"], first["next"], len(last["results"]), last["next"]) == (450, 100, 50, None)
    assert first["results"][0]["at_ms"] > first["results"][1]["at_ms"]
    standings = keeper.standings()
    assert sum(row["won"] for row in standings["standings"]) == standings["games"] == 450
    ratings = {row["id"]: row["rating"] for row in standings["standings"]}
    for line in standings["chart"]:
        assert 30 <= len(line["points"]) <= 60
        assert line["points"][-1]["rating"] == ratings[line["id"]]
    assert len(keeper.request("GET", "results.csv").text.splitlines()) == 1 + 4 * 450


def test_names_stay_text_in_a_spreadsheet_and_in_the_bg_stats_link(keeper):
    names = ["=1+1", '@Zoë, "Z"', "A&b#c+d"]
    keeper.play(*names)
    reply = keeper.with_token(None).request("GET", "results.csv")
    rows = list(csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig"))))
    assert [(row["Player"], row["Place"], row["Won"], row["Score"]) for row in rows] == [
        ("'=1+1", "1", "yes", "53000"),
        ('\'@Zoë, "Z"', "2", "no", "52000"),
        ("A&b#c+d", "3", "no", "50000"),
    ]
    link = urlsplit(keeper.results()[0]["bg_stats_url"])
    play = json.loads(parse_qs(link.query)["data"][0])
    assert (link.netloc, play["game"]["name"], play["game"]["noPoints"]) == (
        "app.bgstatsapp.com",
        "Blind Justice",
        False,
    )
    assert [(one["name"], one["score"], one["rank"], one["winner"]) for one in play["players"]] == [
        (names[0], 53_000, 1, True),
        (names[1], 52_000, 2, False),
        (names[2], 50_000, 3, False),
    ]


def test_a_full_club_says_so_before_a_game_and_still_records_one_under_way(server, keeper):
    under_way = keeper.start()
    Clubs(server.store()).change(Access(keeper.id), lambda visit: setattr(visit.club, "results", MAX_RESULTS))
    assert "20,000" in problem(keeper.request("POST", "/tables", {"game": "jaccuse", "club": keeper.id}), 409)
    under_way.post("finish")
    assert len(keeper.results()) == 1


def test_a_game_counts_for_those_whom_a_full_list_of_regulars_has(server, keeper):
    add_results(server.store(), keeper.id, 1, people=MAX_REGULARS)
    keeper.play("Newcomer", "Player 7")
    assert [player["name"] for player in keeper.results()[0]["players"] if not player["regular"]] == ["Newcomer"]
    assert len(keeper.regulars()) == MAX_REGULARS
    assert "Player 7" in table_of(keeper)
