"""gunicorn's gevent worker, taking HTTPS and plain http on one port.

A phone must fetch the local authority's certificate before it can trust HTTPS, and one port is one address to print.
"""

import socket
from functools import cached_property
from typing import Any

import gevent
import gevent.ssl
from gunicorn.workers.ggevent import GeventWorker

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
