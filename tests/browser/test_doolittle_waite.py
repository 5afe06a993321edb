import re

import pytest
from playwright.sync_api import expect

from tests.support.client import open_table
from tests.support.doolittle_waite import EXAMPLE_HANDS, FIFTEEN, GAME, NAMES, card, cash, seated, uniform_decks

STUBBORN_CLIENTS = uniform_decks(card("fact", 1), card("client", 250_000))


def starting(text):
    return re.compile(f"^{re.escape(text)}")


def row(phone, name):
    return phone.page.locator(".dw-party").filter(has_text=name)


def fits(phone):
    return phone.page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def big_screen(phones, clerk):
    return phones(tv=True).sit(clerk, f"/screen/{clerk.code}")


@pytest.mark.long
def test_a_whole_game_with_the_box_on_one_phone(server, phones):
    (clerk,) = seated(server)
    phone, tv = phones().sit(clerk), big_screen(phones, clerk)
    phone.sees("Ana defends")
    phone.shot("dw-start")
    phone.tap("Deal Case 1", "Merit 9", *"800")
    phone.audit("dw-deal")
    phone.tap("Merit 9, $800,000")

    before = phone.taps
    phone.tap(starting("Enter Ana’s cards"), "Fact +2")
    expect(row(phone, "Ben")).to_contain_text("Merit 11 so far, 62.5%")
    assert phone.taps - before == 2
    phone.tap("Go to trial", "Enter the cards", "Fact +2", "Law +1", "Fact +1", "Law −2")
    phone.audit("dw-picker")
    phone.tap("Law −3")
    phone.sees("Cy’s face-up cards")
    phone.tap("Close")
    for seat in (2, 3):
        clerk.send("reveal", seat=seat, cards=EXAMPLE_HANDS[seat])
    phone.sees("Tap your total")
    expect(row(phone, "Ben").get_by_role("img", name=starting("Case Merit"))).to_have_accessible_name(
        "Case Merit 9, the Defendant’s cards +5, own cards −4: Merit 10"
    )
    expect(row(phone, "Cy")).to_contain_text("90.7% 196 of 216")
    phone.audit("dw-trial")
    assert fits(phone)
    tv.shot("dw-tv-trial")
    assert fits(tv)

    phone.tap("Total 10")
    for screen in (phone, tv):
        for name, verdict in (("Ben", "Wins $800,000"), ("Cy", "Wins $1,200,000"), ("Dee", "Loses")):
            expect(row(screen, name)).to_contain_text(verdict)
    tv.audit("dw-tv-verdict")
    assert fits(tv)
    phone.tap("Undo")
    phone.sees("$1,200,000 at stake")
    assert cash(clerk) == [0, 0, 0, 0]
    phone.tap("Redo")

    # The phone knows this Case card by now, and the second settlement needs no amount either.
    phone.tap("Deal Case 2", "Merit 9", "Merit 9, $800,000")
    before = phone.taps
    phone.tap("Settlement", *"50", "Cy settles for $50,000", "Settlement")
    phone.audit("dw-settlement")
    phone.tap("Dee settles for $50,000")
    assert phone.taps - before == 6
    phone.tap("Go to trial", "Just the result", "Ana wins", "Change Ana’s $800,000", *"70", "Award $70,000")
    phone.audit("dw-result")
    phone.tap("Pay Ana")
    phone.sees("Decided at the table")

    clerk.send("deal", merit=4, damages=2_400_000)
    clerk.send("record-trial", awards=[])
    clerk.send("deal", merit=4, damages=2_400_000)
    for seat in range(4):
        clerk.send("reveal", seat=seat, cards=[card("fact", 1)] * 3)
    clerk.send("roll-trial", total=11)
    for screen in (tv, phone):
        screen.sees("The verdict in Case 4")
    phone.audit("dw-ending")
    for screen in (phone, tv):
        screen.sees("Cy wins")
        screen.sees("Biggest awardCy, $1,200,000")
    assert cash(clerk) == [70_000, 800_000, 1_250_000, 50_000]
    tv.audit("dw-tv-ending")
    assert fits(tv)

    phone.tap(starting("Journal"))
    phone.sees("The dice show 10. Ben wins $800,000. Cy wins $1,200,000. Dee’s claim fails. Ben defends Case 2.")
    for kind in set(clerk.kinds()) - {"undo", "redo"}:
        phone.misses(kind)


