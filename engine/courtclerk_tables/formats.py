"""The version of what is stored, and the steps that bring older data up to it on read."""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec

from courtclerk_rules.refusal import Refusal
from courtclerk_tables.memo import memoized

T = TypeVar("T")

Migration = Callable[[str, dict[str, Any]], dict[str, Any]]
"""Takes a record's type name (`Roster`, `Progress`, `Snapshot` or `Save`) and its JSON, one format up."""

FORMAT = 1
MIGRATIONS: dict[int, Migration] = {}
"""By the format that each starts from."""


@memoized
def decoder(kind: type[T]) -> "msgspec.json.Decoder[T]":
    return msgspec.json.Decoder(kind)


def read(stored: bytes, kind: type[T]) -> T:
    """Decodes a record whose first field is `format`."""
    if not stored.startswith(b'{"format":%d,' % FORMAT):
        stored = msgspec.json.encode(upgrade(kind.__name__, msgspec.json.decode(stored)))
    return decoder(kind).decode(stored)


def upgrade(kind: str, record: dict[str, Any]) -> dict[str, Any]:
    if record["format"] > FORMAT:
        raise Refusal("newer-format", "A newer Court Clerk saved this table. Upgrade this server to open it.")
    for older in range(record["format"], FORMAT):
        record = {**MIGRATIONS[older](kind, record), "format": older + 1}
    return record
