"""Who is asking: their token, their idempotency key, and the table's changes made in their name."""

import re
import time
from dataclasses import dataclass
from typing import Annotated, Any

import msgspec
from flask import Response, after_this_request, request
from werkzeug.http import unquote_header_value

from courtclerk_api.blueprints import PREFIX, encoded
from courtclerk_api.bodies import read_json
from courtclerk_api.services import services
from courtclerk_rules.refusal import BadField, Unidentified
from courtclerk_tables import codes
from courtclerk_tables.records import Member
from courtclerk_tables.submit import Action, Done, Once
from courtclerk_tables.table import Table

COOKIE = "courtclerk"
LAST_COOKIE = "courtclerk-last"
"""The token for the table that the phone was at last. It is sent to every table, for those that Play again opens."""
COOKIE_SECONDS = 400 * 24 * 3600
APP_HEADER = "HTTP_X_COURT_CLERK"
MIN_SECRET_KEY_LENGTH = 16

_KEY = re.compile(r"[!-~]{1,255}")
_MARK = re.compile(r"[!-~]{1,16}")


@dataclass
class Admission:
    code: str
    token: Annotated[str, "Send it as `Authorization: Bearer`. Only its hash is stored, so keep it."]
    seat: int | None
    pending: Annotated[bool, "The seat awaits the Clerk's approval."]
    view: Annotated[
        Any,
        "The table as this token sees it: a `View`. With an `Idempotency-Key` it is null, so that a repeat gets the "
        "same reply, unless `Prefer: return=representation` is sent too.",
    ]


def bearer() -> str | None:
    header = request.headers.get("Authorization")
    if header is None:
        return None
    scheme, _, credentials = header.strip().partition(" ")
    if scheme.lower() != "bearer":
        raise Unidentified("no-token", "Send the token as `Authorization: Bearer`.")
    return credentials.strip()


def token() -> str | None:
    if (sent := bearer()) is not None:
        return sent
    # Another site's form can't add a header, so a cookie changes nothing without the app's.
    if request.method != "GET" and APP_HEADER not in request.environ:
        return None
    code, last = (request.view_args or {}).get("code"), request.cookies.get(LAST_COOKIE)
    return request.cookies.get(COOKIE) or (codes.token_at(code, last) if code and last else None)


def idempotency_key(secret: bool = False) -> str | None:
    """`secret` is for requests that issue a token: whoever knows the key can have that token again."""
    sent = request.headers.get("Idempotency-Key")
    if sent is None:
        return None
    # The draft standard's form is a quoted string.
    key = unquote_header_value(sent)
    if not _KEY.fullmatch(key):
        raise BadField("bad-idempotency-key", "An Idempotency-Key is 1 to 255 visible ASCII characters.")
    if secret and len(key) < MIN_SECRET_KEY_LENGTH:
        raise BadField("bad-idempotency-key", "Here an Idempotency-Key is a secret: use 16 characters or more.")
    return key


def once(secret: bool = False, body: bytes | None = None) -> Once | None:
    """`body` stands for a request's body that is too large to be read here."""
    key = idempotency_key(secret)
    if key is None:
        return None
    # A first try may have set the cookie and lost its reply, so there the cookie doesn't say who is asking.
    who = bearer() if secret else token()
    sent = msgspec.json.encode(read_json(), order="sorted") if body is None else body
    return Once(request_identity(who, request.method, request.path, key), sent, _mark())


def request_identity(who: str | None, method: str, path: str, key: str) -> str:
    return f"{who}\n{method} {codes.read_code(path)}\n{key}"


def _mark() -> str | None:
    mark = request.headers.get("X-Court-Clerk-Mark")
    if mark is not None and not _MARK.fullmatch(mark):
        raise BadField("bad-mark", "An X-Court-Clerk-Mark is 1 to 16 visible ASCII characters.")
    return mark


def identified(code: str) -> tuple[Table, Member]:
    table = services().tables.store.load(code)
    sent = token()
    member = table.identify(sent)
    if sent and APP_HEADER in request.environ and bearer() is None:
        _keep_in_cookies(table.code, sent)
    return table, member


def submit(code: str, action: Action, *, issues_token: bool = False, expire_first: bool = True) -> Done:
    return services().tables.submit(code, token(), action, once(issues_token), expire_first)


def view_after(code: str, action: Action, expire_first: bool = True) -> Response:
    """Makes the change and replies with the caller's view. One who has just given up their place gets an onlooker's."""
    done = submit(code, action, expire_first=expire_first)
    view = services().hub.view_of(done.table, done.table.member_with(done.token) or Member(0))
    # The table's streams go first. They tell every phone, the caller's too, and the reply tells only one.
    time.sleep(0)
    return encoded(view)


def admitted(table: Table, issued: str | None) -> Admission:
    member = table.identify(issued)
    if APP_HEADER in request.environ:
        # Only for the app: a program that holds several tokens must not have one of them sent unasked.
        _keep_in_cookies(table.code, issued or "")
    seat = member.asks_for if member.seat is None else member.seat
    wants_view = idempotency_key() is None or "return=representation" in request.headers.get("Prefer", "")
    view = msgspec.json.decode(services().hub.view_of(table, member)) if wants_view else None
    return Admission(table.code, issued or "", seat, member.asks_for is not None, view)


def _keep_in_cookies(code: str, kept: str) -> None:
    for name, path in ((COOKIE, f"{PREFIX}/tables/{code}"), (LAST_COOKIE, f"{PREFIX}/tables")):
        # A request that makes a new table comes with the cookies of another, or with none.
        if request.cookies.get(name) != kept:
            set_cookie(name, kept, path)


def set_cookie(name: str, value: str, path: str) -> None:
    secure = request.is_secure and not services().settings.authority

    @after_this_request
    def add(response: Response) -> Response:
        response.set_cookie(name, value, COOKIE_SECONDS, path=path, secure=secure, httponly=True, samesite="Strict")
        return response
