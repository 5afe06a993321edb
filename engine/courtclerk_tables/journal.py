"""Reading a table's journal."""

import csv
import io
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated, Any, cast

from redis import Redis

from courtclerk_tables import keys
from courtclerk_tables.formats import decoder
from courtclerk_tables.records import StoredEntry
from courtclerk_tables.table import Table

MAX_PAGE = 1000


@dataclass
class JournalEntry:
    id: int
    step: Annotated[int, "The version that wrote it. One command's entries share it."]
    at_ms: int
    kind: str
    data: dict[str, Any]
    seat: Annotated[int | None, "Who acted. Null for a clock, or for a Clerk acting as no seat."]
    by_clerk: bool
    private: Annotated[bool, "Only your seat sees it."]
    undone: bool


@dataclass
class JournalPage:
    entries: list[JournalEntry]
    next: Annotated[int | None, "Send it as `after` for the following page. Null on the last."]


def shown(entries: list[StoredEntry], seat: int | None, undone: frozenset[int] = frozenset()) -> list[JournalEntry]:
    return [
        JournalEntry(e.id, e.step, e.at_ms, e.kind, e.data, e.seat, e.by_clerk, bool(e.audience), e.step in undone)
        for e in entries
        if e.audience is None or seat in e.audience
    ]


def page(redis: Redis, table: Table, seat: int | None, after: int, limit: int) -> JournalPage:
    stored = cast(list[bytes], redis.lrange(keys.part(table.code, "journal"), after, after + limit - 1))
    entries = [decoder(StoredEntry).decode(entry) for entry in stored]
    steps = list({entry.step for entry in entries})
    marks = cast(list[int], redis.smismember(keys.part(table.code, "undone"), steps)) if steps else []
    undone = frozenset(step for step, marked in zip(steps, marks, strict=True) if marked)
    return JournalPage(shown(entries, seat, undone), after + limit if after + limit < table.progress.entries else None)


def public_entries(redis: Redis, table: Table) -> Iterator[JournalEntry]:
    for after in range(0, table.progress.entries, MAX_PAGE):
        yield from page(redis, table, None, after, MAX_PAGE).entries


def ledger_csv(redis: Redis, table: Table) -> bytes:
    """Every payment that stands, with each player's cash after it."""
    names = table.roster.names
    accounts: dict[int | None, str] = dict(enumerate(names))
    accounts[None] = "Court"
    rows: list[list[object]] = [["Time (UTC)", "Payer", "Payee", "Amount", "Reason", "Note", *names]]
    for entry in public_entries(redis, table):
        if entry.kind == "transfer" and not entry.undone:
            data, time = entry.data, datetime.fromtimestamp(entry.at_ms // 1000, UTC).strftime("%Y-%m-%d %H:%M:%S")
            payer, payee = accounts[data["payer"]], accounts[data["payee"]]
            rows.append([time, payer, payee, data["amount"], data["reason"], data["note"], *data["cash"]])
    text = io.StringIO()
    csv.writer(text).writerows([_inert(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: object) -> object:
    """Text that a spreadsheet won't run as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@＝＋－＠")) else cell
