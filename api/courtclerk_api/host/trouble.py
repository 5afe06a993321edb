"""What is wrong with the host's machine, in words for the host and in words for the players."""

import shutil
from contextlib import suppress
from pathlib import Path
from typing import Literal

from courtclerk_rules.messages import Message, say

Trouble = Literal["disk-low", "disk-full", "damaged"]

LOW_BYTES = 200 * 1024 * 1024
FULL_BYTES = 512 * 1024
"""Less than the largest single write."""
DAMAGED = "damaged"
"""A file in the data folder, while the store can't start on its log."""

FOR_THE_HOST: dict[Trouble, Message] = {
    "disk-low": say(
        "The disk is nearly full. Delete or move some files soon: when it is full, the games have to wait."
    ),
    "disk-full": say(
        "The disk is full, so the games have to wait. Nothing is lost. Delete or move some files, and empty "
        "the bin: Court Clerk then carries on by itself."
    ),
    "damaged": say(
        "The file that holds the games is damaged, so the games have to wait. Stop Court Clerk and start it "
        "again: it will offer to repair the file or go back to a backup, and say what each would lose."
    ),
}
FOR_PLAYERS: dict[Trouble, Message] = {
    "disk-full": say("The host’s disk is full. Nothing is lost: the game goes on once the host has made room."),
    "damaged": say("The games’ file on the host’s computer is damaged. Ask the host to look at Court Clerk there."),
}


def trouble_in(data_dir: str | Path | None) -> Trouble | None:
    if data_dir is None:
        return None
    with suppress(OSError):
        free = shutil.disk_usage(data_dir).free
        if Path(data_dir, DAMAGED).exists():
            return "damaged"
        if free < LOW_BYTES:
            return "disk-full" if free < FULL_BYTES else "disk-low"
    return None
