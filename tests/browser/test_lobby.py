import re

from playwright.sync_api import expect

from tests.support.client import open_table


def test_a_table_is_opened_joined_ordered_and_started(phones):
    clerk = phones().open()
    clerk.sees("With HTTPS")
    clerk.audit("home")
    clerk.tap(re.compile("^Blind Justice"))
    for name in ("Ana", "Ben", "Cy"):
        clerk.fill("Player’s name", name)
        clerk.tap("Add")
    clerk.audit("new-table")
    clerk.tap("Open the table", "That’s me: Ana", "Move Cy up")
    code = clerk.page.url.rpartition("/")[2]

    guest = phones().open()
    guest.fill("Table code", f" {code[:3].lower()} {code[3:]}")
    guest.tap("Join")
    guest.sees("Who are you?")
    guest.audit("join")
    guest.fill("Your name", "<b>Dee</b>")
    guest.tap("Take a seat")
    clerk.sees("<b>Dee</b>")
    assert clerk.page.locator(".rows bdi").all_inner_texts() == ["Ana", "Cy", "Ben", "<b>Dee</b>"]
    clerk.audit("lobby")

    clerk.tap("Cy", "Start the game")
    guest.sees("Court is in session")
    clerk.tap("Menu")
    clerk.sees("Lock the table")
    clerk.audit("menu")
    clerk.tap("Players and phones")
    clerk.audit("players")


def test_a_guest_takes_a_named_seat_in_one_tap(server, phones):
    clerk = open_table(server)
    guest = phones().open(f"/t/{clerk.code}")
    guest.tap("I’m Ben")
    guest.sees("The Clerk will start the game")
    assert guest.taps == 1
    assert clerk.view()["seats"][1]["claimed"]


def test_names_stay_in_place_while_others_join(server, phones):
    clerk = open_table(server)
    guest = phones().open(f"/t/{clerk.code}")
    place = guest.button("I’m Ben").bounding_box()
    clerk.join("Ana")
    expect(guest.button("I’m Ana")).to_be_disabled()
    assert guest.button("I’m Ben").bounding_box() == place


def test_editing_the_options_starts_from_the_tables_own(server, phones):
    table = open_table(server, cards="app", jury_seconds=120, minutes=90)
    clerk = phones().sit(table)
    clerk.tap("Options", "Jury time: more", "Save")
    clerk.sees("Start the game")
    assert table.view()["options"].items() >= {"cards": "app", "jury_seconds": 135, "minutes": 90}.items()


def test_a_witch_trial_opens_without_names(phones):
    clerk = phones().open("/new/witch-trial")
    clerk.tap("Open the table", "Start the game")
    clerk.sees("Court is in session")
