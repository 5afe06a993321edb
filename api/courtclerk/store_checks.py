"""Whether a store that the host has given can serve, and what about it could lose a game."""

from contextlib import suppress
from typing import Any, cast

from click import ClickException
from redis import ReadOnlyError, Redis, ResponseError
from redis.exceptions import NoPermissionError, OutOfMemoryError

from courtclerk_rules.messages import Message, say

OLDEST_VERSION = 7
_NEVER_KEPT = "cc-passing:check"
# It leaves nothing behind, and meets whatever would stop a commit.
_TRIAL = """
redis.call('TIME')
redis.call('PUBSUB', 'NUMSUB', 'cc:changes:check')
redis.call('PUBLISH', 'cc:changes:check', '')
for _, key in ipairs(KEYS) do redis.call('SET', key, '', 'XX', 'GET') end
"""


def check(redis: Redis) -> list[Message]:
    """Refuses a store that can't work. Returns warnings for the rest."""
    facts: dict[str, Any] = {}
    with suppress(ResponseError):
        facts = redis.info()
    version = str(facts.get("redis_version", ""))
    if version and int(version.partition(".")[0]) < OLDEST_VERSION:
        raise ClickException(f"That store is Redis {version}. Court Clerk needs Redis {OLDEST_VERSION} or Valkey.")
    if facts.get("cluster_enabled"):
        raise ClickException("That store is a Redis Cluster. Court Clerk needs a single server, or Sentinel.")
    warnings = _try_a_script(redis)
    if not facts:
        return [*warnings, say("The store doesn't allow INFO, so its version, eviction and durability are unchecked.")]
    if (policy := facts.get("maxmemory_policy")) != "noeviction":
        warnings.append(
            say(
                "The store may drop games when its memory is full: set maxmemory-policy noeviction, not {policy}.",
                policy=str(policy),
            )
        )
    return [*warnings, *_durability(redis, facts)]


def _try_a_script(redis: Redis) -> list[Message]:
    try:
        redis.register_script(_TRIAL)(["cc:health", _NEVER_KEPT, "cc-derived:check", "rq:check"])
    except ReadOnlyError as error:
        raise ClickException("That store is a read-only replica. Give the primary's address.") from error
    except ResponseError as error:
        passing = isinstance(error, OutOfMemoryError) or str(error).startswith(("MISCONF", "NOREPLICAS"))
        if passing and not isinstance(error, NoPermissionError):
            return [
                say(
                    "The store refuses writes just now, and the games must wait until it takes them: {cause}",
                    cause=str(error),
                )
            ]
        raise ClickException(
            "That store doesn't allow Court Clerk's scripts. Its user needs EVAL, EVALSHA and SCRIPT, the keys cc* and "
            f"rq:*, and the channels cc:* and rq:*. It said: {error}"
        ) from error
    return []


def _durability(redis: Redis, facts: dict[str, Any]) -> list[Message]:
    if not facts.get("aof_enabled"):
        return [say("The store would lose recent games if it stopped: set appendonly yes and appendfsync always.")]
    try:
        syncing = cast(dict[str, str], redis.config_get("appendfsync")).get("appendfsync")
    except ResponseError:
        return [say("The store doesn't allow CONFIG GET, so check for yourself that it has appendfsync always.")]
    if syncing != "always":
        return [
            say(
                "A power cut could lose the store's last moves: set appendfsync always, not {setting}.",
                setting=str(syncing),
            )
        ]
    return []
