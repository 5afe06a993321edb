"""Serving small, plain POSTs on an open connection without gunicorn's parser, which is an eighth of a command's time.

It only ever accepts. Whatever it isn't sure of goes, untouched, to gunicorn, which decides and words the refusal.
"""

import io
import re
import socket
import time
from collections.abc import Callable
from typing import Any, NamedTuple
from wsgiref.handlers import format_date_time
from wsgiref.types import WSGIApplication, WSGIEnvironment

import gevent

MOST_BYTES = 4096
"""For the head, and again for the body. It is inside every limit that gunicorn sets."""

_HEAD = re.compile(
    rb"POST (/api/[\w/-]{1,200}) HTTP/1\.1\r\n((?:[A-Za-z0-9-]++: [!-~][ -~]*+(?<! )\r\n){1,50}+)\r\n", re.ASCII
)
_FOR_GUNICORN = frozenset(
    f"HTTP_{name}"
    for name in (
        "TRANSFER_ENCODING",
        "EXPECT",
        "UPGRADE",
        "X_FORWARDED_PROTO",
        "X_FORWARDED_PROTOCOL",
        "X_FORWARDED_SSL",
    )
)


class Head(NamedTuple):
    environ: WSGIEnvironment
    body_start: int
    body_end: int


def read_head(received: bytes) -> Head | None:
    found = _HEAD.match(received, 0, MOST_BYTES)
    if found is None:
        return None
    lines, environ = found[2].decode().splitlines(), {}
    for line in lines:
        name, _, value = line.partition(": ")
        environ[f"HTTP_{name.upper().replace('-', '_')}"] = value
    if len(environ) < len(lines) or not _FOR_GUNICORN.isdisjoint(environ):
        return None
    length = environ["CONTENT_LENGTH"] = environ.pop("HTTP_CONTENT_LENGTH", "")
    stays_open = environ.get("HTTP_CONNECTION", "keep-alive").lower() == "keep-alive"
    if not (stays_open and length.isdigit() and int(length) <= MOST_BYTES):
        return None
    if media_type := environ.pop("HTTP_CONTENT_TYPE", None):
        environ["CONTENT_TYPE"] = media_type
    environ["PATH_INFO"] = environ["RAW_URI"] = found[1].decode()
    return Head(environ, found.end(), found.end() + int(length))


class PlainPosts:
    """One connection's. `common` is the part of the environment that its requests share."""

    def __init__(self, connection: socket.socket, application: WSGIApplication, common: WSGIEnvironment) -> None:
        self._connection, self._application = connection, application
        self._common = {**common, "REQUEST_METHOD": "POST", "SERVER_PROTOCOL": "HTTP/1.1", "QUERY_STRING": ""}

    def serve(self, received: bytes, idle_seconds: float, goes_on: Callable[[], bool]) -> bytes:
        """Returns what has been read of the first request that isn't for it, or nothing if the connection is over."""
        while True:
            head = None
            with gevent.Timeout(idle_seconds, False):  # type: ignore[arg-type]
                received = received or self._connection.recv(2 * MOST_BYTES)
                head = read_head(received) if goes_on() else None
                while head and len(received) < head.body_end and (more := self._connection.recv(MOST_BYTES)):
                    received += more
            if head is None or len(received) < head.body_end:
                return received
            body, received = received[head.body_start : head.body_end], received[head.body_end :]
            self._connection.sendall(self._reply({**self._common, **head.environ, "wsgi.input": io.BytesIO(body)}))

    def _reply(self, environ: WSGIEnvironment) -> bytes:
        """In one piece. Every reply to a POST states its length or has no body."""
        lines: list[str] = []
        pieces: list[bytes] = []

        def start_response(status: str, headers: list[tuple[str, str]], error: Any = None, /) -> Any:
            lines[:] = [f"HTTP/1.1 {status}", *map(": ".join, headers)]
            return pieces.append

        body = self._application(environ, start_response)
        try:
            pieces += body
        finally:
            if hasattr(body, "close"):
                body.close()
        lines += (f"Date: {format_date_time(time.time())}", "Connection: keep-alive", "\r\n")
        return b"".join(("\r\n".join(lines).encode("latin-1"), *pieces))
