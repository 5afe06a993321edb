"""The Redis or Valkey server that `courtclerk serve` runs on the data folder."""

import re
import shutil
import socket
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from courtclerk import store_program
from courtclerk.damage import Damaged
from courtclerk.supervisor import Child, Supervisor
from courtclerk_api.host.trouble import DAMAGED

SETTINGS = {
    "port": "0",
    "unixsocketperm": "700",
    "appendonly": "yes",
    "appendfsync": "always",
    # With a preamble, Redis 7 can't open what Valkey 9 wrote.
    "aof-use-rdb-preamble": "no",
    "aof-load-truncated": "yes",
    "save": "",
    "loglevel": "warning",
}
SHORT_ENOUGH_FOR_A_SOCKET = 60
_DAMAGE = re.compile(
    r"(Bad file format|Unknown command .*|Unexpected end of file) reading the append only file"
    r"|FATAL AOF MANIFEST|The AOF file .* doesn't exist|Unable to obtain the AOF file|Fatal error: the truncated file"
)


class EmbeddedStore:
    def __init__(self, folder: Path, socket_path: Path) -> None:
        self.url = f"unix://{socket_path}"
        self._folder, self._socket_path, self._log = folder, socket_path, folder / "store.log"
        self._program, self._log_start = store_program.find(), 0
        self._child: Child | None = None

    def start_under(self, supervisor: Supervisor) -> None:
        settings = {**SETTINGS, "dir": self._folder, "unixsocket": self._socket_path, "logfile": self._log}
        arguments = [word for name, value in settings.items() for word in (f"--{name}", str(value))]
        self._child = Child("store", [self._program, *arguments], before_start=self._prepare)
        supervisor.start(self._child)
        supervisor.wait_until(self._answers, self._explain)

    def note_damage(self) -> None:
        """So that the API can tell the phones why the store doesn't come back."""
        if self._child and self._child.has_died() and self._met_damage():
            with suppress(OSError):
                (self._folder / DAMAGED).touch()

    def _prepare(self) -> None:
        with suppress(OSError):
            (self._folder / DAMAGED).unlink(missing_ok=True)
            self._log_start = self._log.stat().st_size
        self._trim_torn_write()

    def _explain(self, _: Child) -> str:
        if self._met_damage():
            raise Damaged(self._folder)
        last_words = "".join(self._said().strip().splitlines()[-1:]).partition(" # ")[2]
        return f"The store couldn't start: {last_words} See {self._log}."

    def _met_damage(self) -> bool:
        return bool(_DAMAGE.search(self._said()))

    def _answers(self) -> bool:
        with suppress(OSError), socket.socket(socket.AF_UNIX) as connection:
            connection.settimeout(1)
            connection.connect(str(self._socket_path))
            connection.sendall(b"DBSIZE\r\n")
            return connection.recv(1) == b":"
        return False

    def _said(self) -> str:
        """Since its latest start."""
        with suppress(OSError), self._log.open("rb") as log:
            log.seek(self._log_start)
            return log.read().decode(errors="replace")
        return ""

    def _trim_torn_write(self) -> None:
        """A power cut can leave zeros where the last, unacknowledged write was going.

        The server drops a write that is merely cut short, but takes zeros for damage and won't start.
        """
        logs = list(self._folder.glob("appendonlydir/*.incr.aof"))
        if not logs:
            return
        with suppress(OSError), max(logs, key=lambda log: int(re.findall(r"\d+", log.name)[-1])).open("r+b") as log:
            end = size = log.seek(0, 2)
            while end:
                start = log.seek(max(0, end - 65536))
                kept = log.read(end - start).rstrip(b"\0")
                end = start + len(kept)
                if kept:
                    break
            if end < size:
                log.truncate(end)


@contextmanager
def embedded_store(folder: Path) -> Iterator[EmbeddedStore]:
    # Not in the data folder: a socket's path must be short, and not every file system can hold one.
    plain = re.fullmatch(rf"[\w/.-]{{1,{SHORT_ENOUGH_FOR_A_SOCKET}}}", tempfile.gettempdir(), re.ASCII)
    private = Path(tempfile.mkdtemp(prefix="courtclerk-", dir=None if plain else "/tmp"))
    try:
        yield EmbeddedStore(folder, private / "store.sock")
    finally:
        shutil.rmtree(private, ignore_errors=True)
