"""One worker process, as the supervisor starts it: `python -m courtclerk_worker timers|push`."""

import sys
import threading

from redis import RedisError
from rq import SimpleWorker
from rq.serializers import JSONSerializer

from courtclerk_tables import logs
from courtclerk_tables.store import connect
from courtclerk_worker import expiry, push, timers
from courtclerk_worker.context import settings, tables
from courtclerk_worker.dispatcher import dispatch

# Apart, so that a slow push service can't delay a jury.
KINDS = {"timers": timers.SCHEDULE, "push": push.SCHEDULE}
HEARTBEAT_SECONDS = 60


class Worker(SimpleWorker):
    # RQ would wait a second and then ever longer for a store that is back in a fraction of one.
    exponential_backoff_factor = 1.0

    def _install_signal_handlers(self) -> None:
        """None, so that it stops at once. A job that is cut short is leased again."""


def main(kind: str) -> None:
    logs.configure()
    schedule = KINDS[kind]
    threading.Thread(target=dispatch, args=(tables().store.redis, schedule), daemon=True).start()
    if kind == "push" and (days := settings().expire_days):
        threading.Thread(target=expiry.keep_sweeping, args=(tables(), days), daemon=True).start()
    try:
        connection = connect(settings().redis_url, timeout_seconds=None)
        worker = Worker(
            [schedule.queue], connection=connection, serializer=JSONSerializer, worker_ttl=HEARTBEAT_SECONDS
        )
        worker.work(logging_level="WARNING")
    except RedisError as error:
        sys.exit(f"The {kind} worker lost the store: {error}")


if __name__ == "__main__":
    main(sys.argv[1])
