"""Tells a case's verdict from the other sums that its text mentions. English only."""

import re
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from rapidfuzz.fuzz import ratio

from courtclerk_photos.vocabulary import (
    ASKED,
    ASKING,
    COURT,
    DEFENSE_LOSING,
    GIVEN,
    GIVING,
    HARMLESS_END,
    HEDGE,
    INSTEAD,
    NO_AWARD,
    NO_AWARD_ALONE,
    PAYER,
    PLAIN_AWARD_WORDS,
    PLAIN_LOSS_WORDS,
    UNSEEN_SUM,
    USUAL_NO_AWARDS,
    WRONG_WAY,
)

_SUM = re.compile(
    r"""(?P<sign>\$\s?|(?<![A-Za-z])S(?=\d{1,3}[,.]\d{3}))?
        (?<!\d)(?P<digits>(?:(?<=\$)\d\ (?=\d{1,2},\d{3}))?\d+(?:(?:\s?,\s?|\.)\d{3}(?!\d)|,\d+|\ 000(?!\d))*)
        (?P<fraction>\.\d{1,2}(?!\d))?
        (?:\s?(?P<scale>million|thousand|(?-i:[KM]))\b)?
        (?P<word>\s?dollars?\b)?""",
    re.I | re.X,
)
_WELL_FORMED = re.compile(r"0|[1-9]\d{0,2}(?:,\d{3})*|[1-9]\d+")
_SCALES = {"k": 1000, "thousand": 1000, "m": 1_000_000, "million": 1_000_000}
_SENTENCE_END = re.compile(r"(?<!\b[A-Z])(?<!\b[MD]r)(?<!\bMrs)(?<!\bvs)(?<!\bv)[.!?][\"”’')]*\s*(?=[A-Z$(\"“])")

Role = Literal["other", "unknown", "verdict"]


@dataclass(frozen=True)
class Mention:
    """A sum, or words that mean no award, at `start` to `end` of a text."""

    amount: int
    start: int
    end: int
    clean: bool = True
    """Printed as a sum should be, with no comma or dollar sign that had to be guessed at."""
    signed: bool = False
    in_words: bool = False


def mentions(text: str, *, bare: bool = False) -> list[Mention]:
    """With `bare`, as in a list, a number counts without a dollar sign or a comma."""
    found = [Mention(0, *words.span(), in_words=True) for words in NO_AWARD.finditer(text)]
    for it in _SUM.finditer(text):
        signed = bool(it["sign"] or it["word"])
        if (signed or bare or "," in it["digits"]) and len(it["digits"]) < 20:
            scale = _SCALES.get((it["scale"] or "").lower(), 1)
            digits = it["digits"].replace(" ", "")
            decimal = scale > 1 and re.fullmatch(r"\d+\.\d{3}", digits)
            amount = Decimal(digits if decimal else re.sub(r"\D", "", digits) + (it["fraction"] or "")) * scale
            well_formed = _WELL_FORMED.fullmatch(re.sub(r", ", ",", it["digits"]))
            clean = bool(decimal or well_formed) and it["sign"] != "S" and amount % 1 == 0
            touches_a_letter = text[it.end() : it.end() + 1].isalpha()
            found.append(Mention(int(amount), *it.span(), clean and not touches_a_letter, signed))
    return sorted(found, key=lambda mention: mention.start)


def says_only_no_award(text: str) -> bool:
    return bool(NO_AWARD_ALONE.fullmatch(text))


def resembles_no_award(text: str) -> bool:
    """With a letter or two misread: `SO` for `$0`, or `N award`."""
    letters = re.sub(r"[^a-z0$]", "", text.lower())
    return bool(re.fullmatch(r"[s$][o0]", letters)) or any(ratio(letters, usual) >= 85 for usual in USUAL_NO_AWARDS)


def names_another_sum(text: str) -> bool:
    return bool(ASKING.search(text))


def is_hedged(text: str, mention: Mention) -> bool:
    """Whether its sentence, or a later one, has a word that could change what it means."""
    start, _ = _sentence(text, mention.start)
    around = f"{text[start : mention.start]} {text[mention.end :]}"
    wrong_way = WRONG_WAY.search(around) if mention.amount else DEFENSE_LOSING.search(text, start)
    return bool(HEDGE.search(around) or wrong_way)


