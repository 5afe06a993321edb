"""One seat's risk of losing after each card that it could play, over every way in which the others could play."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache

from courtclerk_players.jaccuse.memory import Memory, likely_votes
from courtclerk_players.jaccuse.position import Position, after, risk
from courtclerk_rules.games.jaccuse.cards import SUSPICION_CARDS, Majority, Suspicion, carried

Chances = tuple[float, ...]
"""One for each of `SUSPICION_CARDS`."""

ANY_CARD: Chances = (0.25,) * len(SUSPICION_CARDS)


class Lookahead:
    def __init__(self, seats: list[int], seat: int, memory: Memory, own_cards: list[int], majority: Majority) -> None:
        self._seats, self._place, self._memory, self._majority = seats, seats.index(seat), memory, majority
        self._own_cards = own_cards
        self._unseen = memory.unseen(own_cards)
        self._results: dict[tuple[Position, int], Chances] = {}

    def votes(self, now: Position, hand: Sequence[Suspicion], rounds: int) -> dict[Suspicion, float]:
        """The risk after each vote, looking one or two rounds ahead."""
        others, risks = self._other_voters(now), {}
        for vote in hand:
            kept = [card for card in hand if card != vote] if len(hand) > 2 else SUSPICION_CARDS
            outcomes = _outcomes(others, vote, self._majority)
            risks[vote] = (
                sum(
                    copies * self._expected(now, types, outcomes, kept, self._own_cards, rounds)
                    for types, copies in self._unseen.items()
                )
                / self._unseen.total()
            )
        return risks

    def investigations(self, now: Position, hand: Sequence[Suspicion], rounds: int) -> list[float]:
        """The risk after each of the Inspector's own cards."""
        outcomes = _outcomes(self._other_voters(now), None, self._majority)
        return [self._expected(now, types, outcomes, hand, self._own_cards, rounds) for types in self._own_cards]

    def sides(self, now: Position, types: int, hand: Sequence[Suspicion], rounds: int) -> list[float]:
        """The risk after sending these types across to the left, and to the right."""
        half = len(self._seats) // 2
        return [self._risk(after(now, types, steps), hand, self._own_cards, rounds) for steps in (half, -half)]

    def _expected(
        self, now: Position, types: int, outcomes: Chances, hand: Sequence[Suspicion], cards: list[int], rounds: int
    ) -> float:
        return sum(
            chance * self._risk(position, hand, cards, rounds)
            for chance, position in zip(outcomes, self._results_of(now, types), strict=True)
            if chance
        )

    def _results_of(self, now: Position, types: int) -> list[Position]:
        """In the order of `SUSPICION_CARDS`. Where the Inspector picks a side, they pick the safer for themselves."""
        size = len(self._seats)
        across = after(now, types, size // 2)
        if size % 2:
            across = min(across, after(now, types, -(size // 2)), key=lambda position: risk(position, now.inspector))
        return [after(now, types, 1), after(now, types, -1), across, after(now, types, 0)]

    def _risk(self, position: Position, hand: Sequence[Suspicion], cards: list[int], rounds: int) -> float:
        if rounds == 1 or position.arrested:
            return risk(position, self._place)
        if position.inspector == self._place:
            outcomes = _outcomes((ANY_CARD,) * (len(self._seats) - 1), None, self._majority)
            return min(_weighed(outcomes, self._risks_by_outcome(position, types)) for types in cards or self._unseen)
        by_outcome, others = self._risks_by_outcome(position, 0), (ANY_CARD,) * (len(self._seats) - 2)
        return min(_weighed(_outcomes(others, vote, self._majority), by_outcome) for vote in hand)

    def _risks_by_outcome(self, position: Position, types: int) -> Chances:
        """For an investigation card of these types or, with 0, for any unseen one."""
        if (position, types) not in self._results:
            cards = Counter([types]) if types else self._unseen
            risks, total = [0.0] * len(SUSPICION_CARDS), cards.total()
            for card, copies in cards.items():
                for index, result in enumerate(self._results_of(position, card)):
                    risks[index] += risk(result, self._place) * copies / total
            self._results[position, types] = tuple(risks)
        return self._results[position, types]

    def _other_voters(self, now: Position) -> tuple[Chances, ...]:
        holders = {card.place for card in now.loose}
        return tuple(
            likely_votes(self._memory.hand_of(seat), place in holders, self._memory.wary(seat))
            for place, seat in enumerate(self._seats)
            if place not in (self._place, now.inspector)
        )


def _weighed(chances: Chances, risks: Chances) -> float:
    return sum(chance * value for chance, value in zip(chances, risks, strict=True))


@lru_cache(maxsize=256)
def _outcomes(others: tuple[Chances, ...], own: Suspicion | None, majority: Majority) -> Chances:
    """The chance that the vote comes to each card."""
    ballots: dict[tuple[Suspicion, ...], float] = {(own,) if own else (): 1.0}
    for voter in others:
        grown: dict[tuple[Suspicion, ...], float] = defaultdict(float)
        for votes, so_far in ballots.items():
            for card, chance in zip(SUSPICION_CARDS, voter, strict=True):
                if chance:
                    grown[tuple(sorted((*votes, card)))] += so_far * chance
        ballots = grown
    outcomes = [0.0] * len(SUSPICION_CARDS)
    for votes, chance in ballots.items():
        outcomes[_outcome(votes, majority)] += chance
    return tuple(outcomes)


@cache
def _outcome(votes: tuple[Suspicion, ...], majority: Majority) -> int:
    return SUSPICION_CARDS.index(carried(votes, majority) or "jaccuse")
