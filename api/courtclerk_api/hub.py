"""This process's open streams. One subscriber hears of every change, and each stream is sent its own whole view."""

import dataclasses
import logging
from collections import Counter, deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NoReturn

import gevent
from gevent.event import Event
from redis import RedisError

from courtclerk_rules.refusal import Missing
from courtclerk_tables import keys, presence
from courtclerk_tables.presence import Presence
from courtclerk_tables.store import Store, assemble, milliseconds
from courtclerk_tables.table import Stored, Table
from courtclerk_tables.views import Views

log = logging.getLogger("courtclerk.api")

BACKLOG = 32
HEARTBEAT_SECONDS = 3


@dataclass(eq=False, slots=True)
class Stream:
    code: str
    token_digest: str
    member_id: int
    looking: bool
    address: str
    # Every view is whole, so a phone that falls behind loses nothing with the oldest.
    events: deque[bytes] = field(default_factory=lambda: deque(maxlen=BACKLOG))
    stirred: Event = field(default_factory=Event)
    shown: tuple[int, frozenset[int]] | None = None
    ended: bool = False
    write_now: Callable[[bytes], None] | None = None
    """Set while the connection is idle and can be written to without waking its greenlet."""

    def send(self, event: bytes) -> None:
        if self.write_now:
            self.write_now(event)
        else:
            self.events.append(event)
            self.stirred.set()

    def end(self) -> None:
        self.ended, self.write_now = True, None
        self.stirred.set()


@dataclass
class Room:
    """The streams of one table, and the newest that is known of it."""

    table: Table
    presence_read_ms: int
    streams: set[Stream] = field(default_factory=set)
    views: Views | None = None
    spare: Table | None = None
    """A copy of `table`, decoded ahead of the command that will alter it."""

    def make_spare(self) -> None:
        self.spare = self.take_copy()
        self.spare.state  # noqa: B018 (decodes it)

    def take_copy(self) -> Table:
        known, spare, self.spare = self.table, self.spare, None
        if spare and (spare.revision, spare.stored) == (known.revision, known.stored):
            return spare
        return assemble(known.code, known.revision, known.stored, known.now_ms, known.presence)

    def here(self) -> Presence:
        online = frozenset(stream.member_id for stream in self.streams)
        return Presence(online, frozenset(stream.member_id for stream in self.streams if stream.looking))


class Hub:
    def __init__(self, store: Store) -> None:
        self.streams_from: Counter[str] = Counter()
        self._store = store
        self._rooms: dict[str, Room] = {}
        self._running = False

    def join(self, table: Table, stream: Stream) -> None:
        if not self._running:
            self._running = True
            gevent.spawn(self._listen)
            gevent.spawn(self._keep_renewing)
            gevent.spawn(self._keep_beating)
        room = self._rooms.setdefault(table.code, Room(table, table.now_ms))
        room.streams.add(stream)
        self.streams_from[stream.address] += 1
        try:
            self._announce(room)
            # Loaded again now that the room exists, or a change since the first load would be missed.
            self.offer(self._store.load(table.code))
        except BaseException:
            self.leave(stream)
            raise

    def leave(self, stream: Stream) -> None:
        room = self._rooms.get(stream.code)
        if room is None or stream not in room.streams:
            return
        room.streams.remove(stream)
        self.streams_from -= Counter([stream.address])
        if not room.streams:
            del self._rooms[stream.code]
        with suppress(RedisError):
            self._announce(room, clerk_left=any(clerk.id == stream.member_id for clerk in room.table.clerks()))

    def recall(self, code: str) -> Table | None:
        """A fresh copy of a table that has streams here, as it was last heard of."""
        room, now_ms = self._rooms.get(code), self._store.estimated_now_ms()
        if room is None or now_ms is None:
            return None
        copy = room.take_copy()
        copy.now_ms, copy.presence = max(now_ms, room.table.now_ms), dataclasses.replace(room.table.presence)
        return copy

    def make_spare_soon(self, code: str) -> None:
        """Once the command in hand has been answered."""
        if room := self._rooms.get(code):
            gevent.get_hub().loop.run_callback(room.make_spare)

    def let_streams_write(self, code: str) -> None:
        """A table full of phones is waiting, so they go before the one reply."""
        room = self._rooms.get(code)
        if room and any(stream.events for stream in room.streams):
            gevent.sleep(0)

    def views_of(self, table: Table) -> Views:
        """Those that were just built for its streams, if there are any."""
        room = self._rooms.get(table.code)
        return room.views if room and room.views and room.views.table is table else Views(table)

    def prepare(self, table: Table) -> None:
        """Builds the views that `offer` will send if this change is stored."""
        if room := self._rooms.get(table.code):
            room.views = Views(table)
            for stream in room.streams:
                if member := table.roster.members.get(stream.token_digest):
                    room.views.of(member)

    def offer(self, table: Table, with_presence: bool = True) -> None:
        """Shows a stored table to its streams here, if it is news."""
        room = self._rooms.get(table.code)
        if room is None:
            return
        who = room.table.presence
        if with_presence and table.now_ms >= room.presence_read_ms:
            who, room.presence_read_ms = table.presence, table.now_ms
        newest = table
        if table.revision < room.table.revision:
            newest = dataclasses.replace(room.table, now_ms=max(table.now_ms, room.table.now_ms))
        if room.views and (room.views.table is not newest or newest.presence != who):
            room.views = None
        newest.presence, room.table = who, newest
        showing = (newest.progress.version, who.online)
        for stream in room.streams:
            member = newest.roster.members.get(stream.token_digest)
            if member is None:
                stream.end()
            elif stream.shown != showing:
                room.views = room.views or Views(newest)
                stream.shown = showing
                stream.send(b"data: %s\n\n" % room.views.of(member))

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
                gevent.sleep(0.1)
            except Exception:
                log.exception("the subscriber failed")
                gevent.sleep(1)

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

    def _keep_beating(self) -> NoReturn:
        """One timer for all streams, which is cheaper than setting one at every view."""
        while True:
            gevent.sleep(HEARTBEAT_SECONDS)
            for room in list(self._rooms.values()):
                for stream in room.streams:
                    if not stream.events:
                        stream.send(b": heartbeat\n\n")
                gevent.sleep(0.001)

    def _keep_renewing(self) -> NoReturn:
        while True:
            gevent.sleep(presence.RENEW_SECONDS)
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
            *replies, time = transaction.execute()
        found = replies[len(replies) - 2 * len(rooms) :]
        for room, revision, leases in zip(rooms, found[::2], found[1::2], strict=True):
            who = presence.read(leases, None, milliseconds(time))
            if int(revision or 0) != room.table.revision or who != room.table.presence:
                self._reload(room.table.code)
