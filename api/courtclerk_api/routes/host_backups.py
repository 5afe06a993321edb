"""The host page's backups. Making and restoring one can take minutes, so each is a job that the page follows."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Annotated, cast

from flask import Response, request, send_file
from gevent.threadpool import ThreadPoolExecutor
from redis import RedisError
from werkzeug.wsgi import ClosingIterator, FileWrapper

from courtclerk_api import bodies
from courtclerk_api.blueprints import Blueprint
from courtclerk_api.reference import BEARER_ONLY
from courtclerk_api.schemas import reply_of
from courtclerk_api.services import services
from courtclerk_errands.turns import in_turns
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import Missing, Refusal, TooLarge
from courtclerk_tables import backup_file, backup_jobs
from courtclerk_tables.backup_folder import BackupFolder, Kept
from courtclerk_tables.backup_jobs import BackupJob

routes = Blueprint("host_backups", __name__)

MAX_UPLOAD_BYTES = 1024 * 1024 * 1024
SYNC_BYTES = 2 * 1024 * 1024
GZIP = "application/gzip"
_FILE = {"type": "string", "contentMediaType": GZIP}


@dataclass
class HostBackup:
    name: str
    made_ms: int
    size: int


@dataclass
class HostBackups:
    folder: str
    backups: Annotated[list[HostBackup], "The newest first."]
    job: Annotated[BackupJob | None, "The latest that the host asked for, within an hour."]


@contextmanager
def needing_room() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(
            "cannot-write", say("That couldn't be saved on this computer: {cause}.", cause=str(error.strerror))
        ) from error


def _folder() -> BackupFolder:
    return BackupFolder(Path(services().settings.backup_dir or ""))


def _named(name: str) -> Kept:
    for kept in _folder().all():
        if kept.path.name == name:
            return kept
    raise Missing("no-such-backup", "There is no backup of that name any more.")


def _receive(path: Path) -> None:
    with path.open("wb") as file:
        synced = 0
        for piece in bodies.arriving(MAX_UPLOAD_BYTES):
            file.write(piece)
            # As it goes, or the store's next sync, and so every table, would wait for all of it.
            if file.tell() - synced >= SYNC_BYTES:
                os.fsync(file.fileno())
                synced = file.tell()


def _listed(kept: Kept) -> HostBackup:
    return HostBackup(kept.path.name, kept.made_ms, kept.size)


@routes.get("/host/backups")
@routes.response(200, reply_of(HostBackups))
@routes.doc(security=BEARER_ONLY)
def list_backups() -> HostBackups:
    """The backups in `--backup-dir`. This answers while the store is down."""
    try:
        job = backup_jobs.latest(services().tables.store.redis)
    except RedisError:
        job = None
    return HostBackups(str(_folder().path), [_listed(kept) for kept in _folder().all()], job)


@routes.post("/host/backups")
@routes.response(202, reply_of(BackupJob))
@routes.doc(security=BEARER_ONLY)
def make_backup() -> BackupJob:
    """Make a backup now. Rotation leaves it alone."""
    return backup_jobs.ask(services().tables.store.redis, None)


@routes.post("/host/backups/import")
@routes.response(201, reply_of(HostBackup))
@routes.doc(security=BEARER_ONLY, requestBody={"content": {GZIP: {"schema": _FILE}}})
def upload_backup() -> HostBackup:
    """Add a backup's file of up to 1 GB to the folder. Nothing is restored yet."""
    folder = _folder().path
    path = folder / f"uploaded-{datetime.now():%Y-%m-%d-%H%M%S-%f}.gz"
    unfinished = path.with_name(f"{path.name}.upload{backup_file.UNFINISHED}")
    with needing_room():
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if (request.content_length or 0) * 2 > shutil.disk_usage(folder).free:
            raise TooLarge("no-room", "The host's disk hasn't the room for that file.")
        try:
            unfinished.touch(mode=0o600)
            _receive(unfinished)
            backup_file.check_header(unfinished)
            unfinished.replace(path)
        finally:
            unfinished.unlink(missing_ok=True)
    return _listed(_named(path.name))


@routes.get("/host/backups/<name>")
@routes.response(200, _FILE, content_type=GZIP)
@routes.doc(security=BEARER_ONLY)
def download_backup(name: str) -> Response:
    """A backup's file. It holds hidden cards and the push key."""
    response = send_file(_named(name).path, GZIP, as_attachment=True, conditional=False, etag=False)
    file = cast(FileWrapper, response.response)
    response.response = ClosingIterator(in_turns(file), file.close)
    return response


@routes.delete("/host/backups/<name>")
@routes.response(204)
@routes.doc(security=BEARER_ONLY)
def delete_backup(name: str) -> None:
    """Delete a backup's file."""
    # On a real thread, since freeing a gigabyte takes a while.
    with needing_room(), ThreadPoolExecutor(1) as thread:
        thread.submit(_named(name).path.unlink, missing_ok=True).result()


@routes.post("/host/backups/<name>/restore")
@routes.response(202, reply_of(BackupJob))
@routes.doc(security=BEARER_ONLY)
def restore_backup(name: str) -> BackupJob:
    """Take what the backup holds back to how it was then. The present is backed up first, and the rest stays."""
    return backup_jobs.ask(services().tables.store.redis, _named(name).path)
