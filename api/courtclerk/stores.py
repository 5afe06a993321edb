"""Reaching a store from the command line."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from click import Abort, ClickException
from redis import Redis, RedisError

from courtclerk.data_folder import DataFolder
from courtclerk.embedded_store import embedded_store
from courtclerk.supervisor import Supervisor
from courtclerk_rules.refusal import Refusal
from courtclerk_tables.backup_folder import BackupFolder
from courtclerk_tables.store import connect

LONG_JOB_SECONDS = 600


def require_reachable(url: str) -> None:
    try:
        with connect(url) as redis:
            redis.ping()
    except ValueError as error:
        raise ClickException("--redis-url must look like redis://HOST:PORT/0, rediss://… or unix:///PATH.") from error
    except (RedisError, OSError) as error:
        # Without the part that holds a password.
        place = urlsplit(url).netloc.rpartition("@")[2] or urlsplit(url).path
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


@contextmanager
def opened(redis_url: str | None, data_dir: Path, create: bool = False) -> Iterator[Redis]:
    """The store at that URL, or of the server that is running on the folder, or one started for the occasion."""
    try:
        with _url_of(redis_url, DataFolder(data_dir), create) as url:
            yield connect(url, LONG_JOB_SECONDS)
    except (Refusal, RedisError, OSError) as error:
        raise ClickException(str(error)) from error


@contextmanager
def _url_of(redis_url: str | None, folder: DataFolder, create: bool) -> Iterator[str]:
    if redis_url:
        require_reachable(redis_url)
        yield redis_url
    elif (running := folder.running()) and _is_reachable(running.redis_url):
        yield running.redis_url
    elif not create and not (folder.path / "appendonlydir").exists():
        raise ClickException(f"There are no games in {folder.path}. Give the server's --data-dir or --redis-url.")
    else:
        folder.claim()
        address = running.address if running else ""
        with (
            embedded_store(folder.path) as store,
            Supervisor(lambda pids: folder.note(store.url, address, pids)) as supervisor,
        ):
            store.start_under(supervisor)
            yield store.url
            return
        raise Abort


def _is_reachable(url: str) -> bool:
    try:
        require_reachable(url)
    except ClickException:
        return False
    return True
