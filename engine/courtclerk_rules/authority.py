"""Who may send which command, for which seat. Refusals and a view's `actions` both come from here."""

from collections.abc import Sequence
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
    member: int | None = None
    """With teams: which of the seat's people holds this phone."""


class Authority:
    """Answers for one moment of one game."""

    def __init__(self, game: AnyGame, state: State) -> None:
        self._game = game
        self._state = state
        self.waiting = () if state.result else game.question(state).seats
        self._for_clerk: dict[int, list[Rule[Any, Any]]] = {}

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
        """The commands that can be accepted, as far as the sender may know, in the rulebook's order."""
        state, rules = self._state, self._game.rules
        acting = seat if sender.clerk else sender.seat
        if state.result or acting in state.retired or (acting is None and not sender.clerk):
            return []
        if acting is None:
            by_seat = {other: self.actions(sender, other) for other in range(state.seats)}
            return [rule.name for rule in rules if rule.name in by_seat[self._default_seat(rule, sender)]]
        allowed = self._open_to_clerk(acting)
        if not sender.clerk:
            allowed = self._passing([rule for rule in allowed if not rule.clerk_only], Actor(acting, False))
        if state.cards == "app" and acting == sender.seat:
            return [rule.name for rule in allowed if not rule.hand_allows or rule.hand_allows(state, acting)]
        barred = self._needs_own_phone(sender, acting)
        return [rule.name for rule in allowed if not (barred and rule.private)]

    def _open_to_clerk(self, seat: int) -> list[Rule[Any, Any]]:
        """Every phone's view comes through here at every command, and a seat's own commands are among these."""
        if seat not in self._for_clerk:
            self._for_clerk[seat] = self._passing(self._game.rules, Actor(seat, True))
        return self._for_clerk[seat]

    def _passing(self, rules: Sequence[Rule[Any, Any]], actor: Actor) -> list[Rule[Any, Any]]:
        """Rules that share a guard ask it once."""
        state, passes, passing = self._state, {}, []
        for rule in rules:
            if (when := rule.when) not in passes:
                passes[when] = when(state, actor) is None
            if passes[when]:
                passing.append(rule)
        return passing

    def _default_seat(self, rule: Rule[Any, Any], sender: Sender) -> int:
        own = sender.seat
        if own is not None and not sender.clerk:
            return own
        mine = () if own is None or own in self._state.retired else (own,)
        if mine and rule.timing == "together" and rule.private:
            # A Clerk's repeated secret vote must be refused, not cast for somebody else.
            return mine[0]
        candidates = (*mine, *self.waiting) if own in self.waiting else self.waiting or mine
        for seat in candidates:
            if not self._objection(rule, sender, seat):
                return seat
        return candidates[0] if candidates else self._state.present()[0]

    def _needs_own_phone(self, sender: Sender, seat: int) -> bool:
        return self._state.cards == "app" and seat != sender.seat and seat in sender.claimed

    def _objection(self, rule: Rule[Any, Any], sender: Sender, seat: int) -> Refusal | None:
        if rule.private and self._needs_own_phone(sender, seat):
            return Forbidden("own-phone", "{owner} holds hidden cards and plays from their own phone.", owner=seat)
        return rule.when(self._state, Actor(seat, sender.clerk))
