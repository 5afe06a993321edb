"""The monkey on phones in another language: `python -m tests.monkey.abroad de`.

It looks for text that doesn't fit the narrowest phone and, in the pseudo-locale, for words that are in no catalogue.
What the screens say of the game is left to the English monkey, which can read them.
"""

import argparse
import asyncio
import re
import sys
import tempfile
import unicodedata
from functools import cache
from pathlib import Path

from babel.messages.pofile import read_po

from tests.browser.phone import PHONE_SIZES
from tests.browser.pseudo import CATALOGUES, PSEUDO, READ_EVERYTHING, unaccented_words
from tests.monkey.checks import BLANKS, new_overflow
from tests.monkey.choices import NEVER
from tests.monkey.evening import MODES, NAMES
from tests.monkey.finding import PAGE_ERROR, Finding
from tests.monkey.monkey import Monkey, chromium
from tests.support.server import Server

UNTRANSLATED = "words outside the catalogues"


@cache
def _english_of(language):
    with (CATALOGUES / f"app/{language}.po").open("rb") as file:
        return {message.string: message.id for message in read_po(file)}


def in_english(label, language):
    """Well enough to tell the buttons that lead away from the table."""
    if language != PSEUDO:
        return _english_of(language).get(label, label)
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", label)).translate(str.maketrans("ƀƥƤƒ", "bpPf"))


class _BrowserIn:
    def __init__(self, browser, language):
        self.browser, self.language = browser, language

    def new_context(self, viewport, **settings):
        narrowest = dict(zip(viewport, PHONE_SIZES[-1], strict=True))
        size = narrowest if settings["has_touch"] else viewport
        return self.browser.new_context(viewport=size, locale=self.language, **settings)


class ForeignMonkey(Monkey):
    def __init__(self, server, browser, seed, language, **more):
        super().__init__(server, _BrowserIn(browser, language), seed, **more)
        self.language, self.strays = language, set()

    async def check(self, acting=None, offer=None):
        if acting:
            await self._finish_step(acting)
        self.truth = self.evening.truth()
        for phone in self.phones:
            follows = not phone.offline and (phone.tv or self.truth.table.member_with(await phone.token()))
            await phone.settle(self.truth.view["version"] if follows else 0)
            sight = await phone.look()
            if fault := next(iter(phone.errors), None) or BLANKS.search(sight["text"]):
                raise Finding(PAGE_ERROR, phone, fault)
            sight["offers"] = [it for it in sight["offers"] if not NEVER.search(in_english(it["label"], self.language))]
            phone.taps_in_sheet = phone.taps_in_sheet + (phone is acting) if sight["sheet"] else 0
            if finding := await (self._new_strays(phone) if self.language == PSEUDO else new_overflow(phone)):
                await self.note(finding, [phone])

    async def _new_strays(self, phone):
        async def strays():
            return unaccented_words(await phone.page.evaluate(READ_EVERYTHING), *NAMES) - self.strays

        # The built-in texts' translations come a moment after the first view.
        if not await strays() or not await phone.settle() or not (fresh := await strays()):
            return None
        self.strays |= fresh
        return Finding(UNTRANSLATED, phone, "; ".join(sorted(fresh)))


async def play_abroad(server, browser, language, seed, steps, pictures=None):
    """Returns the game's tally, and the account of each finding."""
    async with ForeignMonkey(server, browser, seed, language, pictures=pictures) as monkey:
        await monkey.play(steps)
    return monkey.tally, [account.partition("\nReplay:")[0] for account in monkey.accounts]


async def _main(server, arguments):
    findings = 0
    async with chromium() as browser:
        for seed in arguments.seeds:
            _, accounts = await play_abroad(
                server, browser, arguments.language, seed, arguments.steps, arguments.pictures
            )
            print(f"Seed {seed}: {len(accounts)} findings", *accounts, sep="\n\n", flush=True)
            findings += len(accounts)
    return bool(findings)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.monkey.abroad", description=__doc__)
    parser.add_argument("language", help=f"such as de, or {PSEUDO}")
    parser.add_argument("--seeds", type=int, nargs="+", default=range(len(MODES)), help="one for each mode if left out")
    parser.add_argument("--steps", type=int, default=100, help="after how many the Clerk ends a game (default 100)")
    parser.add_argument("--pictures", type=Path, help="a folder for a picture of each finding")
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as running:
        sys.exit(asyncio.run(_main(running, parser.parse_args())))
