"""Which languages there are, which one is being spoken, and messages worded in it."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Literal

from courtclerk_rules.messages import ENGLISH, Speaker, Value
from courtclerk_rules.refusal import Refusal

Domain = Literal["messages", "content"]
"""The server's own sentences, and the built-in cases, cards, suspects and witnesses."""
DOMAINS: tuple[Domain, ...] = ("messages", "content")

LOCALES = Path(__file__).with_name("locales")
SOURCE = "en"
PSEUDO = "en-XA"
"""English in accents and brackets, which shows up any words that are outside the catalogues."""

_current = ContextVar("language", default=SOURCE)


@cache
def folders() -> dict[str, Path]:
    """Each translation's folder, by its language tag: `pt_BR/` holds `pt-BR`."""
    return {found.parent.name.replace("_", "-"): found.parent for found in sorted(LOCALES.glob("*/messages.po"))}


def best_language(wanted: Iterable[str]) -> str:
    """The first of these tags that is spoken here, if need be as another region speaks it."""
    spoken = {tag.lower(): tag for tag in (SOURCE, *folders(), PSEUDO)}
    for tag in wanted:
        exact = tag.lower().replace("_", "-")
        language = exact.partition("-")[0]
        related = (own for key, own in spoken.items() if key.partition("-")[0] == language)
        if found := spoken.get(exact) or spoken.get(language) or next(related, None):
            return found
    return SOURCE


def current_language() -> str:
    return _current.get()


def speak(language: str = SOURCE) -> None:
    """Until this is called again. `language` is one that `best_language` gave."""
    _current.set(language)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    before = _current.set(best_language([language]))
    try:
        yield
    finally:
        _current.reset(before)


def worded(what: Value | Refusal) -> str:
    """In the language that is being spoken, which is English unless a request asked for another."""
    speaker = speaker_of(current_language())
    return what.worded((), speaker) if isinstance(what, Refusal) else speaker.word(what)


def in_every_language(what: Value | Refusal) -> dict[str, str]:
    """For words that are stored before their reader is known."""
    wordings = {}
    for language in (SOURCE, *folders(), PSEUDO):
        with speaking(language):
            wordings[language] = worded(what)
    return wordings


def picked(wordings: Mapping[str, str]) -> str:
    """Of what `in_every_language` gave."""
    return wordings.get(current_language(), wordings[SOURCE])


@cache
def speaker_of(language: str, domain: Domain = "messages") -> Speaker:
    if language == SOURCE:
        return ENGLISH
    # Imported here because a table that reads English never needs Babel.
    from courtclerk_speech.speakers import PseudoSpeaker, Translator

    if language == PSEUDO:
        return PseudoSpeaker(LOCALES / f"{domain}.pot")
    return Translator(folders()[language] / f"{domain}.po")
