"""What a club adds to opening a table: whose table it is, and the options from its shelf."""

from typing import Any

from courtclerk_api import caller, club_access
from courtclerk_api.club_access import MINE
from courtclerk_api.services import services
from courtclerk_clubs import hosting, sets, teaching
from courtclerk_clubs.clubs import Access
from courtclerk_clubs.visit import Visit
from courtclerk_rules.refusal import BadField, Missing
from courtclerk_tables.records import Member, Patron
from courtclerk_tables.submit import Once
from courtclerk_tables.table import Table


def host(club_id: str | None) -> Visit | None:
    """The club that a keeper names. None also for the app's `mine`, as long as the phone has no club."""
    if club_id is None:
        return None
    return club_access.kept() if _founds_one(club_id) else club_access.keeper_visit(club_id)


def _founds_one(club_id: str | None) -> bool:
    return club_id == MINE and club_access.from_app() and caller.bearer() is None


def patron(club_id: str | None, visit: Visit | None, once: Once | None) -> Patron | None:
    """A phone's first table makes its club."""
    if visit is None and _founds_one(club_id):
        visit = club_access.found_club(None, None, once)
    return hosting.patron_for(visit) if visit else None


def options_from(visit: Visit | None, game: str, set_id: str | None, given: dict[str, Any]) -> dict[str, Any]:
    """Those given override the set's. A table that names no book plays with the one that the club's tables taught."""
    if visit is None:
        if set_id is not None:
            raise BadField("no-club", "set: A set is on a club's shelf, so name the `club` too.")
        return given
    if set_id is not None:
        sets.require_game(sets.require(visit, set_id), game)
        given = sets.options_of(visit, set_id) | given
    return given if teaching.BOOK_OPTION in given else teaching.with_book(visit, game, given)


def carried_on(previous: Table, clerk: Member) -> tuple[Patron | None, Visit | None]:
    """The patron of the table that follows `previous`, and its club if the Clerk may use what that has learned."""
    if (before := previous.roster.patron) is None:
        return None, None
    kept = club_access.kept()
    try:
        visit = services().clubs.visit(Access(before.id, kept.token if kept else None))
    except Missing:
        return None, None
    after = hosting.patron_of_next(visit, before, clerk)
    return after, visit if after and after.trusted else None
