"""What a table learns goes into the club's Verdict Book."""

import pytest

from tests.support.client import Caller, checked, problem
from tests.support.clubs import App, appeal, new_club


@pytest.fixture
def keeper(server):
    return new_club(server)


def figures(keeper, book_id):
    cases = keeper.get(f"/verdict-books/{book_id}/contents")["cases"]
    return {case["case"]: (case["award"], case.get("appeal_cost")) for case in cases}


def questions(keeper):
    return keeper.get("questions")["questions"]


def test_a_keeper_edits_a_shelved_book_without_its_token(server, keeper):
    book, phone = keeper.add_book(), App(server)
    case = f"/verdict-books/{book['id']}/cases/2"
    keeper.put(case, award=2000)
    phone.post("/clubs/join", code=keeper.invite("keeper"))
    phone.put(case, award=3000)
    assert figures(keeper, book["id"])["2"] == (3000, None)

    other = new_club(server)
    problem(other.request("PUT", f"books/{book['id']}", {"token": "wrong"}), 403, "not-your-book")
    assert not other.put(f"books/{book['id']}")["editable"]
    for outsider in (other, keeper.admit("reader")):
        problem(outsider.request("PUT", case, {"award": 1}), 403, "not-your-book")
    keeper.delete(f"books/{book['id']}")
    problem(keeper.request("PUT", case, {"award": 1}), 403)


def test_the_end_teaches_the_book_itself_and_its_undoing_takes_that_out(keeper):
    book = keeper.add_book()["id"]
    clerk = keeper.start(verdict_book=book)
    appeal(clerk, "8", 20_000)
    keeper.put(f"/verdict-books/{book}/cases/1", award=111_000, appeal_cost=5000)
    corrected = {"1": (111_000, 5000)}
    assert figures(keeper, book) == corrected
    clerk.post("finish")
    assert figures(keeper, book) == {**corrected, "8": (20_000, 500)}
    assert [shelved["id"] for shelved in keeper.get("books")["books"]] == [book]
    clerk.post("undo")
    assert figures(keeper, book) == corrected
    clerk.post("redo")
    assert figures(keeper, book) == {**corrected, "8": (20_000, 500)}


def test_a_missing_appeal_cost_is_filled_in_and_the_cases_text_is_kept(keeper):
    book = keeper.add_book()["id"]
    clerk, case = keeper.start(verdict_book=book), f"/verdict-books/{book}/cases/8"
    appeal(clerk, "8", 20_000)
    before = keeper.put(case, award=20_000, title="The Walrus")
    clerk.post("finish")
    assert (keeper.get(case), questions(keeper)) == ({**before, "appeal_cost": 500}, [])
    clerk.post("undo")
    assert keeper.get(case) == before


def test_undoing_the_end_spares_a_case_that_somebody_has_worked_on_since(keeper):
    book = keeper.add_book()["id"]
    clerk = keeper.start(verdict_book=book)
    appeal(clerk, "8", 20_000)
    clerk.post("finish")
    keeper.put(f"/verdict-books/{book}/cases/8", award=20_000, appeal_cost=500, title="The Walrus")
    clerk.post("undo")
    assert keeper.get(f"/verdict-books/{book}/cases/8")["title"] == "The Walrus"


@pytest.mark.parametrize(
    ("keep", "expected"),
    [
        ("book", {"8": (30_000, 500)}),
        ("game", {"8": (20_000, 500)}),
        ("both", {"8": (30_000, 500), "8 (District)": (20_000, 500)}),
    ],
)
def test_a_different_figure_is_never_overwritten_until_a_keeper_says(keeper, keep, expected):
    book = keeper.add_book()["id"]
    clerk = keeper.start(verdict_book=book)
    appeal(clerk, "8", 20_000)
    keeper.put(f"/verdict-books/{book}/cases/8", award=30_000, appeal_cost=500)
    before = figures(keeper, book)
    clerk.post("finish")
    assert figures(keeper, book) == before
    (question,) = questions(keeper)
    assert (question["in_book"]["award"], question["learned"]["award"]) == (30_000, 20_000)
    assert keeper.get("/home")["club"]["questions"] == 1

    keeper.post(f"questions/{question['id']}", keep=keep)
    assert (figures(keeper, book), questions(keeper)) == ({**before, **expected}, [])
    problem(keeper.request("POST", f"questions/{question['id']}", {"keep": "game"}), 404, "no-such-question")
    clerk.post("undo")
    assert figures(keeper, book) == before
    clerk.post("redo")
    assert len(questions(keeper)) == 1
    clerk.post("undo")
    assert questions(keeper) == []


def test_tables_without_a_book_build_one_up_and_play_with_it(keeper):
    first, second = keeper.start(), keeper.start()
    appeal(first, "8", 20_000)
    appeal(second, "9", 9000)
    first.post("finish")
    second.post("finish")
    (book,) = keeper.get("books")["books"]
    assert figures(keeper, book["id"]) == {"8": (20_000, 500), "9": (9000, 500)}
    again = first.post("again")
    for clerk in (keeper.open(), Caller(first.url, again["code"], again["token"], first.game)):
        assert checked(clerk.request("GET", "options"))["options"]["verdict_book"] == book["id"]
    for clerk in (keeper.open(cards="app"), keeper.open(verdict_book=None)):
        assert checked(clerk.request("GET", "options"))["options"]["verdict_book"] is None


def test_a_table_that_a_guest_opened_only_asks(keeper):
    book = keeper.add_book()["id"]
    clerk = keeper.open(verdict_book=book)
    guest = clerk.join("Ben")
    clerk.post("clerk", seat=1)
    guest.post("start")
    guest.post("finish")
    admission = guest.post("again")
    guest = Caller(guest.url, admission["code"], admission["token"], guest.game)
    guest.post("start")
    appeal(guest, "8", 20_000)
    guest.post("finish")
    assert "8" not in figures(keeper, book)
    assert [(question["case"], question["in_book"]) for question in questions(keeper)] == [("8", None)]


def test_a_game_counts_though_its_book_was_deleted_meanwhile(keeper):
    book = keeper.add_book()["id"]
    clerk = keeper.start(verdict_book=book)
    appeal(clerk, "8", 20_000)
    keeper.delete(f"/verdict-books/{book}")
    clerk.post("finish")
    (own,) = keeper.get("books")["books"]
    assert (figures(keeper, own["id"]), len(keeper.results())) == ({"8": (20_000, 500)}, 1)
