"""One browser at the monkey's table: a phone, or the TV."""

import asyncio
import contextlib
import json
import time
from pathlib import Path

from playwright.async_api import Error as BrowserError

from tests.browser.phone import INSECURE_HOST
from tests.monkey.finding import PAGE_ERROR, UNSAFE_TAP, Finding

HERE = Path(__file__).parent
SCRIPT = f"""
const layoutFaults = {(HERE.parent / "browser/layout.js").read_text()}
const textCutOff = {(HERE / "cut-off.js").read_text()}
{(HERE / "page.js").read_text()}
"""
PATIENCE_SECONDS = 30
COOKIE = "courtclerk"


class Handset:
    def __init__(self, name, size, dark, tv=False):
        self.name, self.size, self.dark, self.tv = name, size, dark, tv
        self.grace = 10
        """How many seconds it may take to draw what it has been sent."""
        self.offline = False
        self.behind = False
        """Whether it may have acted on an old view, so that a refusal is the outcome of a race."""
        self.holder = None
        """The seat that has said “I'm …” behind the cover that is up."""
        self.sight = None
        self.question = None
        """For an open sheet that answers a question: the view at which it was last used."""
        self.taps_in_sheet = 0
        self.overflows = set()
        self.errors, self.refusals, self._requests = [], [], set()

    def __str__(self):
        return f"{self.name} ({self.size[0]}×{self.size[1]}{', dark' * self.dark})"

    async def switch_on(self, browser, port, caller):
        self.context = await browser.new_context(
            viewport=dict(zip(("width", "height"), self.size, strict=True)),
            has_touch=not self.tv,
            color_scheme="dark" if self.dark else "light",
            reduced_motion="reduce",
        )
        self.context.set_default_timeout(PATIENCE_SECONDS * 1000)
        await self.context.add_init_script(SCRIPT)
        self._cookie_path = f"/api/v1/tables/{caller.code}"
        cookie = {"name": COOKIE, "value": caller.token, "domain": INSECURE_HOST, "path": self._cookie_path}
        await self.context.add_cookies([{**cookie, "httpOnly": True}])
        self.address = f"http://{INSECURE_HOST}:{port}/{'screen' if self.tv else 't'}/{caller.code}"
        page = self.page = await self.context.new_page()
        # Somewhere for Back to lead. Chromium doesn't always keep a new tab's blank page in the history.
        await page.goto(f"http://{INSECURE_HOST}:{port}/healthz")
        page.on("pageerror", lambda error: self.errors.append(error.stack or str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and self.errors.append(line.text))
        page.on("request", lambda request: "/stream" in request.url or self._requests.add(request))
        page.on("response", self._note_answer)
        for ending in ("requestfinished", "requestfailed"):
            page.on(ending, lambda request: self._requests.discard(request))
        await self.open()

    def _note_answer(self, response):
        if response.status >= 500:
            self.errors.append(f"{response.status} from {response.url}")
        elif response.status >= 400 and response.request.method != "GET":
            self.refusals.append(response)

    async def open(self):
        self._requests.clear()
        self.holder = self.question = None
        await self.page.goto(self.address)

    async def reload(self):
        self._requests.clear()
        self.holder = self.question = None
        await self.page.reload()

    async def token(self):
        cookies = await self.context.cookies()
        return next((c["value"] for c in cookies if (c["name"], c["path"]) == (COOKIE, self._cookie_path)), None)

    async def set_offline(self, offline):
        await self.context.set_offline(offline)
        self.offline, self.behind = offline, True

    async def settle(self, version=0, takes_taps=False):
        """Waits until it has no request on its way and has that version of the table. False if it never does."""
        give_up = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < give_up:
            # Leaving the table, as Back does, ends whatever the page was doing.
            with contextlib.suppress(BrowserError):
                ready = await self.page.evaluate("(how) => monkey.ready(...how, 1000)", [version, takes_taps])
                if ready and not self._requests:
                    return True
            await asyncio.sleep(0.03)
        return False

    async def has_sent_everything(self):
        """Waits for the taps that were shown at once and queued. False if they never get through."""
        give_up = time.monotonic() + PATIENCE_SECONDS
        while await self.page.locator(".pending").count():
            if time.monotonic() > give_up:
                return False
            await asyncio.sleep(0.1)
        return await self.settle()

    async def look(self, selectors=()):
        self.sight = await self.page.evaluate("(selectors) => monkey.look(selectors)", list(selectors))
        # As text it crosses over far more cheaply.
        self.sight["view"] = json.loads(self.sight["view"])
        return self.sight

    async def misfits(self):
        return set(await self.page.evaluate("monkey.misfits()"))

    async def tap(self, label, repeats_before=0, twice=False):
        """Taps an offered control where it is drawn, once it takes taps. False if it has gone meanwhile."""
        give_up = time.monotonic() + PATIENCE_SECONDS
        while True:
            if not await self.settle(takes_taps=True):
                raise Finding(PAGE_ERROR, self, f"the page stays busy, with {[r.url for r in self._requests]}")
            places = [place for place, offer in enumerate((await self.look())["offers"]) if offer["label"] == label]
            if len(places) <= repeats_before:
                return False
            aim = await self.page.evaluate("(how) => monkey.aim(...how)", [places[repeats_before], twice])
            if "x" in aim:
                break
            if time.monotonic() > give_up:
                raise Finding(UNSAFE_TAP, self, f"“{label}” can't be reached for {aim.get('obstacle')}")
            await asyncio.sleep(0.2)
        await self.page.mouse.click(aim["x"], aim["y"])
        if twice and (pressed := await self._second_tap()):
            raise Finding(UNSAFE_TAP, self, f"a double tap on “{label}” also presses “{pressed}”")
        return True

    async def _second_tap(self):
        try:
            return await self.page.evaluate("monkey.secondTap()")
        except BrowserError as error:
            # Choosing a language loads the page again.
            if "because of a navigation" not in error.message:
                raise
            return None

    async def go_back(self):
        """With a sheet open, Back must close it. Otherwise the player leaves, and opens the table again."""
        if not self.sight["sheet"]:
            await self.page.evaluate("setTimeout(() => history.back())")
            await self.page.wait_for_url(lambda address: address != self.address, wait_until="commit")
            return await self.open()
        with contextlib.suppress(BrowserError):
            if await self.page.evaluate("(ms) => monkey.backClosesSheet(ms)", self.grace * 1000):
                return None
        raise Finding(UNSAFE_TAP, self, f"Back doesn't just close “{self.sight['sheet']['title']}”")
