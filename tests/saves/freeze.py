"""Freezes mid-phase saves of every game, a data folder and a backup: `python -m tests.saves.freeze`.

Run it once for each new format. The saves of older formats are never rewritten: they stand for what users have.
"""

import json
import random
import tempfile
from pathlib import Path

from courtclerk_rules.registry import GAMES
from courtclerk_tables.formats import FORMAT
from courtclerk_tables.store import Store
from tests.saves.freeze_store import freeze_store
from tests.saves.remote_play import play_a_move
from tests.support.client import checked, started
from tests.support.server import Server

FOLDER = Path(__file__).parent / f"format-{FORMAT}"
MOVES = 12

MID_PHASE = {
    "blind-justice": lambda view: view["state"]["phase"] == "deliberating",
    "doolittle-waite": lambda view: view["state"]["phase"] == "negotiation" and "counter" in view["actions"],
    "jaccuse": lambda view: view["options"]["cards"] == "box" or 0 < len(view["waiting"]) < 3,
    "witch-trial": lambda view: view["state"]["phase"] == "sway",
}


def mid_phase(server, game, cards):
    for seed in range(50):
        rng = random.Random(seed)
        clerk = started(server, game, ["Ana", "Ben", "Cy", "Dee"][: GAMES[game].seats[-1]], cards=cards)
        for moves in range(2 * MOVES):
            view = play_a_move(clerk, rng, Store(server.store()))
            if view["status"] == "finished":
                break
            if moves >= (3 if (game, cards) == ("jaccuse", "box") else MOVES) and MID_PHASE[game](view):
                save = checked(clerk.request("GET", "export"))
                # The tests undo the last move and look for the difference.
                if save["snapshot"]["state"] != save["undo"][-1]["state"]:
                    return save
    raise LookupError(f"no game of {game} came to the phase that was wanted")


if __name__ == "__main__":
    FOLDER.mkdir()
    with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch)) as running:
        for game_id in GAMES:
            for mode in ("box", "app"):
                save = mid_phase(running, game_id, mode)
                (FOLDER / f"{game_id}-{mode}.json").write_text(json.dumps(save, separators=(",", ":")) + "\n")
    with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch)) as running:
        freeze_store(running, FOLDER)
