"""A club as one JSON file, with its books, and without its id, its tokens or its tables' codes."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace
from redis import Redis

from courtclerk_clubs import overview, results, sets, shelf
from courtclerk_clubs.clubs import Access, Clubs
from courtclerk_clubs.records import (
    MAX_BOOKS,
    MAX_QUESTIONS,
    MAX_REGULARS,
    MAX_RESULTS,
    MAX_SETS,
    Id,
    Moment,
    Reading,
    Regular,
    StoredBook,
    StoredQuestion,
    StoredResult,
    StoredSet,
    StoredSetup,
    Word,
    encode,
)
from courtclerk_clubs.teaching import BOOK_OPTION
from courtclerk_clubs.visit import Visit
from courtclerk_errands import pieces
from courtclerk_rules.games.blind_justice.starter import BUILT_IN
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import TooLarge
from courtclerk_rules.registry import GAMES
from courtclerk_tables import formats, keys, saves
from courtclerk_tables.books.contents import Contents

KIND = "courtclerk-club"
MAX_FILE_BYTES = 48 * 1024 * 1024
_LEEWAY = 1000
"""Games that were under way when a club became full are still recorded."""


class FiledBook(Struct):
    name: Word | None
    shelved_ms: Moment
    binned_ms: Moment | None
    contents: Contents


class FiledSet(Struct):
    cover: StoredSet
    options: dict[str, Any]


class ClubFile(Struct, kw_only=True):
    """Books go by numbers of the file's own, since a book's id is a key to it."""

    format: int = formats.FORMAT
    kind: str = KIND
    name: Word | None
    made_ms: Moment
    saved_ms: Moment
    regulars: Annotated[dict[Id, Regular], Meta(max_length=MAX_REGULARS)]
    merged: Annotated[dict[Id, Id], Meta(max_length=20 * MAX_REGULARS)]
    sets: Annotated[dict[Id, FiledSet], Meta(max_length=MAX_SETS)]
    books: Annotated[dict[Id, FiledBook], Meta(max_length=2 * MAX_BOOKS)]
    own_book: Id | None
    questions: Annotated[list[StoredQuestion], Meta(max_length=MAX_QUESTIONS)]
    setups: dict[str, StoredSetup]
    notes: dict[str, Any]
    met: dict[Reading, Annotated[int, Meta(ge=0, le=10**9)]]
    results: Annotated[list[StoredResult], Meta(max_length=MAX_RESULTS + _LEEWAY)]


def with_books(options: dict[str, Any], book_ids: dict[str, str]) -> dict[str, Any]:
    """A book that doesn't travel with the file is left out, unless it is the starter, which every server has."""
    book = options.get(BOOK_OPTION)
    if not isinstance(book, str) or book in BUILT_IN:
        return options
    return {**options, BOOK_OPTION: book_ids.get(book)}


def cards_with_books(met: dict[str, int], book_ids: dict[str, str]) -> dict[str, int]:
    piles = {pile: pile for pile in (*GAMES, *BUILT_IN)} | book_ids
    cards = ((*card.partition(":"), times) for card, times in met.items())
    return {f"{piles[pile]}:{name}": times for pile, _, name, times in cards if pile in piles}


def export(redis: Redis, club_id: str) -> bytes:
    visit = Clubs(redis).visit(Access(club_id))
    club, setups = visit.club, overview.stored_setups(visit)
    options = {key: sets.options_of(visit, key) for key, each in club.sets.items() if not shelf.is_gone(visit, each)}
    books = _books_of(visit, [*options.values(), *(setup.options for setup in setups.values())])
    numbers = {book_id: f"{number:08x}" for number, book_id in enumerate(books, 1)}
    met = {card.decode(): int(times) for card, times in pieces.read_hash(redis, keys.met(club.id)).items()}
    file = ClubFile(
        name=club.name,
        made_ms=club.made_ms,
        saved_ms=visit.now_ms,
        regulars={key: replace(regular, was=None, only_at=None) for key, regular in club.regulars.items()},
        merged=club.merged,
        sets={
            key: FiledSet(replace(club.sets[key], share_code=None), with_books(held, numbers))
            for key, held in options.items()
        },
        books={numbers[book_id]: book for book_id, book in books.items()},
        own_book=numbers.get(club.own_book or ""),
        questions=[replace(each, book=numbers[each.book]) for each in club.questions.values() if each.book in numbers],
        setups={game: replace(setup, options=with_books(setup.options, numbers)) for game, setup in setups.items()},
        notes=club.notes,
        met=cards_with_books(met, numbers),
        results=[replace(each, code=None, taught=[]) for some in results.oldest_first(redis, club.id) for each in some],
    )
    document = msgspec.json.decode(encode(file))
    sealed = encode({**document, "checksum": saves.checksum(document)})
    if len(sealed) > MAX_FILE_BYTES:
        raise _too_large()
    return sealed


def _too_large() -> TooLarge:
    return TooLarge(
        "club-too-large",
        say(
            "A club's file holds at most {most} MB, and its Verdict Books take it past that. Export the largest "
            "by themselves and delete them, or ask the host for a backup.",
            most=MAX_FILE_BYTES >> 20,
        ),
    )


def _books_of(visit: Visit, options: list[dict[str, Any]]) -> dict[str, FiledBook]:
    """Those on the shelf, and those that only a set or a set-up names."""
    shelved = {key: book for key, book in visit.club.books.items() if not shelf.is_gone(visit, book)}
    named = [book for each in options if isinstance(book := each.get(BOOK_OPTION), str)]
    found: dict[str, FiledBook] = {}
    size = 0
    for book_id in dict.fromkeys([*shelved, *named]):
        wanted = book_id in shelved or (book_id not in BUILT_IN and len(found) < MAX_BOOKS)
        if wanted and (cover := shelf.about(visit, book_id)):
            book = shelved.get(book_id) or StoredBook(token=None, shelved_ms=visit.now_ms)
            found[book_id] = FiledBook(cover.name, book.shelved_ms, book.binned_ms, visit.library.contents(book_id))
            if (size := size + len(encode(found[book_id]))) > MAX_FILE_BYTES:
                raise _too_large()
    return found
