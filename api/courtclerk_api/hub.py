"""This process's open streams. One subscriber hears of every change, and each stream is sent its own whole view."""

import dataclasses
import logging
import threading
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from queue import Empty, SimpleQueue
from typing import NoReturn

from redis import RedisError

from courtclerk_errands.turns import in_turns
from courtclerk_rules.refusal import Missing
from courtclerk_tables import keys, presence
from courtclerk_tables.presence import Presence
from courtclerk_tables.records import Member
from courtclerk_tables.store import Store, assemble, milliseconds
from courtclerk_tables.table import Stored, Table
from courtclerk_tables.views import Views

log = logging.getLogger("courtclerk.api")

BACKLOG = 32
HEARTBEAT_SECONDS = 3
NUDGE_SECONDS = 0.05


@dataclass(eq=False, slots=True)
class Stream:
    code: str
    token_digest: str
    member_id: int
    looking: bool
    address: str
    shown: tuple[int, frozenset[int]] | None = None
    announced: bool = False
    """Until then it is shown nothing, so that its first view has it online."""
    ended: bool = False
    events: "SimpleQueue[bytes | None]" = field(default_factory=SimpleQueue)
    nudged: bool = False
    """Safari can hold back a stream's last piece until more comes, so for a browser a comment soon follows a view."""
    nudge_due: bool = False

    def send(self, event: bytes) -> None:
        if self.ended:
            return
        if self.events.qsize() >= BACKLOG:
            # Every view is whole, so a phone that falls behind loses nothing with the oldest.
            with suppress(Empty):
                self.events.get_nowait()
        self.events.put_nowait(event)

    def end(self) -> None:
        self.ended = True
        self.events.put_nowait(None)

    def next_event(self) -> bytes | None:
        """Waits for a view or the time for a heartbeat. None is the end."""
        try:
            event = self.events.get(timeout=NUDGE_SECONDS if self.nudge_due else HEARTBEAT_SECONDS)
        except Empty:
            self.nudge_due = False
            return b": heartbeat\n\n"
        self.nudge_due = self.nudged
        return event


@dataclass
class Room:
    """The streams of one table, and the newest that is known of it."""

    table: Table
    presence_read_ms: int
    streams: frozenset[Stream] = frozenset()
    views: Views | None = None
    lock: threading.Lock = field(default_factory=threading.Lock)
    """Held while its views are built, during which other tables may have their turns."""

    def here(self) -> Presence:
        online = frozenset(stream.member_id for stream in self.streams)
        return Presence(online, frozenset(stream.member_id for stream in self.streams if stream.looking))

    def show(self, table: Table, with_presence: bool) -> None:
        who = self.table.presence
        if with_presence and table.now_ms >= self.presence_read_ms:
            who, self.presence_read_ms = table.presence, table.now_ms
        if table.revision < self.table.revision:
            table = dataclasses.replace(self.table, now_ms=max(table.now_ms, self.table.now_ms))
        table.presence, self.table, self.views = who, table, None
        showing = (table.progress.version, who.online)
        for stream in in_turns(self.streams):
            member = table.roster.members.get(stream.token_digest)
            if member is None:
                stream.end()
            elif stream.announced and stream.shown != showing:
                self.views = self.views or Views(table)
                stream.shown = showing
                stream.send(b"data: %s\n\n" % self.views.of(member))


