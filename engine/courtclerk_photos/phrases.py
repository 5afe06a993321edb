"""Text with its place on a levelled page. Lengths are in pixels, and y grows downwards."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

_LEADER = re.compile(r"(?:[.·…_•] ?){2,}|…|-{3,}")
_WIDE_GAP = 1.25
"""In heights of the text. The middles of two letters with a space between them are nearer than this."""


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True)
class Phrase:
    """Characters on one straight line, each with the x of its middle and the recogniser's confidence in it."""

    text: str
    xs: tuple[float, ...]
    scores: tuple[float, ...]
    y: float
    """At the first character."""
    slope: float
    height: float

    @property
    def left(self) -> float:
        return self.xs[0] - 0.25 * self.height

    @property
    def right(self) -> float:
        return self.xs[-1] + 0.25 * self.height

    @property
    def middle(self) -> tuple[float, float]:
        x = (self.xs[0] + self.xs[-1]) / 2
        return x, self.y_at(x)

    @property
    def box(self) -> Box:
        top, bottom = sorted((self.y, self.y_at(self.xs[-1])))
        return Box(self.left, top - self.height / 2, self.right, bottom + self.height / 2)

    @property
    def confidence(self) -> float:
        """That of its least certain letter or digit."""
        return min((score for char, score in zip(self.text, self.scores, strict=True) if char.isalnum()), default=1)

    def y_at(self, x: float) -> float:
        return self.y + self.slope * (x - self.xs[0])

    def part(self, start: int, end: int) -> "Phrase | None":
        """Some of its characters, without the spaces around them."""
        text = self.text[start:end]
        start, text = start + len(text) - len(text.lstrip()), text.strip()
        if not text:
            return None
        kept = slice(start, start + len(text))
        return replace(self, text=text, xs=self.xs[kept], scores=self.scores[kept], y=self.y_at(self.xs[start]))

    def cut_at(self, places: Iterable[int]) -> list["Phrase"]:
        parts = (self.part(start, end) for start, end in pairwise([0, *places, len(self.text)]))
        return [part for part in parts if part]

    def gaps_over(self, width: float) -> list[int]:
        """The places of the characters whose middles are further than that from the one before."""
        inked = [index for index, char in enumerate(self.text) if char != " "]
        return [after for before, after in pairwise(inked) if self.xs[after] - self.xs[before] > width]

    def pieces(self) -> Iterator["Phrase"]:
        """What stands between its wide gaps and its rows of dots."""
        line = replace(self, text=_LEADER.sub(lambda dots: " " * len(dots[0]), self.text))
        inked = [index for index, char in enumerate(line.text) if char != " "]
        yield from line.cut_at(
            after
            for before, after in pairwise(inked)
            if self.xs[after] - self.xs[before] > _WIDE_GAP * self.height or after - before > 2
        )


def box_around(phrases: Iterable[Phrase]) -> Box:
    lefts, tops, rights, bottoms = zip(*(phrase.box for phrase in phrases), strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))
