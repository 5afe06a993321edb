"""A backup's file: gzipped JSON lines, a header and then a line for each key of the store."""

import gzip
import os
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from courtclerk_rules.messages import say
from courtclerk_rules.refusal import BadField
from courtclerk_tables import club_keys, formats, keys
from courtclerk_tables.books import editions, stored

KIND = "courtclerk-backup"
UNFINISHED = ".part"
_UNREADABLE = (gzip.BadGzipFile, EOFError, zlib.error, msgspec.MsgspecError)


class _Header(msgspec.Struct):
    kind: str
    format: int


class Key(msgspec.Struct, array_like=True):
    name: str
    type: Literal["string", "hash", "set", "list", "zset"]
    expires_in_ms: int
    values: list[bytes]


class Thing(NamedTuple):
    """What one or more keys make up. Its keys are read at one instant, and written back at one instant."""

    kind: Literal["table", "club", "book", "edition", "other"]
    id: str

    def key_names(self) -> list[str]:
        """The first exists whenever the thing does."""
        if self.kind == "table":
            return keys.everything_of(self.id)
        if self.kind == "club":
            return club_keys.everything_of(self.id)
        if self.kind == "book":
            return [stored.record_key(self.id), stored.cases_key(self.id)]
        return [editions.PREFIX + self.id if self.kind == "edition" else self.id]


def thing_of(name: str) -> Thing:
    start, _, rest = name.removeprefix(keys.PREFIX).partition(":")
    own_id = rest.partition(":")[0]
    if start == "table" or start.startswith("table-"):
        return Thing("table", own_id)
    if start in ("club", "club-part", "reports", "met"):
        return Thing("club", own_id)
    if start == "book":
        return Thing("book", own_id)
    return Thing("edition", own_id) if start == "book-edition" else Thing("other", name)


def write(path: Path, saved: Iterable[Key], data_format: int) -> None:
    """The file appears only once it is on the disk and has been read back whole."""
    descriptor, name = tempfile.mkstemp(UNFINISHED, f"{path.name}.", path.parent)
    unfinished, count = Path(name), 0
    try:
        with open(descriptor, "wb") as file:
            with gzip.GzipFile("", "wb", compresslevel=6, fileobj=file) as lines:
                lines.write(msgspec.json.encode(_Header(KIND, data_format)) + b"\n")
                for key in saved:
                    lines.write(msgspec.json.encode(key) + b"\n")
                    count += 1
            file.flush()
            os.fsync(file.fileno())
        if check(unfinished) != count:
            raise _damaged(path)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def read(path: Path) -> Iterator[Key]:
    """Damage may show only at the end, so go through it once before acting on any of it."""
    try:
        with gzip.open(path) as file:
            _require_header(file.readline(1000), path)
            for line in file:
                key = msgspec.json.decode(line, type=Key)
                if not (key.name.startswith(keys.PREFIX) and key.values):
                    raise _damaged(path)
                yield key
    except _UNREADABLE as error:
        raise _damaged(path) from error


def check(path: Path) -> int:
    """Reads all of it, and returns the number of keys."""
    return sum(1 for _ in read(path))


def check_header(path: Path) -> None:
    try:
        with gzip.open(path) as file:
            _require_header(file.readline(1000), None)
    except _UNREADABLE as error:
        raise _damaged(None) from error


def _require_header(line: bytes, path: Path | None) -> None:
    header = msgspec.json.decode(line, type=_Header)
    if header.kind != KIND:
        raise _damaged(path)
    if header.format > formats.FORMAT:
        if path is None:
            raise BadField("newer-format", "That file was made by a newer Court Clerk. Upgrade to restore it.")
        raise BadField(
            "newer-format", say("{file} was made by a newer Court Clerk. Upgrade to restore it.", file=str(path))
        )


def _damaged(path: Path | None) -> BadField:
    if path is None:
        return BadField("damaged-backup", "That file is damaged, or isn't a Court Clerk backup.")
    return BadField("damaged-backup", say("{file} is damaged, or isn't a Court Clerk backup.", file=str(path)))
