"""The job that sends Web Push notices."""

import logging
from concurrent.futures import ThreadPoolExecutor
from email.utils import parsedate_to_datetime

import msgspec

from courtclerk_rules.refusal import Refusal
from courtclerk_tables import codes, keys, subscriptions
from courtclerk_tables.outbox import FRESH_MS, Parcel
from courtclerk_tables.settings import PUSH_QUEUE
from courtclerk_worker.context import settings, tables
from courtclerk_worker.dispatcher import Schedule

log = logging.getLogger("courtclerk.worker")

SCHEDULE = Schedule(keys.OUTBOX, PUSH_QUEUE, f"{__name__}.deliver", poll_ms=100, ahead_ms=0, lease_ms=30_000, batch=16)
MAX_ATTEMPTS = 4
FIRST_RETRY_MS = 1000
# Microsoft's service throttles with 406.
THROTTLED = (406, 429)


def deliver(parcels: list[tuple[str, int]]) -> None:
    with ThreadPoolExecutor(len(parcels)) as senders:
        list(senders.map(_deliver, [stored for stored, _ in parcels]))


def _deliver(stored: str) -> None:
    parcel = msgspec.json.decode(stored, type=Parcel)
    try:
        retry_at_ms = _attempt(parcel)
    except Refusal:
        # The table is gone, or the operator no longer allows this push service.
        retry_at_ms = None
    with tables().store.redis.pipeline() as transaction:
        transaction.zrem(keys.OUTBOX, stored)
        if retry_at_ms is not None and parcel.attempt < MAX_ATTEMPTS and retry_at_ms < parcel.made_ms + FRESH_MS:
            again = msgspec.structs.replace(parcel, attempt=parcel.attempt + 1)
            transaction.zadd(keys.OUTBOX, {msgspec.json.encode(again): retry_at_ms})
        transaction.execute()


def _attempt(parcel: Parcel) -> int | None:
    """Returns when to try again, or None if that is that."""
    store = tables().store
    table = store.load(parcel.code)
    subscription = subscriptions.subscription_of(store.redis, parcel.code, parcel.member)
    if subscription is None or parcel.is_stale(table):
        return None
    subscriptions.check_endpoint(subscription.endpoint, settings().push_hosts)

    # Imported at the first notice: most servers never send one, and it doubles this process's memory.
    from courtclerk_worker.web_push import send

    message = msgspec.json.encode({"kind": parcel.kind, "code": parcel.code, "game": table.roster.game})
    ttl_seconds = max(1, (parcel.made_ms + FRESH_MS - table.now_ms) // 1000)
    # One topic for a table, which doesn't give its code away. At 32 characters it is base64 that Apple can decode.
    topic = codes.digest(f"topic {table.roster.seed.hex()}")
    status, retry_after = send(subscription, message, ttl_seconds, subscriptions.signing_keys(store.redis)[0], topic)
    if status is not None and status < 300:
        return None
    log.warning("a push was not accepted", extra={"fields": {"table": parcel.code, "status": status}})
    if status in (404, 410):
        tables().submit(parcel.code, None, lambda change: subscriptions.drop_dead(change, parcel.member, subscription))
    elif status is None or status in THROTTLED or status >= 500:
        now_ms = store.now_ms()
        return max(now_ms + (FIRST_RETRY_MS << (parcel.attempt - 1)), _not_before_ms(retry_after, now_ms))
    return None


def _not_before_ms(retry_after: str, now_ms: int) -> int:
    try:
        if retry_after.isdigit():
            return now_ms + int(retry_after) * 1000
        return int(parsedate_to_datetime(retry_after).timestamp() * 1000)
    except ValueError:
        return now_ms
