"""A backup or a restore that the host page has asked for, as an RQ job."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, cast

from redis import Redis
from rq import Queue
from rq.job import Job, JobStatus
from rq.serializers import JSONSerializer

from courtclerk_rules.messages import say
from courtclerk_rules.refusal import Refusal
from courtclerk_speech.languages import picked, worded
from courtclerk_tables.settings import UPKEEP_QUEUE, UPKEEP_SECONDS

_LATEST = "cc-passing:backup-job"
_JOB = "courtclerk_worker.upkeep.for_the_host"
_QUIET_SECONDS = 90
"""A worker that is alive touches its job every half minute."""


@dataclass
class BackupJob:
    kind: Literal["backup", "restore"]
    status: Literal["working", "done", "failed"]
    detail: Annotated[str | None, "Why it failed."] = None


def ask(redis: Redis, restore_from: Path | None) -> BackupJob:
    if (job := latest(redis)) and job.status == "working":
        if job.kind == "restore":
            raise Refusal("backup-under-way", "A restore is under way. Wait for it to finish.")
        raise Refusal("backup-under-way", "A backup is under way. Wait for it to finish.")
    asked = _queue(redis).enqueue(
        _JOB,
        restore_from and str(restore_from),
        at_front=True,
        job_timeout=UPKEEP_SECONDS,
        result_ttl=3600,
        failure_ttl=3600,
    )
    redis.set(_LATEST, asked.id, ex=2 * UPKEEP_SECONDS)
    return BackupJob("restore" if restore_from else "backup", "working")


def latest(redis: Redis) -> BackupJob | None:
    job_id = cast(bytes | None, redis.get(_LATEST))
    job = _queue(redis).fetch_job(job_id.decode()) if job_id else None
    if job is None:
        return None
    kind: Literal["backup", "restore"] = "restore" if job.args[0] else "backup"
    if job.get_status() == JobStatus.FINISHED:
        why_not = job.return_value()
        return BackupJob(kind, "failed" if why_not else "done", why_not and picked(why_not))
    if job.get_status() == JobStatus.FAILED or _is_abandoned(redis, job):
        return BackupJob(kind, "failed", worded(say("It was cut short. Try it again.")))
    return BackupJob(kind, "working")


def _is_abandoned(redis: Redis, job: Job) -> bool:
    heard = job.last_heartbeat
    return heard is not None and redis.time()[0] - heard.timestamp() > _QUIET_SECONDS


def _queue(redis: Redis) -> Queue:
    return Queue(UPKEEP_QUEUE, connection=redis, serializer=JSONSerializer)
