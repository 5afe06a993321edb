"""The backups that a server makes by itself: one a day, and one before it first runs on an older format's data."""

import errno
import os
import shutil
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import cast

from redis import Redis

from courtclerk_tables import backup_file, formats, keys
from courtclerk_tables.backup import back_up

DAILY = "daily"
_ABANDONED_SECONDS = 3600
_SPARE_BYTES = 1024 * 1024


@dataclass(frozen=True)
class Kept:
    path: Path
    made_ms: int
    size: int


class BackupFolder:
    def __init__(self, path: Path) -> None:
        self.path = path

    def all(self) -> list[Kept]:
        """The newest first."""
        found = []
        for file in self.path.glob("*.gz"):
            with suppress(FileNotFoundError):
                facts = file.stat()
                found.append(Kept(file, int(facts.st_mtime * 1000), facts.st_size))
        return sorted(found, key=lambda kept: (kept.made_ms, kept.path), reverse=True)

    def make(self, redis: Redis, occasion: str, data_format: int = formats.FORMAT) -> Path:
        """One that rotation leaves alone."""
        return self._make(redis, f"{occasion}-{datetime.now():%Y-%m-%d-%H%M%S}.gz", data_format)

    def make_daily(self, redis: Redis, most_kept: int) -> Path | None:
        """Unless today has its backup. An empty store gets none, or a wiped one would push out all the good ones."""
        name = f"{DAILY}-{datetime.now():%Y-%m-%d}.gz"
        if (self.path / name).exists() or not holds_anything(redis):
            return None
        made = self._make(redis, name, formats.FORMAT)
        # Today's stays whatever the others' names say: the clock may once have been wrong.
        older = sorted(set(self.path.glob(f"{DAILY}-????-??-??.gz")) - {made}, reverse=True)
        for file in older[most_kept - 1 :]:
            file.unlink(missing_ok=True)
        return made

    def make_before_upgrade(self, redis: Redis) -> Path | None:
        """Call it before anything writes to the store. The version that wrote the data can restore this backup."""
        # Format 1 left no note.
        stored = int(cast(bytes | None, redis.get(keys.FORMAT)) or 1)
        if stored >= formats.FORMAT:
            return None
        made = self.make(redis, "before-upgrade", stored) if holds_anything(redis) else None
        redis.set(keys.FORMAT, formats.FORMAT)
        return made

    def _make(self, redis: Redis, name: str, data_format: int) -> Path:
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        for unfinished in self.path.glob(f"*.gz.*{backup_file.UNFINISHED}"):
            with suppress(FileNotFoundError):
                if time.time() - unfinished.stat().st_mtime > _ABANDONED_SECONDS:
                    unfinished.unlink()
        # Filling the disk, even for a moment, would stop play.
        if shutil.disk_usage(self.path).free < _SPARE_BYTES + 2 * sum(kept.size for kept in self.all()[:1]):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        back_up(redis, self.path / name, data_format)
        return self.path / name


def holds_anything(redis: Redis) -> bool:
    names = redis.scan_iter(f"{keys.PREFIX}*", count=1000)
    return any(backup_file.thing_of(name.decode()).kind in ("table", "club", "book") for name in names)
