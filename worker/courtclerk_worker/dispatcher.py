"""Turns the members of a sorted set into RQ jobs as they fall due.

RQ's own scheduler can't be used: it truncates to whole seconds, so it fires early, and a killed one holds its
lock for minutes. Here a member is only leased. Its job removes it, so whatever a crash interrupts is done again.
"""

import logging
import threading
import time
from dataclasses import dataclass, field
from typing import NoReturn

from redis import Redis, RedisError
from rq import Queue
from rq.serializers import JSONSerializer

log = logging.getLogger("courtclerk.worker")

# Nothing is leased while enough jobs wait, or a stalled worker's queue would fill with the same members.
_LEASE = """
if redis.call('LLEN', KEYS[2]) >= tonumber(ARGV[4]) then return {} end
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local due = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', now + ARGV[1], 'WITHSCORES', 'LIMIT', 0, ARGV[3])
for at = 1, #due, 2 do redis.call('ZADD', KEYS[1], now + ARGV[2], due[at]) end
return due
"""


@dataclass(frozen=True)
class Schedule:
    key: str
    queue: str
    job: str
    """Called with a list of (member, when it is due)."""
    poll_ms: int
    ahead_ms: int
    lease_ms: int
    batch: int
    job_is_leasing: threading.Event = field(default_factory=threading.Event)
    """Unused, and kept for programs that pass it."""
    most_waiting: int = 1

    def lease(self, redis: Redis) -> list[tuple[str, int]]:
        queue = Queue.redis_queue_namespace_prefix + self.queue
        arguments = [self.ahead_ms, self.lease_ms, self.batch, self.most_waiting]
        due = redis.register_script(_LEASE)([self.key, queue], arguments)
        return [(member.decode(), int(float(score))) for member, score in zip(due[::2], due[1::2], strict=True)]


def dispatch(redis: Redis, schedule: Schedule) -> NoReturn:
    queue = Queue(schedule.queue, connection=redis, serializer=JSONSerializer)
    while True:
        try:
            if members := schedule.lease(redis):
                queue.enqueue(schedule.job, members, result_ttl=0, failure_ttl=3600, job_timeout=120)
        except RedisError as error:
            log.warning("the store is unreachable: %s", error)
            time.sleep(0.25)
        time.sleep(schedule.poll_ms / 1000)
