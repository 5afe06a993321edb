"""Reads photographed pages. Their worker runs only while some are waiting, and each has a process of its own."""

import logging
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from redis import Redis, RedisError

from courtclerk_errands import pieces
from courtclerk_photos import intake
from courtclerk_photos.pages import Pages, queue_on
from courtclerk_rules.refusal import Refusal
from courtclerk_worker.context import tables

log = logging.getLogger("courtclerk.worker")

NICENESS = 10
POLL_SECONDS = 0.5
PERCENT_STEP = 10


class _Discarded(Exception):
    """Nobody wants the page any more."""


def read_page(book_id: str, page_id: str) -> None:
    redis = tables().store.redis
    pages = Pages(redis, book_id)
    page = pages.find(page_id)
    if page is None or page.status != "reading":
        return
    noted = -PERCENT_STEP

    def progress(done: float) -> None:
        nonlocal noted
        if (percent := int(done * 100)) >= noted + PERCENT_STEP:
            noted = percent
            if not pages.note_progress(page_id, percent):
                raise _Discarded

    _give_way()
    try:
        progress(0.05)
        intake.require_extra()
        # Only here: the process that watches the queue must not hold these libraries.
        from courtclerk_photos.ocr import Reader
        from courtclerk_photos.reading import read_photo

        reader = Reader()
        progress(0.15)
        pages.finish(page_id, read_photo(reader, pieces.read_bytes(redis, page.content_key), progress))
    except Refusal as refusal:
        pages.finish(page_id, [], refusal)
    except _Discarded:
        return


def _give_way() -> None:
    """Play comes first on the processor and, if memory runs out, Linux ends this process and no other."""
    os.nice(NICENESS)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")


def keep_watching(redis: Redis) -> NoReturn:
    queue = queue_on(redis)
    while True:
        try:
            # The page that was being read when the server went down is queued again.
            if queue.started_job_registry.get_expired_job_ids():
                queue.started_job_registry.cleanup()
            if queue.count:
                subprocess.run([sys.executable, "-P", "-m", "courtclerk_worker", "photos"], check=False)
        except (RedisError, OSError) as error:
            log.debug("photos have to wait: %s", error)
        time.sleep(POLL_SECONDS)
