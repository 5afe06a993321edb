"""A game and its options, as requests name them."""

from dataclasses import fields
from typing import TYPE_CHECKING, Annotated, Any, Literal

import msgspec

from courtclerk_api import schemas
from courtclerk_rules.game import AnyGame, Options
from courtclerk_rules.registry import GAMES

if TYPE_CHECKING:
    GameId = str
else:
    GameId = Literal[tuple(GAMES)]

GameOptions = Annotated[dict[str, Any] | None, "The game's options: see its `…OptionsInput` schema."]
OptionChanges = Annotated[dict[str, Any], "Only the options to change. Null puts one back to its default."]


def load_options(game: AnyGame, given: dict[str, Any] | None) -> Options:
    options: Options = schemas.load(game.options_type, given or {}, within="options")
    return options


def with_changes(options: Options, changes: dict[str, Any]) -> dict[str, Any]:
    reset = {field.name for field in fields(options) if field.name in changes and changes[field.name] is None}
    changed = msgspec.json.decode(msgspec.json.encode(options)) | changes
    return {name: value for name, value in changed.items() if name not in reset}
