"""The `courtclerk` command.

Whatever only one command needs is imported inside it: the supervisor lives all evening, and should stay small.
"""

import ssl
import sys
from functools import partial
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from courtclerk import network, options, parts, serving
from courtclerk.damage import Damaged
from courtclerk.data_folder import DataFolder, InUse
from courtclerk.supervisor import Supervisor
from courtclerk_tables.settings import Settings

_PASSED_ON = {"ignore_unknown_options": True}


class _ServingByDefault(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("--") and args[0] not in ("--help", "--version")):
            args = ["serve", "--open", *args]
        return super().parse_args(ctx, args)


@click.group(cls=_ServingByDefault)
@click.version_option(package_name="courtclerk")
def main() -> None:
    """Court Clerk: the bank, the Verdict Book, the decks and the dice for four courtroom games.

    With no command, it serves, and opens the host page in your browser.
    """


@main.command()
@options.web
@options.own_store
@options.option("--https", is_flag=True, help="Serve HTTPS under a local authority, for installing and push.")
@options.option("--open", "open_page", is_flag=True, help="Open the host page, also of a server that is running.")
@options.option("--no-announce", is_flag=True, help="Don't answer to courtclerk.local.")
@options.push_hosts
@options.jobs
def serve(host: str, port: int, data_dir: Path, redis_url: str | None, https: bool, **given: Any) -> None:
    """Run everything: the store, the API and the workers."""
    folder = DataFolder(data_dir)
    open_page, announce = given.pop("open_page", False), not given.pop("no_announce", False)
    try:
        folder.claim()
    except InUse:
        if not (open_page and (running := folder.running()) and running.host_page):
            raise
        click.echo(f"Court Clerk is already in session. The host page: {running.host_page}")
        serving.open_in_browser(running.host_page)
        return
    given["store_warnings"] = _require_fit(redis_url) if redis_url else ()
    given["backup_dir"] = given.get("backup_dir") or str(folder.path / "backups")
    how = {"https": https, "announce": announce, "open_page": open_page}
    attempt = partial(serving.serve, folder, host, port, redis_url, given, _settings, **how)
    serving.serve_or_mend(folder, Path(given["backup_dir"]), attempt)


@main.command()
@options.web
@options.shared_store
@options.push_hosts
def api(host: str, port: int, redis_url: str, **given: Any) -> None:
    """Run one API server. Any number can share a store."""
    _require_fit(redis_url)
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
    _require_fit(redis_url)
    settings = _settings(redis_url, **given)
    serving.back_up_before_upgrade(settings)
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
    with stores.opened(redis_url, DataFolder(data_dir)) as redis:
        if not code:
            click.echo(recovery.list_clubs(redis))
            return
        advice, path = recovery.issue(redis, " ".join(code), club)
    usual = network.url("http", network.host_for_phones(""), options.DEFAULT_PORT)
    link = f"{public_url or (running and running.address) or usual}{path}"
    click.echo(f"{advice}\n\n{link}\n")
    serving.show_qr_code(link)


@main.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@options.own_store
def backup(file: Path, data_dir: Path, redis_url: str | None) -> None:
    """Write every table, club and book to FILE. The server may be running."""
    from courtclerk import stores
    from courtclerk_tables.backup import back_up

    with stores.opened(redis_url, DataFolder(data_dir)) as redis:
        click.echo(f"Saved to {file}. Tables: {back_up(redis, file)}.")


@main.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@options.own_store
@options.option("--replace", is_flag=True, help="Overwrite tables, clubs and books that are already here.")
def restore(file: Path, data_dir: Path, redis_url: str | None, replace: bool) -> None:
    """Bring back the tables, clubs and books in a backup. Phones keep their seats."""
    from courtclerk import mending, stores
    from courtclerk_tables import backup

    folder = DataFolder(data_dir)
    try:
        with stores.opened(redis_url, folder, create=True) as redis:
            tables = backup.restore(redis, file, replace)
    except Damaged:
        if not replace:
            raise
        tables = mending.restore_over(folder, file)
    click.echo(f"Restored from {file}. Tables: {tables}.")


@main.command()
@options.data_dir
@options.backup_dir
@click.option("--by", type=click.Choice(["repair", "restore", "empty"]), help="The remedy, if you have chosen.")
def repair(data_dir: Path, backup_dir: str | None, by: str | None) -> None:
    """Mend a data folder whose log is damaged. It says what each remedy would lose, and keeps the damaged files."""
    from courtclerk import mending, stores

    folder = DataFolder(data_dir)
    while True:
        try:
            with stores.opened(None, folder, create=by == "empty"):
                click.echo(f"The games in {folder.path} open. Start Court Clerk as usual.")
                return
        except Damaged:
            mending.mend(folder, Path(backup_dir or folder.path / "backups"), by)


@main.command(context_settings=_PASSED_ON)
@click.option("--remove", is_flag=True, help="Take it away again.")
@click.argument("flags", nargs=-1, type=click.UNPROCESSED)
def launcher(remove: bool, flags: tuple[str, ...]) -> None:
    """Add Court Clerk to this computer's applications. FLAGS are those of `serve`."""
    from courtclerk import desktop

    if remove:
        desktop.launcher_path().unlink(missing_ok=True)
        click.echo("The launcher is gone.")
    else:
        desktop.add_launcher(_for_serve(flags))
        click.echo(f"Court Clerk is now among your applications: {desktop.launcher_path()}")


@main.command(context_settings=_PASSED_ON)
@click.option("--remove", is_flag=True, help="Stop it and take it away again. The games stay.")
@click.argument("flags", nargs=-1, type=click.UNPROCESSED)
def service(remove: bool, flags: tuple[str, ...]) -> None:
    """Have Court Clerk start with this computer. FLAGS are those of `serve`."""
    from courtclerk import desktop

    if remove:
        desktop.remove_service()
        click.echo("The service is gone. The games are still there.")
    else:
        desktop.add_service(_for_serve(flags))
        click.echo("Court Clerk now starts by itself. Run `courtclerk` to open its host page.")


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


def _require_fit(redis_url: str) -> tuple[tuple[str, dict[str, str]], ...]:
    """The warnings, as `Settings` holds them."""
    from courtclerk.stores import require_fit

    return tuple(
        (each.text, {name: str(value) for name, value in each.values.items()}) for each in require_fit(redis_url)
    )


def _for_serve(flags: tuple[str, ...]) -> list[str]:
    """Checked now, and with whole paths, as it will be run from elsewhere when nobody is looking."""
    context, words = serve.make_context("serve", list(flags)), []
    for option in serve.params:
        value = context.params.get(option.name or "")
        if value and context.get_parameter_source(option.name or "") != ParameterSource.DEFAULT:
            for each in value if isinstance(value, tuple) else [value]:
                whole = each.expanduser().resolve() if isinstance(each, Path) else each
                words.append(option.opts[0] if each is True else f"{option.opts[0]}={whole}")
    return words
