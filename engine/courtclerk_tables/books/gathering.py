"""Collecting a file's cases, list by list, and accounting for every cell that isn't used."""

from dataclasses import fields, replace

from courtclerk_rules.casebook import Case, ChanceCard, Level, case_key
from courtclerk_rules.messages import Message, Money, Series, in_turn, say
from courtclerk_rules.refusal import BadField
from courtclerk_tables.books import asides
from courtclerk_tables.books.amounts import multiplier_named
from courtclerk_tables.books.columns import LABEL, MONEY, Layout, fields_named
from courtclerk_tables.books.contents import MAX_CASES, Contents, check_size, in_order, too_many_cases
from courtclerk_tables.books.field_names import field_name
from courtclerk_tables.books.headers import is_bare_case
from courtclerk_tables.books.layouts import CaseList
from courtclerk_tables.books.remarks import Remarks
from courtclerk_tables.books.rows import RowReader, level_named
from courtclerk_tables.books.sheets import FileFault, Row, place
from courtclerk_tables.books.words import quoted

_LEFT_OUT = {
    "title": say("{place} was left out as a title: {cells}."),
    "note": say("{place} was left out as a note: {cells}."),
    "total": say("{place} was left out as a total."),
}
_HEADING = {
    "district": say("{place}, {cell}, was read as a heading: the cases under it are in the District Court."),
    "superior": say("{place}, {cell}, was read as a heading: the cases under it are in the Superior Court."),
}
_STILL_IN = {
    "district": say("Any cases under it are still in the District Court."),
    "superior": say("Any cases under it are still in the Superior Court."),
}


class Gathering:
    def __init__(self, remarks: Remarks, scales: dict[str, int], unit_question: BadField | None) -> None:
        self.columns: dict[str, str] = {}
        self.unitless_awards: list[int] = []
        self._remarks, self._scales, self._unit_question = remarks, scales, unit_question
        self._cases: dict[str, Case] = {}
        self._places: dict[str, Message] = {}
        self._chance: list[ChanceCard] = []

    def contents(self) -> Contents:
        contents = Contents(in_order(self._cases), self._chance)
        check_size(contents)
        odd = [key for key, case in self._cases.items() if not LABEL.fullmatch(case.case)]
        for key in odd if 2 * len(odd) <= len(self._cases) else ():
            remark = say("{label}, in {row}, isn't a number like the other cases' labels.")
            self._remarks.warn("label", remark.filled(label=quoted(self._cases[key].case), row=self._places[key]))
        return contents

    def add_sheet(self, lists: list[CaseList], sheet: str | None, level: Level | None, separator: str | None) -> None:
        if question := next((each.question for each in lists if each.question), None):
            raise question
        if sum(len(each.rows) for each in lists) > MAX_CASES and _plain_cases(lists) > MAX_CASES:
            raise too_many_cases()
        unit_question = self._unit_question or _unit_question(lists, sheet)
        level_so_far = level
        for each in lists:
            reader = RowReader(each.layout, sheet, separator, self._remarks.warn)
            reader.level = level_so_far if each.follows else level
            reader.told_scales, reader.unit_question = self._scales, unit_question
            self._add_list(each, reader)
            self.columns = {name: each.layout.name(at) for name, at in each.layout.columns.items()} | self.columns
            self.unitless_awards += reader.unitless_awards
            level_so_far = reader.level

    def _add_list(self, cases: CaseList, reader: RowReader) -> None:
        layout, sheet = cases.layout, quoted(reader.sheet) if reader.sheet else None
        if layout.header is None and not layout.told:
            self._remarks.note(
                say(
                    "There is no header, so the columns of sheet {sheet} were read as the case and then the award.",
                    sheet=sheet,
                )
                if sheet
                else say("There is no header, so the columns were read as the case and then the award.")
            )
        elif layout.header and not fields_named(layout.header):
            self._remarks.note(
                say("{place} was read as the header.", place=place(layout.header.number, None, reader.sheet))
            )
        for row in cases.above:
            if is_bare_case(Row(row.number, row.cells[:2])):
                cause = say("This case is above the header. Move it down.")
                raise FileFault("above-header", cause, row.number, None, reader.sheet)
            if not (asides.is_rule(row) or self._read_heading(row, reader)):
                self._leave_out("title", row, reader)

        total = subtotal = 0
        spare: set[int] = set()
        for row in cases.rows:
            if asides.is_rule(row) or self._read_heading(row, reader):
                continue
            if asides.is_comment(row) or asides.is_note(row):
                self._leave_out("note", row, reader)
                continue
            reader.turn_to(row)
            if asides.is_total(reader, (total, subtotal)):
                self._leave_out("total", row, reader)
                subtotal = 0
                continue
            spare.update(at for at, cell in enumerate(reader.row.cells) if cell.strip() and not layout.uses(at))
            if not any(map(reader.cell, layout.columns)):
                continue
            entry = reader.read()
            for words in reader.left_out:
                self._remarks.leave_out("cell", words, reader.sheet, row.number)
            if isinstance(entry, Case):
                self._add_case(entry, _row_named(row.number, sheet), reader)
                total, subtotal = total + entry.award, subtotal + entry.award
            else:
                self._chance.append(entry)

        spare.update(at for at in range(layout.width) if layout.heading(at) and not layout.uses(at))
        if spare:
            names = [layout.heading(at) or say("column {letter}", letter=layout.name(at)) for at in sorted(spare)]
            remark = (
                say("These columns of sheet {sheet} were left out: {columns}.", sheet=sheet)
                if sheet
                else say("These columns were left out: {columns}.")
            )
            self._remarks.note(remark.filled(columns=Series(names)))

    def _read_heading(self, row: Row, reader: RowReader) -> bool:
        level = asides.level_heading(row)
        if level and not level_named(row.filled[0]):
            where = place(row.number, None, reader.sheet)
            self._remarks.warn("heading", _HEADING[level].filled(place=where, cell=quoted(row.filled[0])))
        reader.level = level or reader.level
        return level is not None

    def _leave_out(self, kind: str, row: Row, reader: RowReader) -> None:
        remark = _LEFT_OUT[kind].filled(place=place(row.number, None, reader.sheet), cells=quoted(" ".join(row.filled)))
        if kind == "note" and reader.level and "level" not in reader.layout.columns:
            remark = in_turn(remark, _STILL_IN[reader.level])
        self._remarks.leave_out(kind, remark, reader.sheet, row.number)

    def _add_case(self, case: Case, where: Message, reader: RowReader) -> None:
        key = case_key(case.case)
        if earlier := self._cases.get(key):
            self._cases[key] = _merged(earlier, case, self._places[key], reader)
            repeat = place(reader.row.number, None, reader.sheet)
            self._remarks.warn(
                "repeat", say("{place} repeats case {case}, which was kept once.", place=repeat, case=case.case)
            )
        elif len(self._cases) == MAX_CASES:
            raise too_many_cases()
        else:
            self._cases[key], self._places[key] = case, where


