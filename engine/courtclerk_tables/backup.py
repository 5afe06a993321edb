"""The whole store as one gzipped file of JSON lines, which any Redis or Valkey can take back."""

import gzip
import zlib
from collections.abc import Iterator
from pathlib import Path

import msgspec
from redis import Redis

from courtclerk_rules.refusal import BadField, Refusal
from courtclerk_tables import formats, keys
from courtclerk_tables.store import Store

KIND = "courtclerk-backup"
BOOK_PREFIX = "cc:book:"

_READ = """
local commands = {string = {'GET'}, hash = {'HGETALL'}, set = {'SMEMBERS'}, list = {'LRANGE', 0, -1},
                  zset = {'ZRANGE', 0, -1, 'WITHSCORES'}}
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
_WRITE = {"string": "SET", "hash": "HSET", "set": "SADD", "list": "RPUSH", "zset": "ZADD"}
_LEFT_OUT = (b"cc:table", b"cc:online:", b"cc:limit", keys.DEADLINES.encode(), keys.OUTBOX.encode())


class _Header(msgspec.Struct):
    kind: str
    format: int


class _Key(msgspec.Struct, array_like=True):
    name: str
    type: str
    expires_in_ms: int
    values: list[bytes]


def back_up(redis: Redis, path: Path) -> int:
    """Returns the number of tables. Each is read in one step, so the server may be running."""
    read = redis.register_script(_READ)
    # Idempotency records are listed before the tables are read: one must never outlive its command's effect.
    receipts = list(redis.scan_iter(keys.once("*"), count=1000))
    codes = sorted(set(Store(redis).codes()))

    def groups() -> Iterator[list[str] | list[bytes]]:
        yield from (keys.everything_of(code) for code in codes)
        yield from (receipts[start : start + 1000] for start in range(0, len(receipts), 1000))
        rest = set(redis.scan_iter(f"{keys.PREFIX}*", count=1000))
        yield [key for key in rest if not key.startswith((*_LEFT_OUT, keys.once("").encode()))]

    unfinished = path.with_name(path.name + ".part")
    unfinished.touch(mode=0o600)
    with gzip.open(unfinished, "wb", compresslevel=6) as file:
        file.write(msgspec.json.encode(_Header(KIND, formats.FORMAT)) + b"\n")
        for group in groups():
            for name, kind, expires_in_ms, values in read(group):
                file.write(msgspec.json.encode(_Key(name.decode(), kind.decode(), expires_in_ms, values)) + b"\n")
    unfinished.replace(path)
    return len(codes)


def restore(redis: Redis, path: Path, replace: bool) -> int:
    """Returns the number of tables. Tables and books that aren't in the backup stay."""
    saved = _read(path)
    codes = [key.name.removeprefix(keys.TABLE_PREFIX) for key in saved if key.name.startswith(keys.TABLE_PREFIX)]
    clashes = [code for code in codes if redis.exists(keys.table(code))]
    if not replace:
        _refuse_to_overwrite(redis, clashes, saved)
    with redis.pipeline() as transaction:
        for code in codes:
            transaction.delete(*keys.everything_of(code))
            # The worker looks at each, and sets its true deadline.
            transaction.zadd(keys.DEADLINES, {code: 0})
        for key in saved:
            if key.name == keys.PUSH_KEY:
                # Another key would void the subscriptions that this server already has.
                transaction.set(key.name, key.values[0], nx=True)
                continue
            transaction.delete(key.name)
            values = key.values[::-1] if key.type == "zset" else key.values
            transaction.execute_command(_WRITE[key.type], key.name, *values)  # type: ignore[no-untyped-call]
            if key.expires_in_ms > 0:
                transaction.pexpire(key.name, key.expires_in_ms)
        for code in clashes:
            transaction.publish(Store(redis).channel, code)
        transaction.execute()
    return len(codes)


def _refuse_to_overwrite(redis: Redis, clashes: list[str], saved: list[_Key]) -> None:
    advice = "Add --replace to go back to the backup's."
    if clashes:
        raise Refusal("table-exists", f"Table {clashes[0]} is already here. {advice}")
    if any(key.name.startswith(BOOK_PREFIX) and redis.exists(key.name) for key in saved):
        raise Refusal("book-exists", f"One of the backup's Verdict Books is already here. {advice}")


def _read(path: Path) -> list[_Key]:
    """All of it, so that a damaged end is found before anything is written."""
    damaged = BadField("damaged-backup", f"{path} is damaged, or isn't a Court Clerk backup.")
    try:
        with gzip.open(path) as file:
            header = msgspec.json.decode(file.readline(1000), type=_Header)
            if header.kind == KIND and header.format > formats.FORMAT:
                raise BadField("newer-format", f"A newer Court Clerk made {path}. Upgrade to restore it.")
            saved = [msgspec.json.decode(line, type=_Key) for line in file]
    except (gzip.BadGzipFile, EOFError, zlib.error, msgspec.MsgspecError) as error:
        raise damaged from error
    if header.kind != KIND or not all(key.name.startswith(keys.PREFIX) and key.type in _WRITE for key in saved):
        raise damaged
    return saved
