"""Putting the remedies for a damaged log to the host."""

import shlex
import sys
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import click

from courtclerk import damage, store_program, stores
from courtclerk.data_folder import DataFolder
from courtclerk_rules.refusal import Refusal
from courtclerk_tables import backup, backup_file
from courtclerk_tables.backup_folder import BackupFolder, Kept

KEPT = "The damaged files are kept in {}"


@dataclass
class Remedy:
    name: str
    says: str
    carry_out: Callable[[], None]


def mend(folder: DataFolder, backup_dir: Path, chosen: str | None = None) -> None:
    """Asks, where there is someone to ask. Otherwise it explains, and fails."""
    remedies = {remedy.name: remedy for remedy in _remedies(folder, backup_dir)}
    if chosen not in remedies:
        refused = f'"{chosen}" is not possible here.\n' if chosen else ""
        offer = "".join(f"\n  {remedy.name:8} {remedy.says}" for remedy in remedies.values())
        story = (
            f"{refused}The file that holds the games in {folder.path} is damaged, as a failing disk or a power cut can "
            f"leave it. Whichever you choose, the damaged files are kept.\n{offer}\n"
        )
        if chosen or not sys.stdin.isatty():
            command = f"courtclerk repair --data-dir {shlex.quote(str(folder.path))} --by {next(iter(remedies))}"
            raise click.ClickException(f"{story}\nNothing has been changed. To choose, run for example:\n  {command}")
        click.echo(story)
        chosen = click.prompt("Type one of those words, or quit", type=click.Choice([*remedies, "quit"]))
        if chosen == "quit":
            raise click.ClickException("Nothing has been changed.")
    try:
        remedies[str(chosen)].carry_out()
    except OSError as error:
        raise click.ClickException(f"That failed: {error}. Is there room on the disk?") from error


def restore_over(folder: DataFolder, file: Path) -> int:
    """Returns the number of tables. A bad backup is refused before anything is moved."""
    try:
        backup_file.check(file)
    except Refusal as refusal:
        raise click.ClickException(str(refusal)) from refusal
    click.echo(KEPT.format(damage.set_aside(folder.path)))
    with stores.own(folder) as redis:
        return backup.restore(redis, file, replace=True)


def _remedies(folder: DataFolder, backup_dir: Path) -> list[Remedy]:
    found = []
    if repair := damage.possible_repair(folder.path, store_program.find()):
        says = f"Keeps all that comes before the damage. {repair.loses()}"
        found.append(Remedy("repair", says, lambda: click.echo(KEPT.format(repair.carry_out(folder.path)))))
    if kept := next(filter(_is_whole, BackupFolder(backup_dir).all()), None):
        made = damage.when(datetime.fromtimestamp(kept.made_ms // 1000))
        says = f"Goes back to the backup {kept.path.name}. Loses everything that was done after {made}."
        found.append(Remedy("restore", says, lambda: click.echo(f"Tables: {restore_over(folder, kept.path)}.")))
    says = "Starts with nothing. Loses every game, club and Verdict Book, unless you have a backup elsewhere."
    return [*found, Remedy("empty", says, lambda: click.echo(KEPT.format(damage.set_aside(folder.path))))]


def _is_whole(kept: Kept) -> bool:
    try:
        backup_file.check(kept.path)
    except (Refusal, OSError):
        return False
    return True
