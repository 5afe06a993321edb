"""Seeded players of J'Accuse!"""

from collections import Counter

from courtclerk_rules.clock_rules import ExtendClock, PauseClock, ResumeClock
from courtclerk_rules.games import jaccuse
from courtclerk_rules.games.jaccuse.cards import SUSPICION_CARDS, TYPES, carried
from courtclerk_rules.games.jaccuse.commands import ChooseAcross, Investigate, Options, ResolveRound, Vote
from courtclerk_rules.games.jaccuse.mystery import EvidenceCard, Mystery, SuspectSheet

GAME = jaccuse.GAME
WEIGHTS = {"pause-clock": 0.1, "extend-clock": 0.1}
SECRET_FIELDS = ("investigate", "vote")


def setup(rng, seats, cards):
    mystery = lopsided_mystery(rng, seats) if rng.random() < 0.3 else None
    options = Options(
        cards=cards,
        majority=rng.choice(["over-half", "plurality"]),
        vote_seconds=rng.choice([None, 20]) if cards == "app" else None,
        mystery=mystery,
        characters=[sheet.name for sheet in rng.sample(mystery.suspects, rng.randint(0, seats))] if mystery else None,
    )
    return options, None


def lopsided_mystery(rng, seats):
    """As little evidence as the table may have, unevenly split, so that piles run out."""
    kinds = [*TYPES * 3, *rng.choices(TYPES, [rng.random() for _ in TYPES], k=4 * seats + 1 - 9)]
    evidence = [EvidenceCard(kind, f"{kind} {n}") for kind, count in Counter(kinds).items() for n in range(count)]
    suspects = [SuspectSheet(f"Suspect {n}", *(f"{kind.upper()} {n % 3}" for kind in TYPES)) for n in range(seats)]
    return Mystery(suspects, evidence)


def propose(rng, state, name, actor):
    match name:
        case "resolve-round":
            return box_round(rng, state)
        case "investigate":
            return Investigate(rng.randrange(len(state.secrets.hands[actor.seat].investigations)))
        case "vote":
            return Vote(rng.choice(state.secrets.hands[actor.seat].suspicion))
        case "choose-across":
            return ChooseAcross(rng.choice(["left", "right"]))
    return {"pause-clock": PauseClock(), "resume-clock": ResumeClock(), "extend-clock": ExtendClock(10)}[name]


def box_round(rng, state):
    votes = rng.choices(SUSPICION_CARDS, k=len(state.present()) - 1)
    by_votes = rng.random() < 0.5
    outcome = (carried(votes, state.majority) or "jaccuse") if by_votes else rng.choice(SUSPICION_CARDS)
    types = rng.sample(TYPES, rng.randint(1, 3))
    accused = [card.type for _, card in state.affected(types)] if outcome == "jaccuse" else []
    return ResolveRound(
        votes=votes if by_votes else None,
        outcome=None if by_votes else outcome,
        types=types,
        exonerated=[kind for kind in accused if rng.random() < 0.15],
        across=rng.choice(["left", "right"]),
    )


def conserved(state):
    on_table = [card for suspect in state.suspects for card in suspect.suspected + suspect.hard]
    counts = Counter(card.type for card in on_table) + Counter(state.piles)
    if not (secrets := state.secrets):
        return counts
    in_piles = [(kind, name) for kind, pile in secrets.piles.items() for name in pile]
    return (
        counts,
        sorted(in_piles + [(card.type, card.name) for card in on_table]),
        sorted(secrets.undealt + secrets.discards + [card for hand in secrets.hands for card in hand.investigations]),
        [len(hand.suspicion) + suspect.spent for hand, suspect in zip(secrets.hands, state.suspects, strict=True)],
    )


def scramble(rng, state, seat):
    """Spent and discarded cards change too: they were shown once, but now lie face down."""
    if not (secrets := state.secrets):
        return
    for pile in secrets.piles.values():
        rng.shuffle(pile)
    others = [hand for other, hand in enumerate(secrets.hands) if other != seat]
    places = [secrets.undealt, secrets.discards, *(hand.investigations for hand in others)]
    cards = [card for place in places for card in place]
    rng.shuffle(cards)
    for place in places:
        place[:] = [cards.pop() for _ in place]
    if secrets.investigation is not None and state.inspector != seat:
        secrets.investigation = rng.choice(secrets.hands[state.inspector].investigations)
    for hand in others:
        hand.suspicion = rng.sample(SUSPICION_CARDS, len(hand.suspicion))
        hand.vote = hand.vote and rng.choice(hand.suspicion)


def reveals(before, after, seat):
    if not after.secrets:
        return False
    turned_face_up = before.phase == "choose" and _revealed_round(after) != _revealed_round(before)
    dealt_to_seat = seat is not None and after.suspects[seat].hand_size > before.suspects[seat].hand_size
    return turned_face_up or dealt_to_seat


def _revealed_round(state):
    return state.last_round and state.last_round.round
