"""An import's warnings: a few of each kind in full, and the rest in short."""

from collections import Counter, defaultdict
from itertools import groupby

from courtclerk_tables.books.words import quoted

_IN_FULL = 3


class Remarks:
    def __init__(self) -> None:
        self._words: list[str] = []
        self._counts: Counter[str] = Counter()
        self._unsaid = 0
        self._also_left_out: dict[tuple[str, str | None], set[int]] = defaultdict(set)

    def say(self, words: str) -> None:
        if words not in self._words:
            self._words.append(words)

    def warn(self, kind: str, words: str) -> None:
        """About something that was used. Past the first few of a kind, they are only counted."""
        self._unsaid += not self._has_room(kind, words)

    def leave_out(self, kind: str, words: str, sheet: str | None, row: int) -> None:
        """About something that wasn't used, so its row is named however many there are. `kind` is a plural."""
        if not self._has_room(kind, words):
            self._also_left_out[kind, sheet].add(row)

    def _has_room(self, kind: str, words: str) -> bool:
        self._counts[kind] += 1
        if self._counts[kind] <= _IN_FULL:
            self._words.append(words)
        return self._counts[kind] <= _IN_FULL

    def warnings(self) -> list[str]:
        also = [
            f"More {kind} were left out{f' of sheet {quoted(sheet)}' if sheet else ''}, in {_rows(rows)}."
            for (kind, sheet), rows in self._also_left_out.items()
        ]
        return [*self._words, *also, *([f"And {self._unsaid:,} more like these."] if self._unsaid else [])]


def _rows(numbers: set[int]) -> str:
    """`rows 4, 7–9`."""
    runs = [[row for _, row in run] for _, run in groupby(enumerate(sorted(numbers)), lambda at: at[1] - at[0])]
    spans = ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
    return f"row{'s' if len(numbers) > 1 else ''} {spans}"
