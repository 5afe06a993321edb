"""The job that ends countdowns."""

import logging
import time
from collections.abc import Iterator

from redis import RedisError

from courtclerk_rules.refusal import Missing
from courtclerk_tables import keys, lateness
from courtclerk_tables.settings import TIMER_QUEUE
from courtclerk_tables.store import Store
from courtclerk_worker.context import tables
from courtclerk_worker.dispatcher import Schedule

log = logging.getLogger("courtclerk.worker")

# The job is handed out a little ahead and waits for the moment itself, which hides RQ's own overhead.
SCHEDULE = Schedule(keys.DEADLINES, TIMER_QUEUE, f"{__name__}.fire", poll_ms=20, ahead_ms=250, lease_ms=1000, batch=100)
FAULT_PAUSE_MS = 60_000
LEASING_SECONDS = 30
"""Well inside the job's timeout."""


def fire(deadlines: list[tuple[str, int]]) -> None:
    SCHEDULE.job_is_leasing.set()
    try:
        _fire_each(dict(deadlines))
    finally:
        SCHEDULE.job_is_leasing.clear()


def _fire_each(deadlines: dict[str, int]) -> None:
    store = tables().store
    delays_ms = []
    for code in _as_they_fall_due(store, deadlines):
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


def _as_they_fall_due(store: Store, pending: dict[str, int]) -> Iterator[str]:
    """Takes on further deadlines for as long as they keep coming.

    Ending one job and starting the next costs RQ several synced writes, which a deadline in between would wait for.
    """
    leases_until = time.monotonic() + LEASING_SECONDS
    while pending:
        code = min(pending, key=pending.__getitem__)
        wait_ms = pending[code] - store.now_ms()
        if wait_ms <= 2 * SCHEDULE.poll_ms:
            # Too near for a lease, which is a synced write as well.
            time.sleep(max(0, wait_ms) / 1000)
            del pending[code]
            yield code
            if pending:
                continue
        else:
            time.sleep(SCHEDULE.poll_ms / 1000)
        if time.monotonic() < leases_until:
            pending.update(SCHEDULE.lease(store.redis))
        else:
            SCHEDULE.job_is_leasing.clear()
