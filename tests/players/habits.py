"""Players with one simple habit each, for `sharp` to be measured against. Most are `sharp` in all other respects."""

from dataclasses import replace
from random import Random

from courtclerk_players import Move, choose


def _own(view):
    return view["state"]["suspects"][view["you"]["seat"]]


def at_random(view, journal, seed):
    chance = Random(seed + f"{view['you']['seat']} {view['prompt']}".encode())
    if "vote" in view["actions"]:
        return Move("vote", {"card": chance.choice(_own(view)["suspicion"])})
    if "investigate" in view["actions"]:
        return Move("investigate", {"card": chance.randrange(len(_own(view)["hand"]))})
    return Move("choose-across", {"side": chance.choice(["left", "right"])})


def accuses(when):
    """Votes J'Accuse if it can and `when` says so. Otherwise it keeps that card back."""

    def player(view, journal, seed):
        if "vote" not in view["actions"]:
            return at_random(view, journal, seed)
        hand = _own(view)["suspicion"]
        return Move("vote", {"card": "jaccuse" if "jaccuse" in hand and when(_own(view)) else hand[0]})

    return player


def always_refuses(view, journal, seed):
    actions = view["actions"]
    if "offer" in actions:
        return Move("offer", {"amount": 0, "final": True})
    if "counter" in actions:
        return Move("counter", {"amount": view["state"]["yours"]["least_counter"] + 5_000_000})
    return Move("reject-offer") if "reject-offer" in actions else choose(view, journal, "sharp", seed)


def takes_first_offer(view, journal, seed):
    return Move("accept-offer") if "accept-offer" in view["actions"] else choose(view, journal, "sharp", seed)


def takes_last_offer(view, journal, seed):
    last = view["state"]["round"] == 3 and {"accept-offer", "reject-offer"} <= set(view["actions"])
    return Move("accept-offer") if last else always_refuses(view, journal, seed)


def demands_share(share):
    """Wants that share of the Damages, whatever the cards, and never pays anyone."""

    def player(view, journal, seed):
        state, actions = view["state"], view["actions"]
        wanted = round(state["case"]["damages"] * share) if state["case"] else 0
        if "accept-offer" in actions and state["offer"]["amount"] >= wanted:
            return Move("accept-offer")
        if "counter" in actions:
            return Move("counter", {"amount": max(wanted, state["yours"]["least_counter"])})
        return always_refuses(view, journal, seed)

    return player


def on_every_verdict(command):
    def player(view, journal, seed):
        return Move(command) if command in view["actions"] else choose(view, journal, "sharp", seed)

    return player


def tenders_nothing(view, journal, seed):
    if "tender" not in view["actions"]:
        return choose(view, journal, "sharp", seed)
    own = next(juror for juror in view["state"]["trial"]["jurors"] if juror["seat"] == view["you"]["seat"])
    return None if own["tender"] == 0 else Move("tender", {"amount": 0})


def demands_the_moon(view, journal, seed):
    move = choose(view, journal, "sharp", seed)
    return replace(move, fields={"demand": 9_000_000}) if move and move.command == "start-jury" else move


JACCUSE = {
    "always accuses": accuses(lambda own: True),
    "never accuses": accuses(lambda own: False),
    "accuses when clear": accuses(lambda own: not own["suspected"]),
}
DOOLITTLE_WAITE = {
    "always refuses": always_refuses,
    "takes the first offer": takes_first_offer,
    "takes the last offer": takes_last_offer,
    "demands half": demands_share(0.5),
    "demands it all": demands_share(1),
}
BLIND_JUSTICE = {
    "always appeals": on_every_verdict("appeal"),
    "never appeals": on_every_verdict("accept-verdict"),
    "tenders nothing": tenders_nothing,
    "demands the moon": demands_the_moon,
}
