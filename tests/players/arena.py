"""A game in memory whose seats see it as JSON, shaped like the API's view and journal."""

from typing import Any

import msgspec

from courtclerk_players import choose
from courtclerk_rules import play
from courtclerk_rules.authority import Authority, Sender
from courtclerk_rules.chance import Chance
from courtclerk_rules.game import Context
from courtclerk_rules.registry import GAMES

MAX_MOVES = 20_000


def as_json(value) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


def computer(level):
    """A player is a function of a view, a journal and a seed."""
    return lambda view, journal, seed: choose(view, journal, level, seed)


class Arena:
    def __init__(self, game_id, seats, seed, book=None, people=(), **options):
        self.game, self.book = GAMES[game_id], book
        options = self.game.options_type(**{"cards": "app"} | options)
        self.options = as_json(self.game.public_options(options))
        self.chance, self.players_seed = Chance(f"cards {seed}".encode()), f"players {seed}".encode()
        self.now_ms, self.prompt, self.moves = 0, 0, 0
        self.seats = [{"computer": None if seat in people else "sharp"} for seat in range(seats)]
        self.journals = [[] for _ in range(seats)]
        court = self._court()
        self.state = play.start(self.game, options, seats, 0, court)
        self._keep(court, True)

    def waiting(self):
        return () if self.state.result else self.game.question(self.state).seats

    def view(self, seat):
        state = self.state
        authority = Authority(self.game, state)
        return {
            "game": self.game.id,
            "options": self.options,
            "you": {"seat": seat},
            "seats": self.seats,
            "now_ms": self.now_ms,
            "ends_at_ms": state.period and state.period.ends_at_ms,
            "prompt": self.prompt,
            "waiting": list(authority.waiting),
            "actions": authority.actions(Sender(seat, False)),
            "state": as_json(self.game.view(state, seat)),
        }

    def ask(self, player, seat):
        return player(self.view(seat), self.journals[seat], self.players_seed)

    def send(self, move, seat):
        rule, court = self.game.rule(move.command), self._court()
        fields = msgspec.convert(move.fields, type(rule.example))
        self._keep(court, play.command(self.game, self.state, rule, fields, Sender(seat, False), None, court))
        self.moves += 1

    def run_out_the_clock(self):
        self.now_ms = play.deadline(self.state)
        assert self.now_ms is not None, "nobody has a move, and no clock is running"
        court = self._court()
        self._keep(court, play.expire(self.game, self.state, court))

    def retire(self, seat):
        court = self._court()
        self._keep(court, play.retire(self.game, self.state, seat, court))

    def turns(self, players, until=None):
        """Plays to the end or `until` that many moves, and yields each seat and move just before it is made."""
        while not self.state.result and self.moves != until:
            assert self.moves < MAX_MOVES, "the game does not end"
            for seat in self.waiting():
                if move := self.ask(players[seat], seat):
                    yield seat, move
                    self.send(move, seat)
                    break
            else:
                self.run_out_the_clock()

    def play(self, players):
        for _ in self.turns(players):
            pass
        return self.state.result

    def _court(self):
        return Context(self.now_ms, self.chance, self.book)

    def _keep(self, court, opened):
        self.prompt += bool(opened)
        for entry in court.entries:
            shown = {"kind": entry.kind, "data": as_json(entry.data), "undone": False}
            for seat, journal in enumerate(self.journals):
                if entry.is_for(seat):
                    journal.append(shown)
