import re

import pytest
from playwright.sync_api import expect

from courtclerk_rules.games.jaccuse.original import ORIGINAL
from tests.support.client import open_table, started
from tests.support.waiting import until

SIX = ("Ana", "Ben", "Cy", "Dee", "Eli", "Flo")
ALL_TYPES = ["motive", "opportunity", "weapon"]
NOTE_SLIDES = """() => {
  const animate = Element.prototype.animate;
  window.slid = [];
  Element.prototype.animate = function (...how) {
    slid.push(this.dataset.from ?? this.dataset.piece);
    return animate.apply(this, how);
  };
}"""


def fits(phone):
    assert phone.page.evaluate("document.documentElement.scrollHeight - innerHeight") <= 0


def chair(phone, seat):
    return phone.front.locator(f".ja-chair[data-seat='{seat}']")


def hand(phone):
    return phone.front.locator(".ja-own button")


def taps(phone, *names):
    before = phone.taps
    phone.tap(*names)
    return phone.taps - before


def play_on(players):
    """One app-card command through the API, accusing whenever it can."""
    view = players[0].view()
    player = players[view["waiting"][0]]
    if view["state"]["phase"] == "across":
        return player.send("choose-across", side="left")
    if player.seat == view["state"]["inspector"]:
        return player.send("investigate", card=0)
    return player.send("vote", card=player.state()["suspects"][player.seat]["suspicion"][-1])


@pytest.mark.long
def test_a_whole_game_with_the_box(server, phones):
    clerk = started(server, "jaccuse", SIX[:5])
    phone, tv = phones().sit(clerk), phones(tv=True).sit(clerk, f"/screen/{clerk.code}")
    phone.sees("New motive to Ben")
    fits(phone)

    phone.page.evaluate(NOTE_SLIDES)
    assert taps(phone, "Left", "Motive", "Pass to Cy") == 3
    expect(chair(phone, 2)).to_contain_text("Suspected: motive")
    assert sorted(phone.page.evaluate("slid")) == ["motive", "stand"]
    assert taps(phone, "Weapon", "Across", "Pass to Ben Across, on the right") == 3
    phone.sees("Weapon goes to Ben")
    assert taps(phone, "J’Accuse", "Motive", "Cy is exonerated") == 3
    phone.sees("Motive under its pile")
    phone.sees("Dee and Eli: take back your suspicion cards")
    assert taps(phone, "Undo") == 1
    assert taps(phone, "J’Accuse", "Motive", "Pin on Cy") == 3
    phone.sees("Motive sticks to Cy")
    phone.sees("New motive to Dee")

    phone.tap("Split vote? Count the cards", "Left", "Across", "Take one back", "Left", "Right")
    phone.audit("jaccuse-count")
    phone.tap("Right", "Motive", "Opportunity", "Weapon", "Someone is exonerated", "Dee, from the motive")
    phone.audit("jaccuse-exonerations")
    phone.tap("Record the accusation")
    phone.sees("No majority: J’Accuse! Dee is cleared of the motive. Opportunity sticks to Cy. Weapon sticks to Ben.")
    expect(chair(phone, 2)).to_contain_text("1 from arrest")
    fits(phone)
    tv.sees("1 from arrest")
    fits(tv)
    tv.audit("jaccuse-tv-box")

    clerk.send("resolve-round", outcome="left", types=["weapon"])
    phone.sees("Weapon goes to Cy")
    phone.tap("J’Accuse", "Weapon")
    phone.audit("jaccuse-box")
    phone.tap("Arrest Cy This ends the game", "Make the arrest")
    phone.sees("The case against Cy")
    phone.sees("6 rounds, 3 accusations, 1 by a split vote")
    phone.audit("jaccuse-box-ending")
    assert clerk.view()["losers"] == [2]

    phone.tap(re.compile("^Journal"))
    phone.sees("Votes: Left, Left, Right, Right. No majority")
    assert not [kind for kind in clerk.kinds() if "-" in kind and kind in phone.front.inner_text()]


