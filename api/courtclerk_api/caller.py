"""Who is asking: their token, their idempotency key, and the table's changes made in their name."""

import re
from dataclasses import dataclass
from typing import Annotated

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
COOKIE_SECONDS = 400 * 24 * 3600
APP_HEADER = "HTTP_X_COURT_CLERK"
MIN_SECRET_KEY_LENGTH = 16

_KEY = re.compile(r"[!-~]{1,255}")


@dataclass
class Admission:
    code: str
    token: Annotated[str, "Send it as `Authorization: Bearer`. Only its hash is stored, so keep it."]
    seat: int | None
    pending: Annotated[bool, "The seat awaits the Clerk's approval."]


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
    return request.cookies.get(COOKIE) if request.method == "GET" or APP_HEADER in request.environ else None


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
    identity = f"{who}\n{request.method} {codes.read_code(request.path)}\n{key}"
    return Once(identity, msgspec.json.encode(read_json(), order="sorted") if body is None else body)


def identified(code: str) -> tuple[Table, Member]:
    table = services().tables.store.load(code)
    return table, table.identify(token())


def submit(code: str, action: Action, *, issues_token: bool = False, expire_first: bool = True) -> Done:
    return services().tables.submit(code, token(), action, once(issues_token), expire_first)


def view_after(code: str, action: Action, expire_first: bool = True) -> Response:
    """Makes the change and replies with the caller's view. One who has just given up their place gets an onlooker's."""
    done = submit(code, action, expire_first=expire_first)
    return encoded(services().hub.view_of(done.table, done.table.member_with(done.token) or Member(0)))


def admitted(table: Table, issued: str | None) -> Admission:
    member = table.identify(issued)
    if APP_HEADER in request.environ:
        # Only for the app: a program that holds several tokens must not have one of them sent unasked.
        set_cookie(COOKIE, issued or "", f"{PREFIX}/tables/{table.code}")
    seat = member.asks_for if member.seat is None else member.seat
    return Admission(table.code, issued or "", seat, member.asks_for is not None)


def set_cookie(name: str, value: str, path: str) -> None:
    secure = request.is_secure and not services().settings.authority

    @after_this_request
    def add(response: Response) -> Response:
        response.set_cookie(name, value, COOKIE_SECONDS, path=path, secure=secure, httponly=True, samesite="Strict")
        return response
