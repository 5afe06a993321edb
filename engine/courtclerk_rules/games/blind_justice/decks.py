"""The four decks that the server keeps for a table with app cards."""

from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Self

from courtclerk_rules.chance import Chance

_ROUNDS = 12
MOST_BROUGHT_FORWARD = 100
"""More cases of one court than a game gets through."""
_MOST_LOOKED_AT = 1000


@dataclass
class CaseDeck:
    """Used cases go to the bottom, so one shuffle fixes the order for good, and its key is all that is stored."""

    size: int
    key: str
    drawn: int = 0
    forward: list[int] = field(default_factory=list)
    """The positions in the shuffle that were moved to the top."""

    @classmethod
    def shuffled(cls, size: int, chance: Chance) -> Self:
        return cls(size, f"{chance.below(1 << 96):024x}")

    @property
    def left(self) -> int:
        """How many are still to come before the first repeat."""
        return self.size - self.drawn % self.size

    def bring_least_met_forward(self, times_met: Callable[[list[int]], list[int]]) -> None:
        """Looks only as far down the deck as it takes to find a game's worth of cards that were never met."""
        times: list[int] = []
        depth = min(self.size, _MOST_LOOKED_AT)
        while len(times) < depth and (wanted := MOST_BROUGHT_FORWARD - times.count(0)):
            times += times_met([self._card_at(at) for at in range(len(times), min(len(times) + wanted, depth))])
        if any(times):
            self.forward = sorted(range(len(times)), key=times.__getitem__)[:MOST_BROUGHT_FORWARD]

    def draw(self) -> int:
        index = self._card_at(self._position_of(self.drawn % self.size))
        self.drawn += 1
        return index

    def _position_of(self, draw: int) -> int:
        if draw < len(self.forward):
            return self.forward[draw]
        position = draw - len(self.forward)
        for moved in sorted(self.forward):
            position += moved <= position
        return position

    def _card_at(self, position: int) -> int:
        # A Feistel network permutes a range of 4^half. Walking on until it falls inside the deck permutes the deck.
        half = max(3, (self.size.bit_length() + 1) // 2)
        mask = (1 << half) - 1
        while True:
            high, low = position >> half, position & mask
            for turn in range(_ROUNDS):
                digest = blake2b(f"{self.key} {turn} {low}".encode(), digest_size=4).digest()
                high, low = low, high ^ (int.from_bytes(digest) & mask)
            position = high << half | low
            if position < self.size:
                return position


@dataclass
class ChanceDeck:
    size: int
    order: list[int]
    """Top first. Held cards are out of the deck."""
    left: int
    """How many are still to come before the first repeat."""

    @classmethod
    def shuffled(cls, size: int, chance: Chance) -> Self:
        return cls(size, chance.shuffled(range(size)), size)

    def draw(self) -> int:
        index = self.order.pop(0)
        self.left -= 1
        return index

    def put_under(self, index: int | None) -> None:
        """Follows every draw, with None for a card that a firm holds on to."""
        if index is not None:
            self.order.append(index)
        self.left = self.left or len(self.order)


@dataclass
class CourtDecks:
    cases: CaseDeck
    chance: ChanceDeck
