"""Verdict Books in Redis. Anyone who knows a book's id can read it, and its token is needed to change it."""

import hmac
import secrets
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from hashlib import blake2b, sha256
from itertools import chain
from typing import Annotated, Any, cast

import msgspec
from redis import Redis, WatchError

from courtclerk_errands import pieces
from courtclerk_errands.runner import Errands
from courtclerk_rules.casebook import Case, CaseBook, ChanceCard, case_key, case_label
from courtclerk_rules.games.blind_justice.starter import BUILT_IN
from courtclerk_rules.games.blind_justice.state import Lesson
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import BadField, Forbidden, Missing, Refusal, Unidentified
from courtclerk_speech import content
from courtclerk_speech.languages import current_language
from courtclerk_tables.books import editions, errands, stored
from courtclerk_tables.books.answers import Told
from courtclerk_tables.books.contents import Contents, checked_case, checked_text
from courtclerk_tables.books.editions import BUILT_IN_CONTENTS, decode_case, decode_chance, encode
from courtclerk_tables.books.field_names import BOOK_NAME
from courtclerk_tables.books.search import SearchIndex
from courtclerk_tables.books.stored import Staged, cases_key, no_book, record_key
from courtclerk_tables.store import Write

MAX_NAME = 60
MAX_AWARDS = 500
_EDIT_ATTEMPTS = 50
_KEY_SECONDS = 24 * 3600

Unpriced = Annotated[int, "How many cases lack only an Appeal Cost to be dealt by the app."]


@dataclass(frozen=True)
class NewBook:
    id: str
    token: str
    name: str | None
    count: int
    dealable: bool
    warnings: list[str] = field(default_factory=list)
    unpriced: Unpriced = 0


@dataclass(frozen=True)
class About:
    id: str
    name: str | None
    count: int
    revision: str
    """Differs after every edit, and suits an ETag."""
    dealable: Annotated[bool, "A table with app cards can play it."] = False
    unpriced: Unpriced = 0


Condition = Callable[[str | None], bool]
"""Whether an edit may go ahead, given the stored case's `version_of`, or None if there is no such case."""


class CaseChanged(Refusal):
    status = 412

    def __init__(self, label: str, current: Case | None) -> None:
        detail = (
            say("The book already has another version of case {case}. Nothing changed.")
            if current
            else say("The book no longer has case {case}. Nothing changed.")
        )
        super().__init__("precondition-failed", detail.filled(case=case_label(label)))


def version_of(case: Case) -> str:
    """The same for equal cases, and suits an ETag."""
    return blake2b(encode(case), digest_size=8).hexdigest()


def _no_case(label: str) -> Missing:
    return Missing("no-such-case", say("This Verdict Book has no case {case}.", case=case_label(label)))


def _digest(token: str) -> bytes:
    return sha256(token.encode(errors="replace")).hexdigest().encode()


def making(staged: Staged, name: str | None = None, secret: str | None = None) -> tuple[NewBook, list[Write]]:
    """A new book and the writes that make it. In the commit of whatever needs it, they can leave no stray book."""
    secret = secret or secrets.token_hex(32)
    book_id, token = secret[:20], secret[20:]
    record: dict[str, str | bytes | int] = {
        "token": _digest(token),
        "name": name or "",
        "chance": staged.chance,
        "size": staged.size,
        **staged.tally,
        "revision": 0,
    }
    writes: list[Write] = [("HSET", record_key(book_id), *chain.from_iterable(record.items()))]
    if staged.count:
        writes += pieces.keep_as(staged.cases_key, cases_key(book_id))
    dealable, unpriced = staged.tally["dealable"] > 0, staged.tally["unpriced"]
    return NewBook(book_id, token, name, staged.count, dealable, staged.warnings, unpriced), writes


