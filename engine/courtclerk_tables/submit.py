"""The one path by which a table changes, for the API and the worker alike."""

import random
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import msgspec
from redis import Redis

from courtclerk_errands.runner import Errands
from courtclerk_rules import play
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import BadField, Refusal
from courtclerk_tables import codes, keys, last_call, teams, time_back
from courtclerk_tables.books.library import Library
from courtclerk_tables.change import Change
from courtclerk_tables.presence import Presence
from courtclerk_tables.records import Progress, Roster
from courtclerk_tables.store import TIMEOUT_SECONDS, Store
from courtclerk_tables.table import Table

MAX_ATTEMPTS = 40
MAX_TURNS = 1024
REMEMBER_SECONDS = 24 * 3600

Action = Callable[[Change], str | None]
"""Alters the change's table or raises a refusal. What it returns is given again to a repeated request."""


class Busy(Refusal):
    status = 503

    def __init__(self) -> None:
        super().__init__("busy", say("The table is too busy to take that. Nothing changed: try again."))


@dataclass(frozen=True)
class Once:
    """A request that carries an idempotency key."""

    identity: str
    """The caller, the route and the key together."""
    body: bytes
    mark: str | None = None
    """Shown in the views from then on, so that a phone can tell which of them include its change."""

    @property
    def redis_key(self) -> str:
        return keys.once(codes.digest(self.identity))


class Receipt(msgspec.Struct, array_like=True):
    body_digest: str
    code: str
    version: int
    issued_token: bool
    result: str | None


@dataclass
class Done:
    table: Table
    token: str | None
    """The token that the action issued, or else the caller's."""
    result: str | None


class Tables:
    def __init__(self, redis: Redis, errands: Errands | None = None) -> None:
        self.store = Store(redis, errands)
        self.library = Library(redis, errands)
        self.while_committing: Callable[[Table], None] = lambda table: None
        """Hears of a change that is about to be stored, and may yet fail."""
        self.on_commit: Callable[[Table], None] = lambda table: None
        """Hears of this process's own changes at once, without waiting for them to be published."""
        self.on_ending: Callable[[str], None] = lambda patron: None
        """Hears that a patron has been sent a game's end, or its undoing. It must not raise: the change is made."""
        self._turn_at = lru_cache(MAX_TURNS)(lambda code: threading.Condition(threading.Lock()))
        """Queues this process's commands for one table. The commit is safe without it; this saves retries."""

    def create(self, roster: Roster, action: Action, once: Once | None = None) -> Done:
        once_key = once.redis_key if once else None
        for _ in range(MAX_ATTEMPTS):
            if once and once_key and isinstance(stored := self.store.redis.get(once_key), bytes):
                receipt = _receipt(stored, once)
                return _repeat(self.store.load(receipt.code), None, once, receipt)
            fresh = msgspec.json.decode(msgspec.json.encode(roster), type=Roster)
            table = Table(codes.new_code(), 0, fresh, Progress(), self.store.now_ms(), Presence())
            if done := self._attempt(table, None, action, once):
                return done
        raise Busy

    def submit(
        self,
        code: str,
        token: str | None,
        action: Action,
        once: Once | None = None,
        expire_first: bool = True,
        recall: Callable[[str], Table | None] = lambda code: None,
    ) -> Done:
        """Undoing and deleting don't `expire_first`, so they work even at a table whose timer has a fault.

        `recall` is accepted and ignored: the table is always loaded from the store.
        """
        once_key, turn = once.redis_key if once else None, self._turn_at(code)
        arrived = time.monotonic()
        if not turn.acquire(timeout=TIMEOUT_SECONDS):
            raise Busy
        try:
            for attempt in range(MAX_ATTEMPTS):
                waited_ms = int((time.monotonic() - arrived) * 1000)
                table, stored = self.store.load_with(code, once_key)
                if once and stored:
                    return _repeat(table, token, once, _receipt(stored, once))
                if expire_first and time_back.missed(table):
                    self._attempt(table, None, time_back.give_back, None)
                elif expire_first and overdue_ms(table) is not None and not last_call.arrived_in_time(table, waited_ms):
                    if pause_ms := last_call.remaining_ms(table):
                        # Those who came in time have their turns meanwhile.
                        turn.wait(pause_ms / 1000)
                    else:
                        # First, and as a step of its own, so that a late answer never counts.
                        self._attempt(table, None, _expire, None)
                elif done := self._attempt(table, token, action, once):
                    return done
                else:
                    time.sleep(random.random() * 0.002 * attempt)
        finally:
            turn.release()
        raise Busy

    def has_done(self, once: Once | None) -> bool:
        return once is not None and bool(self.store.redis.exists(once.redis_key))

    def fire(self, code: str) -> int | None:
        """Acts on a deadline that has passed and says how late that was, in ms. Safe to call at any time."""
        for _ in range(MAX_ATTEMPTS):
            table = self.store.load(code)
            late_ms = overdue_ms(table)
            if time_back.missed(table):
                self._attempt(table, None, time_back.give_back, None)
            elif pause_ms := last_call.remaining_ms(table):
                self.store.redis.zadd(keys.DEADLINES, {code: table.now_ms + pause_ms}, xx=True)
                return None
            elif self._attempt(table, None, Change.schedule if late_ms is None else _expire, None):
                return late_ms
        raise Busy

    def _attempt(self, table: Table, token: str | None, action: Action, once: Once | None) -> Done | None:
        change = Change(self.store, self.library, table, token, once.identity if once else None)
        try:
            result = action(change)
            teams.catch_up(change)
        except Refusal as refusal:
            refusal.message, refusal.seats = refusal.naming(table.roster.names), {}
            raise
        if once and once.mark:
            change.leave_mark(once.mark)
        writes, once_key = change.all_writes(), once.redis_key if once else None
        if once and once_key:
            receipt = Receipt(
                _digest(once.body), table.code, table.progress.version, change.issued_token is not None, result
            )
            writes.append(("SET", once_key, msgspec.json.encode(receipt), "EX", REMEMBER_SECONDS))
        if not self.store.commit(table, writes, once_key, lambda: self.while_committing(table), change.new_keys):
            return None
        table.revision += 1
        if not change.deleted:
            self.on_commit(table)
        if table.roster.patron and change.reported in ("finished", "reopened"):
            self.on_ending(table.roster.patron.id)
        return Done(table, change.issued_token or token, result)


def overdue_ms(table: Table) -> int | None:
    due = table.deadline_ms
    return table.now_ms - due if due is not None and due <= table.now_ms else None


def _expire(change: Change) -> None:
    state, court = change.table.started(), change.context()
    change.advance(state, court, play.expire(change.table.game, state, court), by_timer=True)


def _digest(body: bytes) -> str:
    return codes.digest(body.decode("latin-1"))


def _receipt(stored: bytes, once: Once) -> Receipt:
    receipt = msgspec.json.decode(stored, type=Receipt)
    if receipt.body_digest != _digest(once.body):
        raise BadField("idempotency-key-reused", "That Idempotency-Key was already sent with another body.")
    return receipt


def _repeat(table: Table, token: str | None, once: Once, receipt: Receipt) -> Done:
    if receipt.issued_token:
        token = codes.new_token(table.code, table.roster.seed, once.identity)
    if table.progress.version > receipt.version:
        # A token that has ended since must not keep watching by repeating itself.
        table.identify(token)
    return Done(table, token, receipt.result)
