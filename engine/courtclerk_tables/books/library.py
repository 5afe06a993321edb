"""Verdict Books in Redis. Anyone who knows a book's id can read it, and its token is needed to change it."""

import hmac
import secrets
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from hashlib import blake2b, sha256
from typing import Any, cast

import msgspec
from redis import Redis, WatchError
from redis.client import Pipeline

from courtclerk_errands import pieces
from courtclerk_errands.runner import Errands
from courtclerk_rules.casebook import STARTER_ID, Case, CaseBook, case_key, case_label
from courtclerk_rules.games.blind_justice.starter import STARTER, STARTER_NAME
from courtclerk_rules.games.blind_justice.state import Lesson
from courtclerk_rules.refusal import BadField, Forbidden, Missing, Refusal, Unidentified
from courtclerk_tables.books import editions, errands, stored
from courtclerk_tables.books.contents import (
    MAX_BOOK_BYTES,
    MAX_CASES,
    Contents,
    checked_case,
    checked_text,
    too_many_cases,
    too_much_text,
)
from courtclerk_tables.books.editions import STARTER_CONTENTS, decode_case, encode
from courtclerk_tables.books.search import SearchIndex
from courtclerk_tables.books.stored import Staged, cases_key, no_book, record_key

MAX_NAME = 60
_EDIT_ATTEMPTS = 50
_KEY_SECONDS = 24 * 3600


@dataclass(frozen=True)
class NewBook:
    id: str
    token: str
    name: str | None
    count: int
    dealable: bool
    warnings: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class About:
    id: str
    name: str | None
    count: int
    revision: str
    """Differs after every edit, and suits an ETag."""


def _no_case(label: str) -> Missing:
    return Missing("no-such-case", f"This Verdict Book has no case {case_label(label)}.")


def _digest(token: str) -> bytes:
    return sha256(token.encode(errors="replace")).hexdigest().encode()


@cache
def _starter_index() -> SearchIndex:
    return SearchIndex(STARTER.cases)


