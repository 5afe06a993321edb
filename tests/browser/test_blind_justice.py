import re

import pytest
from playwright.sync_api import expect

from tests.support.client import open_table, started

FOUR = ("Ana", "Ben", "Cy", "Dee")


def firm(phone, name):
    return phone.page.locator(".bj-firm", has_text=name)


def starting(text):
    return re.compile(f"^{re.escape(text)}")


def cash(caller):
    return [firm["cash"] for firm in caller.state()["firms"]]


def fits(phone):
    return phone.page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_the_commonest_tasks_take_few_taps(server, phones):
    table = started(server, players=FOUR)
    for _ in FOUR:
        table.send("end-turn")
    clerk = phones().sit(table)

    clerk.tap(firm(clerk, "Ben"), "1", "6", "The court pays Ben $16,000")
    expect(firm(clerk, "Ben")).to_contain_text("$66,000")
    assert clerk.taps == 4

    clerk.taps = 0
    clerk.tap("Settlement", "Ben", "4")
    clerk.audit("bj-settlement-sheet")
    clerk.tap("Die: 4")
    clerk.sees("Ben pays Ana $16,000 to settle. Ana goes again.")
    assert clerk.taps <= 5
    assert fits(clerk)
    clerk.audit("bj-settlement")

    clerk.taps = 0
    clerk.tap("Jury case", "Start the minute", "Enter the award", "4", "0", "Ana accepts $40,000")
    clerk.sees("Ben’s move")
    assert clerk.taps == 6
    assert cash(table) == [106_000, 50_000, 50_000, 50_000]

    clerk.tap("Undo")
    expect(firm(clerk, "Ana")).to_contain_text("$66,000")


def test_a_whole_game_with_a_clerk_two_phones_and_a_seat_without_one(server, phones):
    table = open_table(server)
    ana, ben = (phones().sit(table.join(name)) for name in ("Ana", "Ben"))
    table.post("start", first=0)
    clerk = phones().sit(table)

    # Ana pleads, the jury agrees, and her appeal is read from the printed book.
    ben.sees("Waiting for Ana")
    ana.tap("Jury case", "Start the minute")
    ben.tap("Give your figure", "4", "0")
    table.send("pause-clock")
    ben.audit("bj-tender-sheet")
    ben.tap("Tender $40,000")
    clerk.sees("If time ends now: $40,000")
    assert fits(clerk)
    clerk.audit("bj-jury")
    clerk.tap(clerk.page.locator(".bj-jury button", has_text="Cy"), "4", "0", "Tender $40,000")
    ana.sees("The jury is unanimous")
    ana.audit("bj-verdict")
    ana.tap("Appeal", "5", "Pay $5,000 and appeal", "Enter the book’s figure", "4", "1", "Next")
    ana.tap(*"285", "The book gives $285,000")
    ben.sees("Ana wins the appeal")
    expect(firm(ben, "Ana")).to_contain_text("Can advance")
    ana.tap(starting("Enter the Superior Court"), "End turn")

    # Ben collects from everyone, and the Clerk plays for Cy, who sues him out of business.
    ben.tap("Chance", "Everyone", "2")
    ben.audit("bj-chance-sheet")
    ben.tap("Collect $2,000")
    clerk.sees("Cy’s move")
    assert cash(table) == [333_000, 54_000, 48_000]
    clerk.tap("Settlement", "Ben", "2", "0", "Die: 6")
    ben.sees("Ben can pay only $54,000")
    clerk.tap("Recess")

    # Ana is warned that this appeal would demote her, and thinks better of it.
    ana.tap("Jury case")
    clerk.tap("Enter the award", "For the defense")
    ana.tap("Appeal", "Skip the number", "4", "0")
    ana.sees("Paying for this appeal sends the firm back")
    ana.audit("bj-appeal-sheet")
    ana.tap("Close", "Accept no award")
    ben.tap("Start a new firm on Recess")
    clerk.sees("Cy’s move")
    table.send("transfer", payee=0, amount=2_700_000)
    clerk.tap("End turn")
    ana.sees("Your move")
    ana.audit("bj-move")
    ana.tap(starting("Enter the Supreme Court"))

    for phone in (ana, ben, clerk):
        phone.sees("Ana wins")
    assert cash(table) == [3_033_000, 50_000, 102_000]
    ben.sees("Best appeal")
    ben.audit("bj-ending")
    ben.tap(starting("Journal"))
    ben.sees("Case 41 is noted. Appeal won. The book gives Ana $285,000.")


