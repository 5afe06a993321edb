"""Everything that goes through a whole book. The API has a worker do these, unless the book is small."""

from contextlib import suppress
from dataclasses import replace
from typing import cast

import msgspec
from msgspec import msgpack
from redis import Redis

from courtclerk_errands import pieces
from courtclerk_rules.casebook import Case, case_key
from courtclerk_rules.games.blind_justice.book import taught
from courtclerk_rules.games.blind_justice.state import Lesson
from courtclerk_tables.books import editions, export, stored
from courtclerk_tables.books.answers import Told
from courtclerk_tables.books.contents import Contents, tally
from courtclerk_tables.books.importer import Preview, preview_book, read_book
from courtclerk_tables.books.search import WordIndex
from courtclerk_tables.books.stored import Staged

INDEX_SECONDS = 3600


def preview_file(redis: Redis, data: bytes, told: Told, ask: bool) -> Preview:
    return preview_book(data, told.columns, told.encoding, told.unit, ask)


def stage_file(redis: Redis, data: bytes, told: Told) -> Staged:
    reading = read_book(data, told.columns, told.encoding, told.unit)
    return replace(stored.stage(redis, reading.contents), warnings=reading.warnings)


def stage_copy(redis: Redis, book_id: str) -> Staged:
    return stored.stage(redis, stored.read_contents(redis, book_id))


def stage_taught(redis: Redis, edition: str | None, learned: list[Lesson]) -> Staged:
    contents = editions.contents_of(redis, edition) if edition else Contents([])
    cases = {case_key(case.case): case for case in contents.cases}
    for lesson in learned:
        key = case_key(lesson.case)
        cases[key] = taught(cases.get(key), lesson)
    own_chance = [] if edition in editions.built_in_ids() else contents.chance
    return stored.stage(redis, Contents(list(cases.values()), own_chance))


def publish(redis: Redis, book_id: str, appeal_cost: int | None = None) -> str:
    """`appeal_cost` goes to each case that has none."""
    contents = stored.read_contents(redis, book_id)
    cases = [replace(case, appeal_cost=appeal_cost) if case.appeal_cost is None else case for case in contents.cases]
    return editions.publish(redis, replace(contents, cases=cases))


def export_csv(redis: Redis, book_id: str) -> bytes:
    return export.export_csv(stored.read_contents(redis, book_id))


def export_xlsx(redis: Redis, book_id: str) -> bytes:
    return export.export_xlsx(stored.read_contents(redis, book_id))


def tally_book(redis: Redis, book_id: str) -> dict[str, int]:
    return tally(stored.read_contents(redis, book_id).cases)


def cases_as_json(redis: Redis, book_id: str) -> tuple[bytes, int, bool]:
    """The cases, how many they are, and whether the app can deal from them."""
    contents = stored.read_contents(redis, book_id)
    return editions.encode(contents.cases), len(contents.cases), contents.dealable


def search_as_json(redis: Redis, book_id: str, query: str, limit: int) -> bytes:
    keys = _index_of(redis, book_id).find(query, limit)
    found: list[Case] = []
    for start in range(0, len(keys), 100):
        cases = cast(list[bytes | None], redis.hmget(stored.cases_key(book_id), keys[start : start + 100]))
        found += map(editions.decode_case, filter(None, cases))
    return editions.encode(found)


def _index_of(redis: Redis, book_id: str) -> WordIndex:
    """Made once for each state of the book, and kept in the store, since a job's process ends with it."""
    # With the size, as a restored backup can bring an earlier revision's number back.
    state = str(redis.hmget(stored.record_key(book_id), ["revision", "size"]))
    # An index that is replaced while it is being read is made again.
    with suppress(msgspec.MsgspecError):
        kept = pieces.read_bytes(redis, stored.index_key(book_id))
        made_for, index = msgpack.decode(kept, type=tuple[str, WordIndex])
        if made_for == state:
            return index
    index = WordIndex.of(stored.read_contents(redis, book_id).cases)
    redis.rename(pieces.put_bytes(redis, msgpack.encode((state, index)), INDEX_SECONDS), stored.index_key(book_id))
    return index
