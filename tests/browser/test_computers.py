"""Computer players, from the screens."""

import re

from playwright.sync_api import expect

from courtclerk_tables import computer_moves
from courtclerk_tables.submit import Tables
from tests.browser.clubs import keeping
from tests.support.client import open_table
from tests.support.clubs import new_club


def test_practice_is_two_taps_from_home_and_is_explained_afterwards(phones):
    phone = phones().open()
    phone.tap(re.compile("^Practise"))
    phone.sees("Against three suspects")
    phone.audit("practice")
    phone.tap(re.compile("^J.Accuse"))
    card = phone.page.locator(".ja-own button").first
    expect(card).to_be_visible()
    assert phone.taps == 2
    expect(phone.page.get_by_role("img", name="Easy computer")).to_have_count(3)
    expect(phone.page.locator(".computer-line")).to_contain_text("says:")
    phone.shot("practice-jaccuse")
    assert not phone.layout_faults()
    expect(phone.page.locator(".ja-awaited, .ja-pass")).to_have_count(0)
    phone.tap(card)
    phone.tap("Menu", "End the game now", "End the game")
    phone.tap("What the computers were thinking")
    phone.sees("Whose reasons?")
    phone.audit("reasons")


def test_the_clerk_seats_a_computer_undoes_its_move_and_takes_the_seat_back(phones, server):
    clerk = open_table(server, players=["Ana", "Ben"], trials_each=1, jury_seconds=600)
    clerk.post("seats", name="Ana")
    ben = clerk.join("Ben")
    phone, tv = phones().sit(clerk), phones(tv=True).sit(clerk, f"/screen/{clerk.code}")
    phone.tap("Add a computer", "Sharp", "Quick")
    phone.sees("switches this table to the app’s cards")
    phone.audit("add-computer")
    phone.tap("Add a sharp computer")
    tv.sees("Cog")
    phone.shot("computer-lobby")
    clerk.post("start", first=2)
    for screen in (phone, tv):
        expect(screen.page.locator(".computer-line")).to_contain_text("Cog says:")
    phone.shot("computer-line")
    tv.audit("computer-line-tv")
    phone.tap("Undo")
    phone.sees("The computers are waiting for your word.")
    phone.shot("computers-wait")
    phone.tap("Carry on")
    expect(phone.page.locator(".computer-line")).to_be_visible()

    phone.tap("Menu", "Players and phones", "Let a computer play: Ben")
    phone.audit("give-seat")
    phone.tap("Let a computer play")
    expect(phone.page.locator("dialog[open]")).to_have_count(0)
    assert ben.request("GET").status_code == 401
    phone.tap("Menu", "Players and phones")
    phone.shot("computer-seats")
    phone.tap("Take the seat back: Ben")
    expect(phone.page.locator("dialog[open]")).to_have_count(0)
    clerk.send("transfer", payer=None, payee=2, amount=1000)
    clerk.post("finish")
    tv.sees("Cog (sharp computer)")
    phone.shot("computer-wins")


def test_the_clerk_is_told_of_a_seat_given_up_and_the_club_marks_the_computers(phones, server):
    club = new_club(server)
    clerk = club.open(players=["Ana", "Ben"], cards="app", trials_each=1, jury_seconds=600)
    clerk.post("seats", name="Ana")
    for level in ("easy", "sharp"):
        clerk.post("computers", level=level)
    names = [seat["name"] for seat in clerk.post("start", first=0)["seats"]]
    phone = keeping(phones(), club).sit(clerk)
    phone.sees(names[2])
    Tables(server.store()).submit(clerk.code, None, lambda change: computer_moves._give_up(change, 2))
    phone.sees(f"The computer couldn’t find a move for {names[2]}")
    clerk.send("transfer", payer=None, payee=3, amount=1000)
    phone.sees("$51,000")
    phone.audit("computer-failed")
    phone.tap("Dismiss")
    phone.misses("couldn’t find a move")

    clerk.post("finish")
    phone.open("/club/history")
    phone.sees("1 game with computers")
    phone.sees(f"{names[3]} (sharp computer)")
    phone.audit("history-with-computers")
