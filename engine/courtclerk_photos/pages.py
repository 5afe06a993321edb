"""Photographed pages in the store, from when they are sent until they are confirmed or a day old.

A photo is kept only until it has been read. After that a page is its findings and their cut-outs. Every key expires
by itself, and none is in a backup.
"""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from typing import Any, Literal, TypeVar, cast

import msgspec
from redis import Redis, ResponseError
from redis.client import Pipeline
from rq import Queue, Retry
from rq.job import JobStatus
from rq.serializers import JSONSerializer

from courtclerk_errands import pieces
from courtclerk_errands.runner import Errands
from courtclerk_photos import intake
from courtclerk_photos.findings import Finding
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import BadField, Missing, Refusal
from courtclerk_speech.languages import in_every_language, picked
from courtclerk_tables.submit import Once

QUEUE = "courtclerk-photos"
JOB = "courtclerk_worker.photos.read_page"
JOB_SECONDS = 600
"""It runs at a low priority, and perhaps on a small machine."""
KEPT_SECONDS = 24 * 3600
MAX_PAGES = 60
"""For each book. The next two are for the whole server."""
MAX_HELD = 300
MAX_WAITING = 16

_HELD_KEY = f"{pieces.PREFIX}pages"
"""Every page, as `book:page`, by when it expires."""
_IN_LOG_KEY = "cc-upkeep:photos-in-log"
_GAVE_OUT = say("The server couldn't finish reading that photo, perhaps for lack of memory. Send it again.")

Status = Literal["reading", "read", "failed"]
Result = TypeVar("Result")


@dataclass(frozen=True)
class Page:
    id: str
    sent_ms: int
    digest: str
    content_key: str
    """Where its photo is while it is read, and afterwards its cut-outs."""
    status: Status = "reading"
    percent: int = 0
    findings: list[Finding] = field(default_factory=list)
    failures: dict[str, str] | None = None
    """Why it couldn't be read, by language: whoever asks later may read any."""

    @property
    def failure(self) -> str | None:
        return picked(self.failures) if self.failures else None

    @property
    def expires_ms(self) -> int:
        return self.sent_ms + KEPT_SECONDS * 1000


class NoRoom(Refusal):
    status = 503


_decode = msgspec.json.Decoder(Page).decode


def queue_on(redis: Redis) -> Queue:
    return Queue(QUEUE, connection=redis, serializer=JSONSerializer)


def clear_from_disk(redis: Redis) -> None:
    """A deleted photo stays in the store's log until that is rewritten, which a quiet server may not do for months."""
    if not redis.getdel(_IN_LOG_KEY):
        return
    # The index expires with its last page.
    if redis.exists(_HELD_KEY) or not _rewrite_log(redis):
        redis.set(_IN_LOG_KEY, 1)


def _rewrite_log(redis: Redis) -> bool:
    """False if a rewrite is under way already, or a hosted store doesn't allow one."""
    try:
        return bool(redis.bgrewriteaof())
    except ResponseError:
        return False


def _receipt(request: Once) -> bytes:
    return blake2b(request.body, digest_size=16).hexdigest().encode()


