"""Which column holds what, from headers in people's own words."""

import re
from dataclasses import dataclass, field

from courtclerk_rules.refusal import BadField
from courtclerk_tables.books.amounts import read_amount, says_no_award
from courtclerk_tables.books.sheets import FileFault, Row
from courtclerk_tables.books.words import phrase, quoted

MAX_COLUMNS = 200
MONEY = ("award", "appeal_cost", "claim")

_NUMBER = "(?:no|nr|num|number|id|n|ref|reference|label|code)"
# For each field, headers from the surest to the vaguest. They are matched with their spaces taken out.
_HEADERS = {
    "case": (
        f"(?:case|card|docket){_NUMBER}",
        "cases?|docket|card|fall(?:nr)?|affaire|caso",
        f"{_NUMBER}|numero|nummer",
    ),
    "award": (
        "(?:verdict|book|verdictbook|actual|final|total)?award(?:s|ed)?(?:amount|amt)?|(?:amount|damages|sum)awarded",
        "(?:book|actual|final)?verdicts?(?:amount|amt|figure|value)?|(?:verdict)?book(?:figure|amount)?|judge?ment"
        "|amount|amt|payout|damages|money|sum|value|result|outcome|urteil|betrag|montant|importe|veredicto",
    ),
    "appeal_cost": (
        "appeals?(?:cost|fee|price)s?|(?:cost|fee)s?(?:of|to|for)appeal",
        "appeal|(?:court)?(?:cost|fee)s?",
    ),
    "claim": ("claim(?:s|ed)?(?:amount)?|(?:amount|damages)(?:sought|claimed|asked)", "sought|ask(?:ed|ing)?|demand"),
    "level": ("(?:court)?level", "court|deck"),
    "title": ("(?:case)?title|casename", "name|caption|cases?|titel|titre|titulo"),
    "facts": ("(?:case|the)?facts?(?:ofthecase)?", "(?:case)?(?:description|summary|text|details)|story"),
    "outcome": (
        "(?:actual)?outcome",
        "reasons?|reasoning|ruling|explanation|why",
        "result|decision|verdict|judge?ment",
    ),
    "effect": ("chance(?:card)?effect",),
}
_PATTERNS = {name: [re.compile(pattern) for pattern in ranks] for name, ranks in _HEADERS.items()}
_SCALES = (
    (re.compile(r"\b(?:in )?(?:millions?|m|mm|mio)\b"), 1_000_000),
    (re.compile(r"\b(?:in )?(?:thousands?|k|kusd|(?:x ?)?(?:1 ?)?000 ?s?)\b"), 1_000),
)
_NOISE = re.compile(r"\b(?:in |of )?(?:us )?(?:usd|dollars?|eur|gbp)\b|\b(?:optional|required|us|in$)\b")


@dataclass
class Layout:
    header: Row | None
    width: int
    columns: dict[str, int]
    scales: dict[str, int] = field(default_factory=dict)

    def name(self, index: int) -> str:
        """As a message names a column: `B (Award)`."""
        letters, number = "", index + 1
        while number:
            number, letter = divmod(number - 1, 26)
            letters = chr(ord("A") + letter) + letters
        heading = self.heading(index)
        return f"{letters} ({heading})" if heading else letters

    def heading(self, index: int) -> str:
        cells = self.header.cells if self.header else []
        return quoted(cells[index])[1:-1] if index < len(cells) else ""

    def ignored(self) -> list[str]:
        unused = [index for index in range(min(self.width, MAX_COLUMNS)) if index not in self.columns.values()]
        return [heading for index in unused if (heading := self.heading(index))]


def _key(heading: str) -> str:
    text = phrase(re.sub(r"\(.*?\)|\[.*?\]", " ", heading[:80].replace("#", " no ")))
    for pattern, _ in _SCALES:
        text = pattern.sub("", text)
    return _NOISE.sub("", text.strip()).replace(" ", "") or ("amount" if "$" in heading else "")


def _candidates(name: str, keys: list[str], taken: list[int]) -> list[int]:
    for pattern in _PATTERNS[name]:
        if found := [index for index, key in enumerate(keys) if index not in taken and pattern.fullmatch(key)]:
            return found
    return []


def fields_named(row: Row) -> set[str]:
    keys = [_key(cell) for cell in row.cells[:MAX_COLUMNS]]
    return {name for name in _PATTERNS if _candidates(name, keys, [])}


def is_header(row: Row) -> bool:
    return fields_named(row) >= {"case", "award"}


def holds_award(cell: str) -> bool:
    try:
        return says_no_award(cell) or bool(read_amount(cell))
    except BadField:
        return False


def read_layout(header: Row, sample: list[Row], sheet: str | None) -> Layout:
    keys = [_key(cell) for cell in header.cells[:MAX_COLUMNS]]
    layout = Layout(header, len(header.cells), {})

    def values(index: int) -> list[str]:
        return [row.cells[index].strip() for row in sample if index < len(row.cells)]

    for name in _PATTERNS:
        found = _candidates(name, keys, list(layout.columns.values()))
        if len(found) > 1 and name == "award":
            # "Verdict" beside "Amount": one says who won, and the other how much.
            found = [index for index in found if all(map(holds_award, filter(None, values(index))))] or found
        if len(found) > 1 and len({keys[index] for index in found}) == 1:
            found = [index for index in found if any(values(index))] or found[:1]
        if len(found) > 1:
            cause = f"It and column {layout.name(found[0])} could both be the {name.replace('_', ' ')}. Rename one."
            raise FileFault("ambiguous-column", cause, header.number, layout.name(found[1]), sheet)
        if found:
            layout.columns[name] = found[0]
            heading = phrase(header.cells[found[0]][:80])
            layout.scales[name] = next((scale for pattern, scale in _SCALES if pattern.search(heading)), 1)
    return layout


def states_verdict(layout: Layout) -> bool:
    """Whether the outcome's column is headed like an award, so that the two might disagree."""
    return "outcome" in layout.columns and _key(layout.heading(layout.columns["outcome"])) in ("verdict", "judgment")
