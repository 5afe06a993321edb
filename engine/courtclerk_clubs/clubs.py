"""The one path by which a club is read and changed, for the API, the worker and the command line alike."""

import hmac
import logging
import random
import re
import secrets
import time
from collections.abc import Callable, Iterator
from hashlib import sha256
from typing import NamedTuple, cast

import msgspec
from redis import Redis, RedisError

from courtclerk_clubs import phones, recording, shelf, visit
from courtclerk_clubs.records import Club, encode, tidy_name
from courtclerk_clubs.visit import Busy, Visit, no_such_club
from courtclerk_rules.refusal import BadField, Missing, Unidentified
from courtclerk_tables import club_keys, codes, keys
from courtclerk_tables.books.library import Library
from courtclerk_tables.store import milliseconds
from courtclerk_tables.submit import MAX_ATTEMPTS, REMEMBER_SECONDS, Once

log = logging.getLogger("courtclerk.clubs")

CLUB_ID = re.compile(r"[0-9a-f]{20}")

_STOP_WAITING = "if redis.call('EXISTS', KEYS[1]) == 0 then redis.call('SREM', KEYS[2], ARGV[1]) end"

Action = Callable[[Visit], str | None]
"""Alters the visit's club or raises a refusal. What it returns is given again to a repeated request."""


class Access(NamedTuple):
    club: str | None
    """None for whichever club the token belongs to."""
    token: str | None = None


class Changed(NamedTuple):
    visit: Visit
    result: str


class _Receipt(msgspec.Struct, array_like=True):
    body_digest: str
    result: str


class Clubs:
    def __init__(self, redis: Redis, library: Library | None = None) -> None:
        self.redis, self.library = redis, library or Library(redis)

    def create(
        self, name: str | None, phone_name: str | None = None, once: Once | None = None, fill: Action | None = None
    ) -> Visit:
        """A new club, visited by its first keeper. A repeated request gets the same club and token."""
        name = tidy_name(name, "club") if name and name.strip() else None
        secret = self._secret_for(once) if once else secrets.token_hex(32)
        club_id, token = secret[:20], phones.token_from(secret[20:])
        if not self.redis.exists(club_keys.club(club_id)):
            now_ms = milliseconds(self.redis.time())
            club = Club(id=club_id, name=name, seed=secrets.token_bytes(32), made_ms=now_ms)
            founding = Visit(self.redis, self.library, club, "", now_ms)
            phones.admit(founding, token, "keeper", phone_name)
            if fill:
                fill(founding)
            founding.commit()
        return self.visit(Access(club_id, token))

    def _secret_for(self, once: Once) -> str:
        """Made of the request's key and a stored salt, so that the store alone doesn't give the token."""
        slot = keys.once(codes.digest(f"new club\n{once.identity}"))
        fresh = encode(_Receipt(_digest(once), secrets.token_hex(16)))
        kept = cast(bytes | None, self.redis.set(slot, fresh, nx=True, get=True, ex=REMEMBER_SECONDS))
        return hmac.new(once.identity.encode(), _result_in(kept or fresh, once).encode(), sha256).hexdigest()

    def visit(self, access: Access) -> Visit:
        """The club with everything that its tables have reported so far."""
        if access.club is not None and not CLUB_ID.fullmatch(access.club):
            raise no_such_club()
        holder = self.holder_of(access.token) if access.token else None
        if holder == phones.SHUT_OUT:
            raise Unidentified("shut-out", "A keeper has shut this phone out of the club.")
        club_id = access.club or holder
        if not club_id:
            raise no_club()
        found = self._settled(club_id)
        found.token = access.token
        if access.club is None and found.phone is None:
            raise no_club()
        return found

    def holder_of(self, secret: str) -> str | None:
        """The id of the club that a token or a code was issued by."""
        found = cast(bytes | None, self.redis.get(club_keys.pass_for(codes.digest(secret))))
        return None if found is None else found.decode()

    def change(self, access: Access, action: Action, once: Once | None = None) -> Changed:
        for attempt in range(MAX_ATTEMPTS):
            found = self.visit(access)
            # Read after the club, so a first try that is still under way makes this one's commit fail.
            if once and (receipt := cast(bytes | None, self.redis.get(once.redis_key))):
                return Changed(found, _result_in(receipt, once))
            shelf.empty_old_bin(found)
            result = action(found) or ""
            if once:
                receipt = encode(_Receipt(_digest(once), result))
                found.writes.append(("SET", once.redis_key, receipt, "EX", REMEMBER_SECONDS))
            if found.commit():
                return Changed(found, result)
            time.sleep(random.random() * 0.002 * attempt)
        raise Busy

    def all(self) -> Iterator[Club]:
        for key in set(self.redis.scan_iter(f"{club_keys.PREFIX}*", count=1000)):
            if self.redis.hexists(key, "record"):
                yield self._settled(key.decode().removeprefix(club_keys.PREFIX)).club

    # Taking the tables' reports

    def settle(self, club_id: str) -> None:
        """Takes the reports that were sent to that id. It never raises: what it can't take now waits for later."""
        try:
            try:
                self._settled(club_id, reports_of=club_id)
            except Missing:
                # The club was deleted while one of its tables played on.
                self.redis.unlink(keys.reports(club_id), keys.met(club_id))
            self.redis.register_script(_STOP_WAITING)([keys.reports(club_id), keys.REPORTS_WAITING], [club_id])
        except (RedisError, Busy) as error:
            log.warning("a club's reports have to wait: %s", error)
        except Exception:
            log.exception("a club's reports couldn't be read")

    def waiting(self) -> list[str]:
        """The ids that have been sent reports since they were last settled."""
        return [member.decode() for member in cast(set[bytes], self.redis.smembers(keys.REPORTS_WAITING))]

    def _settled(self, club_id: str, reports_of: str | None = None) -> Visit:
        conflicts = 0
        while (found := visit.read(self.redis, self.library, club_id, reports_of)).waiting_report:
            if not self._take_report(found, reports_of):
                conflicts += 1
                if conflicts == MAX_ATTEMPTS * 10:
                    raise Busy
        return found

    def _take_report(self, found: Visit, reports_of: str | None) -> bool:
        reports, report = keys.reports(reports_of or found.club.id), found.waiting_report or b""
        try:
            recording.take(found, report)
            found.writes.append(("LPOP", reports))
            return found.commit()
        except RedisError:
            raise
        except Exception:
            # One report that can't be taken must not lock a group out of its club. It is kept for the host.
            log.exception("a table's report was set aside")
            key = club_keys.club(found.club.id)
            aside = ("LMOVE", reports, club_keys.unread_reports(found.club.id), "LEFT", "RIGHT")
            return visit.commit(
                self.redis, [(key, "revision", found.revision)], [aside, ("HINCRBY", key, "revision", 1)]
            )


def no_club() -> Missing:
    return Missing("no-club", "This phone has no club yet. Opening a table makes one.")


def _digest(once: Once) -> str:
    return sha256(once.body).hexdigest()[:32]


def _result_in(stored: bytes, once: Once) -> str:
    receipt = msgspec.json.decode(stored, type=_Receipt)
    if receipt.body_digest != _digest(once):
        raise BadField("idempotency-key-reused", "That Idempotency-Key was already sent with another body.")
    return receipt.result
