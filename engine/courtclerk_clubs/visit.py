"""A club as it was read at one instant, and the writes that one change to it comes to."""

from dataclasses import dataclass, field

from redis import Redis

from courtclerk_clubs.records import Club, Phone, encode
from courtclerk_rules.refusal import Forbidden, Missing, Refusal, Unidentified
from courtclerk_tables import club_keys, codes, formats, keys
from courtclerk_tables.books.library import Library
from courtclerk_tables.store import Write, milliseconds

Guard = tuple[str, str, str]
"""A hash, one of its fields, and the value that it must still have. An absent field has the empty value."""

_COMMIT = """
local at = 1
for _, key in ipairs(KEYS) do
  if (redis.call('HGET', key, ARGV[at]) or '') ~= ARGV[at + 1] then return 0 end
  at = at + 2
end
while at <= #ARGV do
  local last = at + tonumber(ARGV[at])
  redis.call(unpack(ARGV, at + 1, last))
  at = last + 1
end
return 1
"""


class Busy(Refusal):
    status = 503

    def __init__(self) -> None:
        super().__init__("busy", "The club is too busy to take that. Nothing changed: try again.")


def no_such_club() -> Missing:
    return Missing("no-such-club", "There is no club with that id on this server.")


def commit(redis: Redis, guards: list[Guard], writes: list[Write]) -> bool:
    """Makes all of the writes, or none if a guard no longer holds."""
    arguments: list[str | bytes | int] = [part for _, name, value in guards for part in (name, value)]
    for write in writes:
        arguments += [len(write), *write]
    return bool(redis.register_script(_COMMIT)([key for key, _, _ in guards], arguments))


@dataclass
class Visit:
    """After a refusal or a conflict it is dropped, with the club that it altered."""

    redis: Redis
    library: Library
    club: Club
    revision: str
    """Empty for a club that isn't stored yet."""
    now_ms: int
    waiting_report: bytes | None = None
    token: str | None = None
    guards: list[Guard] = field(default_factory=list)
    writes: list[Write] = field(default_factory=list)

    @property
    def phone(self) -> Phone | None:
        return self.club.phones.get(codes.digest(self.token)) if self.token else None

    @property
    def is_keeper(self) -> bool:
        return self.phone is not None and self.phone.role == "keeper"

    def member(self) -> Phone:
        if self.phone:
            return self.phone
        if not self.token:
            raise Unidentified("no-token", "That needs the token of one of the club's keepers.")
        raise Forbidden("not-your-club", "That token isn't one of this club's.")

    def keeper(self) -> Phone:
        if self.member().role != "keeper":
            raise Forbidden("keeper-only", "Only a keeper of the club can do that.")
        return self.member()

    def read_again(self) -> None:
        fresh = read(self.redis, self.library, self.club.id)
        self.club, self.revision, self.now_ms = fresh.club, fresh.revision, fresh.now_ms

    def commit(self) -> bool:
        key, revision = club_keys.club(self.club.id), str(int(self.revision or 0) + 1)
        record = encode(self.club)
        # Bounds are checked on reading. A record that broke one would lock the group out for good.
        formats.read(record, Club)
        storing = ("HSET", key, "revision", revision, "record", record)
        if not commit(self.redis, [(key, "revision", self.revision), *self.guards], [storing, *self.writes]):
            return False
        self.revision, self.guards, self.writes = revision, [], []
        return True


def read(redis: Redis, library: Library, club_id: str, reports_of: str | None = None) -> Visit:
    """Follows a club that was merged into another. `reports_of` is an id that the club once had."""
    with redis.pipeline() as reading:
        reading.hmget(club_keys.club(club_id), ["revision", "record", "merged_into"])
        reading.lindex(keys.reports(reports_of or club_id), 0)
        reading.time()
        (revision, record, merged_into), report, clock = reading.execute()
    if merged_into:
        return read(redis, library, merged_into.decode(), reports_of)
    if record is None:
        raise no_such_club()
    return Visit(redis, library, formats.read(record, Club), revision.decode(), milliseconds(clock), report)
