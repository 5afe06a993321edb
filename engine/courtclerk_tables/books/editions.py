"""Editions: copies of a book that never change, so that a table plays with the book as it was at its start.

An edition is one Redis hash, named by a digest of its contents. Tables that play the same book share it,
and its name says nothing of the book's id.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from hashlib import blake2b
from typing import cast

import msgspec
from redis import Redis

from courtclerk_errands import pieces
from courtclerk_rules.casebook import STARTER_ID, Case, CaseBook, ChanceCard, Level, case_key, decks_of
from courtclerk_rules.games.blind_justice.starter import BUILT_IN
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import BadField, Missing
from courtclerk_tables.books.contents import MAX_BOOK_BYTES, Contents, checked, in_order, too_much_text

BUILT_IN_CONTENTS = {book_id: Contents(list(book.cases), list(book.chance)) for book_id, book in BUILT_IN.items()}
STARTER_CONTENTS = BUILT_IN_CONTENTS[STARTER_ID]

PREFIX = "cc:book-edition:"
HELD_SECONDS = 600

encode = msgspec.json.encode
decode_case = msgspec.json.Decoder(Case).decode
decode_chance = msgspec.json.Decoder(list[ChanceCard]).decode


def _key(edition: str) -> str:
    return PREFIX + edition


def use_key(edition: str) -> str:
    """Says `held` while a table is about to take the edition up, and then when that was."""
    return f"{pieces.PREFIX}edition-use:{edition}"


def hold(redis: Redis, edition: str, seconds: int = HELD_SECONDS) -> bool:
    """Keeps it from being deleted as unused, and says whether it is stored."""
    redis.set(use_key(edition), "held", ex=seconds)
    return bool(redis.exists(_key(edition)))


def taken_up(edition: str, now_ms: int) -> tuple[str | int, ...]:
    """The command that ends a hold, for the commit that makes a table refer to the edition."""
    return ("SET", use_key(edition), now_ms, "EX", HELD_SECONDS)


def all_stored(redis: Redis) -> Iterator[str]:
    return (key.decode().removeprefix(PREFIX) for key in redis.scan_iter(f"{PREFIX}*", count=1000))


def _lost() -> Missing:
    return Missing("no-such-edition", "This table's copy of the Verdict Book is no longer on the server.")


def _name(contents: Contents) -> str:
    encoded = encode(contents)
    if len(encoded) > MAX_BOOK_BYTES + (1 << 20):  # Room for the Chance cards, which a book's limit leaves out.
        raise too_much_text()
    return blake2b(encoded, digest_size=16).hexdigest()


@cache
def starter_edition(book_id: str = STARTER_ID) -> str:
    return _name(BUILT_IN_CONTENTS[book_id])


def built_in_ids() -> dict[str, str]:
    """The built-in books' ids, by edition."""
    return {starter_edition(book_id): book_id for book_id in BUILT_IN}


def publish(redis: Redis, contents: Contents) -> str:
    # The starter book is stored too: a later release may change it under a game in progress.
    if book_id := next((book_id for book_id, own in BUILT_IN_CONTENTS.items() if contents is own), None):
        edition = starter_edition(book_id)
    else:
        contents = Contents(in_order({case_key(case.case): case for case in contents.cases}), contents.chance)
        edition = _name(contents)
    if not hold(redis, edition):
        keys = {case.case: case_key(case.case) for case in contents.cases}
        fields = {f"case:{keys[case.case]}": encode(case) for case in contents.cases}
        fields["chance"] = encode(contents.chance)
        for level, deck in decks_of(contents.cases).items():
            fields[f"size:{level}"] = encode(len(deck))
            fields.update({f"{level}:{index}": keys[case.case].encode() for index, case in enumerate(deck)})
        with redis.pipeline() as keeping:
            pieces.keep_in(keeping, pieces.put_hash(redis, fields), _key(edition))
            keeping.execute()
    return edition


def contents_of(redis: Redis, edition: str) -> Contents:
    if book_id := built_in_ids().get(edition):
        return BUILT_IN_CONTENTS[book_id]
    fields = pieces.read_hash(redis, _key(edition))
    if not fields:
        raise _lost()
    cases = {name[5:].decode(): decode_case(value) for name, value in fields.items() if name.startswith(b"case:")}
    return Contents(in_order(cases), decode_chance(fields[b"chance"]))


def from_save(data: object) -> Contents:
    try:
        return checked(msgspec.convert(data, Contents))
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadField(
            "damaged-book", say("The Verdict Book in this file is damaged: {cause}.", cause=str(error))
        ) from error


def open_edition(redis: Redis, edition: str) -> CaseBook:
    book_id = built_in_ids().get(edition)
    return BUILT_IN[book_id] if book_id else _StoredEdition(redis, _key(edition))


class _StoredEdition:
    def __init__(self, redis: Redis, key: str) -> None:
        self._redis, self._key = redis, key

    def find(self, label: str) -> Case | None:
        stored = cast(bytes | None, self._redis.hget(self._key, f"case:{case_key(label)}"))
        return decode_case(stored) if stored else None

    def deck_size(self, level: Level) -> int:
        return int(self._field(f"size:{level}"))

    def deck_case(self, level: Level, index: int) -> Case:
        return decode_case(self._field(f"case:{self._field(f'{level}:{index}').decode()}"))

    def chance_cards(self, level: Level) -> Sequence[ChanceCard]:
        return [card for card in decode_chance(self._field("chance")) if card.level == level]

    def _field(self, name: str) -> bytes:
        stored = cast(bytes | None, self._redis.hget(self._key, name))
        if stored is None:
            raise _lost()
        return stored
