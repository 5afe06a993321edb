"""Keeps the host's computer from dozing off while a game is being played. Closing its lid still sends it to sleep."""

import shutil
import subprocess
import time
from contextlib import suppress

from redis import RedisError

from courtclerk_rules.refusal import Refusal
from courtclerk_tables import keys
from courtclerk_tables.store import Store

LOOK_SECONDS = 20
RECENT_MS = 30 * 60 * 1000
INHIBITORS = (
    ("caffeinate", "-i"),
    ("gnome-session-inhibit", "--app-id", "courtclerk", "--reason", "A game is being played", "--inhibit", "suspend"),
    ("systemd-inhibit", "--what=idle", "--who=Court Clerk", "--why=A game is being played"),
)
"""Each holds for as long as the command that follows it runs."""


def is_in_play(store: Store) -> bool:
    """A big screen that was left on is no game."""
    for key in store.redis.scan_iter(keys.online("*"), count=1000):
        with suppress(Refusal):
            table = store.peek(key.decode().removeprefix(keys.online("")))
            if table.now_ms - table.progress.updated_ms < RECENT_MS:
                return True
    return False


class Wakefulness:
    def __init__(self) -> None:
        self.commands = [[*command, "cat"] for command in INHIBITORS if shutil.which(command[0])]
        self._holding: list[subprocess.Popen[bytes]] = []

    def set(self, awake: bool) -> None:
        if awake and not self._holding:
            # `cat` ends when its input does, so a crash of this process lets go too.
            quiet = subprocess.DEVNULL
            self._holding = [
                subprocess.Popen(command, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet)
                for command in self.commands
            ]
        while not awake and self._holding:
            self._holding.pop().communicate()


def keep_awake_during_play(store: Store) -> None:
    wakefulness = Wakefulness()
    while wakefulness.commands:
        time.sleep(LOOK_SECONDS)
        with suppress(RedisError):
            wakefulness.set(is_in_play(store))
