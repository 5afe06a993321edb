"""Where each phone wants its push notices sent, and the server's key for signing them."""

import base64
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, cast

import msgspec
from redis import Redis

from courtclerk_rules.bounds import Length
from courtclerk_rules.refusal import BadField, Forbidden
from courtclerk_tables import keys
from courtclerk_tables.change import Change

KNOWN_SERVICES = (
    "fcm.googleapis.com",
    "android.googleapis.com",
    "jmt17.google.com",
    "updates.push.services.mozilla.com",
    "*.notify.windows.com",
    "*.push.apple.com",
)

# Stricter than any URL parser, so that no two of them can disagree about the host.
_ENDPOINT = re.compile(r"https://(?P<host>[a-z0-9][a-z0-9.-]*)(?P<port>:\d{1,5})?/[!-\[\]-~]*", re.ASCII | re.I)
_HOST = r"[\w-]+(\.[\w-]+)+\.?"
_CONTACT = re.compile(rf"mailto:[^\s@]+@{_HOST}(\?\S*)?|https://({_HOST}|localhost)")


@dataclass(frozen=True)
class SubscriptionKeys:
    p256dh: Annotated[str, Length(1, 200)]
    auth: Annotated[str, Length(1, 100)]


@dataclass(frozen=True)
class Subscription:
    """A browser's `PushSubscription`."""

    endpoint: Annotated[str, Length(1, 2000)]
    keys: SubscriptionKeys


def check_endpoint(endpoint: str, allowed_hosts: Sequence[str]) -> None:
    """By its text alone: it makes no connection and looks up no name."""
    if found := _ENDPOINT.fullmatch(endpoint):
        authority = found["host"].lower() + (found["port"] or "").removesuffix(":443")
        for pattern in (*KNOWN_SERVICES, *map(str.lower, allowed_hosts)):
            if authority == pattern or (pattern.startswith("*.") and authority.endswith(pattern[1:])):
                return
    raise BadField(
        "unknown-push-service",
        "A push address must be https on a known push service, or on a host allowed with --push-host.",
    )


def is_contact(text: str) -> bool:
    """Whether it can be a VAPID token's `sub`: an email address or a site, in a form that py_vapid will sign."""
    return _CONTACT.fullmatch(text) is not None


def subscribe(change: Change, subscription: Subscription, allowed_hosts: Sequence[str]) -> None:
    member = change.member()
    if member.display:
        raise Forbidden("display-only", "A display gets no notices.")
    check_endpoint(subscription.endpoint, allowed_hosts)
    if _decoded_length(subscription.keys.p256dh) != 65 or _decoded_length(subscription.keys.auth) != 16:
        raise BadField("bad-push-keys", "The keys must be base64url: 65 bytes for p256dh and 16 for auth.")
    member.push = True
    change.writes.append(("HSET", change.key("push"), member.id, msgspec.json.encode(subscription)))


def unsubscribe(change: Change, member_id: int) -> None:
    for member in change.table.roster.members.values():
        if member.id == member_id:
            member.push = False
    change.writes.append(("HDEL", change.key("push"), member_id))


def drop_dead(change: Change, member_id: int, dead: Subscription) -> None:
    """The phone may have sent a new subscription while the old one was being refused, and that one stays."""
    if subscription_of(change.store.redis, change.table.code, member_id) == dead:
        unsubscribe(change, member_id)


def subscription_of(redis: Redis, code: str, member_id: int) -> Subscription | None:
    stored = cast(bytes | None, redis.hget(keys.part(code, "push"), str(member_id)))
    return msgspec.json.decode(stored, type=Subscription) if stored else None


def signing_keys(redis: Redis) -> tuple[str, str]:
    """The private and public VAPID keys, in base64url. Made once: a new pair would void every subscription."""
    if (stored := redis.get(keys.PUSH_KEY)) is None:
        redis.set(keys.PUSH_KEY, _new_keys(), nx=True)
        stored = redis.get(keys.PUSH_KEY)
    private, public = cast(bytes, stored).decode().split()
    return private, public


def _new_keys() -> str:
    # Imported here because it is needed once in a server's life, and costs each process megabytes.
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    key = ec.generate_private_key(ec.SECP256R1())
    public = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    pair = (key.private_numbers().private_value.to_bytes(32), public)
    return " ".join(base64.urlsafe_b64encode(half).decode().rstrip("=") for half in pair)


def _decoded_length(text: str) -> int:
    try:
        return len(base64.urlsafe_b64decode(text + "=="))
    except ValueError:
        return 0
