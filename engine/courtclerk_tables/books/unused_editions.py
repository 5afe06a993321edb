"""Deleting the editions that no table and no book refers to any more."""

from collections.abc import Iterator
from typing import cast

import msgspec
from redis import Redis

from courtclerk_tables import keys
from courtclerk_tables.books import editions
from courtclerk_tables.store import Store

# Unless it is held, or was taken up after the search for its users began, or that search outlasted such notes.
_DELETE = """
local use = redis.call('GET', KEYS[2])
if use and (not tonumber(use) or tonumber(use) >= tonumber(ARGV[1])) then return 0 end
if redis.call('TIME')[1] - ARGV[1] / 1000 > tonumber(ARGV[2]) then return 0 end
return redis.call('UNLINK', KEYS[1])
"""


class _RostersEdition(msgspec.Struct):
    edition: str | None = None


def delete_unused(store: Store) -> int:
    redis, began_ms = store.redis, store.now_ms()
    unused = set(editions.all_stored(redis))
    if unused:
        unused -= set(_in_use(redis))
    delete = redis.register_script(_DELETE)
    return sum(
        int(delete([editions.PREFIX + edition, editions.use_key(edition)], [began_ms, editions.HELD_SECONDS // 2]))
        for edition in unused
    )


def _in_use(redis: Redis) -> Iterator[str | None]:
    for table in redis.scan_iter(f"{keys.TABLE_PREFIX}*", count=1000):
        if roster := cast(bytes | None, redis.hget(table, "roster")):
            yield msgspec.json.decode(roster, type=_RostersEdition).edition
    for book in redis.scan_iter(f"{keys.BOOK_PREFIX}*", count=1000):
        if not book.endswith(b":cases") and (edition := cast(bytes | None, redis.hget(book, "edition"))):
            yield edition.decode()
