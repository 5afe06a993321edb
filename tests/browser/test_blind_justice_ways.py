"""Blind Justice with no box: on the app's board, and as a short game."""

import re

import pytest
from playwright.sync_api import expect

from courtclerk_rules.games.blind_justice.starter import STARTER
from tests.browser.keepers import options_in_lobby, starting
from tests.browser.test_blind_justice import FOUR, firm, fits
from tests.support.client import started


def roll_until(table, wanted):
    """Plays every firm's turns until a roll leads to the wanted state, which is returned."""
    for _ in range(500):
        state = table.send("roll-die")["state"]
        if wanted(state):
            return state
        if state["trial"]:
            table.send("record-award", amount=0)
            state = table.send("accept-verdict")["state"]
        elif state["board"]["open_space"]:
            rivals = [each["seat"] for each in state["firms"] if each["suable"] and each["seat"] != state["turn"]]
            state = (
                table.send("settle", defendant=rivals[0]) if open_space(state) == "settlement" else table.send("chance")
            )["state"]
        while state["firms"][state["turn"]]["bankrupt"]:
            state = table.send("re-enter")["state"]
        if wanted(state):
            return state
    raise LookupError("no roll led there")


def open_space(state):
    return (state["board"]["open_space"] or {}).get("kind")


def test_the_apps_board_on_a_phone_and_the_big_screen(server, phones):
    table = started(server, players=FOUR, cards="app", board="app")
    clerk, tv = phones().sit(table), phones(tv=True).sit(table, f"/screen/{table.code}")

    def both_show(text, name):
        for screen in (clerk, tv):
            screen.sees(text)
        assert fits(tv)
        assert not tv.layout_faults()
        tv.shot(f"tv-{name}")

    both_show("Ana’s move", "board-start")
    clerk.audit("board-start")
    clerk.tap("Roll for Ana")
    expect(tv.page.locator(".bj-landed")).to_have_count(1)
    # The pawn is drawn on the space that the server moved it to.
    space = tv.page.locator(".bj-in-district").nth(table.state()["board"]["last_move"]["end"])
    expect(space).to_have_class(re.compile("bj-landed"))
    place = "(cell) => [cell.style.left, cell.style.top]"
    assert tv.page.locator(".bj-pawn").first.evaluate(place) == space.evaluate(place)
    clerk.tap("Undo")
    expect(tv.page.locator(".bj-landed")).to_have_count(0)

    state = roll_until(table, lambda state: state["reveal"] and state["reveal"]["chance"])
    both_show(state["reveal"]["chance"]["title"], "board-chance")
    clerk.audit("board-chance")

    state = roll_until(table, lambda state: open_space(state) == "settlement")
    both_show("picks a firm to sue", "board-settlement")
    clerk.audit("board-settlement")
    clerk.tap(clerk.button(starting("Sue ")).first)
    both_show(f"{FOUR[state['turn']]} v. ", "board-suit")
    while (state := table.state())["firms"][state["turn"]]["bankrupt"]:
        table.send("re-enter")

    state = roll_until(table, lambda state: state["trial"])
    both_show(state["trial"]["title"], "board-pleading")
    tv.misses("For the attorney only")
    clerk.audit("board-pleading")
    clerk.tap("Start the minute")
    both_show("No figure yet", "board-jury")
    table.send("record-award", amount=0)
    table.send("accept-verdict")

    # Money alone opens no door: the app offers the next court only from an arrow.
    def at_the_door(state):
        pawn = next(each for each in state["board"]["pawns"] if each["seat"] == state["turn"])
        return pawn["on_arrow"] and not state["trial"] and not open_space(state)

    for each in table.state()["firms"]:
        if not each["bankrupt"]:
            table.send("transfer", payee=each["seat"], amount=900_000)
    while (state := table.state())["firms"][state["turn"]]["bankrupt"]:
        table.send("re-enter")
    state = roll_until(table, lambda state: at_the_door(state) and state["firms"][state["turn"]]["can_advance"])
    clerk.sees("Stay in this court, and roll")
    clerk.audit("board-arrow")
    clerk.tap(starting("Enter the Superior Court"))
    expect(firm(tv, FOUR[state["turn"]])).to_contain_text("Superior")
    tv.shot("tv-board-superior")


