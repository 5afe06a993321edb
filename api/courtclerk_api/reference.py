"""The parts of the OpenAPI document that no one route declares."""

import dataclasses
import typing
from importlib.metadata import version
from typing import Any, Literal

import msgspec
from apispec import BasePlugin
from apispec.ext.marshmallow import MarshmallowPlugin
from flask import Flask
from flask_smorest import Api

from courtclerk_api import caller, passphrase, problems, schemas
from courtclerk_api.blueprints import JSON, PREFIX
from courtclerk_api.journal_reference import describe_entries
from courtclerk_api.statuses import name_of, phrase_of
from courtclerk_rules.game import AnyGame
from courtclerk_rules.registry import GAMES
from courtclerk_tables.views import TableView

DESCRIPTION = """\
The bank, the Verdict Book, the decks and the dice for four courtroom games.

Seats count from 0, clockwise. Money is whole dollars, and times are epoch milliseconds on the server's clock.
A refused request changes nothing. A JSON body is at most 64 KB and 24 levels deep, unless its route says otherwise.
On any route, an address over 4 KB is 414, and a header over 8 KB or more than 100 of them is 431.

A problem's `detail` and the server's other sentences follow `Accept-Language`: `en` (the default), `es`, `fr` or `de`.
`Content-Language` names the one that was used. A problem's `code` never changes.
"""

ERRORS = {
    400: ("unreadable-json", "That can't be read as JSON (Input data was truncated)."),
    401: ("no-token", "Join this table first."),
    403: ("clerk-only", "Only the Clerk can do that."),
    404: ("no-such-table", "There is no table with that code. Check it with your Clerk."),
    409: ("stale-prompt", "The table has moved on since you were asked that. Nothing changed."),
    412: ("precondition-failed", "It has been changed since you read it. Nothing changed."),
    413: ("too-large", "That is too large: the most is 64 KB."),
    414: ("address-too-long", problems.LONG_ADDRESS),
    422: ("bad-field", "amount: Must be a whole number."),
    428: ("precondition-required", "Send the ETag that you read as If-Match."),
    429: ("too-many", "Too many wrong codes from this address. Try again in 40 s."),
    501: ("not-installed", "This server can't do that until its host installs an extra."),
    503: ("store-unreachable", str(problems.STORE_DOWN)),
}

IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "description": "A repeat within a day changes nothing and succeeds again. With another body it is 422. "
    "It may be quoted. Where the reply holds a token, the key is a secret of 16 characters or more.",
    "schema": {"type": "string", "pattern": "^[!-~]{1,255}$"},
}

PASSPHRASE = {
    "name": passphrase.HEADER,
    "description": "Needed, in UTF-8, where the host has set `--passphrase`. Without it the reply is 401.",
    "schema": {"type": "string"},
}

SAVE = {
    "type": "object",
    "description": "An exported table. Keep it as it is: a checksum covers the rest.",
    "required": ["kind", "format", "game", "checksum"],
    "properties": {"format": {"type": "integer"}} | {name: {"type": "string"} for name in ("kind", "game", "checksum")},
}

STREAM_EVENT = {
    "type": "object",
    "description": "One event of a table's stream: a single `data:` line and a blank one, with no `event` or `id`.",
    "required": ["data"],
    "properties": {
        "data": {
            "type": "string",
            "contentMediaType": "application/json",
            "contentSchema": {"$ref": "#/components/schemas/View"},
        }
    },
}


NO_TOKEN: list[dict[str, list[str]]] = []
BEARER_ONLY: list[dict[str, list[str]]] = [{"token": []}]
TOKEN = [*BEARER_ONLY, {"cookie": []}]
OPTIONAL_TOKEN = [{}, *TOKEN]


class Conventions(BasePlugin):
    """Adds to each operation what holds for them all, so that a route declares only what is its own."""

    def operation_helper(self, path: str | None = None, operations: dict[str, Any] | None = None, **more: Any) -> None:
        for method, operation in (operations or {}).items():
            operation["operationId"] = more["rule"].endpoint.rpartition(".")[2]
            has_query = any(
                isinstance(each, dict) and each["in"] == "query" for each in operation.get("parameters", ())
            )
            statuses = [*operation["responses"], 404, 422, 429, 503]
            statuses += [401, 403] if operation.setdefault("security", TOKEN) else []
            statuses += [] if method == "get" else [400, 403, 409, 413]
            statuses += [414] if has_query else []
            if operation["operationId"] in passphrase.MAKING:
                statuses.append(401)
                operation.setdefault("parameters", []).append("Passphrase")
            operation["responses"] = {
                status: name_of(status) if status in ERRORS else operation["responses"][status]
                for status in sorted(statuses)
            }
            if method != "get" and str(path).startswith((f"{PREFIX}/tables", f"{PREFIX}/clubs")):
                operation.setdefault("parameters", []).append("IdempotencyKey")
            if JSON in operation.get("requestBody", {}).get("content", ()):
                # No body at all is read as an empty object.
                operation["requestBody"].pop("required", None)


class ProblemApi(Api):  # type: ignore[misc]
    DEFAULT_ERROR_RESPONSE_NAME = None
    ERROR_SCHEMA = schemas.reply_of(problems.Problem)


def describe(app: Flask) -> Api:
    app.config.update(API_TITLE="Court Clerk", API_VERSION=version("courtclerk"), OPENAPI_VERSION="3.1.0")
    plugin = MarshmallowPlugin(
        schema_name_resolver=lambda schema: (schema if isinstance(schema, type) else type(schema)).__name__
    )
    settings = {"marshmallow_plugin": plugin, "extra_plugins": [Conventions()], "info": {"description": DESCRIPTION}}
    api = ProblemApi(app, spec_kwargs=settings)
    components = api.spec.components
    for status, (code, detail) in ERRORS.items():
        example = msgspec.to_builtins(problems.described(status, code, detail))
        content = {problems.MEDIA_TYPE: {"schema": api.ERROR_SCHEMA, "example": example}}
        components.response(name_of(status), {"description": phrase_of(status), "content": content}, lazy=True)
    components.security_scheme("token", {"type": "http", "scheme": "bearer"})
    cookie = "Set for, and honoured on changes from, requests with an `X-Court-Clerk` header."
    components.security_scheme(
        "cookie", {"type": "apiKey", "in": "cookie", "name": caller.COOKIE, "description": cookie}
    )
    components.parameter("IdempotencyKey", "header", IDEMPOTENCY_KEY)
    components.parameter("Passphrase", "header", PASSPHRASE)
    components.schema("Save", SAVE)
    components.schema("StreamEvent", STREAM_EVENT)
    describe_entries(components, plugin)
    views = []
    for game in GAMES.values():
        for schema in (schemas.schema_of(game.options_type), schemas.reply_of(_table_view(game))):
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
