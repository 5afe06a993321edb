"""Letting other requests in during a long transfer. A fast sender or reader never makes the socket wait by itself."""

import time
from collections.abc import Iterable, Iterator

TURN_SECONDS = 0.001
PAUSE_SECONDS = 1e-6
"""Not 0, after which gevent may carry on fifty times without looking at any socket."""


def in_turns(pieces: Iterable[bytes]) -> Iterator[bytes]:
    turn_ends = time.monotonic() + TURN_SECONDS
    for piece in pieces:
        yield piece
        if time.monotonic() > turn_ends:
            time.sleep(PAUSE_SECONDS)
            turn_ends = time.monotonic() + TURN_SECONDS