def test_a_whole_game_with_app_cards_on_own_phones(server, phones):
    options = {"cards": "app", "counsel": True, "answer_seconds": 600, "decks": STUBBORN_CLIENTS}
    clerk = open_table(server, GAME, NAMES[:3], **options)
    clerk.post("seats", name="Ana")
    ben, cy = clerk.join("Ben"), clerk.join("Cy")
    clerk.post("start", first=0)
    anas, bens, tv = phones().sit(clerk), phones().sit(ben), big_screen(phones, clerk)
    anas.tap("Deal Case 1", "Make an offer", *"20")
    bens.sees("Waiting for Ana")
    anas.tap("Offer $20,000")
    bens.sees("Your client demands at least $250,000")
    bens.sees("Counsel74.1% to win, worth $592,593")
    expect(bens.button("Accept $20,000 Your client says no")).to_be_disabled()
    for screen in (anas, tv):
        screen.sees("Offer 1 of 3 $20,000")
        assert "Client" not in screen.page.content()
    bens.audit("dw-answer")
    assert fits(bens)
    bens.tap("Demand more", *"30")
    expect(bens.button("Demand $30,000")).to_be_disabled()
    bens.tap("0", "Demand $300,000")
    anas.sees("Asks $300,000")
    anas.shot("dw-defense")
    tv.audit("dw-tv-offer")
    assert fits(anas)
    assert fits(tv)

    cy.send("counter", amount=700_000)
    anas.tap("Make an offer", *"400")
    expect(anas.front.get_by_role("listitem")).to_have_text(["Ben asks $300,000", "Cy asks $700,000"])
    anas.audit("dw-offer")
    anas.tap("Final offer $400,000")
    bens.sees("Settled, $300,000")
    cy.send("reject-offer")
    expect(row(tv, "Cy").get_by_role("img", name="Client $250,000")).to_have_count(1)
    anas.tap("End round 2", "Turn the cards", "Go to trial", "Turn up the hands", "Roll")
    bens.sees("The verdict in Case 1")
    dice = clerk.state()["last_trial"]["dice"]
    for screen in (anas, bens, tv):
        expect(screen.page.locator(".die")).to_have_count(3)
        assert [die.get_attribute("aria-label") for die in screen.page.locator(".die").all()] == [
            f"Die: {face}" for face in dice
        ]
        expect(row(screen, "Cy")).to_contain_text("Wins $800,000" if sum(dice) <= 12 else "Loses")
    expect(row(anas, "Cy").locator(".dw-stamp")).to_have_css("animation-delay", "1.4s")
    anas.audit("dw-verdict")
    tv.shot("dw-tv-dice")
    assert fits(tv)

    bens.tap("Deal Case 2")
    anas.sees("Case 2 of 3")
    ben.send("offer", amount=250_000)
    cy.send("accept-offer")
    anas.tap("Accept $250,000")
    bens.sees("Cy defends")
    cy.send("deal")
    cy.send("offer", amount=2_000_000)
    clerk.send("accept-offer")
    bens.tap("Accept $2,000,000")
    anas.sees("Court is adjournedBen wins")
    assert cash(clerk)[:2] == [2_250_000, 2_300_000]


def test_a_phone_that_goes_round_shows_no_hand_until_its_player_has_it(server, phones):
    clerk = open_table(server, GAME, NAMES[:3], cards="app", decks=STUBBORN_CLIENTS)
    clerk.post("seats", name="Cy")
    clerk.post("start", first=0)
    clerk.send("deal")
    phone = phones().sit(clerk)
    phone.tap(starting("Look at Ana’s cards"), "I’m Ana")
    expect(phone.front.get_by_role("img", name="Fact +1, face down")).to_have_count(2)
    phone.tap("Make an offer", "9", "Offer $9,000", "Ben answers in private")
    assert "Client" not in phone.page.content()
    phone.tap("I’m Ben")
    phone.sees("Your client demands at least $250,000")
    phone.audit("dw-passed")
    phone.tap("Demand more", *"250", "Demand $250,000")
    expect(phone.button("Cy answers in private")).to_be_visible()
    assert "Client" not in phone.page.content()
    phone.shot("dw-one-phone")
    phone.tap("Cy answers in private")
    assert "Client" not in phone.page.content()
    phone.tap("I’m Cy")
    phone.sees("Your client demands at least $250,000")
    assert clerk.kinds().count("hand-looked-at") == 2