@pytest.mark.long
def test_a_whole_game_with_app_cards_on_one_phone_and_a_tv(server, phones):
    table = started(server, players=FOUR, cards="app")
    for seat, amount in enumerate((1_400_000, 180_000, 60_000, 700_000)):
        table.send("transfer", payee=seat, amount=amount)
    table.send("advance")
    clerk, tv = phones().sit(table), phones(tv=True).sit(table, f"/screen/{table.code}")

    def on_tv(text, name):
        tv.sees(text)
        tv.misses("For the attorney only")
        tv.shot(name)
        assert fits(tv)

    on_tv("Ana’s move", "bj-tv-move")
    tv.audit("bj-tv-move")
    clerk.tap("Jury case")
    clerk.sees("Start the minute")
    clerk.misses("For the attorney only")
    on_tv(table.state()["trial"]["facts"], "bj-tv-case")
    clerk.tap("Show Ana the card", "I’m Ana")
    clerk.sees("Appeal Cost $")
    clerk.audit("bj-case")
    clerk.tap("Hide and pass back", "Start the minute")
    clerk.sees("No figure yet")
    table.send("tender", seat=1, amount=0)
    on_tv("If time ends now: no award", "bj-tv-jury")
    table.send("record-award", amount=30_000)
    on_tv("Ana may accept or appeal", "bj-tv-verdict")
    clerk.tap("Appeal", "I’m Ana", starting("Appeal for $"))
    clerk.sees("the appeal")
    on_tv(table.state()["reveal"]["appeal"]["verdict"]["outcome"], "bj-tv-appeal")
    tv.audit("bj-tv-appeal")
    clerk.audit("bj-appeal")

    clerk.tap("Chance")
    clerk.sees("draws")
    on_tv(table.state()["reveal"]["chance"]["text"], "bj-tv-chance")
    clerk.shot("bj-chance")
    clerk.tap("Menu", "Look up a verdict", "7")
    clerk.audit("bj-case-number")
    clerk.tap(starting("Read out case 7"))
    on_tv("Case 7 is looked up", "bj-tv-look-up")
    clerk.tap("Rules help")
    clerk.sees("Our ruling")
    clerk.audit("bj-help")
    clerk.tap("Close")

    table.send("transfer", payee=0, amount=3_000_000)
    table.send("end-turn", seat=3)
    table.send("correct-firm", firm=0, on_recess=False)
    table.send("settle", seat=3, defendant=0, amount=1_000, die=2)
    table.send("open-case")
    table.send("start-jury")
    for juror in range(3):
        table.send("tender", seat=juror, amount=8_000)
    table.send("accept-verdict")
    table.send("advance", seat=0)
    on_tv("Ana wins", "bj-tv-ending")
    tv.audit("bj-tv-ending")


@pytest.mark.long
def test_a_firms_sheet_holds_its_statement_its_cards_and_the_clerks_corrections(server, phones):
    table = started(server)
    table.send("transfer", payee=1, amount=300_000, note="<b>gift</b>")
    clerk = phones().sit(table)
    clerk.tap("Roll")
    clerk.sees("Ana rolls")
    clerk.tap("Chance", "Keep the card")
    clerk.fill("Name for the card", "Mistrial")
    clerk.tap("Keep the card", firm(clerk, "Ana"), "Exact $", *"750")
    clerk.audit("bj-bank")
    clerk.tap("Ana pays Cy", firm(clerk, "Ana"), "Play “Mistrial”")
    clerk.sees("Ana plays “Mistrial”")
    assert cash(table) == [49_250, 350_000, 50_750]

    clerk.tap(firm(clerk, "Ben"), "Statement")
    clerk.sees("The court pays Ben $300,000 (<b>gift</b>)")
    clerk.tap("Close", firm(clerk, "Ben"), "Correct", "Superior")
    clerk.sees("The Clerk puts Ben in the Superior Court")
    clerk.tap("On Recess")
    clerk.sees("The Clerk puts Ben off Recess")
    clerk.tap("Close", firm(clerk, "Cy"), "Move now", "Jury case")
    clerk.sees("Cy pleads for the plaintiff")
    clerk.shot("bj-pleading")


def test_an_absent_juror_shows_and_a_half_typed_award_outlives_the_buzzer(server, phones):
    table = open_table(server, jury_seconds=4)
    table.join("Ben")
    clerk = phones().sit(table)
    clerk.tap("That’s me: Cy", "Ana", "Start the game", "Jury case")
    clerk.sees("Ana pleads")
    table.send("start-jury")
    table.send("pause-clock")
    expect(clerk.page.locator(".bj-jury li", has_text="Ben").get_by_text("Offline", exact=True)).to_be_visible()
    clerk.page.set_viewport_size({"width": 320, "height": 568})
    cut = "(names) => names.filter((name) => name.scrollWidth > name.clientWidth).map((name) => name.textContent)"
    assert clerk.page.locator(".bj-jury bdi").evaluate_all(cut) == []
    table.send("tender", seat=1, amount=7_000)
    clerk.tap("Give your figure", "Close")
    expect(clerk.button("Agree to $7,000")).to_be_visible()
    clerk.shot("bj-juror")
    clerk.tap("Enter the award", "1")
    table.send("resume-clock")
    clerk.sees("Time is up: the lowest figure stands")
    clerk.tap("2", "Ana accepts $12,000")
    expect(firm(clerk, "Ana")).to_contain_text("$62,000")


