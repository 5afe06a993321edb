"""One change to a table in the making, and the writes that it comes to."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from msgspec import Raw
from msgspec.json import encode
from msgspec.structs import replace

from courtclerk_rules.chance import Chance
from courtclerk_rules.game import Context, State
from courtclerk_rules.journal import Entry, Happening, Notice, entry_of
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import Forbidden, Refusal
from courtclerk_tables import absences, codes, computer_turns, farewells, journal, keys, outbox, people, reports
from courtclerk_tables.books import editions
from courtclerk_tables.books.library import Library
from courtclerk_tables.presence import CLERK_SEEN, Presence
from courtclerk_tables.records import Member, Progress, Roster, Snapshot, StoredEntry
from courtclerk_tables.store import Store, Write, pushes
from courtclerk_tables.table import Stored, Table

UNDO_STEPS = 500
MAX_MEMBERS = 100


@dataclass
class Change:
    """Lives for one attempt. After a refusal or a conflict it is dropped, with the table that it altered."""

    store: Store
    library: Library
    table: Table
    token: str | None = None
    request_identity: str | None = None
    acting_seat: int | None = None
    acting_member: str | None = field(default=None, init=False)
    issued_token: str | None = None
    deleted: bool = False
    entries: list[Entry] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    writes: list[Write] = field(default_factory=list)
    new_keys: list[str] = field(default_factory=list)
    """If one of these exists by the time of the commit, that is a conflict."""
    meetings: list[str] = field(default_factory=list)
    reported: reports.Kind | None = None
    """What the table's patron is told, once the writes have been made up."""

    def __post_init__(self) -> None:
        sender = self.table.member_with(self.token)
        self.by_clerk = bool(sender and sender.clerk)
        self.acting_seat = sender.seat if sender else None
        self.version = self.table.progress.version + 1
        self._snapshot_in_store = self.table.stored.snapshot
        self._edition = self.table.roster.edition if self.table.stored.roster else None
        self._stage = reports.stage_of(self.table)

    def member(self) -> Member:
        return self.table.identify(self.token)

    def clerk(self) -> Member:
        if not self.member().clerk:
            raise Forbidden("clerk-only", "Only the Clerk can do that.")
        return self.member()

    def key(self, part: str) -> str:
        return keys.part(self.table.code, part)

    def record(self, kind: Happening | str, /, **data: Any) -> None:
        self.entries.append(entry_of(kind, data))

    def seal(self, happening: Happening) -> None:
        """Writes an entry that nobody reads until the game is over."""
        self.entries.append(entry_of(happening, {}, journal.SEALED))

    def leave_mark(self, mark: str) -> None:
        if sender := self.table.member_with(self.token):
            present = {member.id for member in self.table.roster.members.values()}
            marks = {**self.table.progress.marks, sender.id: mark}
            self.table.progress.marks = {member: kept for member, kept in marks.items() if member in present}

    def admit(self) -> Member:
        """A new member with no role yet. Its token is `issued_token`."""
        roster = self.table.roster
        if len(roster.members) >= MAX_MEMBERS:
            raise Refusal("too-many-phones", say("A table takes at most {most} phones and screens.", most=MAX_MEMBERS))
        self.issued_token = codes.new_token(self.table.code, roster.seed, self.request_identity)
        if codes.token_digest(self.issued_token) in roster.members:
            raise Refusal("key-used", "That Idempotency-Key has already been used at this table. Send a new one.")
        roster.members_ever += 1
        member = roster.members[codes.token_digest(self.issued_token)] = Member(roster.members_ever)
        return member

    def dismiss(self, leaves: Callable[[Member], bool], why: str | None = None) -> None:
        """Ends the tokens of the members that match. `why` is a key of `FAREWELLS`."""
        roster = self.table.roster
        for digest, member in list(roster.members.items()):
            if leaves(member):
                del roster.members[digest]
                if why:
                    roster.farewells = dict([*roster.farewells.items(), (digest, why)][-farewells.MOST_KEPT :])
                self.writes.append(("HDEL", self.key("push"), member.id))

    def open_another(self, roster: Roster, action: Callable[["Change"], object]) -> Table:
        """Makes a new table in the same commit, so that a conflict or a crash leaves none behind."""
        table = Table(codes.new_code(), 0, roster, Progress(), self.table.now_ms, Presence())
        opening = Change(self.store, self.library, table)
        action(opening)
        self.writes += opening._storing_writes()
        self.new_keys.append(keys.table(table.code))
        return table

    def context(self) -> Context:
        roster, snapshot = self.table.roster, self.table.progress.snapshot
        book = self.library.open(roster.edition) if roster.edition else None
        chance = Chance(roster.seed, snapshot.draws if snapshot else 0)
        away = frozenset(roster.went_home) - self.table.self_playing()
        return Context(
            self.table.now_ms,
            chance,
            book,
            entries=self.entries,
            notices=self.notices,
            away=away,
            times_met=partial(reports.times_met, self.store.redis, self.table, roster.patron)
            if roster.patron
            else None,
            meetings=self.meetings,
            teams=people.teams(self.table),
        )

    def advance(self, state: State, court: Context, new_question: bool, by_timer: bool = False) -> None:
        """Takes the game one undoable step on."""
        progress = self.table.progress
        if previous := progress.snapshot:
            # Undoing a timer gives back the time that was left before it ran out, not none.
            self._keep_for_undo(previous, previous.at_ms if by_timer else self.table.now_ms)
            if progress.undo_steps == UNDO_STEPS:
                self.writes.append(("LPOP", self.key("undo")))
            if progress.redo_steps:
                self.writes.append(("UNLINK", self.key("redo")))
            progress.undo_steps, progress.redo_steps = min(progress.undo_steps + 1, UNDO_STEPS), 0
        progress.computers_held &= by_timer
        self.acting_seat = court.actor.seat if court.actor else None
        self.acting_member = None if court.member is None else self.table.roster.people[court.member].name
        self.place(state, court.chance.draws, self.version, new_question)

    def _keep_for_undo(self, previous: Snapshot, left_at_ms: int) -> None:
        """When it was left matters only to a running countdown. Without one, the stored copy will do."""
        if self._snapshot_in_store and not self.table.progress.counting:
            self.writes.append(("LMOVE", self.key("snapshot"), self.key("undo"), "LEFT", "RIGHT"))
            self._snapshot_in_store = b""
        else:
            self.writes.append(("RPUSH", self.key("undo"), encode(replace(previous, at_ms=left_at_ms))))

    def place(self, state: State, draws: int, step: int, new_question: bool) -> None:
        table, progress = self.table, self.table.progress
        progress.snapshot = Snapshot(
            game=table.roster.game, state=Raw(encode(state)), draws=draws, step=step, at_ms=table.now_ms
        )
        progress.moved = self.version
        if new_question:
            # Versions never repeat, so neither do prompts.
            progress.prompt = None if state.result else self.version
        table.state = state
        was_counting, progress.counting = progress.counting, table.deadline_ms is not None
        if was_counting or progress.counting:
            self.schedule()

    def schedule(self) -> None:
        code, due = self.table.code, self.table.deadline_ms
        if due is None:
            self.writes.append(("ZREM", keys.DEADLINES, code))
        else:
            self.writes += [("ZADD", keys.DEADLINES, due, code), absences.countdown_begun(self.table.now_ms)]

    def all_writes(self) -> list[Write]:
        table = self.table
        if self.deleted:
            return [
                ("UNLINK", *keys.everything_of(table.code)),
                *(("ZREM", key, table.code) for key in (keys.DEADLINES, *keys.COMPUTER_TURNS)),
                ("PUBLISH", self.store.channel, table.code),
            ]
        news = f"{table.code} {self.store.origin} {table.revision + 1} {table.now_ms}"
        return [*self._storing_writes(), self.store.tell_others(news)]

    def _storing_writes(self) -> list[Write]:
        table, progress, writes = self.table, self.table.progress, self.writes
        if self.entries or progress.moved == self.version:
            progress.version, progress.updated_ms = self.version, table.now_ms
            progress.latest = [self._stored(entry, progress.entries + at) for at, entry in enumerate(self.entries, 1)]
            progress.entries += len(self.entries)
            progress.notices = self.notices
            writes += pushes(self.key("journal"), [encode(entry) for entry in progress.latest])
            writes += computer_turns.writes_for(self.store.redis, table)
        self.reported = reports.kind_of(self._stage, reports.stage_of(table))
        writes += reports.writes_for(table, self.reported, self.meetings)
        if table.roster.edition and table.roster.edition != self._edition:
            writes.append(editions.taken_up(table.roster.edition, table.now_ms))
        snapshot = encode(progress.snapshot) if progress.snapshot else b""
        stored = Stored(encode(table.roster), encode(replace(progress, snapshot=None)), snapshot)
        if snapshot != self._snapshot_in_store:
            key = self.key("snapshot")
            writes.append(("LSET", key, 0, snapshot) if self._snapshot_in_store else ("RPUSH", key, snapshot))
        fields: list[str | bytes | int] = ["revision", table.revision + 1, "progress", stored.progress]
        if stored.roster != table.stored.roster:
            fields += ["roster", stored.roster]
        table.stored = stored
        if self.by_clerk:
            fields += [CLERK_SEEN, table.now_ms]
            table.presence.clerk_seen_ms = table.now_ms
        return [*writes, *outbox.writes_for(table, self.notices), ("HSET", keys.table(table.code), *fields)]

    def _stored(self, entry: Entry, number: int) -> StoredEntry:
        at_ms, seat = self.table.now_ms, self.acting_seat
        return StoredEntry(
            number, self.version, at_ms, entry.kind, entry.data, seat, self.by_clerk, entry.audience, self.acting_member
        )
