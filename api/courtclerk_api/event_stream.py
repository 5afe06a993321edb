"""The body of one server-sent event stream."""

import os
import socket
import ssl
from collections.abc import Iterator
from contextlib import suppress

import gevent

from courtclerk_api.hub import Hub, Stream

UNACKNOWLEDGED_MS = 12_000
READABLE = 1


class EventStream:
    def __init__(self, hub: Hub, stream: Stream, connection: socket.socket, chunked: bool) -> None:
        self._hub, self._stream, self._connection, self._chunked = hub, stream, connection, chunked
        self._unsent = b""
        # A phone sends nothing on a stream, so anything to read means that it has hung up.
        self._hang_up = gevent.get_hub().loop.io(connection.fileno(), READABLE)
        self._hang_up.start(self._end)
        if hasattr(socket, "TCP_USER_TIMEOUT"):
            # A phone whose battery dies never hangs up, and would otherwise look online for a quarter of an hour.
            with suppress(OSError):
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNACKNOWLEDGED_MS)

    def __iter__(self) -> Iterator[bytes]:
        stream = self._stream
        # The server sends the reply's headers with its first piece.
        yield b""
        while not stream.ended or self._unsent:
            if self._unsent:
                self._connection.sendall(self._unsent)
                self._unsent = b""
            elif stream.events:
                yield stream.events.popleft()
            else:
                self._idle()

    def close(self) -> None:
        self._hang_up.close()
        self._hub.leave(self._stream)

    def _idle(self) -> None:
        stream = self._stream
        stream.stirred.clear()
        stream.write_now = None if isinstance(self._connection, ssl.SSLSocket) else self._write_now
        try:
            stream.stirred.wait()
        finally:
            stream.write_now = None

    def _write_now(self, event: bytes) -> None:
        """Never waits: what the socket won't take is left to the stream's own greenlet, and later events queue."""
        frame = b"%x\r\n%s\r\n" % (len(event), event) if self._chunked else event
        try:
            written = os.write(self._connection.fileno(), frame)
        except OSError:
            written = 0
        if written < len(frame):
            self._unsent, self._stream.write_now = frame[written:], None
            self._stream.stirred.set()

    def _end(self) -> None:
        self._hang_up.stop()
        self._stream.end()
