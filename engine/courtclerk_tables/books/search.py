"""Finding a case by its label, or by words of its title and facts, however they are misspelled."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress

from courtclerk_rules.casebook import Case, case_key
from courtclerk_rules.refusal import BadField
from courtclerk_tables.books.words import words

MAX_QUERY = 200
_MAX_TERMS = 8
_TITLE_WEIGHT = 2


class SearchIndex:
    """Outcomes aren't indexed: a search must not give a verdict away."""

    def __init__(self, cases: Sequence[Case]) -> None:
        self._cases = cases
        self._by_key = {case_key(case.case): number for number, case in enumerate(cases)}
        self._in_title: dict[str, list[int]] = defaultdict(list)
        self._in_facts: dict[str, list[int]] = defaultdict(list)
        for number, case in enumerate(cases):
            for word in set(words(case.title or "")):
                self._in_title[word].append(number)
            for word in set(words(case.facts or "")):
                self._in_facts[word].append(number)
        self._vocabulary = list(self._in_title.keys() | self._in_facts.keys())

    def search(self, query: str, limit: int) -> list[Case]:
        """Best first: the case with that label, then those that match the most words."""
        if len(query) > MAX_QUERY:
            raise BadField("query-too-long", f"A search has at most {MAX_QUERY} characters.")
        if not query.strip():
            return list(self._cases[:limit])
        matches: dict[int, list[float]] = defaultdict(list)
        for term in list(dict.fromkeys(words(query)))[:_MAX_TERMS]:
            for number, score in self._scores(term).items():
                matches[number].append(score)
        most = max(map(len, matches.values()), default=0)
        best = [number for number, scores in matches.items() if len(scores) == most]
        best.sort(key=lambda number: (-sum(matches[number]), number))
        with suppress(BadField, KeyError):
            best.insert(0, self._by_key[case_key(query)])
        return [self._cases[number] for number in list(dict.fromkeys(best))[:limit]]

    def _scores(self, term: str) -> dict[int, float]:
        scores: dict[int, float] = {}
        for word, likeness in self._words_like(term):
            for index, weight in ((self._in_title, _TITLE_WEIGHT), (self._in_facts, 1)):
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
            # Not at the top: the workers never search, and it would add 3 MB to each.
            from rapidfuzz import process
            from rapidfuzz.distance import OSA

            typos = 1 if len(term) < 7 else 2
            for word, slips, _ in process.extract(
                term, self._vocabulary, scorer=OSA.distance, score_cutoff=typos, limit=50
            ):
                yield word, 0.5 - 0.15 * slips
