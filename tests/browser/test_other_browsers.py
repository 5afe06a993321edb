"""One whole game in the engines of Safari and Firefox, from the home screen to the result."""

import pytest

from tests.browser.other_browsers import Browser, firefox, webkit
from tests.support.client import Caller
from tests.support.waiting import until


@pytest.mark.parametrize("launch", [webkit, firefox])
def test_a_whole_game_of_blind_justice(launch, server):
    with launch() as driver:
        clerk = Browser(driver)
        clerk.open(server.url)
        clerk.tap("Blind Justice.*")
        for name in ("Ana", "Ben"):
            clerk.type(name)
            clerk.tap("Add")
        clerk.tap("Open the table", "Ana")
        code = driver.current_url.rpartition("/")[2]
        ben = Caller(server.url, code, None, "blind-justice").join("Ben")
        clerk.shot("lobby")
        clerk.tap("Start the game")

        # Ben's figure comes from another phone, down the stream.
        clerk.tap("Jury case", "Start the minute")
        until(lambda: ben.state()["phase"] == "deliberating")
        clerk.shot("jury")
        ben.send("tender", amount=40_000)
        clerk.sees("$40,000")
        clerk.tap(r"Accept \$40,000")
        clerk.sees("Ben’s move")

        clerk.tap("Settlement", "4")
        clerk.shot("pad")
        clerk.tap("Die: 4")
        clerk.sees("Ana pays Ben $16,000")
        clerk.tap("Undo")
        clerk.sees("Undone: ")
        clerk.tap("Menu")
        clerk.sees("Journal and story")
        driver.back()
        clerk.tap("End turn")
        clerk.sees("Ana’s move")
        assert clerk.errors == []

        # The seat is a cookie, and outlives the page.
        clerk.open(driver.current_url)
        clerk.tap(
            ".*Ana.*90,000.*", *"3000", r"The court pays Ana \$3,000,000", "Enter the Superior Court.*", "End turn"
        )
        clerk.sees("Ben’s move")
        ben.send("end-turn")
        clerk.tap("Enter the Supreme Court.*")
        clerk.sees("Ana wins")
        clerk.shot("result")
        assert [firm["cash"] for firm in ben.state()["firms"]] == [3_090_000, 50_000]
        assert clerk.errors == []
