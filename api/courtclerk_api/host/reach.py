"""The address that phones are given, and what may keep them from it."""

import os
import platform
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from courtclerk_api.host import interfaces
from courtclerk_api.host.interfaces import Address
from courtclerk_rules.messages import say
from courtclerk_speech.languages import worded
from courtclerk_tables.settings import Settings

CHOSEN = "chosen-address"
ANNOUNCED = "announced-name"
"""Files in the data folder."""

IN_WSL = say(
    "This is Linux inside Windows (WSL), which has a network of its own that phones can't reach. In Windows, open WSL "
    "Settings, set Networking mode to Mirrored, run `wsl --shutdown`, and start Court Clerk again. Then allow its port "
    "in the Hyper-V firewall."
)
IN_A_CONTAINER = say(
    "This is a container. Unless it shares the machine's network, as compose.yaml has it do, phones can't reach the "
    "address above: publish the port, and open the machine's own address with that port instead."
)


def url(scheme: str, host: str, port: int) -> str:
    return f"{scheme}://[{host}]:{port}" if ":" in host else f"{scheme}://{host}:{port}"


def noted(settings: Settings, name: str) -> str | None:
    with suppress(OSError):
        return (settings.data_dir and Path(settings.data_dir, name).read_text().strip()) or None
    return None


def choices(settings: Settings) -> list[Address]:
    """Empty where the host's flags have settled the address."""
    if settings.public_url or settings.listens_on is None:
        return []
    found = [each for each in interfaces.ranked() if settings.listens_on == "::" or ":" not in each.host]
    name = noted(settings, ANNOUNCED)
    return [*found, Address(name, "")] if name else found


def address(settings: Settings) -> str | None:
    """As it is now: a laptop gets another address when it moves to another network."""
    hosts, chosen = [each.host for each in choices(settings)], noted(settings, CHOSEN)
    return at(settings, chosen if chosen in hosts else hosts[0]) if hosts else settings.address


def at(settings: Settings, host: str) -> str:
    usual = urlsplit(settings.address or "")
    return url(usual.scheme, host, usual.port or 0)


def first_link(settings: Settings) -> str:
    """For the QR code that the evening's first phone scans."""
    base = address(settings) or ""
    if settings.authority and not settings.public_url:
        return f"{base.replace('https:', 'http:', 1)}/trust"
    # That page moves a new phone on to the name, if it can find it.
    return f"{base}/go" if base.startswith("http:") and choices(settings) and noted(settings, ANNOUNCED) else base


def advice(settings: Settings) -> str | None:
    if not choices(settings):
        return None
    if "microsoft" in platform.release().lower() and not _in_a_container():
        # Only the mirrored mode has this interface.
        return None if Path("/sys/class/net/loopback0").exists() else worded(IN_WSL)
    return worded(IN_A_CONTAINER) if _in_a_container() else None


def _in_a_container() -> bool:
    return "container" in os.environ or any(Path(mark).exists() for mark in ("/.dockerenv", "/run/.containerenv"))
