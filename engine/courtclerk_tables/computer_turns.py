"""When a table's computers are next asked to move. That is written with the change that they answer."""

from redis import Redis

from courtclerk_rules.messages import say
from courtclerk_rules.refusal import Refusal
from courtclerk_tables import keys
from courtclerk_tables.records import Computer
from courtclerk_tables.store import Write
from courtclerk_tables.table import Table

MAX_UNATTENDED = 20
"""Tables at which only computers are playing. Any other table goes at its people's pace."""


def is_unattended(table: Table) -> bool:
    return table.state is not None and all(seat in table.roster.computers for seat in table.state.present())


def may_move(table: Table) -> bool:
    return bool(table.roster.computers) and table.status == "playing" and not table.progress.computers_held


def due_ms(table: Table, computer: Computer) -> int:
    """It cuts its pause short for a countdown, so that every computer answers with time to spare."""
    since_ms, clock = table.progress.updated_ms, table.state.clock if table.state else None
    if clock and clock.ends_at_ms is not None:
        return since_ms + min(computer.think_ms, (clock.ends_at_ms - since_ms) // (len(table.roster.computers) + 2))
    return since_ms + computer.think_ms


def require_room(redis: Redis, table: Table) -> None:
    if _lacks_room(redis, table):
        detail = say(
            "This server already has {most} tables at which only computers play. Wait for one to end, or take a seat.",
            most=MAX_UNATTENDED,
        )
        raise Refusal("too-many-computer-tables", detail)


def _lacks_room(redis: Redis, table: Table) -> bool:
    if not is_unattended(table) or redis.zscore(keys.UNATTENDED_TURNS, table.code) is not None:
        return False
    return redis.zcard(keys.UNATTENDED_TURNS) >= MAX_UNATTENDED


def writes_for(redis: Redis, table: Table) -> list[Write]:
    """Call it before the progress is encoded: a table that has lost its last person may have to wait for room."""
    computers = table.roster.computers.values()
    if not computers:
        return []
    if table.state is None:
        # There is nothing to do yet, but this has their worker ready by the start.
        return scheduled(table, table.now_ms)
    if may_move(table) and _lacks_room(redis, table):
        table.progress.computers_held = True
    return scheduled(table, min(due_ms(table, each) for each in computers) if may_move(table) else None)


def scheduled(table: Table, at_ms: int | None) -> list[Write]:
    own, other = keys.COMPUTER_TURNS[::-1] if is_unattended(table) else keys.COMPUTER_TURNS
    return [
        ("ZREM", other, table.code),
        ("ZREM", own, table.code) if at_ms is None else ("ZADD", own, at_ms, table.code),
    ]
