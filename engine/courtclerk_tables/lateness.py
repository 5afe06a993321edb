"""How late timers fire: a histogram in the store, written by the workers and read by any API process."""

from collections.abc import Sequence
from typing import cast

from redis import Redis

from courtclerk_tables import keys

BOUNDS_MS = (5, 10, 25, 50, 100, 250, 1000, 2000)


def observe(redis: Redis, delays_ms: Sequence[int]) -> None:
    with redis.pipeline() as transaction:
        for late_ms in delays_ms:
            bucket = next((str(bound) for bound in BOUNDS_MS if late_ms <= bound), "more")
            transaction.hincrby(keys.TIMER_LATENESS, bucket, 1)
            transaction.hincrby(keys.TIMER_LATENESS, "sum", late_ms)
        transaction.execute()


def histogram(redis: Redis) -> tuple[list[tuple[str, float]], float]:
    """Cumulative counts by upper bound in seconds, and the sum in seconds."""
    stored = cast(dict[bytes, bytes], redis.hgetall(keys.TIMER_LATENESS))
    buckets: list[tuple[str, float]] = []
    count = 0
    for field, bound in (*((str(bound), str(bound / 1000)) for bound in BOUNDS_MS), ("more", "+Inf")):
        count += int(stored.get(field.encode(), 0))
        buckets.append((bound, count))
    return buckets, int(stored.get(b"sum", 0)) / 1000
