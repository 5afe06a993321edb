"""A phone's place at the table, in browsers as people have them."""

import json

from playwright.sync_api import expect

from courtclerk_tables import keys
from tests.browser.phone import INSECURE_HOST, Phone
from tests.browser.test_dropped_wifi import payments
from tests.browser.test_reported_failures import firm
from tests.browser.wifi import Wifi
from tests.support.client import Caller, checked, started
from tests.support.waiting import until


def test_a_guest_is_seated_by_the_page_and_one_request(server, phones):
    clerk, phone, held = started(server), phones(), []
    phone.page.route("**/api/v1/**", lambda route: route.continue_() if route.request.post_data else held.append(route))
    phone.open(f"/t/{clerk.code}").sees("Who are you?")
    # Nothing that is asked for from here on arrives, so the game's files must have come already.
    until(lambda: phone.page.evaluate("[...document.styleSheets].length > 1"))
    phone.page.route("**/assets/**", lambda route: held.append(route))
    phone.tap("I’m Ana")
    phone.sees("Your move")
    phone.misses("Offline")
    for route in held:
        route.abort()


def test_with_cookies_blocked_a_guest_is_warned_and_plays_through_a_reload(
    server, playwright, launch_options, tmp_path
):
    (tmp_path / "Default").mkdir()
    blocking = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default/Preferences").write_text(json.dumps(blocking))
    clerk, size = started(server), {"width": 390, "height": 780}
    with playwright.chromium.launch_persistent_context(tmp_path, viewport=size, **launch_options) as context:
        phone = Phone(context, f"http://{INSECURE_HOST}:{server.port}").open(f"/t/{clerk.code}")
        phone.sees("This browser blocks cookies")
        phone.shot("cookies-blocked")
        phone.tap("I’m Ana", "End turn")
        phone.sees("Ben’s move")
        clerk.post("clerk", seat=0)
        phone.tap("Menu")
        phone.page.reload()
        phone.sees(f"{clerk.code} · Ana · Clerk")
        with phone.page.expect_download() as saved:
            phone.tap("Menu", phone.front.get_by_role("link", name="Save the table"))
        assert json.loads(saved.value.path().read_text())["players"] == ["Ana", "Ben", "Cy"]
        assert (context.cookies(), phone.faults) == ([], [])


def test_seven_tabs_all_follow_the_table_and_the_first_can_still_play(server, phones):
    clerk = started(server)
    first = phones().sit(clerk)
    tabs = [first, *(Phone(first.context, first.origin).open(f"/t/{clerk.code}") for _ in range(6))]
    for tab in tabs:
        tab.sees("Ana’s move")
    first.page.bring_to_front()
    first.tap("End turn")
    for tab in tabs:
        tab.sees("Ben’s move")
        tab.misses("Offline")
        assert tab.faults == []


def test_queued_payments_are_cancelled_and_one_that_had_arrived_is_owned_up_to(server, phones):
    clerk = started(server)
    ben = clerk.join("Ben")
    with Wifi(server) as wifi:
        phone = phones(at=wifi).sit(clerk)
        phone.sees("Ana’s move")
        phone.tap(firm(phone, "Ana"), "1")
        wifi.drop()
        wifi.loses_replies, wifi.down = True, False
        phone.tap("The court pays Ana $1,000")
        until(lambda: phone.page.wait_for_timeout(50) or payments(clerk))
        wifi.drop()
        for thousands in "23":
            phone.tap(firm(phone, "Cy"), thousands, f"The court pays Cy ${thousands},000")
        phone.tap("Review", "Cancel: The court pays Ana $1,000", "Cancel: The court pays Cy $2,000")
        phone.sees("Cancelled, unless it has already arrived")
        phone.audit("queue")
        phone.tap("Close")

        store = server.store()
        until(lambda: not ben.view()["clerk"]["online"])
        until(lambda: store.hset(keys.table(clerk.code), "clerk_seen_ms", 1) or ben.request("POST", "take-over").ok)
        wifi.loses_replies = wifi.down = False
        phone.sees("Too late to cancel: The court pays Ana $1,000")
        phone.sees("Refused: The court pays Cy $3,000. This phone stopped being the Clerk")
        phone.sees("Ben is now the Clerk")
        phone.shot("taken-over")
        expect(firm(phone, "Cy")).to_contain_text("$50,000")
        assert payments(clerk) == [1000]


def test_freeing_a_seat_asks_first_and_its_phone_is_told(server, phones):
    clerk = started(server)
    desk, ben = phones().sit(clerk), phones().sit(clerk.join("Ben"))
    desk.tap("Menu", "Players and phones", "Going home: Ben")
    desk.sees("Ben’s phone leaves the table")
    desk.shot("going-home")
    desk.tap("Cancel", "Free the seat: Ben")
    assert clerk.view()["seats"][1].items() >= {"claimed": True, "left": False}.items()
    desk.tap("Free the seat")
    ben.sees("This phone's seat was freed")
    ben.shot("freed")
    ben.tap("I’m Ben")
    ben.sees(f"{clerk.code} · Ben")
    ben.misses("was freed, so")

    # The phone is closed for the end of the game, and then scans the next table's code.
    ben.page.goto("about:blank")
    clerk.post("finish")
    again = clerk.post("again")
    ben.open(f"/t/{again['code']}").sees(f"{again['code']} · Ben")
    checked(Caller(server.url, again["code"], again["token"], clerk.game).request("DELETE"))
    ben.sees("This table has been deleted")


def test_a_clerk_whose_phone_is_the_big_screen_stays_online_and_has_a_way_back(server, phones):
    clerk = started(server)
    ben, desk = clerk.join("Ben"), phones().sit(clerk)
    desk.tap("Menu")
    expect(desk.button("Keep the screen on")).to_be_checked()
    desk.tap("Big screen", "Use this device as the big screen")
    # With a reload, no stream of the table's own page can be what keeps the Clerk online.
    desk.page.goto("about:blank")
    until(lambda: not ben.view()["clerk"]["online"])
    desk.open(f"/screen/{clerk.code}").sees("Ana’s move")
    until(lambda: ben.view()["clerk"]["online"])
    desk.shot("own-big-screen")
    desk.tap("Back to the table")
    desk.sees(f"{clerk.code} · Clerk")
