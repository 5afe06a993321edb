import json
import random
from pathlib import Path

import pytest

from courtclerk_rules.registry import GAMES
from courtclerk_tables.formats import FORMAT
from courtclerk_tables.store import Store
from tests.saves.remote_play import play_a_move
from tests.support.client import import_table

FOLDER = Path(__file__).parent
NAMES = [
    f"format-{number}/{game}-{cards}" for number in range(1, FORMAT + 1) for game in GAMES for cards in ("box", "app")
]


@pytest.mark.parametrize("name", NAMES)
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
