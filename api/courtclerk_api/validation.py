"""marshmallow's complaints as messages, so that they can be translated. The English is marshmallow's own."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from marshmallow import ValidationError, validate

from courtclerk_rules.messages import Message, Number, Series, as_is, in_turn, say
from courtclerk_rules.refusal import BadField

MOST_COMPLAINTS = 5
NOT_WHOLE = say("Must be a whole number.")
NOT_BOOLEAN = say("Must be true or false.")

_FIXED = {
    message.text: message
    for message in (
        NOT_WHOLE,
        NOT_BOOLEAN,
        say("Missing data for required field."),
        say("Field may not be null."),
        say("Unknown field."),
        say("Invalid input type."),
        say("Invalid type."),
        say("Not a valid list."),
        say("Not a valid string."),
        say("Not a valid mapping type."),
        say("Not a valid number."),
        say("Number too large."),
    )
}
"""Those without values, which marshmallow gives as text."""


class _Translatable:
    """Goes before one of marshmallow's validators, and complains in its place."""

    complaint: Message

    def __call__(self, value: Any) -> Any:
        try:
            return super().__call__(value)  # type: ignore[misc]
        except ValidationError as error:
            raise ValidationError([self.complaint]) from error


class InRange(_Translatable, validate.Range):
    def __init__(self, low: int, high: int) -> None:
        super().__init__(low, high)
        self.complaint = say("Must be from {low} to {high}.", low=Number(low), high=Number(high))


class OfLength(_Translatable, validate.Length):
    def __init__(self, low: int, high: int) -> None:
        super().__init__(low, high)
        self.complaint = say("Length must be between {low} and {high}.", low=low, high=high)


class OneOf(_Translatable, validate.OneOf):
    def __init__(self, choices: tuple[str | int, ...]) -> None:
        super().__init__(choices)
        self.complaint = say("Must be one of: {choices}.", choices=Series(choices))


def bad_field(messages: object, within: str = "") -> BadField:
    return BadField("bad-field", in_turn(*islice(_complaints(messages, within), MOST_COMPLAINTS)))


def _complaints(messages: Any, path: str) -> Iterator[Message]:
    if isinstance(messages, dict):
        for name, inner in messages.items():
            yield from _complaints(inner, path if name == "_schema" else f"{path}.{str(name)[:40]}".lstrip("."))
        return
    complaint = in_turn(*(_FIXED.get(each) or as_is(each) if isinstance(each, str) else each for each in messages))
    if path:
        yield say("{field}: {complaint}", field=path, complaint=complaint)
    else:
        yield say("The body: {complaint}", complaint=complaint)
