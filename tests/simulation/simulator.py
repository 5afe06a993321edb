"""Seeded players make legal and illegal moves, undo, reverse payments and let clocks run out. Every step is checked.

A game takes part through a module in `players/` with:

- `GAME`, and `WEIGHTS`: how often each command is chosen, by name (default 1).
- `setup(rng, seats, cards) -> (options, book)`.
- `propose(rng, state, name, actor) -> command`: fields that must be accepted, given that `name` is listed
  in `actions`. None is allowed only where the seat's own secret forbids every value.
- `conserved(state)`: money and cards, counted independently of the game's own check. It never changes.
- `scramble(rng, state, seat)`: changes in place all that `seat` (None: an onlooker) can't see.
- `reveals(before, after, seat) -> bool`: whether the rules show `seat` something hidden in this step.
- Optionally `SECRET_FIELDS`: the commands whose fields are the sender's secret.
"""

import contextlib
import copy
import dataclasses
import importlib
import random
import types
import typing

import msgspec

from courtclerk_rules import play
from courtclerk_rules.authority import Authority, Sender
from courtclerk_rules.bounds import Length, Range
from courtclerk_rules.refusal import Refusal
from tests.rules.tabletop import Tabletop

MAX_STEPS = 20_000
encode = msgspec.json.encode


class Fault(AssertionError):
    pass


def players_of(game_id):
    return importlib.import_module(f"tests.simulation.players.{game_id.replace('-', '_')}")


def require(holds, what):
    if not holds:
        raise Fault(what)


_field_types = {}


def wild(rng, kind, bounds=None):
    """Any value that the API's validation would let through."""
    origin, args = typing.get_origin(kind), typing.get_args(kind)
    if origin is typing.Annotated:
        return wild(rng, args[0], next((a for a in reversed(args) if isinstance(a, Range | Length)), bounds))
    if origin in (typing.Union, types.UnionType):
        return wild(rng, rng.choice(args), bounds)
    if origin is typing.Literal:
        return rng.choice(args)
    if origin in (list, tuple):
        return origin(wild(rng, args[0]) for _ in range(rng.randint(bounds.low, min(bounds.high, bounds.low + 4))))
    if kind is bool:
        return rng.random() < 0.5
    if kind is int:
        small = min(max(rng.randint(-3, 6), bounds.low), bounds.high)
        return rng.choice([small, small, small, bounds.low, bounds.high, rng.randint(bounds.low, bounds.high)])
    if kind is str:
        return rng.choice(["1", "7", "#007", "{payer}", "é" * bounds.high])[: bounds.high].ljust(bounds.low, "x")
    if kind is type(None):
        return None
    if kind not in _field_types:
        hints = typing.get_type_hints(kind, include_extras=True)
        _field_types[kind] = {field.name: hints[field.name] for field in dataclasses.fields(kind)}
    return kind(**{name: wild(rng, hint) for name, hint in _field_types[kind].items()})


