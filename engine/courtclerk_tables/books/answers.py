"""What an owner can say about a file that doesn't speak for itself, and the questions that ask for it."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, get_args

from courtclerk_rules.bounds import Length
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import BadField
from courtclerk_tables.books.decoding import encoding_named
from courtclerk_tables.books.field_names import field_name
from courtclerk_tables.books.words import quoted

Field = Literal["case", "award", "appeal_cost", "claim", "level", "title", "facts", "outcome", "effect", "winner"]
Unit = Literal["dollars", "thousands", "millions"]
Topic = Literal["columns", "unit", "encoding"]

MAX_COLUMNS = 200
MONEY = ("award", "appeal_cost", "claim")
UNITS: dict[Unit, int] = {"dollars": 1, "thousands": 1_000, "millions": 1_000_000}
HOW_TO_ANSWER = say("Say which column is which.")

TOPICS: dict[str, Topic] = {
    "missing-column": "columns",
    "ambiguous-column": "columns",
    "bad-columns": "columns",
    "ambiguous-unit": "unit",
    "bad-encoding": "encoding",
    "not-a-spreadsheet": "encoding",
}
"""The refusals that an answer can settle, by their codes."""


_COLUMNS = (
    f"The file's columns in order, as `case,-,award`: `-` leaves one out. Each is one of {', '.join(get_args(Field))}."
)
_UNIT = (
    "What figures with no unit of their own are in: dollars, thousands or millions, or `award:thousands` for one field."
)


@dataclass(frozen=True)
class Told:
    """An owner's answers about a file, in the words of a query."""

    columns: Annotated[str, Length(0, 3000), _COLUMNS] | None = None
    encoding: Annotated[str, Length(0, 40), "A text file's encoding, such as `cp1251`."] | None = None
    unit: Annotated[str, Length(0, 100), _UNIT] | None = None


@dataclass(frozen=True)
class Answers:
    columns: list[str | None] | None = None
    """The field in each of the file's columns, or None for one to leave out."""
    encoding: str | None = None
    scales: dict[str, int] = field(default_factory=dict)
    """What to multiply a field's plain figures by."""


def read_answers(columns: str | None = None, encoding: str | None = None, unit: str | None = None) -> Answers:
    """From the words of a query: `case,-,award`, `cp1251`, and `thousands` or `award:thousands,claim:dollars`."""
    return Answers(
        _columns(columns) if columns else None,
        encoding_named(encoding) if encoding else None,
        _scales(unit) if unit else {},
    )


def lists_in(columns: list[str | None]) -> list[range]:
    """The columns of each list, where several stand side by side. One begins wherever the first field comes again."""
    first = next(filter(None, columns), None)
    starts = [0, *[index for index, name in enumerate(columns) if name == first][1:]]
    return [range(start, stop) for start, stop in zip(starts, [*starts[1:], len(columns)], strict=True)]


def _columns(text: str) -> list[str | None]:
    names = [name.strip().lower().replace("chance_effect", "effect") for name in text.split(",")]
    if len(names) > MAX_COLUMNS:
        raise BadField("bad-columns", say("At most {most} columns can be named.", most=MAX_COLUMNS))
    if unknown := [name for name in names if name not in (*get_args(Field), "-", "")]:
        known = ", ".join(get_args(Field))
        raise BadField(
            "bad-columns",
            say("{name} isn't a column. Use {known}, or - to leave one out.", name=quoted(unknown[0]), known=known),
        )
    columns = [None if name in ("-", "") else name for name in names]
    if not any(columns):
        raise BadField("bad-columns", "One column must be the case, and one the award.")
    for span in lists_in(columns):
        named = [name for name in columns[span.start : span.stop] if name]
        if twice := [name for name in named if named.count(name) > 1]:
            raise BadField(
                "bad-columns", say("Only one column of a list can be the {field}.", field=field_name(twice[0]))
            )
        if missing := [name for name in ("case", "award") if name not in named]:
            raise BadField(
                "bad-columns", say("One column of each list must be the {field}.", field=field_name(missing[0]))
            )
    return columns


def _scales(text: str) -> dict[str, int]:
    scales: dict[str, int] = {}
    for part in text.lower().split(","):
        name, _, unit = part.strip().rpartition(":")
        if unit not in UNITS or name not in ("", *MONEY):
            cause = say(
                # Translators: dollars, thousands, millions and award:thousands are typed as they are.
                "{name} isn't a unit. Use dollars, thousands or millions, or one like award:thousands.",
                name=quoted(part),
            )
            raise BadField("bad-unit", cause)
        scales |= dict.fromkeys([name] if name else MONEY, UNITS[unit])
    return scales