def verdict_in(text: str) -> tuple[Mention, bool] | None:
    """A paragraph's likeliest verdict, and whether its words leave no doubt."""
    found = mentions(text)
    last_start, _ = _sentence(text, len(text) - 1)
    if says_only_no_award(text[last_start:]) and text[last_start:].strip(".").isalpha():
        found.append(Mention(0, last_start, len(text), in_words=True))
    roles = [(mention, _role(text, mention, found)) for mention in found]
    verdicts = [mention for mention, role in roles if role == "verdict"]
    unknown = [mention for mention, role in roles if role == "unknown"]
    by_the_court = [it for it in found if it in verdicts or COURT.search(_opening_words(text, it))]
    # A story ends in its verdict, so what the last sentence says comes before any earlier award.
    ending = [[it for it in some if it.start >= last_start] for some in (verdicts, unknown, by_the_court)]
    likely = next(filter(None, ending), by_the_court)
    if not likely and _ends_without_money(text, last_start):
        return Mention(0, last_start, len(text), in_words=True), False
    likely = likely or unknown or found
    if not likely:
        return None
    chosen = likely[-1]
    start, _ = _sentence(text, chosen.start)
    rivals = [it for it in by_the_court if it.amount != chosen.amount and (it in verdicts or it.start < start)]
    rivals += [it for it in unknown if it.start >= start]
    if chosen.amount:
        # An award can come in parts: so much for wages, and so much for pain.
        rivals += [it for it in found if it.start > chosen.start and not INSTEAD.search(text[chosen.end : it.start])]
        rivals += [it for it in found if start <= it.start < chosen.start and GIVING.search(text[start : it.start])]
    else:
        # A suit is also dismissed once it has been settled.
        rivals += [it for it in unknown if it.amount and it.start >= _sentence(text, start - 1)[0]]
    ends_the_story = start == last_start and (chosen.in_words or HARMLESS_END.fullmatch(text, chosen.end))
    is_plain = _has_plain_words(text[start:], chosen) and not is_hedged(text, chosen)
    return chosen, bool(chosen in verdicts and ends_the_story and not rivals and is_plain)


def _has_plain_words(sentence: str, verdict: Mention) -> bool:
    words = set(re.findall(r"[^\W\d_]+|[?/]", _SUM.sub(" ", PAYER.sub("", sentence)).lower()))
    return words <= PLAIN_AWARD_WORDS if verdict.amount else words <= PLAIN_LOSS_WORDS


def _ends_without_money(text: str, last_start: int) -> bool:
    """There are countless ways to say that a case was lost, and what they share is that they name no sum."""
    ending = text[last_start:]
    return bool(last_start and re.fullmatch(r"[^\d$]+[.!]\W*", ending) and not UNSEEN_SUM.search(ending))


def _opening_words(text: str, mention: Mention) -> str:
    """Of its sentence."""
    return " ".join(text[_sentence(text, mention.start)[0] : mention.start].split()[:3])


def _sentence(text: str, place: int) -> tuple[int, int]:
    starts = [0, *(end.end() for end in _SENTENCE_END.finditer(text)), len(text) + 1]
    return max(start for start in starts if start <= max(place, 0)), min(start for start in starts if start > place)


def _role(text: str, mention: Mention, found: list[Mention]) -> Role:
    start, end = _sentence(text, mention.start)
    before, after = text[start : mention.start], text[mention.end : end]
    if not re.search(r"\w", before + after):
        return "verdict"
    if mention.in_words:
        return "other" if ASKING.search(before) and not re.search(r",|\bbut\b", before) else "verdict"
    if ASKED.match(after):
        return "other"
    earlier = [it.end for it in found if start <= it.start < mention.start]
    clause = text[max([start, *earlier]) : mention.start]
    if earlier and INSTEAD.search(clause):
        return "other"
    giving, asking = (max((it.start() for it in words.finditer(clause)), default=-1) for words in (GIVING, ASKING))
    if asking > giving or (asking >= 0 and re.search(r"\b(?:to|an?|for)\s?$", clause[:giving])):
        return "other"
    return "verdict" if giving >= 0 or GIVEN.match(after) else "unknown"
