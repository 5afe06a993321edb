"""The parts of the OpenAPI document that no one route declares."""

import dataclasses
import typing
from http import HTTPStatus
from importlib.metadata import version
from typing import Any, Literal

import msgspec
from apispec.ext.marshmallow import MarshmallowPlugin
from flask import Flask
from flask_smorest import Api

from courtclerk_api import caller, problems, schemas
from courtclerk_rules.game import AnyGame
from courtclerk_rules.registry import GAMES
from courtclerk_tables.views import TableView

DESCRIPTION = """\
The bank, the Verdict Book, the decks and the dice for four courtroom games.

Seats count from 0, clockwise. Money is whole dollars, and times are epoch milliseconds on the server's clock.
A refused request changes nothing. A JSON body is at most 64 KB and 24 levels deep, unless its route says otherwise.
On any route, an address over 4 KB is 414, and a header over 8 KB or more than 100 of them is 431.
"""

ERRORS = {
    400: ("unreadable-json", "That can't be read as JSON (Input data was truncated)."),
    401: ("no-token", "Join this table first."),
    403: ("clerk-only", "Only the Clerk can do that."),
    404: ("no-such-table", "There is no table with that code. Check it with your Clerk."),
    409: ("stale-prompt", "The table has moved on since you were asked that. Nothing changed."),
    413: ("too-large", "That is too large: the most is 64 KB."),
    414: ("address-too-long", problems.LONG_ADDRESS),
    422: ("bad-field", "amount: Must be a whole number."),
    429: ("too-many", "Too many wrong codes from this address. Try again in 40 s."),
    503: ("store-unreachable", problems.STORE_DOWN),
}

IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "description": "A repeat within a day changes nothing and succeeds again. With another body it is 422. "
    "Where the reply holds a token, the key is a secret of 16 characters or more.",
    "schema": {"type": "string", "pattern": "^[!-~]{1,255}$"},
}

SAVE = {
    "type": "object",
    "description": "An exported table. Keep it as it is: a checksum covers the rest.",
    "required": ["kind", "format", "game", "checksum"],
    "properties": {"format": {"type": "integer"}} | {name: {"type": "string"} for name in ("kind", "game", "checksum")},
}


class ProblemApi(Api):  # type: ignore[misc]
    """Leaves errors, and their place in the document, to `problems`."""

    DEFAULT_ERROR_RESPONSE_NAME = None

    def _register_error_handlers(self) -> None:
        problems.install(self._app)

    def _register_responses(self) -> None:
        for status, (code, detail) in ERRORS.items():
            example = msgspec.to_builtins(problems.described(status, code, detail))
            content = {problems.MEDIA_TYPE: {"schema": schemas.schema_of(problems.Problem, False), "example": example}}
            self.spec.components.response(
                HTTPStatus(status).name, {"description": HTTPStatus(status).phrase, "content": content}
            )


def describe(app: Flask) -> Api:
    app.config.update(API_TITLE="Court Clerk", API_VERSION=version("courtclerk"), OPENAPI_VERSION="3.1.0")
    plugin = MarshmallowPlugin(
        schema_name_resolver=lambda schema: (schema if isinstance(schema, type) else type(schema)).__name__
    )
    api = ProblemApi(app, spec_kwargs={"marshmallow_plugin": plugin, "info": {"description": DESCRIPTION}})
    components = api.spec.components
    components.security_scheme("token", {"type": "http", "scheme": "bearer"})
    cookie = "Set for, and honoured on changes from, requests with an `X-Court-Clerk` header."
    components.security_scheme(
        "cookie", {"type": "apiKey", "in": "cookie", "name": caller.COOKIE, "description": cookie}
    )
    components.parameter("IdempotencyKey", "header", IDEMPOTENCY_KEY)
    components.schema("Save", SAVE)
    views = []
    for game in GAMES.values():
        for schema in (schemas.schema_of(game.options_type, True), schemas.schema_of(_table_view(game), False)):
            components.schema(schema.__name__, schema=schema)
        views.append({"$ref": f"#/components/schemas/{schema.__name__}"})
    components.schema("View", {"oneOf": views})
    return api


def _table_view(game: AnyGame) -> type:
    hints: dict[str, Any] = typing.get_type_hints(TableView, include_extras=True)
    hints |= {"game": Literal[game.id], "options": game.options_type, "state": game.view_type | None}
    view = dataclasses.make_dataclass("Table", list(hints.items()))
    view.__module__ = game.state_type.__module__
    return view
