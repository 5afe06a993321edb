"""Simulated lawyers for Doolittle & Waite."""

from collections import Counter

from courtclerk_rules.bounds import MAX_DOLLARS
from courtclerk_rules.games.doolittle_waite import GAME as GAME
from courtclerk_rules.games.doolittle_waite import commands
from courtclerk_rules.games.doolittle_waite.cards import RANGES, Card, CaseCard
from courtclerk_rules.games.doolittle_waite.cases import foregone
from courtclerk_rules.games.doolittle_waite.decks import Copies, Decks

WEIGHTS = {
    "offer": 5,
    "accept-offer": 4,
    "counter": 5,
    "reject-offer": 5,
    "end-round": 0.7,
    "go-to-trial": 0.7,
    "reveal": 1.5,
    "roll-trial": 20,
    "record-trial": 0.5,
    "pause-clock": 0.4,
    "extend-clock": 0.4,
}


def any_card(rng, side):
    kind = rng.choice(list(RANGES[side]))
    span = RANGES[side][kind]
    return Card(kind, span and rng.randint(span.low, span.high))


def any_case(rng):
    return CaseCard(rng.randint(3, 12), rng.randrange(400_000, 3_000_001, 100_000))


def own_decks(rng, seats):
    def make_up(side, rows, copies):
        return [Copies(**vars(any_card(rng, side)), copies=copies) for _ in range(rows)]

    # Sometimes the PLAINTIFF deck has not a card to spare.
    plaintiff = make_up("plaintiff", seats - 1 + rng.choice([0, 4]), 3)
    return Decks([any_case(rng), any_case(rng)], make_up("defendant", rng.randint(3, 9), 1), plaintiff)


def setup(rng, seats, cards):
    options = commands.Options(
        cards=cards,
        cases_each=rng.choice([1, 2]) if seats <= 3 else 1,
        counsel=rng.random() < 0.3,
        answer_seconds=rng.choice([None, 20]),
        decks=own_decks(rng, seats) if rng.random() < 0.3 else None,
    )
    return options, None


def propose(rng, state, name, actor):
    amount = rng.choice([0, 100_000, 150_000, 200_000, 250_000, 400_000, 900_000])
    hand = state.lawyers[actor.seat].hand if state.cards == "app" else []
    client_demands = [0, *(card.value for card in hand if card.kind == "client")][-1]
    match name:
        case "deal":
            return commands.Deal(**vars(any_case(rng))) if state.cards == "box" else commands.Deal()
        case "offer":
            return commands.Offer(amount, final=rng.random() < 0.3)
        case "accept-offer":
            return commands.AcceptOffer() if state.offer.amount >= client_demands else None
        case "counter":
            return commands.Counter(min(max(state.offer.amount + 1, client_demands, amount), MAX_DOLLARS))
        case "record-settlement":
            return commands.RecordSettlement(amount)
        case "reveal":
            count = 3 if state.phase == "trial" else rng.randint(0, 3)
            return commands.Reveal([any_card(rng, state.side_of(actor.seat)) for _ in range(count)])
        case "roll-trial":
            return commands.RollTrial(rng.choice([None, rng.randint(3, 18)]))
        case "record-trial":
            winners = [seat for seat in state.plaintiffs() if foregone(state, seat) in (True, rng.choice([None, True]))]
            return commands.RecordTrial([commands.Award(seat, amount) for seat in winners])
    return GAME.rule(name).example


def conserved(state):
    money = sum(state.bank.cash) + state.bank.court
    if state.cards == "box":
        return money
    hands = [lawyer.hand for lawyer in state.lawyers]
    defense = hands.pop(state.defendant)
    claims = [card for hand in hands for card in hand]
    return money, state.case_deck, Counter(state.defendant_deck + defense), Counter(state.plaintiff_deck + claims)


def scramble(rng, state, seat):
    """Shuffles each deck together with the face-down cards that were dealt from it to other seats."""
    for deck in (state.defendant_deck, state.plaintiff_deck):
        holders = [
            lawyer for other, lawyer in enumerate(state.lawyers) if other != seat and state.deck_of(other) is deck
        ]
        for lawyer in holders:
            deck += lawyer.hand[lawyer.shown :]
        rng.shuffle(deck)
        for lawyer in holders:
            lawyer.hand[lawyer.shown :] = [deck.pop() for _ in lawyer.hand[lawyer.shown :]]


def reveals(before, after, seat):
    """Only discovery and the trial's opening do. Even a deal is the same whatever was hidden before it."""
    pairs = zip(before.lawyers, after.lawyers, strict=True)
    return before.cards == "app" and any(now.shown > then.shown for then, now in pairs)
