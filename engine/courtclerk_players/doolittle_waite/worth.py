"""What a claim is worth to `sharp`: the settlement that leaves its chance of winning the game as a trial would."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from math import exp, sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from courtclerk_players.moves import LOGISTIC_SPREAD, Json, Turn
from courtclerk_rules.games.doolittle_waite.cards import FULL_HAND, Card, CaseCard, Side
from courtclerk_rules.games.doolittle_waite.decks import OUR_MAKE_UP, Copies
from courtclerk_rules.games.doolittle_waite.trial import ROLLS, odds, stake, tally

IMAGINED_HANDS = 600
FEWEST_TRIALS = 120
# What a claim that has yet to be dealt brings in, and how widely that varies.
USUAL_CLAIM = 550_000
USUAL_SPREAD = 550_000
# Nobody knows what the others will settle for, so even the last Case leaves some doubt.
LEAST_SPREAD = 150_000
HALVINGS = 9

Cards = tuple[Card, ...]


def seen_of(lawyer: Json) -> Cards:
    return tuple(Card(card["kind"], card["value"]) for card in lawyer["hand"] or lawyer["face_up"])


def suing(state: Json) -> list[Json]:
    return [lawyer for lawyer in state["lawyers"] if lawyer["status"] == "suing"]


class Known(NamedTuple):
    """The open Case and the standings, as one seat knows them."""

    seat: int
    case: CaseCard
    defense: Cards
    claims: tuple[tuple[int, Cards], ...]
    unseen_defenses: Cards
    unseen_claims: Cards
    prospects: tuple[tuple[int, int], ...]
    """What each player can expect to end with, apart from this Case."""
    spread: float
    """The gap in money that makes one player e times likelier to finish ahead of another."""
    seed: int


def fair_prices(turn: Turn) -> Mapping[int, float]:
    """By Plaintiff: a Plaintiff's own claim, or every claim for the Defendant."""
    state, claims_left = turn.state, _claims_left(turn)
    lawyers = state["lawyers"]
    known = Known(
        seat=turn.seat,
        case=CaseCard(**state["case"]),
        defense=seen_of(lawyers[state["defendant"]]),
        claims=tuple((lawyer["seat"], seen_of(lawyer)) for lawyer in suing(state)),
        unseen_defenses=_unseen(turn, "defendant"),
        unseen_claims=_unseen(turn, "plaintiff"),
        prospects=tuple((seat, lawyers[seat]["cash"] + USUAL_CLAIM * left) for seat, left in claims_left.items()),
        spread=LEAST_SPREAD + USUAL_SPREAD * sqrt(2 * fmean(claims_left.values())) / LOGISTIC_SPREAD,
        # The same deals all through a round, so that its mind changes only when the table does.
        seed=turn.nature(f"trials {state['case_number']} {state['round']}").getrandbits(64),
    )
    return _prices(known)


@lru_cache(maxsize=16)
def _prices(known: Known) -> Mapping[int, float]:
    trials, prospects = _imagine_trials(known), dict(known.prospects)
    leader = max(prospects.values())

    def weight(seat: int, gain: float) -> float:
        """A player's chance of finishing first is taken to be their share of these."""
        return exp(max(-200.0, min(200.0, (prospects[seat] + gain - leader) / known.spread)))

    weights = [{seat: weight(seat, awards.get(seat, 0)) for seat in prospects} for awards in trials]

    def price(plaintiff: int) -> float:
        # The Plaintiff's share rises with the price, and the Defendant's falls: each has one point of balance.
        rests = [sum(each for seat, each in trial.items() if seat != plaintiff) for trial in weights]
        at_trial = sum(one[known.seat] / (rest + one[plaintiff]) for one, rest in zip(weights, rests, strict=True))
        low, high = 0.0, float(max(awards[plaintiff] for awards in trials))
        for _ in range(HALVINGS):
            middle = (low + high) / 2
            paid = weight(plaintiff, middle)
            own = paid if plaintiff == known.seat else weights[0][known.seat]
            better = sum(own / (rest + paid) for rest in rests) > at_trial
            low, high = (low, middle) if better == (plaintiff == known.seat) else (middle, high)
        return (low + high) / 2

    plaintiffs = list(trials[0])
    return {seat: price(seat) for seat in ([known.seat] if known.seat in plaintiffs else plaintiffs)}


def _claims_left(turn: Turn) -> dict[int, int]:
    """How often each player will sue after this Case."""
    state = turn.state
    defenses = {
        lawyer["seat"]: turn.view["options"]["cases_each"] - lawyer["cases_defended"]
        for lawyer in state["lawyers"]
        if lawyer["status"] != "left"
    }
    defenses[state["defendant"]] -= 1
    return {seat: sum(defenses.values()) - own for seat, own in defenses.items()}


def _imagine_trials(known: Known) -> list[dict[int, int]]:
    """Each Plaintiff's award, in trials that are dealt from the cards that this seat can't see."""
    chance, count = Random(known.seed), max(FEWEST_TRIALS, IMAGINED_HANDS // (len(known.claims) + 1))
    missing, trials = sum(FULL_HAND - len(hand) for _, hand in known.claims), []
    for number in range(count):
        # The rolls are spread evenly, which takes the dice out of the sampling error.
        roll = (number + 0.5) * ROLLS / count
        defense = tally([*known.defense, *chance.sample(known.unseen_defenses, FULL_HAND - len(known.defense))])
        drawn, awards = chance.sample(known.unseen_claims, missing), {}
        for seat, hand in known.claims:
            claim = tally([*hand, *(drawn.pop() for _ in range(FULL_HAND - len(hand)))])
            awards[seat] = stake(known.case, claim.damages) if roll < odds(known.case, defense, claim)[1] else 0
        trials.append(awards)
    return trials


def _unseen(turn: Turn, side: Side) -> Cards:
    rows = (turn.view["options"].get("decks") or {}).get(side)
    cards: Counter[Card] = Counter()
    for row in [Copies(**row) for row in rows] if rows else OUR_MAKE_UP[side]:
        cards[Card(row.kind, row.value)] += row.copies
    for lawyer in turn.state["lawyers"]:
        if (lawyer["seat"] == turn.state["defendant"]) == (side == "defendant"):
            cards.subtract(seen_of(lawyer))
    return tuple(cards.elements())
