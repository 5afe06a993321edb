"""A seeded monkey plays one game through the real screens, and every phone is checked after every step."""

import asyncio
import contextlib
import random
import re
import time
import traceback
from collections import Counter

from playwright.async_api import async_playwright

from tests.browser.fixtures import chromium_options
from tests.browser.phone import PHONE_SIZES
from tests.monkey.checks import check_requests, check_screen, new_overflow
from tests.monkey.choices import Choice, choose
from tests.monkey.evening import NAMES, TV_SIZE, Evening, plan_of
from tests.monkey.finding import PAGE_ERROR, Finding
from tests.monkey.handset import Handset

LONGEST_STEP_SECONDS = 100
DOUBLE_TAPS = 0.15
STEPS_AFTER_THE_END = 4
STEPS_TOLD = 12
MOST_STEPS_TO_A_MOVE = 80


@contextlib.asynccontextmanager
async def chromium():
    async with async_playwright() as playwright, await playwright.chromium.launch(**chromium_options()) as browser:
        yield browser


class Monkey:
    """A finding ends the game, unless it is only about layout."""

    def __init__(self, server, browser, seed, plan=None, pictures=None):
        self.server, self.browser, self.seed = server, browser, seed
        self.plan = plan or plan_of(seed)
        self.phones, self.story, self.tally = [], [], Counter()
        self.accounts, self.pictures = [], pictures

    async def __aenter__(self):
        evening = self.evening = Evening(self.server, self.plan, self.seed)
        rng = random.Random(f"phones {self.seed}")
        guests = {f"phone {number} in seat {guest.seat}": guest for number, guest in enumerate(evening.guests, 1)}
        callers = {"the Clerk": evening.clerk, **guests}
        for name, caller in {**callers, **({"the TV": evening.clerk} if self.plan.tv else {})}.items():
            tv = name not in callers
            phone = Handset(name, TV_SIZE if tv else rng.choice(PHONE_SIZES), rng.random() < 0.5, tv)
            await phone.switch_on(self.browser, self.server.port, caller)
            # One at a time, since a TV that asks for its token changes the table.
            await phone.settle(version=1)
            self.phones.append(phone)
        return self

    async def __aexit__(self, *error):
        for phone in self.phones:
            # Chromium may never answer for a page that is going Back just then.
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(phone.context.close(), 10)

    async def play(self, most_steps, until=float("inf")):
        """Plays to the game's end. If the steps or the time run out first, the Clerk ends it."""
        await self.check()
        steps_left = STEPS_AFTER_THE_END
        while steps_left and self._has_steps_left(most_steps) and time.monotonic() < until:
            choice, before = choose(self.seed, len(self.story), self.phones, self.truth.view), self.truth.view["state"]
            async with asyncio.timeout(LONGEST_STEP_SECONDS):
                await self.do(choice, twice=choice.deed == "tap" and self._lot("twice").random() < DOUBLE_TAPS)
            self.tally["moves"] += self.truth.view["state"] != before
            steps_left -= self.truth.view["status"] == "finished"
        for phone in self.phones:
            if phone.offline:
                await self.do(Choice("regain the network", phone))
        if self.truth.view["status"] == "finished":
            self.tally["games played to the end"] += 1
        else:
            self.evening.clerk.post("finish")
            await self.check()

    def _has_steps_left(self, most_steps):
        """A few steps may all be spent in menus, so a short game is allowed more until it has made a move."""
        return len(self.story) < (most_steps if self.tally["moves"] else max(most_steps, MOST_STEPS_TO_A_MOVE))

    async def do(self, choice, twice=False):
        self.story.append(f"{choice}{' twice' * twice}")
        self.tally.update(["steps", "double-tap" if twice else choice.deed])
        phone = choice.phone
        match choice.deed:
            case "tap" | "type in":
                await self._tap(choice, twice)
            case "go Back":
                await phone.go_back()
            case "reload":
                await phone.reload()
            case "lose the network" | "regain the network":
                await phone.set_offline(not phone.offline)
            case "run out the clock" | "run out the period":
                self.evening.run_out(choice.deed.split()[-1])
        await self.check(phone, choice.offer)

    def _lot(self, what):
        return random.Random(f"{self.seed} {len(self.story)} {what}")

    async def _tap(self, choice, twice):
        phone, offer = choice.phone, choice.offer
        if not await phone.tap(offer["label"], choice.repeats_before, twice):
            return
        if offer["field"]:
            await phone.page.keyboard.insert_text(self._lot("text").choice([*NAMES, "7", "12"]))
        if named := re.fullmatch("I’m (.+)", offer["label"]):
            phone.holder = self.truth.table.roster.names.index(named[1])
        if phone.offline:
            # The tap has failed to get through, and races with whatever the others did meanwhile.
            await phone.settle()
            await phone.set_offline(False)

    async def check(self, acting=None, offer=None):
        """Waits for the step to take effect everywhere, and checks every phone."""
        if acting:
            await self._finish_step(acting)
        self.truth = self.evening.truth()
        if acting:
            await self._follow_sheet(acting, offer)
        shown = await asyncio.gather(
            *(check_screen(phone, self.truth) for phone in self.phones), return_exceptions=True
        )
        for phone, secrets in zip(self.phones, shown, strict=True):
            await check_requests(phone)
            if isinstance(secrets, BaseException):
                raise secrets
            self.tally["secrets rightly shown"] += secrets
            if overflow := await new_overflow(phone):
                await self.note(overflow, [phone])
            phone.behind = phone.offline
            if not phone.sight["sheet"]:
                phone.holder, phone.question, phone.taps_in_sheet = None, None, 0

    async def _finish_step(self, phone):
        if phone.offline:
            return
        if phone.behind and self.truth.table.member_with(await phone.token()):
            await phone.settle(self.evening.truth().view["version"])
        if not await phone.settle(takes_taps=True) or not await phone.has_sent_everything():
            raise Finding(PAGE_ERROR, phone, next(iter(phone.errors), "the page stays busy"))

    async def _follow_sheet(self, phone, offer):
        """A sheet that one of the dock's moves opened answers a question, and so does any sheet that follows it."""
        before, after = phone.sight["sheet"], (await phone.look())["sheet"]
        phone.taps_in_sheet = phone.taps_in_sheet + 1 if before and before == after else 0
        if not (after and after["cover"]):
            phone.holder = None
        answers = after and offer and (offer["zone"] == "dock" or phone.question is not None)
        if answers:
            phone.question = phone.sight["view"]

    async def note(self, finding, phones):
        """Keeps the finding with the steps that led to it and how to see it again, and pictures of those phones."""
        steps = [f"  {number}. {step}" for number, step in enumerate(self.story, 1)][-STEPS_TOLD:]
        replay = f"python -m tests.monkey --seed {self.seed} --games 1 --steps {len(self.story)}"
        self.accounts.append("\n".join([str(finding), f"Table: {self.plan}", *steps, f"Replay: {replay}"]))
        for phone in phones if self.pictures else []:
            name = f"{self.seed}-{len(self.story)}-{phone.name.replace(' ', '-')}.png"
            await phone.page.screenshot(path=self.pictures / name)


async def play_games(
    server, browser, seeds, most_steps, at_once, until=float("inf"), pictures=None, tell=lambda line: None
):
    """Returns the tally of each game by its seed, and the account of each finding."""
    seeds, tallies, accounts = iter(seeds), {}, []

    async def play_some():
        while time.monotonic() < until and (seed := next(seeds, None)) is not None:
            async with Monkey(server, browser, seed, pictures=pictures) as monkey:
                try:
                    await monkey.play(most_steps, until)
                except Exception as error:
                    await monkey.note(error if isinstance(error, Finding) else traceback.format_exc(), monkey.phones)
            tallies[seed] = monkey.tally
            accounts.extend(monkey.accounts)
            ending = monkey.truth.view["end_reason"] or "stopped"
            tell(
                "\n\n".join([f"Seed {seed}, {len(monkey.story)} steps, {ending}: {monkey.plan}", *monkey.accounts, ""])
            )

    await asyncio.gather(*(play_some() for _ in range(at_once)))
    return tallies, accounts
