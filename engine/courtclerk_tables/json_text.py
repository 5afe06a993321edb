"""Reading JSON that came from outside."""

import re
from typing import Any

import msgspec

from courtclerk_rules.messages import say
from courtclerk_rules.refusal import Unreadable

MAX_NESTING = 24

_STRING = re.compile(rb'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.DOTALL)
_ALL_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def read(sent: bytes) -> Any:
    return decode(within_limits(sent))


def within_limits(sent: bytes) -> bytes:
    """Nothing at all is an empty object."""
    text = sent.removeprefix(b"\xef\xbb\xbf")
    if text.count(b"[") + text.count(b"{") > MAX_NESTING and _is_too_deep(text):
        raise Unreadable("too-deep", say("The JSON is nested more than {most} levels deep.", most=MAX_NESTING))
    return text if text.strip() else b"{}"


def decode(text: bytes, kind: Any = Any) -> Any:
    """As `msgspec.Raw`, the text is only checked."""
    try:
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Unreadable("unreadable-json", say("That can't be read as JSON ({cause}).", cause=str(error))) from error


def _is_too_deep(text: bytes) -> bool:
    brackets = _STRING.sub(b"", text).translate(_ALL_SQUARE, _NOT_BRACKETS)
    for _ in range(MAX_NESTING):
        # Each pass takes away the innermost level.
        brackets = brackets.replace(b"[]", b"")
    return b"[]" in brackets or b"[" * (MAX_NESTING + 1) in brackets
