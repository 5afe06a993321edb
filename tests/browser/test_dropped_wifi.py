import pytest
from playwright.sync_api import expect

from tests.browser.test_reported_failures import firm, jury
from tests.browser.wifi import Wifi
from tests.support.client import started
from tests.support.server import Server
from tests.support.waiting import until


def payments(clerk):
    return [entry["data"]["amount"] for entry in clerk.journal() if entry["data"].get("reason") not in (None, "stake")]


def test_offline_the_view_stays_the_clock_runs_and_transfers_queue_through_a_reload(server, phones):
    clerk = jury(server, 90)
    with Wifi(server) as wifi:
        phone = phones(at=wifi, secure=True).sit(clerk)
        until(lambda: phone.page.evaluate("!!navigator.serviceWorker.controller"))
        wifi.drop()
        phone.sees("Offline. This is the last view")
        timer = phone.page.get_by_role("timer")
        expect(timer).not_to_have_text(timer.inner_text())

        phone.tap(firm(phone, "Ben"), "1", "The court pays Ben $1,000")
        phone.tap(firm(phone, "Ana"), "4", "9", "Ana pays Cy")
        # Affordable only after the first.
        phone.tap(firm(phone, "Ben"), "5", "1", "Ben pays the court")
        phone.page.reload()
        phone.sees("3 payments waiting")
        phone.audit("offline")
        assert payments(clerk) == []
        clerk.send("transfer", payer=0, amount=2000)

        # The first arrives, again and again, but no reply gets back.
        wifi.loses_replies, wifi.down = True, False
        until(lambda: phone.page.wait_for_timeout(50) or payments(clerk)[1:])
        wifi.loses_replies = False
        phone.sees("Refused: Ana pays Cy $49,000. Ana has only $48,000")
        phone.misses("waiting for the network")
        assert payments(clerk) == [2000, 1000, 51_000]
        phone.page.reload()
        phone.tap("Dismiss")
        phone.misses("Refused")


@pytest.mark.long
def test_an_open_phone_catches_up_by_itself_after_everything_is_killed(tmp_path, phones):
    with Server(tmp_path) as server:
        clerk = started(server)
        phone = phones(at=server).sit(clerk)
        phone.sees("Ana’s move")
        server.kill_all()
        phone.sees("Offline")
        phone.tap(firm(phone, "Ben"), "7", "The court pays Ben $7,000")
        server.start()
        clerk.send("end-turn")
        phone.sees("Ben’s move")
        expect(firm(phone, "Ben")).to_contain_text("$57,000")
        phone.misses("Offline")


def test_requests_that_hang_do_not_lock_the_phone_and_the_menu_still_opens(server, phones):
    phone, hanging = phones(), []
    with phone.page.expect_response("**/story-*.js"):
        phone.sit(started(server))
    phone.page.wait_for_function(
        "() => performance.getEntriesByType('resource').some((part) => /menu-/.test(part.name))"
    )
    phone.page.route("**/*", lambda route: hanging.append(route))
    for name in ("Ana", "Ben", "Cy"):
        phone.tap(firm(phone, name), "1", f"The court pays {name} $1,000")
    phone.tap("End turn")
    phone.sees("Still offline")
    phone.tap("Dismiss", "Menu")
    phone.sees("Lock the table")
    for route in hanging:
        route.abort()
