"""Whole dollars, as spreadsheets in any locale write them and as people abbreviate them."""

import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal

from courtclerk_rules.bounds import MAX_DOLLARS
from courtclerk_rules.messages import Money, say
from courtclerk_rules.refusal import BadField
from courtclerk_speech.languages import worded
from courtclerk_tables.books import foreign
from courtclerk_tables.books.words import phrase, quoted

_MULTIPLIERS = {
    **dict.fromkeys(("k", "thousand", "thousands", "grand", "tsd", "tausend", "mille", "mil"), 1_000),
    **dict.fromkeys(("m", "mm", "mn", "mln", "mio", "mill", "million", "millions"), 1_000_000),
    **dict.fromkeys(("millionen", "millon", "millón", "millones"), 1_000_000),
    **dict.fromkeys(("b", "bn", "billion"), 1_000_000_000),
}
_CODES = (
    "usd|us|(?:de )?(?:dollars?|d[oó]lar(?:es)?)|bucks|eur|euros?|gbp|cad|aud|nzd|chf|sek|nok|dkk|pln|czk|huf|inr"
    "|jpy|brl|kr|zł|kč|ft|fr|rs"
)
_CURRENCY = re.compile(rf"(?:(?<![a-z])(?:us|ca?|au?|nz|r|hk|mx))?\$|[€£¥₹₽₩₪₺¤円元]|(?<![a-z])(?:{_CODES})\b\.?")
_FIGURE = re.compile(r"\+?(?P<digits>[.,]?\d(?:[\d.,' ]*\d)?)(?:[.,][-–—]*)? ?(?P<unit>[a-zó]*)\.?")
_SCIENTIFIC = re.compile(r"\d(?:[.,]\d+)?e\+?\d\d?")
_NEGATIVE = re.compile(r"[-−–] ?\d.*|\(.*\d.*\)|.*\d ?-")
_GROUPED = re.compile(r"[^\D0]\d{0,2}([.,' ])(?:(?:\d{3}\1)*|(?:\d\d\1)*)\d{3}")
_MARKS = str.maketrans({"’": "'", "‘": "'", "`": "'", "_": " ", "٬": "'", "٫": "."})
_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\u2060\u061c]")

_NO_AWARD = re.compile(
    r"none|nil|nothing|zero|no|nada|zilch|lost|loss|denied|not (?:liable|guilty|awarded)|(?:case )?dismissed"
    r"|no (?:award|awards|damages|money|payment|payout|recovery|liability)(?: made| given| awarded)?"
    r"|nothing awarded|plaintiff (?:loses|lost)"
    r"|(?:(?:verdict|judge?ment|found|finds?|finding|win) )?(?:for |in favou?r of )?(?:the )?"
    r"(?:defen[sc]e|defendants?)(?: (?:verdict|wins?|won))?"
    rf"|{foreign.NOTHING}|{foreign.DEFENSE_WON}"
)
_DEFENSE_WON = re.compile(r"defen[sc]e|defendant|dismissed|denied|los[est]|not |no (?:award|damages|liability)")
_DEFENSE_WON_ABROAD = re.compile(foreign.DEFENSE_WON)
_UNKNOWN = frozenset({"", "n a", "na", "unknown", "tbd", "null", "nan", *foreign.UNKNOWN})


@dataclass(frozen=True)
class Amount:
    dollars: int
    doubt: str | None = None
    """How it was read, where someone might have meant otherwise."""


def says_unknown(text: str) -> bool:
    return phrase(text) in _UNKNOWN


def says_no_award(text: str) -> bool:
    """In words, or with the dash that accounting formats print for zero."""
    bare = _CURRENCY.sub("", text.casefold()).strip()
    if bare and not bare.strip("-–—−"):
        return True
    parts = [phrase(part) for part in re.split(r"[,;:(/]| [-–—] ", bare)]
    return all(part == "0" or _NO_AWARD.fullmatch(part) for part in parts)


def says_defense_won(text: str) -> bool:
    """In so many words: a dash or a "no" in some other column could mean anything."""
    if len(text) > 100:
        return False
    return bool(_DEFENSE_WON.search(text.casefold()) or _DEFENSE_WON_ABROAD.search(phrase(text))) and says_no_award(
        text
    )


