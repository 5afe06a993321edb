"""The shelf's own screens."""

import pytest
from playwright.sync_api import expect

from tests.browser.keepers import DECKS, MYSTERY, keeping, read, shows, starting
from tests.support.clubs import new_club


@pytest.mark.long
def test_a_set_is_made_renamed_copied_shared_binned_and_put_back(phones):
    owner = phones().open()
    owner.tap("Your shelf", "Add a set for Doolittle & Waite", starting("Defendant deck"))

    # The keys stay under the finger as rows are added, and a row stays at nought.
    for key in ("Fact −2", "Law +1"):
        owner.tap(key)
        place = owner.button(key).bounding_box()
        for _ in range(2):
            owner.page.touchscreen.tap(place["x"] + place["width"] / 2, place["y"] + place["height"] / 2)
    counts = owner.front.locator(".dw-deck output")
    expect(counts).to_have_text(["3", "3"])
    owner.tap("Fact −2: less")
    place = owner.button("Fact −2: less").bounding_box()
    for _ in range(4):
        owner.page.touchscreen.tap(place["x"] + place["width"] / 2, place["y"] + place["height"] / 2)
    expect(counts).to_have_text(["0", "3"])
    owner.tap("Law +1: less", "Done")
    owner.sees("Your Defendant deck has 2 cards, and needs at least 3.")
    owner.fill("Name of the set", "<b>Attic</b>")
    owner.audit("shelf-editor")

    owner.tap("Back")
    owner.sees("<b>Attic</b> Not saved yet")
    owner.page.reload()
    owner.tap(starting("<b>Attic"), "Save")
    owner.sees("<b>Attic</b> Unfinished Defendant deck, 2 cards")

    # A draft isn't put at odds with this phone's own renaming.
    owner.tap(starting("<b>Attic"), "Turns to defend: more", "Back")
    owner.sees("Unsaved changes")
    owner.tap("More for <b>Attic</b>")
    owner.shot("shelf-actions")
    owner.tap("Rename")
    owner.fill("Name of the set", "Attic box")
    owner.tap("Rename", starting("Attic box"), "Save")
    owner.sees("Attic box Unfinished Defendant deck, 2 cards · Dealt by the app · Turns to defend: 2")
    owner.tap("More for Attic box", "Make a copy", "More for Attic box (copy)", "Move to the bin")
    owner.misses("(copy)")
    owner.tap("Bin (1)")
    owner.sees("Kept until")
    owner.audit("shelf-bin")
    owner.tap("Put back Attic box (copy)")
    owner.sees("The bin is empty")
    owner.tap("Back")
    owner.sees("Attic box (copy)")
    owner.audit("shelf")

    owner.tap("More for Attic box", "Share")
    code = owner.front.get_by_label("Link to this set", exact=True).input_value().partition("#")[2]
    owner.shot("shelf-share")
    friend = phones().open(f"/shelf/shared#{code}")
    friend.tap(friend.front.get_by_text("What it holds"))
    friend.sees("Defendant deck: 2 × Law +1")
    friend.audit("shelf-shared")
    friend.tap("Put a copy on my shelf")
    friend.sees("Attic box Unfinished")
    (copy,) = read(friend, "/clubs/mine/sets")["sets"]
    assert copy["options"]["decks"]["defendant"] == [{"kind": "law", "value": 1, "copies": 2}]

    owner.tap("Stop sharing")
    owner.sees("The link no longer works")
    friend.open(f"/shelf/shared#{code}").sees("This link doesn’t lead to a set")


def test_an_edit_outlasts_the_network_and_the_second_phone_chooses(server, phones):
    club = new_club(server)
    made = club.add_set("Roses", mystery=MYSTERY)
    ana, ben = (keeping(phones(), held).open(f"/shelf/sets/{made['id']}") for held in (club, club.admit("keeper")))
    ana.fill("The crime (optional)", "The tulips were cut.")
    ben.fill("Name of the set", "Ben’s roses")
    ben.fill("The crime (optional)", "The hedge was cut.")
    ben.tap("Save")
    ben.sees("Saved to your shelf")

    ana.context.set_offline(True)
    ana.tap("Save")
    ana.sees("this isn’t saved yet")
    ana.context.set_offline(False)
    ana.page.reload()
    ana.sees("These are your changes from before")
    shows(ana, "The crime (optional)", "The tulips were cut.")
    ana.tap("Save")
    for title, crime in (("Your version", "tulips were"), ("Their version", "hedge was")):
        version = ana.front.get_by_role("region", name=title)
        expect(version.locator("li")).to_have_text([f"The crime: The {crime} cut."])
    ana.audit("shelf-two-versions")
    ana.tap("Keep both, as two sets")
    ana.sees("Saved to your shelf")

    def scenes():
        return {each["name"]: each["options"]["mystery"]["scene"] for each in club.get("sets")["sets"]}

    assert scenes() == {"Roses": "The tulips were cut.", "Ben’s roses": "The hedge was cut."}

    for choice, left in (("Keep theirs", "Theirs."), ("Keep mine", "Mine.")):
        ben.tap(starting("Ben’s roses"))
        ben.fill("The crime (optional)", "Mine.")
        path = f"sets/{made['id']}"
        theirs = {"name": "Ben’s roses", "options": {"mystery": {**MYSTERY, "scene": "Theirs."}}}
        assert club.request("PUT", path, theirs, headers={"If-Match": f'"{club.get(path)["revision"]}"'}).ok
        ben.tap("Save", choice)
        ben.sees("Verdict Books")
        assert scenes()["Ben’s roses"] == left

    ben.tap(starting("Ben’s roses"))
    ben.fill("The crime (optional)", "Rescued.")
    club.delete(f"sets/{made['id']}")
    ben.tap("Save", "Save mine as a new set")
    ben.sees("Verdict Books")
    assert scenes()["Ben’s roses"] == "Rescued."


def test_the_shelf_lists_books_and_survives_a_set_that_a_program_filled_with_nonsense(server, phones):
    club = new_club(server)
    book = club.add_book()
    club.add_set("Box", "doolittle-waite", cards="app", decks=DECKS)
    club.add_set("Nonsense", "doolittle-waite", unfinished=True, decks={"plaintiff": 7})
    phone = keeping(phones(), club).open("/shelf")
    phone.sees("This set holds options that the app can’t show.")
    phone.tap("More for Our box")
    phone.front.locator("input").fill("Attic book")
    phone.tap("Rename", "More for Attic book", "Move to the bin", "Bin (1)", "Put back Attic book")
    phone.sees("The bin is empty")
    phone.tap("Back")
    phone.sees("Attic book 1 case")
    assert club.get(f"/verdict-books/{book['id']}")["name"] == "Attic book"
    phone.open("/new/doolittle-waite").tap(starting("Nonsense"))
    phone.sees("can’t show")
    phone.tap("Box")
    phone.sees("Yours, 42 cards")
