"""What a club's pages cost at 5,000 results, beside 50. `python -m tests.bench.clubs` runs it alone."""

import statistics
import tempfile
import time
from pathlib import Path

import requests

from tests.support.clubs import add_results, new_club
from tests.support.server import Server

SIZES = (50, 5000)
READINGS = 200
EVENINGS = 30


def ms_of(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - began) * 1000


def compared(keepers, rounds, work, before=lambda keeper: None):
    """The clubs take turns, so that whatever else the machine does falls on both."""
    times = [[] for _ in keepers]
    for _ in range(rounds):
        for keeper, taken in zip(keepers, times, strict=True):
            before(keeper)
            taken.append(ms_of(work, keeper))
    few, many = map(statistics.median, times)
    return f"{many / few:.2f}x ({many:.1f} against {few:.1f} ms)"


def clubs(server):
    keepers = [new_club(server) for _ in SIZES]
    with requests.Session() as connection:
        for keeper, size in zip(keepers, SIZES, strict=True):
            add_results(server.store(), keeper.id, size)
            keeper.http = connection

        def standings(keeper):
            keeper.standings()

        def play(keeper):
            keeper.play("Player 1", "Player 2", "Player 3")

        def undo_an_end(keeper):
            clerk = keeper.play("Player 1", "Player 2", "Player 3")
            keeper.standings()
            clerk.post("undo")

        def strike(keeper):
            keeper.delete(f"results/{keeper.results(after=10, limit=1)[0]['id']}")

        figures = {
            "the home screen": compared(keepers, READINGS, lambda keeper: keeper.get("/home")),
            "the latest results": compared(keepers, READINGS, lambda keeper: keeper.results()),
            "the standings": compared(keepers, READINGS, standings),
            "the standings after a new game": compared(keepers, EVENINGS, standings, before=play),
            "the standings after its end was undone": compared(keepers, EVENINGS, standings, before=undo_an_end),
            "the standings after an old result was deleted": compared(keepers, 3, standings, before=strike),
        }
    return "".join(f"\n  {what}: {figure}" for what, figure in figures.items())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as running:
        print(f"clubs: {clubs(running)}")
