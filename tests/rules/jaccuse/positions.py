"""Ways to set up and read a J'Accuse! table."""

from courtclerk_rules.games.jaccuse import GAME
from courtclerk_rules.games.jaccuse.cards import INVESTIGATION_CARDS, SUSPICION_CARDS, TYPES
from courtclerk_rules.games.jaccuse.commands import Investigate, ResolveRound, Vote
from courtclerk_rules.games.jaccuse.state import Evidence
from tests.rules.tabletop import Tabletop

MOTIVE, OPPORTUNITY, WEAPON = TYPES


def box(seats=4, **options):
    return Tabletop(GAME, seats, **options)


def app(seats=4, **options):
    return Tabletop(GAME, seats, cards="app", **options)


def record(table, outcome, *types, **fields):
    table.send(ResolveRound(outcome=outcome, types=list(types), **fields))
    return table.view()


def idle(table):
    """A box round that hardens nothing."""
    return record(table, "left", MOTIVE)


def holders(table):
    """The seats with the suspected motive, opportunity and weapon."""
    seats = {card["type"]: s["seat"] for s in table.view()["suspects"] for card in s["suspected"]}
    return tuple(seats.get(kind) for kind in TYPES)


def hard(table, seat):
    return [card["type"] for card in table.view()["suspects"][seat]["hard"]]


def own(table, seat):
    return table.view(seat)["suspects"][seat]


def pin(table, seat, *types):
    """Hard evidence straight from the bottom of the piles."""
    state = table.state
    for kind in types:
        state.piles[kind] -= 1
        state.entered += 1
        name = state.secrets.piles[kind].pop() if state.secrets else None
        state.suspects[seat].hard.append(Evidence(state.entered, kind, name, state.round))


def empty_pile(table, kind):
    """Spreads what is left of a pile over seats 2 to 5, as hard evidence."""
    for n in range(table.state.piles[kind]):
        pin(table, 2 + n % 4, kind)


def suspect_with(table, kind, name):
    """Swaps the suspected card of this type for the named one."""
    ((_, card),) = table.state.affected([kind])
    pile = table.state.secrets.piles[kind]
    if card.name != name:
        pile[pile.index(name)], card.name = card.name, name


def no_alibis(table):
    """Makes sure that nobody is exonerated from the card now in front of them."""
    for seat, card in table.state.suspected():
        if table.state.suspects[seat].is_exonerated_from(card):
            suspect_with(table, card.type, table.state.secrets.piles[card.type][0])


def give_inspector(table, *types):
    """Swaps a card showing these types into the first place of the Inspector's hand."""
    secrets = table.state.secrets
    hand, wanted = secrets.hands[table.state.inspector].investigations, INVESTIGATION_CARDS.index(types)
    places = [secrets.undealt, secrets.discards, *(other.investigations for other in secrets.hands)]
    place = next(place for place in places if wanted in place)
    place[place.index(wanted)], hand[0] = hand[0], wanted


def play(table, votes, *types):
    """One round with app cards. The votes run clockwise from the Inspector's left."""
    if types:
        give_inspector(table, *types)
    voters = table.state.voters()
    table.send(Investigate(0), by=table.state.inspector)
    for seat, card in zip(voters, votes, strict=True):
        table.send(Vote(card), by=seat)
    return table.view()


def play_any(table):
    """One round with app cards, after which any hard evidence goes back under its pile so that nobody loses."""
    hands = table.state.secrets.hands
    play(table, [min(hands[seat].suspicion, key=SUSPICION_CARDS.index) for seat in table.state.voters()])
    if table.state.phase == "across":
        table.send(GAME.rule("choose-across").example)
    state = table.state
    for suspect in state.suspects:
        while suspect.hard:
            card = suspect.hard.pop()
            state.piles[card.type] += 1
            state.secrets.piles[card.type].append(card.name)
    state.result = None