def test_an_arrest_that_takes_two_cards_is_announced_and_no_sheet_outlives_its_round(server, phones):
    clerk = started(server, "jaccuse", SIX[:4])
    # Dee gets a hard weapon, and then the suspected motive and opportunity.
    for outcome, kind in (("jaccuse", "weapon"), ("across", "motive"), ("left", "opportunity")):
        clerk.send("resolve-round", outcome=outcome, types=[kind])
    phone = phones().sit(clerk)
    phone.tap("Split vote? Count the cards", "Left")
    clerk.send("resolve-round", outcome="left", types=["weapon"])
    expect(phone.page.locator("dialog[open]")).to_have_count(0)

    phone.tap("J’Accuse", "Motive")
    expect(phone.button("Pin on Dee")).to_be_visible()
    phone.tap("Opportunity")
    phone.page.reload()
    phone.tap("Arrest Dee This ends the game")
    phone.audit("jaccuse-arrest")
    phone.tap("Cancel", "Someone is exonerated")
    expect(phone.button("Arrest Dee This ends the game")).to_be_visible()
    phone.tap("Dee, from the motive", "Record the accusation")
    phone.sees("Dee is cleared of the motive. Opportunity sticks to Dee.")
    assert clerk.view()["status"] == "playing"


def test_only_the_inspector_and_the_clerk_record_and_a_draft_stays_in_its_round(server, phones):
    clerk = open_table(server, "jaccuse", SIX[:4])
    ben = phones().sit(clerk.join("Ben"))
    clerk.post("start", first=0)
    ben.sees("Ana or the Clerk records the round")
    expect(ben.button("Left")).to_have_count(0)
    clerk.send("resolve-round", outcome="left", types=["motive"])
    ben.tap("Across", "Weapon")
    clerk.join("Cy")
    ben.sees("Cy joins")
    ben.tap("Pass to Ben")
    ben.sees("Cy is the Inspector")
    clerk.post("undo")
    expect(ben.button("Across")).to_have_attribute("aria-pressed", "false")

    clerk.post("seats/3/leave")
    expect(ben.front.locator(".ja-chair")).to_have_count(3)
    ben.sees("Round 2 starts again")
    ben.tap("Rules help")
    ben.sees("Recording a round")
    ben.audit("jaccuse-help")
    clerk.post("finish")
    ben.sees("The case goes unsolved")


def test_a_whole_game_with_app_cards(server, phones):
    clerk = open_table(server, "jaccuse", SIX, cards="app", vote_seconds=600)
    clerk.seat = clerk.post("seats", name="Ana")["seat"]
    players = [clerk, *(clerk.join(name) for name in SIX[1:])]
    ana, ben = phones().sit(clerk), phones().sit(players[1])
    tv = phones(tv=True).sit(clerk, f"/screen/{clerk.code}")
    clerk.post("start", first=0)
    ana.sees("Hotel Bellevue")
    tv.sees("Hotel Bellevue")
    fits(tv)

    assert taps(ben, "J’Accuse") == 1
    ben.sees("You played J’Accuse")
    for watcher in (ana, tv):
        expect(chair(watcher, 1).get_by_role("img", name="Has chosen")).to_be_visible()
        expect(watcher.page.locator(".ja-jaccuse")).to_have_count(0)
    tv.sees("Cy (offline)")
    ana.audit("jaccuse-inspector")
    ana.tap(hand(ana).first)
    for player, card in zip(players[2:], ("left", "jaccuse", "right", "jaccuse"), strict=True):
        player.send("vote", card=card)
    ben.sees("You are the Inspector")
    expect(tv.page.locator(".ja-reveal .ja-carried")).to_have_count(3)

    ben.tap(hand(ben).first)
    ana.tap("Right")
    while clerk.state()["round"] == 2:
        play_on(players)
    ben.sees("Round 3")
    expect(hand(ben)).to_have_text(["Left", "Right", "Across"])
    players[3].send("vote", card="left")
    ben.sees("Dee has voted")
    ben.audit("jaccuse-vote")
    tv.audit("jaccuse-tv")
    for screen in (ben, tv):
        fits(screen)
    ben.tap(chair(ben, 1).get_by_role("button"))
    ben.sees("Your investigation cards")
    ben.audit("jaccuse-dossier")
    ben.tap("Close")

    view = until(lambda: (view := play_on(players))["status"] == "finished" and view, seconds=60)
    for charge in view["state"]["charges"]:
        ben.sees(f"The case against {SIX[charge['seat']]}")
        for proof in charge["proofs"]:
            ben.sees(proof["story"])
    ben.audit("jaccuse-ending")
    tv.sees("The case against")
    tv.audit("jaccuse-tv-ending")
    fits(tv)


