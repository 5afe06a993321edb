"""Tables with computer players, over HTTP."""

import psutil

from tests.support.client import open_table
from tests.support.waiting import until

SET_UPS = {
    "jaccuse": ("jaccuse", 4, {}),
    "doolittle-waite": ("doolittle-waite", 3, {}),
    "short-game": ("blind-justice", 3, {"trials_each": 3, "jury_seconds": 1}),
    "board": ("blind-justice", 3, {"board": "app", "jury_seconds": 1}),
}


def only_computers(server, set_up, level="sharp", think_ms=0, **more):
    """Returns the Clerk, in the lobby."""
    game, seats, options = SET_UPS[set_up]
    clerk = open_table(server, game, [], cards="app", **options | more)
    for _ in range(seats):
        clerk.post("computers", level=level, think_ms=think_ms)
    return clerk


def their_worker(server):
    def find():
        return next((each for each in server.family() if each.cmdline()[-1:] == ["computers"]), None)

    return until(find, ignoring=psutil.Error)


def wait_for_the_end(clerk, seconds=120):
    until(lambda: clerk.view()["status"] == "finished", seconds)
    assert "computer-failed" not in clerk.kinds()
    return clerk.view()
