"""Answering to `courtclerk.local` on the home network, whatever address the router has given this machine."""

import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from zeroconf import AddressResolver, ServiceInfo, Zeroconf  # type: ignore[attr-defined]
from zeroconf import Error as ZeroconfError

from courtclerk_api.host import interfaces, reach

NAMES = ("courtclerk", *(f"courtclerk-{number}" for number in range(2, 10)))
LOOK_SECONDS = 5
ASK_MS = 1000


@contextmanager
def announced(folder: Path, port: int, ipv6: bool) -> Iterator[None]:
    stopping = threading.Event()
    thread = threading.Thread(target=_keep_announcing, args=(folder, port, ipv6, stopping), daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join(1)


def _keep_announcing(folder: Path, port: int, ipv6: bool, stopping: threading.Event) -> None:
    def present() -> list[str]:
        """One address: a phone would be slow to give up on those of other networks."""
        hosts = [each.host for each in interfaces.ranked() if ipv6 or ":" not in each.host]
        with suppress(OSError):
            hosts.sort(key=(folder / reach.CHOSEN).read_text().__ne__)
        return hosts[:1]

    while not stopping.is_set():
        hosts = present()
        # The network may be gone at any moment, and the server is of use without its name.
        with suppress(OSError, ZeroconfError), _answering(folder, hosts, port):
            while not stopping.wait(LOOK_SECONDS) and present() == hosts:
                pass
            continue
        stopping.wait(LOOK_SECONDS)


@contextmanager
def _answering(folder: Path, hosts: list[str], port: int) -> Iterator[None]:
    if not hosts:
        yield
        return
    note = folder / reach.ANNOUNCED
    with Zeroconf(interfaces=hosts) as network:
        # The name that this folder had before comes first, since phones keep their clubs under it.
        had = note.read_text().removesuffix(".local") if note.exists() else ""
        wanted = sorted(NAMES, key=had.__ne__)
        name = next((name for name in wanted if not _is_taken(network, name, hosts)), None)
        if name:
            service = ServiceInfo(
                "_http._tcp.local.",
                f"Court Clerk on {socket.gethostname().partition('.')[0][:40]}._http._tcp.local.",
                port=port,
                parsed_addresses=hosts,
                server=f"{name}.local.",
            )
            network.register_service(service, allow_name_change=True)
            note.write_text(f"{name}.local")
        else:
            note.unlink(missing_ok=True)
        yield


def _is_taken(network: Zeroconf, name: str, hosts: list[str]) -> bool:
    resolver = AddressResolver(f"{name}.local.")
    return resolver.request(network, ASK_MS) and not set(resolver.parsed_addresses()) & set(hosts)
