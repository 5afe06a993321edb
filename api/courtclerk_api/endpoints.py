"""Declaring a route once, for Flask, for validation and for the API reference."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from http import HTTPStatus
from itertools import accumulate
from typing import Any, Literal, TypeVar

import msgspec
from flask import Response, request
from flask_smorest import Blueprint
from gunicorn.http.errors import ParseException
from marshmallow.fields import String
from werkzeug.wrappers import Request

from courtclerk_api import schemas
from courtclerk_rules.refusal import BadField, TooLarge, Unreadable

Handler = TypeVar("Handler", bound=Callable[..., Any])

PREFIX = "/api/v1"
JSON = "application/json"
MAX_BODY_BYTES = 64 * 1024
MAX_NESTING = 24

_NOT_A_BRACKET = re.compile(rb'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[^"\[\]{}]++', re.DOTALL)


def blueprint(name: str, description: str) -> Blueprint:
    return Blueprint(name, __name__, url_prefix=PREFIX, description=description)


def endpoint(
    routes: Blueprint,
    method: str,
    path: str,
    *,
    body: object = None,
    query: type | None = None,
    reply: type | str | None = None,
    status: int = 200,
    media_type: str = JSON,
    token: Literal["required", "optional", "none"] = "required",
    more_errors: Sequence[int] = (),
    doc: Mapping[str, Any] | None = None,
) -> Callable[[Handler], Handler]:
    """Adds a route, summed up by the first line of its handler's docstring.

    `body` is an example of the dataclass that the JSON body loads as, and `query` the dataclass of the query
    string. The handler gets them under those names. `reply` is a dataclass or a component's name, and the handler
    returns such a dataclass, JSON already encoded, a `Response`, or None for 204. `doc` overrides the reference.
    """

    def register(handler: Handler) -> Handler:
        @wraps(handler)
        def view(**arguments: Any) -> Response:
            if body is not None:
                arguments["body"] = schemas.load(type(body), read_json())
            if query is not None:
                arguments["query"] = _read_query(query)
            return respond(handler(**arguments), status)

        errors = [404, 422, 429, 503, *more_errors, *([] if token == "none" else [401, 403])]
        errors += [] if method == "GET" else [400, 403, 409, 413]
        errors += [414] if query else []
        responses: dict[int, Any] = {code: HTTPStatus(code).name for code in sorted(errors)}
        responses[status] = {"description": HTTPStatus(status).phrase}
        if status != 204:
            schema = schemas.schema_of(reply, False) if isinstance(reply, type) else reply or {"type": "string"}
            responses[status]["content"] = {media_type: {"schema": schema}}
        tokens: list[dict[str, list[str]]] = [{"token": []}, {"cookie": []}]
        operation = {
            "operationId": handler.__name__,
            "responses": responses,
            "security": {"required": tokens, "optional": [{}, *tokens], "none": []}[token],
            "parameters": [{"in": "query", "schema": schemas.schema_of(query, True)}] if query else [],
        }
        if body is not None:
            operation["requestBody"] = json_body(schemas.schema_of(type(body), True), example_of(body))
        if method != "GET" and path.startswith("/tables"):
            operation["parameters"] = ["IdempotencyKey"]
        routes.route(path, methods=[method])(routes.doc(**{**operation, **(doc or {})})(view))
        return handler

    return register


def json_body(schema: object, example: object) -> dict[str, Any]:
    return {"content": {JSON: {"schema": schema, "example": example}}}


def example_of(body: object) -> dict[str, Any]:
    fields: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(body))
    return {name: value for name, value in fields.items() if value is not None}


def respond(result: object, status: int = 200) -> Response:
    if isinstance(result, Response):
        result.status_code = status
        return result
    if result is None:
        return Response(status=204)
    return Response(result if isinstance(result, bytes) else msgspec.json.encode(result), status, content_type=JSON)


def download(content: bytes, content_type: str, filename: str) -> Response:
    """`filename` is ours. A user's text never goes into a header."""
    return Response(
        content, content_type=content_type, headers={"Content-Disposition": f'attachment; filename="{filename}"'}
    )


def read_body(limit: int = MAX_BODY_BYTES, request: Request = request) -> bytes:
    """Read once, and never past the limit, whether or not the sender declared a length."""
    environ = request.environ
    if "courtclerk.body" not in environ:
        declared, source = int(environ.get("CONTENT_LENGTH") or 0), environ["wsgi.input"]
        pieces: list[bytes] = []
        room = limit + 1
        try:
            while declared <= limit and room and (piece := source.read(min(room, 1 << 20))):
                pieces.append(piece)
                room -= len(piece)
        except (OSError, ParseException) as error:
            raise Unreadable("unreadable-body", "The request's body was cut short or wrongly chunked.") from error
        if declared > limit or not room:
            size = f"{limit >> 20} MB" if limit >= 1 << 20 else f"{limit >> 10} KB"
            raise TooLarge("too-large", f"That is too large: the most is {size}.")
        environ["courtclerk.body"] = b"".join(pieces)
    body: bytes = environ["courtclerk.body"]
    return body


def read_json(limit: int = MAX_BODY_BYTES, request: Request = request) -> object:
    """Whatever the Content-Type says. No body at all is an empty object."""
    body = read_body(limit, request).removeprefix(b"\xef\xbb\xbf")
    if body.count(b"[") + body.count(b"{") > MAX_NESTING and _too_deep(_NOT_A_BRACKET.sub(b"", body)):
        raise Unreadable("too-deep", f"The JSON is nested more than {MAX_NESTING} levels deep.")
    try:
        return msgspec.json.decode(body) if body.strip() else {}
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Unreadable("unreadable-json", f"That can't be read as JSON ({error}).") from error


def _too_deep(brackets: Sequence[int]) -> bool:
    return any(depth > MAX_NESTING for depth in accumulate(1 if mark in b"[{" else -1 for mark in brackets))


def _read_query(model: type) -> Any:
    """Names that the route doesn't know are ignored, as caches and links add their own."""
    declared = schemas.schema_of(model, True)._declared_fields
    given: dict[str, object] = {}
    for name in declared.keys() & request.args.keys():
        text = given[name] = request.args[name]
        if not isinstance(declared[name], String):
            try:
                given[name] = msgspec.json.decode(text, type=int | bool)
            except msgspec.DecodeError as error:
                raise BadField(
                    "bad-field", f"{name}: Must be a whole number, or true or false for a switch."
                ) from error
    return schemas.load(model, given)