def test_other_phones_keep_a_half_typed_settlement_and_it_never_lands_in_the_next_case(server, phones):
    clerk, ben = seated(server, phones=["Ben"])
    clerk.send("deal", merit=9, damages=800_000)
    phone = phones().sit(clerk)
    phone.tap("Settlement", "7")
    clerk.send("offer", amount=1000)
    ben.send("counter", amount=2000)
    phone.sees("Asks $2,000")
    phone.tap("5", "Dee settles for $75,000")
    phone.sees("Cy’s answer")
    phone.audit("dw-spoken-answer")
    phone.tap("Accept $1,000", "Settlement", "8")
    for _ in range(2):
        clerk.send("record-trial", awards=[])
        clerk.send("deal", merit=9, damages=800_000)
    phone.sees("Case 3 of 4")
    expect(phone.page.locator("dialog[open]")).to_have_count(0)
    phone.tap("Settlement")
    expect(phone.button("Ben settles for $0")).to_be_disabled()
    assert cash(clerk) == [0, 0, 1000, 75_000]


def test_a_jury_needs_no_dice_and_a_loss_on_law_says_why(server, phones):
    (clerk,) = seated(server, NAMES[:2])
    clerk.send("deal", merit=12, damages=400_000)
    clerk.send("reveal", seat=0, cards=[card("fact", 5)] * 3)
    clerk.send("reveal", seat=1, cards=[card("law", -3), card("law", -2), card("fact", 2)])
    clerk.send("go-to-trial")
    phone = phones().sit(clerk)
    phone.sees("Law totals −5: an automatic loss")
    phone.tap(starting("Enter Ana’s cards"))
    phone.tap(phone.button("Take back Fact +5").first, "Jury")
    phone.sees("Jury card: an automatic win")
    phone.shot("dw-jury")
    phone.tap("Rules help")
    expect(phone.front.locator("details[open] summary")).to_have_text("The trial")
    phone.audit("dw-help")
    phone.tap("Close", "Hear the verdict")
    phone.sees("Decided by the cards")
    phone.misses("The dice show")
    assert cash(clerk) == [0, 400_000]


def test_what_undo_cannot_mend_or_is_probably_a_slip_asks_first(server, phones):
    (clerk,) = seated(server, NAMES[:3], cards="app", answer_seconds=600, decks=STUBBORN_CLIENTS)
    phone = phones().sit(clerk)
    # A second tap, however late, on whatever has come where Deal Case or Go to trial was.
    for name in ("Deal Case 1", "Go to trial"):
        place = phone.button(name).bounding_box()
        phone.tap(name)
        phone.sees("Round 1")
        expect(phone.page.locator("[data-resting], [data-hold-all], [data-hold-page]")).to_have_count(0)
        phone.page.mouse.click(place["x"] + place["width"] * 0.75, place["y"] + place["height"] / 2)
        phone.page.reload()
        phone.sees("Round 1")
        assert clerk.state()["phase"] == "negotiation"
    phone.tap("Go to trial")
    phone.sees("every hand still in the Case is turned face up")
    phone.tap("Cancel", "Ana’s offer", *"200000")
    phone.sees("Far more than the Case’s $800,000")
    phone.tap("Offer $200,000,000", "Change it", *["Delete a digit"] * 3, "Offer $200,000")
    assert "cards-shown" not in clerk.kinds()

    # Whoever is timed sees the clock, and can't stop it.
    phone.tap("Ben answers in private", "I’m Ben")
    expect(phone.front.get_by_role("timer")).to_be_visible()
    expect(phone.button("Pause")).to_have_count(0)
    phone.tap("Demand more")
    expect(phone.front.get_by_role("timer")).to_be_visible()


