"""What a claim is worth to `sharp`: the settlement that leaves its chance of winning the game as a trial would."""

from collections import Counter
from collections.abc import Iterable
from math import exp, sqrt
from random import Random

from courtclerk_players.moves import Json, Turn
from courtclerk_rules.games.doolittle_waite.cards import FULL_HAND, Card, CaseCard, Side
from courtclerk_rules.games.doolittle_waite.decks import Copies, Decks, deck
from courtclerk_rules.games.doolittle_waite.trial import ROLLS, odds, stake, tally

IMAGINED_HANDS = 600
FEWEST_TRIALS = 120
# What a claim that has yet to be dealt brings in, and how widely that varies.
USUAL_CLAIM = 550_000
USUAL_SPREAD = 550_000
# Nobody knows what the others will settle for, so even the last Case leaves some doubt.
LEAST_SPREAD = 150_000
HALVINGS = 9


def cards_of(shown: Iterable[Json]) -> list[Card]:
    return [Card(card["kind"], card["value"]) for card in shown]


def seen_of(lawyer: Json) -> list[Card]:
    return cards_of(lawyer["hand"] or lawyer["face_up"])


def suing(state: Json) -> list[Json]:
    return [lawyer for lawyer in state["lawyers"] if lawyer["status"] == "suing"]


def fair_prices(turn: Turn) -> dict[int, float]:
    """By Plaintiff: a Plaintiff's own claim, or every claim for the Defendant."""
    state = turn.state
    # The same deals all through a round, so that its mind changes only when the table does.
    trials = _imagine_trials(turn, turn.nature(f"trials {state['case_number']} {state['round']}"))
    claims_left = _claims_left(turn)
    spread = LEAST_SPREAD + USUAL_SPREAD * sqrt(2 * sum(claims_left.values()) / len(claims_left)) / 1.7
    prospects = {seat: state["lawyers"][seat]["cash"] + USUAL_CLAIM * left for seat, left in claims_left.items()}
    leader = max(prospects.values())

    def weight(seat: int, gain: float) -> float:
        """A player's chance of finishing first is taken to be their share of these."""
        return exp(max(-200.0, min(200.0, (prospects[seat] + gain - leader) / spread)))

    weights = [{seat: weight(seat, awards.get(seat, 0)) for seat in prospects} for awards in trials]

    def price(plaintiff: int) -> float:
        # The Plaintiff's share rises with the price, and the Defendant's falls: each has one point of balance.
        rests = [sum(each for seat, each in trial.items() if seat != plaintiff) for trial in weights]
        at_trial = sum(trial[turn.seat] / (rest + trial[plaintiff]) for trial, rest in zip(weights, rests, strict=True))
        low, high = 0.0, float(max(awards[plaintiff] for awards in trials))
        for _ in range(HALVINGS):
            middle = (low + high) / 2
            paid = weight(plaintiff, middle)
            own = paid if plaintiff == turn.seat else weights[0][turn.seat]
            better = sum(own / (rest + paid) for rest in rests) > at_trial
            low, high = (low, middle) if better == (plaintiff == turn.seat) else (middle, high)
        return (low + high) / 2

    return {seat: price(seat) for seat in trials[0] if turn.seat in (seat, state["defendant"])}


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


def _imagine_trials(turn: Turn, chance: Random) -> list[dict[int, int]]:
    """Each Plaintiff's award, in trials that are dealt from the cards that this seat can't see."""
    state = turn.state
    case, defense = CaseCard(**state["case"]), seen_of(state["lawyers"][state["defendant"]])
    hands = {lawyer["seat"]: seen_of(lawyer) for lawyer in suing(state)}
    defense_pool, claim_pool = _unseen(turn, "defendant"), _unseen(turn, "plaintiff")
    count, trials = max(FEWEST_TRIALS, IMAGINED_HANDS // (len(hands) + 1)), []
    for number in range(count):
        # The rolls are spread evenly, which takes the dice out of the sampling error.
        roll = (number + 0.5) * ROLLS / count
        against = tally(defense + chance.sample(defense_pool, FULL_HAND - len(defense)))
        drawn = chance.sample(claim_pool, sum(FULL_HAND - len(hand) for hand in hands.values()))
        awards = {}
        for seat, hand in hands.items():
            claim = tally(hand + [drawn.pop() for _ in range(FULL_HAND - len(hand))])
            awards[seat] = stake(case, claim.damages) if roll < odds(case, against, claim)[1] else 0
        trials.append(awards)
    return trials


def _unseen(turn: Turn, side: Side) -> list[Card]:
    rows = (turn.view["options"].get("decks") or {}).get(side)
    own = [Copies(**row) for row in rows] if rows else None
    cards = Counter(deck(Decks(defendant=own, plaintiff=own), side))
    for lawyer in turn.state["lawyers"]:
        if (lawyer["seat"] == turn.state["defendant"]) == (side == "defendant"):
            cards.subtract(seen_of(lawyer))
    return list(cards.elements())
