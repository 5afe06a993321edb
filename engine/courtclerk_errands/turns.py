"""Letting other requests in during a long loop that the API process has to do itself, such as a fast upload."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

Piece = TypeVar("Piece")

TURN_SECONDS = 0.002
PAUSE_SECONDS = 1e-6
"""Not 0, after which gevent may carry on fifty times without looking at any socket."""


def in_turns(pieces: Iterable[Piece]) -> Iterator[Piece]:
    turn_ends = time.monotonic() + TURN_SECONDS
    for piece in pieces:
        yield piece
        if time.monotonic() > turn_ends:
            time.sleep(PAUSE_SECONDS)
            turn_ends = time.monotonic() + TURN_SECONDS
