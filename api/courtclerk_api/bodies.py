"""Reading a request's body, within a limit and without holding up other requests."""

import io
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import IO

from flask import Response, g, request
from gunicorn.http.errors import ParseException
from werkzeug.exceptions import ClientDisconnected
from werkzeug.formparser import FormDataParser

from courtclerk_rules.messages import say
from courtclerk_rules.refusal import BadField, TooLarge, Unreadable
from courtclerk_tables import json_text

MAX_BODY_BYTES = 64 * 1024
MAX_FORM_PARTS = 20

_BROKEN_OFF = (OSError, ParseException, ClientDisconnected)


def read_body(limit: int = MAX_BODY_BYTES) -> bytes:
    """Read once, and never past the limit, whether or not the sender declared a length."""
    if "body" not in g:
        g.body = _read_up_to(limit)
    body: bytes = g.body
    return body


def read_json() -> object:
    """Whatever the Content-Type says. No body at all is an empty object."""
    return json_text.read(read_body())


def read_file(limit: int) -> bytes:
    """A file that is the whole body, or the one file of a multipart form."""
    if request.mimetype != "multipart/form-data":
        return read_body(limit)
    body = read_body(limit + MAX_BODY_BYTES)
    parser = FormDataParser(lambda *_, **__: io.BytesIO(), max_form_parts=MAX_FORM_PARTS, silent=False)
    try:
        _, form, files = parser.parse(io.BytesIO(body), request.mimetype, len(body), dict(request.mimetype_params))
    except ValueError as error:
        raise Unreadable("unreadable-form", "That can't be read as a multipart form.") from error
    sent = [file.read() for _, file in files.items(multi=True)] or [text.encode() for text in form.getlist("file")]
    if len(sent) != 1:
        raise BadField("one-file", say("The form must hold one file, and this one has {files}.", files=len(sent)))
    return bytes(sent[0])


def discard_unread_after(response: Response) -> None:
    """Reads what a refused request is still sending. gunicorn would do that without letting others have a turn."""
    if "body" not in g:
        response.call_on_close(partial(_discard, request.stream, request.content_length))


def _discard(stream: IO[bytes], declared: int | None) -> None:
    with suppress(*_BROKEN_OFF):
        for _ in _pieces(stream, declared):
            pass


def _read_up_to(limit: int) -> bytes:
    body = io.BytesIO()
    copy_body(body, limit)
    return body.getvalue()


def copy_body(body: IO[bytes], limit: int) -> None:
    declared = request.content_length
    if declared and declared > limit:
        raise _too_large(limit)

    def arriving() -> Iterator[bytes]:
        try:
            yield from _pieces(request.stream, declared)
        except _BROKEN_OFF as error:
            raise _cut_short() from error

    for piece in arriving():
        body.write(piece)
        if body.tell() > limit:
            raise _too_large(limit)
    if declared and body.tell() < declared:
        raise _cut_short()


def _too_large(limit: int) -> TooLarge:
    size = say("{size} MB", size=limit >> 20) if limit >= 1 << 20 else say("{size} KB", size=limit >> 10)
    return TooLarge("too-large", say("That is too large: the most is {size}.", size=size))


def _cut_short() -> Unreadable:
    return Unreadable("unreadable-body", "The request's body was cut short or wrongly chunked.")


def _pieces(stream: IO[bytes], declared: int | None) -> Iterator[bytes]:
    # A body without a length comes in chunks, which may be a byte each and are slow to parse.
    size = 128 * 1024 if declared else 1024
    while piece := stream.read(size):
        yield piece
        if len(piece) == size:
            # A fast sender never makes the read wait, so other requests need to be given their turn.
            time.sleep(0)
