"""What restoring a backup of 1,000 games costs a running table, and what a finished game takes once it is packed."""

import statistics
import subprocess
import sys
import time
from itertools import islice, product

from courtclerk_tables import keys, packing
from courtclerk_tables.store import Store
from tests.bench.neighbours import paying_meanwhile
from tests.support.client import started
from tests.support.server import COURTCLERK
from tests.support.waiting import until
from tests.upkeep.test_packing import memory_of

GAMES = 1000
COMMANDS = 100
WEIGH = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
"""A child's peak memory starts from its parent's, so it needs a parent that is smaller than this process."""


def finished_games(server):
    """One is played, and the rest are copies of its keys. Returns its code."""
    clerk, store = started(server), server.store()
    for paid in range(COMMANDS):
        clerk.send("transfer", payee=paid % 3, amount=paid + 1)
    clerk.post("finish")
    for letters in islice(product("ACDE", repeat=6), GAMES - 1):
        for key, copy in zip(keys.everything_of(clerk.code), keys.everything_of("".join(letters)), strict=True):
            store.copy(key, copy)
    return clerk.code


def restoring(server):
    # The first upkeep follows the start, and would pack the games before they are backed up.
    time.sleep(15)
    code, store, backup = finished_games(server), server.store(), server.folder / "backup"
    unpacked = memory_of(store, code) / 1000
    server.run("backup", backup).check_returncode()
    with paying_meanwhile(server) as payments:
        began = time.monotonic()
        restore = [*COURTCLERK, "restore", backup, "--replace", "--data-dir", server.data_dir]
        peak_kb = int(subprocess.check_output([sys.executable, "-c", WEIGH, *restore]))
    seconds = time.monotonic() - began
    waits = [(answered - sent) * 1000 for sent, answered in payments]
    Store(store).pack(Store(store).peek(code))
    until(lambda: not store.exists(*(keys.part(code, part) for part in packing.LISTS)))
    packed = memory_of(store, code) / 1000
    return (
        f"{seconds:.1f} s and {peak_kb / 1000:.0f} MB; a command meanwhile took {statistics.median(waits):.1f} "
        f"ms, and {max(waits):.0f} at worst; a game takes {unpacked:.0f} KB, or {packed:.1f} packed"
    )
