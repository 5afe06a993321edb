"""Verdict Books in Redis. Anyone who knows a book's id can read it, and its token is needed to change it.

A book is two hashes: its record, and its cases by `case_key`.
"""

import hmac
import re
import secrets
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from hashlib import blake2b, sha256
from typing import Any, cast

import msgspec
from redis import Redis, WatchError
from redis.client import Pipeline

from courtclerk_rules.casebook import STARTER_ID, Case, CaseBook, case_key, case_label
from courtclerk_rules.games.blind_justice.book import taught
from courtclerk_rules.games.blind_justice.starter import STARTER, STARTER_NAME
from courtclerk_rules.games.blind_justice.state import Lesson
from courtclerk_rules.refusal import BadField, Forbidden, Missing, Refusal, Unidentified
from courtclerk_tables.books import editions
from courtclerk_tables.books.contents import (
    MAX_BOOK_BYTES,
    MAX_CASES,
    Contents,
    checked,
    checked_case,
    checked_text,
    in_order,
    too_many_cases,
    too_much_text,
)
from courtclerk_tables.books.editions import STARTER_CONTENTS, decode_case, decode_chance, encode
from courtclerk_tables.books.importer import read_book
from courtclerk_tables.books.search import SearchIndex

MAX_NAME = 60
_EDIT_ATTEMPTS = 50
_KEY_SECONDS = 24 * 3600
_BOOK_ID = re.compile(r"[0-9a-f]{20}")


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


def _record(book_id: str) -> str:
    if not _BOOK_ID.fullmatch(book_id):
        raise _no_book()
    return f"cc:book:{book_id}"


def _cases(book_id: str) -> str:
    return f"{_record(book_id)}:cases"


def _no_book() -> Missing:
    return Missing("no-such-book", "There is no Verdict Book with that id on this server.")


def _no_case(label: str) -> Missing:
    return Missing("no-such-case", f"This Verdict Book has no case {case_label(label)}.")


def _digest(token: str) -> bytes:
    return sha256(token.encode(errors="replace")).hexdigest().encode()


