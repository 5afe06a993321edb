"""The body of one server-sent event stream. Whichever greenlet or thread serves the request does the writing."""

import socket
from collections.abc import Callable, Iterator
from contextlib import suppress

import gevent
from gevent import monkey

from courtclerk_api.hub import Hub, Stream

UNACKNOWLEDGED_MS = 12_000
READABLE = 1


class EventStream:
    def __init__(self, hub: Hub, stream: Stream, connection: socket.socket | None) -> None:
        """Without the `connection`, which only gunicorn shows, a phone's leaving is noticed at a later write."""
        self._hub, self._stream = hub, stream
        self._stop_watching: Callable[[], None] = lambda: None
        if connection and monkey.is_module_patched("socket"):
            self._watch(connection)

    def __iter__(self) -> Iterator[bytes]:
        return iter(self._stream.next_event, None)

    def close(self) -> None:
        self._stop_watching()
        self._hub.leave(self._stream)

    def _watch(self, connection: socket.socket) -> None:
        # A phone sends nothing on a stream, so anything to read means that it has hung up.
        hang_up = gevent.get_hub().loop.io(connection.fileno(), READABLE)

        def end() -> None:
            hang_up.stop()
            self._stream.end()

        hang_up.start(end)
        self._stop_watching = hang_up.close
        if hasattr(socket, "TCP_USER_TIMEOUT"):
            # A phone whose battery dies never hangs up, and would otherwise look online for a quarter of an hour.
            with suppress(OSError):
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNACKNOWLEDGED_MS)
