"""Prometheus metrics. Command time and streams are this process's; the rest is read from the store."""

from collections.abc import Iterator
from contextlib import suppress

from flask import Response
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily, HistogramMetricFamily, Metric
from redis import RedisError

from courtclerk_api.services import Services
from courtclerk_errands import runner
from courtclerk_tables import keys, lateness
from courtclerk_tables.settings import COMPUTER_QUEUE, PUSH_QUEUE, TIMER_QUEUE

COMMAND_SECONDS = Histogram(
    "courtclerk_command_seconds",
    "From a valid command to its stored result.",
    ["game"],
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1),
    registry=None,
)


class _Readings:
    def __init__(self, services: Services) -> None:
        self._services = services

    def collect(self) -> Iterator[Metric]:
        redis = self._services.tables.store.redis
        yield from COMMAND_SECONDS.collect()
        yield GaugeMetricFamily("courtclerk_streams", "Open event streams.", self._services.hub.streams_from.total())
        reachable = False
        with suppress(RedisError):
            buckets, total = lateness.histogram(redis)
            yield HistogramMetricFamily("courtclerk_timer_lateness_seconds", "Past the deadline.", buckets, total)
            depth = GaugeMetricFamily("courtclerk_queue_depth", "Jobs and notices that wait.", labels=["queue"])
            queues = {"timers": TIMER_QUEUE, "push": PUSH_QUEUE, "errands": runner.QUEUE, "computers": COMPUTER_QUEUE}
            for name, queue in queues.items():
                depth.add_metric([name], redis.llen(f"rq:queue:{queue}"))
            depth.add_metric(["outbox"], redis.zcard(keys.OUTBOX))
            yield depth
            reachable = True
        yield GaugeMetricFamily("courtclerk_store_up", "Whether the store answers.", reachable)


def exposition(services: Services) -> Response:
    registry = CollectorRegistry()
    registry.register(_Readings(services))
    return Response(generate_latest(registry), content_type=CONTENT_TYPE_LATEST)
