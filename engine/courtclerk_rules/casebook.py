"""What the rules may ask of a Verdict Book, and what a book holds."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, Protocol

from courtclerk_rules.bounds import Dollars, Length
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import BadField

STARTER_ID = "starter"
MAX_LABEL = 24
MAX_TITLE = 200
MAX_TEXT = 4000

Level = Literal["district", "superior"]
LEVELS: tuple[Level, ...] = ("district", "superior")

Effect = Literal[
    "collect",
    "pay",
    "collect-each",
    "pay-each",
    "collect-left",
    "pay-left",
    "collect-richest",
    "pay-poorest",
    "roll-again",
    "hold-free-appeal",
    "hold-extra-turn",
    "hold-immunity",
]

TypedLabel = Annotated[str, Length(1, 40), "A case's number or short label. `#7`, `007` and `7` are one case."]
Title = Annotated[str, Length(0, MAX_TITLE)]
Text = Annotated[str, Length(0, MAX_TEXT)]


@dataclass(frozen=True)
class Case:
    """A case and its verdict. An award of 0 is a win for the defense."""

    case: TypedLabel
    award: Dollars
    appeal_cost: Dollars | None = None
    claim: Dollars | None = None
    level: Level | None = None
    title: Title | None = None
    facts: Text | None = None
    outcome: Text | None = None

    @property
    def dealable(self) -> bool:
        """Whether it can stand in for a printed card: there is something to plead, and an appeal has a price."""
        return self.appeal_cost is not None and bool(self.title or self.facts)


@dataclass(frozen=True)
class ChanceCard:
    """A Chance card that the app can carry out. `amount` is what each of its payments is worth."""

    level: Level
    effect: Effect
    amount: Dollars
    title: Title
    text: Text


class CaseBook(Protocol):
    """One unchanging edition of a book."""

    def find(self, label: str) -> Case | None: ...

    def deck_size(self, level: Level) -> int: ...

    def deck_case(self, level: Level, index: int) -> Case:
        """A card of the unshuffled deck."""

    def chance_cards(self, level: Level) -> Sequence[ChanceCard]:
        """Empty if the book has none of its own."""


_NUMBER_SIGN = re.compile(r"(?:(?:case|number|num|nr|no|n°)\b[.:]?\s*|(?:case|no)(?=\d)|[#'’]\s*)+(?=\w)", re.I)
_WHOLE_NUMBER = re.compile(r"(\d+)(?:\.|[.,]00?)?")


def case_label(typed: str) -> str:
    """A label as the book prints it: without a number sign, padding or invisible characters."""
    if typed.isdecimal() and len(typed) <= MAX_LABEL:
        return str(int(typed))
    spaced = " ".join(unicodedata.normalize("NFKC", typed).split())
    label = " ".join("".join(char for char in spaced if char.isprintable()).split())
    if sign := _NUMBER_SIGN.match(label):
        label = label[sign.end() :]
    if not any(char.isalnum() for char in label):
        raise BadField("bad-case-label", "A case's label needs a letter or a digit.")
    if len(label) > MAX_LABEL:
        raise BadField("bad-case-label", say("A case's label has at most {most} characters.", most=MAX_LABEL))
    number = _WHOLE_NUMBER.fullmatch(label)
    return str(int(number[1])) if number else label


def case_key(typed: str) -> str:
    """The same for every way of writing one label: `D-07`, `d 7` and `#D7`."""
    label = case_label(typed)
    if label.isdecimal():
        return label
    parts = re.findall(r"\d+|[^\W\d_]+", label.casefold())
    return "-".join(str(int(part)) if part.isdecimal() else part for part in parts)


def decks_of(cases: Iterable[Case]) -> dict[Level, list[Case]]:
    """A case with no level is in both decks, and a level with no cases borrows the other's."""
    dealable = [case for case in cases if case.dealable]
    return {level: [case for case in dealable if case.level in (level, None)] or dealable for level in LEVELS}


class MemoryBook:
    """A `CaseBook` that is held whole."""

    def __init__(self, cases: Iterable[Case], chance: Iterable[ChanceCard] = ()) -> None:
        self.cases = tuple(cases)
        self.chance = tuple(chance)
        self._by_key = {case_key(case.case): case for case in self.cases}
        self._decks = decks_of(self.cases)

    def find(self, label: str) -> Case | None:
        return self._by_key.get(case_key(label))

    def deck_size(self, level: Level) -> int:
        return len(self._decks[level])

    def deck_case(self, level: Level, index: int) -> Case:
        return self._decks[level][index]

    def chance_cards(self, level: Level) -> Sequence[ChanceCard]:
        return [card for card in self.chance if card.level == level]