def test_one_phone_goes_round_and_hides_even_its_owners_cards(server, phones):
    clerk = open_table(server, "jaccuse", cards="app")
    clerk.post("seats", name="Ana")
    clerk.post("start", first=0)
    phone = phones().sit(clerk)
    phone.sees("Pass the phone to choose")
    expect(phone.page.locator(".ja-shows")).to_have_count(0)
    phone.audit("jaccuse-pass")
    phone.misses("You are the Inspector")
    phone.tap(chair(phone, 0).get_by_role("button"))
    phone.sees("Holds 3 investigation cards")
    phone.tap("Close", "Pass the phone to Ana")
    expect(phone.button("I’m Ana")).to_be_visible()
    expect(phone.page.locator(".ja-shows")).to_have_count(0)
    phone.tap("I’m Ana", hand(phone).first, "Pass the phone to Ben", "I’m Ben")
    expect(hand(phone)).to_have_count(4)
    phone.audit("jaccuse-covered-hand")
    phone.tap("Across")
    phone.sees("Ben has voted")
    phone.misses("You played")
    expect(phone.page.locator(".ja-across, .ja-shows")).to_have_count(0)
    phone.tap("Pass the phone to Cy", "I’m Cy", "Across")
    phone.sees("Two seats are across. Ana picks.")
    phone.audit("jaccuse-across")
    phone.tap(re.compile("on the right$"))
    phone.sees("Ben is the Inspector")
    assert clerk.state()["last_round"]["across"] == "right"
    assert clerk.kinds().count("hand-looked-at") == 2

    phone.tap("Pass the phone to Cy", "I’m Cy")
    expect(hand(phone)).to_have_count(3)
    clerk.post("undo")
    expect(phone.page.locator("dialog[open]")).to_have_count(0)


def test_the_clock_says_whom_it_played_for(server, phones):
    clerk = started(server, "jaccuse", SIX[:4], cards="app", vote_seconds=1)
    until(lambda: clerk.state()["last_round"])
    clerk.send("pause-clock")
    phone = phones().sit(clerk)
    expect(phone.front.get_by_role("img", name="played by the clock")).to_have_count(4)
    fits(phone)
    phone.audit("jaccuse-clock")
    phone.tap(re.compile("^Journal"))
    phone.sees("The clock plays at random for Dee")


def test_an_owner_enters_their_own_cards_and_picks_suspects(server, phones):
    phone = phones().open()
    phone.tap(re.compile("^J’Accuse"))
    for name in SIX[:3]:
        phone.fill("Player’s name", name)
        phone.tap("Add")
    phone.tap("Dealt by the app", "30 s", phone.front.get_by_text("Who plays whom"))
    pick = phone.front.get_by_label("Ana plays")
    expect(pick.locator("option")).to_have_text(["By lot", *(sheet.name for sheet in ORIGINAL.suspects)])
    pick.select_option("Pip Valcourt")

    phone.tap(re.compile("^Our own suspects"))
    for kind, label in zip(ALL_TYPES, ("Motives", "Opportunities", "Weapons"), strict=True):
        phone.fill(label, "\n".join(f"<i>{kind}</i> {n} | Story {n}." for n in range(5)) + "\n\n")
    for n in range(3):
        phone.tap("Add a suspect")
        sheet = phone.front.get_by_role("region", name=f"Suspect {n + 1}")
        sheet.get_by_label("Name", exact=True).fill(f"Gardener {n}")
        for kind in ALL_TYPES:
            sheet.get_by_label(f"Exonerated from the {kind}").select_option(f"<i>{kind}</i> 0")
    phone.audit("jaccuse-options")
    phone.tap("Open the table")
    phone.sees("At most 2 suspects can be exonerated from “<i>motive</i> 0”")
    for kind in ALL_TYPES:
        sheet.get_by_label(f"Exonerated from the {kind}").select_option(f"<i>{kind}</i> 1")
    if not pick.is_visible():
        phone.tap(phone.front.get_by_text("Who plays whom"))
    pick.select_option("Gardener 2")
    phone.tap("From the box", "Open the table", "Start the game")
    phone.tap(chair(phone, 0).get_by_role("button"))
    phone.sees("Weapon “<i>weapon</i> 1”")

    view = phone.page.evaluate("fetch(location.pathname.replace('/t/', '/api/v1/tables/')).then((got) => got.json())")
    assert view["state"]["piles"] == dict.fromkeys(ALL_TYPES, 4)
    assert (view["options"]["vote_seconds"], view["options"]["characters"]) == (None, ["Gardener 2"])
