"""What happened, as data. The app puts it into words, so that it can be translated."""

from dataclasses import asdict, dataclass, fields
from types import ModuleType
from typing import Any, ClassVar, Literal

NoticeKind = Literal["turn", "jury", "offer", "vote", "sued", "reminder", "result"]


@dataclass(frozen=True)
class Happening:
    """One kind of journal entry. Its fields are the entry's `data`, and the API's reference is derived from them.

    Stored entries are never rewritten. So a field that is added later needs a default, which stands for its absence.
    """

    kind: ClassVar[str]
    """No two kinds share it, in any game."""

    def as_data(self) -> dict[str, Any]:
        """A copy, without the fields that are at their defaults."""
        data = asdict(self)
        return {field.name: data[field.name] for field in fields(self) if data[field.name] != field.default}


def happenings_in(module: ModuleType) -> tuple[type[Happening], ...]:
    classes = (member for member in vars(module).values() if isinstance(member, type))
    return tuple(each for each in classes if issubclass(each, Happening) and each is not Happening)


@dataclass(frozen=True)
class Entry:
    kind: str
    data: dict[str, Any]
    audience: tuple[int, ...] | None = None
    """The seats that may read it. None is everyone."""

    def is_for(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience


def entry_of(kind: Happening | str, data: dict[str, Any], audience: tuple[int, ...] | None = None) -> Entry:
    """A bare kind with loose data is what programs written for the first release pass."""
    if isinstance(kind, str):
        return Entry(kind, data, audience)
    if data:
        raise TypeError(f"{type(kind).__name__} holds all of its entry's data, so {', '.join(data)} can't be added")
    return Entry(kind.kind, kind.as_data(), audience)


@dataclass(frozen=True)
class Notice:
    """A nudge for one seat. It has no data, so it can't hold a secret."""

    kind: NoticeKind
    seat: int
