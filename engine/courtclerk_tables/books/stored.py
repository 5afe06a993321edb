"""A book in the store: two hashes, its record and its cases by `case_key`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import cast

from redis import Redis

from courtclerk_errands import pieces
from courtclerk_errands.turns import in_turns
from courtclerk_rules.casebook import Case, case_key
from courtclerk_rules.games.blind_justice.starter import BUILT_IN
from courtclerk_rules.refusal import Missing
from courtclerk_tables.books.contents import (
    MAX_BOOK_BYTES,
    MAX_CASES,
    Contents,
    checked,
    checked_case,
    in_order,
    tally,
    too_many_cases,
    too_much_text,
)
from courtclerk_tables.books.editions import decode_case, decode_chance, encode
from courtclerk_tables.store import Write

LIGHT_BYTES = 48 * 1024
"""Anything done to a book this small takes a few milliseconds. It is about 350 cases without their text."""

_BOOK_ID = re.compile(r"[0-9a-f]{20}")


@dataclass(frozen=True)
class Staged:
    """A checked book that waits in the store to be given an id."""

    cases_key: str
    count: int
    size: int
    chance: bytes
    tally: dict[str, int]
    digest: str
    warnings: list[str] = field(default_factory=list)


def no_book() -> Missing:
    return Missing("no-such-book", "There is no Verdict Book with that id on this server.")


def record_key(book_id: str) -> str:
    if not _BOOK_ID.fullmatch(book_id):
        raise no_book()
    return f"cc:book:{book_id}"


def cases_key(book_id: str) -> str:
    return f"{record_key(book_id)}:cases"


def index_key(book_id: str) -> str:
    """Outside `cc:`, so that backups leave it out."""
    return f"cc-derived:book-index:{book_id}"


def is_light(redis: Redis, book_id: str) -> bool:
    return book_id in BUILT_IN or int(cast(bytes, redis.hget(record_key(book_id), "size") or 0)) <= LIGHT_BYTES


def read_contents(redis: Redis, book_id: str) -> Contents:
    """The whole book, in order. The built-in Chance cards, which every book falls back on, aren't listed."""
    if book_id in BUILT_IN:
        return Contents(list(BUILT_IN[book_id].cases))
    cases = pieces.read_hash(redis, cases_key(book_id))
    # Afterwards, or a book that was deleted meanwhile would be read in part.
    chance = cast(bytes | None, redis.hget(record_key(book_id), "chance"))
    if chance is None:
        raise no_book()
    return Contents(in_order({key.decode(): decode_case(case) for key, case in cases.items()}), decode_chance(chance))


def stage(redis: Redis, contents: Contents) -> Staged:
    contents = checked(contents)
    cases = {case_key(case.case): encode(case) for case in contents.cases}
    size = sum(map(len, cases.values()))
    if size > MAX_BOOK_BYTES:
        raise too_much_text()
    digest = blake2b(encode(contents), digest_size=16).hexdigest()
    return Staged(
        pieces.put_hash(redis, cases), len(cases), size, encode(contents.chance), tally(contents.cases), digest
    )


def amendment(redis: Redis, book_id: str, changes: Mapping[str, Case | None]) -> list[Write]:
    """The writes that put those cases under their labels, or remove those given as None.

    They are right only for the book as it is now, so the caller commits them on condition of its revision.
    """
    record, cases = record_key(book_id), cases_key(book_id)
    wanted = {case_key(label): case and checked_case(case) for label, case in in_turns(changes.items())}
    if not wanted:
        return []
    with redis.pipeline() as reading:
        reading.hmget(record, ["size", "unpriced"])
        reading.hlen(cases)
        reading.hmget(cases, list(wanted))
        (size, tallied), count, before = reading.execute()
    if size is None:
        raise no_book()
    size = int(size)
    writes: list[Write] = []
    for (key, case), old in zip(wanted.items(), before, strict=True):
        new = encode(case) if case else b""
        size += len(new) - len(old or b"")
        count += bool(new) - bool(old)
        writes.append(("HSET", cases, key, new) if new else ("HDEL", cases, key))
    if count > MAX_CASES:
        raise too_many_cases()
    if size > MAX_BOOK_BYTES:
        raise too_much_text()
    if tallied is not None:
        gained, lost = tally(filter(None, wanted.values())), tally(map(decode_case, filter(None, before)))
        writes += [("HINCRBY", record, name, gained[name] - lost[name]) for name in gained]
    return [*writes, ("HSET", record, "size", size), ("HDEL", record, "edition"), ("HINCRBY", record, "revision", 1)]
