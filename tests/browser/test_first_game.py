"""A newcomer's phone: the game in short in the lobby, then one tip at each new kind of decision."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import PHONE_SIZES
from tests.support.client import open_table, started
from tests.support.teams import join, open_teams
from tests.support.waiting import until

PLAYERS = ("Ana", "Ben", "Cy")
MOVES_THE_PAGE_BY = """(tip) => {
  const [bar, shown] = [tip.parentElement, tip.parentElement.offsetHeight];
  tip.remove();
  const without = bar.offsetHeight;
  bar.prepend(tip);
  return shown - without;
}"""
WATCH_THE_BANNER = """() => {
  window.readAsTheBannerLeft = [];
  const note = ([change]) => change.removedNodes.length && readAsTheBannerLeft.push(localStorage["tips:met"] ?? null);
  new MutationObserver(note).observe(document.querySelector(".signals"), { childList: true });
}"""


def tip_of(phone):
    return phone.page.get_by_role("note", name="Tip")


def has_read(phone, decision):
    return f':{decision}"' in phone.page.evaluate("localStorage['tips:met'] ?? ''")


def reads(phone, words):
    """The tip is up, and it moves nothing on a large phone or a small one."""
    expect(tip_of(phone)).to_contain_text(words)
    size = phone.page.viewport_size
    for width, height in (PHONE_SIZES[0], PHONE_SIZES[-1]):
        phone.page.set_viewport_size({"width": width, "height": height})
        assert tip_of(phone).evaluate(MOVES_THE_PAGE_BY) == 0, (words, width)
    phone.page.set_viewport_size(size)


def has_no_tip(phone, once_it_sees):
    phone.sees(once_it_sees)
    expect(tip_of(phone)).to_have_count(0)


def reads_the_primer(phone, name, words):
    primer = phone.page.get_by_role("region", name="The game in short")
    expect(primer.get_by_role("heading")).to_have_text(["The aim", "A turn", "How it ends"])
    expect(primer).to_contain_text(words)
    size = phone.page.viewport_size
    phone.page.set_viewport_size({"width": 320, "height": 568} if size["width"] < 600 else size)
    expect(primer).to_be_in_viewport(ratio=1)
    phone.shot(f"primer-{name}")
    if size["width"] < 600:
        assert primer.bounding_box()["y"] + primer.bounding_box()["height"] <= dock_top(phone), name
    phone.page.set_viewport_size(size)


def dock_top(phone):
    return phone.page.locator(".dock").bounding_box()["y"]


@pytest.fixture
def phone(phones):
    return phones()


def test_blind_justice_teaches_each_decision_once_and_can_be_told_not_to(server, phone, phones):
    clerk = open_table(server, minutes=90, cards="app")
    ana, ben, _ = (clerk.join(name) for name in PLAYERS)
    reads_the_primer(phone.sit(ana), "blind-justice", "If the playing period ends first")
    reads_the_primer(phones(tv=True).sit(clerk.display(), f"/screen/{clerk.code}"), "tv", "Supreme Court")
    phone.page.evaluate(WATCH_THE_BANNER)
    clerk.post("start", first=0)
    reads(phone, "tap where it lands")
    until(lambda: has_read(phone, "move"))
    assert phone.page.evaluate("readAsTheBannerLeft") == [None]
    phone.page.reload()
    reads(phone, "tap where it lands")
    phone.audit("tip")
    phone.tap("Jury case")
    reads(phone, "keep to the facts")
    until(lambda: has_read(phone, "plead"))
    clerk.send("record-award", amount=5000)
    reads(phone, "even if it is lower")
    phone.tap("Accept $5,000")
    assert phone.taps == 2
    has_no_tip(phone, "Waiting for Ben")

    ben.send("open-case")
    ben.send("start-jury")
    reads(phone, "The lowest figure is the award")
    clerk.send("record-award", amount=0)
    clerk.send("accept-verdict")
    clerk.send("end-turn")
    reads(phone, "On a Settlement")
    ana.send("open-case")
    has_no_tip(phone, "Start the minute")

    phone.tap("Menu", phone.front.get_by_role("switch", name="First-time tips"))
    phone.page.reload()
    has_no_tip(phone, "Start the minute")
    phone.tap("Rules help", phone.front.get_by_text("The game in short"))
    phone.tap(phone.front.get_by_role("switch", name="First-time tips"))
    phone.shot("primer-in-help")
    phone.tap("Close")
    reads(phone, "keep to the facts")


def test_our_own_ways_of_playing_blind_justice_are_taught_as_they_are_played(server, phone):
    clerk = open_teams(server, 2, trials_each=3, cards="app")
    ana, ben = join(clerk, "Ana"), join(clerk, "Ben")
    reads_the_primer(phone.sit(ben), "teams", "When every firm has tried 3 cases")
    phone.misses("pawn")
    clerk.post("start", first=0)
    ana.send("open-case")
    ana.send("start-jury")
    reads(phone, "Your firm’s middle figure")
    ben.send("tender", amount=0)
    ana.send("accept-verdict")
    reads(phone, "the same number of cases")
    reads(phone.sit(started(server, board="app")), "the space opens by itself")


def test_doolittle_and_waite_teaches_the_phone_in_the_middle(server, phone):
    clerk = open_table(server, "doolittle-waite", PLAYERS[:2], cases_each=2)
    reads_the_primer(phone.sit(clerk.join("Ben")), "doolittle-waite", "defended 2 times")
    clerk = started(server, "doolittle-waite", PLAYERS[:2])
    reads(phone.sit(clerk), "A Case’s Merit")
    clerk.send("deal", merit=10, damages=400_000)
    reads(phone, "Haggle aloud")
    until(lambda: has_read(phone, "settlement"))
    clerk.send("offer", amount=1000)
    reads(phone, "the money is sure")
    clerk.send("counter", amount=90_000)
    reads(phone, "it pays your rivals")
    clerk.send("offer", amount=2000, final=True)
    reads(phone, "wait for the next round")
    clerk.send("go-to-trial")
    reads(phone, "Enter the cards")


def test_jaccuse_teaches_the_voter_and_then_the_inspector(server, phone):
    clerk = open_table(server, "jaccuse", PLAYERS, cards="app")
    ana, ben, cy = (clerk.join(name) for name in PLAYERS)
    reads_the_primer(phone.sit(ben), "jaccuse", "any five hard cards")
    clerk.post("start", first=0)
    reads(phone, "If a direction wins")
    ben.send("vote", card="left")
    has_no_tip(phone, "You played Left")
    cy.send("vote", card="left")
    ana.send("investigate", card=0)
    reads(phone, "which types of evidence")
    ben.send("investigate", card=0)
    for voter in (ana, cy):
        voter.send("vote", card="across")
    reads(phone, "Two seats are across")
    reads(phone.sit(started(server, "jaccuse", PLAYERS)), "Tap the winning vote")


def test_witch_trial_numbers_its_own_steps_and_teaches_a_witness(server, phone):
    clerk = open_table(server, "witch-trial", PLAYERS[:2], cards="app")
    ana = clerk.join("Ana")
    reads_the_primer(phone.sit(ana), "witch-trial", "at the third execution")
    clerk.post("start")
    has_no_tip(phone, "1The Mob The app has given it all 12 Bias tokens")
    phone.misses("4a")
    phone.audit("wt-steps")
    phone.tap("Begin the trial")
    reads(phone, "The witness you keep")
    ana.send("keep-witness", index=0)
    reads(phone, "Four Bias executes")
    ana.send("call-witness")
    reads(phone, "then say who won")
    ana.send("end-examination", winner=0)
    reads(phone, "Unspent Influence is lost")
    phone.shot("tip-sway")
