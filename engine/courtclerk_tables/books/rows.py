"""From one row of a file to a case or a Chance card."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from decimal import Decimal
from typing import get_args

from courtclerk_rules.casebook import MAX_TEXT, MAX_TITLE, Case, ChanceCard, Effect, Level, case_label
from courtclerk_rules.messages import Message, Money, in_turn, say
from courtclerk_rules.refusal import BadField
from courtclerk_speech.languages import worded
from courtclerk_tables.books import foreign
from courtclerk_tables.books.amounts import has_own_unit, read_amount, says_defense_won, says_no_award, says_unknown
from courtclerk_tables.books.columns import MONEY, Layout, holds_award, states_verdict
from courtclerk_tables.books.contents import checked_card, checked_text
from courtclerk_tables.books.export import (
    EXPONENT,
    NOT_NUMBERS,
    SPREADSHEET_ERROR,
    is_export_header,
    unguarded,
    unguarded_label,
)
from courtclerk_tables.books.number_formats import shown_label, shown_scale
from courtclerk_tables.books.sheets import Date, Failed, FileFault, Number, Row, at, place
from courtclerk_tables.books.words import phrase, quoted

_LEVELS: dict[str, Level] = {
    **dict.fromkeys(("district", "dist", "d", "dc", "gold", "1"), "district"),
    **dict.fromkeys(("superior", "super", "s", "sc", "red", "2"), "superior"),
    **foreign.COURTS,
}
_EFFECTS: dict[str, Effect] = {phrase(effect): effect for effect in get_args(Effect)}
_PLAINTIFF_WON = re.compile(
    r"(?:verdict )?(?:for )?(?:the )?(?:plaintiffs?|claimant|p)(?: wins?| won)?|won|win|yes|y|true|liable"
    rf"|{foreign.PLAINTIFF_WON}"
)
_DEFENSE_WON = ("d", "n", "false")
_ASKS_WHO_WON = re.compile(rf"\b(?:won|wins?|winner|winning|liable|prevailed|prevailing|{foreign.WINNER})\b")
_FOREIGN_CASE_WORD = re.compile(rf"^(?:{foreign.CASE_WORD})(?=\d)", re.I)
_FIRST_GROUP = re.compile(r"\D{0,4}[1-9]\d{0,2}(?:,\d{3})*")
_NEXT_GROUP = re.compile(r"\d{3}(?:\.\d\d)?(?: ?(?:\$|usd|dollars))?", re.I)


def level_named(text: str) -> Level | None:
    return _LEVELS.get(
        re.sub(rf"^the |^{foreign.BEFORE_A_COURT}| (?:court|cases?|level|cards|deck)\b", "", phrase(text[:60]))
    )


def _says_no(cell: str) -> bool:
    return phrase(cell[:20]) in ("no", "0", *foreign.NO, *_DEFENSE_WON)


def _contradicts(cell: str, award: int) -> Message:
    return say("{cell} contradicts the award of {award}.", cell=quoted(cell), award=Money(award))


class RowReader:
    """Reads the rows of one list. `warn` takes a kind of warning and its words."""

    def __init__(self, layout: Layout, sheet: str | None, separator: str | None, warn: Callable[[str, str], None]):
        self.layout, self.sheet = layout, sheet
        self.level: Level | None = None
        """For cases that give none: from the sheet's name, or from a heading between the rows."""
        self.told_scales: dict[str, int] = {}
        """The owner's answer about units, which outranks the headings."""
        self.unit_question: BadField | None = None
        """Raised at a figure that has no unit from its cell, its heading or the owner."""
        self.unitless_awards: list[int] = []
        self.left_out: list[Message] = []
        """A warning for each cell of the row just read that is in a known column but wasn't used."""
        self._separator, self._warn = separator, warn
        self._states_verdict = states_verdict(layout)
        self._is_export = bool(layout.header and is_export_header(layout.header.cells))
        headings = layout.header.cells if layout.header else []
        self._winner_columns = {index for index, text in enumerate(headings) if _ASKS_WHO_WON.search(phrase(text[:80]))}
        self._row = Row(0, [])

    @property
    def row(self) -> Row:
        return self._row

    def fault(self, code: str, cause: str | Message, name: str) -> FileFault:
        index = self.layout.columns.get(name)
        return FileFault(code, cause, self._row.number, None if index is None else self.layout.name(index), self.sheet)

    def cell(self, name: str) -> str:
        index = self.layout.columns.get(name)
        if index is None or index >= len(self._row.cells):
            return ""
        cell = self._row.cells[index]
        if isinstance(cell, Number | Date | Failed):
            return cell
        cell = cell.strip()
        if SPREADSHEET_ERROR.fullmatch(cell):
            return Failed(cell)
        # ="007" is how exports stop a spreadsheet from dropping the zeros.
        return (
            cell[2:-1] if cell.startswith('="') and cell.endswith('"') else cell if name == "case" else unguarded(cell)
        )

    def turn_to(self, row: Row) -> None:
        self._row, self.left_out = row, []
        if self._separator == ",":
            self._rejoin_thousands()
        cells, width = self._row.cells, self.layout.width
        extra = next((index for index in range(width, len(cells)) if cells[index].strip()), None)
        if extra is not None:
            cause = say(
                "{cell} is past the last column. Put quotation marks round any value that contains the separator.",
                cell=quoted(cells[extra]),
            )
            raise FileFault("extra-cells", cause, row.number, self.layout.name(extra), self.sheet)
        if self._separator in (" ", "  ", " - ") and len(cells) < width:
            cause = say("With spaces between the columns, there is no telling which one is empty. Use commas or tabs.")
            raise FileFault("missing-cells", cause, row.number, None, self.sheet)

    def _rejoin_thousands(self) -> None:
        """Mends `41,$85,000`, typed without quotation marks, where only one reading fills the columns."""
        money = {index: name for name, index in self.layout.columns.items() if name in MONEY}
        joined: list[str] = []
        split: list[tuple[str, str]] = []
        for cell in self._row.cells:
            name = money.get(len(joined) - 1)
            if name and _NEXT_GROUP.fullmatch(cell.strip()) and _FIRST_GROUP.fullmatch(joined[-1].strip()):
                joined[-1] += f",{cell.strip()}"
                split.append((name, cell))
            else:
                joined.append(cell)
        if not split:
            return
        if len(joined) == self.layout.width:
            self._row = Row(self._row.number, joined)
            self._doubt("rejoined", split[0][0], say("The comma in this amount was read as marking thousands."))
        elif name := next((name for name, group in split if group.startswith("0")), None):
            raise self.fault("split-amount", say("A comma seems to split this amount. Write it like 85000."), name)

    def read(self) -> Case | ChanceCard:
        title, facts = self._text("title", MAX_TITLE), self._text("facts", MAX_TEXT)
        if self.cell("effect"):
            return self._chance_card(title or "", facts or "")
        case = Case(
            case=self._label(),
            award=self.award(),
            appeal_cost=self._optional_money("appeal_cost"),
            claim=self._optional_money("claim"),
            level=self._level(),
            title=title,
            facts=facts,
            outcome=self._text("outcome", MAX_TEXT),
        )
        if self._states_verdict and not self.layout.told and holds_award(said := self.cell("outcome")):
            figure = 0 if says_no_award(said) else self._money("outcome")
            if figure != case.award:
                cause = _contradicts(said, case.award)
                raise self.fault("contradiction", cause, "outcome")
        if case.award and not self._is_export:
            self._check_who_won(case.award)
        return case

    def _check_who_won(self, award: int) -> None:
        for index, cell in enumerate(self._row.cells):
            could_say = not self.layout.uses(index) or index == self.layout.columns.get("outcome")
            if could_say and (says_defense_won(cell) or (index in self._winner_columns and _says_no(cell))):
                column = self.layout.name(index)
                cause = _contradicts(cell, award)
                if not self.layout.told:
                    cause = in_turn(cause, say("If this column says who won, name it as the winner."))
                    raise FileFault("ambiguous-column", cause, self._row.number, column, self.sheet)
                self._warn("winner", worded(at(place(self._row.number, column, self.sheet), cause)))

    @contextmanager
    def _column(self, name: str) -> Iterator[str]:
        try:
            yield self.cell(name)
        except BadField as refusal:
            raise self.fault(refusal.code, refusal.message, name) from refusal

    def _doubt(self, kind: str, name: str, words: Message | str) -> None:
        self._warn(kind, worded(at(self._place(name), words)))

    def _place(self, name: str) -> str:
        return place(self._row.number, self.layout.name(self.layout.columns[name]), self.sheet)

    def _leave_out(self, name: str, why: Message) -> None:
        self.left_out.append(at(self._place(name), why.filled(cell=quoted(self.cell(name)))))

    def _optional(self, name: str) -> str:
        """The cell, or nothing if it has a spreadsheet's error in place of a value."""
        cell = self.cell(name)
        if not isinstance(cell, Failed):
            return cell
        self._leave_out(name, say("{cell} was left out, as the spreadsheet has no value there."))
        return ""

    def _label(self) -> str:
        with self._column("case") as cell:
            if not cell:
                raise BadField("missing-case", "The case's number is missing.")
            if isinstance(cell, Date):
                raise BadField("bad-case-label", "The spreadsheet made a date of this label. Format it as text.")
            if isinstance(cell, Failed):
                raise BadField(
                    "bad-case-label", say("{cell} is a spreadsheet's error, not a case's number.", cell=quoted(cell))
                )
            if isinstance(cell, Number):
                return case_label(shown_label(cell, cell.number_format))
            if (label := unguarded_label(cell)) != cell:
                return case_label(label)
            if EXPONENT.fullmatch(cell):
                return str(read_amount(cell).dollars)
            if cell.casefold() in NOT_NUMBERS:
                raise BadField(
                    "missing-case", say("{cell} stands for a missing number, not for a case.", cell=quoted(cell))
                )
            return case_label(cell if self._is_export else _FOREIGN_CASE_WORD.sub("", cell))

    def award(self) -> int:
        cell = self.cell("award")
        if self._defense_won():
            if cell and not says_no_award(cell):
                self._leave_out("award", say("{cell} was left out, as the defense won."))
            return 0
        if not cell:
            raise self.fault("missing-award", say("The award is missing. Write 0 for a win for the defense."), "award")
        if self.layout.header is None and self._separator in (",", " ") and cell == "000":
            raise self.fault(
                "split-amount", say("This row looks like an amount with no case's number before it."), "award"
            )
        return 0 if not cell.isdecimal() and says_no_award(cell) else self._money("award")

    def _defense_won(self) -> bool:
        winner = self._optional("winner")
        if says_unknown(winner) or _PLAINTIFF_WON.fullmatch(phrase(winner)):
            return False
        if says_no_award(winner) or phrase(winner) in _DEFENSE_WON:
            return True
        raise self.fault(
            "bad-winner", say("{cell} is neither the plaintiff nor the defense.", cell=quoted(winner)), "winner"
        )

    def _optional_money(self, name: str) -> int | None:
        cell = self._optional(name)
        if not cell or (not cell.isdecimal() and says_unknown(cell)):
            return None
        return 0 if cell.casefold() in ("free", "none", "nil", "zero", *foreign.FREE) else self._money(name)

    def _money(self, name: str) -> int:
        with self._column(name) as cell:
            if isinstance(cell, Failed):
                raise BadField(
                    "bad-amount", say("The spreadsheet has {cell} here, not an amount of money.", cell=quoted(cell))
                )
            if isinstance(cell, Number) and (shown := shown_scale(cell.number_format)):
                return read_amount(f"{(Decimal(cell) * shown).normalize():f}", exact=True).dollars
        scale = self.told_scales.get(name) or self.layout.scales.get(name, 1)
        unitless = scale == 1 and name not in self.told_scales and cell != "0" and not has_own_unit(cell)
        if unitless and self.unit_question:
            raise self.unit_question
        with self._column(name):
            amount = read_amount(cell, scale, exact=isinstance(cell, Number))
        if amount.doubt:
            self._doubt("amount", name, amount.doubt)
        if unitless and name == "award" and not self._is_export:
            self.unitless_awards.append(amount.dollars)
        return amount.dollars

    def _level(self) -> Level | None:
        cell = self._optional("level")
        if not cell or says_unknown(cell):
            return self.level
        if level := level_named(cell):
            return level
        raise self.fault("bad-level", say("{cell} is neither District nor Superior.", cell=quoted(cell)), "level")

    def _text(self, name: str, limit: int) -> str | None:
        if not self._optional(name):
            return None
        with self._column(name) as cell:
            return checked_text(cell, name, limit)

    def _chance_card(self, title: str, text: str) -> ChanceCard:
        level, amount = self._level(), self._optional_money("award")
        for name in ("case", "appeal_cost", "claim", "outcome", "winner"):
            if self.cell(name):
                self._leave_out(name, say("{cell} was left out, as a Chance card has none."))
        if level is None:
            raise self.fault("bad-level", say("A Chance card needs a level: District or Superior."), "level")
        with self._column("effect") as cell:
            if phrase(cell) not in _EFFECTS:
                raise BadField(
                    "bad-chance-card",
                    say("{cell} isn't one of {effects}.", cell=quoted(cell), effects=", ".join(_EFFECTS.values())),
                )
            return checked_card(ChanceCard(level, _EFFECTS[phrase(cell)], amount or 0, title, text))