class Hub:
    def __init__(self, store: Store) -> None:
        self.streams_from: Counter[str] = Counter()
        self._store = store
        self._rooms: dict[str, Room] = {}
        self._running = False
        self._lock = threading.Lock()
        """Guards joining and leaving under real threads. It is never held while waiting for the store."""

    def join(self, table: Table, stream: Stream) -> None:
        with self._lock:
            starting, self._running = not self._running, True
            room = self._rooms.setdefault(table.code, Room(table, table.now_ms))
            room.streams |= {stream}
            self.streams_from[stream.address] += 1
        try:
            if starting:
                # Under gunicorn, gevent makes greenlets of these.
                threading.Thread(target=self._listen, daemon=True).start()
                threading.Thread(target=self._keep_renewing, daemon=True).start()
            self._announce(room)
            # Loaded again now that the room exists, or a change since the first load would be missed.
            table = self._store.load(table.code)
            stream.announced = True
            self.offer(table)
        except BaseException:
            self.leave(stream)
            raise

    def leave(self, stream: Stream) -> None:
        with self._lock:
            room = self._rooms.get(stream.code)
            if room is None or stream not in room.streams:
                return
            room.streams -= {stream}
            self.streams_from -= Counter([stream.address])
            if not room.streams:
                del self._rooms[stream.code]
        with suppress(RedisError):
            self._announce(room, clerk_left=any(clerk.id == stream.member_id for clerk in room.table.clerks()))

    def view_of(self, table: Table, member: Member) -> bytes:
        """From the views that were just built for the table's streams, if there are any."""
        if room := self._rooms.get(table.code):
            with room.lock:
                if room.views and room.views.table is table:
                    return room.views.of(member)
        return Views(table).of(member)

    def offer(self, table: Table, with_presence: bool = True) -> None:
        """Shows a stored table to its streams here, if it is news."""
        if room := self._rooms.get(table.code):
            with room.lock:
                room.show(table, with_presence)

    def _announce(self, room: Room, clerk_left: bool = False) -> None:
        now_ms = self._store.now_ms()
        with self._store.redis.pipeline() as transaction:
            presence.renew(transaction, room.table.code, self._store.origin, room.here(), now_ms)
            if clerk_left:
                presence.see_clerk(transaction, room.table.code, now_ms)
            transaction.publish(self._store.channel, room.table.code)
            transaction.execute()

    def _reload(self, code: str) -> None:
        room = self._rooms.get(code)
        if room is None:
            return
        known = room.table.revision
        with suppress(Missing):
            table = self._store.load(code)
            if table.revision >= known:
                self.offer(table)
                return
            room.table = table
        # Deleted, or taken back to a backup. Either way its phones must start afresh.
        for stream in room.streams:
            stream.end()

    def _listen(self) -> NoReturn:
        while True:
            try:
                with self._store.redis.pubsub() as subscriber:
                    subscriber.subscribe(self._store.channel, self._store.own_channel)
                    for message in subscriber.listen():  # type: ignore[no-untyped-call]
                        if message["channel"].decode() == self._store.channel:
                            self._hear(message["data"])
            except RedisError:
                time.sleep(0.1)
            except Exception:
                log.exception("the subscriber failed")
                time.sleep(1)

    def _hear(self, news: bytes | int) -> None:
        if isinstance(news, int):
            # The subscription's confirmation. Whatever was published before it, say around a restart, was missed.
            for code in list(self._rooms):
                self._reload(code)
            return
        heading, _, records = news.partition(b"\n")
        code, *change = heading.decode().split()
        room = self._rooms.get(code)
        if room and not change:
            self._reload(code)
        elif room and change[0] != self._store.origin and int(change[1]) > room.table.revision:
            table = assemble(code, int(change[1]), Stored(*records.split(b"\n")), int(change[2]), room.table.presence)
            self.offer(table, with_presence=False)

    def _keep_renewing(self) -> NoReturn:
        while True:
            time.sleep(presence.RENEW_SECONDS)
            codes = list(self._rooms)
            # In small groups, so that commands get their turns in between.
            for start in range(0, len(codes), 20):
                try:
                    self._renew([self._rooms[code] for code in codes[start : start + 20] if code in self._rooms])
                except RedisError:
                    break
                except Exception:
                    log.exception("renewing presence failed")

    def _renew(self, rooms: list[Room]) -> None:
        """Renews this process's leases. It also notices other processes' lapsing, and any change not heard of."""
        now_ms = self._store.now_ms()
        with self._store.redis.pipeline() as transaction:
            for room in rooms:
                here = room.here()
                presence.renew(transaction, room.table.code, self._store.origin, here, now_ms)
                if any(clerk.id in here.online for clerk in room.table.clerks()):
                    presence.see_clerk(transaction, room.table.code, now_ms)
            for room in rooms:
                transaction.hget(keys.table(room.table.code), "revision")
                transaction.hvals(keys.online(room.table.code))
            transaction.time()
            *replies, clock = transaction.execute()
        found = replies[len(replies) - 2 * len(rooms) :]
        for room, revision, leases in zip(rooms, found[::2], found[1::2], strict=True):
            who = presence.read(leases, None, milliseconds(clock))
            if int(revision or 0) != room.table.revision or who != room.table.presence:
                self._reload(room.table.code)
