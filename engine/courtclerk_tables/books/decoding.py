"""From a text file's bytes to its text."""

import codecs
import re
from contextlib import suppress

from courtclerk_rules.refusal import Unreadable

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
# What Excel's CSV, Macintosh CSV and MS-DOS CSV use for Latin script. Detectors confuse these in short files.
_LATIN = ("cp1252", "mac_roman", "cp850", "cp1250")
_OTHERS = ["cp1251", "koi8_r", "cp1253", "cp1255", "cp1256", "cp874", "cp932", "gb18030", "cp949", "big5"]
_SMALL = "àáâãäåæçèéêëìíîïñòóôõöøùúûüýßœšžąćčďęěłńňőřśťůűźżşăţ"
_CAPITAL = _SMALL.replace("ß", "").upper()
_LETTER = f"A-Za-z{_SMALL}{_CAPITAL}"
_NATURAL = re.compile(
    rf"(?<=[A-Za-z])[{_SMALL}]{{1,2}}|[{_SMALL}]{{1,2}}(?=[a-z])|(?<= )[àèéå](?= )"
    rf"|(?<![a-z{_SMALL}])[{_CAPITAL}](?=[A-Za-z])|(?<=[A-Z]{{2}})[{_CAPITAL}]"
    rf"|(?<![{_LETTER}])[‘“„«¿¡€£¥§•]|[”“»€°º™®©](?![{_LETTER}])|[’–—…\xa0]"
)
_SAMPLE_BYTES = 20_000


def decode(data: bytes) -> tuple[str, str | None]:
    """The text, and the name of its encoding if that had to be worked out."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return _strictly(data, encoding), None
    head = data[:2000]
    if head.count(0) > len(head) // 5:
        return _strictly(data, "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"), None
    lenient = data.decode(errors="ignore")
    kept = len(lenient.encode())
    if len(data) - kept <= (kept - len(lenient)) // 2:  # Sound UTF-8, or UTF-8 with a few damaged bytes.
        return _strictly(data, "utf-8"), None
    encoding = _legacy_encoding(data)
    return _strictly(data, encoding), encoding


def _not_text() -> Unreadable:
    return Unreadable("not-a-spreadsheet", "This isn't a CSV, TSV or Excel file. Save it as one, and try again.")


def _strictly(data: bytes, encoding: str) -> str:
    try:
        text = data.decode(encoding).lstrip("\ufeff").rstrip("\x00\x1a")
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        detail = f"Line {line} isn't {encoding.upper()} text like the rest. Save the file again as CSV UTF-8."
        raise Unreadable("bad-encoding", detail) from error
    if text.count("\x00") > 1:
        raise _not_text()
    if "\x00" in text:
        line = text.count("\n", 0, text.index("\x00")) + 1
        raise Unreadable("bad-encoding", f"Line {line} holds a NUL character, so the file may be damaged.")
    return text


def _legacy_encoding(data: bytes) -> str:
    if 0 in data.rstrip(b"\x00"):
        raise _not_text()
    sample = b"\n".join(line for line in data.splitlines() if not line.isascii())[:_SAMPLE_BYTES]
    unusual = sum(byte > 127 for byte in sample)
    oddities = {}
    for encoding in _LATIN:
        with suppress(UnicodeError):
            oddities[encoding] = sum(not char.isascii() for char in _NATURAL.sub("", sample.decode(encoding)))
    latin = min(oddities, key=oddities.__getitem__)
    if oddities[latin] <= max(1, unusual // 4):
        return latin
    # Not at the top: it is seldom needed, and would add 3 MB to every process.
    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=_OTHERS).best()
    return match.encoding if match else latin
