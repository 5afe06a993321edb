"""Each game's fullest scenes, with long names. A game yields its Clerk and words that the big screen then shows."""

from tests.browser.test_jaccuse import play_on
from tests.browser.test_witch_trial import condemn
from tests.support.client import open_table
from tests.support.waiting import until

FIRST_NAMES = ("Anastasia", "Bartholomew", "Cyrano", "Desdemona", "Evangeline", "Florentino")
LONG_NAMES = tuple(f"{name} Wolfeschlegelstein-Montague" for name in FIRST_NAMES)


def blind_justice(server):
    clerk = open_table(server, players=LONG_NAMES[:4], cards="app", jury_seconds=600)
    yield clerk, "Desdemona"
    clerk.post("start", first=0)
    yield clerk, "$50,000"
    clerk.send("open-case")
    clerk.send("start-jury")
    clerk.send("pause-clock")
    yield clerk, "Paused"
    clerk.send("record-award", amount=40_000)
    yield clerk, "$40,000"
    clerk.post("finish")
    yield clerk, "Court is adjourned"


def doolittle_waite(server):
    clerk = open_table(server, "doolittle-waite", LONG_NAMES, cards="app")
    clerk.post("start", first=0)
    clerk.send("deal")
    clerk.send("offer", amount=25_000)
    yield clerk, "To answer"
    clerk.send("go-to-trial")
    yield clerk, "trial"
    clerk.post("finish")
    yield clerk, "6 players share the win"


def jaccuse(server):
    clerk = open_table(server, "jaccuse", LONG_NAMES, cards="app")
    players = [clerk.join(name) for name in LONG_NAMES]
    clerk.post("start", first=0)
    until(lambda: play_on(players)["state"]["round"] == 3)
    yield clerk, "Round 3"
    until(lambda: play_on(players)["status"] == "finished", seconds=90)
    yield clerk, "The case against"


def witch_trial(server):
    clerk = open_table(server, "witch-trial", LONG_NAMES[:2], cards="app")
    clerk.post("start")
    clerk.send("keep-witness", index=0, seat=0)
    clerk.send("call-witness", seat=0)
    condemn(clerk)
    clerk.send("end-examination", winner=0, influence=5)
    yield clerk, "5 Influence to spend"
    clerk.send("resolve-witness")
    clerk.post("finish")
    yield clerk, "Court is adjourned"


SCENES = {game.__name__.replace("_", "-"): game for game in (blind_justice, doolittle_waite, jaccuse, witch_trial)}
