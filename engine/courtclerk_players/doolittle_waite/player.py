"""Turns a stance into an offer or an answer."""

from math import ceil

from courtclerk_players.doolittle_waite import stances
from courtclerk_players.doolittle_waite.stances import Claim, Defense
from courtclerk_players.doolittle_waite.worth import suing
from courtclerk_players.moves import Move, Turn
from courtclerk_players.remarks import Remark
from courtclerk_rules.bounds import MAX_DOLLARS
from courtclerk_rules.games.doolittle_waite.trial import ROLLS

STEP = 10_000
# Demands this many times its limit aren't worth two more offers.
HOPELESS = 3


def move(turn: Turn) -> Move | None:
    sharp = turn.level == "sharp"
    if turn.may("deal"):
        return Move("deal", line=Remark("deals"))
    if turn.may("roll-trial"):
        return Move("roll-trial", line=Remark("rolls-for-trial"))
    if turn.may("offer"):
        return _offer(turn, stances.sharp_defense(turn) if sharp else stances.easy_defense(turn))
    if turn.state["to_answer"][:1] == [turn.seat]:
        return _answer(turn, stances.sharp_claim(turn) if sharp else stances.easy_claim(turn))
    return None


def _offer(turn: Turn, defense: Defense) -> Move:
    state = turn.state
    demands = {lawyer["seat"]: lawyer["demand"] for lawyer in suing(state)}
    standing = state["offer"]["amount"] if state["offer"] else 0

    def saving(amount: int) -> float:
        """An offer goes to everyone, so meeting one demand may overpay another Plaintiff."""
        return sum(
            defense.pays[seat] - demand if demand and demand <= amount else min(0, defense.pays[seat] - amount)
            for seat, demand in demands.items()
        )

    amount = max(standing, int(defense.offers) // STEP * STEP)
    worth_meeting = [demand for demand in demands.values() if demand and demand > amount and saving(demand) > 0]
    amount = max(worth_meeting, key=saving, default=amount)
    met = [seat for seat, demand in demands.items() if demand is not None and demand <= amount]
    final = all(demand and demand > HOPELESS * defense.pays[seat] for seat, demand in demands.items())
    facts = {"case_number": state["case_number"], "amount": amount}
    if met:
        line, reason = Remark("meets-demand", {"rival": met[0]}), Remark("cheaper-than-trial", facts)
    else:
        last = final or (state["offer"] and state["offer"]["number"] == stances.OFFERS_IN_A_ROUND - 1)
        line = Remark("offers-nothing" if not amount else "offers-last" if last else "offers", {"amount": amount})
        reason = Remark("bluffed-low" if defense.bluff else "tested-nerve", facts)
    return Move("offer", {"amount": amount, "final": final}, line, reason)


def _answer(turn: Turn, claim: Claim) -> Move:
    state = turn.state
    offered, yours, prospect = state["offer"]["amount"], state["yours"], state["lawyers"][turn.seat]["prospect"]
    facts = {
        "case_number": state["case_number"],
        "amount": offered,
        "percent": round(100 * prospect["ways_to_win"] / ROLLS),
        "stake": prospect["stake"],
    }
    if yours["may_accept"] and (offered >= max(claim.takes, 1) or offered == MAX_DOLLARS):
        return Move("accept-offer", {}, Remark("settles", {"amount": offered}), Remark("sure-money", facts))
    # A client's minimum gets the same words as any other refusal, or they would give the CLIENT card away.
    if not turn.may("counter"):
        return Move("reject-offer", {}, Remark("rejects", {"amount": offered}), Remark("held-out", facts))
    # Nor does it ever demand exactly that minimum.
    least = yours["least_counter"] + STEP * turn.whim("margin").randint(1, 5)
    amount = min(MAX_DOLLARS, ceil(max(claim.asks, least) / STEP) * STEP)
    reason = Remark("bluffed-high" if claim.bluff else "held-out", facts)
    return Move("counter", {"amount": amount}, Remark("demands", {"amount": amount}), reason)
