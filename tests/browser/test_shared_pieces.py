"""Sheets, the tap guard, warnings, the pad and live text, as every game gets them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_reported_failures import firm
from tests.browser.tv_scenes import SCENES
from tests.support.client import open_table, started
from tests.support.waiting import until

LEFT_EDGES = """(element, words) => words.map((word) => {
  const range = new Range(), text = element.firstChild, at = text.data.indexOf(word);
  range.setStart(text, at);
  range.setEnd(text, at + word.length);
  return range.getBoundingClientRect().left;
})"""


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_translated_page_shows_what_it_pays_and_keeps_up_with_the_table(server, phones):
    clerk = started(server)
    phone, untranslated = phones().sit(clerk), phones().sit(clerk)
    phone.sees("Ana’s move")
    phone.translate()
    phone.tap(firm(phone, "Ben"))
    pad = phone.page.locator(".amount output")
    for digit, shown in (("1", "$1,000"), ("2", "$12,000")):
        expect(pad.locator("font font")).to_be_visible()
        phone.tap(digit)
        expect(pad).to_have_text(shown)
    phone.tap("The court pays Ben $12,000")
    expect(firm(phone, "Ben")).to_contain_text("$62,000")
    clerk.send("open-case")
    clerk.send("start-jury")
    clock = phone.page.get_by_role("timer")
    first = int(clock.locator("font font").inner_text())
    until(lambda: 0 < int(clock.text_content()) < first)
    for command, fields in (("record-award", {"amount": 40_000}), ("accept-verdict", {})):
        expect(phone.page.locator(".latest font font").last).to_be_visible()
        clerk.send(command, **fields)
    untranslated.sees("$90,000")
    until(lambda: phone.page.locator(".stage").text_content() == untranslated.page.locator(".stage").text_content())


@pytest.mark.parametrize("game", ["doolittle-waite", "jaccuse", "witch-trial"])
@pytest.mark.long
def test_a_translated_page_keeps_up_with_the_other_games(game, server, phones):
    pair = phones(), phones()
    for step, (clerk, _) in enumerate(SCENES[game](server)):
        if not step:
            pair[0].sit(clerk).translate()
            pair[1].sit(clerk)
        expect(pair[0].page.locator(".stage font font").first).to_be_attached()
        if clerk.view()["status"] == "finished":
            pair[1].sees("Court is adjourned")
        until(lambda: len({phone.page.locator(".page").text_content() for phone in pair}) == 1)


def test_back_closes_a_warning_then_its_sheet_and_only_then_leaves(server, phones):
    clerk = started(server)
    phone = phones().open().sit(clerk)
    dialogs = phone.page.locator("dialog")
    phone.tap("Menu", "End the game now")
    phone.audit("warning")
    for left_open in (1, 0):
        phone.page.evaluate("history.back()")
        expect(dialogs).to_have_count(left_open)
    phone.tap("Menu", "Close")
    assert (phone.page.url.endswith(clerk.code), clerk.view()["status"]) == (True, "playing")
    phone.page.evaluate("history.back()")
    phone.sees("Open a table")


def test_a_half_typed_name_outlives_its_sheet_and_the_sheet_goes_when_the_seats_move(server, phones):
    clerk = open_table(server)
    phone = phones().sit(clerk)
    phone.tap("Menu", "Players and phones", "Rename: Ben")
    phone.fill("Player’s name", "Benedi")
    phone.tap("Close", "Menu", "Players and phones", "Rename: Ben")
    expect(phone.front.get_by_role("textbox")).to_have_value("Benedi")
    clerk.post("seat-order", order=[1, 0, 2])
    expect(phone.page.get_by_role("dialog")).to_have_count(0)


def test_yes_is_never_where_the_finger_was_and_a_warning_goes_with_its_question(server, phones):
    clerk = started(server)
    phone = phones().sit(clerk)
    phone.tap("Menu")
    end = phone.button("End the game now")
    # The button is put at each height in turn, the middle of the screen among them.
    for top in (20, 380, 440, 500, 720):
        end.evaluate("(button, top) => Object.assign(button.style, { position: 'fixed', zIndex: 9, top })", f"{top}px")
        end.click(trial=True)
        _, finger = middle(end)
        phone.tap(end)
        yes = phone.button("End the game").bounding_box()
        assert not yes["y"] - 24 < finger < yes["y"] + yes["height"] + 24
        assert 0 < yes["y"] < 780 - yes["height"]
        phone.tap("Play on")
    phone.tap(end)
    expect(phone.page.get_by_role("alertdialog")).to_be_visible()
    clerk.post("finish")
    expect(phone.page.get_by_role("alertdialog")).to_have_count(0)
    clerk.post("undo")
    phone.tap("End the game now", "End the game")
    phone.sees("Court is adjourned")


def test_a_button_that_arrives_under_the_finger_takes_no_second_tap(server, phones):
    clerk, phone = started(server), phones()
    phone.page.clock.install()
    phone.sit(clerk).button("End turn").click(trial=True)
    spot = middle(phone.button("End turn"))
    phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 5)
    phone.page.mouse.click(*spot)
    phone.sees("Ben’s move")
    phone.page.clock.run_for(450)
    phone.page.mouse.click(*spot)
    phone.page.clock.run_for(1000)
    phone.page.clock.resume()
    phone.tap("Undo")
    phone.sees("Undone: ")
    assert (clerk.state()["turn"], clerk.view()["can_undo"]) == (0, False)


def test_a_refusal_moves_no_key_covers_no_button_and_goes_by_itself(server, phones):
    clerk = started(server)
    clerk.send("transfer", payee=1, amount=9000)
    phone = phones().sit(clerk)
    phone.tap(firm(phone, "Ben"), "Statement", re.compile("^Put right"), "5")
    phone.page.route("**/reverse", lambda route: route.fulfill(status=409, json={"detail": "Not just now. " * 6}))
    places = [middle(phone.button(name)) for name in ("5", "Close")]
    phone.tap("Change it to $5,000")
    expect(phone.page.get_by_role("alert")).to_contain_text("Not just now")
    for name, place in zip(("5", "Close"), places, strict=True):
        phone.button(name).click(trial=True)
        assert middle(phone.button(name)) == pytest.approx(place, abs=1.5)
    phone.shot("refusal-in-a-sheet")
    clerk.send("end-turn")
    phone.misses("Not just now")


def test_a_refusal_on_the_page_leaves_the_menu_and_help_in_reach(server, phones):
    phone = phones().sit(started(server))
    phone.page.set_viewport_size({"width": 320, "height": 568})
    phone.page.route("**/end-turn", lambda route: route.fulfill(status=409, json={"detail": "Not just now. " * 6}))
    phone.tap("End turn")
    expect(phone.page.get_by_role("alert")).to_contain_text("Not just now")
    for name in ("Menu", "Rules help", "End turn"):
        phone.button(name).click(trial=True)
    phone.sees("Not just now")
    phone.tap("Menu")
    phone.misses("Not just now")


def test_the_clerk_puts_one_old_payment_right_and_undo_says_what_it_undid(server, phones):
    clerk = started(server)
    for payee, amount in ((1, 25_000), (2, 7000), (0, 3000)):
        clerk.send("transfer", payee=payee, amount=amount)
    phone, ben = phones().sit(clerk), phones().sit(clerk.join("Ben"))
    phone.tap("Undo")
    ben.sees("Undone: The court pays Ana $3,000")
    phone.tap("Menu", "Journal and story", "Put right: The court pays Ben $25,000")
    expect(phone.button("Give the $25,000 back")).to_be_visible()
    phone.page.keyboard.type("2.5")
    phone.audit("put-right")
    phone.tap("Change it to $2,500", firm(phone, "Cy"), "Statement", re.compile("^Put right"), "Give the $7,000 back")
    expect(firm(ben, "Cy")).to_contain_text("$50,000")
    expect(firm(ben, "Ben")).to_contain_text("$52,500")
    for reader in (phone, ben):
        reader.tap("Menu", "Journal and story")
        expect(reader.front.get_by_text("Reversed", exact=True)).to_have_count(2)
    phone.audit("journal-put-right")
    expect(ben.button(re.compile("^Put right"))).to_have_count(0)


def test_a_payment_that_has_been_spent_says_so_and_asks_for_no_other_amount(server, phones):
    clerk = started(server)
    clerk.send("transfer", payee=1, amount=66_000)
    clerk.send("transfer", payer=1, payee=2, amount=86_000)
    phone = phones().sit(clerk)
    phone.tap("Menu", "Journal and story", "Put right: The court pays Ben $66,000")
    phone.sees("Ben has only $30,000")
    expect(phone.button("Give the $66,000 back")).to_be_disabled()
    expect(phone.button("5")).to_have_count(0)
    phone.shot("put-right-spent")


def test_right_to_left_names_keep_their_places_in_a_sentence(server, phones):
    clerk = started(server, players=("דנה", "عمر", "👩‍⚖️ Cy"), minutes=90)
    clerk.send("transfer", payer=0, payee=1, amount=16_000)
    phone = phones().sit(clerk)
    phone.sees("$16,000")
    edges = phone.page.locator(".latest span").last.evaluate(LEFT_EDGES, ["דנה", "pays", "عمر", "$16,000"])
    assert edges == sorted(edges)
    expect(firm(phone, "Cy").locator(".avatar")).to_have_attribute("data-initial", "👩‍⚖️")
    bar = phone.sit(clerk.join("عمر")).page.locator(".bar h1 + p")
    expect(bar).to_contain_text("عمر")
    assert bar.evaluate(LEFT_EDGES, ["عمر"])[0] < bar.locator("span").bounding_box()["x"]


def test_a_part_that_failed_to_load_opens_once_the_network_is_back(server, phones):
    phone = phones().sit(started(server))
    phone.sees("Ana’s move")
    phone.context.set_offline(True)
    phone.tap("Rules help")
    phone.sees("when the network is back")
    phone.context.set_offline(False)
    expect(phone.page.locator(".topic").first).to_be_visible()
