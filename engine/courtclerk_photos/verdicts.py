"""Each case's award, and any reason to doubt it. A figure is sure only when no check finds one."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from courtclerk_photos import wording
from courtclerk_photos.choices import SMALLEST_LIKELY, Choice, from_list, from_paragraph, has_spare_figure, is_dash
from courtclerk_photos.entries import Entry, entries_of
from courtclerk_photos.findings import Doubt
from courtclerk_photos.phrases import Box, Phrase, box_around
from courtclerk_rules.bounds import MAX_DOLLARS

_SURE_PRINT = 0.9
"""Each digit of a sure figure is read alike twice, and at least once with this confidence."""
_IN_THOUSANDS = re.compile(r"thousands|(?<![\d,.])(?<![\d,.]\s)[($x×]\s?['’,]?(?:1,?)?000['’]?s?\s?\)|\$['’]?000", re.I)


@dataclass(frozen=True)
class Verdict:
    case: str
    award: int | None
    doubt: Doubt | None
    rows: list[list[Phrase]]
    """All of the case's print, with its number."""
    figure: list[Phrase]
    """The print that the award was read from."""


@dataclass(frozen=True)
class Lens:
    """What the checks may ask of the photograph."""

    look_again: Callable[[Phrase], Phrase | None]
    is_at_edge: Callable[[Box], bool]


def verdicts_of(phrases: list[Phrase], lens: Lens, progress: Callable[[float], None] = lambda _: None) -> list[Verdict]:
    page = entries_of(phrases)
    choices = [from_list(entry) if page.is_list else from_paragraph(entry) for entry in page.entries]
    sums = [choice.mention for choice in choices if choice and choice.mention.amount]
    signs_are_usual = sum(mention.signed for mention in sums) * 4 > len(sums)
    in_thousands = page.is_list and any(_IN_THOUSANDS.search(phrase.text) for phrase in phrases)
    # So many small figures suggest thousands, with the heading that says so out of view.
    mostly_small = sum(mention.amount < SMALLEST_LIKELY for mention in sums) * 3 > len(sums)
    # Pairing every number with its neighbour's figure would leave a figure over, above or below the list.
    out_of_step = page.is_list and any(has_spare_figure(entry) for entry in page.entries)
    names = Counter(entry.name for entry in page.entries)

    verdicts = []
    for done, (entry, choice) in enumerate(zip(page.entries, choices, strict=True)):
        progress(done / len(choices))
        rows = [list(row.phrases) for row in entry.rows]
        if entry.label:
            rows[0].insert(0, entry.label.place)
        if choice is None or choice.mention.amount > MAX_DOLLARS // (1000 if in_thousands else 1):
            if entry.label:
                verdicts.append(Verdict(entry.name, None, "no-figure", rows, []))
            continue
        award, doubt = choice.mention.amount, _doubt_of_number(entry, names[entry.name]) or choice.doubt
        if in_thousands and award:
            award, doubt = award * 1000, doubt or "thousands"
        if mostly_small and award:
            doubt = doubt or "small"
        if out_of_step:
            doubt = doubt or "row"
        doubt = doubt or _doubt_of_print(choice, signs_are_usual, lens)
        if doubt == "print":
            award = _second_opinion(choice, lens)
        verdicts.append(Verdict(entry.name, award, doubt, rows, choice.places))
    return verdicts if any(verdict.award is not None for verdict in verdicts) else []


def _doubt_of_number(entry: Entry, times: int) -> Doubt | None:
    if entry.label is None:
        return "number-unseen"
    return None if times == 1 and entry.in_sequence else "number"


def _doubt_of_print(choice: Choice, signs_are_usual: bool, lens: Lens) -> Doubt | None:
    mention, places = choice.mention, choice.places
    if lens.is_at_edge(box_around(places)):
        return "cut-off"
    if mention.in_words:
        return "dash" if is_dash(places[0]) else None
    if not mention.clean or (mention.amount and signs_are_usual and not mention.signed):
        return "print"
    if 0 < mention.amount < SMALLEST_LIKELY:
        return "small"
    for place in places:
        again = lens.look_again(place) if re.search(r"\d", place.text) else place
        if not again or not _reads_the_same(place, again):
            return "print"
    return None


def _second_opinion(choice: Choice, lens: Lens) -> int:
    """The likelier of two readings. The figure stays doubtful."""
    first = choice.mention
    again = lens.look_again(choice.places[0]) if len(choice.places) == 1 else None
    found = wording.mentions(again.text, bare=True) if again else []
    if not again or len(found) != 1 or found[0].amount > MAX_DOLLARS:
        return first.amount
    readings = ((first, choice.places[0]), (found[0], again))
    return max(readings, key=lambda it: (it[0].clean, it[0].signed, it[1].confidence))[0].amount


def _reads_the_same(first: Phrase, again: Phrase) -> bool:
    """The second look is wider, so it may catch a neighbouring word's letters, but no further digit."""
    if first.text == "0":
        return again.text.strip(" .-–—") in ("0", "O", "o")
    one, other = (
        [it for it in zip(look.text, look.scores, strict=True) if it[0].isdecimal()] for look in (first, again)
    )
    return len(one) == len(other) and all(
        digit == same and max(score, second) >= _SURE_PRINT
        for (digit, score), (same, second) in zip(one, other, strict=True)
    )
