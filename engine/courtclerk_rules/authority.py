"""Who may send which command, for which seat. Refusals and a view's `actions` both come from here."""

from dataclasses import dataclass
from typing import Any

from courtclerk_rules.game import Actor, AnyGame, Rule, State
from courtclerk_rules.refusal import Forbidden, Refusal


@dataclass(frozen=True)
class Sender:
    seat: int | None
    clerk: bool
    claimed: frozenset[int] = frozenset()
    """The seats that have a phone of their own."""


class Authority:
    """Answers for one moment of one game, remembering each verdict: every phone's view asks the same."""

    def __init__(self, game: AnyGame, state: State) -> None:
        self._game = game
        self._state = state
        self._objections: dict[tuple[str, int, bool], Refusal | None] = {}
        self.waiting = () if state.result else game.question(state).seats

    def actor(self, rule: Rule[Any, Any], sender: Sender, seat: int | None) -> Actor:
        """Who acts when `sender` sends this rule's command for `seat`, or raises why they can't."""
        if not sender.clerk:
            if sender.seat is None:
                raise Forbidden("no-seat", "This screen only watches. Take a seat to play.")
            if rule.clerk_only:
                raise Forbidden("clerk-only", "Only the Clerk can do that.")
            if seat not in (None, sender.seat):
                raise Forbidden("not-your-seat", "You can act only for your own seat.")
        if self._state.result:
            raise Refusal("game-over", "The game is over.")
        acting = self._state.require_seat(self._default_seat(rule, sender) if seat is None else seat)
        if refusal := self._objection(rule, sender, acting):
            raise refusal
        return Actor(acting, sender.clerk)

    def actions(self, sender: Sender, seat: int | None = None) -> list[str]:
        """The commands that `actor` lets through, in the rulebook's order."""
        if self._state.result or not (sender.clerk or sender.seat is not None):
            return []
        names = []
        for rule in self._game.rules:
            if sender.clerk or not rule.clerk_only:
                acting = self._default_seat(rule, sender) if seat is None else seat
                if acting not in self._state.retired and not self._objection(rule, sender, acting):
                    names.append(rule.name)
        return names

    def _default_seat(self, rule: Rule[Any, Any], sender: Sender) -> int:
        own = sender.seat
        if own is not None and not sender.clerk:
            return own
        mine = () if own is None or own in self._state.retired else (own,)
        if mine and rule.timing == "together" and rule.private:
            # A Clerk's repeated secret vote must be refused, not cast for somebody else.
            return mine[0]
        mine_first = rule.timing == "together" or own in self.waiting
        candidates = (*mine, *self.waiting) if mine_first else self.waiting or mine
        for seat in candidates:
            if not self._objection(rule, sender, seat):
                return seat
        return candidates[0] if candidates else self._state.present()[0]

    def _objection(self, rule: Rule[Any, Any], sender: Sender, seat: int) -> Refusal | None:
        if rule.private and self._state.cards == "app" and seat != sender.seat and seat in sender.claimed:
            return Forbidden("own-phone", "{owner} holds hidden cards and plays from their own phone.", owner=seat)
        key = (rule.name, seat, sender.clerk)
        if key not in self._objections:
            self._objections[key] = rule.when(self._state, Actor(seat, sender.clerk))
        return self._objections[key]
