"""Each game is played with app cards, up to its result, on phones whose every message has accents."""

import pytest

from tests.browser.pseudo import PSEUDO
from tests.monkey.abroad import ForeignMonkey, play_abroad
from tests.monkey.evening import MODES, SEATS, Plan

STEPS = 10


@pytest.mark.parametrize("game", SEATS)
def test_no_word_is_outside_the_catalogues(run, async_browser, server, game):
    seed = MODES.index((game, {"cards": "app"}))
    tally, accounts = run(play_abroad(server, async_browser, PSEUDO, seed, STEPS))
    assert not accounts, "\n\n".join(accounts)
    assert tally["moves"] > 0


def test_a_planted_word_is_found(run, async_browser, server):
    async def plant():
        plan = Plan("witch-trial", {"cards": "box"}, ["Al", "Bea"], 0, [])
        async with ForeignMonkey(server, async_browser, 0, PSEUDO, plan=plan) as monkey:
            await monkey.phones[0].page.evaluate("document.querySelector('main').append('Objection')")
            await monkey.check()
        return monkey.accounts

    assert "Objection" in run(plant())[0]
