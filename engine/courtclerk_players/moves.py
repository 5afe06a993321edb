"""What a computer player is given, and what it gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Literal

from courtclerk_players.remarks import Remark

Json = Mapping[str, Any]
Level = Literal["easy", "sharp"]

LEVELS: tuple[Level, ...] = ("easy", "sharp")

LOGISTIC_SPREAD = 1.7
"""A normal curve is nearly a logistic one whose scale is its standard deviation over this."""


@dataclass(frozen=True)
class Move:
    command: str
    """Its name, as in a view's `actions`."""
    fields: dict[str, Any] = field(default_factory=dict)
    line: Remark | None = None
    """Said aloud with the move. It depends on nothing that is still secret once the move is made."""
    reason: Remark | None = None
    """To be kept until the game is over. It may say that a hand was weak, but never names a card in it."""


@dataclass(frozen=True)
class Turn:
    """All that one seat knows when it is asked to move."""

    view: Json
    journal: Sequence[Json]
    """Without the entries that were undone."""
    level: Level
    seed: bytes

    @property
    def seat(self) -> int:
        return int(self.view["you"]["seat"])

    @property
    def state(self) -> Json:
        state: Json = self.view["state"]
        return state

    def may(self, command: str) -> bool:
        return command in self.view["actions"]

    def whim(self, about: str) -> Random:
        """Chance that is the same whenever this question is put, and unrelated to that `about` anything else."""
        return self.nature(f"{about} {self.view['prompt']}")

    def nature(self, about: str) -> Random:
        """Chance that is the same all through the game."""
        return Random(self.seed + f" {self.seat} {about}".encode())