class Library:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._index = lru_cache(maxsize=4)(self._build_index)

    # Making and reading books

    def create(self, contents: Contents | None = None, name: str | None = None, once: str | None = None) -> NewBook:
        """`once` is a secret idempotency key: a repeat within a day gives the same book and token."""
        contents = checked(contents or Contents([]))
        cases = {case_key(case.case): encode(case) for case in contents.cases}
        size = sum(map(len, cases.values()))
        if size > MAX_BOOK_BYTES:
            raise too_much_text()
        name = checked_text(name, "book's name", MAX_NAME)
        secret = self._secret_for(once, encode([name, contents])) if once else secrets.token_hex(32)
        book_id, token = secret[:20], secret[20:]
        record: dict[Any, Any] = {
            "token": _digest(token),
            "name": name or "",
            "chance": encode(contents.chance),
            "size": size,
            "revision": 0,
        }
        if not self._redis.exists(_record(book_id)):
            with self._redis.pipeline() as writing:
                writing.hset(_record(book_id), mapping=record)
                if cases:
                    writing.hset(_cases(book_id), mapping=cases)  # type: ignore[arg-type]
                writing.execute()
        return NewBook(book_id, token, name, len(cases), contents.dealable)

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
        reading = read_book(data)
        return replace(self.create(reading.contents, name, once), warnings=reading.warnings)

    def create_from_table(
        self, edition: str | None, learned: Iterable[Lesson], name: str | None = None, once: str | None = None
    ) -> NewBook:
        """A new book for the next game: a table's edition, if it had one, with what the table taught it."""
        contents = editions.contents_of(self._redis, edition) if edition else Contents([])
        cases = {case_key(case.case): case for case in contents.cases}
        for lesson in learned:
            key = case_key(lesson.case)
            cases[key] = taught(cases.get(key), lesson)
        own_chance = [] if contents is STARTER_CONTENTS else contents.chance
        return self.create(Contents(list(cases.values()), own_chance), name, once)

    def require(self, book_id: str) -> None:
        if book_id != STARTER_ID and not self._redis.exists(_record(book_id)):
            raise _no_book()

    def about(self, book_id: str) -> About:
        if book_id == STARTER_ID:
            return About(book_id, STARTER_NAME, len(STARTER.cases), editions.starter_edition())
        reading = self._redis.pipeline()
        reading.hmget(_record(book_id), ["name", "revision"])
        reading.hlen(_cases(book_id))
        (name, revision), count = reading.execute()
        if revision is None:
            raise _no_book()
        return About(book_id, name.decode() or None, count, revision.decode())

    def case(self, book_id: str, label: str) -> Case:
        if book_id == STARTER_ID:
            case = STARTER.find(label)
        else:
            stored = cast(bytes | None, self._redis.hget(_cases(book_id), case_key(label)))
            case = decode_case(stored) if stored else None
        if case is None:
            self.require(book_id)
            raise _no_case(label)
        return case

    def contents(self, book_id: str) -> Contents:
        """The whole book, in order. The built-in Chance cards, which every book falls back on, aren't listed."""
        if book_id == STARTER_ID:
            return Contents(list(STARTER.cases))
        reading = self._redis.pipeline()
        reading.hget(_record(book_id), "chance")
        reading.hgetall(_cases(book_id))
        chance, cases = reading.execute()
        if chance is None:
            raise _no_book()
        by_key = {key.decode(): decode_case(stored) for key, stored in cases.items()}
        return Contents(in_order(by_key), decode_chance(chance))

    def search(self, book_id: str, query: str, limit: int = 20) -> list[Case]:
        return self._index(book_id, self.about(book_id).revision).search(query, limit)

    def _build_index(self, book_id: str, revision: str) -> SearchIndex:
        """`revision` is there for the cache's key."""
        return SearchIndex(self.contents(book_id).cases)

    # Editing

    def authorize(self, book_id: str, token: str | None) -> None:
        if book_id == STARTER_ID:
            raise Forbidden("read-only-book", "The starter book can't be changed. Make a copy, and change that.")
        stored = cast(bytes | None, self._redis.hget(_record(book_id), "token"))
        if stored is None:
            raise _no_book()
        if not token:
            raise Unidentified("no-token", "Changing a Verdict Book needs the token that came with it.")
        if not hmac.compare_digest(stored, _digest(token)):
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
            writing.hset(_record(book_id), "name", name)

        self._revise(book_id, change)

    def delete(self, book_id: str, token: str | None) -> None:
        """Tables that have started keep their editions."""
        self.authorize(book_id, token)
        self._redis.delete(_record(book_id), _cases(book_id))

    def _edit(self, book_id: str, label: str, stored: bytes) -> None:
        record, cases, key = _record(book_id), _cases(book_id), case_key(label)

        def change(writing: Pipeline, size: int) -> None:
            replaced = writing.hstrlen(cases, key)
            size += len(stored) - replaced
            if not (stored or replaced):
                raise _no_case(label)
            if not replaced and writing.hlen(cases) >= MAX_CASES:
                raise too_many_cases()
            if size > MAX_BOOK_BYTES:
                raise too_much_text()
            writing.multi()
            if stored:
                writing.hset(cases, key, stored)
            else:
                writing.hdel(cases, key)
            writing.hset(record, "size", size)
            writing.hdel(record, "edition")

        self._revise(book_id, change)

    def _revise(self, book_id: str, change: Callable[[Pipeline, int], None]) -> None:
        """`change` gets the book's size, reads what else it needs, calls `multi` and queues its writes."""
        for _ in range(_EDIT_ATTEMPTS):
            with self._redis.pipeline() as writing, suppress(WatchError):
                writing.watch(_record(book_id))  # type: ignore[no-untyped-call]
                size = writing.hget(_record(book_id), "size")
                if size is None:
                    raise _no_book()
                change(writing, int(size))
                writing.hincrby(_record(book_id), "revision")
                writing.execute()
                return
        raise Refusal("book-busy", "Others are changing this Verdict Book right now. Try again.")

    # Lending to tables

    def pin(self, book_id: str) -> str:
        """The id of an edition: the book as it is now, for good."""
        if book_id == STARTER_ID:
            return editions.publish(self._redis, STARTER_CONTENTS)
        with self._redis.pipeline() as noting:
            noting.watch(_record(book_id))  # type: ignore[no-untyped-call]
            if current := cast(bytes | None, noting.hget(_record(book_id), "edition")):
                return current.decode()
            edition = editions.publish(self._redis, self.contents(book_id))
            noting.multi()
            noting.hset(_record(book_id), "edition", edition)
            with suppress(WatchError):  # Edited meanwhile: the edition stands, but is no longer the current one.
                noting.execute()
        return edition

    def open(self, edition: str) -> CaseBook:
        """Reads nothing until it is asked for a case."""
        return editions.open_edition(self._redis, edition)

    def export_edition(self, edition: str) -> Any:
        return msgspec.to_builtins(editions.contents_of(self._redis, edition))

    def import_edition(self, data: object) -> str:
        try:
            contents = msgspec.convert(data, Contents)
        except (msgspec.ValidationError, UnicodeError) as error:
            raise BadField("damaged-book", f"The Verdict Book in this file is damaged: {error}.") from error
        return editions.publish(self._redis, checked(contents))
