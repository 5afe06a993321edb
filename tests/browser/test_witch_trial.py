import re

import pytest
from playwright.sync_api import expect

from tests.support.client import open_table, started
from tests.support.waiting import until

GAME, PLAYERS = "witch-trial", ("Ana", "Ben")
ROW = [
    {"role": "suspect", "status": 3, "name": "Goody Marsh", "arrival": 2},
    {"role": "suspect", "status": 4, "name": "Widow Penn", "arrival": 3},
    {"role": "accuser", "status": 2},
    {"role": "accuser", "status": 5},
]


def starting(words):
    return re.compile(f"^{re.escape(words)}")


def fits(phone):
    assert phone.page.evaluate("document.documentElement.scrollHeight - innerHeight") <= 0


def condemn(clerk, tokens=4):
    """Tops up the called witness's Bias by free moves."""
    state = clerk.state()
    called = next(witness for witness in state["row"] if witness["id"] == state["called"])
    loose = [(None, bias) for bias in state["mob"]]
    loose += [(witness["id"], bias) for witness in state["row"] if witness is not called for bias in witness["bias"]]
    for source, bias in loose[: max(0, tokens - len(called["bias"]))]:
        clerk.send("move-bias", bias=bias, source=source, target=called["id"])


def test_a_whole_game_with_the_tokens_on_the_table_takes_at_most_four_taps_a_witness(server, phones):
    clerk = started(server, GAME, PLAYERS)
    phone, tv = phones().sit(clerk), phones(tv=True).sit(clerk, f"/screen/{clerk.code}")
    for step in ("1The Mob", "2The row", "3The witness deck", "4Arrivals", "5The Case deck", "stays on the table"):
        phone.sees(step)
    fits(phone)
    phone.audit("wt-setup")
    tv.sees("Before the trial")
    fits(tv)
    tv.shot("wt-tv-setup")

    phone.tap(starting("Keep the row on the table"), starting("Ana wins"), "Claimed")
    phone.sees("Ana claims the witness")
    assert phone.taps == 3

    phone.taps = 0
    phone.tap(starting("Ben wins"), "Skipped by Ana: more")
    phone.tap(phone.front.get_by_role("group", name="Holds the favor afterwards").get_by_role("button", name="Ben"))
    phone.audit("wt-record")
    phone.tap("Executed")
    phone.sees("Ana spends 1 claim to skip ahead. Ben wins the examination, and the witness is executed.")
    assert phone.taps == 4
    assert [clerk.state()[fact] for fact in ("claimed", "executed", "favor")] == [[0, 0], 1, 1]

    clerk.send("record-witness", winner=1, executed=False)
    phone.sees("Ben claims the witness")
    # Ben calls, and a card gives Ana the favor during the examination.
    phone.tap("Favor: Ben holds it. Pass it to Ana", starting("Ana wins"), "Skipped by Ben: more", "Executed")
    phone.sees("Ben spends 1 claim to skip ahead")
    phone.page.reload()
    phone.sees("2 of 3 executed")
    fits(phone)
    phone.audit("wt-on-table")
    tv.sees("Witness 4: executed")
    fits(tv)
    tv.shot("wt-tv-on-table")

    phone.tap(starting("Ana wins"), "Executed This ends the trial", "End the trial")
    phone.sees("Executed: witness 2, witness 4, and witness 5.")
    assert clerk.view()["winners"] == [0]


