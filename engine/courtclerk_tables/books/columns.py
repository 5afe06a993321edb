"""Which column holds what, from headers in people's own words."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from courtclerk_rules.messages import in_turn, say
from courtclerk_rules.refusal import BadField
from courtclerk_tables.books import answers, foreign
from courtclerk_tables.books.amounts import read_amount, says_no_award, without_currency
from courtclerk_tables.books.field_names import field_name
from courtclerk_tables.books.sheets import FileFault, Row
from courtclerk_tables.books.words import phrase, shortened

MAX_COLUMNS = answers.MAX_COLUMNS
MONEY = answers.MONEY
LABEL = re.compile(
    rf"(?:(?:case|card|number|no|nr)\.? ?|{foreign.CASE_WORD})?(?:no\.? ?|# ?)?[a-z]{{0,3}}[- ]?\d{{1,6}}[a-z]?", re.I
)
"""What most labels look like. Others are allowed, but only these can be told from a title or a note."""

_NUMBER = "(?:no|nr|num|number|id|n|ref|reference|label|code)"
# For each field, headers from the surest to the vaguest. They are matched with their spaces taken out.
_HEADERS = {
    "case": (
        f"(?:case|card|docket){_NUMBER}|{foreign.CASE_NUMBER}",
        f"cases?|docket|card|{foreign.CASE}",
        f"{_NUMBER}|numero|nummer",
    ),
    "award": (
        "(?:verdict|book|verdictbook|actual|final|total)?award(?:s|ed)?(?:amount|amt)?|(?:amount|damages|sum)awarded"
        f"|{foreign.AWARD}",
        "(?:book|actual|final)?verdicts?(?:amount|amt|figure|value)?|(?:verdict)?book(?:figure|amount)?|judge?ment"
        f"|amount|amt|payout|damages|money|sum|value|result|outcome|{foreign.VERDICT}|{foreign.ANY_SUM}",
    ),
    "appeal_cost": (
        f"appeals?(?:cost|fee|price)s?|(?:cost|fee)s?(?:of|to|for)appeal|{foreign.APPEAL_COST}",
        f"appeal|(?:court)?(?:cost|fee)s?|{foreign.ANY_COST}",
    ),
    "claim": (
        f"claim(?:s|ed)?(?:amount)?|(?:amount|damages)(?:sought|claimed|asked)|{foreign.CLAIM}",
        f"sought|ask(?:ed|ing)?|demand|{foreign.ANY_CLAIM}",
    ),
    "level": (f"(?:court)?level|{foreign.LEVEL}", f"court|deck|{foreign.COURT}"),
    "title": (f"(?:case)?title|casename|{foreign.TITLE}", f"name|caption|cases?|{foreign.NAME}|caso|affaire|fall"),
    "facts": (
        f"(?:case|the)?facts?(?:ofthecase)?|{foreign.FACTS}",
        f"(?:case)?(?:description|summary|text|details)|story|{foreign.DESCRIPTION}",
    ),
    "outcome": (
        f"(?:actual)?outcome|{foreign.OUTCOME}",
        f"reasons?|reasoning|ruling|explanation|why|{foreign.REASONS}",
        f"result|decision|verdict|judge?ment|{foreign.RESULT}",
    ),
    "effect": ("chance(?:card)?effect",),
}
_PATTERNS = {name: [re.compile(pattern) for pattern in ranks] for name, ranks in _HEADERS.items()}
_SCALES = (
    (re.compile(r"\b(?:[ie]n )?(?:millions?|m|mm|mio)\b"), 1_000_000),
    (re.compile(r"\b(?:[ie]n )?(?:thousands?|k|kusd|(?:x ?)?(?:1 ?)?000 ?s?)\b"), 1_000),
)
OTHER_UNITS = re.compile(
    r"\b(?:hundreds|(?:tens|10 ?s) of \w+|(?:x|times|in) ?(?:100|10)s?(?! ?\d)"
    rf"|en miles|milliers|migliaia|millones|millionen|{foreign.UNITS})\b|\bmiles$"
)
"""Words that may name a unit which we don't apply unasked."""
_NOISE = re.compile(r"\b(?:optional|required|(?:in|of|en) *$)")
_BRACKETS = re.compile(r"\(.*?\)|\[.*?\]")
_ANY_SUM = re.compile(f"amount|amt|damages|money|sum|value|result|outcome|{foreign.ANY_SUM}")
"""Headings that are taken for the award only for want of a better: they would suit a claim as well."""
_VERDICT = ("verdict", "judgment", *foreign.VERDICT.split("|"))


@dataclass
class Layout:
    header: Row | None
    width: int
    columns: dict[str, int]
    scales: dict[str, int] = field(default_factory=dict)
    told: bool = False
    """Whether the owner said which column is which."""

    def uses(self, index: int) -> bool:
        return index in self.columns.values()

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
        return shortened(cells[index]) if index < len(cells) else ""

    def ignored(self) -> list[str]:
        unused = [index for index in range(min(self.width, MAX_COLUMNS)) if index not in self.columns.values()]
        return [heading for index in unused if (heading := self.heading(index))]


def _squeezed(heading: str) -> str:
    text = phrase(without_currency(heading))
    for pattern, _ in _SCALES:
        text = pattern.sub("", text)
    return _NOISE.sub("", text.strip()).replace(" ", "")


