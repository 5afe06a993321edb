"""Caps for each address, counted in the store so that they hold across servers. `--no-rate-limit` lifts them all.

A command costs no count: only creating things and guessing wrong do.
"""

import ipaddress
import time
from functools import cache

from flask import request
from limits import RateLimitItem, parse_many
from limits.storage import RedisStorage
from limits.strategies import FixedWindowRateLimiter
from redis import Redis

from courtclerk_api.caller import COOKIE
from courtclerk_api.services import services
from courtclerk_rules.messages import Message, in_turn, say
from courtclerk_rules.refusal import Refusal
from courtclerk_tables.settings import MAX_STREAMS

CAPS = {
    "tables": parse_many("60/minute; 1000/day"),
    "books": parse_many("60/minute; 1000/day"),
    "clubs": parse_many("60/minute; 1000/day"),
    "club files": parse_many("20/minute; 200/day"),
    "passphrases": parse_many("10/minute; 100/day"),
    "photos": parse_many("60/minute; 500/day"),
    "guesses": parse_many("120/minute; 2000/day"),
}
MAX_STREAMS_PER_ADDRESS = 200
GUESSES = (
    "no-such-table",
    "no-such-rejoin-code",
    "no-such-book",
    "no-token",
    "unknown-token",
    "wrong-table",
    "no-such-club",
    "wrong-host-key",
    "no-such-invitation",
    "no-such-shared-set",
)
_TOO_MANY = {
    "tables": say("Too many new tables from this address."),
    "books": say("Too many new books from this address."),
    "photos": say("Too many photos from this address."),
    "clubs": say("Too many new clubs from this address."),
    "club files": say("Too many clubs' files from this address."),
    "guesses": say("Too many wrong codes from this address."),
    "passphrases": say("Too many wrong passphrases from this address."),
}


class ServerFull(Refusal):
    status = 503


class TooMany(Refusal):
    status = 429

    def __init__(self, cause: Message, retry_seconds: int) -> None:
        super().__init__("too-many", in_turn(cause, say("Try again in {seconds} s.", seconds=retry_seconds)))
        self.retry_seconds = retry_seconds


def address() -> str:
    """An IPv6 household has a whole /64, so that counts as one address."""
    remote = request.remote_addr or ""
    try:
        parsed = ipaddress.IPv6Address(remote)
    except ValueError:
        return remote
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))


def spend(cap: str) -> None:
    """Counts one against a cap, and refuses once it is used up."""
    if services().settings.rate_limit:
        for window in CAPS[cap]:
            if not _limiter(services().tables.store.redis).hit(window, cap, address()):
                raise _too_many(cap, window)


def allow_guess(cap: str = "guesses") -> None:
    """For routes that open to a code alone: once the guesses are used up, a right one must look like a wrong one."""
    if services().settings.rate_limit:
        for window in CAPS[cap]:
            if not _limiter(services().tables.store.redis).test(window, cap, address()):
                raise _too_many(cap, window)


def count_miss(refusal: Refusal) -> None:
    has_tried_a_token = "Authorization" in request.headers or COOKIE in request.cookies
    if refusal.code in ("no-token", "unknown-token") and not has_tried_a_token:
        # Every newcomer with a right code is told this, and a whole class of them shares one address.
        allow_guess()
    elif refusal.code in GUESSES:
        spend("guesses")


def allow_stream() -> None:
    if services().hub.streams_from.total() >= MAX_STREAMS:
        raise ServerFull("server-full", "This server has all the streams that it can hold. Try again shortly.")
    if services().settings.rate_limit and services().hub.streams_from[address()] >= MAX_STREAMS_PER_ADDRESS:
        raise TooMany(say("Too many open streams from this address."), 5)


@cache
def _limiter(redis: Redis) -> FixedWindowRateLimiter:
    return FixedWindowRateLimiter(
        RedisStorage("redis://", connection_pool=redis.connection_pool, key_prefix="cc:limit")
    )


def _too_many(cap: str, window: RateLimitItem) -> TooMany:
    reset = _limiter(services().tables.store.redis).get_window_stats(window, cap, address()).reset_time
    return TooMany(_TOO_MANY[cap], max(1, round(reset - time.time())))
