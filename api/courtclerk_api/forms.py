"""Taking the one file out of a multipart form, a piece at a time as it arrives."""

import io
from collections.abc import Iterable, Iterator

from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.http import parse_options_header
from werkzeug.sansio.multipart import NEED_DATA, Data, Epilogue, Event, Field, File, MultipartDecoder, State

from courtclerk_errands.turns import in_turns
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import BadField, Unreadable

MAX_PARTS = 20
MAX_HEADING_BYTES = 16 * 1024
"""Of what isn't content, such as a part's headers. `request.files` can't limit that without limiting a text field."""


def only_file(pieces: Iterable[bytes], boundary: str) -> bytes:
    """A form without a file may have a text field called `file`."""
    files: list[io.BytesIO] = []
    texts: list[io.BytesIO] = []
    try:
        for event in _events(pieces, boundary):
            if isinstance(event, File | Field):
                part, is_latin = io.BytesIO(), isinstance(event, Field) and _charset(event) == "iso-8859-1"
                if isinstance(event, File):
                    files.append(part)
                elif event.name == "file":
                    texts.append(part)
            elif isinstance(event, Data):
                part.write(event.data.decode("latin-1").encode() if is_latin else event.data)
    except ValueError as error:
        raise Unreadable("unreadable-form", "That can't be read as a multipart form.") from error
    sent = files or texts
    if len(sent) != 1:
        raise BadField("one-file", say("The form must hold one file, and this one has {files}.", files=len(sent)))
    return sent[0].getvalue()


def _charset(field: Field) -> str:
    return parse_options_header(field.headers.get("Content-Type"))[1].get("charset", "").lower()


def _events(pieces: Iterable[bytes], boundary: str) -> Iterator[Event]:
    if not boundary:
        raise ValueError("there is no boundary")
    decoder = MultipartDecoder(boundary.encode("ascii"), 2 * MAX_HEADING_BYTES, max_parts=MAX_PARTS)
    for piece in pieces:
        for start in in_turns(range(0, len(piece), MAX_HEADING_BYTES)):
            if decoder.state is not State.EPILOGUE:
                yield from _events_after(decoder, piece[start : start + MAX_HEADING_BYTES])
    yield from _events_after(decoder, None)


def _events_after(decoder: MultipartDecoder, piece: bytes | None) -> Iterator[Event]:
    try:
        decoder.receive_data(piece)
    except RequestEntityTooLarge as error:
        raise ValueError("too much of it is outside the parts' content") from error
    while (event := decoder.next_event()) is not NEED_DATA and not isinstance(event, Epilogue):
        yield event
