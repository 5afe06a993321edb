"""The job that keeps a server small and backed up. It runs at each start, and every few minutes."""

import logging
import os
import time
from pathlib import Path
from typing import NoReturn

from redis import Redis, RedisError
from rq import Queue
from rq.serializers import JSONSerializer

from courtclerk_photos import pages
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import Missing, Refusal
from courtclerk_speech.languages import in_every_language
from courtclerk_tables import backup, backup_file
from courtclerk_tables.backup_folder import BackupFolder
from courtclerk_tables.books import unused_editions
from courtclerk_tables.settings import UPKEEP_QUEUE, UPKEEP_SECONDS
from courtclerk_tables.store import Store
from courtclerk_tables.table import Table
from courtclerk_worker.context import settings, tables
from courtclerk_worker.errands import NICENESS

log = logging.getLogger("courtclerk.worker")

PAUSE_SECONDS = 180
IDLE_MS = 24 * 3600 * 1000


def keep_asking(redis: Redis) -> NoReturn:
    queue = Queue(UPKEEP_QUEUE, connection=redis, serializer=JSONSerializer)
    while True:
        try:
            if queue.is_empty():
                queue.enqueue(f"{__name__}.look_after", result_ttl=0, failure_ttl=3600, job_timeout=UPKEEP_SECONDS)
        except RedisError:
            time.sleep(1)
        else:
            time.sleep(PAUSE_SECONDS)


def look_after() -> None:
    """Every part is safe beside play, and beside another worker that is doing the same."""
    os.nice(NICENESS)
    store = tables().store
    try:
        pack_resting(store)
        unused_editions.delete_unused(store)
        pages.clear_from_disk(store.redis)
    finally:
        back_up_daily(store.redis)


def for_the_host(restore_from: str | None) -> dict[str, str] | None:
    """Makes a backup, and then restores that file if one is given. Returns why it couldn't, by language."""
    os.nice(NICENESS)
    redis = tables().store.redis
    try:
        if restore_from:
            backup_file.check(Path(restore_from))
        BackupFolder(Path(settings().backup_dir or "")).make(redis, "before-restore" if restore_from else "asked-for")
        if restore_from:
            backup.restore(redis, Path(restore_from), replace=True)
    except Refusal as refusal:
        return in_every_language(refusal)
    except OSError as error:
        return in_every_language(say("The backups' folder couldn't be used: {cause}.", cause=str(error.strerror)))
    return None


def pack_resting(store: Store) -> int:
    packed = 0
    for code in store.codes():
        try:
            table = store.peek(code)
            packed += _is_resting(table) and store.pack(table)
        except Missing:
            continue
        except RedisError:
            raise
        except Exception:
            log.exception("a table could not be packed", extra={"fields": {"table": code}})
    return packed


def back_up_daily(redis: Redis) -> None:
    if not (folder := settings().backup_dir):
        return
    try:
        BackupFolder(Path(folder)).make_daily(redis, settings().backups_kept)
    except OSError as error:
        log.error("Today's backup couldn't be saved in %s: %s. It will be tried again.", folder, error.strerror)


def _is_resting(table: Table) -> bool:
    # An open stream would only have it unpacked again.
    if table.packed_bytes or table.presence.online or table.deadline_ms is not None:
        return False
    return table.status == "finished" or table.now_ms - table.progress.updated_ms >= IDLE_MS
