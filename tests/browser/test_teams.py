"""A lesson: 28 pupils in four firms behind one address. PUPIL_PAGES of them have a real page, and the rest the API."""

import os

import pytest
from playwright.sync_api import expect

from tests.support.client import Caller
from tests.support.server import Server
from tests.support.teams import join, open_teams

PAGES = int(os.environ.get("PUPIL_PAGES", 2))
CLASS = """Ana Ben Cy Dee Eli Fay Gus Hana Ivo Jo Kofi Lena Mo Nia Omar Pia Quinn Rosa Sam Tariq Uma Vik Wen Xena Yusuf
    Zoe Alexandra Bartholomew""".split()  # noqa: SIM905
FIRMS = ("Ashby & Co", "Birch & Co", "Crane & Co", "Drake & Co")


def token_of(phone, url, code):
    [token] = [cookie["value"] for cookie in phone.context.cookies() if cookie["name"] == "courtclerk"]
    return Caller(url, code, token, "blind-justice")


def arrive(phone, code, name, *firm):
    phone.open(f"/t/{code}").fill("Your name", name)
    phone.tap(*firm, "Join")
    phone.sees(f"{code} · {name} · ")
    return phone


@pytest.mark.long
def test_a_class_of_28_plays_a_short_game_to_its_end(phones, tmp_path):
    with Server(tmp_path, rate_limit=True) as server:
        teacher = phones(at=server).open("/new/blind-justice")
        teacher.tap("Dealt by the app", "Short game", *["Cases for each firm: less"] * 2)
        teacher.tap(teacher.page.get_by_role("switch", name="Teams"))
        teacher.sees("Firm’s name")
        teacher.shot("teams-set-up")
        teacher.tap("Open the table")
        for firm in FIRMS:
            teacher.tap("Add a firm")
            teacher.sees(firm)
        code = teacher.page.url.rsplit("/", 1)[1]
        clerk = token_of(teacher, server.url, code)
        clerk.request("PATCH", "options", {"options": {"jury_seconds": 600}})
        tv = phones(tv=True, at=server).sit(clerk.display(), f"/screen/{code}")

        ana, ben = phones(at=server).open(f"/t/{code}"), phones(at=server)
        ana.sees("Any firm")
        ana.audit("teams-join")
        pages = {"Ana": arrive(ana, code, "Ana"), "Ben": arrive(ben, code, "Ben", "Birch & Co (0)")}
        # One machine can't draw a whole class's moving clocks.
        pages |= {name: arrive(phones(at=server, reduced_motion="reduce"), code, name) for name in CLASS[2:PAGES]}
        programs = {name: join(clerk, name) for name in CLASS[PAGES:]}
        teacher.sees("28 people")
        tv.sees("Bartholomew")
        tv.shot("teams-tv-lobby")
        teacher.audit("teams-lobby")
        teacher.tap(FIRMS[0], "Start the game")

        def tender(name, amount, button):
            if name in pages:
                pages[name].tap(button)
            else:
                programs[name].send("tender", amount=amount)

        ana.tap("Take the next case")
        ana.sees(f"You plead for {FIRMS[0]}")
        ana.sees("For your firm only")
        ben.sees(f"Ana pleads for {FIRMS[0]}")
        ben.misses("Claim")
        ana.audit("teams-pleading")
        ana.tap("Ask for a sum")
        ana.key_in(85)
        ana.shot("teams-demand")
        ana.tap("Ask $85,000 and start the jury")
        for screen in (ben, tv):
            screen.sees("Ana asks for $85,000")
        figures = [(42_000, "Half $42,000"), (85_000, "All $85,000"), (42_000, "Half $42,000"), (0, "Nothing $0")]
        jurors = [(name, *figures[place // 4 % 4]) for place, name in enumerate(CLASS) if place % 4]
        for juror in jurors[:-1]:
            tender(*juror)
        ben.sees("Yours: $42,000")
        tv.sees("20 of 21 have tendered")
        tv.shot("teams-tv-jury")
        ben.audit("teams-jury")
        tender(*jurors[-1])
        expect(tv.page.locator(".bj-votes li")).to_have_text(["Nothing3", "$42,00012", "$85,0006"])
        tv.audit("teams-tv-votes")
        ana.audit("teams-verdict")
        ana.tap("Accept $42,000")
        teacher.sees(f"Ana ({FIRMS[0]}) accepts the jury’s $42,000")

        ben.tap("Take the next case")
        ben.sees("For your firm only")
        teacher.tap("Menu", "Players and phones", teacher.front.get_by_role("button", name="Ana").first)
        teacher.shot("teams-member")
        teacher.tap(FIRMS[1])
        ana.sees("You play from the next one")
        ana.misses("Claim")
        ben.tap("Next attorney")
        tv.sees(f"Fay pleads for {FIRMS[1]}")
        for seat in (1, 2, 3):
            if seat > 1:
                clerk.send("open-case")
            clerk.send("start-jury", demand=20_000)
            for place, name in enumerate(CLASS):
                if (place % 4 != seat) if name != "Ana" else seat > 1:
                    tender(name, 20_000, "All $20,000")
            tv.sees("The firms agree")
            clerk.send("accept-verdict")
        for screen in (tv, *pages.values()):
            screen.sees(f"{FIRMS[0]} wins")
        tv.shot("teams-tv-result")
        teacher.tap("Print the result")
        teacher.sees("The cases")
        teacher.page.emulate_media(media="print")
        expect(teacher.page.locator(".bj-printout tbody tr")).to_contain_text(["$85,000", *["$20,000"] * 3])
        teacher.page.set_viewport_size({"width": 794, "height": 1123})
        teacher.shot("teams-printed")


def test_the_big_screen_holds_forty_and_the_clerk_renames_and_removes_a_latecomer(server, phones):
    clerk = open_teams(server, 2, cards="app", board="app", minutes=45)
    pupils = [join(clerk, f"Pupil {number}") for number in range(1, 41)]
    tv = phones(tv=True).sit(clerk.display(), f"/screen/{clerk.code}")
    tv.sees("How it ends")
    tv.sees("Pupil 39")
    tv.shot("teams-tv-forty")
    assert not tv.layout_faults()

    clerk.request("DELETE", f"members/{pupils[-1].id}")
    clerk.post("start")
    late, teacher = arrive(phones(), clerk.code, "Mickey Mouse"), phones().sit(clerk)
    late.sees("Mickey Mouse · Blue")
    teacher.tap("Menu", "Players and phones", "Mickey Mouse")
    teacher.fill("Name", "Zoe")
    teacher.tap("Save")
    late.sees("Zoe · Blue")
    teacher.tap("Menu", "Players and phones", "Zoe", "Remove")
    teacher.sees("Remove Zoe?")
    teacher.tap("Remove")
    late.sees("Who are you?")