@pytest.mark.long
def test_a_short_game_is_set_up_played_and_printed(server, phones):
    clerk = phones().open()
    clerk.tap(starting("Blind Justice"))
    for name in ("Ana", "Ben"):
        clerk.fill("Player’s name", name)
        clerk.page.keyboard.press("Enter")
    clerk.tap("Dealt by the app", "The app’s")
    clerk.sees("About 70 minutes for 2 firms.")
    clerk.tap("Short game")
    clerk.sees("About 15 minutes for 2 firms.")
    clerk.audit("short-setup")
    clerk.tap("Cases for each firm: less", "Cases for each firm: less", "Open the table")
    assert options_in_lobby(clerk).items() >= {"trials_each": 1, "board": "box"}.items()

    table = started(server, players=FOUR[:3], cards="app", trials_each=1)
    tv = phones(tv=True).sit(table, f"/screen/{table.code}")
    clerk.sit(table).sees("Case 1 of 3")
    tv.sees("Case 1 of 3")
    tv.shot("tv-short")
    clerk.audit("short-docket")
    clerk.tap("Take the next case")
    clerk.sees("Start the minute")
    first = STARTER.find(table.state()["trial"]["case"])
    table.send("start-jury", demand=90_000)
    table.send("record-award", amount=7_000)
    table.send("accept-verdict")
    expect(firm(clerk, "Ana")).to_contain_text("1 of 1 tried")
    second = STARTER.find(table.send("open-case")["state"]["trial"]["case"])
    table.send("record-award", amount=3_000)
    table.send("accept-verdict")
    table.send("transfer", payee=2, amount=100_000)
    third = STARTER.find(table.send("open-case")["state"]["trial"]["case"])
    table.send("record-award", amount=0)
    table.send("appeal")

    def printed():
        clerk.page.emulate_media(media="print")
        expect(clerk.page.locator("#app")).to_be_hidden()
        clerk.shot("short-printed")
        cells = "(rows) => rows.map((row) => [...row.cells].map((cell) => cell.firstChild.textContent))"
        rows = clerk.page.locator(".bj-printout tbody tr").evaluate_all(cells)
        clerk.page.emulate_media(media="screen")
        return rows

    clerk.sees("Most cash after 1 case each")
    clerk.audit("short-result")
    clerk.tap("Print the result")
    clerk.sees("The cases")
    appealed = [f"3. {third.title}", f"${third.claim:,}", "$0", f"${third.award:,}"]
    assert printed() == [
        [f"1. {first.title}", "$90,000", "$7,000", "–"],
        [f"2. {second.title}", "–", "$3,000", "–"],
        appealed,
    ]
    clerk.tap("Add the book’s figures", "Open the book")
    expect(clerk.button("Add the book’s figures")).to_have_count(0)
    expect(clerk.page.locator(".bj-printout")).not_to_contain_text("–")
    clerk.audit("short-record")
    assert printed() == [
        [f"1. {first.title}", "$90,000", "$7,000", f"${first.award:,}"],
        [f"2. {second.title}", f"${second.claim:,}", "$3,000", f"${second.award:,}"],
        appealed,
    ]


def test_a_long_name_stays_on_the_button_that_sues_its_firm(server, phones):
    # Two of them are alike for too long to be shortened.
    players = ["Wolfeschlegelsteinhausen", "Wolfeschlegelsteinberger", "Maximiliana Featherstonehaugh", "Bartholomew"]
    table = started(server, players=players, cards="app", board="app")
    roll_until(table, lambda state: open_space(state) == "settlement" and sum(f["suable"] for f in state["firms"]) > 3)
    clerk = phones().sit(table)
    clerk.sees("Who is sued?")
    assert clerk.spilling(".bj-settlement-space", "span") == []
    clerk.audit("board-long-defendants")
