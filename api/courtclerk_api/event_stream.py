"""The body of one server-sent event stream."""

import socket
from collections.abc import Iterator
from contextlib import suppress

import gevent

from courtclerk_api.hub import Hub, Stream

UNACKNOWLEDGED_MS = 12_000
READABLE = 1


class EventStream:
    def __init__(self, hub: Hub, stream: Stream, connection: socket.socket) -> None:
        self._hub, self._stream = hub, stream
        # A phone sends nothing on a stream, so anything to read means that it has hung up.
        self._hang_up = gevent.get_hub().loop.io(connection.fileno(), READABLE)
        self._hang_up.start(self._end)
        if hasattr(socket, "TCP_USER_TIMEOUT"):
            # A phone whose battery dies never hangs up, and would otherwise look online for a quarter of an hour.
            with suppress(OSError):
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNACKNOWLEDGED_MS)

    def __iter__(self) -> Iterator[bytes]:
        stream = self._stream
        while not stream.ended:
            if stream.events:
                yield stream.events.popleft()
            else:
                stream.stirred.clear()
                stream.stirred.wait()

    def close(self) -> None:
        self._hang_up.close()
        self._hub.leave(self._stream)

    def _end(self) -> None:
        self._hang_up.stop()
        self._stream.end()
