"""A computer's move: it is shown what a phone in its seat would be, and its answer takes a phone's path."""

import logging
from hashlib import blake2b
from typing import Any

import msgspec
from redis import RedisError

from courtclerk_players import Json, Move, choose, has_move, reads_journal
from courtclerk_rules.authority import Sender
from courtclerk_rules.refusal import Broken, Refusal
from courtclerk_tables import computer_turns, entries, gameplay, journal
from courtclerk_tables.change import Change
from courtclerk_tables.records import Member
from courtclerk_tables.submit import Busy, Once, Tables
from courtclerk_tables.table import Table
from courtclerk_tables.views import Views

log = logging.getLogger("courtclerk.worker")


class _MovedOn(Refusal):
    """Whatever changed the table has also set the computers' next turn."""

    def __init__(self) -> None:
        super().__init__("stale-prompt", "The table has moved on since you were asked that. Nothing changed.")


def take_turn(tables: Tables, code: str) -> bool:
    """Makes a move if one is due, and says whether to look again at once. Safe to call at any time, or twice over."""
    table = tables.store.load(code)
    next_ms = None
    if computer_turns.may_move(table):
        views = Views(table)
        for seat in _in_order(table):
            view = msgspec.json.decode(views.of(Member(0, seat=seat)))
            due_ms = computer_turns.due_ms(table, table.roster.computers[seat])
            if not has_move(view):
                continue
            if due_ms > table.now_ms:
                next_ms = min(due_ms, next_ms or due_ms)
            elif _play(tables, table, seat, view):
                return True
        if next_ms is None and computer_turns.is_unattended(table):
            # While its jury is out, it still counts towards the limit on such tables.
            next_ms = table.deadline_ms
    tables.store.commit(table, computer_turns.scheduled(table, next_ms), None)
    return False


def _in_order(table: Table) -> list[int]:
    """Those who have yet to answer come before those who may only change their minds."""
    state = table.started()
    seats = dict.fromkeys([*table.game.question(state).seats, *state.present()])
    return [seat for seat in seats if seat in table.roster.computers]


def _play(tables: Tables, table: Table, seat: int, view: Json) -> bool:
    """False if the seat is content with the answer that it has given."""
    try:
        if move := _choose(tables, table, seat, view):
            _send(tables, table, seat, move)
        elif seat in view["waiting"] and view["clock"] is None:
            raise Broken("a seat that the game waits for has a move")
        return move is not None
    except _MovedOn:
        return True
    except (Busy, RedisError):
        raise
    except Exception:
        if tables.store.load(table.code).progress.version != table.progress.version:
            # Another worker made this move first, and its key was then refused here.
            return True
        log.exception("a computer player failed", extra={"fields": {"table": table.code, "seat": seat}})
        tables.submit(table.code, None, lambda change: _give_up(change, seat), expire_first=False)
        return True


def _choose(tables: Tables, table: Table, seat: int, view: Json) -> Move | None:
    level = table.roster.computers[seat].level
    heard = journal.whole(tables.store.redis, table, seat) if reads_journal(table.game.id, level) else []
    # Nothing about the shuffle can be worked out from this.
    seed = blake2b(key=table.roster.seed, person=b"computers", digest_size=16).digest()
    return choose(view, msgspec.to_builtins(heard), level, seed)


def _send(tables: Tables, seen: Table, seat: int, move: Move) -> None:
    rule = seen.game.rule(move.command)
    fields: Any = msgspec.convert(move.fields, type(rule.example))

    def answer(change: Change) -> None:
        table = change.table
        # Stricter than the prompt, which a jury keeps through all of its tenders.
        if table.progress.version != seen.progress.version:
            raise _MovedOn
        gameplay.answer(change, rule, fields, Sender(seat, False, table.self_playing()), None, seen.progress.prompt)
        if move.line:
            change.record(entries.ComputerSaid(seat=seat, remark=move.line.kind, facts=move.line.data))
        if move.reason:
            change.seal(entries.ComputerReasoned(seat=seat, remark=move.reason.kind, facts=move.reason.data))

    progress = seen.progress
    once = Once(f"computer {seen.code} {seat} {progress.version} {progress.updated_ms}", move.command.encode())
    # A backup can bring a table back from before a move whose key the store remembers.
    tables.submit(seen.code, None, answer, None if tables.has_done(once) else once)


def _give_up(change: Change, seat: int) -> None:
    table = change.table
    if table.status == "playing" and seat in table.roster.computers:
        del table.roster.computers[seat]
        change.record(entries.ComputerFailed(name=table.roster.names[seat]))
