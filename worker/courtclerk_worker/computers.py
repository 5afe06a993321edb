"""The job that makes computer players' moves. Their worker runs only while they are in use, at low priority."""

import logging
import subprocess
import sys
import time
from contextlib import suppress
from typing import NoReturn

from redis import Redis, RedisError

from courtclerk_rules.refusal import Missing
from courtclerk_tables import computer_moves, keys
from courtclerk_tables.settings import COMPUTER_QUEUE, UNATTENDED_QUEUE
from courtclerk_worker.context import tables
from courtclerk_worker.dispatcher import Schedule

log = logging.getLogger("courtclerk.worker")

_JOB = f"{__name__}.play"
# In order of priority: tables at which only computers play get the time that people's tables leave.
SCHEDULES = (
    Schedule(keys.ATTENDED_TURNS, COMPUTER_QUEUE, _JOB, poll_ms=40, ahead_ms=0, lease_ms=2000, batch=20),
    Schedule(
        keys.UNATTENDED_TURNS, UNATTENDED_QUEUE, _JOB, poll_ms=40, ahead_ms=0, lease_ms=2000, batch=1, most_waiting=2
    ),
)
SPELL_SECONDS = 0.1
"""For so long a table whose computers don't pause may keep the worker."""
NICENESS = 3
IDLE_SECONDS = 600
WATCH_SECONDS = 0.25
FAULT_PAUSE_MS = 60_000


def play(turns: list[tuple[str, int]]) -> None:
    store = tables().store
    for code, _ in turns:
        give_way = time.monotonic() + SPELL_SECONDS
        try:
            while computer_moves.take_turn(tables(), code) and time.monotonic() < give_way:
                pass
        except Missing:
            for key in keys.COMPUTER_TURNS:
                store.redis.zrem(key, code)
        except RedisError:
            raise
        except Exception:
            # Not a computer's fault, but the table's. It must not hold up the others, or be retried every second.
            log.exception("a computer's turn failed", extra={"fields": {"table": code}})
            for key in keys.COMPUTER_TURNS:
                store.redis.zadd(key, {code: store.now_ms() + FAULT_PAUSE_MS}, xx=True)


def keep_watching(redis: Redis) -> NoReturn:
    while True:
        with suppress(RedisError, OSError):
            if redis.exists(*keys.COMPUTER_TURNS):
                subprocess.run([sys.executable, "-P", "-m", "courtclerk_worker", "computers"], check=False)
        time.sleep(WATCH_SECONDS)
