"""Which club a request means, and with what token.

The app never learns a club's id, so a phone that is shut out is left with nothing. It says `mine` or `followed`
instead, and a cookie holds the token.
"""

from dataclasses import replace

from flask import Response, after_this_request, request

from courtclerk_api import caller, limits
from courtclerk_api.blueprints import PREFIX
from courtclerk_api.services import services
from courtclerk_clubs import phones, shelf
from courtclerk_clubs.clubs import Access, Action, Changed
from courtclerk_clubs.records import Role
from courtclerk_clubs.visit import Visit
from courtclerk_rules.refusal import Missing, Unidentified
from courtclerk_tables.submit import Once

MINE, FOLLOWED = "mine", "followed"
COOKIES: dict[Role, str] = {"keeper": "courtclerk_club", "reader": "courtclerk_followed"}
"""Two, so that reading a class's club doesn't cost a phone the one that it keeps."""
_DEVICES = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "CrOS": "Chromebook",
    "Macintosh": "Mac",
    "Windows": "Windows PC",
    "Linux": "Linux PC",
}


def from_app() -> bool:
    return caller.APP_HEADER in request.environ


def cookie(role: Role) -> str | None:
    # Another site's form can't add a header, so a cookie changes nothing without the app's.
    return request.cookies.get(COOKIES[role]) if request.method == "GET" or from_app() else None


def token(role: Role = "keeper") -> str | None:
    """A bearer token that isn't a club's is a table's or a book's, and leaves the cookie to speak."""
    sent = caller.bearer()
    return sent if sent and sent.startswith(phones.TOKEN_PREFIX) else cookie(role) or sent


def access(club_id: str) -> Access:
    if club_id in (MINE, FOLLOWED):
        return Access(None, token("keeper" if club_id == MINE else "reader"))
    limits.allow_guess()
    return Access(club_id, token())


def visit(club_id: str) -> Visit:
    return services().clubs.visit(access(club_id))


def keeper_visit(club_id: str) -> Visit:
    found = visit(club_id)
    found.keeper()
    return found


def visit_if_any(club_id: str = MINE) -> Visit | None:
    try:
        return visit(club_id)
    except (Missing, Unidentified):
        return None


def kept() -> Visit | None:
    """The club that the caller keeps."""
    found = visit_if_any()
    return found if found and found.is_keeper else None


def once(who: str | None, secret: bool = False) -> Once | None:
    """Every club is `mine` to its keepers, so the address alone doesn't tell their requests apart."""
    asked = caller.once(secret)
    return asked and replace(asked, identity=f"{who}\n{asked.identity}")


def change(club_id: str, action: Action) -> Changed:
    granted = access(club_id)
    return services().clubs.change(granted, action, once(granted.token))


def found_club(name: str | None, phone_name: str | None, asked: Once | None, fill: Action | None = None) -> Visit:
    limits.spend("clubs")
    founded = services().clubs.create(name, phone_name or device_name(), asked, fill)
    remember(founded)
    return founded


def remember(found: Visit) -> None:
    """Only for the app: a program that holds several tokens must not have one of them sent unasked."""
    if from_app() and found.token and found.phone:
        caller.set_cookie(COOKIES[found.phone.role], found.token, PREFIX)


def forget(role: Role) -> None:
    @after_this_request
    def drop(response: Response) -> Response:
        response.delete_cookie(COOKIES[role], PREFIX)
        return response


def shut_out_as() -> list[Role]:
    """The roles in which the caller's tokens have been shut out of their clubs."""
    holders = {role: services().clubs.holder_of(sent) for role in COOKIES if (sent := token(role))}
    return [role for role, holder in holders.items() if holder == phones.SHUT_OUT]


def device_name() -> str | None:
    """Something to tell a club's phones apart by, until somebody names them."""
    return next((name for mark, name in _DEVICES.items() if mark in request.user_agent.string), None)


def book_token(book_id: str) -> str | None:
    """The book's own token if the caller keeps a club that has it, and otherwise their bearer token."""
    sent = caller.bearer()
    if sent is not None and not sent.startswith(phones.TOKEN_PREFIX):
        return sent
    found = kept()
    return (found and shelf.token_of(found, book_id)) or sent