class Simulation:
    def __init__(self, players, cards, seed, game=None):
        self.players, self.game, self.rng = players, game or players.GAME, random.Random(seed)
        rng = self.rng
        # Small tables are the usual ones, but every size comes up.
        seats = min(rng.choice(self.game.seats), rng.choice(self.game.seats))
        options, book = players.setup(rng, seats, cards)
        first = rng.choice([None, *range(seats)])
        self.table = Tabletop(self.game, seats, first, rng.randbytes(16), book, options)
        clerk_seat = rng.choice([None, *range(seats)])
        claimed = frozenset(seat for seat in range(seats) if seat == clerk_seat or rng.random() < 0.6)
        self.clerk = Sender(clerk_seat, True, claimed)
        self.phones = {seat: Sender(seat, False, claimed) for seat in sorted(claimed) if seat != clerk_seat}
        self.senders = [self.clerk, *self.phones.values(), Sender(None, False, claimed)]
        self.totals = players.conserved(self.table.state)
        self.steps = 0

    def run(self):
        while not self.table.state.result:
            require(self.steps < MAX_STEPS, "the game does not end")
            self.step()
        self.observe(lambda table: None)
        return self.steps

    def step(self):
        table, rng = self.table, self.rng
        self.steps += 1
        table.wait(0.01)
        if table.state.result:
            return
        luck = rng.random()
        if luck < 0.03 and table.history:
            self.observe(lambda table: None)
            table.undo()
        elif luck < 0.08 and play.deadline(table.state) is not None and (table.state.clock or luck < 0.033):
            seconds = (play.deadline(table.state) - table.now_ms) / 1000
            self.observe(lambda table: table.wait(seconds))
        elif 0.08 <= luck < 0.0812:
            seat = rng.choice(table.state.present())
            self.observe(lambda table: table.retire(seat))
        elif 0.0812 <= luck < 0.0814:
            self.observe(lambda table: table.finish())
        elif 0.0814 <= luck < 0.09 and table.payments:
            payment, instead = rng.choice(table.payments[-8:]), rng.choice([0, 0, 7_000])
            self.observe(lambda table: table.reverse(payment, instead))
        elif luck < 0.25:
            self.wild_move()
        else:
            self.legal_move()
        require(self.players.conserved(table.state) == self.totals, "money or cards are not conserved")
        require(table.stored() == table.state, "the state does not survive storage")

    def legal_move(self):
        table, rng = self.table, self.rng
        authority = Authority(self.game, table.state)
        seats = {
            rng.choice(table.state.present()),
            *rng.sample(authority.waiting, min(2, len(authority.waiting))),
        }
        senders = [(self.clerk, None)]
        senders += [(self.phones[seat], None) if seat in self.phones else (self.clerk, seat) for seat in seats]
        moves = [(sender, seat, name) for sender, seat in senders for name in authority.actions(sender, seat)]
        require(moves, "nobody can do anything")
        weights = [self.players.WEIGHTS.get(name, 1) for _, _, name in moves]
        sender, seat, name = rng.choices(moves, weights)[0]
        try:
            actor = authority.actor(self.game.rule(name), sender, seat)
        except Refusal as refusal:
            raise Fault(f"{name} is listed but refused: {refusal}") from refusal
        command = self.players.propose(rng, table.state, name, actor)
        if command is not None:
            refusal = self.attempt(name, command, sender, seat, actor)
            require(refusal is None, f"{command} is listed but refused: {refusal}")

    def wild_move(self):
        table, rng = self.table, self.rng
        rule, sender = rng.choice(self.game.rules), rng.choice(self.senders)
        seat = rng.choice([None, rng.randrange(table.state.seats)]) if sender.clerk else None
        command = wild(rng, type(rule.example))
        authority = Authority(self.game, table.state)
        listed = rule.name in authority.actions(sender, seat)
        actor = None
        with contextlib.suppress(Refusal):
            actor = authority.actor(rule, sender, seat)
        before = encode(table.state), table.draws, len(table.journal)
        if self.attempt(rule.name, command, sender, seat, actor):
            require((encode(table.state), table.draws, len(table.journal)) == before, "a refusal changed the game")
        else:
            require(listed, f"{command} is accepted but not listed")

    def attempt(self, name, command, sender, seat, actor):
        def send(table, observer=None):
            sent = command
            if table is not self.table and actor and actor.seat != observer and name in secret_fields:
                sent = self.players.propose(self.rng, table.state, name, actor) or command
            table.send(sent, sender, seat)

        secret_fields = getattr(self.players, "SECRET_FIELDS", ())
        rests_on_hand = actor and self.game.rule(name).private
        return self.observe(send, actor.seat if rests_on_hand else None, takes_observer=True)

    def observe(self, change, secret_holder=None, takes_observer=False):
        """Makes the change, and again in a twin game whose secrets differ. One observer must see no difference."""
        table, rng = self.table, self.rng
        observer = rng.choice([None, *range(table.state.seats)])
        if observer is not None and not self.game.sees_more(table.state, observer):
            shared = self.game.view(table.state, None) == self.game.view(table.state, observer)
            require(shared, f"seat {observer} would be given the public view, but has its own")
        twin = copy.copy(table)
        twin.state, twin.journal, twin.history = table.stored(), [], []
        self.players.scramble(rng, twin.state, observer)
        require(self.sight(table, observer) == self.sight(twin, observer), f"seat {observer}'s view leaks")

        outcomes = []
        for side in (table, twin):
            before, written = side.state, len(side.journal)
            side.notices, refusal = [], None
            try:
                change(side, observer) if takes_observer else change(side)
            except Refusal as error:
                refusal = error
            told = [entry for entry in side.journal[written:] if entry.is_for(observer)]
            require(all(notice.seat in side.state.present() for notice in side.notices), "a notice for one who left")
            revealed = not refusal and self.players.reveals(before, side.state, observer)
            outcomes.append((refusal, revealed, encode([told, side.notices, side.prompt])))

        (refusal, revealed, told), (twin_refusal, twin_revealed, twin_told) = outcomes
        if refusal or twin_refusal:
            if secret_holder in (None, observer) and not (revealed or twin_revealed):
                require(str(refusal) == str(twin_refusal), f"a refusal leaks: {refusal} / {twin_refusal}")
        elif not (revealed or twin_revealed):
            require(told == twin_told, f"seat {observer}'s journal or notices leak: {told} / {twin_told}")
            after, twin_after = (encode(self.game.view(side.state, observer)) for side in (table, twin))
            require(after == twin_after, f"seat {observer}'s view leaks after the step")
        return refusal

    def sight(self, table, observer):
        sender = self.phones.get(observer) or Sender(observer, True, self.clerk.claimed)
        authority = Authority(self.game, table.state)
        return encode([self.game.view(table.state, observer), authority.actions(sender), authority.waiting])


def simulate(players, cards, seed, game=None):
    """Plays one whole game and returns its number of steps."""
    try:
        return Simulation(players, cards, seed, game).run()
    except Exception as error:
        error.add_note(f"Replay: python -m tests.simulation --game {players.GAME.id} --seed {seed} --games 1")
        raise


def mode_of(seed):
    return "app" if seed % 2 else "box"
