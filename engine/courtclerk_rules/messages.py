"""A sentence and its values, kept apart until the reader's language is known.

The text given to `say` is both the English wording and the key in the catalogues, so it is always a literal, and a
whole sentence: `say("{name} owes {debt}.", name=name, debt=Money(debt))`.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

PLACEHOLDER = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Money:
    """Whole dollars."""

    amount: int


@dataclass(frozen=True)
class Number:
    """A quantity, written with thousands separators. A plain `int` is a label, such as a row's or a seat's."""

    amount: int


@dataclass(frozen=True)
class Series:
    """Several values in one place: `a, b and c`, `a, b or c`, `a, b, c`, or whole sentences one after another."""

    items: Sequence["Value"]
    joint: Literal["and", "or", ", ", " ", "\n"] = ", "


@dataclass(frozen=True)
class Message:
    text: str
    values: Mapping[str, "Value"] = field(default_factory=dict)
    plural: str | None = None
    count: int = 1

    def __str__(self) -> str:
        return ENGLISH.word(self)

    def filled(self, **values: "Value") -> "Message":
        """For a message that was picked from a table, with its placeholders still open."""
        return replace(self, values={**values, **self.values})


Value = str | int | Money | Number | Series | Message
"""A `str` is shown as it is, so a player's own text is never translated."""


def say(text: str, /, **values: Value) -> Message:
    return Message(text, values)


def say_count(singular: str, plural: str, count: int | Number, /, **values: Value) -> Message:
    """For a sentence whose form depends on a number, which it may show as `{count}`."""
    return Message(singular, {"count": count, **values}, plural, count.amount if isinstance(count, Number) else count)


def as_is(value: Value) -> Message:
    """For what has no words of ours to translate, or has been worded already."""
    return Message("{value}", {"value": value})


def in_turn(*sentences: Message | None) -> Message:
    """Whole sentences, one after another."""
    return as_is(Series([sentence for sentence in sentences if sentence], " "))


class Speaker:
    """Words messages in English. The other languages, which need catalogues, are `courtclerk_speech`'s."""

    def word(self, value: Value) -> str:
        match value:
            case Message(values=values):
                # In one pass, so that braces in a value are only text.
                return PLACEHOLDER.sub(
                    lambda found: self.word(values[found[1]]) if found[1] in values else found[0],
                    self.template(value),
                )
            case Money(amount):
                return self.money(amount)
            case Number(amount):
                return self.number(amount)
            case Series(items, joint):
                worded = [self.word(item) for item in items]
                return self.listing(worded, joint) if joint.isalpha() and worded[1:] else joint.join(worded)
        return str(value)

    def template(self, message: Message) -> str:
        return message.plural if message.plural and message.count != 1 else message.text

    def money(self, amount: int) -> str:
        return f"${amount:,}"

    def number(self, amount: int) -> str:
        return f"{amount:,}"

    def listing(self, items: Sequence[str], joint: str) -> str:
        return f"{', '.join(items[:-1])} {joint} {items[-1]}"


ENGLISH = Speaker()
