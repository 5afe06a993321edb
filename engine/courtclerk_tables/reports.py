"""What a table tells its patron: whoever opened it and wants to know how it went.

A report is written in the same commit as the change that it tells of, so none is lost and none is sent twice.
It waits in the patron's list until the patron takes it. Tables know nothing more of who that is.
"""

from collections.abc import Sequence
from hashlib import blake2b
from typing import Literal, NamedTuple, cast

import msgspec
from redis import Redis

from courtclerk_players import Level
from courtclerk_tables import formats, keys
from courtclerk_tables.records import Patron, Snapshot
from courtclerk_tables.store import Write
from courtclerk_tables.table import Table

Kind = Literal["seated", "started", "finished", "reopened"]
_NAMES_AT_ONCE = 1000


class Report(msgspec.Struct, kw_only=True):
    format: int = formats.FORMAT
    kind: Kind
    table: str
    """Unlike the code, this is never given to another table."""
    code: str
    game: str
    names: list[str]
    options: msgspec.Raw
    sponsor: str
    trusted: bool
    opened_ms: int
    started_ms: int
    at_ms: int
    snapshot: Snapshot | None = None
    """The game as it ended."""
    computers: dict[int, Level] = {}


class Stage(NamedTuple):
    """As much of a table as decides whether there is something to report."""

    names: tuple[str, ...]
    started: bool
    finished: bool


def stage_of(table: Table) -> Stage:
    started = table.progress.snapshot is not None
    # A game in play always has a prompt, so the state needn't be decoded to tell.
    return Stage(tuple(table.roster.names), started, started and table.progress.prompt is None)


def kind_of(before: Stage, after: Stage) -> Kind | None:
    if before.finished != after.finished:
        return "finished" if after.finished else "reopened"
    if before.started != after.started:
        return "started"
    return "seated" if before.names != after.names and not after.finished else None


def writes_for(table: Table, kind: Kind | None, meetings: Sequence[str]) -> list[Write]:
    """Call it before the roster is encoded: it notes there when the game started."""
    patron = table.roster.patron
    if patron is None:
        return []
    writes: list[Write] = [("HINCRBY", keys.met(patron.id), _card(table, name), 1) for name in meetings]
    if kind == "finished" and not patron.started_ms:
        patron.told_before = True
    if kind is None or patron.told_before:
        return writes
    if kind == "started":
        patron.started_ms = table.now_ms
    report = Report(
        kind=kind,
        table=blake2b(key=table.roster.seed, person=b"report", digest_size=8).hexdigest(),
        code=table.code,
        game=table.roster.game,
        names=table.roster.names,
        options=table.roster.options,
        sponsor=patron.sponsor,
        trusted=patron.trusted,
        opened_ms=patron.opened_ms,
        started_ms=patron.started_ms,
        at_ms=table.now_ms,
        snapshot=table.progress.snapshot if kind == "finished" else None,
        computers={seat: computer.level for seat, computer in table.roster.computers.items()},
    )
    return [
        *writes,
        ("RPUSH", keys.reports(patron.id), msgspec.json.encode(report)),
        ("SADD", keys.REPORTS_WAITING, patron.id),
    ]


def times_met(redis: Redis, table: Table, patron: Patron, names: Sequence[str]) -> list[int]:
    """How often the patron's tables have shown each of these cards."""
    pile, counts = _card(table, ""), []
    for start in range(0, len(names), _NAMES_AT_ONCE):
        cards = [pile + name for name in names[start : start + _NAMES_AT_ONCE]]
        counts += [int(count or 0) for count in cast(list[bytes | None], redis.hmget(keys.met(patron.id), cards))]
    return counts


def _card(table: Table, name: str) -> str:
    """Two books can each have a case 7, so a card is known by its book too."""
    return f"{table.game.book_id(table.options) or table.game.id}:{name}"
