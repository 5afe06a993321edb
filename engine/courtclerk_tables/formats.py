"""The version of what is stored, and the steps that bring older data up to it on read."""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec

from courtclerk_rules.refusal import Refusal
from courtclerk_tables.memo import memoized

T = TypeVar("T")

Migration = Callable[[str, dict[str, Any]], dict[str, Any]]
"""Takes a record's type name (`Roster`, `Progress`, `Snapshot` or `Save`) and its JSON, one format up."""


def _only_fields_were_added(kind: str, record: dict[str, Any]) -> dict[str, Any]:
    """Each new field has a default. The number still rises, so that an older server doesn't drop them unseen."""
    return record


FORMAT = 2
MIGRATIONS: dict[int, Migration] = {1: _only_fields_were_added}
"""By the format that each starts from."""

_HOLD_SNAPSHOTS = ("snapshot", "undo", "redo")


@memoized
def decoder(kind: type[T]) -> "msgspec.json.Decoder[T]":
    return msgspec.json.Decoder(kind)


def read(stored: bytes, kind: type[T]) -> T:
    """Decodes a record whose first field is `format`."""
    if not stored.startswith(b'{"format":%d,' % FORMAT):
        stored = msgspec.json.encode(upgrade(kind.__name__, msgspec.json.decode(stored)))
    return decoder(kind).decode(stored)


def upgrade(kind: str, record: dict[str, Any]) -> dict[str, Any]:
    """Brings a record up to the present format, and each snapshot that it holds."""
    if record["format"] > FORMAT:
        raise Refusal("newer-format", "A newer Court Clerk saved this table. Upgrade this server to open it.")
    for older in range(record["format"], FORMAT):
        record = {**MIGRATIONS[older](kind, record), "format": older + 1}
    return {name: _upgrade_snapshots(value) if name in _HOLD_SNAPSHOTS else value for name, value in record.items()}


def _upgrade_snapshots(held: Any) -> Any:
    """Whatever isn't an older snapshot is left for the decoder to judge, as a file may hold anything."""
    if isinstance(held, list):
        return [_upgrade_snapshots(each) for each in held]
    if isinstance(held, dict) and type(held.get("format")) is int and held["format"] in MIGRATIONS:
        return upgrade("Snapshot", held)
    return held
