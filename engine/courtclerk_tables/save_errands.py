"""Everything that goes through a whole table. The API has a worker do these, unless the table is small."""

from collections.abc import Sequence
from dataclasses import dataclass

import msgspec
from msgspec.json import decode, encode
from redis import Redis

from courtclerk_errands import pieces
from courtclerk_rules.casebook import STARTER_ID
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import Missing, Unreadable
from courtclerk_tables import journal, json_text, saves
from courtclerk_tables.books import editions, stored
from courtclerk_tables.books.library import Library, making
from courtclerk_tables.books.stored import Staged
from courtclerk_tables.change import Change
from courtclerk_tables.presence import Presence
from courtclerk_tables.records import Progress, Roster
from courtclerk_tables.saves import Save
from courtclerk_tables.store import Store
from courtclerk_tables.submit import MAX_ATTEMPTS, Busy
from courtclerk_tables.table import Table

LIGHT_BYTES = 128 * 1024
LIGHT_ENTRIES = 500
LIGHT_FILE_BYTES = 16 * 1024
"""A file has to be checked, which takes far longer than making one."""


class _Heading(msgspec.Struct):
    kind: str
    format: int


@dataclass
class StagedSave:
    """A checked save whose history waits in the store."""

    game: bytes
    """The `Save`, without its history and its book."""
    history: dict[str, tuple[str, int]]
    """For each of the table's parts that isn't empty, the key that holds it and its length."""
    edition: str | None
    checksum: str
    book: Staged | None = None
    """For a table that hasn't started and whose own book is missing here: the file's copy."""

    def roster(self) -> Roster:
        return saves.roster_for(decode(self.game, type=Save))

    def adopt(self, change: Change) -> None:
        saves.adopt(change, save := decode(self.game, type=Save))
        change.table.roster.edition, progress = self.edition, change.table.progress
        lengths = {part: length for part, (_, length) in self.history.items()}
        progress.undo_steps, progress.redo_steps = lengths.get("undo", 0), lengths.get("redo", 0)
        progress.entries = lengths.get("journal", 0)
        for part, (key, _) in self.history.items():
            change.writes += pieces.keep_as(key, change.key(part))
        if self.book:
            made, writes = making(self.book)
            change.writes += writes
            change.table.roster.options = msgspec.Raw(encode({**decode(save.options), "verdict_book": made.id}))


def is_light(redis: Redis, table: Table) -> bool:
    progress = table.progress
    steps_bytes = (progress.undo_steps + progress.redo_steps) * len(table.stored.snapshot)
    has_book = table.game.book_id(table.options) or table.roster.edition
    return not has_book and steps_bytes <= LIGHT_BYTES and has_light_journal(redis, table)


def has_light_journal(redis: Redis, table: Table) -> bool:
    return table.progress.entries <= LIGHT_ENTRIES and journal.fits_in(redis, table, LIGHT_BYTES)


def ledger_csv(redis: Redis, code: str) -> bytes:
    return journal.ledger_csv(redis, Store(redis).load(code))


def export(redis: Redis, code: str) -> tuple[bytes, bool]:
    """The file, and whether it holds secrets."""
    store, library = Store(redis), Library(redis)
    for _ in range(MAX_ATTEMPTS):
        table = store.load(code)
        save = saves.without_book(redis, table)
        # The table must have stood still while its parts were read. Its book never changes.
        if store.load(code).revision == table.revision:
            return saves.sealed(save, saves.book_of(library, table)), saves.holds_secrets(table)
    raise Busy


def stage(redis: Redis, data: bytes) -> StagedSave:
    checksum, save, roster = _read(data)
    library = Library(redis)
    saves.check(Change(Store(redis), library, Table("", 0, roster, Progress(), save.saved_ms, Presence())), save)
    edition, book = None, None
    if save.book is not None and save.snapshot:
        edition = library.import_edition(save.book)
    elif save.book is not None and _lacks_book(library, save):
        book = stored.stage(redis, editions.from_save(save.book))
    parts: dict[str, Sequence[object]] = {
        "undo": save.undo,
        "redo": save.redo,
        "journal": save.journal,
        "undone": save.undone,
    }
    history = {
        part: ((pieces.put_set if part == "undone" else pieces.put_list)(redis, map(encode, records)), len(records))
        for part, records in parts.items()
        if records
    }
    bare = msgspec.structs.replace(save, undo=[], redo=[], journal=[], undone=[], book=None)
    return StagedSave(encode(bare), history, edition, checksum, book)


def _read(data: bytes) -> tuple[str, Save, Roster]:
    try:
        text = json_text.within_limits(data)
        # First without building anything: a file of empty lists takes thirty times its size in memory.
        is_save = decode(json_text.decode(text, msgspec.Raw), type=_Heading).kind == saves.KIND
    except msgspec.ValidationError:
        is_save = False
    except Unreadable as error:
        raise saves.unreadable(data, error.code) from error
    if not is_save:
        raise saves.not_a_save()
    try:
        document = json_text.decode(text)
        return document.get("checksum"), *saves.read(document)
    except MemoryError as error:
        raise saves.damaged(
            say("This saved table is damaged: it holds far more than a table can. Export it again.")
        ) from error


def _lacks_book(library: Library, save: Save) -> bool:
    try:
        library.require(decode(save.options).get("verdict_book") or STARTER_ID)
    except Missing:
        return True
    return False
