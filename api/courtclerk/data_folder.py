"""The folder that holds the games, and the note of what is running on it."""

import fcntl
import secrets
from contextlib import suppress
from pathlib import Path
from typing import IO

import msgspec
import psutil
from click import ClickException

from courtclerk.supervisor import family_of, stop_all


class Running(msgspec.Struct):
    folder: str
    redis_url: str
    address: str
    children: list[tuple[int, float]] = []
    """Each process's id and start time: an id alone may have been given to another program since."""
    host_page: str | None = None


class InUse(ClickException):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"The data folder {path} is in use by another Court Clerk. Stop it, or choose another --data-dir."
        )


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().resolve()
        self._note = self.path / "running.json"
        self._lock: IO[str] | None = None

    def claim(self) -> None:
        """Takes the folder for this process, and ends whatever a killed supervisor left running on it."""
        if self._lock:
            return
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock = (self.path / "lock").open("w")
            fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError as error:
            raise InUse(self.path) from error
        except OSError as error:
            raise ClickException(f"Can't use {self.path} as the data folder: {error.strerror}.") from error
        running = self.running()
        left_over: list[psutil.Process] = []
        for pid, started in running.children if running else ():
            with suppress(psutil.Error):
                if abs(psutil.Process(pid).create_time() - started) < 2:
                    left_over += family_of(pid)
        stop_all(left_over, patience_seconds=0)

    def has_games(self) -> bool:
        return (self.path / "appendonlydir").exists()

    def host_key(self) -> str:
        """The same at each start, so that a bookmark keeps working. Deleting its file makes a new one."""
        file, key = self.path / "host-key", secrets.token_urlsafe(18)
        # On a full disk, the key lasts for this run.
        with suppress(OSError):
            file.touch(mode=0o600)
            if kept := file.read_text().strip():
                return kept
            file.write_text(key)
        return key

    def running(self) -> Running | None:
        with suppress(OSError, msgspec.MsgspecError):
            running = msgspec.json.decode(self._note.read_bytes(), type=Running)
            # A copy of the folder carries the note of a server that isn't its own.
            return running if running.folder == str(self.path) else None
        return None

    def note(self, redis_url: str, address: str, pids: list[int], host_page: str | None = None) -> None:
        running = Running(str(self.path), redis_url, address, host_page=host_page)
        # A full disk must not stop the supervisor from restarting things.
        with suppress(OSError):
            for pid in pids:
                with suppress(psutil.Error):
                    running.children.append((pid, psutil.Process(pid).create_time()))
            unfinished = self._note.with_suffix(".part")
            unfinished.touch(mode=0o600)
            unfinished.write_bytes(msgspec.json.encode(running))
            unfinished.replace(self._note)
