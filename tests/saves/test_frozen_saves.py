import json
import random
from pathlib import Path

import pytest

from courtclerk_rules.registry import GAMES
from courtclerk_tables.formats import FORMAT
from courtclerk_tables.store import Store
from tests.saves.remote_play import play_a_move
from tests.support.client import import_table
from tests.support.teams import join, names_by_firm

FOLDER = Path(__file__).parent
NAMES = [
    f"format-{number}/{game}-{cards}" for number in range(1, FORMAT + 1) for game in GAMES for cards in ("box", "app")
]
WAYS = [f"format-{number}/blind-justice-{way}" for number in range(2, FORMAT + 1) for way in ("short", "board")]
WITH_TEAMS = [f"format-{number}/blind-justice-teams" for number in range(2, FORMAT + 1)]


@pytest.mark.parametrize("name", [*NAMES, *WAYS, *WITH_TEAMS])
def test_a_frozen_save_opens_undoes_and_plays_to_its_end(server, name):
    save = json.loads((FOLDER / f"{name}.json").read_text())
    clerk = import_table(server, save)
    opened = clerk.view()
    assert (opened["status"], [seat["name"] for seat in opened["seats"]]) == ("playing", save["players"])
    public = [entry["kind"] for entry in save["journal"] if entry["audience"] is None]
    assert clerk.kinds() == [*public, "imported"]

    assert save["undo"]
    for direction in ("undo", "redo"):
        for _ in save["undo"]:
            view = clerk.post(direction)
        assert (view["state"] == opened["state"]) == (direction == "redo")

    rng, store = random.Random(name), Store(server.store())
    assert any(play_a_move(clerk, rng, store)["status"] == "finished" for _ in range(3000))


@pytest.mark.parametrize("name", WITH_TEAMS)
def test_a_frozen_save_keeps_its_teams_its_demand_and_its_firms_tenders(server, name):
    clerk = import_table(server, json.loads((FOLDER / f"{name}.json").read_text()))
    assert names_by_firm(clerk.view()) == [["Ana", "Dee"], ["Ben", "Eli"], ["Cy", "Fay"]]
    trial = clerk.state()["trial"]
    assert (trial["demand"], [juror["tender"] for juror in trial["jurors"]]) == (80_000, [40_000, 0])
    assert join(clerk, "Fay").send("tender", amount=40_000)["state"]["trial"]["award"] == 40_000
