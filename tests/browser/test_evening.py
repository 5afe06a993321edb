"""What every game shares: alerts, changes of hands, the big screen, the story and saving."""

import re

from playwright.sync_api import expect

from courtclerk_tables import keys
from tests.browser.test_reported_failures import firm
from tests.support.client import open_table, problem, started
from tests.support.waiting import until

LISTEN = """
  buzzes = []; tones = 0;
  navigator.vibrate = (pattern) => buzzes.push(pattern.join());
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at); };
"""


def test_a_juror_is_called_warned_at_ten_seconds_and_hears_the_end_unless_muted(server, phones):
    clerk, ben = started(server, jury_seconds=13), phones()
    ben.page.add_init_script(LISTEN)
    ben.open(f"/t/{clerk.code}").tap("I’m Ben")
    ben.sees("Ana’s move")
    clerk.send("open-case")
    clerk.send("start-jury")
    ben.sees("You’re on the jury")
    expect(ben.page.locator(".alarm")).to_have_text("Time’s up", timeout=40_000)
    ben.shot("time-up")
    until(lambda: ben.page.evaluate("buzzes.slice(-3)") == ["120,60,120", "200", "300,100,300"], seconds=40)
    heard = ben.page.evaluate("[buzzes.length, tones]")
    assert heard[1] >= 7
    ben.tap("Menu", "Sound and vibration", "Close")
    clerk.send("accept-verdict")
    ben.sees("It’s your turn")
    assert ben.page.evaluate("[buzzes.length, tones]") == heard


def test_a_seat_moves_to_another_phone_by_its_rejoin_code(server, phones):
    clerk = started(server)
    old, new = phones().sit(clerk.join("Ben")), phones().open(f"/t/{clerk.code}")
    old.tap("Menu", "Players and phones", "Move to another phone")
    code = old.page.locator("dialog .code").inner_text()
    old.audit("rejoin-code")
    new.tap("I have a rejoin code")
    new.fill("Rejoin code", code)
    new.tap("Join")
    new.sees(f"{clerk.code} · Ben")
    old.sees("Who are you?")
    old.tap("I’m Cy")
    old.sees(f"{clerk.code} · Cy")


def test_a_dead_clerk_is_replaced_by_a_player_or_by_the_hosts_link(server, phones):
    clerk = started(server)
    ben = clerk.join("Ben")
    server.store().hset(keys.table(clerk.code), "clerk_seen_ms", ben.view()["now_ms"] - 61_000)
    phone = phones().sit(ben)
    phone.tap("Take over")
    phone.sees("Ben takes over from the absent Clerk")
    spare = phones().open(re.search(r"/t/\S+", server.run("recover", clerk.code).stdout)[0])
    spare.sees(f"{clerk.code} · Ben · Clerk")
    assert "rejoin" not in spare.page.url


def test_the_clerk_approves_a_late_claim(server, phones):
    clerk = started(server, cards="app")
    desk, late = phones().sit(clerk), phones().open(f"/t/{clerk.code}")
    late.tap("I’m Cy")
    late.sees("The Clerk must approve")
    desk.sees("A phone asks for Cy’s seat")
    desk.audit("claim")
    desk.tap("Approve")
    late.sees(f"{clerk.code} · Cy")


def test_a_tv_joins_by_code_and_follows_everyone_to_the_next_game(server, phones):
    clerk = open_table(server)
    ben, tv = phones().sit(clerk.join("Ben")), phones(tv=True).open(f"/screen/{clerk.code}")
    ben.tap("Menu", "Big screen")
    tv.fill("Screen code", ben.page.locator("dialog .code").inner_text())
    tv.tap("Join")
    expect(tv.page.get_by_role("img", name="QR code")).to_be_visible()
    tv.audit("tv-lobby")
    clerk.post("start")
    clerk.post("finish")
    tv.sees("share the win")
    ben.sees("share the win")
    assert tv.page.get_by_role("button").count() == 0
    following = clerk.post("again", game="jaccuse")["code"]
    ben.sees(f"{following} · Ben")
    tv.sees(following)


def test_the_story_has_a_chart_the_journal_and_the_ledger(server, phones):
    clerk = started(server)
    for turn, amount in enumerate([40_000, 125_000, 8000, 210_000, 65_000]):
        clerk.send("transfer", payee=turn % 3, amount=amount)
    clerk.post("undo")
    phone = phones().sit(clerk)
    phone.tap("Menu", "Journal and story")
    expect(phone.page.get_by_role("img", name="Ben: at most $175,000, now $175,000")).to_be_visible()
    expect(phone.page.locator(".journal s")).to_have_text("The court pays Ben $65,000.")
    phone.audit("story")
    with phone.page.expect_download() as download:
        phone.tap("Download the ledger (CSV)")
    assert "Court,Ana,210000" in download.value.path().read_text()
    phone.tap("Close", firm(phone, "Ana"), "Statement")
    phone.sees("+$210,000")
    phone.audit("statement")


def test_a_table_is_saved_deleted_and_opened_again_from_its_file(server, phones):
    clerk = started(server)
    clerk.send("transfer", payee=1, amount=7000)
    phone = phones().sit(clerk)
    phone.tap("Menu", "Home")
    phone.sees("Back to your table")
    resume, join, new = (phone.button(name) for name in (re.compile(clerk.code), "Join", re.compile("^J’Accuse")))
    assert resume.bounding_box()["y"] < join.bounding_box()["y"] < new.bounding_box()["y"]
    phone.tap(re.compile(clerk.code), "Menu")
    with phone.page.expect_download() as download:
        phone.tap(re.compile("^Save the table"))
    phone.tap("Delete the table")
    phone.fill("Table code", clerk.code)
    phone.audit("delete")
    phone.tap("Delete the table")
    phone.sees("Open a saved table")
    phone.misses(clerk.code)
    problem(clerk.request("GET"), 404)
    phone.page.locator("input[type=file]").set_input_files(download.value.path())
    expect(firm(phone, "Ben")).to_contain_text("$57,000")


def test_a_payment_is_made_and_undone_by_keyboard_alone(server, phones):
    phone = phones().sit(started(server))
    phone.sees("Ana’s move")

    def choose(words):
        for _ in range(60):
            phone.page.keyboard.press("Tab")
            if words in phone.page.evaluate("document.activeElement.closest('button')?.innerText ?? ''"):
                return phone.page.keyboard.press("Enter")
        raise AssertionError(f"Tab never reaches {words}")

    choose("Ben")
    expect(phone.page.get_by_role("dialog")).to_be_focused()
    phone.page.keyboard.type("16")
    choose("The court pays")
    expect(firm(phone, "Ben")).to_contain_text("$66,000")
    expect(firm(phone, "Ben")).to_be_focused()
    choose("Undo")
    expect(firm(phone, "Ben")).to_contain_text("$50,000")
