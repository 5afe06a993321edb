"""Extracts the server's messages, brings every catalogue up to date, and lists what is left to do."""

import sys

import click

from tests.languages import catalogues, sources


@click.command
@click.argument("languages", nargs=-1)
@click.option("--check", is_flag=True, help="Change no file.")
def main(languages: tuple[str, ...], check: bool) -> None:
    """Update and check the catalogues.

    With LANGUAGES, such as `it` or `pt_BR`, only those are updated and checked, and any that is new is started.
    """
    reading = sources.read(sources.product_sources())
    templates = catalogues.extract(reading)
    if not check:
        catalogues.update(templates, languages)
    faults = [*reading.faults, *catalogues.stale(templates)]
    faults += [fault for each in languages or catalogues.languages() for fault in catalogues.faults_of(each, templates)]
    click.echo("\n".join(faults) or "Every message is in the catalogues, and translated.")
    sys.exit(bool(faults))


main()
