"""The journal's entries in the OpenAPI document: a union on `kind`, derived from their dataclasses."""

import dataclasses
from typing import Any

from apispec.core import Components
from apispec.ext.marshmallow import MarshmallowPlugin

from courtclerk_api import schemas
from courtclerk_rules import entries as game_entries
from courtclerk_rules.journal import Happening, happenings_in
from courtclerk_rules.registry import GAMES
from courtclerk_tables import entries as table_entries
from courtclerk_tables.journal import JournalEntry

DESCRIPTION = "One thing that happened. `kind` says what `data` holds. New kinds get added: pass over unknown ones."


def describe_entries(components: Components, plugin: MarshmallowPlugin) -> None:
    groups = {"Common": happenings_in(table_entries) + happenings_in(game_entries)}
    groups |= {schemas.game_prefix(game.state_type.__module__): game.happenings for game in GAMES.values()}
    references: dict[str, str] = {}
    for group, happenings in groups.items():
        components.schema(f"{group}EntryKind", {"type": "string", "enum": [each.kind for each in happenings]})
        for happening in happenings:
            if happening.kind in references:
                raise TypeError(f"two kinds of journal entry are called {happening.kind}")
            name = f"{schemas.game_prefix(happening.__module__)}{happening.__name__}Entry"
            components.schema(name, _alternative(happening, plugin))
            references[happening.kind] = f"#/components/schemas/{name}"
    union = {
        "description": DESCRIPTION,
        "oneOf": [{"$ref": reference} for reference in references.values()],
        "discriminator": {"propertyName": "kind", "mapping": references},
    }
    components.schema("JournalEntry", union, schema=schemas.reply_of(JournalEntry))


def _alternative(happening: type[Happening], plugin: MarshmallowPlugin) -> dict[str, Any]:
    assert plugin.converter, "the plugin is set up with the spec"
    data = plugin.converter.schema2jsonschema(schemas.reply_of(happening))  # type: ignore[no-untyped-call]
    data["required"] = [field.name for field in dataclasses.fields(happening) if field.default is dataclasses.MISSING]
    return {
        "type": "object",
        "description": schemas.description_of(happening),
        "required": ["kind", "data"],
        "properties": {"kind": {"type": "string", "enum": [happening.kind]}, "data": data},
    }
