"""The whole store as one file, which any Redis or Valkey can take back. Play goes on while it is made."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any, cast

from redis import Redis, WatchError

from courtclerk_errands import pieces
from courtclerk_tables import backup_file, formats, keys
from courtclerk_tables.backup_file import KIND, Key, Thing, thing_of
from courtclerk_tables.keys import BOOK_PREFIX
from courtclerk_tables.restoring import restore

__all__ = ["BOOK_PREFIX", "KIND", "back_up", "restore"]

_PIECEMEAL_ATTEMPTS = 5
_OTHERS_AT_ONCE = 500
_LEFT_OUT = (
    "cc:online:",
    "cc:limit",
    keys.DEADLINES,
    keys.OUTBOX,
    keys.REPORTS_WAITING,
    keys.AWAKE,
    keys.FORMAT,
    *keys.COMPUTER_TURNS,
)

# Gives nothing if the keys take more than ARGV[1] bytes.
_READ = """
local commands = {string = {'GET'}, hash = {'HGETALL'}, set = {'SMEMBERS'}, list = {'LRANGE', 0, -1},
                  zset = {'ZRANGE', 0, -1, 'WITHSCORES'}}
if ARGV[1] then
  local size = 0
  for _, key in ipairs(KEYS) do size = size + (redis.call('MEMORY', 'USAGE', key) or 0) end
  if size > tonumber(ARGV[1]) then return false end
end
local found = {}
for _, key in ipairs(KEYS) do
  local kind = redis.call('TYPE', key).ok
  if commands[kind] then
    local values = redis.call(commands[kind][1], key, unpack(commands[kind], 2))
    found[#found + 1] = {key, kind, redis.call('PTTL', key), kind == 'string' and {values} or values}
  end
end
return found
"""


def back_up(redis: Redis, path: Path, data_format: int = formats.FORMAT) -> int:
    """Returns the number of tables. `data_format` is the oldest that can read all that the store holds."""
    tables = 0

    def everything() -> Iterator[Key]:
        nonlocal tables
        for names in _groups(redis):
            for key in _read_together(redis, names):
                tables += key.name.startswith(keys.TABLE_PREFIX)
                yield key

    backup_file.write(path, everything(), data_format)
    return tables


def _groups(redis: Redis) -> Iterator[list[str]]:
    """In an order in which nothing is missing that an earlier group relies on."""

    def listed() -> set[Thing]:
        names = (name.decode() for name in redis.scan_iter(f"{keys.PREFIX}*", count=1000))
        return {thing_of(name) for name in names if not name.startswith(_LEFT_OUT)}

    def of_kind(kind: str, things: set[Thing]) -> Iterator[list[str]]:
        return (thing.key_names() for thing in sorted(things) if thing.kind == kind)

    # Idempotency records are listed before the tables are read: one must never outlive its command's effect.
    first = listed()
    # Editions come early, as one goes when its last table does, and again late, for tables that start meanwhile.
    yield from chain(of_kind("edition", first), of_kind("table", first))
    later = listed()
    yield from chain(of_kind("club", later), of_kind("book", later), of_kind("edition", later - first))
    too_new = {thing for thing in later - first if "once:" in thing.id}
    others = [name for [name] in of_kind("other", later - too_new)]
    yield from (others[start : start + _OTHERS_AT_ONCE] for start in range(0, len(others), _OTHERS_AT_ONCE))


def _read_together(redis: Redis, names: list[str]) -> list[Key]:
    """As they all were at one instant. One large read would hold up every table, so that is the last resort."""
    read = redis.register_script(_READ)
    found = read(names, [4 * pieces.PIECE_BYTES])
    for _ in range(_PIECEMEAL_ATTEMPTS if found is None else 0):
        with redis.pipeline() as unchanged, suppress(WatchError):
            unchanged.watch(*names)  # type: ignore[no-untyped-call]
            piecemeal = [key for name in names if (key := _read_in_pieces(redis, name))]
            unchanged.multi()
            unchanged.ping()
            unchanged.execute()
            return piecemeal
    found = read(names) if found is None else found
    return [Key(name.decode(), kind.decode(), expires_in_ms, values) for name, kind, expires_in_ms, values in found]


def _read_in_pieces(redis: Redis, name: str) -> Key | None:
    kind = cast(bytes, redis.type(name)).decode()
    values: list[bytes] = []
    if kind == "string":
        values = [value] if (value := cast(bytes | None, redis.get(name))) is not None else []
    elif kind == "list":
        values = list(pieces.read_list(redis, name, at_a_time=20))
    elif kind == "set":
        values = list(set(redis.sscan_iter(name, count=1000)))
    elif kind == "hash":
        values = list(chain(*pieces.read_hash(redis, name).items()))
    elif kind == "zset":
        values = list(chain(*dict(redis.zscan_iter(name, count=1000, score_cast_func=bytes)).items()))
    return Key(name, cast(Any, kind), redis.pttl(name), values) if values else None
