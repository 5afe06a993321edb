"""Kinds of fault that are common in companion apps."""

import json
import os
import random
import re
import shutil
from importlib.resources import files

import pytest
import requests
from playwright.sync_api import expect

from courtclerk_tables.store import Store
from tests.browser.wifi import Wifi
from tests.saves.remote_play import play_a_move
from tests.support.client import open_table, started
from tests.support.server import Server
from tests.support.waiting import until

WAKE_UP = "document.dispatchEvent(new Event('visibilitychange'))"


def firm(phone, name):
    return phone.page.locator(".bj-firm", has_text=name)


def jury(server, seconds=60):
    clerk = started(server, jury_seconds=seconds)
    clerk.send("open-case")
    clerk.send("start-jury")
    return clerk


def test_a_double_tap_does_one_thing(server, phones):
    clerk = started(server)
    phone = phones().sit(clerk)
    phone.sees("Ana’s move")
    # The second tap comes at the worst moment: as soon as the same place belongs to the next player's move.
    taps_landed = phone.button("End turn").evaluate("""async (button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      const tap = () => {
        const under = document.elementFromPoint(x + width / 2, y + height / 2).closest("button");
        return under?.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 })) ?? false;
      };
      const movedOn = new Promise((done) => {
        const watcher = new MutationObserver(() => document.body.innerText.includes("Ben’s move") && done());
        watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
      });
      const first = tap();
      await movedOn;
      return [first, tap()];
    }""")
    assert (taps_landed, clerk.state()["turn"]) == ([True, False], 1)


def test_another_phones_action_keeps_a_half_typed_amount(server, phones):
    clerk = started(server)
    phone = phones().sit(clerk)
    phone.tap(firm(phone, "Ben"), "1")
    clerk.join("Ana").send("end-turn")
    phone.sees("Ben’s move")
    phone.tap("6", "The court pays Ben $16,000")
    expect(firm(phone, "Ben")).to_contain_text("$66,000")


def test_a_refusal_is_shown_in_plain_words(server, phones):
    clerk = open_table(server)
    phone = phones().sit(clerk)
    phone.fill("Player’s name", "ana")
    phone.tap("Add")
    expect(phone.page.get_by_role("alert")).to_contain_text("There is already a player called ana")
    phone.audit("refusal")
    expect(phone.page.get_by_label("Player’s name")).to_have_value("ana")


def test_the_timer_outlives_the_phone_that_started_it(server, phones):
    clerk = started(server, jury_seconds=2)
    phone = phones().sit(clerk)
    phone.tap("Jury case", re.compile("^Start the jury"))
    until(lambda: "jury-started" in clerk.kinds())
    phone.page.close()
    until(lambda: clerk.state()["phase"] == "verdict")


@pytest.mark.parametrize("minutes_off", [5, -5])
def test_a_phones_wrong_clock_does_not_touch_the_countdown(server, phones, minutes_off):
    clerk, phone = jury(server, 90), phones()
    phone.page.add_init_script(f"{{ const now = Date.now; Date.now = () => now() + {minutes_off * 60_000}; }}")
    timer = phone.sit(clerk).page.get_by_role("timer")
    shown, view = int(timer.inner_text()), clerk.view()
    assert abs(shown - (view["deadline_ms"] - view["now_ms"]) / 1000) < 10


def test_the_table_can_tell_that_a_juror_is_offline(server, phones):
    clerk = jury(server)
    with clerk.join("Ben").stream():
        phone = phones().sit(clerk)
        juror = phone.page.locator(".bj-jury li", has_text="Ben")
        expect(juror.get_by_role("img", name="Online")).to_be_visible()
    expect(juror).to_contain_text("Offline")


def test_a_refresh_or_a_launch_keeps_the_seat_even_with_only_the_cookies(server, phones):
    clerk = started(server)
    phone = phones().open(f"/t/{clerk.code}")
    phone.tap("I’m Ben")
    phone.sees(f"{clerk.code} · Ben")
    phone.page.reload()
    phone.sees(f"{clerk.code} · Ben")
    assert "courtclerk" not in phone.page.evaluate("document.cookie")
    home_screen = phones()
    home_screen.context.add_cookies(phone.context.cookies())
    home_screen.open(requests.get(f"{server.url}/manifest.webmanifest").json()["start_url"])
    home_screen.sees(f"{clerk.code} · Ben")


def test_a_silently_stalled_stream_is_reopened_on_waking_and_by_itself(server, phones):
    clerk = started(server)
    with Wifi(server) as wifi:
        phone = phones(at=wifi)
        phone.page.clock.install()
        phone.sit(clerk).sees("Ana’s move")
        # With the page's timers stopped, only waking can reopen it.
        phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 2)
        wifi.stall()
        clerk.send("end-turn")
        phone.page.evaluate(WAKE_UP)
        until(lambda: phone.page.clock.run_for(100) or "Ben’s move" in phone.front.inner_text(), seconds=4)
        wifi.stall()
        clerk.send("end-turn")
        phone.page.clock.run_for(10_000)
        phone.page.clock.resume()
        phone.sees("Cy’s move")


def upgrade(app):
    """As a new build would: the files have other names, and the service worker another cache."""
    for packed in app.glob("assets/*.gz"):
        packed.unlink()
    names = [file.name for file in app.glob("assets/*")]
    for file in (app / "index.html", app / "sw.js", *app.glob("assets/*.js")):
        text = re.sub("|".join(map(re.escape, names)), lambda name: f"new-{name[0]}", file.read_text())
        file.write_text(text.replace("`app-$", "`app-new-$"))
    for name in names:
        (app / "assets" / name).rename(app / "assets" / f"new-{name}")