class Library:
    def __init__(self, redis: Redis, errands: Errands | None = None) -> None:
        self._redis = redis
        self._errands = errands or Errands(redis)

    def errands_for(self, book_id: str) -> Errands:
        """Where to run one of `books.errands` on that book."""
        return self._errands.unless(stored.is_light(self._redis, book_id))

    # Making and reading books

    def create(self, contents: Contents | None = None, name: str | None = None, once: str | None = None) -> NewBook:
        """`once` is a secret idempotency key: a repeat within a day gives the same book and token."""
        return self.keep(stored.stage(self._redis, contents or Contents([])), name, once)

    def keep(self, staged: Staged, name: str | None = None, once: str | None = None) -> NewBook:
        try:
            name = checked_text(name, "book's name", MAX_NAME)
            secret = self._secret_for(once, encode([name, staged.digest])) if once else secrets.token_hex(32)
            book_id, token = secret[:20], secret[20:]
            record: dict[Any, Any] = {
                "token": _digest(token),
                "name": name or "",
                "chance": staged.chance,
                "size": staged.size,
                "revision": 0,
            }
            if not self._redis.exists(record_key(book_id)):
                with self._redis.pipeline() as writing:
                    writing.hset(record_key(book_id), mapping=record)
                    if staged.count:
                        pieces.keep_in(writing, staged.cases_key, cases_key(book_id))
                    writing.execute()
        finally:
            self._redis.unlink(staged.cases_key)
        return NewBook(book_id, token, name, staged.count, staged.dealable, staged.warnings)

    def _secret_for(self, once: str, request: bytes) -> str:
        """Made of the key and a stored salt, so that the store alone doesn't give the token."""
        asked = blake2b(request, digest_size=16).hexdigest().encode()
        fresh = asked + secrets.token_hex(16).encode()
        slot = f"cc:book-once:{_digest(once).decode()}"
        salt = cast(bytes | None, self._redis.set(slot, fresh, nx=True, get=True, ex=_KEY_SECONDS)) or fresh
        if not salt.startswith(asked):
            raise BadField("idempotency-key-reused", "That Idempotency-Key has already made a different book.")
        return hmac.new(once.encode(), salt, sha256).hexdigest()

    def create_from_file(self, data: bytes, name: str | None = None, once: str | None = None) -> NewBook:
        # However small the file: a workbook unpacks, and reading one loads libraries.
        return self.keep(self._errands.run(errands.stage_file, data), name, once)

    def create_copy(self, book_id: str, name: str | None = None, once: str | None = None) -> NewBook:
        return self.keep(self.errands_for(book_id).run(errands.stage_copy, book_id), name, once)

    def create_from_table(
        self, edition: str | None, learned: Iterable[Lesson], name: str | None = None, once: str | None = None
    ) -> NewBook:
        """A new book for the next game: a table's edition, if it had one, with what the table taught it."""
        return self.keep(
            self._errands.unless(edition is None).run(errands.stage_taught, edition, list(learned)), name, once
        )

    def require(self, book_id: str) -> None:
        if book_id != STARTER_ID and not self._redis.exists(record_key(book_id)):
            raise no_book()

    def about(self, book_id: str) -> About:
        if book_id == STARTER_ID:
            return About(book_id, STARTER_NAME, len(STARTER.cases), editions.starter_edition())
        reading = self._redis.pipeline()
        reading.hmget(record_key(book_id), ["name", "revision"])
        reading.hlen(cases_key(book_id))
        (name, revision), count = reading.execute()
        if revision is None:
            raise no_book()
        return About(book_id, name.decode() or None, count, revision.decode())

    def case(self, book_id: str, label: str) -> Case:
        if book_id == STARTER_ID:
            case = STARTER.find(label)
        else:
            kept = cast(bytes | None, self._redis.hget(cases_key(book_id), case_key(label)))
            case = decode_case(kept) if kept else None
        if case is None:
            self.require(book_id)
            raise _no_case(label)
        return case

    def contents(self, book_id: str) -> Contents:
        return stored.read_contents(self._redis, book_id)

    def search(self, book_id: str, query: str, limit: int = 20) -> list[Case]:
        return msgspec.json.decode(self.search_as_json(book_id, query, limit), type=list[Case])

    def search_as_json(self, book_id: str, query: str, limit: int) -> bytes:
        if book_id == STARTER_ID:
            return encode(_starter_index().search(query, limit))
        return self.errands_for(book_id).run(errands.search_as_json, book_id, query, limit)

    # Editing

    def authorize(self, book_id: str, token: str | None) -> None:
        if book_id == STARTER_ID:
            raise Forbidden("read-only-book", "The starter book can't be changed. Make a copy, and change that.")
        kept = cast(bytes | None, self._redis.hget(record_key(book_id), "token"))
        if kept is None:
            raise no_book()
        if not token:
            raise Unidentified("no-token", "Changing a Verdict Book needs the token that came with it.")
        if not hmac.compare_digest(kept, _digest(token)):
            raise Forbidden("not-your-book", "That token isn't this Verdict Book's.")

    def put_case(self, book_id: str, token: str | None, case: Case) -> Case:
        """Adds a case, or replaces the one with its label."""
        self.authorize(book_id, token)
        case = checked_case(case)
        self._edit(book_id, case.case, encode(case))
        return case

    def delete_case(self, book_id: str, token: str | None, label: str) -> None:
        self.authorize(book_id, token)
        self._edit(book_id, label, b"")

    def rename(self, book_id: str, token: str | None, name: str) -> None:
        self.authorize(book_id, token)
        name = checked_text(name, "book's name", MAX_NAME) or ""

        def change(writing: Pipeline, size: int) -> None:
            writing.multi()
            writing.hset(record_key(book_id), "name", name)

        self._revise(book_id, change)

    def delete(self, book_id: str, token: str | None) -> None:
        """Tables that have started keep their editions."""
        self.authorize(book_id, token)
        self._redis.unlink(record_key(book_id), cases_key(book_id), stored.index_key(book_id))

    def _edit(self, book_id: str, label: str, kept: bytes) -> None:
        record, cases, key = record_key(book_id), cases_key(book_id), case_key(label)

        def change(writing: Pipeline, size: int) -> None:
            replaced = writing.hstrlen(cases, key)
            size += len(kept) - replaced
            if not (kept or replaced):
                raise _no_case(label)
            if not replaced and writing.hlen(cases) >= MAX_CASES:
                raise too_many_cases()
            if size > MAX_BOOK_BYTES:
                raise too_much_text()
            writing.multi()
            if kept:
                writing.hset(cases, key, kept)
            else:
                writing.hdel(cases, key)
            writing.hset(record, "size", size)
            writing.hdel(record, "edition")

        self._revise(book_id, change)

    def _revise(self, book_id: str, change: Callable[[Pipeline, int], None]) -> None:
        """`change` gets the book's size, reads what else it needs, calls `multi` and queues its writes."""
        for _ in range(_EDIT_ATTEMPTS):
            with self._redis.pipeline() as writing, suppress(WatchError):
                writing.watch(record_key(book_id))  # type: ignore[no-untyped-call]
                size = writing.hget(record_key(book_id), "size")
                if size is None:
                    raise no_book()
                change(writing, int(size))
                writing.hincrby(record_key(book_id), "revision")
                writing.execute()
                return
        raise Refusal("book-busy", "Others are changing this Verdict Book right now. Try again.")

    # Lending to tables

    def pin(self, book_id: str) -> str:
        """The id of an edition: the book as it is now, for good."""
        if book_id == STARTER_ID:
            return editions.publish(self._redis, STARTER_CONTENTS)
        with self._redis.pipeline() as noting:
            noting.watch(record_key(book_id))  # type: ignore[no-untyped-call]
            if current := cast(bytes | None, noting.hget(record_key(book_id), "edition")):
                return current.decode()
            edition = self.errands_for(book_id).run(errands.publish, book_id)
            noting.multi()
            noting.hset(record_key(book_id), "edition", edition)
            with suppress(WatchError):  # Edited meanwhile: the edition stands, but is no longer the current one.
                noting.execute()
        return edition

    def open(self, edition: str) -> CaseBook:
        """Reads nothing until it is asked for a case."""
        return editions.open_edition(self._redis, edition)

    def export_edition(self, edition: str) -> Any:
        return msgspec.to_builtins(editions.contents_of(self._redis, edition))

    def import_edition(self, data: object) -> str:
        return editions.publish(self._redis, editions.from_save(data))
