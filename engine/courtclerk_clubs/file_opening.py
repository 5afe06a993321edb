"""Making a club of a file: errands check it and put it in the store, and one commit gives it its place."""

from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import blake2b

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from redis import Redis

from courtclerk_clubs import overview, regulars, sets, shelf
from courtclerk_clubs.clubs import Access, Clubs
from courtclerk_clubs.files import KIND, ClubFile, cards_with_books, with_books
from courtclerk_clubs.records import (
    MAX_SPELLINGS,
    Club,
    Regular,
    StoredBook,
    StoredResult,
    encode,
    new_id,
    tidy_name,
)
from courtclerk_clubs.visit import Visit
from courtclerk_errands import pieces
from courtclerk_errands.runner import Errands
from courtclerk_rules.casebook import Case
from courtclerk_rules.messages import Message, in_turn, say
from courtclerk_rules.refusal import BadField, Refusal, Unreadable
from courtclerk_rules.registry import GAMES
from courtclerk_speech.languages import worded
from courtclerk_tables import club_keys, formats, json_text, keys, names, saves
from courtclerk_tables.books import stored as stored_books
from courtclerk_tables.books.contents import Contents, checked, checked_case, checked_text
from courtclerk_tables.books.field_names import BOOK_NAME
from courtclerk_tables.books.library import MAX_NAME as MAX_BOOK_NAME
from courtclerk_tables.books.library import making
from courtclerk_tables.books.stored import Staged

_MOST_BYTES_OF_REGULARS = 2 * 1024 * 1024
"""Every visit reads them. Only an edited file comes near it."""
_FAR_TOO_MUCH = say("This club's file is damaged: it holds far more than a club can.")


@dataclass
class StagedBook:
    name: str | None
    shelved_ms: int
    binned_ms: int | None
    cases: Staged | None
    same_as: str | None
    """A book on the shelf that the file is being added to, which says just the same."""


@dataclass
class StagedClub:
    """A checked file whose results and cases wait in the store."""

    rest: bytes
    """The `ClubFile`, without them."""
    books: dict[str, StagedBook]
    results: int
    results_key: str | None
    order_keys: dict[str, str]
    """By game, and under the empty name for all games."""
    checksum: str


def stage(redis: Redis, data: bytes, joining: str | None) -> StagedClub:
    """`joining` is the id of the club that the file is to be added to."""
    checksum, file = _read(data)
    known = _shelved_by_contents(Clubs(redis).visit(Access(joining))) if joining else {}
    books = {}
    for number, book in file.books.items():
        same_as = known.get(_digest(book.name, book.contents))
        cases = None if same_as else stored_books.stage(redis, book.contents)
        books[number] = StagedBook(book.name, book.shelved_ms, book.binned_ms, cases, same_as)
    lists = {game: [each for each in file.results if game in ("", each.game)] for game in ("", *GAMES)}
    return StagedClub(
        rest=encode(replace(file, books={}, results=[])),
        books=books,
        results=len(file.results),
        results_key=_put_hash(redis, {result.id: result for result in file.results}),
        order_keys={game: _put_order(redis, listed) for game, listed in lists.items() if listed},
        checksum=checksum,
    )


def _digest(name: str | None, contents: Contents) -> str:
    return blake2b(encode([name, contents])).hexdigest()


def _shelved_by_contents(visit: Visit) -> dict[str, str]:
    covers = [
        shelf.about(visit, book_id) for book_id, book in visit.club.books.items() if not shelf.is_gone(visit, book)
    ]
    return {_digest(cover.name, visit.library.contents(cover.id)): cover.id for cover in covers if cover}


def _put_order(redis: Redis, listed: list[StoredResult]) -> str:
    key = pieces.new_key()
    for start in range(0, len(listed), pieces.PIECE_ITEMS):
        some = {result.id: result.at_ms for result in listed[start : start + pieces.PIECE_ITEMS]}
        with redis.pipeline() as writing:
            writing.zadd(key, some)
            writing.expire(key, pieces.KEPT_SECONDS)
            writing.execute()
    return key


def adopt(visit: Visit, staged: StagedClub, errands: Errands) -> None:
    """Fills a new club. Its books are made here and not in an errand, since they come with tokens."""
    club, book_ids = visit.club, {}
    for number, book in staged.books.items():
        made, writes = making(book.cases, book.name) if book.cases else (None, [])
        visit.writes += writes
        book_ids[number] = made.id if made else book.same_as or ""
        club.books[book_ids[number]] = StoredBook(
            token=made.token if made else None, shelved_ms=book.shelved_ms, binned_ms=book.binned_ms
        )
    filled, hash_keys = errands.run(stage_rest, staged.rest, book_ids)
    visit.club = replace(
        filled, id=club.id, seed=club.seed, phones=club.phones, books=club.books, results=staged.results
    )
    lasting = (club_keys.sets(club.id), club_keys.setups(club.id), keys.met(club.id), club_keys.results(club.id))
    places = [
        *zip([*hash_keys, staged.results_key], lasting, strict=True),
        *((key, club_keys.order(club.id, game)) for game, key in staged.order_keys.items()),
    ]
    visit.writes += [write for key, place in places if key for write in pieces.keep_as(key, place)]


def discard(opened: Visit) -> None:
    """Takes back a club that `adopt` filled only for it to be merged, with the books that were made for it."""
    if opened.club.phones:
        # An earlier request with the same idempotency key made it, for people to use.
        return
    opened.redis.unlink(*club_keys.everything_of(opened.club.id))
    for book_id, book in opened.club.books.items():
        if book.token:
            opened.library.delete(book_id, book.token)


