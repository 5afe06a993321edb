"""Large values on their way through the store.

The store does one command at a time and syncs each write, so one huge command would hold up every table. These go in
pieces, under a key that expires unless a commit renames it.
"""

import io
import secrets
from collections.abc import Iterable, Iterator, Mapping
from typing import cast

from redis import Redis
from redis.client import Pipeline

PIECE_BYTES = 256 * 1024
PIECE_ITEMS = 500
KEPT_SECONDS = 600
PREFIX = "cc-passing:"
"""Outside `cc:`, so that backups leave it out."""


def new_key() -> str:
    return PREFIX + secrets.token_hex(12)


def put_bytes(redis: Redis, content: bytes, seconds: int = KEPT_SECONDS) -> str:
    """Returns the key of a list of the pieces."""
    whole = memoryview(content)
    pieces = (whole[start : start + PIECE_BYTES].tobytes() for start in range(0, len(content), PIECE_BYTES))
    return put_list(redis, pieces, seconds)


def read_bytes(redis: Redis, key: str) -> bytes:
    """Empty if the key is gone."""
    # Copied as they come. Joining them at the end would be one long copy.
    whole = io.BytesIO()
    whole.writelines(read_list(redis, key, at_a_time=1))
    return whole.getvalue()


def put_list(redis: Redis, items: Iterable[bytes], seconds: int = KEPT_SECONDS) -> str:
    return put(redis, "RPUSH", ((item,) for item in items), seconds)


def put_set(redis: Redis, members: Iterable[bytes]) -> str:
    return put(redis, "SADD", ((member,) for member in members))


def put_hash(redis: Redis, fields: Mapping[str, bytes]) -> str:
    return put(redis, "HSET", ((name.encode(), value) for name, value in fields.items()))


def read_list(redis: Redis, key: str, at_a_time: int = 100) -> Iterator[bytes]:
    for start in range(0, redis.llen(key), at_a_time):
        yield from cast(list[bytes], redis.lrange(key, start, start + at_a_time - 1))


def read_hash(redis: Redis, key: str) -> dict[bytes, bytes]:
    return dict(redis.hscan_iter(key, count=100))


def keep_as(key: str, lasting_key: str) -> list[tuple[str, ...]]:
    """The commands that give what was put its place for good. With nothing put, there is no such key to rename."""
    return [("RENAME", key, lasting_key), ("PERSIST", lasting_key)]


def keep_in(transaction: Pipeline, key: str, lasting_key: str) -> None:
    for command in keep_as(key, lasting_key):
        transaction.execute_command(*command)  # type: ignore[no-untyped-call]


def put(redis: Redis, command: str, items: Iterable[tuple[bytes, ...]], seconds: int = KEPT_SECONDS) -> str:
    """Each item is the arguments that add one member with that command."""
    key = new_key()
    for piece in _grouped(items):
        with redis.pipeline() as writing:
            writing.execute_command(command, key, *piece)  # type: ignore[no-untyped-call]
            writing.expire(key, seconds)
            writing.execute()
    return key


def _grouped(items: Iterable[tuple[bytes, ...]]) -> Iterator[list[bytes]]:
    piece: list[bytes] = []
    size = 0
    for item in items:
        piece += item
        size += sum(map(len, item))
        if size >= PIECE_BYTES or len(piece) >= PIECE_ITEMS:
            yield piece
            piece, size = [], 0
    if piece:
        yield piece
