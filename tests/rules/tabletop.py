"""A game in memory, stored and loaded around each step as the server does it, for tests that read like positions."""

import msgspec
import pytest

from courtclerk_rules import play
from courtclerk_rules.authority import Authority, Sender
from courtclerk_rules.chance import Chance
from courtclerk_rules.game import Context, Payment
from courtclerk_rules.refusal import Refusal

CLERK = Sender(seat=None, clerk=True)


def player(seat):
    return Sender(seat=seat, clerk=False)


class Tabletop:
    """`state` may be changed directly to set up a position. Take it afresh after each step: it is replaced."""

    def __init__(self, game, seats, first=0, seed=b"seed", book=None, options=None, **option_fields):
        self.game, self.seed, self.book, self.away = game, seed, book, frozenset()
        self.now_ms, self.draws, self.prompt = 1_800_000_000_000, 0, 0
        self.journal, self.entries, self.notices, self.history, self.payments = [], [], [], [], []
        court = self._context()
        self.state = play.start(game, options or game.options_type(**option_fields), seats, first, court)
        self._keep(court)

    def send(self, command, by=CLERK, seat=None):
        """`by` is a seat's number for that player's own phone, or a `Sender`."""
        rule = next(rule for rule in self.game.rules if type(rule.example) is type(command))
        sender = player(by) if isinstance(by, int) else by
        return self._step(lambda state, court: play.command(self.game, state, rule, command, sender, seat, court))

    def refused(self, command, by=CLERK, seat=None):
        with pytest.raises(Refusal) as refusal:
            self.send(command, by, seat)
        return refusal.value

    def wait(self, seconds):
        self.now_ms += round(seconds * 1000)
        while (due := play.deadline(self.state)) is not None and due <= self.now_ms:
            self._step(lambda state, court: play.expire(self.game, state, court))
        return self.state

    def finish(self):
        return self._step(lambda state, court: play.finish(self.game, state, court))

    def retire(self, seat):
        return self._step(lambda state, court: play.retire(self.game, state, seat, court))

    def reverse(self, payment, instead=0):
        """Takes one of `payments`, which are those that haven't been undone."""
        return self._step(lambda state, court: play.reverse(self.game, state, payment, instead, court))

    def undo(self):
        leaving, (self.state, self.draws, left_at_ms, written) = self.state, self.history.pop()
        play.restore(self.state, left_at_ms, self.now_ms, leaving, left_at_ms)
        self.payments = [payment for payment in self.payments if payment.entry <= written]
        self.prompt += 1
        return self.state

    def view(self, seat=None):
        """As JSON data, like a phone gets it."""
        return msgspec.json.decode(msgspec.json.encode(self.game.view(self.state, seat)))

    def actions(self, by=CLERK, seat=None):
        return Authority(self.game, self.state).actions(player(by) if isinstance(by, int) else by, seat)

    def recorded(self, kind):
        return [entry.data for entry in self.journal if entry.kind == kind]

    def stored(self):
        return msgspec.json.decode(msgspec.json.encode(self.state), type=self.game.state_type)

    def _context(self):
        return Context(self.now_ms, Chance(self.seed, self.draws), self.book, away=self.away)

    def _step(self, change):
        state, court = self.stored(), self._context()
        opened = change(state, court)
        self.history.append((self.state, self.draws, self.now_ms, len(self.journal)))
        self.state = state
        self.prompt += bool(opened)
        self._keep(court)
        return state

    def _keep(self, court):
        self.draws, self.entries, self.notices = court.chance.draws, court.entries, court.notices
        for number, entry in enumerate(court.entries, len(self.journal) + 1):
            if entry.kind == "transfer":
                terms = {name: value for name, value in entry.data.items() if name != "cash"}
                self.payments = [*self.payments, Payment(number, **terms, at_ms=self.now_ms, step=court.entries)]
        self.journal += court.entries
