import copy
import random

from hypothesis import given, settings
from hypothesis import strategies as st

from courtclerk_rules.game import Actor
from courtclerk_rules.games.doolittle_waite import GAME
from courtclerk_rules.games.doolittle_waite.commands import AcceptOffer, Counter, Deal, EndRound, RejectOffer
from courtclerk_rules.refusal import Refusal
from tests.rules.tabletop import Tabletop
from tests.simulation.players import doolittle_waite as players

games = settings(max_examples=25, deadline=None, database=None)
seeds, sizes, modes = st.integers(0, 2**32), st.integers(2, 6), st.sampled_from(["box", "app"])
# Corrections and the clock can go on for ever. Every other command brings the Case nearer its end.
IDLE = {"pause-clock", "resume-clock", "extend-clock", "reveal"}


def new_table(rng, seats, cards):
    options, _ = players.setup(rng, seats, cards)
    return Tabletop(GAME, seats, rng.randrange(seats), rng.randbytes(8), options=options)


def moves(rng, table):
    """Legal moves for the seat that is waited for, to the end of the game."""
    while not table.state.result:
        seat = GAME.question(table.state).seats[0]
        names = [name for name in table.actions(seat=seat) if name not in IDLE]
        if table.state.phase == "trial" and table.state.yet_to_show():
            names.append("reveal")
        name = rng.choices(names, [players.WEIGHTS.get(name, 1) for name in names])[0]
        if command := players.propose(rng, table.state, name, Actor(seat, clerk=True)):
            yield command, seat


@games
@given(seeds, st.integers(2, 8) | st.just(15))
def test_cards_are_conserved(seed, seats):
    rng = random.Random(seed)
    table = new_table(rng, seats, "app")
    cards = players.conserved(table.state)
    for _, (command, seat) in zip(range(60), moves(rng, table), strict=False):
        assert players.conserved(table.send(command, seat=seat)) == cards


@games
@given(seeds, sizes, modes)
def test_the_defendants_money_never_moves_and_nobody_loses_any(seed, seats, cards):
    rng = random.Random(seed)
    table = new_table(rng, seats, cards)
    for command, seat in moves(rng, table):
        before, after = table.state, table.send(command, seat=seat)
        assert after.bank.cash[before.defendant] == before.bank.cash[before.defendant]
        assert all(now >= then for then, now in zip(before.bank.cash, after.bank.cash, strict=True))


@games
@given(seeds, sizes, modes)
def test_every_case_ends_and_everyone_defends_equally_often(seed, seats, cards):
    rng = random.Random(seed)
    table = new_table(rng, seats, cards)
    # Nine offers with their answers, three rounds ended, each seat's cards, and the roll.
    longest_case = 9 * seats + 3 + seats + 1
    for command, seat in moves(rng, table):
        if isinstance(command, Deal):
            last_step = len(table.history) + longest_case
        assert len(table.history) <= last_step
        table.send(command, seat=seat)
    defendants = [entry["defendant"] for entry in table.recorded("case-closed")]
    assert sorted(defendants) == sorted(list(range(seats)) * table.state.cases_each)


def twin_of(table):
    twin = copy.copy(table)
    twin.state, twin.journal, twin.history = table.stored(), [], []
    return twin


def outcome(table, command, seat, viewer):
    trial = twin_of(table)
    try:
        trial.send(command, by=seat) if seat == viewer else trial.send(command, seat=seat)
    except Refusal as refusal:
        return refusal.code, str(refusal)
    if players.reveals(table.state, trial.state, viewer):
        return "cards were turned"
    return trial.view(viewer), [entry for entry in trial.entries if entry.is_for(viewer)], trial.notices


@games
@given(seeds, sizes)
def test_other_seats_hidden_cards_change_neither_my_view_nor_my_journal_nor_my_refusals(seed, seats):
    rng = random.Random(seed)
    table, me = new_table(rng, seats, "app"), rng.randrange(seats)
    for _, (command, seat) in zip(range(20), moves(rng, table), strict=False):
        twin = twin_of(table)
        players.scramble(rng, twin.state, me)
        assert (twin.view(me), twin.actions(by=me)) == (table.view(me), table.actions(by=me))
        for mine in (AcceptOffer(), RejectOffer(), Counter(160_000), Counter(250_000)):
            assert outcome(twin, mine, me, me) == outcome(table, mine, me, me)
        if seat != me:
            theirs = outcome(twin, command, seat, me)
            # In the twin, their client may forbid it. Only they are told so.
            assert theirs[0] == "client-minimum" or theirs == outcome(table, command, seat, me)
        table.send(command, seat=seat)


@games
@given(seeds, st.integers(3, 15))
def test_discovery_tells_me_nothing_of_the_cards_that_stay_face_down(seed, seats):
    rng = random.Random(seed)
    table = Tabletop(GAME, seats, seed=rng.randbytes(8), cards="app", counsel=True)
    table.send(Deal())
    me, *others = rng.sample(range(1, seats), seats - 1)
    twin = twin_of(table)
    # The others' second cards change places with each other and with the bottom of the deck.
    deck = twin.state.plaintiff_deck
    for seat in others:
        hand = twin.state.lawyers[seat].hand
        if seats < 15:
            hand[1], deck[0] = deck[0], hand[1]
        else:
            first = twin.state.lawyers[others[0]].hand
            hand[1], first[1] = first[1], hand[1]
    for side in (table, twin):
        side.send(EndRound())
    if table.state.phase == "negotiation":
        assert (twin.view(me), twin.entries) == (table.view(me), table.entries)