def test_a_jury_card_leaves_the_defense_no_win_until_it_is_taken_back(server, phones):
    (clerk,) = seated(server, NAMES[:3])
    clerk.send("deal", merit=9, damages=800_000)
    clerk.send("reveal", seat=0, cards=[card("jury")])
    phone = phones().sit(clerk)
    phone.tap("Just the result")
    expect(phone.button("Pay Ben and Cy")).to_be_visible()
    expect(phone.front.get_by_role("switch")).to_have_count(0)
    phone.tap("Close", starting("Enter Ana’s cards"), "Take back Jury", "Close")
    expect(phone.button("Ana’s offer")).to_be_visible()

    # Dollars, typed on the pad that counts thousands.
    phone.tap("Settlement", *"200000", "Ben settles for $200,000,000")
    phone.sees("$200,000,000?")
    phone.audit("dw-doubt")
    assert cash(clerk) == [0, 0, 0]
    phone.tap("Use that amount")
    phone.sees("Settled, $200,000,000")


@pytest.mark.long
def test_the_big_screen_fits_every_size_of_table(server, phones):
    tv = phones(tv=True)
    for size in (3, 4, 5, 7, 10, 15):
        (clerk,) = seated(server, FIFTEEN[:size], cards="app", decks=uniform_decks(card("fact", 1), card("fact", -1)))
        tv.sit(clerk, f"/screen/{clerk.code}").sees("Ana defends")
        assert fits(tv), size
        steps = [
            ("deal", {}, "Round 1"),
            ("offer", {"amount": 1_250_000}, "To answer"),
            ("go-to-trial", {}, "at stake"),
            ("roll-trial", {"total": 3}, "Wins $800,000"),
        ]
        for command, fields, text in steps:
            clerk.send(command, **fields)
            tv.sees(text)
            tv.shot(f"dw-tv-{size}-{command}")
            assert tv.layout_faults() + tv.layout_faults(long_names=True) == [], (size, command)
        clerk.post("finish")
        tv.sees("Biggest award")
        tv.shot(f"dw-tv-{size}-ending")
        assert tv.layout_faults() + tv.layout_faults(long_names=True) == [], size


@pytest.mark.long
def test_the_calculator_needs_no_table(phones):
    phone = phones().open()
    phone.tap(starting("Trial calculator"))
    phone.sees("37.5% 81 of 216")
    phone.tap(starting("Enter Defendant’s cards"), "Fact +2", "Fact +2", "Law +1", "Add a Plaintiff")
    phone.tap(starting("Enter Plaintiff 2’s cards"), "Law −3", "Law −3", "Damages +$400,000")
    expect(row(phone, "Plaintiff 2")).to_contain_text("Law totals −5: an automatic loss")
    phone.page.reload()
    expect(row(phone, "Plaintiff 2")).to_contain_text("Law totals −5: an automatic loss")
    phone.audit("dw-calculator")
    phone.tap("Total 14")
    expect(row(phone, "Plaintiff 1")).to_contain_text("Wins $800,000")
    expect(row(phone, "Plaintiff 2")).to_contain_text("Loses")
    phone.shot("dw-calculator-verdict")
    phone.tap("Back to the odds", "Roll")
    expect(phone.page.locator(".die")).to_have_count(3)

    phone.context.set_offline(True)
    phone.tap("Clear the cards")
    phone.sees("it didn’t answer")
    phone.context.set_offline(False)
    phone.tap("Try again")
    phone.sees("37.5%")


def test_a_paused_clock_still_shows_its_time_and_six_fortunes_fit_the_big_screen(server, phones):
    names = ["Wolfeschlegelsteinhausenbergerdorff", "Al", "Bartholomew Oyelaran", "Bea", "Cy", "Zoë"]
    decks = uniform_decks(card("fact", 1), card("fact", -1))
    (clerk,) = seated(server, names, cards="app", decks=decks, answer_seconds=600)
    phone, tv = phones().sit(clerk), big_screen(phones, clerk)
    clerk.send("deal")
    clerk.send("offer", amount=12_500_000)
    for _ in range(4):
        clerk.send("accept-offer")
    clerk.send("pause-clock")
    for screen, name in ((phone, "dw-paused"), (tv, "dw-tv-fortunes")):
        screen.sees("Paused")
        screen.audit(name)
    assert tv.spilling(".dw-ribbon li", "b") == []
