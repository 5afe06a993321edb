"""A table's history, compressed while nobody uses it. Undo steps are nearly alike, so they shrink well.

The roster, the progress and the present snapshot stay as they are. `Store.load` unpacks the rest.
"""

import lzma
from contextlib import suppress

from msgspec import msgpack
from redis import Redis, WatchError

from courtclerk_errands import pieces
from courtclerk_tables import keys

PACKED = "packed"
"""A field of the table's hash, with the history's size before packing, and the part that holds it."""
LIGHT_BYTES = 1024 * 1024
LISTS = ("journal", "undo", "redo")
SET = "undone"
READERS_GRACE_MS = 2000
"""A request that loaded the table just before it was packed may still be about to read its journal."""


def packing_writes(redis: Redis, code: str) -> list[tuple[str | int, ...]]:
    """For a commit that also raises the table's revision."""
    history = {part: list(pieces.read_list(redis, keys.part(code, part))) for part in LISTS}
    history[SET] = list(redis.sscan_iter(keys.part(code, SET), count=1000))
    whole = msgpack.encode(history)
    return [
        *pieces.keep_as(pieces.put_bytes(redis, lzma.compress(whole, preset=2)), keys.part(code, PACKED)),
        *(("PEXPIRE", keys.part(code, part), READERS_GRACE_MS) for part in history),
        ("HSET", keys.table(code), PACKED, len(whole)),
    ]


def unpack(redis: Redis, code: str) -> None:
    """An errand. It does nothing if someone else gets there first."""
    with redis.pipeline() as unpacking, suppress(WatchError):
        unpacking.watch(keys.part(code, PACKED))  # type: ignore[no-untyped-call]
        packed = pieces.read_bytes(redis, keys.part(code, PACKED))
        if not redis.hexists(keys.table(code), PACKED):
            return
        history = msgpack.decode(lzma.decompress(packed), type=dict[str, list[bytes]])
        unpacking.multi()
        for part, records in history.items():
            if records:
                put = pieces.put_set if part == SET else pieces.put_list
                pieces.keep_in(unpacking, put(redis, records), keys.part(code, part))
        unpacking.unlink(keys.part(code, PACKED))
        unpacking.hdel(keys.table(code), PACKED)
        unpacking.execute()
