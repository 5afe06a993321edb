"""marshmallow schemas derived from dataclasses, so that a command or a view is written once."""

import dataclasses
import inspect
import types
import typing
from collections.abc import Mapping
from typing import Any

import msgspec
from marshmallow import Schema, ValidationError, fields, post_load, validate

from courtclerk_api import validation
from courtclerk_rules.bounds import Length, Range
from courtclerk_tables.memo import memoized


class Boolean(fields.Boolean):
    """Unlike marshmallow's own, it doesn't take 1 or "yes"."""

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **kwargs: Any) -> bool:
        if not isinstance(value, bool):
            raise ValidationError(validation.NOT_BOOLEAN.text)
        return value


class BoundedList(fields.List[Any]):
    """marshmallow's own checks the length last, and thousands of wrong items would hold up every table until then."""

    def _deserialize(self, value: Any, attr: str | None, data: Mapping[str, Any] | None, **kwargs: Any) -> list[Any]:
        if isinstance(value, list):
            for bounds in self.validators:
                if isinstance(bounds, validate.Length) and len(value) > (bounds.max or 0):
                    bounds(value)
        return super()._deserialize(value, attr, data, **kwargs)


def game_prefix(module: str) -> str:
    package = module.partition(".games.")[2].partition(".")[0]
    return package.title().replace("_", "")


def schema_of(model: type) -> type[Schema]:
    """For a route's arguments: they are bounded, may leave defaults out, and load as `model`."""
    return _derived(model, True)


def reply_of(model: type) -> type[Schema]:
    """For a route's reply, which has every field."""
    return _derived(model, False)


@memoized
def _derived(model: type, incoming: bool) -> type[Schema]:
    hints = typing.get_type_hints(model, include_extras=True)
    members: dict[str, Any] = {}
    for field in dataclasses.fields(model):
        optional = field.default is not dataclasses.MISSING or field.default_factory is not dataclasses.MISSING
        members[field.name] = _field(hints[field.name], incoming, required=not (incoming and optional))
        if incoming and isinstance(field.default, str | int):
            members[field.name].metadata = {**members[field.name].metadata, "default": field.default}
    tuples = [name for name, hint in hints.items() if "tuple[" in repr(hint)]

    def build(schema: Schema, data: dict[str, Any], **_: Any) -> Any:
        frozen = {name: tuple(data[name]) for name in tuples if isinstance(data.get(name), list)}
        return model(**{**data, **frozen})

    name = game_prefix(model.__module__) + model.__name__ + ("Input" if incoming else "")
    return type(name, (Schema,), {**members, "_build": post_load(build), "Meta": type("Meta", (), {"register": False})})


def description_of(model: type) -> str:
    doc = inspect.getdoc(model) or ""
    # A dataclass without a docstring gets its signature as one.
    return "" if doc.startswith(f"{model.__name__}(") else doc


@memoized
def _loader(model: type) -> Schema:
    return schema_of(model)()


def load(model: type[Any], data: object, within: str = "") -> Any:
    try:
        return _loader(model).load(data)  # type: ignore[arg-type]
    except ValidationError as error:
        raise validation.bad_field(error.messages, within) from error


def example_of(body: object) -> dict[str, Any]:
    given: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(body))
    return {name: value for name, value in given.items() if value is not None}


def _field(hint: Any, incoming: bool, marks: tuple[Any, ...] = (), **settings: Any) -> fields.Field[Any]:
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin is typing.Annotated:
        return _field(arguments[0], incoming, (*arguments[1:], *marks), **settings)
    if origin in (typing.Union, types.UnionType):
        present = [argument for argument in arguments if argument is not type(None)]
        only = present[0] if len(present) == 1 else Any
        return _field(only, incoming, marks, **{**settings, "allow_none": len(present) < len(arguments)})
    if descriptions := [mark for mark in marks if isinstance(mark, str)]:
        settings["metadata"] = {"description": descriptions[-1]}
    bounds = [mark for mark in marks if isinstance(mark, Range | Length)]
    if origin is typing.Literal:
        settings["validate"], hint = validation.OneOf(arguments), type(arguments[0])
    elif incoming and bounds:
        settings["validate"] = _validator(bounds[-1])
    elif incoming and (hint in (int, str) or origin in (list, tuple)):
        raise TypeError(f"an incoming {hint} needs a Range or a Length")
    if origin in (list, tuple):
        return BoundedList(_field(arguments[0], incoming), **settings)
    if origin is dict:
        return fields.Dict(keys=fields.String(), values=_field(arguments[1], incoming), **settings)
    if isinstance(hint, type) and dataclasses.is_dataclass(hint):
        return fields.Nested(_derived(hint, incoming), **settings)
    if hint is int:
        return fields.Integer(strict=True, error_messages={"invalid": validation.NOT_WHOLE.text}, **settings)
    if hint is Any:
        return fields.Raw(**{**settings, "allow_none": True})
    simple: dict[type, type[fields.Field[Any]]] = {str: fields.String, bool: Boolean, float: fields.Float}
    return simple[hint](**settings)


def _validator(bounds: Range | Length) -> validate.Validator:
    if isinstance(bounds, Range):
        return validation.InRange(bounds.low, bounds.high)
    return validation.OfLength(bounds.low, bounds.high)
