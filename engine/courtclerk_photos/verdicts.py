"""Each case's award, and any reason to doubt it. A figure is sure only when no check finds one."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import chain
from typing import Literal

from courtclerk_photos import wording
from courtclerk_photos.choices import SMALLEST_LIKELY, Choice, from_list, from_paragraph, is_dash
from courtclerk_photos.entries import Entry, entries_of
from courtclerk_photos.findings import Doubt
from courtclerk_photos.phrases import Box, Phrase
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


@dataclass(frozen=True)
class _Habits:
    """What the page as a whole shows."""

    dollar_signs: bool
    in_thousands: bool
    small_sums: bool
    """So many suggest thousands, with the heading that says so out of view."""
    names: Counter[str]


def verdicts_of(phrases: list[Phrase], lens: Lens, progress: Callable[[float], None] = lambda _: None) -> list[Verdict]:
    page = entries_of(phrases)
    choose = from_list if page.is_list else from_paragraph
    columns = [[(entry, choose(entry)) for entry in column] for column in page.columns if column]
    cases = list(chain(*columns))
    sums = [choice.mention for _, choice in cases if choice and choice.mention.amount]
    habits = _Habits(
        dollar_signs=sum(mention.signed for mention in sums) * 4 > len(sums),
        in_thousands=page.is_list and any(_IN_THOUSANDS.search(phrase.text) for phrase in phrases),
        small_sums=sum(mention.amount < SMALLEST_LIKELY for mention in sums) * 3 > len(sums),
        names=Counter(entry.name for entry, _ in cases if entry.label),
    )
    verdicts: list[Verdict] = []
    for column in columns:
        out_of_step = page.is_list and _may_be_out_of_step(column, lens)
        for entry, choice in column:
            progress(len(verdicts) / len(cases))
            if choice and out_of_step:
                choice = replace(choice, doubt=choice.doubt or "row")
            # A number that comes from the neighbours' is worth showing only with a figure.
            if entry.label or choice:
                verdicts.append(_verdict(entry, choice, habits, lens))
    return verdicts if any(verdict.award is not None for verdict in verdicts) else []


def _verdict(entry: Entry, choice: Choice | None, habits: _Habits, lens: Lens) -> Verdict:
    rows = [list(row.phrases) for row in entry.rows]
    if entry.label:
        rows[0].insert(0, entry.label.place)
    unit = 1000 if habits.in_thousands else 1
    if choice is None or choice.mention.amount * unit > MAX_DOLLARS:
        return Verdict(entry.name, None, "no-figure", rows, [])
    award, doubt = choice.mention.amount * unit, _doubt_of_number(entry, habits.names[entry.name]) or choice.doubt
    if award and (habits.in_thousands or habits.small_sums):
        doubt = doubt or ("thousands" if habits.in_thousands else "small")
    if any(lens.is_at_edge(phrase.box) for row in rows for phrase in row):
        doubt = doubt or "cut-off"
    doubt = doubt or _doubt_of_print(choice, habits.dollar_signs, lens)
    if doubt == "print" and award:
        award = _second_opinion(choice, habits.dollar_signs, lens)
    return Verdict(entry.name, award, doubt, rows, choice.places)


def _may_be_out_of_step(column: list[tuple[Entry, Choice | None]], lens: Lens) -> bool:
    """Pairing each number with its neighbour's figure leaves a number or a figure over at both ends of a list.

    An end that the photograph cuts off may hide one.
    """

    def end_of_list(index: int, outwards: int) -> Literal["sound", "odd", "cut"]:
        entry, choice = column[index]
        if entry.label is None or choice is None:
            return "odd"
        beyond = (replace(it, y=it.y + 2 * outwards * it.height) for it in (entry.label.place, *choice.places))
        return "cut" if any(lens.is_at_edge(phrase.box) for phrase in beyond) else "sound"

    return (ends := {end_of_list(0, -1), end_of_list(-1, 1)}) <= {"odd", "cut"} and "odd" in ends


def _doubt_of_number(entry: Entry, times: int) -> Doubt | None:
    if entry.label is None:
        return "number-unseen"
    return None if times == 1 and entry.in_sequence else "number"


def _doubt_of_print(choice: Choice, signs_are_usual: bool, lens: Lens) -> Doubt | None:
    mention, places = choice.mention, choice.places
    if mention.in_words:
        return "dash" if is_dash(places[0]) else None
    if not mention.clean or (mention.amount and signs_are_usual and not mention.signed):
        return "print"
    if 0 < mention.amount < SMALLEST_LIKELY:
        return "small"
    for place in places:
        again = lens.look_again(place) if re.search(r"\d", place.text) else place
        if not again or not _reads_the_same(place, _without_neighbours(again, place)):
            return "print"
    return None


def _second_opinion(choice: Choice, signs_are_usual: bool, lens: Lens) -> int:
    """The likelier of two readings. The figure stays doubtful."""
    readings = [(choice.mention, choice.places[0])]
    if len(choice.places) == 1 and (again := lens.look_again(choice.places[0])):
        again = _without_neighbours(again, choice.places[0])
        found = wording.mentions(again.text, bare=True)
        readings += [(it, again) for it in found if len(found) == 1 and it.amount <= MAX_DOLLARS]
    best, _ = max(readings, key=lambda it: (it[0].clean, it[0].signed, it[1].confidence))
    # These are what a blurred dollar sign is taken for.
    if signs_are_usual and not best.signed and (rest := re.fullmatch(r"[568]([1-9]\d{3,})", str(best.amount))):
        return int(rest[1])
    return best.amount


def _without_neighbours(again: Phrase, first: Phrase) -> Phrase:
    """A wider look can take in a case's number: before the dollar sign, or across a gap."""
    signs = [at for at, char in enumerate(again.text) if char == "$" and again.xs[at] < first.xs[0] + first.height / 4]
    parts = again.cut_at(sorted({*signs, *again.gaps_over(0.85 * first.height)}))
    middle, _ = first.middle
    return min(parts, key=lambda part: max(part.xs[0] - middle, middle - part.xs[-1]))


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
