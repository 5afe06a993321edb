"""Dice and shuffles from a secret seed and a counter, so a command sent again after an undo gets the same luck."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


class Chance:
    def __init__(self, seed: bytes, draws: int = 0) -> None:
        self._seed = seed
        self.draws = draws

    def below(self, limit: int) -> int:
        """A number from 0 to `limit` - 1. Taken from 128 bits, so the remainder's bias is immeasurable."""
        digest = blake2b(self.draws.to_bytes(8), key=self._seed, digest_size=16).digest()
        self.draws += 1
        return int.from_bytes(digest) % limit

    def d6(self) -> int:
        return self.below(6) + 1

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        cards = list(items)
        for last in range(len(cards) - 1, 0, -1):
            other = self.below(last + 1)
            cards[last], cards[other] = cards[other], cards[last]
        return cards
