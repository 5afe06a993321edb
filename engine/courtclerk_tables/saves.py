"""A table as one JSON file: its game, journal, undo steps and book, without tokens or the seed."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, Any

import msgspec
from msgspec.json import decode, encode
from redis import Redis

from courtclerk_errands import pieces
from courtclerk_rules import play
from courtclerk_rules.messages import Message, say
from courtclerk_rules.refusal import BadField, Broken, Missing, Refusal, Unreadable
from courtclerk_rules.registry import GAMES
from courtclerk_tables import computers, entries, formats, keys, lobby, names, people
from courtclerk_tables.books.library import Library
from courtclerk_tables.change import MAX_MEMBERS, UNDO_STEPS, Change
from courtclerk_tables.records import Computer, Person, Roster, Snapshot, StoredEntry
from courtclerk_tables.store import pushes
from courtclerk_tables.table import Table, state_in
from courtclerk_tables.views import Views

KIND = "courtclerk-table"
_HEADING_BYTES = 200
_WRONG_FILE = say(
    "This file isn't a saved table. Choose the .json file that “Save the table to a file” made, unchanged."
)
MAX_SAVE_BYTES = 32 * 1024 * 1024
MAX_RECORD_BYTES = 512 * 1024
"""For the options, one snapshot or one journal entry. Commands decode these, and no game comes near it."""
LATEST_MS = 2**42

Count = Annotated[int, msgspec.Meta(ge=0, le=LATEST_MS)]
Steps = Annotated[list[Snapshot], msgspec.Meta(max_length=UNDO_STEPS)]


class Save(msgspec.Struct, kw_only=True):
    format: int = formats.FORMAT
    kind: str = KIND
    game: str
    options: msgspec.Raw
    players: list[str]
    version: Count
    saved_ms: Count
    snapshot: Snapshot | None
    undo: Steps
    redo: Steps
    journal: list[StoredEntry]
    undone: list[Count]
    book: Any
    people: Annotated[dict[Count, Person], msgspec.Meta(max_length=MAX_MEMBERS)] = {}
    people_ever: Count = 0
    computers: dict[Count, Computer] = {}


class _Payment(msgspec.Struct):
    payer: Count | None
    payee: Count | None
    amount: int
    reason: str
    note: str | None
    cash: list[int]


def holds_secrets(table: Table) -> bool:
    state = table.state
    return state is not None and (state.cards == "app" or (table.roster.edition is not None and not state.result))


def export(change: Change) -> bytes:
    """The commit that follows proves that the table stood still while its parts were read."""
    change.clerk()
    file = sealed(without_book(change.store.redis, change.table), book_of(change.library, change.table))
    if holds_secrets(change.table):
        change.record(entries.Exported())
    return file


def without_book(redis: Redis, table: Table) -> Save:
    def stored(part: str) -> Iterator[bytes]:
        return pieces.read_list(redis, keys.part(table.code, part))

    return Save(
        game=table.roster.game,
        options=table.roster.options,
        players=table.roster.names,
        version=table.progress.version,
        saved_ms=table.now_ms,
        snapshot=table.progress.snapshot,
        undo=[formats.read(step, Snapshot) for step in stored("undo")],
        redo=[formats.read(step, Snapshot) for step in stored("redo")],
        journal=[formats.decoder(StoredEntry).decode(entry) for entry in stored("journal")],
        undone=sorted(set(map(int, redis.sscan_iter(keys.part(table.code, "undone"), count=1000)))),
        book=None,
        people=table.roster.people if table.has_teams else {},
        people_ever=table.roster.people_ever,
        computers=table.roster.computers,
    )


def book_of(library: Library, table: Table) -> Any:
    """Before the start it is the chosen book as it stands, so that the table can start on another server."""
    if table.roster.edition:
        return library.export_edition(table.roster.edition)
    if table.state is None and (book := table.game.book_id(table.options)):
        with suppress(Missing):
            return msgspec.to_builtins(library.contents(book))
    return None


def sealed(save: Save, book: Any) -> bytes:
    document = {**decode(encode(save)), "book": book}
    return encode({**document, "checksum": checksum(document)})


def checksum(document: dict[str, Any]) -> str:
    """Of the content, so the file may be laid out afresh."""
    content = {name: value for name, value in document.items() if name != "checksum"}
    return hashlib.sha256(encode(content, order="sorted")).hexdigest()


def read(document: object) -> tuple[Save, Roster]:
    if not isinstance(document, dict) or document.get("kind") != KIND or type(document.get("format")) is not int:
        raise not_a_save()
    if document["format"] > formats.FORMAT:
        raise BadField("newer-format", "A newer Court Clerk saved this table. Upgrade this server to open it.")
    if document["format"] < 1 or document.get("checksum") != checksum(document):
        raise damaged(say("This saved table is damaged: its content doesn't match its checksum. Export it again."))
    try:
        save = decode(encode(formats.upgrade("Save", document)), type=Save)
        if save.game not in GAMES:
            raise damaged(say("This saved table is damaged: this server doesn't know its game. Export it again."))
        return save, roster_for(save)
    except msgspec.ValidationError as error:
        raise damaged(say("This saved table is damaged: {cause}. Export it again.", cause=str(error))) from error


def roster_for(save: Save) -> Roster:
    game = GAMES[save.game]
    return lobby.blank_roster(game, decode(save.options, type=game.options_type))


def adopt(change: Change, save: Save) -> None:
    """Fills a new table from a save. Its clocks wait until play goes on."""
    table, progress = change.table, change.table.progress
    check(change, save)
    if save.book is not None and save.snapshot:
        table.roster.edition = change.library.import_edition(save.book)
    progress.undo_steps, progress.redo_steps, progress.entries = len(save.undo), len(save.redo), len(save.journal)
    for part, records in (("undo", save.undo), ("redo", save.redo), ("journal", save.journal)):
        change.writes += pushes(change.key(part), [encode(record) for record in records])
    change.writes += pushes(change.key("undone"), save.undone, "SADD")
    change.record(entries.Imported())


def check(change: Change, save: Save) -> None:
    """Sets the game out at a new table, which shows whether it can be played, and stores none of its history."""
    table = change.table
    lobby.seat_all(table, save.players)
    change.admit().clerk = change.by_clerk = True
    change.version = save.version + 1
    try:
        records = (table.options, save.snapshot, *save.undo, *save.redo, *save.journal)
        if any(len(encode(record)) > MAX_RECORD_BYTES for record in records):
            raise ValueError("a record larger than any game's")
        table.game.check_options(table.options, None)
        _check_journal(save)
        _bring_people(table, save)
        _bring_computers(table, save)
        for snapshot in filter(None, (*save.undo, *save.redo, save.snapshot)):
            _check_snapshot(table, snapshot)
        if save.snapshot:
            state = state_in(save.snapshot)
            for clock in filter(None, (state.clock, state.period)):
                clock.pause(save.saved_ms)
            change.place(state, save.snapshot.draws, save.snapshot.step, new_question=True)
            Views(table).of(table.clerks()[0])
    except (Broken, Refusal, msgspec.MsgspecError, ArithmeticError, LookupError, TypeError, ValueError) as error:
        raise impossible_game() from error


def _bring_people(table: Table, save: Save) -> None:
    """They have no phones here yet. Each gets their place back by joining under their name."""
    for key, person in save.people.items():
        if key > save.people_ever or person.seat < 0 or people.named(table, person.name) is not None:
            raise ValueError("somebody who can't have joined")
        table.roster.people[key] = Person(names.tidy(person.name), table.require_seat(person.seat))
    table.roster.people_ever = save.people_ever


def _bring_computers(table: Table, save: Save) -> None:
    """In a game that has started they wait, as its clocks do, until the people are back."""
    for seat, computer in save.computers.items():
        computers.require_playable(table)
        if any(person.seat == seat for person in save.people.values()):
            raise ValueError("a computer in a firm of people")
        table.roster.computers[table.require_seat(seat)] = computer
    table.progress.computers_held = save.snapshot is not None


def _check_snapshot(table: Table, snapshot: Snapshot) -> None:
    if snapshot.game != table.roster.game or snapshot.format != formats.FORMAT or not 0 <= snapshot.draws < LATEST_MS:
        raise ValueError("a snapshot of something else")
    state = state_in(snapshot)
    if state.seats != len(table.roster.names):
        raise ValueError("a snapshot with other seats")
    play.check(table.game, state)


def _check_journal(save: Save) -> None:
    for number, entry in enumerate(save.journal, 1):
        if entry.id != number or not 0 <= entry.at_ms <= LATEST_MS:
            raise ValueError("a journal out of order")
        if entry.kind == "transfer":
            payment = msgspec.convert(entry.data, _Payment)
            if max(payment.payer or 0, payment.payee or 0) >= len(save.players):
                raise ValueError("a payment by nobody")


def not_a_save() -> BadField:
    return BadField("not-a-save", _WRONG_FILE)


def unreadable(file: bytes, code: str) -> Unreadable:
    """For a file that isn't even JSON. Whoever chose it needs to know which file to choose, not what JSON is."""
    began_as_save = re.search(rf'"kind"\s*:\s*"{KIND}"'.encode(), file[:_HEADING_BYTES])
    if began_as_save:
        return Unreadable(code, "This saved table is damaged: it was cut short or changed. Export it again.")
    return Unreadable(code, _WRONG_FILE)


def impossible_game() -> BadField:
    return damaged(say("This saved table is damaged: it holds a game that can't have been played. Export it again."))


def damaged(how: Message) -> BadField:
    return BadField("damaged-save", how)
