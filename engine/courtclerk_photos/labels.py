"""Case numbers, as a page prints them: `41.`, `Case No. 41`, `#41`, `(41)`, `D-41`."""

import re
from collections import Counter
from dataclasses import dataclass

from courtclerk_photos.phrases import Phrase

_LABEL = re.compile(
    r"""(?P<sign>(?:(?:case|trial|verdict|number|n[o0°º])[.:]?\s*|[#(\[]\s*)*)
        (?P<series>(?-i:[A-Z]{1,2})\s?[-–]?\s?)??
        (?P<number>\d{1,4})(?!\d|[,.]\d|(?-i:[a-z])|\s*(?:%|million|thousand))
        (?P<close>\s?[.:)\]]+|\s?[-–—](?!\w))?""",
    re.I | re.X,
)


@dataclass(frozen=True)
class Label:
    series: str
    """The letters before the number, if any."""
    number: int
    style: tuple[bool, bool, bool]
    """Whether it has a sign such as `No.`, a series, and a closing mark."""
    place: Phrase
    rest: Phrase | None
    """What followed it in its phrase."""

    @property
    def name(self) -> str:
        return f"{self.series}{self.number}"

    @property
    def key(self) -> tuple[str, int]:
        return self.series.rstrip("-"), self.number

    @property
    def is_mid_sentence(self) -> bool:
        """As in a line that begins `14 months later`."""
        return bool(self.rest and self.rest.text[0].islower() and not any(self.style))

    def name_after(self, steps: int) -> str:
        return f"{self.series}{max(0, self.number + steps)}"

    def steps_to(self, other: "Label") -> int | None:
        return other.number - self.number if other.key[0] == self.key[0] else None


def label_at_start(phrase: Phrase) -> Label | None:
    found = _LABEL.match(phrase.text)
    place = found and phrase.part(0, found.end())
    if not found or not place:
        return None
    series = re.sub(r"\s", "", found["series"] or "").replace("–", "-")
    style = (bool(found["sign"]), bool(series), bool(found["close"]))
    return Label(series, int(found["number"]), style, place, phrase.part(found.end(), len(phrase.text)))


def usual_style(labels: list[Label]) -> tuple[bool, bool, bool]:
    """That of the most labels with a neighbouring number. A line of a story can begin with a number too."""
    seen = {(label.style, *label.key) for label in labels}
    votes: Counter[tuple[bool, bool, bool]] = Counter()
    for style, series, number in sorted(seen):
        votes[style] += (20 if (style, series, number + 1) in seen else 1) + sum(style)
    return votes.most_common(1)[0][0]
