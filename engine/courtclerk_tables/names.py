"""Players' names. Two that read the same are the same."""

import unicodedata

from courtclerk_rules.messages import say
from courtclerk_rules.refusal import BadField

MAX_NAME_LENGTH = 40

_LOOK_ALIKES = str.maketrans("аевкмнорстухѕіјαβεζηικμνορτυχ’‘ʼ‐‑–", "aebkmhopctyxsijabezhikmnoptyx'''---")
_BLANK_LETTERS = "\u034f\u115f\u1160\u2800\u3164\uffa0"
_DIRECTION_OVERRIDES = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])


def tidy(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).translate(_DIRECTION_OVERRIDES).split())
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise BadField("bad-name", "A name can't hold control characters.")
    if not reading(name):
        raise BadField("bad-name", "A name needs at least one visible character.")
    if len(name) > MAX_NAME_LENGTH:
        raise BadField("bad-name", say("A name has at most {most} characters.", most=MAX_NAME_LENGTH))
    return name


def reading(name: str) -> str:
    """The name without what the eye misses: case, spacing, invisible marks, and Greek or Cyrillic twins."""
    visible = "".join(letter for letter in name if not _invisible(letter))
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().translate(_LOOK_ALIKES).split())


def _invisible(letter: str) -> bool:
    return unicodedata.category(letter) == "Cf" or letter in _BLANK_LETTERS or "\ufe00" <= letter <= "\ufe0f"
