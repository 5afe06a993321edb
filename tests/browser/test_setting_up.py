"""The home screen, and a table's options with the club behind them."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.keepers import (
    DECKS,
    MYSTERY,
    WITNESSES,
    is_chosen,
    keeping,
    learn_case_41,
    options_in_lobby,
    read,
    shows,
    starting,
)
from tests.support.client import checked, open_table
from tests.support.clubs import new_club
from tests.support.waiting import until


def test_a_first_table_makes_the_club_and_the_next_evening_takes_two_taps(phones):
    clerk = phones().open()
    clerk.tap(starting("Blind Justice"))
    clerk.fill("Player’s name", "Ana")
    clerk.tap("Open the table")
    clerk.sees("Scan to join")
    clerk.fill("Player’s name", "Ben")
    clerk.page.reload()
    clerk.tap("Start the game")
    clerk.sees("Court is in session")
    assert clerk.taps == 3
    until(lambda: read(clerk, "/home")["club"]["setups"])

    # All that Safari leaves after a week away is the cookies.
    clerk.open().page.evaluate("localStorage.clear()")
    clerk.open().tap(starting("Blind Justice"), "Ben", "Ana", "Dealt by the app", "Jury time: more")
    clerk.audit("regulars")
    clerk.tap("Open the table")
    assert options_in_lobby(clerk)["verdict_book"] == "starter-2"
    clerk.tap("Remove Ana", "Add regulars", "Ana", "Done", "Start the game")
    until(lambda: read(clerk, "/home")["club"]["setups"][0]["options"]["cards"] == "app")

    clerk.open().sees("Your last game again")
    clerk.audit("home-again")
    tops = [
        clerk.page.get_by_text(text).first.bounding_box()["y"] for text in ("In session", "Table code", "Open a table")
    ]
    assert tops == sorted(tops)
    clerk.taps = 0
    clerk.tap(starting("Your last game again"))
    assert options_in_lobby(clerk).items() >= {"cards": "app", "jury_seconds": 75}.items()
    assert clerk.page.locator(".rows bdi").all_inner_texts() == ["Ben", "Ana"]
    clerk.tap("Start the game")
    clerk.sees("Court is in session")
    assert clerk.taps == 2


@pytest.mark.parametrize(
    ("game", "field", "cards", "shown"),
    [
        ("doolittle-waite", "decks", DECKS, "Yours, 42 cards"),
        ("witch-trial", "witnesses", WITNESSES, "Goody 19"),
        ("jaccuse", "mystery", MYSTERY, "Suspect 3"),
    ],
)
def test_a_box_tables_options_offer_the_shelf(server, phones, game, field, cards, shown):
    club = new_club(server)
    club.add_set("Our box", game, cards="app", **{field: cards})
    clerk = keeping(phones(), club).sit(club.open(game, ("Ana", "Ben")))
    clerk.tap("Options", "Our box")
    clerk.sees(shown)
    clerk.tap("Save")
    assert options_in_lobby(clerk).items() >= {"cards": "app", field: cards}.items()
    assert len(club.get("sets")["sets"]) == 1


@pytest.mark.long
def test_editing_a_tables_decks_never_costs_the_shelf_its_cards(server, phones):
    club = new_club(server)
    shelved = club.add_set("Our box", "doolittle-waite", cards="app", decks=DECKS)
    clerk = keeping(phones(), club).sit(club.open("doolittle-waite", set=shelved["id"]))

    def on_the_shelf():
        return [each["options"]["decks"] for each in club.get("sets")["sets"]]

    clerk.tap("Options", starting("Plaintiff deck"), starting("Deal from this deck"), "Done")
    clerk.sees("The app’s own. Yours is kept, with 42 cards")
    clerk.tap("Save")
    assert options_in_lobby(clerk)["decks"] == {**DECKS, "plaintiff": None}
    assert on_the_shelf() == [DECKS]

    clerk.tap("Options", "Our box", starting("Case deck"), "Merit 7", *"900")
    clerk.page.go_back()
    clerk.tap(starting("Case deck"), "Add Merit 7, $900,000", "Done", "Back")
    clerk.page.reload()
    assert on_the_shelf() == [DECKS]
    clerk.tap("Options")
    clerk.sees("Yours, 2 cards")
    is_chosen(clerk, "Yes, change “Our box”")
    clerk.audit("table-options")
    clerk.tap("Save")
    grown = {**DECKS, "cases": [*DECKS["cases"], {"merit": 7, "damages": 900_000}]}
    assert options_in_lobby(clerk)["decks"] == grown
    assert on_the_shelf() == [grown]

    clerk.tap("Options", starting("Case deck"), "Remove Merit 5, $450,000", "Done", "Save")
    clerk.sees("It would no longer have “Merit 5, $450,000”.")
    clerk.tap("Only this table")
    assert options_in_lobby(clerk)["decks"]["cases"] == grown["cases"][1:]
    assert on_the_shelf() == [grown]


def test_a_new_clerk_sees_the_tables_options_and_changes_only_one(server, phones):
    hosts, guests = new_club(server), new_club(server)
    book = hosts.add_book(name="The hosts’ book")
    guests.start(cards="app", jury_seconds=30)
    first = hosts.open(verdict_book=book["id"], jury_seconds=100)
    second = first.join("Ben")
    first.post("clerk", seat=1)
    phone = keeping(phones(), guests).sit(second)

    def shows_the_tables_own(jury_time):
        for choice in ("From the box", "The hosts’ book"):
            is_chosen(phone, choice)
        expect(phone.front.get_by_label("Jury time", exact=True)).to_have_text(jury_time)

    phone.tap("Options")
    shows_the_tables_own("100 s")
    phone.tap("Playing period: more")
    checked(second.request("PATCH", "options", {"options": {"jury_seconds": 200}}))
    shows_the_tables_own("200 s")
    with phone.page.expect_request(lambda sent: sent.method == "PATCH") as patch:
        phone.tap("Save")
    assert patch.value.post_data_json == {"options": {"minutes": 15}}
    before = options_in_lobby(phone)
    assert before.items() >= {"verdict_book": book["id"], "jury_seconds": 200, "minutes": 15}.items()

    second.post("start")
    second.post("finish")
    phone.tap("Play again")
    shows_the_tables_own("200 s")
    phone.tap("Open the table")
    assert options_in_lobby(phone) == before


def test_house_options_are_saved_from_a_form_that_a_reload_keeps(server, phones):
    club = new_club(server)
    phone = keeping(phones(), club).open("/new/jaccuse")
    phone.fill("Player’s name", "Ana")
    phone.tap("The most cards")
    phone.page.reload()
    shows(phone, "Player’s name", "Ana")
    phone.tap("Save these options to the shelf", "Save")
    is_chosen(phone, "Our house options")
    assert [each["options"] for each in club.get("sets")["sets"]] == [{"majority": "plurality"}]


def test_a_wrong_file_is_named_for_what_it_is(server, phones):
    saved = json.dumps(checked(open_table(server).request("GET", "export")))
    phone = phones().open()
    for name, text, words in (
        ("cases.csv", "case,award\n1,5000\n", "open it under Verdict Book"),
        ("list.json", "[1, 2]", "“list.json” isn’t a saved table"),
        ("empty.json", "", "“empty.json” isn’t a saved table"),
        ("club.json", '{"kind": "courtclerk-club"}', "is a saved club, not a table"),
        ("cut.json", saved[: len(saved) // 2], "“cut.json” has been changed or cut short"),
    ):
        file = {"name": name, "mimeType": "application/json", "buffer": text.encode()}
        phone.page.locator("input[type=file]").set_input_files(file)
        phone.sees(words)
    assert read(phone, "/home")["club"] is None


@pytest.mark.long
def test_an_owner_enters_their_decks_once(phones):
    phone = phones().open("/new/doolittle-waite")
    phone.tap("Dealt by the app", starting("Counsel"), starting("Case deck"), "Merit 5", *"450")
    phone.tap("Add Merit 5, $450,000")
    phone.audit("dw-case-deck")
    phone.tap("Done", starting("Plaintiff deck"), "Law −2", "Law −2", "Law −2: more", "Other Damages card", *"50")
    phone.tap("Add Damages −$50,000")
    phone.sees("4 cards entered")
    phone.audit("dw-deck")
    phone.page.reload()
    phone.sees("Yours, 4 cards")
    for name in ("Ana", "Ben"):
        phone.fill("Player’s name", name)
        phone.page.keyboard.press("Enter")
    phone.tap("Open the table", "Start the game", "Deal Case 1")
    phone.sees("Merit 5 Damages $450,000")
    phone.tap("Menu")
    phone.sees("0 Case, 25 Defendant and 2 Plaintiff cards")
    phone.open("/shelf").sees("Our decks Case deck, 1 card · Plaintiff deck, 4 cards")


def test_taps_on_one_spot_of_a_decks_editor_all_mean_the_same(phones):
    phone = phones().open("/new/doolittle-waite")
    phone.tap("Dealt by the app", starting("Plaintiff deck"))

    def tap_one_spot(name, times):
        phone.button(name).click(trial=True)
        spot = phone.button(name).bounding_box()
        for _ in range(times):
            phone.page.touchscreen.tap(spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2)

    rows = phone.front.locator(".dw-deck li")
    tap_one_spot("Fact −2", 3)
    phone.sees("3 cards entered")
    expect(rows).to_have_count(1)
    phone.tap("Law −2")
    tap_one_spot("Fact −2: less", 5)
    expect(rows.locator("output")).to_have_text(["0", "1"])


def test_the_next_game_has_the_book_that_this_one_taught(server, phones):
    club = new_club(server)
    table = club.start()
    clerk = keeping(phones(), club).sit(table)
    learn_case_41(table)
    until(club.results)
    clerk.tap("Play again")
    is_chosen(clerk, "Our Verdict Book")
    clerk.audit("bj-options")
    clerk.tap("Open the table")
    book = options_in_lobby(clerk)["verdict_book"]
    assert club.get(f"/verdict-books/{book}/cases/41")["award"] == 85_000


def test_playing_another_game_next_starts_from_the_clubs_last_table_of_it(server, phones):
    club = new_club(server)
    club.start("jaccuse", mystery=MYSTERY, majority="plurality")
    table = club.start()
    table.post("finish")
    until(club.results)
    clerk = keeping(phones(), club).sit(table)
    clerk.tap("Play again", "J’Accuse!")
    is_chosen(clerk, "The most cards")
    clerk.tap("Open the table")
    assert options_in_lobby(clerk).items() >= {"mystery": MYSTERY, "majority": "plurality"}.items()