@pytest.mark.long
def test_a_whole_game_with_box_cards_and_the_row_in_the_app(server, phones):
    clerk = started(server, GAME, PLAYERS)
    phone = phones().sit(clerk)
    phone.tap(starting("Keep the row in the app"))
    front, second = (phone.front.get_by_role("listitem").nth(place) for place in (0, 1))
    phone.tap(front.get_by_role("button", name="Suspect"))
    phone.audit("wt-row-entry")
    phone.tap(front.locator("summary"), front.get_by_role("button", name="Evidential"))
    front.get_by_label("Name", exact=True).fill("<i>Goody")
    expect(phone.button("Line them up The row starts with two Accusers and two Suspects.")).to_be_disabled()
    phone.page.reload()
    phone.tap(
        starting("Keep the row in the app"),
        second.get_by_role("button", name="Accuser"),
        second.get_by_label("Status: more"),
    )
    phone.tap("Line them up", starting("Ana: draw two"), "Bureaucratic")
    phone.audit("wt-witness-entry")
    phone.tap("Add to the row", starting("Call <i>Goody"))

    phone.tap(starting("Ana’s Influence: 0"), "7", "Set to 7", "Ben’s Influence: more")
    phone.sees("Ben has 1 Influence")
    fits(phone)
    phone.tap("Ana wins 6 to spend")

    # The sheet's example: six Influence brings one token from the Mob and one from another witness.
    phone.tap("2 Emotional on the Mob", starting("Sway onto <i>Goody Costs 3"), "1 Bureaucratic on Suspect #5")
    phone.sees("Needs 4")
    expect(phone.button(starting("Sway onto Accuser #2"))).to_have_count(0)
    expect(phone.button("Move to the Mob")).to_have_count(0)
    phone.tap(starting("Sway onto <i>Goody Costs 3"))
    phone.sees("One more Bias means execution")
    assert (clerk.state()["row"][0]["bias"], clerk.state()["influence"]) == ([0, 2, 3], 0)

    phone.tap("2 Moral on the Mob")
    phone.sees("Needs 3")
    expect(phone.button(re.compile("^(Sway onto|Move to)"))).to_have_count(0)
    phone.tap("Card effect", starting("Move to <i>Goody Free"))
    phone.sees("Condemned")
    phone.tap("Execute the witness")
    phone.audit("wt-favor")
    phone.tap("Ben Takes it")
    phone.sees("<i>Goody is executed")
    assert len(clerk.state()["mob"]) == 12

    clerk.send("add-witness", role="accuser", status=2)
    clerk.send("record-witness", winner=1, executed=False)
    clerk.send("add-witness", role="suspect", status=2)
    phone.sees("Ben adds Suspect #7")
    phone.tap("Skip ahead")
    phone.audit("wt-skip")
    expect(phone.button(starting("Call "))).to_have_count(1)
    phone.tap(starting("Call Suspect #4"))
    phone.sees("Ben spends 1 claim to call Suspect #4")

    phone.tap("46 Prosecution cards", "5")
    phone.audit("wt-deck")
    phone.tap("Draw 5", "41 Prosecution cards", "4", "2", "Draw 42 This ends the trial")
    phone.sees("The Prosecution must draw 42 cards and has 41, so Ben wins.")
    phone.tap("Cancel", starting("Must draw, and can’t"), "End the trial")
    phone.sees("The Prosecution had to draw, and had no card.")
    phone.tap("Undo")
    phone.sees("41 Prosecution cards")
    clerk.send("cannot-draw")
    phone.sees("Ben wins")


