"""Blind Justice with teams. On top of the usual steps, people join, change firms and leave, also in mid-case."""

import copy
import itertools
from dataclasses import replace
from statistics import median_low
from types import SimpleNamespace

from courtclerk_rules import play
from courtclerk_rules.authority import Authority, Sender
from courtclerk_rules.games.blind_justice.commands import StartJury
from tests.simulation.players import blind_justice
from tests.simulation.players.blind_justice_ways import WAYS
from tests.simulation.simulator import Simulation, mode_of, require


def in_teams(players):
    def setup(rng, seats, cards):
        options, book = players.setup(rng, seats, cards)
        return replace(options, teams=True), book

    def propose(rng, state, name, actor):
        if name == "start-jury":
            return StartJury(rng.choice([None, 90_000]))
        return players.propose(rng, state, name, actor)

    # Juries are left to sit for longer, as they have more to hear.
    weights = players.WEIGHTS | {"tender": 12, "record-award": 0.5}
    return SimpleNamespace(**{**vars(players), "setup": setup, "propose": propose, "WEIGHTS": weights})


class TeamSimulation(Simulation):
    """It keeps its own account of who was there and who tendered what, and holds the game to that."""

    def __init__(self, players, cards, seed, game=None):
        super().__init__(in_teams(players), cards, seed, game)
        self.ids = itertools.count(1)
        self.firm_of = {
            next(self.ids): self.rng.randrange(self.table.state.seats) for _ in range(self.rng.randrange(9))
        }
        # By the number of steps that undo could take back, like the game itself.
        self.accounts = {}
        self.counsel, self.ballots = set(), {}
        self.tell_the_game()

    def step(self):
        table = self.table
        before, depth = table.state, len(table.history)
        self.accounts[depth] = copy.deepcopy((self.counsel, self.ballots))
        self.hand_out_phones()
        super().step()
        if len(table.history) < depth:
            self.counsel, self.ballots = self.accounts[len(table.history)]
        elif table.state.trial and (not before.trial or before.turn_number != table.state.turn_number):
            self.counsel, self.ballots = set(self.teams()[table.state.turn]), {}
        self.tell_the_game()
        if not table.state.result and self.rng.random() < 0.2:
            self.shuffle_people()
        self.check_the_room()

    def attempt(self, name, command, sender, seat, actor):
        refusal = super().attempt(name, command, sender, seat, actor)
        if name == "tender" and not refusal and sender.member:
            self.ballots[sender.member] = (sender.seat, command.amount)
            figures = [amount for firm, amount in self.ballots.values() if firm == sender.seat]
            require(self.table.state.trial.tenders[sender.seat] == median_low(figures), "a firm's tender is no median")
            self.check_an_early_end()
        return refusal

    def teams(self):
        state = self.table.state
        self.firm_of = {member: seat for member, seat in self.firm_of.items() if seat not in state.retired}
        return [[member for member, firm in self.firm_of.items() if firm == seat] for seat in range(state.seats)]

    def tell_the_game(self):
        state = self.table.state
        self.game.teams.regroup(state, self.teams())
        play.check(self.game, state)
        if state.phase == "deliberating":
            self.ballots = {who: cast for who, cast in self.ballots.items() if self.firm_of.get(who) == cast[0]}

    def shuffle_people(self):
        table, rng = self.table, self.rng
        member = rng.choice([next(self.ids), *self.firm_of])
        if member in self.firm_of and rng.random() < 0.4:
            del self.firm_of[member]
        else:
            self.firm_of[member] = rng.choice(table.state.present())
        self.tell_the_game()
        self.accounts[len(table.history)] = copy.deepcopy((self.counsel, self.ballots))
        was_out = table.state.phase == "deliberating"
        table._step(lambda state, court: play.stop_waiting(self.game, state, court))
        if was_out:
            self.check_an_early_end()

    def seat_of(self, member):
        """The seat whose view and commands the server would give this person."""
        seat = self.firm_of[member]
        return None if self.game.teams.sits_out(self.table.state, member, seat) else seat

    def hand_out_phones(self):
        """The usual steps know one phone a seat, so each step it is another member's."""
        playing = [member for member in self.firm_of if self.seat_of(member) is not None]
        claimed = frozenset(self.firm_of[member] for member in playing)
        self.rng.shuffle(playing)
        self.phones = {self.firm_of[member]: Sender(self.firm_of[member], False, claimed, member) for member in playing}
        self.clerk = Sender(None, True, claimed)
        self.senders = [self.clerk, *self.phones.values(), Sender(None, False, claimed)]

    def check_an_early_end(self):
        state = self.table.state
        jurors = {member for member, seat in self.firm_of.items() if seat != state.turn} - self.counsel
        figures = {state.trial.tenders[seat] for seat in state.jurors()}
        agreed = jurors <= set(self.ballots) and len(figures) == 1 and None not in figures
        require(agreed == (state.phase == "verdict"), "a jury ends early just when all have tendered and firms agree")

    def check_the_room(self):
        state = self.table.state
        if not state.trial or state.phase == "appeal":
            return
        for member, firm in self.firm_of.items():
            seat = self.seat_of(member)
            trial = self.game.view(state, seat).trial
            entitled = member in self.counsel and firm == state.turn
            require(trial.claim == (state.trial.claim if entitled else None), f"member {member}'s view leaks")
            actions = Authority(self.game, state).actions(Sender(seat, False, member=member))
            require(entitled or "appeal" not in actions, f"member {member}'s actions leak")
            require(member not in self.counsel or "tender" not in actions, "one who saw the card is on the jury")


def simulate_teams(seed, game=None):
    """Plays one whole game, on the box's board, the app's or none, and returns its number of steps."""
    ways = [blind_justice, *WAYS.values()]
    try:
        return TeamSimulation(ways[seed % len(ways)], mode_of(seed), seed, game).run()
    except Exception as error:
        error.add_note(f"Replay: python -m tests.simulation --teams --seed {seed} --games 1")
        raise
