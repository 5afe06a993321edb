"""The job that ends countdowns."""

import logging
import time

from redis import RedisError

from courtclerk_rules.refusal import Missing
from courtclerk_tables import keys, lateness
from courtclerk_tables.settings import TIMER_QUEUE
from courtclerk_worker.context import tables
from courtclerk_worker.dispatcher import Schedule

log = logging.getLogger("courtclerk.worker")

# The job is handed out ahead and waits for the moment itself, which hides RQ's own overhead. Only one job waits, so
# that a busy server makes larger batches and not a longer queue.
SCHEDULE = Schedule(keys.DEADLINES, TIMER_QUEUE, f"{__name__}.fire", poll_ms=40, ahead_ms=600, lease_ms=1000, batch=100)
FAULT_PAUSE_MS = 60_000
LEASING_SECONDS = 30
"""Unused, and kept for programs that import it."""


def fire(deadlines: list[tuple[str, int]]) -> None:
    """Does one batch and ends."""
    store = tables().store
    delays_ms = []
    for code, due_ms in sorted(deadlines, key=lambda deadline: deadline[1]):
        time.sleep(max(0, due_ms - store.now_ms()) / 1000)
        try:
            if (late_ms := tables().fire(code)) is not None:
                delays_ms.append(late_ms)
        except Missing:
            store.redis.zrem(keys.DEADLINES, code)
        except RedisError:
            raise
        except Exception:
            # One table's fault must not hold up the others, or be retried every second.
            log.exception("a timer failed", extra={"fields": {"table": code}})
            store.redis.zadd(keys.DEADLINES, {code: store.now_ms() + FAULT_PAUSE_MS}, xx=True)
    lateness.observe(store.redis, delays_ms)