def _row_named(number: int, sheet: str | None) -> Message:
    # Translators: these two fill {row}, after “in”.
    return (
        say("row {number} of sheet {sheet}", number=number, sheet=sheet)
        if sheet
        else say("row {number}", number=number)
    )


def _unit_question(lists: list[CaseList], sheet: str | None) -> FileFault | None:
    """From words anywhere round the cases, or from a heading whose unit a later one doesn't repeat."""
    around: list[Row] = []
    for each in lists:
        around += each.above + each.header_rows[:-1]
        around += [row for row in each.rows if len(row.filled) == 1 or asides.is_comment(row)]
        around += _units_in_spare_columns(each)
        around += _headings_with_no_scale(each.layout)
        first = lists[0].layout
        if first.header and any(first.scales.get(name, 1) > each.layout.scales.get(name, 10**9) for name in MONEY):
            around.append(first.header)
    return asides.unit_question(around, sheet)


def _headings_with_no_scale(layout: Layout) -> list[Row]:
    plain = [at for name, at in layout.columns.items() if name in MONEY and layout.scales.get(name) == 1]
    return [Row(layout.header.number, list(map(layout.header.cell, plain)))] if layout.header else []


def _units_in_spare_columns(cases: CaseList) -> list[Row]:
    layout = cases.layout
    rows = [*cases.header_rows[-1:], *cases.rows[:30]]
    spare = [at for at in range(layout.width) if not layout.uses(at)]
    return [
        Row(row.number, [cell])
        for row in rows
        for at in spare
        if (cell := row.cell(at)) and (multiplier_named(cell) or _stands_alone(layout, cases.rows, at, row))
    ]


def _stands_alone(layout: Layout, rows: list[Row], index: int, row: Row) -> bool:
    """Whether a cell is a remark beside the list, rather than part of a column of its own."""
    return not any(other.cell(index) for other in rows[:30]) if row not in rows[:30] else not layout.heading(index)


def _plain_cases(lists: list[CaseList]) -> int:
    """How many cases there are at least, from their labels alone, so that too many are refused before any is read."""
    labels = set()
    for each in lists:
        case, award, effect = (each.layout.columns.get(name, each.layout.width) for name in ("case", "award", "effect"))
        labels |= {row.cell(case) for row in each.rows if row.cell(award) and not row.cell(effect)}
    return len({case_key(label) for label in labels if LABEL.fullmatch(label)})


def _merged(earlier: Case, later: Case, where: Message, reader: RowReader) -> Case:
    for field in fields(Case)[1:]:
        old, new = getattr(earlier, field.name), getattr(later, field.name)
        if old is None:
            earlier = replace(earlier, **{field.name: new})
        elif new is not None and new != old:
            here, there = (Money(value) if isinstance(value, int) else quoted(value) for value in (new, old))
            cause = say(
                "Case {case}'s {field} is {here} here, but {there} in {row}.",
                case=later.case,
                field=field_name(field.name),
                here=here,
                there=there,
                row=where,
            )
            if earlier.level and later.level and earlier.level != later.level:
                cause = in_turn(cause, say("If each court has its own numbers, label the cases like D7 and S7."))
            raise reader.fault("contradiction", cause, field.name)
    return earlier
