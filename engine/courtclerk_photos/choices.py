"""Picks the figure that is a case's award, in a list's row or in a paragraph."""

import re
from dataclasses import dataclass, replace
from itertools import filterfalse, pairwise

from courtclerk_photos import wording
from courtclerk_photos.entries import Entry
from courtclerk_photos.findings import Doubt
from courtclerk_photos.phrases import Phrase
from courtclerk_photos.wording import Mention

SMALLEST_LIKELY = 1000
_AWARD_HEADER = re.compile(r"award|verdict|judge?ment|result|outcome", re.I)


@dataclass(frozen=True)
class Choice:
    mention: Mention
    places: list[Phrase]
    doubt: Doubt | None


def is_dash(phrase: Phrase) -> bool:
    return not any(map(str.isalnum, phrase.text))


def _figures_in(phrase: Phrase) -> list[Choice]:
    if wording.says_only_no_award(phrase.text) and "0" not in phrase.text:
        return [Choice(Mention(0, 0, len(phrase.text), in_words=True), [phrase], None)]
    is_bare = not re.search(r"[a-z]{2}", phrase.text, re.I)
    found = wording.mentions(phrase.text, bare=is_bare)
    if not found and wording.resembles_no_award(phrase.text):
        return [Choice(Mention(0, 0, len(phrase.text), in_words=True), [phrase], "print")]
    if not found and wording.says_only_no_award(last := phrase.text.split()[-1]) and last.isalpha():
        found = [Mention(0, len(phrase.text) - len(last), len(phrase.text), in_words=True)]
        return [Choice(found[0], [phrase], "wording")]
    return [Choice(it, [place], None) for it in found if (place := phrase.part(it.start, it.end))]


def from_list(entry: Entry) -> Choice | None:
    phrases = [phrase for row in entry.rows for phrase in row.phrases]
    # A speck can pass for a dash, so one counts only in a row that has nothing better.
    if any(_figures_in(phrase) for phrase in phrases if not is_dash(phrase)) and not _is_a_table(entry):
        phrases = [phrase for phrase in phrases if not is_dash(phrase)]
    figures = [figure for phrase in phrases for figure in _figures_in(phrase)]
    if not figures:
        return None
    if not _is_a_table(entry) and any(
        wording.names_another_sum(phrase.text) for phrase in phrases if re.search(r"\d", phrase.text)
    ):
        return from_paragraph(replace(entry, closed=True))
    if len({figure.mention.amount for figure in figures}) > 1 or _is_a_table(entry):
        likely = [it for it in figures if not 0 < it.mention.amount < SMALLEST_LIKELY] or figures
        return _under_award_header(entry, figures) or replace(likely[-1], doubt="several-sums")
    chosen = figures[-1]
    # Anything after the figure may be the real verdict, in words that we don't know.
    is_last = chosen.places[0].right > phrases[-1].right - 0.6 * phrases[-1].height
    is_plain = is_last and len(entry.rows) == 1 and not wording.is_hedged(phrases[-1].text, chosen.mention)
    return chosen if is_plain else replace(chosen, doubt="wording")


def _is_a_table(entry: Entry) -> bool:
    return any(wording.names_another_sum(row.text) for row in entry.headers[-1:])


def _under_award_header(entry: Entry, figures: list[Choice]) -> Choice | None:
    """A table's last heading and last figure go together, and so on leftwards, if no figure is missing."""
    headers = [word for row in entry.headers[-1:] for phrase in row.phrases for word in _headings(phrase.text)]
    awards = [index for index, header in enumerate(headers) if _AWARD_HEADER.search(header)]
    if len(awards) != 1 or len(headers) != len(figures):
        return None
    return figures[awards[0]]


def _headings(text: str) -> list[str]:
    """The text, if it heads a column of sums."""
    return [text] if _AWARD_HEADER.search(text) or wording.names_another_sum(text) else []


def _has_two_columns(entry: Entry) -> bool:
    """A column whose numbers were missed would be read as the rest of its neighbour's lines."""
    rows = [list(filterfalse(is_dash, row.phrases)) for row in entry.rows]
    broken = [row for row in rows if any(min(len(one.text), len(other.text)) > 12 for one, other in pairwise(row))]
    return len(broken) > 1


def from_paragraph(entry: Entry) -> Choice | None:
    text, starts = "", []
    for row in entry.rows:
        for phrase in filterfalse(is_dash, row.phrases):
            if text.endswith("-") and phrase.text[0].islower():
                text = text[:-1]
            elif text:
                text += " "
            starts.append((len(text), phrase))
            text += phrase.text
    found = wording.verdict_in(text)
    if found is None:
        return None
    mention, is_plain = found
    parts = (phrase.part(max(0, mention.start - start), max(0, mention.end - start)) for start, phrase in starts)
    doubt: Doubt | None = None if is_plain else "several-sums" if len(wording.mentions(text)) > 1 else "wording"
    if _has_two_columns(entry):
        doubt = "row"
    return Choice(mention, [part for part in parts if part], doubt if entry.closed else "unfinished")
