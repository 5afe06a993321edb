"""A store that is found through Redis Sentinel: `redis+sentinel://[user:password@]host:port,host:port/name[/db]`."""

from typing import Any, cast
from urllib.parse import unquote, urlsplit

from redis import Redis
from redis.sentinel import Sentinel

SCHEME = "redis+sentinel://"
SENTINEL_PORT = 26379
ASKING_SECONDS = 1
REPLICAS_WAIT_MS = 1000


def connect(url: str, **settings: Any) -> Redis:
    """The user and the password are the store's. Sentinels are asked without them."""
    place, _, path = url.removeprefix(SCHEME).partition("/")
    credentials, _, hosts = place.rpartition("@")
    user, _, password = map(unquote, credentials.partition(":"))
    name, _, database = path.partition("/")
    addresses = [urlsplit(f"//{host}") for host in hosts.split(",")]
    if not (name and all(address.hostname for address in addresses)):
        raise ValueError("a Sentinel address needs hosts and the primary's name")
    asking = {**settings, "socket_timeout": ASKING_SECONDS, "socket_connect_timeout": ASKING_SECONDS}
    sentinels = Sentinel(
        [(str(address.hostname), address.port or SENTINEL_PORT) for address in addresses], sentinel_kwargs=asking
    )
    settings |= {"username": user or None, "password": password or None, "db": int(database or 0)}
    return cast(Redis, sentinels.master_for(unquote(name), **settings))


def wait_for_replicas(redis: Redis) -> None:
    """Until every connected replica has all that the primary has taken so far, so that any of them can take over.

    A replica that stays behind for a second is given up on: play matters more.
    """
    if replicas := redis.info("replication").get("connected_slaves"):
        # WAIT counts from the last write of its own connection.
        with redis.pipeline(transaction=False) as waiting:
            waiting.publish("cc:changes:replicas", "")
            waiting.wait(replicas, REPLICAS_WAIT_MS)
            waiting.execute()