def test_a_whole_game_with_app_cards_on_two_phones_and_a_big_screen(server, phones):
    clerk = open_table(server, GAME, PLAYERS, cards="app")
    clerk.post("seats", name="Ana")
    defense = clerk.join("Ben")
    clerk.post("start")
    ana, ben = phones().sit(clerk), phones().sit(defense)
    tv = phones(tv=True).sit(clerk, f"/screen/{clerk.code}")
    expect(ana.front.get_by_text("The app has")).to_have_count(4)
    ana.tap("Begin the trial")
    ben.tap("Begin the trial")

    kept, bottomed = (card["name"] for card in clerk.state()["drawn"])
    ben.sees("Waiting for Ana")
    ana.misses(kept)
    ana.tap(starting("Ana: draw two"))
    ana.sees(bottomed)
    ana.audit("wt-draw")
    ana.tap(f"Keep {kept}", starting("Call "))
    for screen in (ana, ben, tv):
        screen.sees(kept)
        screen.misses(bottomed)

    expect(ben.button("Ana’s Influence: more")).to_have_count(0)
    ben.tap(starting("Ben’s Influence: 0"), "4")
    clerk.send("set-influence", amount=13)
    ben.sees("Ana has 13 Influence")
    ben.audit("wt-dial")
    ben.tap("Add 4")
    condemn(clerk, 3)
    ana.sees("One more Bias means execution")
    ana.audit("wt-examine")
    ben.tap("Ana wins 9 to spend")
    ben.sees("Ana has 9 Influence to spend")
    ana.tap(ana.button(re.compile("on the Mob$")).first)
    ana.audit("wt-sway")
    ana.tap(ana.button(starting("Sway onto")).first)
    tv.sees("Condemned")
    fits(tv)
    ana.shot("wt-condemned")
    ana.tap("Execute the witness", "Ben Takes it")
    ana.sees("Waiting for Ben")

    for last in (False, True):
        defense.send("keep-witness", index=0)
        defense.send("call-witness")
        condemn(clerk)
        clerk.send("end-examination", winner=0, influence=5)
        if not last:
            clerk.send("resolve-witness")
    tv.sees("Ana has 5 Influence to spend")
    fits(tv)
    tv.audit("wt-tv")
    ana.tap("Execute the witness This ends the trial")
    ana.sees("so Ana wins")
    ana.tap("End the trial")
    for screen in (ana, ben, tv):
        screen.sees("The Mob has had its third execution.")
    ben.audit("wt-ending")
    fits(tv)
    tv.audit("wt-tv-ending")


def test_the_dial_shows_every_turn_while_the_server_is_slow_and_loses_none(server, phones):
    clerk = started(server, GAME, PLAYERS)
    clerk.send("set-row", witnesses=ROW)
    clerk.send("add-witness", role="accuser", status=2)
    clerk.send("call-witness")
    phone, held = phones().sit(clerk), []
    phone.page.route("**/set-influence", lambda route: held.append(route))
    turns = ["Ana’s Influence: more"] * 7 + ["Ben’s Influence: more"] * 3 + ["Ana’s Influence: less"]
    # Not through a locator, which would wait for a button that takes no taps.
    places = {name: phone.button(name).bounding_box() for name in turns}
    phone.tap(turns[0])
    for name in turns[1:]:
        phone.page.touchscreen.tap(places[name]["x"] + 24, places[name]["y"] + 24)
    expect(phone.page.locator(".wt-counter .pending")).to_have_text(["6", "3"])
    assert clerk.state()["dials"] == [0, 0]

    phone.page.unroute("**/set-influence")
    expect(phone.page.locator(".pending")).to_have_count(0)
    assert clerk.state()["dials"] == [6, 3]
    phone.tap("Ana wins 3 to spend", "Influence to spend: more", "Influence to spend: more")
    phone.sees("to 5")
    until(lambda: clerk.state()["influence"] == 5)


def test_a_clerk_who_plays_spends_the_other_sides_influence_only_after_asking_to(server, phones):
    clerk = open_table(server, GAME, PLAYERS)
    clerk.post("seats", name="Ana")
    defense = clerk.join("Ben")
    clerk.post("start")
    clerk.send("set-row", witnesses=ROW)
    clerk.send("add-witness", role="accuser", status=2)
    clerk.send("call-witness")
    ana = phones().sit(clerk)
    ana.tap(starting("Ana’s Influence: 0"), "4")
    expect(ana.page.get_by_label("Ben’s Influence: more")).to_have_count(0)
    defense.send("end-examination", winner=1, influence=6)
    expect(ana.page.locator("dialog[open]")).to_have_count(0)

    ana.tap("2 Moral on the Mob", starting("Move to Goody Marsh"))
    ana.sees("An effect moves Moral Bias")
    assert clerk.state()["influence"] == 6
    ana.tap("Play for Ben", "1 Moral on the Mob", starting("Sway onto Widow Penn"))
    ana.sees("Ben pays 4")
    ana.tap("Ben claims the witness", "Ben Takes it")
    clerk.send("add-witness", role="accuser", status=2)
    clerk.send("call-witness")
    expect(ana.button(starting("Ben wins"))).to_be_visible()
    defense.send("end-examination", winner=1, influence=6)
    expect(ana.button("Play for Ben")).to_be_visible()


