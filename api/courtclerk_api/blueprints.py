"""flask-smorest's blueprint, set up for this API, and the replies that are encoded by the route itself."""

from typing import Any, NoReturn

import flask_smorest
import msgspec
from flask import Request, Response
from marshmallow import Schema, ValidationError, fields
from webargs.flaskparser import FlaskParser

from courtclerk_api import validation
from courtclerk_api.bodies import read_json
from courtclerk_errands.turns import in_turns
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import BadField

PREFIX = "/api/v1"
JSON = "application/json"
PIECE_BYTES = 512 * 1024
TEXT = {"type": "string"}
"""The schema of a reply that isn't JSON."""


class ArgumentsParser(FlaskParser):
    def load_json(self, req: Request, schema: Schema) -> object:
        return read_json()

    def load_querystring(self, req: Request, schema: Schema) -> dict[str, object]:
        """Names that the route doesn't know are ignored, as caches and links add their own."""
        given = {name: field for name, field in schema.fields.items() if name in req.args}
        return {name: _query_value(name, field, req.args[name]) for name, field in given.items()}

    def handle_error(self, error: ValidationError, req: Request, schema: Schema, **_: Any) -> NoReturn:
        # webargs files the messages under the place that they came from.
        (messages,) = error.messages_dict.values()
        raise validation.bad_field(messages) from error


def _query_value(name: str, field: fields.Field[Any], text: str) -> object:
    if isinstance(field, fields.String):
        return text
    try:
        return msgspec.json.decode(text, type=int | bool)
    except msgspec.DecodeError as error:
        raise BadField(
            "bad-field", say("{field}: Must be a whole number, or true or false for a switch.", field=name)
        ) from error


class Blueprint(flask_smorest.Blueprint):  # type: ignore[misc]
    ARGUMENTS_PARSER = ArgumentsParser()


def blueprint(name: str, description: str) -> Blueprint:
    return Blueprint(name, __name__, url_prefix=PREFIX, description=description)


def encoded(reply: object, status: int = 200) -> Response:
    """For a view, which is encoded already, and for a reply that is too long for marshmallow to dump quickly."""
    return _response(reply if isinstance(reply, bytes) else msgspec.json.encode(reply), status, JSON)


def download(content: bytes, content_type: str, filename: str) -> Response:
    """`filename` is ours. A user's text never goes into a header."""
    response = _response(content, 200, content_type)
    response.headers["Content-Disposition"] = f'attachment; filename="{filename}"'
    return response


def _response(content: bytes, status: int, content_type: str) -> Response:
    if len(content) <= PIECE_BYTES:
        return Response(content, status, content_type=content_type)
    pieces = (content[start : start + PIECE_BYTES] for start in range(0, len(content), PIECE_BYTES))
    return Response(in_turns(pieces), status, {"Content-Length": str(len(content))}, content_type=content_type)
