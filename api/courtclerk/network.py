"""Which of this machine's addresses to use for what, and the listening socket."""

import errno
import socket

from click import ClickException

from courtclerk_api.host import interfaces
from courtclerk_api.host.reach import url

__all__ = ["url"]


def is_everywhere(host: str) -> bool:
    return host in ("0.0.0.0", "::", "")


def local_addresses() -> list[str]:
    return [address.host for address in interfaces.ranked()]


def host_to_listen_on(host: str) -> str:
    """IPv6 too, where that is all that the home network has."""
    return "::" if is_everywhere(host) and ":" in host_for_phones(host) else host


def host_for_phones(host: str) -> str:
    return next(iter(local_addresses()), "localhost") if is_everywhere(host) else host


def host_for_ourselves(host: str) -> str:
    return "127.0.0.1" if is_everywhere(host) else host


def listen(host: str, port: int) -> socket.socket:
    """The supervisor holds the socket, so phones wait rather than fail while the API restarts."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=host == "::")
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ClickException(f"Port {port} is already in use. Choose another with --port.") from error
        raise ClickException(f"Can't listen on {host}, port {port}: {error.strerror}") from error
