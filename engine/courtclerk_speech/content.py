"""The built-in cases, Chance cards, suspects and witnesses, as texts to translate.

A game's state, views and journal hold the English, which is also how commands name a card. Each phone is given the
translations and looks them up, so phones that read different languages still share one view.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from courtclerk_rules.games.blind_justice.starter import BUILT_IN, BUILT_IN_NAMES, chance
from courtclerk_rules.games.jaccuse.original import ORIGINAL
from courtclerk_rules.games.witch_trial.options import BIAS_NAMES
from courtclerk_rules.games.witch_trial.starter import STARTER_WITNESSES
from courtclerk_rules.messages import Message
from courtclerk_speech.languages import SOURCE, current_language, speaker_of

Group = Literal["cases", "chance", "mystery", "witnesses", "bias"]
GROUPS: dict[str, tuple[Group, ...]] = {
    "blind-justice": ("cases", "chance"),
    "jaccuse": ("mystery",),
    "witch-trial": ("witnesses", "bias"),
}


@dataclass(frozen=True)
class Text:
    group: Group
    message: Message
    note: str
    """For the translator."""


def every_text() -> Iterator[Text]:
    def texts(group: Group, of: str, **parts: str | None) -> Iterator[Text]:
        return (Text(group, Message(text), f"{of}: {part}") for part, text in parts.items() if text)

    for name in BUILT_IN_NAMES.values():
        yield from texts("cases", "Verdict Book", name=name)
    for editions in zip(*(book.cases for book in BUILT_IN.values()), strict=True):
        for case in editions:
            yield from texts("cases", f"Case {case.case}", title=case.title, facts=case.facts, outcome=case.outcome)
    for card, text in chance.CARDS_AND_TEXTS:
        yield from texts("chance", "Chance card", title=card.title)
        yield Text("chance", text, "Chance card: text")
    yield from texts("mystery", "J'Accuse!", scene=ORIGINAL.scene)
    for suspect in ORIGINAL.suspects:
        yield from texts("mystery", "J'Accuse! suspect", name=suspect.name, role=suspect.role)
    for evidence in ORIGINAL.evidence:
        yield from texts("mystery", f"J'Accuse! {evidence.type}", name=evidence.name, story=evidence.story)
    for witness in STARTER_WITNESSES:
        yield from texts("witnesses", f"Witch Trial {witness.role}", name=witness.name, text=witness.text)
    for name in BIAS_NAMES:
        yield from texts("bias", "Witch Trial kind of Bias", name=name)


def book_name(book_id: str) -> str:
    """A built-in book's, in the language that is being spoken."""
    return speaker_of(current_language(), "content").word(Message(BUILT_IN_NAMES[book_id]))


@cache
def translations(group: Group, language: str) -> dict[str, str]:
    """By the English text, as a view shows it. What reads the same is left out."""
    if language == SOURCE:
        return {}
    speaker = speaker_of(language, "content")
    pairs = ((str(text.message), speaker.word(text.message)) for text in every_text() if text.group == group)
    return {english: translated for english, translated in pairs if translated != english}
