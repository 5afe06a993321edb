"""gunicorn's gevent worker, taking HTTPS and plain http on one port.

A phone must fetch the local authority's certificate before it can trust HTTPS, and one port is one address to print.
"""

import socket
from contextlib import suppress
from functools import cached_property
from typing import Any

import gevent
import gevent.ssl
from gunicorn.http.errors import ParseException
from gunicorn.workers.ggevent import GeventWorker

from courtclerk_tables.settings import inherited

TLS_HANDSHAKE = b"\x16"
HANDSHAKE_SECONDS = 20


class Gathered:
    """A socket that holds a reply back until it is whole. gunicorn sends the headers and the body separately."""

    def __init__(self, connection: socket.socket) -> None:
        self._connection = connection
        self._pieces: list[bytes] = []

    def __getattr__(self, name: str) -> Any:
        return getattr(self._connection, name)

    def sendall(self, piece: bytes) -> None:
        self._pieces.append(piece)

    def flush(self) -> None:
        if self._pieces:
            self._connection.sendall(b"".join(self._pieces))


class Worker(GeventWorker):  # type: ignore[misc]
    @cached_property
    def tls(self) -> gevent.ssl.SSLContext | None:
        settings = inherited()
        if settings.certificate is None:
            return None
        context = gevent.ssl.SSLContext(gevent.ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(settings.certificate, settings.private_key)
        return context

    def handle(self, listener: Any, client: Any, addr: Any) -> None:
        try:
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            with gevent.Timeout(HANDSHAKE_SECONDS, TimeoutError):
                if self.tls and client.recv(1, socket.MSG_PEEK) == TLS_HANDSHAKE:
                    client = self.tls.wrap_socket(client, server_side=True)
        except OSError:
            # Mostly a phone that doesn't trust the certificate yet.
            client.close()
            return
        super().handle(listener, client, addr)

    def handle_request(self, listener_name: Any, req: Any, sock: Any, addr: Any) -> None:
        if isinstance(sock, gevent.ssl.SSLSocket):
            req.scheme = "https"
        if req.method != "POST":
            super().handle_request(listener_name, req, sock, addr)
            return
        gathered = Gathered(sock)
        try:
            super().handle_request(listener_name, req, gathered, addr)
        finally:
            gathered.flush()

    def handle_error(self, req: Any, client: Any, addr: Any, exc: BaseException) -> None:
        """gunicorn's own answers a malformed request in HTML, and logs the line at fault, which may hold a token."""
        if req is not None or not isinstance(exc, ParseException):
            super().handle_error(req, client, addr, exc)
            return
        # Not at the top: the master process loads this module too, and has no other need of the application.
        from courtclerk_api import problems

        with suppress(OSError):
            client.sendall(problems.for_malformed_http(exc))
