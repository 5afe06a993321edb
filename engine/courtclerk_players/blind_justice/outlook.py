"""How `sharp` values money: in turns saved on the way to the Supreme Court, or in the chance of ending richest."""

from collections.abc import Callable
from math import exp, sqrt
from statistics import fmean

from courtclerk_players.blind_justice.memory import Memory
from courtclerk_players.moves import LOGISTIC_SPREAD, Json, Turn

SUPERIOR_MINIMUM = 300_000
SUPREME_MINIMUM = 3_000_000
# What a book is taken to give, as shares of the claim, until appeals have shown more of this one.
FIRST_SHARES = (0, 0, 0, 0.2, 0.4, 0.55, 0.7, 0.8, 0.9, 1.1)
# What one turn on the board and one trial bring in, and how widely a trial varies, as shares of the usual claim.
TURN_EARNS = 0.35
TRIAL_EARNS = 0.55
TRIAL_SPREAD = 0.4
TURNS_TO_AN_ARROW = 5
LAST_MINUTES_MS = 5 * 60_000

Worth = Callable[[int, bool], float]
"""Of ending the turn with this cash, and with an extra turn or not."""


def appeal_pays(turn: Turn, memory: Memory, cost: int) -> bool:
    trial, cash = turn.state["trial"], turn.state["firms"][turn.seat]["cash"]
    claim = trial["claim"] or memory.usual_claim(trial["level"])
    books = [round(share * claim) for share in (*FIRST_SHARES, *memory.shares)]
    if trial["case"] in memory.verdicts:
        books = [memory.verdicts[trial["case"]]]
    worth = _worth(turn, memory, cost)
    appealed = fmean(
        worth(cash + book, True) if book > trial["award"] else worth(cash + book - cost, False) for book in books
    )
    return appealed > _worth(turn, memory, 0)(cash + trial["award"], False)


def best_defendant(turn: Turn, memory: Memory, rivals: list[Json], amount: int) -> int:
    """The one whose loss would raise its own chance of arriving first the most."""

    def chance(defendant: Json, die: int) -> float:
        paid = min(amount * die, defendant["cash"])
        change = {turn.seat: paid, defendant["seat"]: -paid}
        turns = [
            turns_to_win(memory, firm["cash"] + change.get(firm["seat"], 0), firm["level"])
            for firm in turn.state["firms"]
        ]
        return 1 / sum(exp(min(200, (turns[turn.seat] - other) / TURNS_TO_AN_ARROW)) for other in turns)

    return int(max(rivals, key=lambda rival: sum(chance(rival, die) for die in (2, 4, 6)))["seat"])


def turns_to_win(memory: Memory, cash: int, level: str) -> float:
    district, superior = (TURN_EARNS * memory.usual_claim(court) for court in ("district", "superior"))
    turns = TURNS_TO_AN_ARROW + max(0, SUPREME_MINIMUM - max(cash, SUPERIOR_MINIMUM)) / superior
    if level == "district" or cash < SUPERIOR_MINIMUM:
        turns += TURNS_TO_AN_ARROW + max(0, SUPERIOR_MINIMUM - cash) / district
    return turns


def _worth(turn: Turn, memory: Memory, fee: int) -> Worth:
    ends_at_ms, firm = turn.view["ends_at_ms"], turn.state["firms"][turn.seat]
    if turn.state["short_game"] or (ends_at_ms and ends_at_ms - turn.view["now_ms"] < LAST_MINUTES_MS):
        return _by_cash(turn, memory)
    # A fee that takes it under $300,000 sends it down, even if the fee is refunded.
    level = firm["level"] if firm["cash"] - fee >= SUPERIOR_MINIMUM else "district"
    return lambda cash, extra_turn: extra_turn - turns_to_win(memory, cash, level)


def _by_cash(turn: Turn, memory: Memory) -> Worth:
    state, short = turn.state, turn.state["short_game"]
    usual, rivals = memory.usual_claim(state["trial"]["level"]), [juror["seat"] for juror in state["trial"]["jurors"]]
    left = {seat: short["trials_each"] - short["tried"][seat] if short else 1 for seat in (turn.seat, *rivals)}
    left[turn.seat] -= 1

    def worth(cash: int, extra_turn: bool) -> float:
        def odds_against(rival: int) -> float:
            lead = state["firms"][rival]["cash"] - cash + TRIAL_EARNS * usual * (left[rival] - left[turn.seat])
            spread = 1 + TRIAL_SPREAD * usual * sqrt(left[rival] + left[turn.seat]) / LOGISTIC_SPREAD
            return exp(min(200, lead / spread))

        # Where the result is settled either way, more money is still better.
        return 1 / (1 + sum(map(odds_against, rivals))) + 1e-6 * cash / usual

    return worth
