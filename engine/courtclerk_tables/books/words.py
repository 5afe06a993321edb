"""Text as people mean it, whatever its case, accents or punctuation."""

import re
import unicodedata

from courtclerk_rules.messages import say
from courtclerk_speech.languages import worded

_ACCENTS = re.compile("[\u0300-\u036f\u00ad\u200b-\u200f\u2060\ufeff]")
_UNDECOMPOSED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "ı": "i"})
_WORD = re.compile(r"[^\W_]+")


def words(text: str) -> list[str]:
    if text.isascii():
        return _WORD.findall(text.lower())
    return _WORD.findall(_ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold().translate(_UNDECOMPOSED))


def phrase(text: str) -> str:
    return " ".join(words(text))


def shortened(text: str) -> str:
    line = " ".join(text[:200].split())
    return line if len(line) <= 40 else line[:39] + "…"


def quoted(text: str) -> str:
    """A user's text, short enough for a message, in the reader's quotation marks."""
    # Translators: your language's quotation marks, round something that a player wrote.
    return worded(say("“{text}”", text=shortened(text)))
