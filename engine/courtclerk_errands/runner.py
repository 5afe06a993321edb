"""The asking side of an errand."""

import subprocess
import threading
import time
from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from redis import Redis
from rq import Queue
from rq.job import Job, JobStatus
from rq.serializers import JSONSerializer

from courtclerk_errands import calls, pieces
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import Refusal
from courtclerk_speech.languages import current_language

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Errand = Callable[Concatenate[Redis, Arguments], Result]

QUEUE = "courtclerk-errands"
JOB = "courtclerk_worker.errands.perform"
JOB_SECONDS = 90
PATIENCE_SECONDS = 0.5
MOST_AT_ONCE = 8
"""Each holds one of the process's connections to the store while it waits."""


class Overloaded(Refusal):
    status = 503

    def __init__(self) -> None:
        super().__init__("busy", say("The server couldn't finish that just now. Nothing changed: try again."))


class Errands:
    def __init__(self, redis: Redis, start_stand_in: Callable[[], "subprocess.Popen[bytes]"] | None = None) -> None:
        """`start_stand_in` starts a worker that ends when the queue is empty. Without it, errands run in place."""
        self._redis, self._start_stand_in = redis, start_stand_in
        self._stand_in: subprocess.Popen[bytes] | None = None
        self._places = threading.Semaphore(MOST_AT_ONCE)
        self._starting = threading.Lock()

    def unless(self, light: bool) -> "Errands":
        """For work that is sometimes so small that sending it away would cost more than doing it."""
        return Errands(self._redis) if light else self

    def run(self, errand: Errand[Arguments, Result], *arguments: Arguments.args, **named: Arguments.kwargs) -> Result:
        """Waits for the result, or raises the errand's refusal. Arguments go by position."""
        if named:
            raise TypeError("an errand's arguments go by position")
        if self._start_stand_in is None:
            return errand(self._redis, *arguments, **named)
        if not self._places.acquire(timeout=JOB_SECONDS):
            raise Overloaded
        try:
            return cast(Result, calls.take_result(self._redis, errand, self._send(errand, arguments)))
        finally:
            self._places.release()

    def _send(self, errand: Callable[..., object], arguments: tuple[Any, ...]) -> bytes:
        name = calls.name_of(errand)
        arguments_key, outcome_key = calls.put_arguments(self._redis, errand, arguments), pieces.new_key()
        queue = Queue(QUEUE, connection=self._redis, serializer=JSONSerializer)

        def enqueue() -> Job:
            return queue.enqueue(
                JOB,
                name,
                arguments_key,
                outcome_key,
                current_language(),
                result_ttl=2 * JOB_SECONDS,
                failure_ttl=3600,
                job_timeout=JOB_SECONDS,
            )

        job, give_up = enqueue(), time.monotonic() + 2 * JOB_SECONDS
        while time.monotonic() < give_up:
            if found := self._redis.blpop([outcome_key], PATIENCE_SECONDS):
                return cast(bytes, found[1])
            status = job.get_status()
            if status == JobStatus.FAILED:
                raise RuntimeError(f"the errand {name} failed, and its worker has logged why")
            if status == JobStatus.QUEUED:
                if job.get_position() is None:
                    # A worker took it and then froze or died.
                    job = enqueue()
                self._call_stand_in()
        self._redis.unlink(arguments_key)
        raise Overloaded

    def _call_stand_in(self) -> None:
        """For when the worker is down, or busy with something long."""
        with self._starting:
            if self._start_stand_in and (self._stand_in is None or self._stand_in.poll() is not None):
                self._stand_in = self._start_stand_in()
