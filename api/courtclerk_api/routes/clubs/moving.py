"""Moving a club's contents: into another club, to a file, and back from one."""

from dataclasses import dataclass
from typing import Annotated

from flask import Response

from courtclerk_api import caller, club_access, limits
from courtclerk_api.blueprints import JSON, Blueprint, download, encoded
from courtclerk_api.bodies import read_file
from courtclerk_api.club_access import MINE
from courtclerk_api.reference import OPTIONAL_TOKEN
from courtclerk_api.routes.clubs.shapes import CLUB, ClubAdmission, Secret, admission_to
from courtclerk_api.schemas import reply_of, schema_of
from courtclerk_api.services import services
from courtclerk_clubs import file_opening, files, merging, overview
from courtclerk_clubs.clubs import Access
from courtclerk_clubs.overview import ClubView
from courtclerk_clubs.visit import Visit
from courtclerk_rules.refusal import Forbidden, Missing, Refusal
from courtclerk_tables.save_errands import LIGHT_FILE_BYTES

routes = Blueprint("moving", __name__)

_FILE = {"type": "object", "description": "A club's file. Keep it as it is: a checksum covers it."}
_EXAMPLE_FILE = {"kind": files.KIND, "format": 1, "checksum": "…"}


@dataclass
class OtherClub:
    token: Annotated[Secret, "A keeper's token of the club that is to become part of this one."]


@dataclass
class Opening:
    merge: Annotated[bool, "Adds the file to the caller's own club. What that has already isn't added twice."] = False


def has_club() -> Refusal:
    return Refusal("has-club", "This phone already keeps a club. Choose what should become of it.")


def merge_clubs(staying: Visit, leaving: Visit, invitation: str | None = None) -> None:
    services().errands.run(merging.merge, staying.club.id, leaving.club.id, invitation)


@routes.post(f"{CLUB}/merge")
@routes.arguments(schema_of(OtherClub), example={"token": "club.…"})
@routes.response(200, reply_of(ClubView))
def merge_club(body: OtherClub, club_id: str) -> Response:
    """Make another club part of this one, for good. It takes a keeper of each.

    Regulars with one name become one. The other club's id, tokens and tables now lead here.
    """
    staying = club_access.keeper_visit(club_id)
    try:
        leaving = services().clubs.visit(Access(None, body.token))
    except Missing as error:
        raise Forbidden("not-your-club", "That token isn't any club's on this server.") from error
    leaving.keeper()
    merge_clubs(staying, leaving)
    return encoded(overview.for_readers(club_access.visit(club_id)))


@routes.get(f"{CLUB}/export")
@routes.response(200, _FILE)
def export_club(club_id: str) -> Response:
    """The whole club as one file, with its Verdict Books and without any token. Keeper only."""
    club = club_access.keeper_visit(club_id).club
    limits.spend("club files")
    return download(services().errands.run(files.export, club.id), JSON, "court-clerk-club.json")


@routes.post("/clubs/import")
@routes.arguments(schema_of(Opening), location="query")
@routes.response(201, reply_of(ClubAdmission))
@routes.doc(security=OPTIONAL_TOKEN, requestBody={"content": {JSON: {"schema": _FILE, "example": _EXAMPLE_FILE}}})
def import_club(query: Opening) -> ClubAdmission:
    """Make a club of a file of up to 48 MB. The token is its keeper's.

    If the app keeps a club that has anything in it, this is 409 without `merge`.
    """
    limits.spend("club files")
    own = club_access.keeper_visit(MINE) if query.merge else club_access.kept() if club_access.from_app() else None
    if own and not query.merge and not merging.is_bare(own.club):
        raise has_club()
    file = read_file(files.MAX_FILE_BYTES)
    errands = services().errands.unless(len(file) <= LIGHT_FILE_BYTES and not (own and own.club.books))
    staged = errands.run(file_opening.stage, file, own.club.id if own else None)
    once = caller.once(True, staged.checksum.encode())

    def fill(visit: Visit) -> None:
        if own:
            # The caller's phone is in their own club already.
            visit.club.phones, visit.writes = {}, []
        file_opening.adopt(visit, staged, errands)

    opened = club_access.found_club(None, None, once, fill)
    return admission_to(_added_to(own, opened) if own else opened)


def _added_to(own: Visit, opened: Visit) -> Visit:
    try:
        merge_clubs(own, opened)
    except Refusal as refusal:
        if refusal.code in ("club-full", "shelf-full"):
            file_opening.discard(opened)
        raise
    return club_access.visit(MINE)
