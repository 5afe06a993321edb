"""Reading JSON that came from outside."""

import re
from itertools import accumulate
from typing import Any

import msgspec

from courtclerk_rules.refusal import Unreadable

MAX_NESTING = 24

_STRING = re.compile(rb'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.DOTALL)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def read(sent: bytes, kind: Any = Any) -> Any:
    """Nothing at all is an empty object. JSON that isn't of that `kind` raises `msgspec.ValidationError`."""
    text = sent.removeprefix(b"\xef\xbb\xbf")
    if text.count(b"[") + text.count(b"{") > MAX_NESTING and _is_too_deep(text):
        raise Unreadable("too-deep", f"The JSON is nested more than {MAX_NESTING} levels deep.")
    try:
        return msgspec.json.decode(text if text.strip() else b"{}", type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        if isinstance(error, msgspec.ValidationError) and kind is not Any:
            raise
        raise Unreadable("unreadable-json", f"That can't be read as JSON ({error}).") from error


def _is_too_deep(text: bytes) -> bool:
    brackets = _STRING.sub(b"", text).translate(None, _NOT_BRACKETS)
    return any(depth > MAX_NESTING for depth in accumulate(1 if mark in b"[{" else -1 for mark in brackets))
