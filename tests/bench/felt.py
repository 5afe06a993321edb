"""What a person waits for, in round trips: Chromium on a network with a 150 ms round trip and 1.6 Mbit/s.

Times are taken inside the page, up to the frame that shows the result. `python -m tests.bench.felt` runs it alone.
"""

import statistics
import tempfile
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from courtclerk_rules.registry import GAMES
from tests.bench.felt_link import ROUND_TRIP_SECONDS, SlowLink
from tests.browser.fixtures import chromium_options
from tests.browser.phone import INSECURE_HOST, Phone
from tests.browser.test_reported_failures import firm
from tests.support.client import started
from tests.support.server import Server

GUESTS_A_GAME = 3
PAYMENTS = 15

# `shown` gives the time of the first frame in which `look` holds.
HELPERS = """
  window.clock = () => performance.timeOrigin + performance.now();
  window.shown = (look) => new Promise((found, failed) => {
    const giveUp = clock() + 30000;
    const frame = () => look() ? found(clock()) : clock() > giveUp ? failed(new Error(look)) : again();
    const again = () => requestAnimationFrame(frame);
    again();
  });
  window.tappable = (name) => [...document.querySelectorAll("button")].find((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    const named = (button.getAttribute("aria-label") ?? button.textContent) === name;
    return named && button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
"""
# The guest takes no time to read, and taps as soon as a finger could.
GUEST = """
  window.seated = shown(() => tappable("I’m Ana")).then(async () => {
    tappable("I’m Ana").click();
    return await shown(() => document.querySelector(".dock .record")) - performance.timeOrigin;
  });
"""
WATCH = "(cash) => void (window.paid = shown(() => document.querySelector('.stage').textContent.includes(cash)))"
TAP = """async (name) => {
  await shown(() => tappable(name));
  await new Promise((later) => setTimeout(later, 300 + Math.random() * 17));
  const at = clock();
  tappable(name).click();
  return at;
}"""


@contextmanager
def slow_phone(browser, server):
    with SlowLink(server) as link, browser.new_context(viewport={"width": 390, "height": 780}) as context:
        context.add_init_script(HELPERS)
        phone = Phone(context, f"http://{INSECURE_HOST}:{link.port}")
        # The browser is running before the code is scanned.
        phone.page.wait_for_timeout(500)
        yield phone


def guest_ms(browser, server, game):
    clerk = started(server, game, ["Ana", "Ben", "Cy"][: GAMES[game].seats[-1]])
    with slow_phone(browser, server) as phone:
        phone.context.add_init_script(GUEST)
        phone.page.goto(f"{phone.origin}/t/{clerk.code}", wait_until="commit")
        return phone.page.evaluate("seated")


def payment_ms(browser, server, payments):
    """How long each payment takes to show on the phone that made it, and on another."""
    clerk, own, other = started(server), [], []
    with slow_phone(browser, server) as payer, slow_phone(browser, server) as watcher:
        payer.sit(clerk).sees("Ana’s move")
        watcher.sit(clerk.join("Ben")).sees("Ana’s move")
        # Until what the app fetches ahead has come.
        payer.page.wait_for_timeout(4000)
        for paid in range(1, payments + 1):
            payer.tap(firm(payer, "Cy"), "1")
            for phone in (payer, watcher):
                phone.page.evaluate(WATCH, f"${50 + paid},000")
            tapped_at = payer.page.evaluate(TAP, "The court pays Cy $1,000")
            own.append(payer.page.evaluate("paid") - tapped_at)
            other.append(watcher.page.evaluate("paid") - tapped_at)
    return own, other


def summary(times_ms):
    low, middle, high = min(times_ms), statistics.median(times_ms), max(times_ms)
    trips = [time_ms / 1000 / ROUND_TRIP_SECONDS for time_ms in (middle, low, high)]
    return f"{trips[0]:.2f} round trips ({middle:.0f} ms; {trips[1]:.2f} to {trips[2]:.2f} in {len(times_ms)} tries)"


def felt_speed(server, guests_a_game=GUESTS_A_GAME, payments=PAYMENTS):
    """The three figures, as lines to print. Each is a median."""
    with sync_playwright() as playwright, playwright.chromium.launch(**chromium_options()) as browser:
        guests = [guest_ms(browser, server, game) for game in GAMES for _ in range(guests_a_game)]
        own, other = payment_ms(browser, server, payments)
    return (
        f"A guest with an empty cache, from the scan to a seat in the game: {summary(guests)}\n"
        f"A payment, on the phone that made it: {summary(own)}\n"
        f"A payment, on another phone: {summary(other)}"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as running:
        print(felt_speed(running))
