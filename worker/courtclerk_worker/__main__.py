"""One worker process, as the supervisor starts it: `python -m courtclerk_worker timers|push|errands`."""

import importlib
import os
import sys
import threading

from redis import RedisError
from rq import SimpleWorker
from rq import Worker as RqWorker
from rq.serializers import JSONSerializer
from rq.worker import BaseWorker

from courtclerk_errands import runner
from courtclerk_photos import pages
from courtclerk_tables import absences, logs
from courtclerk_tables.settings import UPKEEP_QUEUE
from courtclerk_tables.store import connect
from courtclerk_worker import club_reports, computers, expiry, photos, push, staying_awake, timers, upkeep
from courtclerk_worker.context import settings, tables
from courtclerk_worker.dispatcher import dispatch

# Apart, so that a slow push service can't delay a jury.
KINDS = {"timers": timers.SCHEDULE, "push": push.SCHEDULE}
FORKING_KINDS = {"errands": runner.QUEUE, "stand-in": runner.QUEUE, "photos": pages.QUEUE}
"""Each of their jobs has a process of its own. The API starts a stand-in when an errand is kept waiting."""
PASSING_KINDS = ("stand-in", "photos")
"""They end when their queue is empty."""
ERRAND_MODULES = (
    "courtclerk_worker.errands",
    "courtclerk_tables.save_errands",
    "courtclerk_clubs.file_opening",
    "courtclerk_clubs.merging",
    "courtclerk_clubs.tally",
)
HEARTBEAT_SECONDS = 60


class _Prompt(BaseWorker):
    # RQ would wait a second and then ever longer for a store that is back in a fraction of one.
    exponential_backoff_factor = 1.0

    def _install_signal_handlers(self) -> None:
        """None, so that it stops at once. A job that is cut short is leased again."""


class Worker(_Prompt, SimpleWorker):
    pass


class ForkingWorker(_Prompt, RqWorker):
    pass


def main(kind: str) -> None:
    logs.configure()
    if kind in FORKING_KINDS:
        # Loaded once here, and not again by each job.
        for module in ERRAND_MODULES:
            importlib.import_module(module)
        _work(ForkingWorker, [FORKING_KINDS[kind], *([UPKEEP_QUEUE] if kind == "errands" else [])], kind)
        return
    if kind == "computers":
        os.nice(computers.NICENESS)
        for each in computers.SCHEDULES:
            threading.Thread(target=dispatch, args=(tables().store.redis, each), daemon=True).start()
        _work(Worker, [each.queue for each in computers.SCHEDULES], kind, computers.IDLE_SECONDS)
        return
    schedule = KINDS[kind]
    threading.Thread(target=dispatch, args=(tables().store.redis, schedule), daemon=True).start()
    if kind == "timers":
        threading.Thread(target=absences.keep_beating, args=(tables().store.redis,), daemon=True).start()
    if kind == "push":
        threading.Thread(target=upkeep.keep_asking, args=(tables().store.redis,), daemon=True).start()
        threading.Thread(target=club_reports.keep_settling, args=(tables().store.redis,), daemon=True).start()
        threading.Thread(target=photos.keep_watching, args=(tables().store.redis,), daemon=True).start()
        threading.Thread(target=computers.keep_watching, args=(tables().store.redis,), daemon=True).start()
    if kind == "push" and settings().data_dir:
        threading.Thread(target=staying_awake.keep_awake_during_play, args=(tables().store,), daemon=True).start()
    if kind == "push" and (days := settings().expire_days):
        threading.Thread(target=expiry.keep_sweeping, args=(tables(), days), daemon=True).start()
    _work(Worker, [schedule.queue], kind)


def _work(worker_class: type[BaseWorker], queues: list[str], kind: str, idle_seconds: int | None = None) -> None:
    try:
        connection = connect(settings().redis_url, timeout_seconds=None)
        worker = worker_class(queues, connection=connection, serializer=JSONSerializer, worker_ttl=HEARTBEAT_SECONDS)
        worker.work(burst=kind in PASSING_KINDS, logging_level="WARNING", max_idle_time=idle_seconds)
    except RedisError as error:
        sys.exit(f"The {kind} worker lost the store: {error}")


if __name__ == "__main__":
    main(sys.argv[1])
