"""The second edition, a default Appeal Cost, and opening the book after a game, over HTTP."""

import requests

from courtclerk_rules.games.blind_justice.starter import SECOND_EDITION, STARTER
from tests.photos.pages import Book
from tests.support.client import checked, import_table, open_table, problem, started

UNPRICED = "case,award,appeal cost,title\n1,85000,,The grape\n2,0,9000,The ladder\n"


def accept(clerk, award, **case):
    label = clerk.send("open-case", **case)["state"]["trial"]["case"]
    clerk.send("record-award", amount=award)
    clerk.send("accept-verdict")
    return label


def opened(clerk):
    verdicts = clerk.post("accepted-verdicts")["verdicts"]
    return [(it["seat"], it["case"], it["taken"], it["book"] and it["book"]["award"]) for it in verdicts]


def test_each_edition_of_the_starter_book_is_played_under_its_own_id(server):
    revised = next(new for old, new in zip(STARTER.cases, SECOND_EDITION.cases, strict=True) if old != new)
    for options, book in (
        ({}, STARTER),
        ({"verdict_book": "starter"}, STARTER),
        ({"verdict_book": "starter-2"}, SECOND_EDITION),
    ):
        clerk = started(server, cards="app", **options)
        for table in (clerk, import_table(server, checked(clerk.request("GET", "export")))):
            found = table.send("look-up", case=revised.case)["state"]["reveal"]["look_up"]
            assert found["award"] == book.find(revised.case).award


def test_a_default_appeal_cost_prices_only_the_cases_without_one_and_leaves_the_book_alone(server):
    book = Book(server, UNPRICED)
    clerk = started(server, cards="app", verdict_book=book.id, default_appeal_cost=4000)
    costs = {}
    for _ in range(2):
        case = clerk.send("open-case")["state"]["trial"]["case"]
        clerk.send("record-award", amount=100_000)
        costs[case] = clerk.send("appeal")["state"]["reveal"]["appeal"]["cost"]
    assert costs == {"1": 4000, "2": 9000}
    assert checked(book.request("GET", "cases/1"))["appeal_cost"] is None
    assert checked(requests.get(book.url))["unpriced"] == 1
    assert started(server, cards="app", verdict_book=book.id).state()["decks"][0]["cases"] == 1


def test_a_book_without_appeal_costs_is_refused_at_the_start_only_without_a_default(server):
    book = Book(server, "case,award,title\n1,85000,The grape\n")
    clerk = open_table(server, cards="app", verdict_book=book.id)
    assert "default Appeal Cost" in problem(clerk.request("POST", "start", {}), 409, "book-not-dealable")
    assert started(server, cards="app", verdict_book=book.id, default_appeal_cost=0).view()["status"] == "playing"


def test_the_book_opens_only_after_the_game_and_only_on_verdicts_that_stand_accepted(server):
    clerk = started(server, cards="app", verdict_book="starter-2")
    first = accept(clerk, 12_000)
    accept(clerk, 99_000)
    clerk.post("undo")
    clerk.send("appeal")
    problem(clerk.request("POST", "accepted-verdicts"), 409, "game-not-over")
    assert "book-opened" not in clerk.kinds()
    clerk.post("finish")
    assert opened(clerk) == [(0, first, 12_000, SECOND_EDITION.find(first).award)]
    assert clerk.kinds()[-1] == "book-opened"


def test_with_the_boxs_cards_the_book_says_nothing_of_a_case_that_it_may_not_have(server):
    book = Book(server, "case,award,level\n1,85000,district\n2,700000,superior\n")
    clerk = started(server, verdict_book=book.id)
    for case in ({"case": "#01"}, {"case": "2"}, {"case": "3"}, {}):
        accept(clerk, 12_000, **case)
    clerk.post("finish")
    assert opened(clerk) == [
        (0, "1", 12_000, 85_000),
        (1, "2", 12_000, None),
        (2, "3", 12_000, None),
        (0, None, 12_000, None),
    ]


def test_a_table_without_a_book_has_none_to_open(server):
    for game, code in (("blind-justice", "no-book"), ("jaccuse", "wrong-game")):
        clerk = started(server, game)
        clerk.post("finish")
        problem(clerk.request("POST", "accepted-verdicts"), 409, code)
