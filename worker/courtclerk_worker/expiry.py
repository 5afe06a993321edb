"""Deletes idle tables, on a server whose host has asked for that."""

import logging
import time
from contextlib import suppress
from typing import NoReturn

from redis import RedisError

from courtclerk_rules.refusal import Refusal
from courtclerk_tables.change import Change
from courtclerk_tables.submit import Tables
from courtclerk_tables.table import Table

log = logging.getLogger("courtclerk.worker")

DAY_MS = 24 * 3600 * 1000
SWEEP_SECONDS = 3600


def sweep(tables: Tables, days: int) -> None:
    def require_idle(table: Table) -> None:
        if table.now_ms - table.progress.updated_ms < days * DAY_MS:
            raise Refusal("in-use", "This table was played at recently.")

    def delete_if_idle(change: Change) -> None:
        require_idle(change.table)
        change.deleted = True

    for code in tables.store.codes():
        try:
            # First without unpacking it.
            require_idle(tables.store.peek(code))
            tables.submit(code, None, delete_if_idle, expire_first=False)
            log.info("an idle table was deleted", extra={"fields": {"table": code}})
        except Refusal:
            continue
        except RedisError:
            raise
        except Exception:
            # One table's fault must not spare the others, or end the sweeps for good.
            log.exception("an idle table could not be checked", extra={"fields": {"table": code}})


def keep_sweeping(tables: Tables, days: int) -> NoReturn:
    while True:
        with suppress(RedisError):
            sweep(tables, days)
        time.sleep(SWEEP_SECONDS)
