"""A call and its outcome as they travel, and the worker's side of an errand.

An errand is a module's function that takes a `Redis` and then annotated arguments. Its annotations say how to decode
its arguments and its result. Both pass through the store's log, so they never hold a token or a secret key.
"""

import typing
from collections.abc import Callable, Sequence
from pkgutil import resolve_name
from typing import Any

import msgspec
from msgspec import msgpack
from redis import Redis, ResponseError

from courtclerk_errands import pieces
from courtclerk_rules.messages import as_is
from courtclerk_rules.refusal import BadField, Forbidden, Missing, Refusal, TooLarge, Unreadable
from courtclerk_speech.languages import worded

_KINDS = {kind.status: kind for kind in (BadField, Forbidden, Missing, TooLarge, Unreadable)}


class Refused(msgspec.Struct):
    status: int
    code: str
    detail: str
    """In the language of the request that sent the errand."""
    extra: dict[str, Any]

    def as_error(self) -> Refusal:
        refusal = _KINDS.get(self.status, Refusal)(self.code, as_is(self.detail))
        refusal.status, refusal.extra = self.status, self.extra
        return refusal


class Outcome(msgspec.Struct):
    result_key: str = ""
    refused: Refused | None = None


def name_of(errand: Callable[..., object]) -> str:
    return f"{errand.__module__}:{errand.__qualname__}"


def put_arguments(redis: Redis, errand: Callable[..., object], arguments: Sequence[Any]) -> str:
    """A file goes as it is, under a key of its own. Encoding 48 MB is a copy that would hold up every table."""
    given = zip(arguments, _argument_kinds(errand), strict=False)
    sent = [pieces.put_bytes(redis, argument) if kind is bytes else argument for argument, kind in given]
    return pieces.put_bytes(redis, msgpack.encode(sent))


def perform(redis: Redis, name: str, arguments_key: str, outcome_key: str) -> None:
    # Of two jobs for one errand, the one that gets hold of the arguments does it.
    own_key = pieces.new_key()
    try:
        redis.rename(arguments_key, own_key)
    except ResponseError:
        return
    errand = resolve_name(name)
    try:
        result = errand(redis, *_take_arguments(redis, errand, own_key))
        outcome = Outcome(pieces.put_bytes(redis, result if _result_kind(errand) is bytes else msgpack.encode(result)))
    except Refusal as refusal:
        outcome = _refused(refusal)
    except MemoryError:
        outcome = _refused(TooLarge("too-large", "That takes too much memory to read."))
    with redis.pipeline() as writing:
        writing.rpush(outcome_key, msgpack.encode(outcome))
        writing.expire(outcome_key, pieces.KEPT_SECONDS)
        writing.execute()


def take_result(redis: Redis, errand: Callable[..., object], encoded_outcome: bytes) -> Any:
    outcome = msgpack.decode(encoded_outcome, type=Outcome)
    if outcome.refused:
        raise outcome.refused.as_error()
    result, kind = _take(redis, outcome.result_key), _result_kind(errand)
    return result if kind is bytes else msgpack.decode(result, type=kind)


def _argument_kinds(errand: Callable[..., object]) -> list[Any]:
    """Of those after the store."""
    return list(typing.get_type_hints(errand).values())[1:-1]


def _result_kind(errand: Callable[..., object]) -> Any:
    return typing.get_type_hints(errand)["return"]


def _refused(refusal: Refusal) -> Outcome:
    return Outcome(refused=Refused(refusal.status, refusal.code, worded(refusal), dict(refusal.extra)))


def _take_arguments(redis: Redis, errand: Callable[..., object], key: str) -> list[Any]:
    given = msgpack.decode(_take(redis, key), type=list[msgspec.Raw])
    return [
        _take(redis, msgpack.decode(argument)) if kind is bytes else msgpack.decode(argument, type=kind)
        for argument, kind in zip(given, _argument_kinds(errand), strict=False)
    ]


def _take(redis: Redis, key: str) -> bytes:
    content = pieces.read_bytes(redis, key)
    redis.unlink(key)
    return content
