"""Reading a table in one round trip, and writing it in another, all or nothing."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from typing import Any, cast

from redis import BlockingConnectionPool, Redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from courtclerk_errands.runner import Errands
from courtclerk_rules.refusal import Missing
from courtclerk_tables import absences, formats, keys, packing, presence, sentinel
from courtclerk_tables.records import Progress, Roster, Snapshot
from courtclerk_tables.table import Stored, Table

Write = Sequence[str | bytes | int]
"""A Redis command and its arguments."""

Work = Callable[[], None]

TIMEOUT_SECONDS = 4
TRUST_READING_SECONDS = 5
"""Unused, and kept for programs that import it."""

_LOAD = """
local found = redis.call('HMGET', KEYS[1], 'revision', 'roster', 'progress', 'clerk_seen_ms', 'packed')
found[6] = redis.call('LINDEX', KEYS[2], 0) or ''
found[7] = redis.call('HVALS', KEYS[3])
found[8] = redis.call('TIME')
found[9] = redis.call('HMGET', KEYS[4], 'beat_ms', 'left_ms', 'back_ms')
found[10] = KEYS[5] and redis.call('GET', KEYS[5]) or false
return found
"""

# The log holds a script's writes as one MULTI, so a crash keeps all of them or none.
_COMMIT = """
if (redis.call('HGET', KEYS[1], 'revision') or '0') ~= ARGV[1] then return 0 end
if KEYS[3] and redis.call('EXISTS', unpack(KEYS, 3)) > 0 then return 0 end
local at = 2
while at <= #ARGV do
  local last = at + tonumber(ARGV[at])
  if ARGV[at + 1] == 'TELL-OTHERS' then
    local listeners = redis.call('PUBSUB', 'NUMSUB', ARGV[at + 2], ARGV[at + 3])
    if listeners[2] > listeners[4] then
      local records = redis.call('HMGET', KEYS[1], 'roster', 'progress')
      local news = {ARGV[last], records[1], records[2], redis.call('LINDEX', KEYS[2], 0) or ''}
      redis.call('PUBLISH', ARGV[at + 2], table.concat(news, '\\n'))
    end
  else
    redis.call(unpack(ARGV, at + 1, last))
  end
  at = last + 1
end
return 1
"""


def connect(url: str, timeout_seconds: float | None = TIMEOUT_SECONDS) -> Redis:
    settings: dict[str, Any] = {
        "socket_timeout": timeout_seconds,
        "socket_connect_timeout": TIMEOUT_SECONDS,
        # A retry could repeat a write whose reply was lost. Callers retry, with their idempotency key.
        "retry": Retry(NoBackoff(), 0),
        "protocol": 2,
    }
    if url.startswith(sentinel.SCHEME):
        return sentinel.connect(url, **settings)
    pool = BlockingConnectionPool.from_url(url, max_connections=64, timeout=TIMEOUT_SECONDS, **settings)
    return Redis(connection_pool=pool)


def no_such_table() -> Missing:
    return Missing("no-such-table", "There is no table with that code. Check it with your Clerk.")


def milliseconds(redis_time: Sequence[Any]) -> int:
    return int(redis_time[0]) * 1000 + int(redis_time[1]) // 1000


def _nothing() -> None:
    pass


class Store:
    def __init__(self, redis: Redis, errands: Errands | None = None) -> None:
        self.redis = redis
        self._errands = errands or Errands(redis)
        # Channels are shared by all of a server's databases.
        self.channel = f"cc:changes:{redis.connection_pool.connection_kwargs.get('db', 0)}"
        self.origin = secrets.token_hex(6)
        """Marks what this process publishes and leases."""
        self.own_channel = f"{self.channel}:{self.origin}"
        """Nothing is published here. Subscribing to it with `channel` shows which listener is this process."""
        self._load = redis.register_script(_LOAD)
        self._commit = redis.register_script(_COMMIT)

    def now_ms(self) -> int:
        """The store's clock is the only one, however many servers there are."""
        return milliseconds(cast(Sequence[int], self.redis.time()))

    def estimated_now_ms(self) -> int | None:
        """The same as `now_ms`, for programs that call it."""
        return self.now_ms()

    def load(self, code: str) -> Table:
        return self.load_with(code, None)[0]

    def load_with(self, code: str, extra_key: str | None) -> tuple[Table, bytes | None]:
        table, extra = self._read(code, extra_key)
        if table.packed_bytes:
            self._errands.unless(table.packed_bytes <= packing.LIGHT_BYTES).run(packing.unpack, code)
            return self.load_with(code, extra_key)
        return table, extra

    def peek(self, code: str) -> Table:
        """For looking over many tables. It unpacks nothing, so the journal and the undo steps may not be there."""
        return self._read(code, None)[0]

    def pack(self, table: Table) -> bool:
        """Unless it has changed since it was loaded."""
        if table.packed_bytes:
            return False
        writes = packing.packing_writes(self.redis, table.code)
        return self.commit(table, [*writes, ("HINCRBY", keys.table(table.code), "revision", 1)], None)

    def _read(self, code: str, extra_key: str | None) -> tuple[Table, bytes | None]:
        wanted = [keys.table(code), keys.part(code, "snapshot"), keys.online(code), keys.AWAKE]
        found = self._load([*wanted, extra_key] if extra_key else wanted)
        revision, roster, progress, clerk_seen_ms, packed, snapshot, leases, clock, awake, extra = found
        if revision is None:
            raise no_such_table()
        now_ms = milliseconds(clock)
        who = presence.read(leases, clerk_seen_ms, now_ms)
        table = assemble(code, int(revision), Stored(roster, progress, snapshot), now_ms, who)
        table.absence, table.packed_bytes = absences.latest(awake, now_ms), int(packed or 0)
        return table, extra

    def commit(
        self,
        table: Table,
        writes: Sequence[Write],
        unless_key: str | None,
        meanwhile: Work = _nothing,
        unless_keys: Sequence[str] = (),
    ) -> bool:
        """Makes the writes, unless the table has changed since it was loaded or one of those keys exists.

        `meanwhile` is called first.
        """
        meanwhile()
        arguments: list[str | bytes | int] = [table.revision]
        for write in writes:
            arguments.append(len(write))
            arguments += write
        checked = [keys.table(table.code), keys.part(table.code, "snapshot"), *([unless_key] if unless_key else [])]
        return bool(self._commit([*checked, *unless_keys], arguments))

    def tell_others(self, heading: str) -> Write:
        """For `commit`: publishes that line and one for each of the `Stored` records.

        It doesn't if this process is the only listener, as it is on one laptop.
        """
        return ("TELL-OTHERS", self.channel, self.own_channel, heading)

    def exists(self, code: str) -> bool:
        return bool(self.redis.exists(keys.table(code)))

    def codes(self) -> Iterator[str]:
        for key in self.redis.scan_iter(f"{keys.TABLE_PREFIX}*", count=1000):
            yield key.decode().removeprefix(keys.TABLE_PREFIX)


def assemble(code: str, revision: int, stored: Stored, now_ms: int, who: presence.Presence) -> Table:
    progress = formats.read(stored.progress, Progress)
    if stored.snapshot:
        progress.snapshot = formats.read(stored.snapshot, Snapshot)
    return Table(code, revision, formats.read(stored.roster, Roster), progress, now_ms, who, stored)


def pushes(key: str, values: Sequence[str | bytes | int], command: str = "RPUSH") -> list[Write]:
    """In pieces, because Lua unpacks only some thousands of arguments."""
    return [(command, key, *values[start : start + 1000]) for start in range(0, len(values), 1000)]
