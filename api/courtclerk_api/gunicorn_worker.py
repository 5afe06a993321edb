"""gunicorn's gevent worker, taking HTTPS and plain http on one port.

A phone must fetch the local authority's certificate before it can trust HTTPS, and one port is one address to print.
"""

import errno
import logging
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
OUT_OF_REACH = (errno.ETIMEDOUT, errno.EHOSTUNREACH, errno.EHOSTDOWN, errno.ENETUNREACH, errno.ENETDOWN)


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """A phone that has left the Wi-Fi is no fault of the server's, but gunicorn reports it with a traceback."""
    error = record.exc_info[1] if record.exc_info else None
    return not (isinstance(error, ConnectionError) or (isinstance(error, OSError) and error.errno in OUT_OF_REACH))


class Worker(GeventWorker):  # type: ignore[misc]
    @cached_property
    def tls(self) -> gevent.ssl.SSLContext | None:
        settings = inherited()
        if settings.certificate is None:
            return None
        context = gevent.ssl.SSLContext(gevent.ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(settings.certificate, settings.private_key)
        return context

    def init_process(self) -> None:
        self.log.error_log.addFilter(_is_worth_logging)
        super().init_process()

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
        super().handle_request(listener_name, req, sock, addr)

    def handle_error(self, req: Any, client: Any, addr: Any, exc: BaseException) -> None:
        """gunicorn's own answers a malformed request in HTML, and logs the line at fault, which may hold a token."""
        if req is not None or not isinstance(exc, ParseException):
            super().handle_error(req, client, addr, exc)
            return
        # Not at the top: the master process loads this module too, and has no other need of the application.
        from courtclerk_api import problems

        with suppress(OSError):
            client.sendall(problems.for_malformed_http(exc))
