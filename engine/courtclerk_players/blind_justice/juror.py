"""A juror who can't judge the facts. It goes by its temperament, the demand, the standings and its fellow jurors."""

from dataclasses import dataclass
from math import sqrt

from courtclerk_players.blind_justice.memory import Memory
from courtclerk_players.moves import Json, Move, Turn
from courtclerk_players.remarks import ReasonKind, Remark
from courtclerk_rules.bounds import MAX_DOLLARS

STEP = 1000
# A demand is discounted above the usual claim, and counts against the attorney above this many times it.
OUTRAGEOUS = 2.5
# It joins a figure up to this many times its own without a second thought.
NEAR_ENOUGH = 1.3
# In how many cases at most the computers on a jury, all together, stay below every person on it.
HOLDS_OUT = 0.25
MISERLY = 0.1


@dataclass(frozen=True)
class Temperament:
    name: str
    least: float
    most: float
    """The shares of a believable demand between which it tenders."""


TEMPERAMENTS = (
    Temperament("generous", 0.6, 0.9),
    Temperament("measured", 0.5, 0.7),
    Temperament("thrifty", 0.35, 0.6),
    Temperament("moody", 0.2, 1.0),
)


def temperament_of(turn: Turn) -> Temperament:
    return turn.nature("temperament").choice(TEMPERAMENTS)


def tender(turn: Turn, memory: Memory) -> Move | None:
    """None if the tender that it has made still suits it."""
    trial, temperament = turn.state["trial"], temperament_of(turn)
    tenders = {juror["seat"]: juror["tender"] for juror in trial["jurors"] if juror["tender"] is not None}
    standing = tenders.pop(turn.seat, None)
    own, why = _own_figure(turn, memory)
    amount = _among_fellows(turn, own, tenders)
    if amount == standing:
        return None
    facts = {"amount": amount, "rival": trial["attorney"], "temperament": temperament.name}
    if amount in tenders.values():
        return Move("tender", {"amount": amount}, Remark("concurs", {"amount": amount}), Remark("went-along", facts))
    return Move("tender", {"amount": amount}, Remark("tenders", facts), Remark(why, facts))


def _own_figure(turn: Turn, memory: Memory) -> tuple[int, ReasonKind]:
    state, temperament = turn.state, temperament_of(turn)
    attorney, usual = state["turn"], memory.usual_claim(state["trial"]["level"])
    demand = state["trial"]["demand"] or usual
    share = turn.nature(f"mood {state['turn_number']}").uniform(temperament.least, temperament.most)
    figure = share * _believable(demand, usual)
    why: ReasonKind = "doubted-demand" if demand > OUTRAGEOUS * usual else "by-nature"
    cash, purses = state["firms"][attorney]["cash"], _rivals_cash(state)
    sway = 0.25 if turn.level == "sharp" else 0.1
    if cash > max(purses):
        figure, why = figure * (1 - sway), "checked-leader"
    elif cash < min(purses):
        figure, why = figure * (1 + sway), "helped-straggler"
    record = memory.tenders[attorney]
    if turn.level == "sharp" and len(record) >= 2 and max(record[-4:]) < MISERLY:
        figure, why = max(record[-4:]) * usual, "repaid-miser"
    return whole_thousands(min(figure, demand)), why


def _believable(demand: float, usual: float) -> float:
    if demand <= OUTRAGEOUS * usual:
        return min(demand, sqrt(demand * usual))
    return usual * max(0.7, OUTRAGEOUS**1.5 * usual / demand)


def _rivals_cash(state: Json) -> list[int]:
    return [state["firms"][juror["seat"]]["cash"] for juror in state["trial"]["jurors"]]


def _among_fellows(turn: Turn, own: int, tenders: dict[int, int]) -> int:
    """The lowest tender stands, so staying above it only keeps the table waiting."""
    seats = turn.view["seats"]
    if people := [amount for seat, amount in tenders.items() if not seats[seat].get("computer")]:
        computers = sum(bool(seats[juror["seat"]].get("computer")) for juror in turn.state["trial"]["jurors"])
        firm = turn.nature(f"firmness {turn.state['turn_number']}").random() < HOLDS_OUT / max(computers, 1)
        lowest = min(people)
        return whole_thousands((own + lowest) / 2) if firm and lowest > NEAR_ENOUGH * own else lowest
    lowest = min(tenders.values(), default=own)
    return lowest if lowest <= NEAR_ENOUGH * own else own


def whole_thousands(amount: float) -> int:
    return min(round(amount / STEP), MAX_DOLLARS // STEP) * STEP
