"""This machine's addresses, ranked by what the system says of each interface. Nothing here opens a socket."""

import ipaddress
import socket
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

_DEVICES = Path("/sys/class/net")
_THROUGH_A_GATEWAY = 0x2


@dataclass(frozen=True)
class Address:
    host: str
    interface: str


def ranked() -> list[Address]:
    """All that another machine could use, with the likeliest home network first."""
    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    routed, found = _routed(), []
    for interface, entries in psutil.net_if_addrs().items():
        device = _DEVICES / interface
        # A VPN may well hold the default route. Its interface has no hardware address, or a program behind it.
        tunnel = all(entry.family != psutil.AF_LINK for entry in entries) or (device / "tun_flags").exists()
        unlikely = (tunnel, interface not in routed, not (device / "device").exists(), (device / "bridge").exists())
        for entry in entries:
            if interface in up and entry.family in (socket.AF_INET, socket.AF_INET6):
                address = ipaddress.ip_address(entry.address)
                # A browser can't be given a link-local IPv6 address.
                if not (address.is_loopback or (address.is_link_local and address.version == 6)):
                    kind = (address.version, not address.is_private, not entry.address.startswith("192.168."))
                    found.append(((address.is_link_local, *unlikely, *kind), entry.address, interface))
    return [Address(host, interface) for _, host, interface in sorted(found)]


def _routed() -> set[str]:
    """The interfaces that have a default route through a router."""
    if sys.platform != "linux":
        with suppress(OSError, subprocess.SubprocessError):
            return routed_in_netstat(subprocess.check_output(["/usr/sbin/netstat", "-rn"], text=True, timeout=5))
        return set()
    four = {row[0] for row in _rows("route")[1:] if int(row[7], 16) == 0 and int(row[3], 16) & _THROUGH_A_GATEWAY}
    return four | {row[9] for row in _rows("ipv6_route") if row[1] == "00" and int(row[8], 16) & _THROUGH_A_GATEWAY}


def routed_in_netstat(table: str) -> set[str]:
    rows = (line.split() for line in table.splitlines())
    return {row[3] for row in rows if len(row) > 3 and row[0] == "default" and "G" in row[2]}


def _rows(name: str) -> list[list[str]]:
    with suppress(OSError):
        return [line.split() for line in Path("/proc/net", name).read_text().splitlines()]
    return []
