"""Keeps child processes running until it is told to stop."""

import signal
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Self

import click
import psutil

POLL_SECONDS = 0.05
HEALTHY_SECONDS = 3
LONGEST_PAUSE_SECONDS = 2


@dataclass
class Child:
    name: str
    command: Sequence[str]
    environment: Mapping[str, str] | None = None
    sockets: tuple[int, ...] = ()
    before_start: Callable[[], None] = lambda: None
    process: subprocess.Popen[bytes] | None = field(default=None, init=False)
    started: float = field(default=0, init=False)
    pause_seconds: float = field(default=0, init=False)

    def start(self) -> None:
        self.before_start()
        self.started = time.monotonic()
        # The child inherits the block, so Ctrl-C reaches only the supervisor, which stops the parts in order.
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            self.process = subprocess.Popen(
                self.command, env=self.environment, pass_fds=self.sockets, stdin=subprocess.DEVNULL
            )
        finally:
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])

    def has_died(self) -> bool:
        return self.process is not None and self.process.poll() is not None


class Stopped(Exception):
    """The host asked the supervisor to stop."""


class Supervisor:
    def __init__(self, on_start: Callable[[list[int]], None] = lambda pids: None) -> None:
        self._children: list[Child] = []
        self._on_start = on_start
        self._stopping = False

    def __enter__(self) -> Self:
        signals = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
        # SIGHUP stays ignored under nohup.
        wanted = [number for number in signals if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN]
        self._handlers = {number: signal.signal(number, self._ask_to_stop) for number in wanted}
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> bool:
        # The first child goes last: where there is a store, the others stand on it.
        for group in (self._children[1:], self._children[:1]):
            alive = [child.process.pid for child in group if child.process and not child.has_died()]
            stop_all([process for pid in alive for process in family_of(pid)], patience_seconds=1)
        for number, handler in self._handlers.items():
            signal.signal(number, handler)
        return kind is Stopped

    def start(self, child: Child) -> None:
        if all(child is not known for known in self._children):
            self._children.append(child)
        child.start()
        self._on_start([known.process.pid for known in self._children if known.process])

    def wait_until(self, ready: Callable[[], bool], explain: Callable[[Child], str]) -> None:
        """While starting up, a child that dies is an error, not something to retry."""
        while not ready():
            self._rest(0.01)
            for child in self._children:
                if child.has_died():
                    raise click.ClickException(explain(child))

    def keep_running(self, may_restart: Callable[[], bool] = lambda: True) -> None:
        while True:
            died = [child for child in self._children if child.has_died()]
            # After the look: a signal to the whole group ends children too, and they must not be restarted for it.
            self._rest(POLL_SECONDS)
            for child in died if may_restart() else ():
                lived = time.monotonic() - child.started
                if lived >= child.pause_seconds:
                    child.pause_seconds = (
                        0 if lived > HEALTHY_SECONDS else min(child.pause_seconds + 0.5, LONGEST_PAUSE_SECONDS)
                    )
                    self.start(child)
                    with suppress(OSError):
                        click.echo(f"The {child.name} stopped, and has been restarted.", err=True)

    def _rest(self, seconds: float) -> None:
        time.sleep(seconds)
        if self._stopping:
            raise Stopped

    def _ask_to_stop(self, *_: object) -> None:
        self._stopping = True


def family_of(pid: int) -> list[psutil.Process]:
    try:
        process = psutil.Process(pid)
        return [process, *process.children(recursive=True)]
    except psutil.Error:
        return []


def stop_all(processes: list[psutil.Process], patience_seconds: float) -> None:
    """Killing is safe: whatever was acknowledged is already on disk."""
    for number, seconds in ((signal.SIGTERM, patience_seconds), (signal.SIGKILL, 2)):
        for process in processes if seconds else ():
            with suppress(psutil.Error):
                process.send_signal(number)
        give_up = time.monotonic() + seconds
        while (processes := [process for process in processes if _is_alive(process)]) and time.monotonic() < give_up:
            time.sleep(0.01)


def _is_alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False
