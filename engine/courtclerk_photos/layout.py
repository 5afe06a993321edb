"""Sorts a page's phrases into columns and rows, which may lean and fan out as they do in a photograph."""

from dataclasses import dataclass
from itertools import pairwise
from statistics import median

import numpy as np

from courtclerk_photos.labels import Label
from courtclerk_photos.phrases import Phrase


@dataclass
class Row:
    y: float
    """Where it meets the column's margin."""
    phrases: list[Phrase]

    @property
    def text(self) -> str:
        return " ".join(phrase.text for phrase in self.phrases)


def columns(phrases: list[Phrase], labels: list[Label]) -> list[list[Row]]:
    """From left to right. A column begins wherever case numbers stand under one another."""
    height = median(phrase.height for phrase in phrases)
    margins = _margins(labels, height)
    found: list[list[Row]] = []
    remaining = phrases
    for index, margin in reversed(list(enumerate(margins))):
        limit = (
            max(label.place.right for label in margins[index - 1]) if index else min(p.left for p in phrases) - height
        )
        x, lean = _gutter(remaining, margin, limit, height)
        parts = [part for phrase in remaining for part in _cut(phrase, x + lean * phrase.y)]
        remaining = [part for part in parts if part.middle[0] < x + lean * part.y]
        if inside := [part for part in parts if part.middle[0] >= x + lean * part.y]:
            found.insert(0, _rows(inside, height))
    return found


def _margins(labels: list[Label], height: float) -> list[list[Label]]:
    stacks: list[list[Label]] = []
    for label in sorted(labels, key=lambda label: label.place.y):
        nearest = min(stacks, key=lambda stack: _offset(stack[-1].place, label.place), default=None)
        if nearest and _offset(nearest[-1].place, label.place) < 1.5 * height:
            nearest.append(label)
        else:
            stacks.append([label])
    counting = [stack for stack in stacks if _counts_up(stack)] or [max(stacks, key=len)]
    known = {label.key for stack in counting for label in stack}
    # A first or last column may hold a single case.
    sides = [label.place.left for stack in counting for label in stack]
    for (label,) in (stack for stack in stacks if len(stack) == 1 and stack[0].key not in known):
        series, number = label.key
        before = label.place.left < min(sides) - 4 * height and (series, number + 1) in known
        if before or (label.place.left > max(sides) + 4 * height and (series, number - 1) in known):
            counting.append([label])
    return sorted(counting, key=lambda stack: stack[0].place.left)


def _offset(upper: Phrase, lower: Phrase) -> float:
    """How far they are from standing one under the other, given that a margin may lean."""
    apart = min(abs(upper.left - lower.left), abs(upper.right - lower.right), abs(upper.middle[0] - lower.middle[0]))
    return max(apart / 10, apart - 0.08 * (lower.y - upper.y))


def _counts_up(stack: list[Label]) -> bool:
    steps = [upper.steps_to(lower) or 0 for upper, lower in pairwise(stack)]
    if steps.count(1) >= 2:
        return True
    if len(steps) == 1:
        return 0 < steps[0] <= 2
    return bool(steps) and sum(0 < step <= 10 for step in steps) >= 0.6 * len(steps)


def _gutter(phrases: list[Phrase], margin: list[Label], limit: float, height: float) -> tuple[float, float]:
    """The line `x + lean * y`, left of a margin's labels and near them, that crosses the fewest phrases."""
    # A page is never quite flat, so the line may graze a phrase's ends. A joined line's wide gap is no obstacle.
    runs = [run for phrase in phrases for run in phrase.cut_at(phrase.gaps_over(0.85 * phrase.height))]
    lefts, rights, ys = np.array([(run.xs[0] + 0.2 * height, run.xs[-1] - 0.2 * height, run.y) for run in runs]).T
    label_xs, label_ys = np.array([(label.place.left, label.place.y) for label in margin]).T
    shifts = np.arange(0.2 * height, max(label_xs.min() - limit, height), 0.25 * height)
    best = []
    for lean in np.linspace(-0.12, 0.12, 49):
        starts = label_xs - lean * label_ys
        lines = (starts.min() - shifts)[:, None] + lean * ys
        crossed = ((lefts < lines) & (lines < rights)).sum(axis=1)
        # Dear enough that dodging a heading doesn't take the line past the last column's figures.
        costs = crossed + (0.7 * shifts + 0.3 * np.ptp(starts)) / height + abs(lean)
        best.append((float(costs.min()), float(starts.min() - shifts[costs.argmin()]), float(lean)))
    return min(best)[1:]


def _cut(phrase: Phrase, x: float) -> list[Phrase]:
    """The detector can join two columns' lines. A heading's word is left whole."""
    place = int(np.searchsorted(phrase.xs, x))
    if not 0 < place < len(phrase.text):
        return [phrase]
    apart = " " in phrase.text[place - 1 : place + 1] or phrase.xs[place] - phrase.xs[place - 1] > 0.7 * phrase.height
    return phrase.cut_at([place]) if apart else [phrase]


def _rows(phrases: list[Phrase], height: float) -> list[Row]:
    rows: list[Row] = []
    for y, phrase in sorted(zip(_levels(phrases, height), phrases, strict=True), key=lambda pair: pair[0]):
        if rows and y - rows[-1].y < 0.45 * height:
            rows[-1].phrases.append(phrase)
        else:
            rows.append(Row(y, [phrase]))
    for row in rows:
        row.phrases.sort(key=lambda phrase: phrase.left)
    return rows


def _levels(phrases: list[Phrase], height: float) -> list[float]:
    """Each phrase's y at the margin, under the slopes at the column's top and bottom that suit the page best.

    Long lines show their own slope. A list's short figures don't, so what counts there is how many of them come
    level with a phrase to their left. A slope that is out by a whole row leaves one of them without a partner.
    """
    xs, ys = np.array([phrase.middle for phrase in phrases]).T
    lefts, rights, slopes = np.array([(phrase.left, phrase.right, phrase.slope) for phrase in phrases]).T
    across, down = xs - lefts.min(), (ys - ys.min()) / max(np.ptp(ys), 1)
    trust = np.minimum((rights - lefts) / height / 12, 1) ** 2
    reach = 0.15 * np.abs(xs[:, None] - xs) + height
    one, other = np.nonzero(
        (rights[:, None] < lefts + height / 2) & (np.abs(ys[:, None] - ys) < reach) & (xs[:, None] < xs)
    )

    def levels(top: float, bottom: float) -> tuple[float, list[float]]:
        slope = top + (bottom - top) * down
        level = ys - slope * across
        partnered = np.zeros(len(phrases))
        np.maximum.at(partnered, other, np.exp(-(((level[one] - level[other]) / (0.35 * height)) ** 2)))
        agreeing = trust * np.exp(-(((slopes - slope) / 0.03) ** 2))
        return float(partnered.sum() + agreeing.sum() - 3 * (abs(top) + abs(bottom))), level.tolist()

    tried = np.linspace(-0.12, 0.12, 49)
    return max((levels(top, bottom) for top in tried for bottom in tried), key=lambda fit: fit[0])[1]