@pytest.mark.long
def test_after_an_upgrade_phones_are_offered_the_new_app_and_keep_their_seats(tmp_path, phones):
    app = shutil.copytree(os.environ.get("COURTCLERK_APP_DIR") or files("courtclerk_pwa") / "static", tmp_path / "app")
    with Server(tmp_path, "--app-dir", app) as server:
        clerk = started(server)
        plain, installed = (
            phones(at=server).sit(clerk.join("Ana")),
            phones(at=server, secure=True).sit(clerk.join("Ben")),
        )
        until(lambda: installed.page.evaluate("!!navigator.serviceWorker.controller"))
        plain.misses("has been updated")
        server.kill_all()
        upgrade(app)
        server.start()
        for phone, name in ((plain, "Ana"), (installed, "Ben")):
            phone.sees("Court Clerk has been updated")
            with phone.page.expect_navigation():
                phone.tap("Reload")
            phone.sees(f"{clerk.code} · {name}")
            expect(phone.page.locator("script[type=module]")).to_have_attribute("src", re.compile("/new-"))
            phone.misses("has been updated")


def test_a_second_phone_plays_on_plain_http(server, phones):
    clerk = started(server)
    phone = phones().open(f"/t/{clerk.code}")
    assert phone.page.evaluate("[isSecureContext, 'randomUUID' in crypto, 'serviceWorker' in navigator]") == [False] * 3
    phone.tap("I’m Ana", "End turn")
    phone.sees("Ben’s move")


def test_undo_across_a_reshuffle_restores_the_decks(server):
    clerk, store, rng = started(server, "doolittle-waite", cards="app"), Store(server.store()), random.Random(11)
    states = [store.load(clerk.code).state]
    while clerk.kinds().count("case-dealt") < 3:
        version = clerk.view()["version"]
        if play_a_move(clerk, rng, store)["version"] > version:
            states.append(store.load(clerk.code).state)
    for earlier in reversed(states[:-1]):
        clerk.post("undo")
        assert store.load(clerk.code).state == earlier


def test_opening_and_closing_screens_changes_nothing(server, phones):
    clerk = started(server)
    for _ in range(3):
        clerk.send("end-turn")
    phone, before = phones().sit(clerk), clerk.view()
    for taps in (
        ["Settlement"],
        ["Chance"],
        ["Rules help"],
        [firm(phone, "Ana"), "Statement"],
        [firm(phone, "Ana"), "Correct"],
    ):
        phone.tap(*taps, "Close")
    for item in ("Journal and story", "Players and phones", "Invite", "Big screen", "Delete the table"):
        phone.tap("Menu", item)
        expect(phone.page.get_by_role("dialog", name="Menu")).to_have_count(0)
        phone.tap("Close")
    phone.page.reload()
    phone.sees("Ana’s move")
    assert (clerk.view()["version"], clerk.state()) == (before["version"], before["state"])


def test_no_secret_is_in_the_first_state_the_history_or_an_undo(server, phones):
    clerk = open_table(server, cards="app")
    ana, ben = clerk.join("Ana"), clerk.join("Ben")
    clerk.post("start", first=0)
    trial = ana.send("open-case")["state"]["trial"]
    secrets = [f'"claim": {trial["claim"]}', f'"appeal_cost": {trial["appeal_cost"]}']
    assert all(secret in json.dumps(ana.view()) for secret in secrets)
    phone = phones().sit(ben)
    phone.sees(trial["title"])
    seen = [json.loads(phone.page.evaluate(f"localStorage['view:{clerk.code}']"))]
    for onlooker in (clerk, ben, clerk.display()):
        with onlooker.stream() as stream:
            seen += [stream.until(), onlooker.journal()]
    seen += [clerk.post("undo"), clerk.post("redo"), clerk.journal()]
    assert not any(secret in json.dumps(seen) for secret in secrets)


@pytest.mark.long
def test_the_screen_is_kept_awake_by_a_lock_or_on_plain_http_by_a_video(server, phones):
    clerk = started(server)
    for screen, path in ((phones(secure=True), None), (phones(secure=True, tv=True), f"/screen/{clerk.code}")):
        screen.page.add_init_script(
            "locks = []; WakeLock.prototype.request = async () => locks[locks.push({ release() {} }) - 1]"
        )
        screen.sit(clerk, path)
        until(lambda screen=screen: screen.page.evaluate("locks.length") == 1)
        screen.page.evaluate(f"locks[0].released = true; {WAKE_UP}")
        until(lambda screen=screen: screen.page.evaluate("locks.length") == 2)
    plain = phones(video=True)
    plain.page.add_init_script("""{
      const play = HTMLMediaElement.prototype.play;
      HTMLMediaElement.prototype.play = function () { window.video = this; return play.call(this); };
    }""")
    plain.sit(clerk)
    # It starts with the first tap after it has been fetched.
    until(lambda: plain.tap("End turn") or plain.page.evaluate("!!window.video"))
    until(lambda: plain.page.evaluate("!video.paused && video.currentTime > 0"))


def test_a_screen_reader_is_told_each_verdict_and_roll_in_words(server, phones):
    clerk = started(server)
    phone = phones().sit(clerk)
    spoken = phone.page.locator("p[role=status]")
    clerk.send("open-case")
    clerk.send("record-award", amount=40_000)
    expect(spoken).to_contain_text("$40,000")
    clerk.send("accept-verdict")
    clerk.send("settle", defendant=0, amount=4000, die=4)
    expect(spoken).to_contain_text("Ana pays Ben $16,000")
    expect(phone.page.get_by_role("img", name="Die: 4")).to_be_visible()
    assert "To move" in firm(phone, "Ben").aria_snapshot()
