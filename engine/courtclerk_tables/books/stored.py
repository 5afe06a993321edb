"""A book in the store: two hashes, its record and its cases by `case_key`."""

import re
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import cast

from redis import Redis

from courtclerk_errands import pieces
from courtclerk_rules.casebook import STARTER_ID, case_key
from courtclerk_rules.games.blind_justice.starter import STARTER
from courtclerk_rules.refusal import Missing
from courtclerk_tables.books.contents import MAX_BOOK_BYTES, Contents, checked, in_order, too_much_text
from courtclerk_tables.books.editions import decode_case, decode_chance, encode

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
    dealable: bool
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
    return book_id == STARTER_ID or int(cast(bytes, redis.hget(record_key(book_id), "size") or 0)) <= LIGHT_BYTES


def read_contents(redis: Redis, book_id: str) -> Contents:
    """The whole book, in order. The built-in Chance cards, which every book falls back on, aren't listed."""
    if book_id == STARTER_ID:
        return Contents(list(STARTER.cases))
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
    return Staged(pieces.put_hash(redis, cases), len(cases), size, encode(contents.chance), contents.dealable, digest)