def stage_rest(redis: Redis, rest: bytes, book_ids: dict[str, str]) -> tuple[Club, list[str | None]]:
    """What names the books, now that they have ids: the club, and the keys of its sets, set-ups and cards met."""
    file = msgspec.json.decode(rest, type=ClubFile)
    options = {key: with_books(each.options, book_ids) for key, each in file.sets.items()}
    club = Club(
        id="",
        seed=b"",
        name=file.name,
        made_ms=file.made_ms,
        regulars=file.regulars,
        merged=file.merged,
        sets={key: replace(each.cover, fingerprint=sets.fingerprint(options[key])) for key, each in file.sets.items()},
        own_book=book_ids.get(file.own_book or ""),
        questions={new_id(): replace(each, book=book_ids[each.book]) for each in file.questions},
        notes=file.notes,
    )
    setups = {game: replace(setup, options=with_books(setup.options, book_ids)) for game, setup in file.setups.items()}
    return club, [_put_hash(redis, fields) for fields in (options, setups, cards_with_books(file.met, book_ids))]


def _put_hash(redis: Redis, fields: Mapping[str, object]) -> str | None:
    return pieces.put_hash(redis, {name: encode(value) for name, value in fields.items()}) if fields else None


class _Heading(Struct):
    kind: str
    format: int


class _Damaged(BadField):
    def __init__(self, cause: Message) -> None:
        super().__init__("damaged-club-file", in_turn(cause, say("Save the club again.")))


def _read(data: bytes) -> tuple[str, ClubFile]:
    not_a_club = say("This isn't a club that Court Clerk saved.")
    try:
        text = json_text.within_limits(data)
        # First without building anything: a file of empty lists takes thirty times its size in memory.
        heading = msgspec.json.decode(json_text.decode(text, msgspec.Raw), type=_Heading)
    except (msgspec.ValidationError, Unreadable) as error:
        if KIND.encode() in data:
            raise _Damaged(say("This club's file is damaged: it has been cut short or edited.")) from error
        raise BadField(
            "not-a-club-file", in_turn(not_a_club, say("Choose the .json file as it was downloaded."))
        ) from error
    if heading.kind != KIND:
        hint = say("It is a saved table, which opens from the home screen.") if heading.kind == saves.KIND else None
        raise BadField("not-a-club-file", in_turn(not_a_club, hint))
    if heading.format > formats.FORMAT:
        raise BadField("newer-format", "A newer Court Clerk saved this club. Upgrade this server to open it.")
    try:
        document = json_text.decode(text)
        if heading.format < 1 or document.get("checksum") != saves.checksum(document):
            raise _Damaged(say("This club's file is damaged: its content doesn't match its checksum."))
        file = msgspec.convert(formats.upgrade("ClubFile", document), ClubFile)
        _check(file)
    except _Damaged:
        raise
    except (msgspec.ValidationError, Refusal) as error:
        cause = worded(error) if isinstance(error, Refusal) else str(error)
        raise _Damaged(say("This club's file is damaged: {cause}.", cause=cause.rstrip("."))) from error
    except MemoryError as error:
        raise _Damaged(_FAR_TOO_MUCH) from error
    return document["checksum"], file


def _check(file: ClubFile) -> None:
    """Holds a file to what the routes would have let in, and works out again what can be worked out."""
    file.name = tidy_name(file.name, "club") if file.name else None
    overview.checked_notes(file.notes)
    games = {*file.setups, *(each.game for each in file.results), *(each.cover.game for each in file.sets.values())}
    if not games <= GAMES.keys():
        raise _Damaged(say("This club's file is damaged: it holds a game that this server doesn't know."))
    if len({result.id for result in file.results}) < len(file.results):
        raise _Damaged(say("This club's file is damaged: it holds a result twice."))
    if any(question.book not in file.books for question in file.questions):
        raise _Damaged(say("This club's file is damaged: it has a question about a book that it lacks."))
    for question in file.questions:
        checked_case(Case(question.case, question.learned.award, question.learned.appeal_cost))
    for book in file.books.values():
        checked(book.contents)
        book.name = checked_text(book.name, BOOK_NAME, MAX_BOOK_NAME)
    for each in file.sets.values():
        each.cover = replace(each.cover, name=tidy_name(each.cover.name, "set"), revision=new_id(), share_code=None)
        sets.encoded(each.options)
    for setup in file.setups.values():
        sets.encoded(setup.options)
    for key, regular in file.regulars.items():
        name = names.tidy(regular.name)
        spellings = list(dict.fromkeys([names.reading(name), *regular.spellings]))[:MAX_SPELLINGS]
        file.regulars[key] = Regular(name, spellings, regular.last_ms)
    if len(encode(file.regulars)) > _MOST_BYTES_OF_REGULARS:
        raise _Damaged(_FAR_TOO_MUCH)
    file.merged = {was: now for was, now in file.merged.items() if now in file.regulars and was not in file.regulars}
    counted = Club(id="", name=None, seed=b"", made_ms=0, regulars=file.regulars, merged=file.merged)
    for result in file.results:
        if any(seat >= len(result.players) for feat in result.feats for seat in feat.seats):
            raise _Damaged(say("This club's file is damaged: it holds a feat by nobody."))
        for player in result.players:
            player.name = names.tidy(player.name)
        result.code, result.taught = None, []
        regulars.count_game(counted, result.players, +1)
