"""What is stored for a club, and its limits. The bounds on fields are there for a club that is read from a file."""

import secrets
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from courtclerk_players import Level as ComputerLevel
from courtclerk_rules.bounds import MAX_SEATS
from courtclerk_rules.casebook import Level
from courtclerk_rules.game import CardMode
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import BadField
from courtclerk_tables import formats, names
from courtclerk_tables.books.contents import checked_text
from courtclerk_tables.saves import LATEST_MS

MAX_NAME = 60
MAX_PHONES = 200
MAX_INVITATIONS = 20
MAX_SETS = 200
MAX_SET_BYTES = 64 * 1024
MAX_BOOKS = 50
MAX_REGULARS = 500
MAX_SPELLINGS = 10
MAX_RESULTS = 20_000
MAX_QUESTIONS = 300
MAX_NOTES_BYTES = 8 * 1024
DAY_MS = 24 * 3600 * 1000
BIN_MS = 30 * DAY_MS

Role = Literal["keeper", "reader"]
Id = Annotated[str, Meta(pattern="^[0-9a-f]{8,20}\\Z")]
Moment = Annotated[int, Meta(ge=0, le=LATEST_MS)]
Figure = Annotated[int, Meta(ge=-(2**53), le=2**53)]
Word = Annotated[str, Meta(max_length=200)]
Reading = Annotated[str, Meta(max_length=2000)]
"""A name as it is compared. One letter can read as eighteen."""


def new_id() -> str:
    return secrets.token_hex(5)


_NAME_OF = {"club": say("club's name"), "set": say("set's name"), "phone": say("phone's name")}


def tidy_name(typed: str, what: str) -> str:
    name = checked_text(" ".join(typed.split()), _NAME_OF[what], MAX_NAME)
    if name is None or not names.reading(name):
        raise BadField("bad-name", say("The {field} needs at least one visible character.", field=_NAME_OF[what]))
    return name


class Phone(Struct):
    """The holder of one of the club's tokens."""

    id: str
    role: Role
    name: str | None
    joined_ms: int
    seen_ms: int


class Invitation(Struct):
    role: Role
    issuer: str | None
    """A phone's id, or None for the host."""
    expires_ms: int


class Regular(Struct, omit_defaults=True):
    name: Word
    spellings: Annotated[list[Reading], Meta(max_length=MAX_SPELLINGS)]
    """How the names that mean this person read: their own first, then those of regulars merged into them."""
    last_ms: Moment
    played: int = 0
    was: tuple[Reading, Moment] | None = None
    """How their name read until it was changed, and when that was. Tables opened earlier still use it."""
    only_at: str | None = None
    """The one table that has named them. If it drops the name again, that was a slip."""


class StoredSet(Struct, kw_only=True):
    """A set without its options, which are stored apart so that a club stays quick to read."""

    game: Word
    name: Word
    holds: Annotated[list[Word], Meta(max_length=20)]
    problem: Annotated[str, Meta(max_length=2000)] | None
    fingerprint: Word
    updated_ms: Moment
    revision: Word
    binned_ms: Moment | None = None
    share_code: str | None = None


class StoredBook(Struct, kw_only=True):
    token: str | None
    """The book's own. It is kept as it is, because any keeper may pass it on in an editing link."""
    shelved_ms: Moment
    binned_ms: Moment | None = None


class Figures(Struct, frozen=True):
    award: Figure
    appeal_cost: Figure | None


class StoredQuestion(Struct, kw_only=True):
    """Something that a game learned and that only a keeper may put in the book."""

    result: Id
    book: Id
    case: Word
    level: Level
    learned: Figures
    at_ms: Moment


class Club(Struct, kw_only=True):
    format: int = formats.FORMAT
    id: str
    name: str | None
    seed: bytes
    made_ms: int
    phones: dict[str, Phone] = {}
    """By the hash of the token."""
    invitations: dict[str, Invitation] = {}
    """By the hash of the code."""
    regulars: dict[str, Regular] = {}
    merged: dict[str, str] = {}
    """For each regular that was merged away and that results still name, whom they became."""
    sets: dict[str, StoredSet] = {}
    books: dict[str, StoredBook] = {}
    own_book: str | None = None
    """What tables without a book of the club's teach."""
    questions: dict[str, StoredQuestion] = {}
    notes: dict[str, Any] = {}
    results: int = 0
    epochs: dict[str, str] = {}
    """By game. It changes when the past does, and standings from another epoch are then worked out afresh."""

    def has_phone(self, phone_id: str) -> bool:
        return any(phone.id == phone_id for phone in self.phones.values())

    def rewrite_past(self, *games: str) -> None:
        self.epochs.update({game: new_id() for game in games})


class Seated(Struct):
    regular: Id | None
    """None for a computer, or if the club had no room for another regular."""
    name: Word


class StoredSetup(Struct):
    players: Annotated[list[Seated], Meta(max_length=MAX_SEATS)]
    options: dict[str, Any]
    at_ms: Moment


class Outcome(Seated, omit_defaults=True):
    place: Annotated[int, Meta(ge=1, le=MAX_SEATS)]
    won: bool = False
    score: Figure | None = None
    left: bool = False
    computer: ComputerLevel | None = None


class StoredFeat(Struct, array_like=True):
    kind: Word
    seats: Annotated[list[Annotated[int, Meta(ge=0)]], Meta(min_length=1, max_length=MAX_SEATS)]
    amount: Figure


class Taught(Struct, array_like=True):
    """One change that a game made to a book, kept so that undoing the game's end can take it out."""

    book: str
    case: str
    before: Figures | None
    after: Figures


class StoredResult(Struct, kw_only=True, omit_defaults=True):
    id: Id
    game: Word
    cards: CardMode
    reason: Word
    started_ms: Moment
    at_ms: Moment
    players: Annotated[list[Outcome], Meta(min_length=1, max_length=MAX_SEATS)]
    feats: Annotated[list[StoredFeat], Meta(max_length=20)] = []
    code: str | None = None
    taught: list[Taught] = []
    unsponsored: bool = False
    """The phone that opened its table had already left the club when the game ended."""


encode = msgspec.json.encode
decode_result = msgspec.json.Decoder(StoredResult).decode
decode_setup = msgspec.json.Decoder(StoredSetup).decode
