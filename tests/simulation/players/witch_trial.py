"""Seeded players of Witch Trial."""

from courtclerk_rules.games.witch_trial import GAME, commands
from courtclerk_rules.games.witch_trial.options import Options
from courtclerk_rules.games.witch_trial.witnesses import Witness

__all__ = ["GAME"]

# Stray `cannot-draw`s end a slow game, so the players keep to the point and sway hard enough to execute.
WEIGHTS = {
    "set-row": 4,
    "add-witness": 50,
    "keep-witness": 50,
    "call-witness": 50,
    "set-influence": 2,
    "end-examination": 30,
    "sway": 250,
    "move-bias": 2,
    "resolve-witness": 20,
    "record-witness": 1.5,
    "draw-cards": 0.7,
    "recount-deck": 0.2,
    "cannot-draw": 0.01,
}
STRANGER = "Stranger"


def any_witness(rng, role=None, kind=Witness):
    return kind(
        role or rng.choice(["accuser", "suspect"]),
        rng.randint(1, 5),
        rng.choice([None, " ", f"Villager {rng.randrange(1000)}"]),
        rng.choice([None, rng.randrange(6)]),
    )


def opening_row(rng):
    return tuple(any_witness(rng, role) for role in rng.sample(["accuser", "suspect"] * 2, 4))


def setup(rng, seats, cards):
    own = (*opening_row(rng), *(any_witness(rng) for _ in range(16)))
    return Options(cards=cards, deck_size=rng.choice([8, 46, 200]), witnesses=rng.choice([None, own])), None


def token_move(rng, state, target):
    places = [(None, state.mob), *((witness.id, witness.bias) for witness in state.row)]
    return rng.choice([(token, source) for source, tokens in places if source != target for token in tokens])


def fatal_influence(state):
    """Just enough to bring the called witness to four Bias."""
    witness = state.called_witness()
    return witness.card.status * max(0, 4 - len(witness.bias))


def propose(rng, state, name, actor):
    side, next_favor = rng.randrange(2), rng.choice([None, 0, 1])
    skip = rng.choice([0, rng.randint(0, min(4, state.claimed[state.favor]))])
    match name:
        case "set-row":
            return commands.SetRow(opening_row(rng))
        case "add-witness":
            return any_witness(rng, kind=commands.AddWitness)
        case "keep-witness":
            return commands.KeepWitness(rng.randrange(2))
        case "call-witness":
            return commands.CallWitness(skip)
        case "set-influence":
            return commands.SetInfluence(rng.randint(0, 15))
        case "end-examination":
            return commands.EndExamination(side, rng.choice([None, rng.randint(0, 12), *[fatal_influence(state)] * 2]))
        case "adjust-influence":
            return commands.AdjustInfluence(rng.randint(-min(3, state.influence), min(3, 999 - state.influence)))
        case "sway":
            targets = [w.id for w in state.row if w.card.status <= state.influence and len(w.bias) < 12]
            target = state.called if state.called in targets and rng.random() < 0.95 else rng.choice(targets)
            bias, source = token_move(rng, state, target)
            return commands.Sway(bias, target, source)
        case "move-bias":
            targets = [w.id for w in state.row if len(w.bias) < 12] + [None] * (len(state.mob) < 12)
            target = rng.choice(targets)
            bias, source = token_move(rng, state, target)
            return commands.MoveBias(bias, source, target)
        case "resolve-witness":
            return commands.ResolveWitness(next_favor)
        case "record-witness":
            caller = rng.choice([None, *state.possible_callers()])
            skip = rng.choice([0, rng.randint(0, state.most_skips(caller))]) if state.called is None else 0
            return commands.RecordWitness(side, rng.random() < 0.4, skip, next_favor, caller)
        case "give-favor":
            return commands.GiveFavor(side)
        case "draw-cards":
            return commands.DrawCards(rng.randint(1, 5))
        case "recount-deck":
            return commands.RecountDeck(rng.randint(0, 46))
        case "cannot-draw":
            return commands.CannotDraw()
    raise LookupError(name)


def conserved(state):
    tokens = sorted(state.mob + [token for witness in state.row for token in witness.bias])
    gone = sum(state.claimed) + len(state.executions) + sum(tally.witnesses_skipped for tally in state.tallies)
    deck = len(state.deck) if state.cards == "app" else state.witness_deck
    return tokens, (len(state.row) or 4) + deck + gone


def cards_in_hand(state, seat):
    return 2 if state.phase == "draw" and seat == state.favor and not state.result else 0


def scramble(rng, state, seat):
    """Some cards are left alone, so that a step which shows one is still checked for leaks of the others."""
    for deck, in_sight in ((state.deck, cards_in_hand(state, seat)), (state.other_deck, 0)):
        for place in range(in_sight, len(deck)):
            if rng.random() < 0.6:
                role = rng.choice(["accuser", "suspect"])
                deck[place] = Witness(role, rng.randint(6, 9), STRANGER, rng.randrange(6), "Not from here.")


def reveals(before, after, seat):
    in_sight = [witness.card for witness in after.row] + after.deck[: cards_in_hand(after, seat)]
    return any(card.name == STRANGER for card in in_sight)
