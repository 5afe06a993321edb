"""Bringing a backup into a store that may be in use, one table, club or book at a time."""

from collections import Counter, defaultdict
from pathlib import Path

import msgspec
from redis import Redis
from redis.client import Pipeline

from courtclerk_errands import pieces
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import Refusal
from courtclerk_tables import backup_file, keys
from courtclerk_tables.backup_file import Key, Thing, thing_of
from courtclerk_tables.books import editions, stored
from courtclerk_tables.store import Store

_WRITE = {"string": "SET", "hash": "HSET", "set": "SADD", "list": "RPUSH", "zset": "ZADD"}
_OTHERS_AT_ONCE = 200
_LONGEST_SECONDS = 24 * 3600
_ALREADY_HERE = {
    "table": say("Table {code} is already here. Add --replace to go back to the backup's."),
    "book": say("One of the backup's Verdict Books is already here. Add --replace to go back to the backup's."),
    "club": say("One of the backup's clubs is already here. Add --replace to go back to the backup's."),
}


class _Countdown(msgspec.Struct):
    counting: bool = True


class _Seats(msgspec.Struct):
    computers: dict[int, msgspec.Raw] = {}


def restore(redis: Redis, path: Path, replace: bool) -> int:
    """Returns the number of tables. What isn't in the backup stays. One that is cut short can be run again."""
    keys_to_come = Counter(thing_of(key.name) for key in backup_file.read(path))
    if not replace:
        _refuse_to_overwrite(redis, list(keys_to_come))
    store = Store(redis)
    held = [thing.id for thing in keys_to_come if thing.kind == "edition"]
    for edition in held:
        editions.hold(redis, edition, _LONGEST_SECONDS)
    gathered: defaultdict[Thing, list[Key]] = defaultdict(list)
    with redis.pipeline() as writing:
        for key in backup_file.read(path):
            thing = thing_of(key.name)
            gathered[thing].append(key)
            if len(gathered[thing]) == keys_to_come[thing]:
                _put_back(store, writing, thing, gathered.pop(thing))
                if thing.kind != "other" or len(writing) >= _OTHERS_AT_ONCE:
                    writing.execute()
        for edition in held:
            writing.execute_command(*editions.taken_up(edition, store.now_ms()))  # type: ignore[no-untyped-call]
        writing.execute()
    return sum(thing.kind == "table" for thing in keys_to_come)


def _refuse_to_overwrite(redis: Redis, things: list[Thing]) -> None:
    for kind, message in _ALREADY_HERE.items():
        for thing in things:
            if thing.kind == kind and redis.exists(thing.key_names()[0]):
                raise Refusal(f"{kind}-exists", message.filled(code=thing.id))


def _put_back(store: Store, writing: Pipeline, thing: Thing, saved: list[Key]) -> None:
    if thing.id == keys.PUSH_KEY:
        # Another key would void the subscriptions that this server already has.
        writing.set(keys.PUSH_KEY, saved[0].values[0], nx=True)
        return
    writing.unlink(*thing.key_names(), *(key.name for key in saved))
    for key in saved:
        _write(store.redis, writing, key)
    if thing.kind == "table":
        records = _unpacked_records(thing.id, saved)
        if records and msgspec.json.decode(records[b"roster"], type=_Seats).computers:
            writing.zadd(keys.ATTENDED_TURNS, {thing.id: 0})
        if records and msgspec.json.decode(records[b"progress"], type=_Countdown).counting:
            # The worker looks at it, and sets its true deadline.
            writing.zadd(keys.DEADLINES, {thing.id: 0})
        writing.publish(store.channel, thing.id)
    elif thing.kind == "club":
        writing.sadd(keys.REPORTS_WAITING, thing.id)
    elif thing.kind == "book":
        writing.unlink(stored.index_key(thing.id))


def _write(redis: Redis, writing: Pipeline, key: Key) -> None:
    values = key.values[::-1] if key.type == "zset" else key.values
    if key.type == "string" or sum(map(len, values)) <= 2 * pieces.PIECE_BYTES:
        writing.execute_command(_WRITE[key.type], key.name, *values)  # type: ignore[no-untyped-call]
    else:
        width = 2 if key.type in ("hash", "zset") else 1
        items = (tuple(values[start : start + width]) for start in range(0, len(values), width))
        pieces.keep_in(writing, pieces.put(redis, _WRITE[key.type], items), key.name)
    if key.expires_in_ms >= 0:
        writing.pexpire(key.name, max(key.expires_in_ms, 1))


def _unpacked_records(code: str, saved: list[Key]) -> dict[bytes, bytes] | None:
    """None for a resting table, where no countdown runs and no computer is due to move."""
    fields = next((key.values for key in saved if key.name == keys.table(code)), [])
    record = dict(zip(fields[::2], fields[1::2], strict=True))
    return record if {b"roster", b"progress"} <= record.keys() and b"packed" not in record else None
