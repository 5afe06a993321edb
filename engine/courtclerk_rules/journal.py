"""What happened, as data. The app puts it into words, so that it can be translated."""

from dataclasses import dataclass
from typing import Any, Literal

NoticeKind = Literal["turn", "jury", "offer", "vote", "sued", "reminder", "result"]


@dataclass(frozen=True)
class Entry:
    kind: str
    data: dict[str, Any]
    audience: tuple[int, ...] | None = None
    """The seats that may read it. None is everyone."""

    def is_for(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience


@dataclass(frozen=True)
class Notice:
    """A nudge for one seat. It has no data, so it can't hold a secret."""

    kind: NoticeKind
    seat: int
