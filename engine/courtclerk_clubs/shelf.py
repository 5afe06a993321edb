"""The Verdict Books on a club's shelf, and the bin that books and sets share."""

from dataclasses import dataclass
from typing import Annotated, Literal

from courtclerk_clubs.records import BIN_MS, MAX_BOOKS, MAX_SETS, StoredBook, StoredSet
from courtclerk_clubs.visit import Visit
from courtclerk_rules.games.blind_justice import GAME as BLIND_JUSTICE
from courtclerk_rules.games.blind_justice.starter import BUILT_IN
from courtclerk_rules.messages import Message, say
from courtclerk_rules.refusal import Forbidden, Missing, Refusal
from courtclerk_tables import club_keys, codes
from courtclerk_tables.books.library import About, Unpriced

_FULL_OF_SETS = say("A club's shelf holds at most {most} sets. Move some to the bin first.", most=MAX_SETS)
_FULL_OF_BOOKS = say("A club's shelf holds at most {most} Verdict Books. Move some to the bin first.", most=MAX_BOOKS)


@dataclass
class ShelvedBook:
    id: str
    name: str | None
    count: int
    dealable: Annotated[bool, "A table with app cards can play it."]
    unpriced: Unpriced
    editable: Annotated[bool, "The club has its token, so a keeper can change it."]
    own: Annotated[bool, "Tables without an editable book of the club's teach this one."]


@dataclass
class Binned:
    kind: Literal["set", "book"]
    id: str
    game: str
    name: str | None
    until_ms: int


def about(visit: Visit, book_id: str) -> About | None:
    """None for a book that whoever holds its token has deleted."""
    try:
        return visit.library.about(book_id)
    except Missing:
        return None


def books(visit: Visit) -> list[ShelvedBook]:
    newest_first = sorted(visit.club.books.items(), key=lambda entry: -entry[1].shelved_ms)
    covers = [about(visit, book_id) for book_id, book in newest_first if book.binned_ms is None]
    return [_shown(visit, cover) for cover in covers if cover]


def book(visit: Visit, book_id: str) -> ShelvedBook:
    visit.keeper()
    _require(visit, book_id)
    return _shown(visit, visit.library.about(book_id))


def _shown(visit: Visit, cover: About) -> ShelvedBook:
    editable, own = visit.club.books[cover.id].token is not None, cover.id == visit.club.own_book
    return ShelvedBook(cover.id, cover.name, cover.count, cover.dealable, cover.unpriced, editable, own)


def _require(visit: Visit, book_id: str) -> StoredBook:
    found = visit.club.books.get(book_id)
    if found is None or is_gone(visit, found):
        raise Missing("not-shelved", "That Verdict Book isn't on the club's shelf.")
    return found


def token_of(visit: Visit, book_id: str | None) -> str | None:
    """The token of a book that is on the shelf, and not in the bin."""
    found = visit.club.books.get(book_id or "")
    return found.token if found and found.binned_ms is None else None


def shelve(visit: Visit, book_id: str, token: str | None) -> None:
    visit.keeper()
    if book_id in BUILT_IN:
        raise Forbidden("read-only-book", "Every club has the starter book already.")
    if token:
        visit.library.authorize(book_id, token)
    visit.library.require(book_id)
    if book_id not in visit.club.books:
        make_room_for_books(visit, 1)
    shelved = visit.club.books.setdefault(book_id, StoredBook(token=None, shelved_ms=visit.now_ms))
    shelved.token, shelved.binned_ms = token or shelved.token, None


def bin_book(visit: Visit, book_id: str) -> None:
    visit.keeper()
    shelved = _require(visit, book_id)
    shelved.binned_ms = shelved.binned_ms or visit.now_ms


def restore_book(visit: Visit, book_id: str) -> None:
    visit.keeper()
    _require(visit, book_id).binned_ms = None
    visit.library.require(book_id)


# The bin


def is_gone(visit: Visit, item: StoredBook | StoredSet) -> bool:
    return item.binned_ms is not None and item.binned_ms + BIN_MS <= visit.now_ms


def binned(visit: Visit) -> list[Binned]:
    items = [
        Binned("set", set_id, stored.game, stored.name, stored.binned_ms + BIN_MS)
        for set_id, stored in visit.club.sets.items()
        if stored.binned_ms is not None
    ]
    items += [
        Binned("book", book_id, BLIND_JUSTICE.id, cover.name, stored.binned_ms + BIN_MS)
        for book_id, stored in visit.club.books.items()
        if stored.binned_ms is not None and (cover := about(visit, book_id))
    ]
    return sorted((item for item in items if item.until_ms > visit.now_ms), key=lambda item: -item.until_ms)


def empty_old_bin(visit: Visit) -> None:
    for set_id in [set_id for set_id, stored in visit.club.sets.items() if is_gone(visit, stored)]:
        _drop_set(visit, set_id)
    for book_id in [book_id for book_id, stored in visit.club.books.items() if is_gone(visit, stored)]:
        _drop_book(visit, book_id)


def make_room_for_sets(visit: Visit, wanted: int) -> None:
    for set_id in _giving_way(visit.club.sets, MAX_SETS - wanted, _FULL_OF_SETS):
        _drop_set(visit, set_id)


def make_room_for_books(visit: Visit, wanted: int) -> None:
    if len(visit.club.books) + wanted > MAX_BOOKS:
        for book_id in [book_id for book_id in visit.club.books if about(visit, book_id) is None]:
            _drop_book(visit, book_id)
    for book_id in _giving_way(visit.club.books, MAX_BOOKS - wanted, _FULL_OF_BOOKS):
        _drop_book(visit, book_id)


def _giving_way(items: dict[str, StoredSet] | dict[str, StoredBook], most: int, full: Message) -> list[str]:
    """What has been longest in the bin, as far as it has to go."""
    too_many = max(0, len(items) - most)
    in_bin = sorted((item.binned_ms, key) for key, item in items.items() if item.binned_ms is not None)
    if len(in_bin) < too_many:
        raise Refusal("shelf-full", full)
    return [key for _, key in in_bin[:too_many]]


def _drop_set(visit: Visit, set_id: str) -> None:
    if code := visit.club.sets.pop(set_id).share_code:
        visit.writes.append(("DEL", club_keys.pass_for(codes.digest(code))))
    visit.writes.append(("HDEL", club_keys.sets(visit.club.id), set_id))


def _drop_book(visit: Visit, book_id: str) -> None:
    """The book itself stays on the server: other people may have its link."""
    club = visit.club
    del club.books[book_id]
    club.questions = {key: question for key, question in club.questions.items() if question.book != book_id}
