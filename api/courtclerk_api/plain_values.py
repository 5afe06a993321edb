"""Recognising a body of plain, valid values without running its schema, which is a tenth of a command's time.

It only ever accepts. Whatever it isn't sure of goes to marshmallow, which decides and words the refusal.
"""

from collections.abc import Container
from typing import Any

from marshmallow import Schema, fields, validate

Allowed = dict[type, Container[Any]]
"""By a value's exact type, so that `true` isn't taken for 1."""


class PlainValues:
    def __init__(self, schema: Schema) -> None:
        self._required = {name for name, field in schema.fields.items() if field.required}
        self._allowed = {name: _allowed(field) for name, field in schema.fields.items()}

    def accepts(self, body: dict[str, Any]) -> bool:
        for name, value in body.items():
            if name not in self._allowed or value not in self._allowed[name].get(type(value), ()):
                return False
        return self._required <= body.keys()


def _allowed(field: fields.Field[Any]) -> Allowed:
    allowed: Allowed = {type(None): (None,)} if field.allow_none else {}
    match field, field.validators:
        case fields.Integer(), [validate.Range(min=int(low), max=int(high))]:
            allowed[int] = range(low, high + 1)
        case fields.String(), [validate.OneOf(choices=choices)]:
            allowed[str] = tuple(choices)
        case fields.Boolean(), []:
            allowed[bool] = (False, True)
    return allowed
