from playwright.sync_api import expect

from tests.browser.clubs import keeping
from tests.support.client import Caller
from tests.support.clubs import new_club


def appeal(clerk, case, award):
    seat = clerk.state()["turn"]
    clerk.send("open-case", seat=seat)
    clerk.send("record-award", amount=10_000)
    clerk.send("appeal", seat=seat, cost=5000)
    clerk.send("record-book-award", amount=award, case=case)


def awards(club, book):
    return {case["case"]: case["award"] for case in club.get(f"/verdict-books/{book['id']}/contents")["cases"]}


def test_a_keeper_decides_between_the_book_and_the_table(server, phones):
    club = new_club(server)
    book = club.add_book("1,100000,5000\n2,200000,5000\n3,300000,5000\n")
    clerk = club.start(verdict_book=book["id"])
    for case, award in (("1", 11_000), ("2", 0), ("3", 33_000)):
        appeal(clerk, case, award)
    clerk.post("finish")

    phone = keeping(phones(), club).open("/club")
    phone.tap("Book or table? 3 figures to decide")
    expect(phone.page.get_by_role("article").first).to_contain_text("In the book$100,000")
    expect(phone.page.get_by_role("article").first).to_contain_text("At the table$11,000")
    phone.audit("questions")
    assert awards(club, book) == {"1": 100_000, "2": 200_000, "3": 300_000}

    phone.tap("Keep the book’s: case 1", "Use the table’s: case 2", "Keep both: case 3")
    phone.fill("The new case’s number", "1")
    phone.tap("Keep both")
    phone.sees("The book already has a case 1")
    phone.fill("The new case’s number", "3b")
    phone.tap("Keep both")
    phone.sees("Nothing to decide")
    assert awards(club, book) == {"1": 100_000, "2": 0, "3": 300_000, "3b": 33_000}


def test_a_guests_new_cases_are_added_at_once_unless_two_games_disagree(server, phones):
    club = new_club(server)
    book = club.add_book()
    clerk = club.open(verdict_book=book["id"])
    guest = clerk.join("Ben")
    clerk.post("clerk", seat=1)
    guest.post("start")
    for learned in ({"7": 70_000, "8": 80_000, "9": 90_000}, {"9": 9000}):
        guest.post("finish")
        admission = guest.post("again")
        guest = Caller(guest.url, admission["code"], admission["token"], guest.game)
        guest.post("start")
        for case, award in learned.items():
            appeal(guest, case, award)
    guest.post("finish")

    phone = keeping(phones(), club).open()
    phone.tap("Decide", "Add 2 new cases")
    expect(phone.page.get_by_role("article").get_by_role("heading")).to_have_text(["Case 9", "Case 9"])
    phone.tap(phone.button("Add it: case 9").first)
    phone.sees("In the book$90,000")
    assert awards(club, book) == {"1": 100_000, "7": 70_000, "8": 80_000, "9": 90_000}
