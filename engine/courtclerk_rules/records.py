"""The best few of something, kept so that a closing summary can name a tie and outlive a reversed payment."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar


class _Sum(Protocol):
    @property
    def amount(self) -> int: ...


R = TypeVar("R", bound=_Sum)


def with_record(records: Sequence[R], new: R, kept: int) -> list[R]:
    """Largest first, and among equals the earliest. Nothing is no record."""
    return sorted([*records, new] if new.amount > 0 else records, key=lambda record: -record.amount)[:kept]


def without_record(records: Sequence[R], struck: Callable[[R], bool]) -> list[R]:
    """Takes out the first that matches."""
    place = next((place for place, record in enumerate(records) if struck(record)), len(records))
    return [*records[:place], *records[place + 1 :]]


def leaders(records: Sequence[R]) -> list[R]:
    return [record for record in records if record.amount == records[0].amount]


def listed(record: R | None) -> list[R]:
    return [] if record is None else [record]