def without_currency(text: str) -> str:
    return _CURRENCY.sub(" ", text.casefold())


def multiplier_named(text: str) -> int | None:
    """A thousand for `k` or `$ thousands`, and so on."""
    return _MULTIPLIERS.get(phrase(without_currency(text[:100])))


def has_own_unit(figure: str) -> bool:
    return not figure.isdecimal() and bool(multiplier_named(re.sub(r"\d", " ", figure[:100])))


def read_amount(text: str, scale: int = 1, exact: bool = False) -> Amount:
    """`scale` is what the column's header multiplies by. `exact` marks a workbook's own number, free of locale."""
    if exact or (text.isascii() and text.isdecimal() and len(text) < 20):
        return Amount(_whole(text, Decimal(text) * scale))
    plain = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text[:100])).casefold().translate(_MARKS)
    bare = " ".join(_CURRENCY.sub(" ", plain).split()).lstrip("'")
    if _NEGATIVE.fullmatch(bare):
        raise BadField("bad-amount", say("{cell} is negative. Write 0 for no award.", cell=quoted(text)))
    if _SCIENTIFIC.fullmatch(bare):
        amount = _whole(text, Decimal(bare.replace(",", ".")) * scale)
        rounded = say(
            "{cell} was read as {amount}, but a spreadsheet may have rounded it.",
            cell=quoted(text),
            amount=Money(amount),
        )
        return Amount(amount, worded(rounded))

    figure = _FIGURE.fullmatch(bare) if len(text) <= 100 else None
    if figure is None or (figure["unit"] and figure["unit"] not in _MULTIPLIERS):
        raise BadField(
            "bad-amount",
            say("{cell} isn't an amount of money. Write it like 85000, $85,000 or 85k.", cell=quoted(text)),
        )
    digits, multiplier = figure["digits"], _MULTIPLIERS.get(figure["unit"], scale)
    readings = [reading * multiplier for reading in _readings(digits)]
    if not readings:
        raise BadField(
            "bad-amount", say("The separators in {cell} don't make a number. Write it like 85000.", cell=quoted(text))
        )
    if figure["unit"] == "mil" and readings[-1] * 1_000 <= MAX_DOLLARS:
        # A thousand in Spanish, and a million in English.
        raise _ambiguous(text, readings[-1], readings[-1] * 1_000)
    if len(readings) == 1:
        return Amount(_whole(text, readings[0]))

    grouped, fractional = readings
    if multiplier == 1:
        # No currency has three decimals, so the mark groups thousands. A bare point is still worth a word.
        doubt = say("{cell} was read as {amount}.", cell=quoted(text), amount=Money(int(grouped)))
        return Amount(_whole(text, grouped), worded(doubt) if "." in digits else None)
    if grouped > MAX_DOLLARS:
        return Amount(_whole(text, fractional))
    raise _ambiguous(text, grouped, fractional)


def _ambiguous(text: str, one: Decimal, other: Decimal) -> BadField:
    return BadField(
        "ambiguous-amount",
        say(
            "{cell} could be {one} or {other}. Write it out in full.",
            cell=quoted(text),
            one=Money(int(one)),
            other=Money(int(other)),
        ),
    )


def _readings(digits: str) -> list[Decimal]:
    """What the digits can mean: first as a whole number, then with their last mark as the decimal one."""
    readings = []
    if (whole := _ungrouped(digits)) is not None:
        readings.append(Decimal(whole))
    if split := re.fullmatch(r"(.*)([.,])(\d+)", digits):
        units, mark, fraction = split.groups()
        if mark not in units and (whole := _ungrouped(units or "0")) is not None:
            readings.append(Decimal(f"{whole}.{fraction}"))
    return readings


def _ungrouped(digits: str) -> str | None:
    return re.sub(r"\D", "", digits) if digits.isdecimal() or _GROUPED.fullmatch(digits) else None


def _whole(text: str, amount: Decimal) -> int:
    if not amount.is_finite() or not 0 <= amount <= MAX_DOLLARS:
        raise BadField("bad-amount", say("{cell} isn't from $0 to {most}.", cell=quoted(text), most=Money(MAX_DOLLARS)))
    if amount != int(amount):
        raise BadField("bad-amount", say("{cell} has cents, and the game's money is whole dollars.", cell=quoted(text)))
    return int(amount)
