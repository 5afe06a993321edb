"""One encrypted, signed request to a push service (RFC 8030, 8291 and 8292)."""

import threading
import time
from typing import Any, cast
from urllib.parse import urlsplit

import msgspec
import requests
from py_vapid import Vapid
from pywebpush import WebPushException, webpush

from courtclerk_tables import codes, keys
from courtclerk_tables.subscriptions import Subscription
from courtclerk_worker.context import settings, tables

TIMEOUT_SECONDS = 8
# Apple is reported to refuse a contact at `localhost`.
NO_CONTACT = "mailto:courtclerk@example.com"
# RFC 8292 lets a token live a day at most, and Apple asks for a new one no more than hourly.
TOKEN_LIFE_SECONDS = 12 * 3600
TOKEN_REUSE_SECONDS = 6 * 3600

_signing = threading.Lock()


class _NoRedirects(requests.Session):
    """A redirect would lead away from the host that was checked."""

    def get_redirect_target(self, resp: Any) -> None:
        return None


def send(
    subscription: Subscription, message: bytes, ttl_seconds: int, private_key: str, topic: str | None = None
) -> tuple[int | None, str]:
    """The reply's status, or None if there was none, and its Retry-After.

    A message replaces one with the same `topic` that the push service still holds.
    """
    headers = {"Authorization": _authorization(subscription.endpoint, private_key), "Urgency": "high"}
    try:
        with _NoRedirects() as session:
            reply = webpush(
                msgspec.to_builtins(subscription),
                message,
                ttl=ttl_seconds,
                timeout=TIMEOUT_SECONDS,
                headers=headers | ({"Topic": topic} if topic else {}),
                requests_session=session,
            )
    except requests.RequestException:
        return None, ""
    except (WebPushException, ValueError) as refused:
        reply = getattr(refused, "response", None)
        if reply is None:
            # The phone's keys can't be encrypted to, which is as final as a subscription that is gone.
            return 410, ""
    return reply.status_code, reply.headers.get("Retry-After", "")


def _authorization(endpoint: str, private_key: str) -> str:
    """One token for each push service, kept in the store so that all workers share it, across restarts too."""
    origin = f"https://{urlsplit(endpoint).netloc.lower().removesuffix(':443')}"
    contact = settings().push_contact or NO_CONTACT
    redis, key = tables().store.redis, f"{keys.PREFIX}push-token:{codes.digest(f'{origin} {contact} {private_key}')}"
    with _signing:
        now = int(time.time())
        signed_at, _, token = cast(bytes, redis.get(key) or b"0").decode().partition(" ")
        # By its own age and not the key's, which a restored backup sets back.
        if abs(now - int(signed_at)) >= TOKEN_REUSE_SECONDS:
            claims = {"aud": origin, "sub": contact, "exp": now + TOKEN_LIFE_SECONDS}
            token = Vapid.from_string(private_key).sign(claims)["Authorization"]
            redis.set(key, f"{now} {token}", ex=TOKEN_REUSE_SECONDS)
    return token
