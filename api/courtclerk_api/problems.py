"""Every error as an RFC 9457 problem."""

import logging
from dataclasses import asdict, dataclass
from typing import Annotated

import msgspec
from flask import Flask, Response, request
from gunicorn.http.errors import LimitRequestHeaders, LimitRequestLine, ParseException
from redis import RedisError, ResponseError
from werkzeug.exceptions import HTTPException, NotFound
from werkzeug.http import http_date

from courtclerk_api.host.trouble import FOR_PLAYERS, trouble_in
from courtclerk_api.language import name_language
from courtclerk_api.limits import TooMany, count_miss
from courtclerk_api.services import services
from courtclerk_api.statuses import phrase_of
from courtclerk_rules.messages import Message, as_is, say
from courtclerk_rules.refusal import Refusal
from courtclerk_speech.languages import SOURCE, current_language, worded

log = logging.getLogger("courtclerk.api")

MEDIA_TYPE = "application/problem+json"
LONG_ADDRESS = "That address is too long: the most is 4 KB."
STORE_DOWN = say("The server can't reach its store just now. Try again in a moment.")
STORE_REFUSES = say("The server's store takes no changes just now, and may be full. Nothing is lost. Tell the host.")
TURNED_AWAY = {
    404: say("There is nothing at this address."),
    405: say("The method is not allowed for the requested URL."),
}


@dataclass
class Problem:
    type: str
    title: str
    status: int
    code: Annotated[str, "Stable, for programs."]
    detail: Annotated[str, "For the player, in the language that `Content-Language` names."]


class NoSuchAddress(NotFound):
    """For a converter: routing lets only werkzeug's own errors through to the handlers."""

    def __init__(self, message: Message) -> None:
        self.message = message


def described(status: int, code: str, detail: str) -> Problem:
    return Problem("about:blank", phrase_of(status), status, code, detail)


def problem(status: int, code: str, detail: Message, **extra: object) -> Response:
    members = {**extra, **asdict(described(status, code, worded(detail)))}
    response = Response(msgspec.json.encode(members), status, content_type=MEDIA_TYPE)
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    elif status == 503:
        response.headers["Retry-After"] = "1"
    return name_language(response)


def for_malformed_http(error: ParseException) -> bytes:
    """A whole reply, for a request that never reaches Flask. It is in English, since its headers are unread."""
    if isinstance(error, LimitRequestLine):
        found = described(414, "address-too-long", LONG_ADDRESS)
    elif isinstance(error, LimitRequestHeaders):
        found = described(431, "headers-too-large", "A request may have 100 headers, of 8 KB each.")
    else:
        found = described(400, "unreadable-request", f"That can't be read as HTTP ({type(error).__name__}).")
    body = msgspec.json.encode(found)
    headers = f"Date: {http_date()}\r\nConnection: close\r\nContent-Type: {MEDIA_TYPE}\r\nContent-Length: {len(body)}"
    headers += f"\r\nContent-Language: {SOURCE}"
    return f"HTTP/1.1 {found.status} {found.title}\r\n{headers}\r\n\r\n".encode() + body


def store_down(error: RedisError) -> Response:
    trouble = trouble_in(services().settings.data_dir)
    if trouble and trouble in FOR_PLAYERS:
        return problem(503, "store-unreachable", FOR_PLAYERS[trouble], cause=trouble)
    if isinstance(error, ResponseError):
        log.warning("the store refuses: %s", error)
        return problem(503, "store-unreachable", STORE_REFUSES, cause="store-refuses")
    log.warning("the store is unreachable: %s", error)
    return problem(503, "store-unreachable", STORE_DOWN)


def _unusual(error: HTTPException) -> Message:
    """werkzeug describes these only in English."""
    if current_language() == SOURCE:
        return as_is(error.description or error.name)
    return say("That request can't be answered (HTTP {status}).", status=error.code or 500)


def install(app: Flask) -> None:
    @app.errorhandler(Refusal)
    def refused(refusal: Refusal) -> Response:
        try:
            count_miss(refusal)
        except TooMany as too_many:
            refusal = too_many
        except RedisError as error:
            return store_down(error)
        response = problem(refusal.status, refusal.code, refusal.naming(()), **refusal.extra)
        if isinstance(refusal, TooMany):
            response.headers["Retry-After"] = str(refusal.retry_seconds)
        return response

    app.register_error_handler(RedisError, store_down)

    @app.errorhandler(HTTPException)
    def turned_away(error: HTTPException) -> Response:
        status = error.code or 500
        detail = error.message if isinstance(error, NoSuchAddress) else TURNED_AWAY.get(status) or _unusual(error)
        response = problem(status, error.name.lower().replace(" ", "-"), detail)
        response.headers.extend((name, value) for name, value in error.get_headers() if name == "Allow")
        return response

    @app.errorhandler(Exception)
    def failed(error: Exception) -> Response:
        log.error("a request failed", exc_info=error, extra={"fields": {"route": request.endpoint}})
        return problem(500, "server-fault", say("Court Clerk went wrong there. The server's log has the cause."))
