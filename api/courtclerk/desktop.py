"""Starting Court Clerk without a terminal: a launcher to click, and a service that starts by itself."""

import os
import plistlib
import shlex
import subprocess
import sys
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

import click
import platformdirs

LABEL = "org.courtclerk.server"
UNIT = "courtclerk.service"
_OURSELVES = (sys.executable, "-P", "-m", "courtclerk")


def launcher_path() -> Path:
    if sys.platform == "darwin":
        return Path.home() / "Applications/Court Clerk.command"
    return platformdirs.user_data_path("applications") / "courtclerk.desktop"


def service_path() -> Path:
    if sys.platform == "darwin":
        return Path.home() / f"Library/LaunchAgents/{LABEL}.plist"
    return platformdirs.user_config_path("systemd") / "user" / UNIT


def add_launcher(flags: Sequence[str]) -> None:
    command = [*_OURSELVES, *flags]
    if sys.platform == "darwin":
        _write(launcher_path(), f"#!/bin/sh\nexec {shlex.join(command)}\n".encode())
        return
    # With a terminal: closing that window is how the host stops it.
    entry = {
        "Type": "Application",
        "Name": "Court Clerk",
        "Comment": "The bank, the Verdict Book, the decks and the dice",
        "Exec": " ".join(map(_for_desktop_entry, command)),
        "Icon": files("courtclerk_pwa") / "static/icons/icon-192.png",
        "Terminal": "true",
        "Categories": "Game;BoardGame;",
    }
    _write(launcher_path(), "".join(["[Desktop Entry]\n", *(f"{k}={v}\n" for k, v in entry.items())]).encode())


def add_service(flags: Sequence[str]) -> None:
    command = [*_OURSELVES, "serve", *flags]
    if sys.platform == "darwin":
        log = str(Path.home() / "Library/Logs/Court Clerk.log")
        agent = {"Label": LABEL, "ProgramArguments": command, "RunAtLoad": True, "KeepAlive": True}
        _write(service_path(), plistlib.dumps({**agent, "StandardOutPath": log, "StandardErrorPath": log}))
        _run("launchctl", "bootout", f"gui/{os.getuid()}/{LABEL}", must=False)
        _run("launchctl", "bootstrap", f"gui/{os.getuid()}", str(service_path()))
        return
    # KillMode: the supervisor stops its parts in order, the store last.
    unit = (
        f"[Unit]\nDescription=Court Clerk\n\n[Service]\nExecStart={' '.join(map(_for_systemd, command))}\n"
        "Restart=on-failure\nRestartSec=10\nKillMode=mixed\n\n[Install]\nWantedBy=default.target\n"
    )
    _write(service_path(), unit.encode(), mode=0o600)
    _run("systemctl", "--user", "daemon-reload")
    _run("systemctl", "--user", "enable", UNIT)
    _run("systemctl", "--user", "restart", UNIT)
    if not _run("loginctl", "enable-linger", must=False):
        click.echo("It will start when you log in. For it to start at boot, run: sudo loginctl enable-linger $USER")


def remove_service() -> None:
    if sys.platform == "darwin":
        _run("launchctl", "bootout", f"gui/{os.getuid()}/{LABEL}", must=False)
    else:
        _run("systemctl", "--user", "disable", "--now", UNIT, must=False)
    service_path().unlink(missing_ok=True)


def _write(path: Path, content: bytes, mode: int = 0o700) -> None:
    """Private, as the flags may hold a passphrase."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=mode)
        path.write_bytes(content)
    except OSError as error:
        raise click.ClickException(f"Can't write {path}: {error.strerror}.") from error


def _run(*command: str, must: bool = True) -> bool:
    try:
        subprocess.run(command, check=True, capture_output=True, text=True)
    except (OSError, subprocess.CalledProcessError) as error:
        if must:
            said = error.stderr.strip() if isinstance(error, subprocess.CalledProcessError) else error.strerror
            raise click.ClickException(
                f"{service_path()} is written, but `{shlex.join(command)}` failed: {said}"
            ) from error
        return False
    return True


def _for_systemd(word: str) -> str:
    escapes = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "%": "%%", "$": "$$"}
    return f'"{word.translate(str.maketrans(escapes))}"'


def _for_desktop_entry(word: str) -> str:
    # Escaped twice: once as a quoted argument, and once as a value of the file.
    escapes = {"\\": "\\\\\\\\", '"': '\\\\"', "`": "\\\\`", "$": "\\\\$", "\n": "\\n", "%": "%%"}
    return f'"{word.translate(str.maketrans(escapes))}"'
