"""`courtclerk serve`: everything on one machine, from the first line on the console to the last."""

import io
import subprocess
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import click
import segno

from courtclerk import network, parts
from courtclerk.damage import Damaged
from courtclerk.data_folder import DataFolder
from courtclerk.embedded_store import EmbeddedStore, embedded_store
from courtclerk.supervisor import Supervisor
from courtclerk_api.host import reach
from courtclerk_api.host.trouble import FOR_THE_HOST, Trouble, trouble_in
from courtclerk_tables.settings import Settings

MakeSettings = Callable[..., Settings]


def serve(
    folder: DataFolder,
    host: str,
    port: int,
    redis_url: str | None,
    given: dict[str, Any],
    make_settings: MakeSettings,
    *,
    https: bool,
    announce: bool,
    open_page: bool,
) -> None:
    with ExitStack() as stack:
        host = network.host_to_listen_on(host)
        listener = stack.enter_context(network.listen(host, port))
        port, for_phones = listener.getsockname()[1], network.host_for_phones(host)
        if https and not given["certificate"]:
            from courtclerk.certificates import issue

            files = issue(folder.path / "https", for_phones, [*network.local_addresses(), "courtclerk.local"])
            given["certificate"], given["private_key"], given["authority"] = map(str, files)
        scheme = "https" if given["certificate"] else "http"
        store = None if redis_url else stack.enter_context(embedded_store(folder.path))
        settings = make_settings(
            store.url if store else redis_url,
            **given,
            address=given["public_url"] or network.url(scheme, for_phones, port),
            listens_on=host if network.is_everywhere(host) else None,
            data_dir=str(folder.path),
            host_key=folder.host_key(),
        )
        address = reach.address(settings) or ""
        # This machine's own browser takes the address that never changes, unless a certificate must match.
        here = network.url("http", network.host_for_ourselves(host), port)
        host_page = _host_page(settings, address if settings.certificate and not settings.authority else here)

        supervisor = stack.enter_context(
            Supervisor(lambda pids: folder.note(settings.redis_url, address, pids, host_page))
        )
        watch = _Watch(folder.path, store)
        supervisor.wait_until(watch.has_room, lambda child: f"The {child.name} stopped.")
        if not folder.has_games():
            click.echo("Setting Court Clerk up. The first start takes the longest…")
        if store:
            store.start_under(supervisor)
        back_up_before_upgrade(settings)
        if announce and settings.listens_on and not settings.public_url:
            from courtclerk.announcing import announced

            stack.enter_context(announced(folder.path, port, ipv6=host == "::"))
        else:
            (folder.path / reach.ANNOUNCED).unlink(missing_ok=True)
        supervisor.start(parts.api(settings, listener))
        supervisor.start(parts.worker(settings, "timers"))
        parts.wait_for_api(supervisor, host, port)
        # Last, because nothing waits for them and their start would slow the others'.
        for kind in parts.WORKER_KINDS[1:]:
            supervisor.start(parts.worker(settings, kind))
        _welcome(settings, address, keeps_games=store is not None)
        if open_page:
            open_in_browser(host_page)
        supervisor.keep_running(watch.may_restart)


def serve_or_mend(folder: DataFolder, backup_dir: Path, attempt: Callable[[], None]) -> None:
    while True:
        try:
            return attempt()
        except Damaged:
            from courtclerk.mending import mend

            mend(folder, backup_dir)


class _Watch:
    """Tells the host of trouble once, and spares them restarts that can't succeed."""

    def __init__(self, folder: Path, store: EmbeddedStore | None) -> None:
        self._folder, self._store = folder, store
        self._told: Trouble | None = None

    def has_room(self) -> bool:
        return self._look() != "disk-full"

    def may_restart(self) -> bool:
        if self._store:
            self._store.note_damage()
        return self._look() not in ("disk-full", "damaged")

    def _look(self) -> Trouble | None:
        trouble = trouble_in(self._folder) if self._store else None
        if trouble != self._told:
            said = "There is room on the disk again. " if self._told == "disk-full" else ""
            said += f"{FOR_THE_HOST[trouble]} (Games are kept in {self._folder})" if trouble else ""
            self._told = trouble
            # The console may be a file on that disk.
            with suppress(OSError):
                click.echo(said, err=True, nl=bool(said))
        return trouble


def back_up_before_upgrade(settings: Settings) -> None:
    from courtclerk import stores

    if settings.backup_dir and (file := stores.back_up_before_upgrade(settings.redis_url, Path(settings.backup_dir))):
        click.echo(f"An older Court Clerk wrote these games, so they have first been backed up to {file}")


def _host_page(settings: Settings, base: str) -> str:
    # A browser may not trust the local authority. The key comes after the #, so that it reaches no log.
    trusted = base.replace("https:", "http:", 1) if settings.authority and not settings.public_url else base
    return f"{trusted}/host#{settings.host_key}"


def _welcome(settings: Settings, address: str, keeps_games: bool) -> None:
    click.echo(f"\nCourt Clerk is in session at {address}\n")
    show_qr_code(reach.first_link(settings))
    lines = [reach.advice(settings), f"The host page, for you alone: {_host_page(settings, address)}"]
    lines += [f"Games are kept in {settings.data_dir}"] if keeps_games else []
    lines += ["Scan the code with a phone on the same network. Ctrl-C adjourns."]
    click.echo("\n".join(line for line in lines if line))


def show_qr_code(link: str) -> None:
    picture = io.StringIO()
    segno.make_qr(link).terminal(picture, compact=(sys.stdout.encoding or "").lower().startswith("utf"), border=2)
    click.echo(picture.getvalue(), color=True)


def open_in_browser(link: str) -> None:
    """Apart from us, so that a text browser can't take the console and Ctrl-C doesn't close the host's own."""
    nowhere = subprocess.DEVNULL
    command = [*parts.PYTHON, "webbrowser", "-t", link]
    subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True)