def test_a_payment_and_a_tender_show_at_once_and_a_debt_leads_on_to_bankruptcy(server, phones):
    table = started(server)
    table.send("open-case")
    table.send("start-jury")
    table.send("pause-clock")
    clerk, held = phones().sit(table), []
    clerk.page.route("**/blind-justice/{transfer,tender}", lambda route: held.append(route))
    clerk.tap(firm(clerk, "Cy"), "7", "The court pays Cy $7,000")
    clerk.tap(clerk.page.locator(".bj-jury button", has_text="Ben"), "9", "Tender $9,000")
    expect(clerk.page.locator(".stage .pending")).to_have_text(["$9,000", "$57,000"])
    assert cash(table) == [50_000] * 3
    held[0].continue_()
    clerk.page.unroute("**/blind-justice/{transfer,tender}")
    expect(clerk.page.locator(".stage .pending")).to_have_count(0)
    assert (cash(table)[2], table.state()["trial"]["lowest_tender"]) == (57_000, 9_000)

    clerk.tap(firm(clerk, "Ben"), *"60", "Ben pays Cy")
    clerk.sees("Ben can’t pay $60,000")
    clerk.audit("bj-bankruptcy")
    clerk.tap("Declare bankruptcy")
    expect(firm(clerk, "Ben")).to_contain_text("Bankrupt")
    assert cash(table) == [50_000, 0, 107_000]

    clerk.tap(clerk.page.locator(".bj-jury button", has_text="Cy"))
    table.send("record-award", amount=1_000)
    expect(clerk.page.locator("dialog[open]")).to_have_count(0)


def test_a_clerk_who_is_the_attorney_has_the_card_covered_on_a_phone_that_goes_round(server, phones):
    table = open_table(server, cards="app")
    table.post("seats", name="Ana")
    table.post("start", first=0)
    clerk = phones().sit(table)
    expect(clerk.button("Settlement Nobody can be sued")).to_be_disabled()
    table.send("roll-die", seat=2)
    expect(clerk.page.locator(".bj-bench p", has_text="Cy rolls").locator(".die")).to_be_visible()
    expect(clerk.page.locator(".bj-bench h2 .die")).to_have_count(0)
    trial = table.send("open-case")["state"]["trial"]
    clerk.sees(trial["facts"])
    clerk.misses("Claim")
    clerk.audit("bj-open-case")
    clerk.tap("Show Ana the card", "I’m Ana")
    clerk.sees(f"Claim ${trial['claim']:,}")
    clerk.tap("Hide and pass back", "Start the minute")
    clerk.sees("No figure yet")
    clerk.sees(trial["facts"])
    table.send("pause-clock")
    clerk.audit("bj-jury-facts")
    table.send("record-award", amount=1_000)
    expect(clerk.button("Appeal")).to_be_visible()
    clerk.misses("Claim")
    clerk.misses("Appeal for")


def test_an_appeal_asks_before_it_pays_the_other_decks_figure(server, phones):
    table = started(server)
    table.send("transfer", payee=0, amount=400_000)
    for command, fields in (
        ("open-case", {"case": "12"}),
        ("record-award", {"amount": 0}),
        ("appeal", {"cost": 2_000}),
        ("record-book-award", {"amount": 9_000}),
        ("advance", {}),
        ("open-case", {}),
        ("record-award", {"amount": 0}),
    ):
        table.send(command, **fields)
    clerk = phones().sit(table)
    clerk.tap("Appeal", *"12", "Next")
    expect(clerk.button("Pay and appeal")).to_be_disabled()
    clerk.tap(*"20", "Pay $20,000 and appeal")
    clerk.sees("The app knows a case 12 from the District Court")
    expect(clerk.button("It’s the same case")).to_be_visible()
    clerk.tap("Enter the book’s figure", *"700", "The book gives $700,000")
    clerk.sees("Case 12 (Superior) is noted")


def test_a_slip_on_the_pad_asks_first_and_the_ending_tells_of_an_unpaid_award(server, phones):
    table = started(server)
    for juror in (1, 2):
        table.send("transfer", payee=juror, amount=1_000)
    table.send("open-case")
    table.send("start-jury")
    clerk = phones().sit(table)
    clerk.tap(clerk.page.locator(".bj-jury button", has_text="Ben"), *"40000", "Tender $40,000,000")
    clerk.sees("far more than is usual")
    assert table.state()["trial"]["lowest_tender"] is None
    clerk.tap("Change it", *["Delete a digit"] * 3, "Tender $40,000")
    clerk.sees("If time ends now: $40,000")
    table.send("tender", seat=2, amount=40_000)
    clerk.sees("The jury is unanimous")
    clerk.tap("Menu", "End the game now")
    assert table.view()["status"] == "playing"
    clerk.tap(clerk.front.locator(".primary"))
    clerk.sees("Ana hadn’t accepted the jury’s $40,000, so it isn’t paid")
    clerk.sees("Ben and Cy share the win")
    clerk.audit("bj-unpaid")
