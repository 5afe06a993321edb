"""Who has a stream open. Each API process renews a short lease for its own streams, so a crash ends them too."""

from dataclasses import dataclass, field

from redis.client import Pipeline

from courtclerk_tables import keys

RENEW_SECONDS = 4
LEASE_MS = 10_000
CLERK_SEEN = "clerk_seen_ms"


@dataclass
class Presence:
    online: frozenset[int] = frozenset()
    """Members' ids."""
    looking: frozenset[int] = frozenset()
    """Those of them whose page is on screen, and who therefore need no push."""
    clerk_seen_ms: int = field(default=0, compare=False)


def read(leases: list[bytes], clerk_seen_ms: bytes | None, now_ms: int) -> Presence:
    online: list[bytes] = []
    looking: list[bytes] = []
    for lease in leases:
        until_ms, online_here, looking_here = lease.split(b"|")
        if int(until_ms) > now_ms:
            online += online_here.split()
            looking += looking_here.split()
    return Presence(frozenset(map(int, online)), frozenset(map(int, looking)), int(clerk_seen_ms or 0))


def renew(pipeline: Pipeline, code: str, process: str, here: Presence, now_ms: int) -> None:
    if not here.online:
        pipeline.hdel(keys.online(code), process)
        return
    online, looking = (" ".join(map(str, members)) for members in (here.online, here.looking))
    pipeline.hset(keys.online(code), process, f"{now_ms + LEASE_MS}|{online}|{looking}")
    pipeline.pexpire(keys.online(code), LEASE_MS)


def see_clerk(pipeline: Pipeline, code: str, now_ms: int) -> None:
    # Conditional, or it would bring a deleted table's key back.
    script = "if redis.call('EXISTS', KEYS[1]) == 1 then redis.call('HSET', KEYS[1], ARGV[1], ARGV[2]) end"
    pipeline.eval(script, 1, keys.table(code), CLERK_SEEN, str(now_ms))
