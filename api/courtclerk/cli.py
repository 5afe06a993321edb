"""The `courtclerk` command.

Whatever only one command needs is imported inside it: the supervisor lives all evening, and should stay small.
"""

import io
import ssl
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import click
import segno

from courtclerk import network, options, parts
from courtclerk.data_folder import DataFolder
from courtclerk.embedded_store import embedded_store
from courtclerk.supervisor import Supervisor
from courtclerk_tables.settings import Settings


@click.group()
@click.version_option(package_name="courtclerk")
def main() -> None:
    """Court Clerk: the bank, the Verdict Book, the decks and the dice for four courtroom games."""


@main.command()
@options.web
@options.own_store
@options.option("--https", is_flag=True, help="Serve HTTPS under a local authority, for installing and push.")
@options.push_hosts
@options.jobs
def serve(host: str, port: int, data_dir: Path, redis_url: str | None, https: bool, **given: Any) -> None:
    """Run everything: the store, the API and the workers."""
    folder = DataFolder(data_dir)
    folder.claim()
    if redis_url:
        _require_reachable(redis_url)
    with ExitStack() as stack:
        listener = stack.enter_context(network.listen(host, port))
        port, for_phones = listener.getsockname()[1], network.host_for_phones(host)
        if https and not given["certificate"]:
            from courtclerk.certificates import issue

            files = issue(folder.path / "https", for_phones, network.local_addresses())
            given["certificate"], given["private_key"], given["authority"] = map(str, files)
        address = given["public_url"] or network.url("https" if given["certificate"] else "http", for_phones, port)
        given["backup_dir"] = given.get("backup_dir") or str(folder.path / "backups")
        store = None if redis_url else stack.enter_context(embedded_store(folder.path))
        settings = _settings(store.url if store else redis_url or "", address=address, **given)
        supervisor = stack.enter_context(Supervisor(lambda pids: folder.note(settings.redis_url, address, pids)))
        if store:
            store.start_under(supervisor)
        _back_up_before_upgrade(settings)
        supervisor.start(parts.api(settings, listener))
        supervisor.start(parts.worker(settings, "timers"))
        parts.wait_for_api(supervisor, host, port)
        # Last, because nothing waits for them and their start would slow the others'.
        for kind in parts.WORKER_KINDS[1:]:
            supervisor.start(parts.worker(settings, kind))
        click.echo(f"\nCourt Clerk is in session at {address}\n")
        _show_qr_code(f"{network.url('http', for_phones, port)}/trust" if settings.authority else address)
        click.echo("Scan this with a phone on the same network. Ctrl-C adjourns.")
        if store:
            click.echo(f"Games are kept in {folder.path}")
        supervisor.keep_running()


@main.command()
@options.web
@options.shared_store
@options.push_hosts
def api(host: str, port: int, redis_url: str, **given: Any) -> None:
    """Run one API server. Any number can share a store."""
    _require_reachable(redis_url)
    settings = _settings(redis_url, **given)
    with network.listen(host, port) as listener, Supervisor() as supervisor:
        supervisor.start(parts.api(settings, listener))
        parts.wait_for_api(supervisor, host, listener.getsockname()[1])
        click.echo(f"The API is listening on {host}, port {listener.getsockname()[1]}.")
        supervisor.keep_running()


@main.command()
@options.shared_store
@options.push_hosts
@options.jobs
def worker(redis_url: str, **given: Any) -> None:
    """Run the workers for timers, heavy errands and push notices. Any number can share a store."""
    _require_reachable(redis_url)
    settings = _settings(redis_url, **given)
    _back_up_before_upgrade(settings)
    with Supervisor() as supervisor:
        for kind in parts.WORKER_KINDS:
            supervisor.start(parts.worker(settings, kind))
        supervisor.keep_running()


@main.command()
@click.argument("code", nargs=-1)
@click.option(
    "--club", is_flag=True, help="CODE is a club's name, its id or one of its tables. Alone, lists the clubs."
)
@options.own_store
@options.public_url
def recover(
    code: tuple[str, ...], data_dir: Path, redis_url: str | None, public_url: str | None, club: bool = False
) -> None:
    """Print a link that makes a phone the Clerk of the table CODE, or a keeper of a club."""
    from courtclerk import recovery, stores

    if not (code or club):
        raise click.UsageError("Give a table's CODE, or --club.")
    running = DataFolder(data_dir).running()
    with stores.opened(redis_url, data_dir) as redis:
        if not code:
            click.echo(recovery.list_clubs(redis))
            return
        advice, path = recovery.issue(redis, " ".join(code), club)
    usual = network.url("http", network.host_for_phones(""), options.DEFAULT_PORT)
    link = f"{public_url or (running and running.address) or usual}{path}"
    click.echo(f"{advice}\n\n{link}\n")
    _show_qr_code(link)


@main.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@options.own_store
def backup(file: Path, data_dir: Path, redis_url: str | None) -> None:
    """Write every table, club and book to FILE. The server may be running."""
    from courtclerk import stores
    from courtclerk_tables.backup import back_up

    with stores.opened(redis_url, data_dir) as redis:
        click.echo(f"Saved to {file}. Tables: {back_up(redis, file)}.")


@main.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@options.own_store
@options.option("--replace", is_flag=True, help="Overwrite tables, clubs and books that are already here.")
def restore(file: Path, data_dir: Path, redis_url: str | None, replace: bool) -> None:
    """Bring back the tables, clubs and books in a backup. Phones keep their seats."""
    from courtclerk import stores
    from courtclerk_tables import backup

    with stores.opened(redis_url, data_dir, create=True) as redis:
        click.echo(f"Restored from {file}. Tables: {backup.restore(redis, file, replace)}.")


@main.command()
def openapi() -> None:
    """Print the API's OpenAPI document."""
    import yaml

    from courtclerk_api.app import openapi_document

    sys.stdout.buffer.write(yaml.safe_dump(openapi_document(), sort_keys=False, allow_unicode=True, width=120).encode())


def _settings(redis_url: str, no_rate_limit: bool = False, **given: Any) -> Settings:
    from courtclerk_tables.subscriptions import is_contact

    settings = Settings(redis_url=redis_url, rate_limit=not no_rate_limit, **given)
    if settings.push_contact and not is_contact(settings.push_contact):
        raise click.ClickException("--push-contact must look like mailto:you@example.org or https://example.org.")
    if settings.certificate:
        try:
            ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(settings.certificate, settings.private_key, "")
        except OSError as error:
            raise click.ClickException("--cert and --key must be a PEM certificate and its unencrypted key.") from error
    elif settings.private_key:
        raise click.ClickException("--key needs --cert.")
    return settings


def _back_up_before_upgrade(settings: Settings) -> None:
    from courtclerk.stores import back_up_before_upgrade

    if settings.backup_dir and (file := back_up_before_upgrade(settings.redis_url, Path(settings.backup_dir))):
        click.echo(f"An older Court Clerk wrote these games, so they have first been backed up to {file}")


def _require_reachable(redis_url: str) -> None:
    from courtclerk.stores import require_reachable

    require_reachable(redis_url)


def _show_qr_code(link: str) -> None:
    picture = io.StringIO()
    segno.make_qr(link).terminal(picture, compact=(sys.stdout.encoding or "").lower().startswith("utf"), border=2)
    click.echo(picture.getvalue(), color=True)
