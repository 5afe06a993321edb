"""Reading a table's journal."""

import csv
import io
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import islice
from typing import Annotated, Any, cast

from redis import Redis

from courtclerk_errands import pieces
from courtclerk_errands.turns import in_turns
from courtclerk_rules import play
from courtclerk_rules.game import Payment, State
from courtclerk_rules.journal import Entry
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import Missing, Refusal
from courtclerk_speech.languages import worded
from courtclerk_tables import keys
from courtclerk_tables.formats import decoder
from courtclerk_tables.records import StoredEntry
from courtclerk_tables.table import Table

MAX_PAGE = 1000
MAX_PAGE_BYTES = 1024 * 1024
"""A usual full page is a third of it. A page that would be larger ends early."""
LONGEST_STEP = 100
"""More entries than any one command writes."""
LARGEST_STEP_BYTES = 128 * 1024
"""And more bytes. Only an edited file has a step past these, and its rest is left out when it is retold."""
_READ_AT_ONCE = 20
SEALED: tuple[int, ...] = ()
"""The audience of an entry that everyone may read once the game is over, and nobody before."""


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
    reversed: Annotated[bool, "A payment that the Clerk has reversed. Only the journal's route sets this."] = False
    reversible: Annotated[bool, "A payment that the Clerk can reverse now. Only the journal's route sets this."] = False
    obstacle: Annotated[str | None, "Why this payment can't be reversed just now."] = None
    member: Annotated[str | None, "With teams: the name of the person who acted for `seat`."] = None


@dataclass
class JournalPage:
    entries: list[JournalEntry]
    next: Annotated[int | None, "Send it as `after` for the following page. Null on the last."]


def shown(
    entries: list[StoredEntry], seat: int | None, undone: frozenset[int] = frozenset(), over: bool = False
) -> list[JournalEntry]:
    return [
        JournalEntry(
            e.id,
            e.step,
            e.at_ms,
            e.kind,
            e.data,
            e.seat,
            e.by_clerk,
            bool(e.audience),
            e.step in undone,
            member=e.member,
        )
        for e in entries
        if e.audience is None or seat in e.audience or (over and e.audience == SEALED)
    ]


def page(redis: Redis, table: Table, seat: int | None, after: int, limit: int) -> JournalPage:
    entries = _stored_between(redis, table, after, after + limit)
    end = after + len(entries)
    steps = list({entry.step for entry in entries})
    marks = cast(list[int], redis.smismember(keys.part(table.code, "undone"), steps)) if steps else []
    undone = frozenset(step for step, marked in zip(steps, marks, strict=True) if marked)
    readable = shown(entries, seat, undone, over=table.status == "finished")
    if state := copy(table.state):
        # Each payment is looked for in this list, so it is cut down to the page's own.
        state.reversed_payments = [paid for paid in state.reversed_payments if after < paid <= end]
        for entry in in_turns(readable):
            if entry.kind == "transfer" and not entry.undone:
                _mark_payment(table, state, entry)
    return JournalPage(readable, end if entries and end < table.progress.entries else None)


def whole(redis: Redis, table: Table, seat: int) -> list[JournalEntry]:
    """All that the seat may read, without working out which payments can be reversed."""
    undone = frozenset(map(int, redis.smembers(keys.part(table.code, "undone"))))
    stored = islice(pieces.read_list(redis, keys.part(table.code, "journal"), MAX_PAGE), table.progress.entries)
    return shown([decoder(StoredEntry).decode(entry) for entry in stored], seat, undone)


def fits_in(redis: Redis, table: Table, most_bytes: int) -> bool:
    return len(_encoded_between(redis, table, 0, table.progress.entries, most_bytes)) == table.progress.entries


def _mark_payment(table: Table, state: State, entry: JournalEntry) -> None:
    try:
        play.require_reversible(table.game, state, _payment(entry))
        entry.reversible = True
    except Refusal as refusal:
        entry.reversed = refusal.code == "already-reversed"
        if refusal.code not in ("already-reversed", "not-reversible", "game-over"):
            entry.obstacle = worded(refusal.naming(table.roster.names))


def _payment(entry: JournalEntry | StoredEntry, step: Sequence[Entry] = ()) -> Payment:
    data = entry.data
    return Payment(
        entry.id, data["payer"], data["payee"], data["amount"], data["reason"], data["note"], entry.at_ms, step
    )


def _stored_between(redis: Redis, table: Table, start: int, stop: int) -> list[StoredEntry]:
    stored = _encoded_between(redis, table, start, stop, MAX_PAGE_BYTES)
    return [decoder(StoredEntry).decode(entry) for entry in in_turns(stored)]


def _encoded_between(redis: Redis, table: Table, start: int, stop: int, most_bytes: int) -> list[bytes]:
    """As many as fit, and at least one."""
    found: list[bytes] = []
    size = 0
    for first in range(start, stop, _READ_AT_ONCE):
        last = min(first + _READ_AT_ONCE, stop) - 1
        some = cast(list[bytes], redis.lrange(keys.part(table.code, "journal"), first, last))
        for entry in some:
            if (size := size + len(entry)) > most_bytes and found:
                return found
            found.append(entry)
        if len(some) < _READ_AT_ONCE:
            break
    return found


def step_entries(redis: Redis, table: Table, step: int) -> list[StoredEntry]:
    """What one step wrote, private entries included. The journal is in the order of its steps."""

    def step_at(index: int) -> int:
        return next((entry.step for entry in _stored_between(redis, table, index, index + 1)), step)

    start = bisect_left(range(table.progress.entries), step, key=step_at)
    stored = _encoded_between(redis, table, start, start + LONGEST_STEP, LARGEST_STEP_BYTES)
    following = (decoder(StoredEntry).decode(entry) for entry in stored if len(entry) <= LARGEST_STEP_BYTES)
    return [entry for entry in following if entry.step == step]


def public(entries: Iterable[StoredEntry]) -> list[Entry]:
    return [Entry(entry.kind, entry.data) for entry in entries if entry.audience is None]


def standing_payment(redis: Redis, table: Table, entry_id: int) -> Payment:
    found = _stored_between(redis, table, entry_id - 1, entry_id) if 0 < entry_id <= table.progress.entries else []
    if not found or found[0].kind != "transfer" or found[0].audience is not None:
        raise Missing("no-such-payment", say("Entry {entry} of the journal isn't a payment.", entry=entry_id))
    if redis.sismember(keys.part(table.code, "undone"), str(found[0].step)):
        raise Refusal("payment-undone", "That payment has been undone, so there is nothing to reverse.")
    return _payment(found[0], public(step_entries(redis, table, found[0].step)))


def public_entries(redis: Redis, table: Table) -> Iterator[JournalEntry]:
    after: int | None = 0
    while after is not None:
        found = page(redis, table, None, after, MAX_PAGE)
        yield from found.entries
        after = found.next


def ledger_csv(redis: Redis, table: Table) -> bytes:
    """Every payment that wasn't undone, with each player's cash after it. A reversal is a payment back."""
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
