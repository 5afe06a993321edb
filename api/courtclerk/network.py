"""This machine's addresses, found by listing its interfaces, and the listening socket."""

import errno
import ipaddress
import socket

import psutil
from click import ClickException

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "tailscale", "wg")
_EVERYWHERE = ("0.0.0.0", "::", "")


def local_addresses() -> list[str]:
    """IPv4 addresses other than loopback, with the likeliest home network first."""
    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    ranked = []
    for interface, entries in psutil.net_if_addrs().items():
        for entry in entries:
            if entry.family == socket.AF_INET and interface in up:
                address = ipaddress.IPv4Address(entry.address)
                if not address.is_loopback:
                    oddness = (interface.startswith(_VIRTUAL), address.is_link_local, not address.is_private)
                    ranked.append((oddness, not entry.address.startswith("192.168."), entry.address))
    return [address for *_, address in sorted(ranked)]


def host_for_phones(host: str) -> str:
    return next(iter(local_addresses()), "localhost") if host in _EVERYWHERE else host


def host_for_ourselves(host: str) -> str:
    return "127.0.0.1" if host in _EVERYWHERE else host


def url(scheme: str, host: str, port: int) -> str:
    return f"{scheme}://[{host}]:{port}" if ":" in host else f"{scheme}://{host}:{port}"


def listen(host: str, port: int) -> socket.socket:
    """The supervisor holds the socket, so phones wait rather than fail while the API restarts."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=host == "::")
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ClickException(f"Port {port} is already in use. Choose another with --port.") from error
        raise ClickException(f"Can't listen on {host}, port {port}: {error.strerror}") from error