@lru_cache(maxsize=1024)
def _short_key(heading: str) -> str:
    """Words in brackets are dropped only where they can't change the meaning, as they do in `Damages (sought)`."""
    whole, bare = _squeezed(heading), _squeezed(_BRACKETS.sub(" ", heading))
    aside = _squeezed(" ".join(_BRACKETS.findall(heading)))
    if not aside or any(_candidates(name, [whole], []) for name in _PATTERNS):
        return whole or ("amount" if "$" in heading else "")
    if _candidates("claim", [aside], []):
        return aside
    return whole if _ANY_SUM.fullmatch(bare) else bare


def _key(heading: str) -> str:
    return _short_key(heading[:80].replace("#", " no "))


def is_unit(cell: str) -> bool:
    """As in a row of units under the headings: `$`, `(USD)`, `thousands`, or a dash for none."""
    return cell.strip() != "000" and not _squeezed(cell[:80])


def scale_named(heading: str) -> int:
    words = phrase(heading[:80])
    if OTHER_UNITS.search(words):
        return 1
    return next((scale for pattern, scale in _SCALES if pattern.search(words)), 1)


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


def is_plain_header(row: Row) -> bool:
    """Whether it could head nothing but a Verdict Book, which `No., Amount` could."""
    keys = [_key(cell) for cell in row.cells[:MAX_COLUMNS]]
    awards = [index for index in _candidates("award", keys, []) if not _ANY_SUM.fullmatch(keys[index])]
    return is_header(row) and bool(awards or any(key.startswith("case") for key in keys))


def repeated_headings(header: Row) -> list[range]:
    """The columns of each list, if the same headings stand side by side several times. Otherwise, of the one list."""
    keys: list[str | None] = [_key(cell) or None for cell in header.cells[:MAX_COLUMNS]]
    spans = answers.lists_in(keys)
    alike = len({tuple(filter(None, keys[span.start : span.stop])) for span in spans}) == 1
    return spans if alike else [range(len(keys))]


def told_layout(header: Row | None, width: int, columns: dict[str, int]) -> Layout:
    scales = {name: scale_named(header.cell(index)) for name, index in columns.items()} if header else {}
    return Layout(header, width, columns, scales, told=True)


def read_layout(header: Row, sample: list[Row], sheet: str | None) -> Layout:
    layout, question = propose_layout(header, sample, sheet, len(header.cells))
    if question:
        raise question
    return layout


def propose_layout(header: Row, sample: list[Row], sheet: str | None, width: int) -> tuple[Layout, FileFault | None]:
    """The likeliest meaning of each column, and the question to ask if another is possible."""
    keys = [_key(cell) for cell in header.cells[:MAX_COLUMNS]]
    layout = Layout(header, width, {})
    sample = [row for row in sample if len(row.filled) > 1 and not is_header(row)]
    values = [[cell for row in sample if (cell := row.cell(index))] for index in range(len(keys))]
    rivals: list[tuple[str, int]] = []

    for name in _PATTERNS:
        found = _candidates(name, keys, list(layout.columns.values()))
        if name == "case" and len(found) == 1 and not _are_labels(values[found[0]]):
            # "No." beside "Case": one numbers the cases, and the other names them.
            found = [index for index in _candidates(name, keys, found) if _are_labels(values[index])] or found
        if len(found) > 1 and name == "award":
            # "Verdict" beside "Amount": one says who won, and the other how much.
            found = [index for index in found if all(map(holds_award, values[index]))] or found
        if len(found) > 1 and len({keys[index] for index in found}) == 1:
            found = [index for index in found if values[index]] or found[:1]
        if found:
            layout.columns[name] = found[0]
            layout.scales[name] = scale_named(header.cells[found[0]])
            rivals += [(name, index) for index in found[1:]]

    rivals += _unheaded_rivals(layout, keys, values)
    if not rivals:
        return layout, None
    name, index = rivals[0]
    both = say(
        "It and column {column} could both be the {field}.",
        column=layout.name(layout.columns[name]),
        field=field_name(name),
    )
    cause = in_turn(both, answers.HOW_TO_ANSWER)
    return layout, FileFault("ambiguous-column", cause, header.number, layout.name(index), sheet)


def _unheaded_rivals(layout: Layout, keys: list[str], values: list[list[str]]) -> list[tuple[str, int]]:
    """Columns under headings that we don't know, which hold what a doubtfully chosen column should."""
    spare = [index for index in range(len(keys)) if values[index] and not layout.uses(index)]
    case, award = layout.columns.get("case"), layout.columns.get("award")
    rivals = []
    if case is not None and not any(char.isdigit() for cell in values[case] for char in cell):
        rivals += [("case", index) for index in spare if keys[index] and _are_labels(values[index])]
    if award is not None and _ANY_SUM.fullmatch(keys[award]):
        # Far smaller figures are pages or years.
        least = _largest(values[award]) / 20
        rivals += [("award", index) for index in spare if keys[index] and _largest(values[index]) > least]
    return rivals


def _are_labels(cells: list[str]) -> bool:
    return 2 * sum(bool(LABEL.fullmatch(cell.rstrip("."))) for cell in cells) > len(cells)


def _largest(cells: list[str]) -> int:
    return max(
        (read_amount(cell).dollars for cell in cells if holds_award(cell) and not says_no_award(cell)), default=0
    )


def states_verdict(layout: Layout) -> bool:
    """Whether the outcome's column is headed like an award, so that the two might disagree."""
    return "outcome" in layout.columns and _key(layout.heading(layout.columns["outcome"])) in _VERDICT
