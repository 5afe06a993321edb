"""Reaching a store from the command line."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from click import Abort, ClickException, echo
from redis import Redis, RedisError

from courtclerk import store_checks
from courtclerk.data_folder import DataFolder
from courtclerk.embedded_store import embedded_store
from courtclerk.supervisor import Supervisor
from courtclerk_rules.messages import Message
from courtclerk_rules.refusal import Refusal
from courtclerk_tables.backup_folder import BackupFolder
from courtclerk_tables.store import connect

LONG_JOB_SECONDS = 600


def require_reachable(url: str) -> None:
    try:
        with connect(url) as redis:
            redis.ping()
    except ValueError as error:
        forms = "redis://HOST:PORT/0, rediss://…, unix:///PATH or redis+sentinel://HOST:PORT,HOST:PORT/NAME"
        raise ClickException(f"--redis-url must look like {forms}.") from error
    except (RedisError, OSError) as error:
        # Without the part that holds a password.
        place = url.partition("://")[2].partition("?")[0].rpartition("@")[2]
        raise ClickException(f"Can't reach Redis at {place}: {error}") from error


def back_up_before_upgrade(redis_url: str, folder: Path) -> Path | None:
    try:
        with connect(redis_url, LONG_JOB_SECONDS) as redis:
            return BackupFolder(folder).make_before_upgrade(redis)
    except RedisError as error:
        raise ClickException(f"The store failed before the start: {error}") from error
    except OSError as error:
        raise ClickException(
            f"These games must be backed up before this version opens them, and that failed in {folder}: "
            f"{error.strerror}. Make room there, or choose another --backup-dir."
        ) from error


def require_fit(url: str) -> tuple[Message, ...]:
    """Returns the warnings, which it has also printed."""
    require_reachable(url)
    with connect(url) as redis:
        warnings = tuple(store_checks.check(redis))
    for warning in warnings:
        echo(f"Warning: {warning}", err=True)
    return warnings


@contextmanager
def opened(redis_url: str | None, folder: DataFolder, create: bool = False) -> Iterator[Redis]:
    """The store at that URL, or of the server that is running on the folder, or one started for the occasion."""
    try:
        if redis_url:
            require_reachable(redis_url)
            yield connect(redis_url, LONG_JOB_SECONDS)
        elif (running := folder.running()) and _is_reachable(running.redis_url):
            yield connect(running.redis_url, LONG_JOB_SECONDS)
        elif not (create or folder.has_games()):
            raise ClickException(f"There are no games in {folder.path}. Give the server's --data-dir or --redis-url.")
        else:
            with own(folder) as redis:
                yield redis
    except (Refusal, RedisError, OSError) as error:
        raise ClickException(str(error)) from error


@contextmanager
def own(folder: DataFolder) -> Iterator[Redis]:
    address = running.address if (running := folder.running()) else ""
    folder.claim()
    with (
        embedded_store(folder.path) as store,
        Supervisor(lambda pids: folder.note(store.url, address, pids)) as supervisor,
    ):
        store.start_under(supervisor)
        yield connect(store.url, LONG_JOB_SECONDS)
        return
    raise Abort


def _is_reachable(url: str) -> bool:
    try:
        require_reachable(url)
    except ClickException:
        return False
    return True
