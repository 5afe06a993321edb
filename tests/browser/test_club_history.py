import csv
import json
import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.clubs import downloaded, keeping, starting
from tests.support.clubs import new_club

NOOR = "نور"


def standing(name):
    return re.compile(rf"^\d+ {name} ")


def lines(phone, part=""):
    return phone.front.locator(f".club-line {part}".strip())


def play_a_jury_case(club):
    """Ana is awarded $40,000, and Cy would have given her $20,000."""
    clerk = club.start()
    clerk.send("open-case", seat=0)
    clerk.send("start-jury", seat=0)
    clerk.send("tender", seat=1, amount=60_000)
    clerk.send("tender", seat=2, amount=20_000)
    clerk.send("record-award", amount=40_000)
    clerk.send("accept-verdict", seat=0)
    clerk.post("finish")


def test_a_club_reads_its_standings_rivalries_and_records(server, phones):
    club = new_club(server)
    phone = keeping(phones(), club).open("/club/history")
    phone.sees("The record is blank")
    phone.audit("history-empty")

    club.start("witch-trial", ("Ana", NOOR)).post("finish")
    club.play("Ben", "Ana", NOOR)
    club.play("Ana", "Ben", "Cy")
    club.play("Ana", "Cy", "Ben", NOOR)
    play_a_jury_case(club)
    phone.tap("Back", starting("Standings"))
    phone.sees("Ana leads")
    rows = club.standings()["standings"]
    expect(phone.page.get_by_role("list", name="Standings").locator("bdi")).to_have_text([row["name"] for row in rows])
    expect(lines(phone).first).to_contain_text("Won 3 of 4 3 in a row")
    expect(lines(phone).first).to_contain_text(f"{rows[0]['rating']:,}+{rows[0]['change']}")
    expect(phone.page.get_by_role("img", name=f"Ana now has {rows[0]['rating']:,}").locator("canvas")).to_be_visible()
    phone.sees("Largest award$40,000Ana")
    phone.sees("Stingiest juror$20,000 a caseCy")
    phone.audit("history")

    phone.tap(standing("Ben"))
    expect(lines(phone, ".club-words")).to_contain_text(
        ["Ana1 ahead · 3 behind", "Cy1 ahead · 1 level · 1 behind", f"{NOOR}2 ahead · 0 behind"]
    )
    phone.audit("head-to-head")

    phone.tap("Close", "Witch Trial")
    phone.sees("All level")
    phone.sees("A draw")
    phone.misses("Stingiest juror")


@pytest.mark.long
def test_results_are_paged_exported_and_deleted(server, phones):
    club = new_club(server)
    club.play("=Di", "Ben")
    for _ in range(19):
        club.start("witch-trial", ("Ana", "Ben")).post("finish")
    newest = club.play("Cy", "Ana", "Ben")
    phone = keeping(phones(), club).sit(newest)
    expect(phone.page.locator(".chart canvas")).to_be_visible()
    phone.tap("Standings and history", "All results", "All")
    phone.sees("1–20 of 21")
    expect(lines(phone)).to_have_count(20)

    rows = list(
        csv.DictReader(downloaded(phone, "Export all results (CSV)").path().read_text("utf-8-sig").splitlines())
    )
    assert (len(rows), rows[0]["Player"], rows[-3]["Player"]) == (43, "'=Di", "Cy")

    phone.tap(starting("Cy wins"))
    expect(lines(phone, "bdi")).to_have_text(["Cy", "Ana", "Ben"])
    expect(phone.button("See the table")).to_have_attribute("href", f"/t/{newest.code}")
    link = urlsplit(phone.button("Log this play in BG Stats").get_attribute("href"))
    play = json.loads(parse_qs(link.query)["data"][0])
    assert (link.hostname, [one["name"] for one in play["players"] if one["winner"]]) == ("app.bgstatsapp.com", ["Cy"])
    phone.audit("result")

    phone.tap("Close", "Older")
    phone.sees("21–21 of 21")
    phone.audit("results")
    phone.tap(starting("=Di wins"), "Delete this result", "Cancel")
    # This phone wasn't at that table.
    phone.misses("See the table")
    assert club.get("results")["total"] == 21
    phone.tap("Delete this result", "Delete it")
    # Its page has gone with it.
    expect(lines(phone)).to_have_count(20)
    phone.misses("Older")
    club.start("witch-trial", ("Ana", "Ben")).post("finish")
    phone.tap("Back", starting("Results"), "Older")
    phone.sees("21–21 of 21")
    phone.tap("Blind Justice")
    expect(lines(phone, ".club-headline")).to_have_text(["Cy wins"])


@pytest.mark.long
def test_regulars_are_renamed_merged_and_removed(server, phones):
    club = new_club(server)
    club.play("Ben", "Ana", "<i>Guest</i>")
    club.play("Benny", "Ana")
    phone = keeping(phones(), club).open("/club/regulars")
    expect(lines(phone, "bdi")).to_have_text(["<i>Guest</i>", "Ana", "Ben", "Benny"])
    phone.audit("regulars")

    phone.tap(starting("Benny"))
    phone.fill("Name", "ben")
    phone.tap("Save")
    phone.sees("There is already a regular called ben")
    phone.audit("regular")
    phone.tap("Merge with another regular", starting("Ben "))
    phone.sees("Are Benny and Ben one person?")
    phone.tap("Merge them", starting("Ana"))
    phone.fill("Name", "Anabel")
    phone.tap("Save", starting("<i>Guest"), "Remove from the regulars", "Remove")
    expect(lines(phone, "bdi")).to_have_text(["Anabel", "Ben"])

    phone.tap("Back", starting("Standings"))
    expect(phone.button(standing("Ben"))).to_contain_text("Won 2 of 2")
    phone.sees("ahead of Anabel and <i>Guest</i>")


def test_a_page_that_could_not_be_read_comes_with_the_network(server, phones):
    club = new_club(server)
    club.play("Ana", "Ben")
    phone = keeping(phones(), club).open("/club")
    phone.sees("1 game")
    phone.context.set_offline(True)
    phone.tap(starting("Results"))
    phone.sees("The server didn’t answer")
    phone.context.set_offline(False)
    phone.sees("Ana wins")
