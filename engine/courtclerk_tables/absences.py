"""Times in which no server was there for the phones: it was asleep, stopped or cut off from its store.

While any countdown runs, every API process and timer worker leaves a beat in the store each second.
"""

import time
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple, NoReturn

from redis import Redis, RedisError

from courtclerk_tables import keys

LONGEST_IGNORED_MS = 15_000
BEAT_SECONDS = 1

# With no countdown it leaves no beats, to spare the disk, so that time is no absence. After one, every deadline is made
# due, so that the worker looks at each table at once.
_BEAT = """
local last, counting_since = unpack(redis.call('HMGET', KEYS[1], 'beat_ms', 'counting_since_ms'))
if last and redis.call('EXISTS', KEYS[2]) == 0 then return redis.call('HDEL', KEYS[1], 'counting_since_ms') end
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
if last and math.abs(now - last) < 500 then return end
redis.call('HSET', KEYS[1], 'beat_ms', now)
local left = last and math.max(last, counting_since or 0)
if left and now - left > tonumber(ARGV[1]) then
  redis.call('HSET', KEYS[1], 'left_ms', left, 'back_ms', now)
  redis.call('ZUNIONSTORE', KEYS[2], 1, KEYS[2], 'WEIGHTS', 0)
end
"""


class Absence(NamedTuple):
    left_ms: int
    back_ms: int


def latest(record: Sequence[bytes | None], now_ms: int) -> Absence | None:
    """From `beat_ms`, `left_ms` and `back_ms`. A phone's request may well come before the first beat after waking."""
    beat_ms, left_ms, back_ms = record
    if beat_ms and now_ms - int(beat_ms) > LONGEST_IGNORED_MS:
        return Absence(int(beat_ms), now_ms)
    return Absence(int(left_ms), int(back_ms)) if left_ms and back_ms else None


def countdown_begun(now_ms: int) -> tuple[str | int, ...]:
    """The command that goes with each new deadline."""
    return ("HSETNX", keys.AWAKE, "counting_since_ms", now_ms)


def beat(redis: Redis) -> None:
    redis.register_script(_BEAT)([keys.AWAKE, keys.DEADLINES], [LONGEST_IGNORED_MS])


def keep_beating(redis: Redis) -> NoReturn:
    while True:
        with suppress(RedisError):
            beat(redis)
        time.sleep(BEAT_SECONDS)
