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
from tests.support.teams import join, open_teams

FOLDER = Path(__file__).parent / f"format-{FORMAT}"
MOVES = 12

MID_PHASE = {
    "blind-justice": lambda view: view["state"]["phase"] == "deliberating",
    "doolittle-waite": lambda view: view["state"]["phase"] == "negotiation" and "counter" in view["actions"],
    "jaccuse": lambda view: view["options"]["cards"] == "box" or 0 < len(view["waiting"]) < 3,
    "witch-trial": lambda view: view["state"]["phase"] == "sway",
}


WAYS = {"short": {"trials_each": 6}, "board": {"board": "app"}}


def mid_phase(server, game, cards, **options):
    for seed in range(50):
        rng = random.Random(seed)
        clerk = started(server, game, ["Ana", "Ben", "Cy", "Dee"][: GAMES[game].seats[-1]], cards=cards, **options)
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


def mid_jury_in_teams(server):
    clerk = open_teams(server, cards="app", jury_seconds=600)
    ana, ben, cy, _, eli, _ = (join(clerk, name) for name in ("Ana", "Ben", "Cy", "Dee", "Eli", "Fay"))
    clerk.post("start", first=0)
    ana.send("open-case")
    ana.send("start-jury", demand=80_000)
    for juror, amount in ((ben, 80_000), (cy, 0), (eli, 40_000)):
        juror.send("tender", amount=amount)
    return checked(clerk.request("GET", "export"))


def freeze(name, save):
    (FOLDER / f"{name}.json").write_text(json.dumps(save, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    FOLDER.mkdir()
    with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch)) as running:
        for game_id in GAMES:
            for mode in ("box", "app"):
                freeze(f"{game_id}-{mode}", mid_phase(running, game_id, mode))
        for way, chosen in WAYS.items():
            freeze(f"blind-justice-{way}", mid_phase(running, "blind-justice", "app", **chosen))
        freeze("blind-justice-teams", mid_jury_in_teams(running))
    with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch)) as running:
        freeze_store(running, FOLDER)