@cache
def _starter_index(book_id: str, language: str) -> SearchIndex:
    return SearchIndex(BUILT_IN[book_id].cases, content.translations("cases", language))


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
            name = checked_text(name, BOOK_NAME, MAX_NAME)
            secret = self._secret_for(once, encode([name, staged.digest])) if once else None
            made, writes = making(staged, name, secret)
            if not self._redis.exists(record_key(made.id)):
                with self._redis.pipeline() as writing:
                    for command in writes:
                        writing.execute_command(*command)  # type: ignore[no-untyped-call]
                    writing.execute()
        finally:
            self._redis.unlink(staged.cases_key)
        return made

    def _secret_for(self, once: str, request: bytes) -> str:
        """Made of the key and a stored salt, so that the store alone doesn't give the token."""
        asked = blake2b(request, digest_size=16).hexdigest().encode()
        fresh = asked + secrets.token_hex(16).encode()
        slot = f"cc:book-once:{_digest(once).decode()}"
        salt = cast(bytes | None, self._redis.set(slot, fresh, nx=True, get=True, ex=_KEY_SECONDS)) or fresh
        if not salt.startswith(asked):
            raise BadField("idempotency-key-reused", "That Idempotency-Key has already made a different book.")
        return hmac.new(once.encode(), salt, sha256).hexdigest()

    def create_from_file(
        self, data: bytes, name: str | None = None, once: str | None = None, told: Told | None = None
    ) -> NewBook:
        # However small the file: a workbook unpacks, and reading one loads libraries.
        return self.keep(self._errands.run(errands.stage_file, data, told or Told()), name, once)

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
        if book_id not in BUILT_IN and not self._redis.exists(record_key(book_id)):
            raise no_book()

    def about(self, book_id: str) -> About:
        if book_id in BUILT_IN:
            count = len(BUILT_IN[book_id].cases)
            return About(book_id, content.book_name(book_id), count, editions.starter_edition(book_id), dealable=True)
        reading = self._redis.pipeline()
        reading.hmget(record_key(book_id), ["name", "revision", "dealable", "unpriced"])
        reading.hlen(cases_key(book_id))
        (name, revision, dealable, unpriced), count = reading.execute()
        if revision is None:
            raise no_book()
        if unpriced is None:
            dealable, unpriced = self._tally(book_id).values()
        return About(book_id, name.decode() or None, count, revision.decode(), int(dealable) > 0, int(unpriced))

    def _tally(self, book_id: str) -> dict[str, int]:
        """Once, for a book that was stored without its tally."""
        with self._redis.pipeline() as noting:
            noting.watch(record_key(book_id))  # type: ignore[no-untyped-call]
            counts = self.errands_for(book_id).run(errands.tally_book, book_id)
            noting.multi()
            noting.hset(record_key(book_id), mapping=cast(dict[Any, Any], counts))
            with suppress(WatchError):
                noting.execute()
        return counts

    def find_all(self, book_id: str, labels: list[str]) -> dict[str, Case]:
        """Those of the cases that the book has, by the labels as they were given."""
        if book_id in BUILT_IN:
            return {label: case for label in labels if (case := BUILT_IN[book_id].find(label))}
        keys = [case_key(label) for label in labels]
        kept = cast(list[bytes | None], self._redis.hmget(cases_key(book_id), keys)) if keys else []
        return {label: decode_case(case) for label, case in zip(labels, kept, strict=True) if case}

    def case(self, book_id: str, label: str) -> Case:
        case = self.find_all(book_id, [label]).get(label)
        if case is None:
            self.require(book_id)
            raise _no_case(label)
        return case

    def contents(self, book_id: str) -> Contents:
        return stored.read_contents(self._redis, book_id)

    def own_chance(self, book_id: str) -> list[ChanceCard]:
        """Empty for a book that has been deleted."""
        return decode_chance(cast(bytes | None, self._redis.hget(record_key(book_id), "chance")) or b"[]")

    def search(self, book_id: str, query: str, limit: int = 20) -> list[Case]:
        return msgspec.json.decode(self.search_as_json(book_id, query, limit), type=list[Case])

    def search_as_json(self, book_id: str, query: str, limit: int) -> bytes:
        if book_id in BUILT_IN:
            return encode(_starter_index(book_id, current_language()).search(query, limit))
        return self.errands_for(book_id).run(errands.search_as_json, book_id, query, limit)

    # Editing

    def authorize(self, book_id: str, token: str | None) -> None:
        if book_id in BUILT_IN:
            raise Forbidden("read-only-book", "The starter book can't be changed. Make a copy, and change that.")
        kept = cast(bytes | None, self._redis.hget(record_key(book_id), "token"))
        if kept is None:
            raise no_book()
        if not token:
            raise Unidentified("no-token", "Changing a Verdict Book needs the token that came with it.")
        if not hmac.compare_digest(kept, _digest(token)):
            raise Forbidden("not-your-book", "That token isn't this Verdict Book's.")

    def put_case(self, book_id: str, token: str | None, case: Case, only_if: Condition | None = None) -> Case:
        """Adds a case, or replaces the one with its label."""
        self.authorize(book_id, token)
        case = checked_case(case)
        self._edit(book_id, case.case, case, only_if)
        return case

    def delete_case(self, book_id: str, token: str | None, label: str, only_if: Condition | None = None) -> None:
        self.authorize(book_id, token)
        self._edit(book_id, label, None, only_if)

    def put_awards(
        self,
        book_id: str,
        token: str | None,
        awards: Mapping[str, int | None],
        seen: Mapping[str, int | None] | None = None,
    ) -> dict[str, Case | None]:
        """Sets those awards in one edit, and keeps what else is known of their cases. None removes a case.

        `seen` has the awards that the caller means to replace, with None for a new case. A case that has another by
        now is left alone, and given back as it is.
        """
        self.authorize(book_id, token)
        if len(awards) > MAX_AWARDS:
            raise BadField("too-many-awards", say("At most {most} awards can be set at once.", most=MAX_AWARDS))
        if len(set(map(case_key, awards))) < len(awards):
            raise BadField("case-repeated", "One case is listed twice, under different spellings.")
        disputed: dict[str, Case | None] = {}

        def writes() -> list[Write]:
            disputed.clear()
            known, changes = self.find_all(book_id, list(awards)), {}
            for label, award in awards.items():
                case = known.get(label)
                stands = case.award if case else None
                if stands == award:
                    continue
                if seen is not None and stands != seen.get(label):
                    disputed[label] = case
                else:
                    changes[label] = None if award is None else replace(case or Case(label, award), award=award)
            return self.amendment(book_id, changes)

        self._revise(book_id, writes)
        return disputed

    def rename(self, book_id: str, token: str | None, name: str) -> None:
        self.authorize(book_id, token)
        record, name = record_key(book_id), checked_text(name, BOOK_NAME, MAX_NAME) or ""
        self._revise(book_id, lambda: [("HSET", record, "name", name), ("HINCRBY", record, "revision", 1)])

    def delete(self, book_id: str, token: str | None) -> None:
        """Tables that have started keep their editions."""
        self.authorize(book_id, token)
        self._redis.unlink(record_key(book_id), cases_key(book_id), stored.index_key(book_id))

    def amendment(self, book_id: str, changes: Mapping[str, Case | None]) -> list[Write]:
        """For a caller that has the right to edit the book, and commits only if its revision is unchanged."""
        return stored.amendment(self._redis, book_id, changes)

    def _edit(self, book_id: str, label: str, case: Case | None, only_if: Condition | None) -> None:
        def writes() -> list[Write]:
            current = self.find_all(book_id, [label]).get(label)
            if not (case or current):
                raise _no_case(label)
            if only_if and not only_if(version_of(current) if current else None):
                raise CaseChanged(label, current)
            return self.amendment(book_id, {label: case})

        self._revise(book_id, writes)

    def _revise(self, book_id: str, writes: Callable[[], list[Write]]) -> None:
        """`writes` reads what it needs, and is called again if the book changes before they are made."""
        for _ in range(_EDIT_ATTEMPTS):
            with self._redis.pipeline() as writing, suppress(WatchError):
                writing.watch(record_key(book_id))  # type: ignore[no-untyped-call]
                self.require(book_id)
                commands = writes()
                writing.multi()
                for command in commands:
                    writing.execute_command(*command)  # type: ignore[no-untyped-call]
                writing.execute()
                return
        raise Refusal("book-busy", "Others are changing this Verdict Book right now. Try again.")

    # Lending to tables

    def pin(self, book_id: str, appeal_cost: int | None = None) -> str:
        """The id of an edition: the book as it is now, for good, with `appeal_cost` on each case that has none."""
        if book_id in BUILT_IN:
            return editions.publish(self._redis, BUILT_IN_CONTENTS[book_id])
        if appeal_cost is not None:
            return self.errands_for(book_id).run(errands.publish, book_id, appeal_cost)
        with self._redis.pipeline() as noting:
            noting.watch(record_key(book_id))  # type: ignore[no-untyped-call]
            current = cast(bytes | None, noting.hget(record_key(book_id), "edition"))
            # An edit just now would have left it unused, and free to be deleted until it is held.
            if current and editions.hold(self._redis, current.decode()):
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
