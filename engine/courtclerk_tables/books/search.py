"""Finding a case by its label, or by words of its title and facts, however they are misspelled."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from courtclerk_rules.casebook import Case, case_key
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import BadField
from courtclerk_tables.books.words import words

MAX_QUERY = 200
_MAX_TERMS = 8
_TITLE_WEIGHT = 2


class SearchIndex:
    """For cases that are at hand. Each is found by its own words, and by their translation."""

    def __init__(self, cases: Sequence[Case], translations: Mapping[str, str] | None = None) -> None:
        def in_both(text: str | None) -> str | None:
            return text and f"{text} {(translations or {}).get(text, '')}"

        self._by_key = {case_key(case.case): case for case in cases}
        self._words = WordIndex.of(
            [replace(case, title=in_both(case.title), facts=in_both(case.facts)) for case in cases]
        )

    def search(self, query: str, limit: int) -> list[Case]:
        return [self._by_key[key] for key in self._words.find(query, limit)]


@dataclass
class WordIndex:
    """Outcomes aren't indexed: a search must not give a verdict away."""

    keys: list[str]
    in_title: dict[str, list[int]]
    """For each word, the places in `keys` of the cases that have it."""
    in_facts: dict[str, list[int]]

    @classmethod
    def of(cls, cases: Sequence[Case]) -> Self:
        index = cls([case_key(case.case) for case in cases], {}, {})
        for number, case in enumerate(cases):
            for places, text in ((index.in_title, case.title), (index.in_facts, case.facts)):
                for word in set(words(text or "")):
                    places.setdefault(word, []).append(number)
        return index

    @cached_property
    def _vocabulary(self) -> list[str]:
        return sorted(self.in_title.keys() | self.in_facts.keys())

    def find(self, query: str, limit: int) -> list[str]:
        """Keys, best first: the case with that label, then those that match the most words."""
        if len(query) > MAX_QUERY:
            raise BadField("query-too-long", say("A search has at most {most} characters.", most=MAX_QUERY))
        if not query.strip():
            return self.keys[:limit]
        matches: dict[int, list[float]] = defaultdict(list)
        for term in list(dict.fromkeys(words(query)))[:_MAX_TERMS]:
            for number, score in self._scores(term).items():
                matches[number].append(score)
        most = max(map(len, matches.values()), default=0)
        best = [number for number, scores in matches.items() if len(scores) == most]
        best.sort(key=lambda number: (-sum(matches[number]), number))
        with suppress(BadField, ValueError):
            best.insert(0, self.keys.index(case_key(query)))
        return [self.keys[number] for number in list(dict.fromkeys(best))[:limit]]

    def _scores(self, term: str) -> dict[int, float]:
        scores: dict[int, float] = {}
        for word, likeness in self._words_like(term):
            for index, weight in ((self.in_title, _TITLE_WEIGHT), (self.in_facts, 1)):
                for number in index.get(word, ()):
                    scores[number] = max(scores.get(number, 0), likeness * weight)
        return scores

    def _words_like(self, term: str) -> Iterator[tuple[str, float]]:
        yield term, 1
        if term.isdecimal():
            return
        if not term.isascii():  # Chinese and Japanese put no spaces between words.
            yield from ((word, 0.45) for word in self._vocabulary if term in word)
        elif len(term) > 1:
            yield from ((word, 0.45) for word in self._vocabulary if word.startswith(term))
        if len(term) > 3:
            # Not at the top: most processes never search, and it would add 3 MB to each.
            from rapidfuzz import process
            from rapidfuzz.distance import OSA

            typos = 1 if len(term) < 7 else 2
            for word, slips, _ in process.extract(
                term, self._vocabulary, scorer=OSA.distance, score_cutoff=typos, limit=50
            ):
                yield word, 0.5 - 0.15 * slips
