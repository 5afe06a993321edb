"""A countdown that is stored as data. The worker acts on it when it runs out."""

from dataclasses import dataclass
from typing import Self


@dataclass
class Clock:
    length_ms: int
    ends_at_ms: int | None
    """None while paused."""
    paused_left_ms: int | None = None

    @classmethod
    def started(cls, now_ms: int, seconds: int) -> Self:
        return cls(length_ms=seconds * 1000, ends_at_ms=now_ms + seconds * 1000)

    @property
    def running(self) -> bool:
        return self.ends_at_ms is not None

    def left_ms(self, now_ms: int) -> int:
        if self.ends_at_ms is None:
            return self.paused_left_ms or 0
        return max(0, self.ends_at_ms - now_ms)

    def pause(self, now_ms: int) -> None:
        self.paused_left_ms, self.ends_at_ms = self.left_ms(now_ms), None

    def resume(self, now_ms: int) -> None:
        self.ends_at_ms, self.paused_left_ms = now_ms + self.left_ms(now_ms), None

    def extend(self, seconds: int) -> None:
        self.length_ms += seconds * 1000
        if self.ends_at_ms is None:
            self.paused_left_ms = (self.paused_left_ms or 0) + seconds * 1000
        else:
            self.ends_at_ms += seconds * 1000
