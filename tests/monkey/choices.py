"""What the monkey does next. It favours the game's own moves, so that games come to an end."""

import random
import re
from collections import Counter
from dataclasses import dataclass

# These lead away from the table, or appear by the wall clock, which a replay couldn't follow.
NEVER = re.compile(r"Delete|^Home|Play again|Take over|this device|^Share|^Copy|^Reload|Notif|^Sounds")
# What changes from run to run in a label: who is online, and times of day.
INCIDENTAL = re.compile(r"(?i)\(?offline\)?|\d+:\d\d( [AP]M)?")

ZONE_WEIGHTS = {"warning": 30, "sheet": 5, "dock": 4, "strip": 4, "stage": 0.4, "record": 0.35, "bar": 0.2}
PRIMARY_WEIGHT = {"warning": 30, "sheet": 40}


@dataclass(frozen=True)
class Choice:
    deed: str
    phone: object = None
    offer: dict | None = None
    repeats_before: int = 0
    """How many controls with the same label come before this one."""

    def __str__(self):
        label = f" “{self.offer['label']}”" if self.offer else ""
        return f"{self.phone.name if self.phone else 'the table'}: {self.deed}{label}"


def _tap_weight(phone, offer):
    zone, dwelt = offer["zone"], phone.taps_in_sheet
    if NEVER.search(offer["label"]):
        return 0
    if offer["primary"]:
        return PRIMARY_WEIGHT.get(zone, 14)
    if zone != "sheet":
        return ZONE_WEIGHTS[zone]
    if offer["label"] == "Close":
        return 2 + 3 * dwelt
    if offer["danger"]:
        return 2
    return (3 if offer["repeat"] else ZONE_WEIGHTS[zone]) / (1 + dwelt / 2)


def _choices_of(phone):
    labels = Counter()
    for offer in phone.sight["offers"]:
        yield (
            Choice("type in" if offer["field"] else "tap", phone, offer, labels[offer["label"]]),
            _tap_weight(phone, offer),
        )
        labels[offer["label"]] += 1
    if phone.offline:
        yield Choice("regain the network", phone), 6
    else:
        yield Choice("go Back", phone), 2.5 if phone.sight["sheet"] else 0.1
        yield Choice("reload", phone), 0.8 if phone.sight["sheet"] else 0.2
        yield Choice("lose the network", phone), 1 if phone.sight["sheet"] else 0.35


def choose(seed, step, phones, view):
    """Each choice draws its own lot, so a control that comes or goes doesn't disturb the order of the others."""
    weighted = [weighed for phone in phones if not phone.tv for weighed in _choices_of(phone)]
    if view["deadline_ms"]:
        weighted.append((Choice("run out the clock"), 2.5))
    if view["ends_at_ms"]:
        weighted.append((Choice("run out the period"), 0.1))

    def lot(weighed):
        choice, weight = weighed
        name = INCIDENTAL.sub("", str(choice).replace(view["code"], ""))
        return random.Random(f"{seed} {step} {name} {choice.repeats_before}").expovariate(weight)

    return min((weighed for weighed in weighted if weighed[1]), key=lot)[0]
