"""How far each level will go, as Plaintiff and as Defendant."""

from dataclasses import dataclass

from courtclerk_players.doolittle_waite.worth import fair_prices, seen_of, suing
from courtclerk_players.moves import Json, Turn
from courtclerk_rules.games.doolittle_waite.cards import CaseCard
from courtclerk_rules.games.doolittle_waite.trial import ROLLS, Tally, odds, stake, tally

LAST_ROUND = 3
OFFERS_IN_A_ROUND = 3
OFFERS_IN_A_CASE = 9
BLUFFS = 0.25


@dataclass(frozen=True)
class Claim:
    """A Plaintiff's figures for the offer that stands."""

    takes: float
    asks: float
    bluff: bool = False


@dataclass(frozen=True)
class Defense:
    """The Defendant's figures for the next offer."""

    offers: float
    pays: dict[int, float]
    """The highest demand that it would meet, by Plaintiff."""
    bluff: bool = False


def sharp_claim(turn: Turn) -> Claim:
    """Waiting costs a Plaintiff nothing, so it starts high and comes down to its price only at the last offer."""
    price, patience = fair_prices(turn)[turn.seat], 1 - _progress(turn.state, turn.state["offer"]["number"])
    shown = face_value(turn.state, turn.seat)
    bluff = _may_bluff(turn) and price < 0.8 * shown
    # Asking what the face-up cards suggest keeps a weak hand from showing in the demand.
    posture = shown if bluff else price
    headline = turn.state["case"]["damages"]
    takes = price * 1.05 + patience * (0.4 * posture + 0.25 * headline)
    return Claim(takes, max(takes, posture * 1.1) + 0.1 * headline * turn.whim("demand").uniform(0.3, 1), bluff)


def sharp_defense(turn: Turn) -> Defense:
    """Those who take an offer tend to hold the weak hands, so it stays under what the average hand is worth."""
    prices, progress = fair_prices(turn), _progress(turn.state, _next_offer(turn.state))
    pays = {seat: price * (0.55 + 0.35 * progress) for seat, price in prices.items()}
    # A good last offer would reward whoever just waits for it. In the last round, only a fair demand is paid well.
    warmth = 0 if turn.state["round"] == LAST_ROUND else progress
    offers = min(prices.values()) * (0.3 + 0.55 * warmth)
    shown = min(face_value(turn.state, seat) for seat in prices)
    bluff = _may_bluff(turn) and turn.state["round"] == 1 and min(prices.values()) > 1.25 * shown
    return Defense(min(offers, 0.2 * shown) if bluff else offers, pays, bluff)


def easy_claim(turn: Turn) -> Claim:
    """It likes a bird in the hand, and loses its nerve as the trial nears."""
    value = _at_a_glance(turn, turn.state["lawyers"][turn.seat])
    nerve = turn.nature(f"nerve {turn.state['case_number']}").uniform(0.7, 1.2)
    takes = value * nerve * (1 - 0.3 * _progress(turn.state, turn.state["offer"]["number"]))
    return Claim(takes, takes * turn.whim("demand").uniform(1.2, 1.6))


def easy_defense(turn: Turn) -> Defense:
    """The Damages on the CASE card frighten it, however weak the Case, and a firm demand wears it down."""
    state, fright = turn.state, turn.nature(f"nerve {turn.state['case_number']}").uniform(0, 0.25)
    values = {
        lawyer["seat"]: (1 - fright) * _at_a_glance(turn, lawyer) + fright * state["case"]["damages"]
        for lawyer in suing(state)
    }
    progress = _progress(state, _next_offer(state))
    pays = {seat: value * (0.7 + 0.35 * progress) for seat, value in values.items()}
    return Defense(sum(values.values()) / len(values) * (0.35 + 0.5 * progress), pays)


def face_value(state: Json, plaintiff: int) -> float:
    """What a trial would bring on the face-up cards alone."""
    prospect = state["lawyers"][plaintiff]["prospect"]
    return float(prospect["stake"] * prospect["ways_to_win"] / ROLLS)


def _at_a_glance(turn: Turn, plaintiff: Json) -> float:
    """It adds up the cards in sight, and forgets both the hidden ones and that LAW can lose a Case outright."""
    state = turn.state
    case, claim = CaseCard(**state["case"]), tally(seen_of(plaintiff))
    _, ways = odds(case, tally(seen_of(state["lawyers"][state["defendant"]])), Tally(merit=claim.merit))
    return stake(case, claim.damages) * ways / ROLLS


def _next_offer(state: Json) -> int:
    return state["offer"]["number"] + 1 if state["offer"] else 1


def _progress(state: Json, offer: int) -> float:
    """From 0 at a Case's first offer to 1 at its last."""
    if state["offer"] and state["offer"]["final"]:
        offer = OFFERS_IN_A_ROUND
    return float((state["round"] - 1) * OFFERS_IN_A_ROUND + offer - 1) / (OFFERS_IN_A_CASE - 1)


def _may_bluff(turn: Turn) -> bool:
    return turn.nature(f"bluff {turn.state['case_number']}").random() < BLUFFS
