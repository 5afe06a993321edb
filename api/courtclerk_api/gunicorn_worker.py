"""gunicorn's gevent worker, taking HTTPS and plain http on one port.

A phone must fetch the local authority's certificate before it can trust HTTPS, and one port is one address to print.
"""

import socket
from contextlib import suppress
from functools import cached_property
from typing import Any

import gevent
import gevent.ssl
from gunicorn.http.body import LengthReader
from gunicorn.http.errors import ParseException
from gunicorn.http.wsgi import base_environ
from gunicorn.workers.ggevent import GeventWorker

from courtclerk_api.plain_posts import PlainPosts
from courtclerk_tables.settings import inherited

TLS_HANDSHAKE = b"\x16"
HANDSHAKE_SECONDS = 20


class Worker(GeventWorker):  # type: ignore[misc]
    @cached_property
    def tls(self) -> gevent.ssl.SSLContext | None:
        settings = inherited()
        if settings.certificate is None:
            return None
        context = gevent.ssl.SSLContext(gevent.ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(settings.certificate, settings.private_key)
        return context

    @cached_property
    def environ(self) -> dict[str, Any]:
        return {**base_environ(self.cfg), "wsgi.multithread": True, "SCRIPT_NAME": ""}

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
        if isinstance(req.body.reader, LengthReader) and req.body.reader.length == 0:
            self._serve_plain_posts(listener_name, req, sock, addr)

    def _serve_plain_posts(self, listener_name: Any, req: Any, sock: Any, addr: Any) -> None:
        """Between two of gunicorn's requests, when it has read all of the first."""
        common = {
            **self.environ,
            "wsgi.url_scheme": "https" if isinstance(sock, gevent.ssl.SSLSocket) else "http",
            "REMOTE_ADDR": addr[0],
            "REMOTE_PORT": str(addr[1]),
            "SERVER_NAME": listener_name[0],
            "SERVER_PORT": str(listener_name[1]),
        }
        posts = PlainPosts(sock, self.wsgi, common)
        unread = posts.serve(req.unreader.take_buffered(), self.cfg.keepalive, lambda: self.alive)
        if not unread:
            req.force_close()
        req.unreader.unread(unread)

    def handle_error(self, req: Any, client: Any, addr: Any, exc: BaseException) -> None:
        """gunicorn's own answers a malformed request in HTML, and logs the line at fault, which may hold a token."""
        if req is not None or not isinstance(exc, ParseException):
            super().handle_error(req, client, addr, exc)
            return
        # Not at the top: the master process loads this module too, and has no other need of the application.
        from courtclerk_api import problems

        with suppress(OSError):
            client.sendall(problems.for_malformed_http(exc))