class Pages:
    """One book's. Whether the caller may see or change that book is not checked here."""

    def __init__(self, redis: Redis, book_id: str) -> None:
        self._redis, self._book_id = redis, book_id

    def add(self, photo: bytes, errands: Errands, once: str | None = None) -> Page:
        """`once` is an idempotency key."""
        page_id = blake2b(once.encode(), digest_size=10).hexdigest() if once else secrets.token_hex(10)
        photo_key = pieces.put_bytes(self._redis, photo)
        try:
            page = Page(page_id, self._now_ms(), errands.run(intake.check_photo, photo_key), photo_key)
            kept = self._watching(_HELD_KEY, lambda writing: self._admit(writing, page))
        except Refusal:
            self._redis.unlink(photo_key)
            raise
        finally:
            self._redis.set(_IN_LOG_KEY, 1)
        if kept is not page:
            self._redis.unlink(photo_key)
        return kept

    def _admit(self, writing: Pipeline, page: Page) -> Page:
        if earlier := self.find(page.id):
            if earlier.digest != page.digest:
                raise BadField("idempotency-key-reused", "That Idempotency-Key has already sent a different photo.")
            return earlier
        held, queue = self._held(), queue_on(self._redis)
        if len(self._own(held)) >= MAX_PAGES:
            raise Refusal(
                "too-many-pages",
                say("A book holds {most} photos at a time. Confirm or discard some first.", most=MAX_PAGES),
            )
        if len(held) >= MAX_HELD:
            raise NoRoom("photos-full", "This server holds all the photos that it can. Try again later.")
        if queue.count >= MAX_WAITING:
            raise NoRoom(
                "photos-waiting", say("{most} photos are waiting to be read. Try again in a minute.", most=MAX_WAITING)
            )
        writing.multi()
        writing.zremrangebyscore(_HELD_KEY, 0, page.sent_ms)
        writing.zadd(_HELD_KEY, {self._name(page.id): page.expires_ms})
        writing.pexpireat(_HELD_KEY, page.expires_ms)
        self._write(writing, page)
        queue.enqueue_call(
            JOB,
            (self._book_id, page.id),
            job_id=self._job_id(page),
            timeout=JOB_SECONDS,
            ttl=KEPT_SECONDS,
            result_ttl=0,
            failure_ttl=KEPT_SECONDS,
            retry=Retry(1),
            pipeline=writing,
        )
        return page

    def all(self) -> list[Page]:
        """Oldest first."""
        return [self._as_it_stands(page) for page_id in self._own(self._held()) if (page := self.find(page_id))]

    def find(self, page_id: str) -> Page | None:
        stored = cast(bytes | None, self._redis.get(self._key(page_id)))
        return _decode(stored) if stored else None

    def get(self, page_id: str) -> Page:
        if page := self.find(page_id):
            return self._as_it_stands(page)
        raise Missing("no-such-page", "That photo is gone: it was confirmed or discarded, or is over a day old.")

    def cutout(self, page_id: str, index: int) -> bytes:
        page = self.get(page_id)
        found = self._redis.lindex(page.content_key, index) if index < len(page.findings) else None
        if not found:
            raise Missing("no-such-cutout", "That page has no such cut-out.")
        return cast(bytes, found)

    def was_confirmed_by(self, request: Once) -> bool:
        receipt = self._redis.get(request.redis_key)
        if receipt not in (None, _receipt(request)):
            raise BadField("idempotency-key-reused", "That Idempotency-Key has already confirmed different figures.")
        return receipt is not None

    def discard(self, page_id: str, confirmed_by: Once | None = None) -> None:
        """A page that is gone already is no error."""

        def remove(writing: Pipeline, page: Page) -> None:
            if confirmed_by:
                writing.set(confirmed_by.redis_key, _receipt(confirmed_by), ex=KEPT_SECONDS)
            writing.unlink(self._key(page_id), page.content_key)
            writing.zrem(_HELD_KEY, self._name(page_id))
            queue_on(self._redis).remove(self._job_id(page), pipeline=writing)

        self._change(page_id, remove)

    def discard_all(self) -> None:
        for page_id in self._own(self._held()):
            self.discard(page_id)

    # For the job

    def note_progress(self, page_id: str, percent: int) -> bool:
        """False if the page has been discarded."""
        return self._change(page_id, lambda writing, page: self._write(writing, replace(page, percent=percent)))

    def finish(self, page_id: str, found: list[tuple[Finding, bytes]], failure: Refusal | None = None) -> None:
        cutouts_key = pieces.put_list(self._redis, (cutout for _, cutout in found))
        findings = [finding for finding, _ in found]
        status: Status = "failed" if failure else "read"
        why = in_every_language(failure) if failure else None

        def swap_photo_for_cutouts(writing: Pipeline, page: Page) -> None:
            writing.unlink(page.content_key)
            self._write(writing, Page(page.id, page.sent_ms, page.digest, cutouts_key, status, 100, findings, why))

        if not self._change(page_id, swap_photo_for_cutouts):
            self._redis.unlink(cutouts_key)

    def _as_it_stands(self, page: Page) -> Page:
        """A job whose process was killed twice had no chance to say so."""
        if page.status != "reading":
            return page
        job = queue_on(self._redis).fetch_job(self._job_id(page))
        if job and job.get_status(refresh=False) == JobStatus.FAILED:
            return replace(page, status="failed", failures=in_every_language(_GAVE_OUT))
        return page

    def _change(self, page_id: str, change: Callable[[Pipeline, Page], None]) -> bool:
        """Only while the page is there, so that a job can't bring back one that was discarded."""

        def attempt(writing: Pipeline) -> bool:
            if page := self.find(page_id):
                writing.multi()
                change(writing, page)
            return page is not None

        return self._watching(self._key(page_id), attempt)

    def _watching(self, key: str, attempt: Callable[[Pipeline], Result]) -> Result:
        """Tries again if `key` changes meanwhile."""
        return cast(Result, self._redis.transaction(cast(Any, attempt), key, value_from_callable=True))

    def _write(self, writing: Pipeline, page: Page) -> None:
        writing.set(self._key(page.id), msgspec.json.encode(page), pxat=page.expires_ms)
        writing.pexpireat(page.content_key, page.expires_ms)

    def _held(self) -> list[str]:
        return [
            name.decode() for name in cast(list[bytes], self._redis.zrangebyscore(_HELD_KEY, self._now_ms(), "inf"))
        ]

    def _own(self, names: list[str]) -> list[str]:
        return [name.partition(":")[2] for name in names if name.startswith(self._name(""))]

    def _name(self, page_id: str) -> str:
        return f"{self._book_id}:{page_id}"

    def _key(self, page_id: str) -> str:
        return f"{pieces.PREFIX}page:{self._name(page_id)}"

    def _job_id(self, page: Page) -> str:
        return f"{self._book_id}-{page.id}-{page.sent_ms}"

    def _now_ms(self) -> int:
        seconds, microseconds = self._redis.time()
        return seconds * 1000 + microseconds // 1000
