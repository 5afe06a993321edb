"""From a text file's bytes to its text."""

import codecs

from courtclerk_rules.messages import say
from courtclerk_rules.refusal import BadField, Unreadable
from courtclerk_tables.books.words import quoted

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
# Offered any other one-byte code page, the detector takes some short cp1252 files for it. The owner can name those.
_DETECTED = (*_UNICODE, "cp1252", "cp932", "gb18030", "cp949", "big5")
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined", "charmap")


def decode(data: bytes, encoding: str | None = None) -> tuple[str, str | None]:
    """The text, and the name of its encoding if that is an old one which had to be worked out."""
    # Not at the top: only a process that reads a file should pay for its models.
    import chardet

    used = encoding or chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_DETECTED)["encoding"]
    if used is None:
        raise Unreadable("not-a-spreadsheet", "This isn't a CSV, TSV or Excel file. Save it as one, and try again.")
    used = encoding_named(used)
    try:
        text = data.decode(used).lstrip("\ufeff").rstrip("\x00\x1a")
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        detail = say(
            "Line {line} isn't {encoding} text. Choose the file's encoding, or save it again as CSV UTF-8.",
            line=line,
            encoding=used.upper(),
        )
        raise Unreadable("bad-encoding", detail) from error
    if "\x00" in text:
        line = text.count("\n", 0, text.index("\x00")) + 1
        raise Unreadable(
            "bad-encoding", say("Line {line} holds a NUL character, so the file may be damaged.", line=line)
        )
    return text, None if encoding or used in _UNICODE else used


def encoding_named(name: str) -> str:
    """Python's name for an encoding of text files."""
    try:
        known = codecs.lookup(name).name
        if known not in _NOT_FOR_FILES and "a".encode(known):
            return known
    except (LookupError, ValueError):
        pass
    raise BadField(
        "unknown-encoding",
        say("{name} isn't a text encoding. Give one like utf-8, cp1252 or cp1251.", name=quoted(name)),
    )
