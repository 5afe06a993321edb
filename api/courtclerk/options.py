"""The command line's options. Each also has a `COURTCLERK_…` variable."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

import click
import platformdirs

from courtclerk_tables.settings import BACKUPS_KEPT

Command = TypeVar("Command", bound=Callable[..., Any])

DEFAULT_PORT = 8765
FILE = click.Path(exists=True, dir_okay=False, resolve_path=True)


def option(flag: str, *names: str, **settings: Any) -> Callable[[Command], Command]:
    variable = f"COURTCLERK_{flag.removeprefix('--').replace('-', '_').upper()}"
    return click.option(flag, *names, envvar=variable, show_envvar=True, show_default=True, **settings)


def _origin(context: click.Context, parameter: click.Parameter, value: str | None) -> str | None:
    if value is None:
        return None
    try:
        parts = urlsplit(value)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.path.strip("/") or parts.query:
        raise click.BadParameter("give a scheme and a host with no path, like https://clerk.example.org")
    return f"{parts.scheme}://{parts.netloc.lower()}"


def _together(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def add(command: Command) -> Command:
        for each in reversed(options):
            command = each(command)
        return command

    return add


public_url = option("--public-url", callback=_origin, help="The address that phones use, behind a proxy.")
push_hosts = option("--push-host", "push_hosts", multiple=True, help="Also send push notices to this host[:port].")

data_dir = option(
    "--data-dir",
    type=click.Path(path_type=Path),
    default=platformdirs.user_data_path("courtclerk"),
    help="Where games are kept.",
)
backup_dir = option(
    "--backup-dir",
    type=click.Path(file_okay=False, resolve_path=True),
    help="Where the daily backups go, if not to `backups` in the data folder.",
)
own_store = _together(data_dir, option("--redis-url", help="Use this Redis or Valkey instead of running one."))
shared_store = option("--redis-url", required=True, help="The Redis or Valkey that all parts share.")

web = _together(
    option("--host", default="0.0.0.0", help="The address to listen on."),
    option("--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, help="The port to listen on."),
    public_url,
    option("--cert", "certificate", type=FILE, help="Serve HTTPS with this certificate (PEM)."),
    option("--key", "private_key", type=FILE, help="The certificate's private key (PEM)."),
    option("--passphrase", help="Making or importing a table, a club or a book needs this. Joining doesn't."),
    option("--no-rate-limit", is_flag=True, help="Lift every cap on an address."),
    option("--log-requests", is_flag=True, help="Log a line for each request."),
    option(
        "--app-dir",
        type=click.Path(exists=True, file_okay=False, resolve_path=True),
        help="Serve this build of the app.",
    ),
)
jobs = _together(
    option("--push-contact", help="A mailto: or https: address at which push services can reach you."),
    option("--expire-days", type=click.IntRange(1), help="Delete tables that have been idle this long."),
    backup_dir,
    option("--backups-kept", type=click.IntRange(1), default=BACKUPS_KEPT, help="How many daily backups stay."),
)
