"""An import's warnings: a few of each kind in full, and the rest in short."""

from collections import Counter, defaultdict
from itertools import groupby

from courtclerk_rules.messages import Message, Number, say, say_count
from courtclerk_speech.languages import worded
from courtclerk_tables.books.words import quoted

_IN_FULL = 3
_MORE_LEFT_OUT = {
    # Translators: {rows} is like “rows 4, 7–9”.
    "title": say("More titles were left out, in {rows}."),
    "note": say("More notes were left out, in {rows}."),
    "total": say("More totals were left out, in {rows}."),
    "cell": say("More cells were left out, in {rows}."),
}
_MORE_LEFT_OUT_OF_SHEET = {
    "title": say("More titles were left out of sheet {sheet}, in {rows}."),
    "note": say("More notes were left out of sheet {sheet}, in {rows}."),
    "total": say("More totals were left out of sheet {sheet}, in {rows}."),
    "cell": say("More cells were left out of sheet {sheet}, in {rows}."),
}


class Remarks:
    def __init__(self) -> None:
        self._words: list[str] = []
        self._counts: Counter[str] = Counter()
        self._unsaid = 0
        self._also_left_out: dict[tuple[str, str | None], set[int]] = defaultdict(set)

    def note(self, remark: Message) -> None:
        if (words := worded(remark)) not in self._words:
            self._words.append(words)

    def warn(self, kind: str, remark: Message | str) -> None:
        """About something that was used. Past the first few of a kind, they are only counted."""
        self._unsaid += not self._has_room(kind, remark)

    def leave_out(self, kind: str, remark: Message, sheet: str | None, row: int) -> None:
        """About something that wasn't used, so its row is named however many there are."""
        if not self._has_room(kind, remark):
            self._also_left_out[kind, sheet].add(row)

    def _has_room(self, kind: str, remark: Message | str) -> bool:
        self._counts[kind] += 1
        if self._counts[kind] <= _IN_FULL:
            self._words.append(worded(remark))
        return self._counts[kind] <= _IN_FULL

    def warnings(self) -> list[str]:
        also = [
            (_MORE_LEFT_OUT_OF_SHEET if sheet else _MORE_LEFT_OUT)[kind].filled(
                sheet=quoted(sheet or ""), rows=_rows(rows)
            )
            for (kind, sheet), rows in self._also_left_out.items()
        ]
        if self._unsaid:
            also.append(say_count("And {count} more like these.", "And {count} more like these.", Number(self._unsaid)))
        return [*self._words, *map(worded, also)]


def _rows(numbers: set[int]) -> Message:
    """`rows 4, 7–9`."""
    runs = [[row for _, row in run] for _, run in groupby(enumerate(sorted(numbers)), lambda at: at[1] - at[0])]
    spans = ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
    return say_count("row {numbers}", "rows {numbers}", len(numbers), numbers=spans)