@pytest.mark.long
def test_an_owners_witnesses_are_entered_once_and_drawn_by_passing_one_phone(phones):
    phone = phones().open().open("/new/witch-trial")
    for name in PLAYERS:
        phone.fill("Player’s name", name)
        phone.tap("Add")
    phone.tap("Dealt by the app", starting("Use my own 20"), starting("Witness 1 Accuser"))
    phone.fill("Name", "Goody Marsh")
    phone.tap("Status: more", phone.front.locator("summary"))
    phone.fill("Kind 6", "Pious")
    phone.audit("wt-options")
    phone.tap("Open the table", "Start the game", "Begin the trial")
    expect(phone.button("2 Pious on the Mob")).to_be_visible()
    phone.sees("Suspect #")

    phone.tap(starting("Ana: draw two"))
    phone.sees("Pass the phone to Ana")
    expect(phone.button(starting("Keep"))).to_have_count(0)
    phone.tap("I’m Ana", phone.button(starting("Keep")).first)
    phone.sees("to the row")
    phone.tap("Rules help")
    expect(phone.front.locator("details[open] summary")).to_have_text("Drawing and calling")
    phone.audit("wt-help")

    phone.open("/new/witch-trial").sees("Goody Marsh Accuser · Status 4")


def test_the_row_passes_between_the_app_and_the_table_and_looking_changes_nothing(server, phones):
    clerk = started(server, GAME, PLAYERS)
    clerk.send("set-row", witnesses=ROW)
    phone = phones().sit(clerk)
    phone.sees("Goody Marsh")
    journal = clerk.journal()
    phone.tap(starting("Goody Marsh"))
    phone.sees("Arrival: takes Evidential Bias from the Mob")
    phone.audit("wt-card")
    phone.tap("Close", "1 Evidential on Goody Marsh", "Put it back")
    assert clerk.journal() == journal

    phone.tap("1 Evidential on Goody Marsh", "Move to the Mob")
    phone.sees("An effect moves Evidential Bias from Goody Marsh to the Mob")
    phone.tap("Favor: Ana holds it. Pass it to Ben", "Menu", "Record a whole witness", "Claimed")
    phone.sees("The row stays on the table. Ben claims the witness.")
    expect(phone.button(re.compile("on the Mob$"))).to_have_count(0)
    phone.tap("Keep the row in the app", "Line them up")
    phone.sees("The app takes up the row")


def test_a_full_row_with_a_warning_needs_no_scrolling_on_a_phone_or_a_big_screen(server, phones):
    clerk = started(server, GAME, ("Prosecution", "Defense"))
    clerk.send("set-row", witnesses=ROW)
    clerk.send(
        "add-witness", role="accuser", status=5, name="Magistrate Orrin Thackwell of Gallowmere-under-Fen", arrival=0
    )
    clerk.send("call-witness")
    condemn(clerk, 3)
    phone = phones().sit(clerk)
    phone.sees("One more Bias")
    phone.shot("wt-unnamed")
    fits(phone)
    phone.tap(starting("Prosecution wins"))
    phone.sees("No sway can be paid for")
    fits(phone)
    phone.tap("2 Moral on the Mob")
    fits(phone)
    condemn(clerk, 8)
    # Its sentence takes two lines at the foot of the screen.
    clerk.send("move-bias", bias=0, source=1, target=5)
    tv = phones(tv=True).sit(clerk, f"/screen/{clerk.code}")
    tv.sees("7 Bias")
    tv.shot("wt-tv-crowded")
    fits(tv)
    phone.sees("Moral Bias from the Mob")

    # A token that was picked up to be swayed is let go when another phone moves the trial on.
    clerk.send("resolve-witness")
    phone.sees("Goody Marsh is executed")
    phone.misses("Put it back")
