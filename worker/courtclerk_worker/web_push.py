"""One encrypted, signed request to a push service (RFC 8030, 8291 and 8292)."""

from typing import Any

import msgspec
import requests
from pywebpush import WebPushException, webpush

from courtclerk_tables.subscriptions import Subscription
from courtclerk_worker.context import settings

TIMEOUT_SECONDS = 8
# Apple is reported to refuse a contact at `localhost`.
NO_CONTACT = "mailto:courtclerk@example.com"


class _NoRedirects(requests.Session):
    """A redirect would lead away from the host that was checked."""

    def get_redirect_target(self, resp: Any) -> None:
        return None


def send(subscription: Subscription, message: bytes, ttl_seconds: int, private_key: str) -> tuple[int | None, str]:
    """The reply's status, or None if there was none, and its Retry-After."""
    try:
        with _NoRedirects() as session:
            reply = webpush(
                msgspec.to_builtins(subscription),
                message,
                vapid_private_key=private_key,
                vapid_claims={"sub": settings().push_contact or NO_CONTACT},
                ttl=ttl_seconds,
                timeout=TIMEOUT_SECONDS,
                headers={"Urgency": "high"},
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
