"""Reading a request's body, within a limit and without holding up other requests."""

import io
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import IO

from flask import Response, g, request
from gunicorn.http.errors import ParseException
from werkzeug.exceptions import ClientDisconnected

from courtclerk_api import forms
from courtclerk_errands.turns import in_turns
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import TooLarge, Unreadable
from courtclerk_tables import json_text

MAX_BODY_BYTES = 64 * 1024

_BROKEN_OFF = (OSError, ParseException, ClientDisconnected)


def read_body(limit: int = MAX_BODY_BYTES) -> bytes:
    """Read once, and never past the limit, whether or not the sender declared a length."""
    if "body" not in g:
        whole = io.BytesIO()
        whole.writelines(arriving(limit))
        g.body = whole.getvalue()
    body: bytes = g.body
    return body


def read_json() -> object:
    """Whatever the Content-Type says. No body at all is an empty object."""
    return json_text.read(read_body())


def read_file(limit: int) -> bytes:
    """A file that is the whole body, or the one file of a multipart form."""
    if request.mimetype != "multipart/form-data":
        return read_body(limit)
    return forms.only_file(arriving(limit + MAX_BODY_BYTES), request.mimetype_params.get("boundary", ""))


def discard_unread_after(response: Response) -> None:
    """Reads what a refused request is still sending. gunicorn would do that without letting others have a turn."""
    if "body" not in g:
        response.call_on_close(partial(_discard, request.stream, request.content_length))


def _discard(stream: IO[bytes], declared: int | None) -> None:
    with suppress(*_BROKEN_OFF):
        for _ in _pieces(stream, declared):
            pass


def arriving(limit: int) -> Iterator[bytes]:
    """The body in pieces, for a reader that needn't have it all at once."""
    declared, size = request.content_length, 0
    if declared and declared > limit:
        raise _too_large(limit)
    try:
        for piece in _pieces(request.stream, declared):
            if (size := size + len(piece)) > limit:
                raise _too_large(limit)
            yield piece
    except _BROKEN_OFF as error:
        raise _cut_short() from error
    if declared and size < declared:
        raise _cut_short()


def _too_large(limit: int) -> TooLarge:
    size = say("{size} MB", size=limit >> 20) if limit >= 1 << 20 else say("{size} KB", size=limit >> 10)
    return TooLarge("too-large", say("That is too large: the most is {size}.", size=size))


def _cut_short() -> Unreadable:
    return Unreadable("unreadable-body", "The request's body was cut short or wrongly chunked.")


def _pieces(stream: IO[bytes], declared: int | None) -> Iterator[bytes]:
    # A body without a length comes in chunks, which may be a byte each and are slow to parse.
    return in_turns(iter(partial(stream.read, 128 * 1024 if declared else 1024), b""))
