"""What each game's screens must show, and may not.

`facts` gives, for a CSS selector, the numbers that its elements must hold in order, or a `Count` of them.
`secrets` gives, for the selector of something hidden, a test of whether one seat's view accounts for its words.
"""

import re
from dataclasses import dataclass


@dataclass
class Count:
    elements: int


def numbers(words):
    plain = words.replace("−$", "−").replace(",", "").replace("−", "-")
    return [int(digits) for digits in re.findall(r"-?\d+", plain)]


def _blind_justice_facts(view, state):
    facts = {
        f".bj-firm.seat-{firm['seat']} .figure": [firm["cash"]]
        for firm in state["firms"]
        if not view["seats"][firm["seat"]]["left"]
    }
    facts[f".bj-firm.bj-turn.seat-{state['turn']}"] = Count(1)
    if state["phase"] == "deliberating":
        facts[".stage .bj-jury .bj-tender, .big-screen .bj-jury .bj-tender"] = [
            juror["tender"] for juror in state["trial"]["jurors"] if juror["tender"]
        ]
    return facts


def _blind_justice_secrets(state, seat):
    trial = state["trial"] or {}
    return {".bj-secrets b": lambda words: numbers(words)[0] in (trial.get("claim"), trial.get("appeal_cost"))}


def _doolittle_waite_facts(view, state):
    lawyers = state["lawyers"]
    if state["phase"] == "deal":
        ranked = sorted(lawyers, key=lambda lawyer: lawyer["rank"] or len(lawyers) + 1)
        return {"main .dw-standings b": [lawyer["cash"] for lawyer in ranked]}
    parties = [lawyer for lawyer in lawyers if lawyer["status"] not in ("settled", "left")]
    return {
        "main .dw-parties .dw-card.dw-back": Count(sum(lawyer["face_down"] or 0 for lawyer in parties)),
        "main .dw-parties .dw-card:not(.dw-back, .dw-slot)": Count(sum(len(lawyer["face_up"]) for lawyer in parties)),
        "main .dw-parties .dw-settled .dw-stamp": Count(sum(lawyer["status"] == "settled" for lawyer in lawyers)),
    }


def _doolittle_waite_secrets(state, seat):
    hand = [] if seat is None else state["lawyers"][seat]["hand"] or []

    def is_held(words):
        cards = [card for card in hand if card["kind"] in words.lower()]
        return any(numbers(words) in ([], [figure]) for card in cards for figure in card.values())

    return {".dw-own .dw-card, .dw-secret": is_held}


def _jaccuse_facts(view, state):
    facts = {
        "main .ja-hub > b": [state["round"]],
        "main .ja-piles > span": list(state["piles"].values()),
        f"main .ja-chair[data-seat='{state['inspector']}'] .ja-stand": Count(1),
    }
    for suspect in state["suspects"]:
        chair, here = f"main .ja-chair[data-seat='{suspect['seat']}']", not view["seats"][suspect["seat"]]["left"]
        facts[f"{chair} .ja-hard"] = Count(len(suspect["hard"]) * here)
        facts[f"{chair} .ja-ballot.ja-back"] = Count(int(suspect["chosen"]))
        for kind in state["piles"]:
            facts[f"{chair} .ja-tray .ja-{kind}"] = Count(sum(card["type"] == kind for card in suspect["suspected"]))
    return facts


def _jaccuse_secrets(state, seat):
    own = {} if seat is None else state["suspects"][seat]

    def letters(*words):
        return re.sub(r"\W|\band\b", "", " ".join(words).lower())

    hand = [letters(*card["types"]) for card in own.get("hand") or []] + (own.get("suspicion") or [])
    played = [own["vote"]] if own.get("vote") else (own.get("investigation") or {}).get("types")
    return {
        ".ja-own > button, ul.ja-hand > li": lambda words: letters(words) in hand,
        ".ja-played": lambda words: bool(played) and letters(words).endswith(letters(*played)),
    }


def _witch_trial_facts(view, state):
    if state["setup_steps"]:
        # Each phone shows the setup guide until it is put away there.
        return {}
    return {
        "main .wt-dial > span:last-child": state["dials"],
        "main .wt-claims": state["claimed"],
        f"main .wt-side.wt-favored.seat-{state['favor']}": Count(1),
        "main .wt-stakes b": [
            state["witnesses_left"],
            state["executed"],
            state["executions_to_win"],
            state["prosecution_deck"],
        ],
        "main .wt-row .wt-status": [witness["status"] for witness in state["row"]],
        "main .wt-mob .wt-token": Count(len(state["mob"]) if state["row"] else 0),
        **{
            f"main .wt-witness:nth-child({place}) .wt-token": Count(len(witness["bias"]))
            for place, witness in enumerate(state["row"], 1)
        },
    }


def _witch_trial_secrets(state, seat):
    return {".wt-drawn h3": lambda words: words in [card["name"] for card in state["drawn"] or []]}


# These sheets ask what outlasts a prompt. Each stands while this part of the state is the same and the command is open.
LASTING_SHEETS = {
    "The jury’s award": ("turn_number", "record-award"),
    "Settlement": ("case_number", "record-settlement"),
    "face-up cards": ("case_number", "reveal"),
    "The trial’s result": ("case_number", "record-trial"),
}


def still_stands(title, asked, now):
    """Whether the question of the sheet with that title still stands, given one phone's views then and now."""
    for ending, (part, command) in LASTING_SHEETS.items():
        if title.endswith(ending) and part in now["state"]:
            return asked["state"][part] == now["state"][part] and command in now["actions"]
    return asked["prompt"] == now["prompt"]


FACTS = {
    "blind-justice": _blind_justice_facts,
    "doolittle-waite": _doolittle_waite_facts,
    "jaccuse": _jaccuse_facts,
    "witch-trial": _witch_trial_facts,
}
SECRETS = {
    "blind-justice": _blind_justice_secrets,
    "doolittle-waite": _doolittle_waite_secrets,
    "jaccuse": _jaccuse_secrets,
    "witch-trial": _witch_trial_secrets,
}
