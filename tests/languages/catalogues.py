"""Making the templates, bringing the translations up to date with them, and checking both."""

import io
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from babel.messages import Catalog
from babel.messages.catalog import Message
from babel.messages.pofile import read_po, write_po

from courtclerk_rules.messages import PLACEHOLDER
from courtclerk_speech import content
from courtclerk_speech.languages import DOMAINS, LOCALES
from tests.languages import sources

_KEPT_HEADERS = ("Project-Id-Version", "Language", "Plural-Forms", "MIME-Version", "Content-Type")


class Undated(Catalog):
    """Without dates or line numbers, a catalogue changes only when its words do."""

    @property
    def mime_headers(self):
        kept = [(name, value) for name, value in Catalog.mime_headers.fget(self) if name in _KEPT_HEADERS]
        return [*kept, ("Content-Transfer-Encoding", "8bit")]

    @mime_headers.setter
    def mime_headers(self, headers):
        Catalog.mime_headers.fset(self, headers)


def empty(locale=None, heading="# Made by `python -m tests.languages`. The terms are in docs/glossary.md."):
    return Undated(locale, header_comment=heading, project="Court Clerk", version="server", fuzzy=False)


def _add(template: Catalog, texts: tuple[str, ...], places: Iterable[str], note: str | None) -> None:
    message = template.add(
        texts if texts[1:] else texts[0],
        locations=[(place, None) for place in places],
        auto_comments=filter(None, [note]),
    )
    message.flags = {"python-brace-format"} if PLACEHOLDER.search(" ".join(texts)) else set()


def extract(reading: sources.Reading) -> dict[str, Catalog]:
    messages, built_in = empty(), empty()
    for found in reading.messages:
        _add(messages, found.texts, [found.file], found.note)
    for text in content.every_text():
        _add(built_in, (text.message.text,), [], text.note)
    return {"messages": messages, "content": built_in}


def load(path: Path) -> Catalog:
    return read_po(io.StringIO(path.read_text("utf-8-sig")), abort_invalid=True)


def save(catalogue: Catalog, path: Path) -> None:
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        # A message on one line is one line of a diff.
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)


def languages(locales: Path = LOCALES) -> list[str]:
    return sorted(folder.name for folder in locales.iterdir() if any(folder.glob("*.po")))


def update(templates: dict[str, Catalog], only: Sequence[str] = (), locales: Path = LOCALES) -> None:
    """A reworded message keeps its old translation, marked fuzzy. It isn't shown until that mark is taken off."""
    for domain, template in templates.items():
        save(template, locales / f"{domain}.pot")
        for language in only or languages(locales):
            path = locales / language / f"{domain}.po"
            catalogue = empty(language)
            if path.exists():
                old = load(path)
                catalogue = empty(language, old.header_comment)
                catalogue.mime_headers = [("Plural-Forms", old.plural_forms)]
                for message in filter(lambda message: message.id and any(_forms(message.string)), old):
                    catalogue[message.id] = message
            catalogue.update(template, update_creation_date=False)
            save(catalogue, path)


def stale(templates: dict[str, Catalog], locales: Path = LOCALES) -> Iterator[str]:
    for domain, template in templates.items():
        yield from _differences(template, load(locales / f"{domain}.pot"), f"{domain}.pot")


def faults_of(language: str, templates: dict[str, Catalog], locales: Path = LOCALES) -> Iterator[str]:
    for domain in DOMAINS:
        name = f"{language}/{domain}.po"
        if not (locales / name).exists():
            yield f"{name} is missing"
            continue
        catalogue = load(locales / name)
        yield from _differences(templates[domain], catalogue, name)
        for message in catalogue:
            if message.id and (fault := _fault_in(message, catalogue.num_plurals)):
                yield f"{name}: {fault}: {_forms(message.id)[0]}"


def _differences(template: Catalog, catalogue: Catalog, name: str) -> Iterator[str]:
    wanted, held = ({_forms(message.id) for message in each if message.id} for each in (template, catalogue))
    yield from (f"{name}: lacks: {texts[0]}" for texts in sorted(wanted - held))
    yield from (f"{name}: no longer used: {texts[0]}" for texts in sorted(held - wanted))


def _fault_in(message: Message, plurals: int) -> str | None:
    forms = _forms(message.string)
    if not all(form.strip() for form in forms) or len(forms) != (plurals if message.pluralizable else 1):
        return "not translated"
    if message.fuzzy:
        return "marked fuzzy"
    given = set(PLACEHOLDER.findall(" ".join(_forms(message.id))))
    # One form of a plural may spell its number out.
    optional = {"count"} if message.pluralizable else set()
    for form in forms:
        shown = set(PLACEHOLDER.findall(form))
        if shown - optional != given - optional or set("{}") & set(PLACEHOLDER.sub("", form)):
            return f"needs just the placeholders {sorted(given)}"
    if "count" in given and not any("{count}" in form for form in forms):
        return "never shows {count}"
    return None


def _forms(texts) -> tuple[str, ...]:
    return tuple(texts) if isinstance(texts, list | tuple) else (texts or "",)
