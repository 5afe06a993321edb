"""Making a club, reading it at a glance, naming it and deleting it."""

from dataclasses import dataclass
from typing import Annotated, Any

from flask import Response

from courtclerk_api import caller, club_access
from courtclerk_api.blueprints import Blueprint, encoded
from courtclerk_api.club_access import FOLLOWED
from courtclerk_api.reference import NO_TOKEN, OPTIONAL_TOKEN
from courtclerk_api.routes.clubs.shapes import CLUB, ClubAdmission, ShortName, admission_to
from courtclerk_api.schemas import reply_of, schema_of
from courtclerk_api.services import services
from courtclerk_clubs import merging, overview, phones
from courtclerk_clubs.overview import ClubView, KeptClub
from courtclerk_clubs.records import MAX_NAME
from courtclerk_rules.bounds import Length

routes = Blueprint("club", __name__)

ClubName = Annotated[str, Length(0, MAX_NAME)]


@dataclass
class NewClub:
    name: ClubName | None = None
    phone: Annotated[ShortName | None, "What to call the first keeper's phone."] = None


@dataclass
class ClubChanges:
    name: Annotated[ClubName | None, "An empty one takes the name away."] = None
    notes: Annotated[dict[str, Any] | None, "Changes only the notes named, and null removes one. 8 KB in all."] = None


@dataclass
class FollowedClub:
    name: str | None


@dataclass
class Home:
    club: Annotated[KeptClub | None, "The club that the caller keeps."]
    followed: Annotated[FollowedClub | None, "The club that the caller only reads."]
    shut_out: Annotated[bool, "A keeper has shut the caller out of a club that it kept or read."]


@routes.post("/clubs")
@routes.arguments(schema_of(NewClub), example={"name": "Thursday Court"})
@routes.response(201, reply_of(ClubAdmission))
@routes.doc(security=NO_TOKEN)
def create_club(body: NewClub) -> ClubAdmission:
    """Make a club. The token is its first keeper's.

    The app keeps one club. If its cookie already holds one, that is the reply, and nothing is made.
    """
    already = club_access.kept() if club_access.from_app() and caller.bearer() is None else None
    return admission_to(already or club_access.found_club(body.name, body.phone, caller.once(True)))


@routes.get("/home")
@routes.response(200, reply_of(Home))
@routes.doc(security=OPTIONAL_TOKEN)
def read_home() -> Response:
    """All that the app's home screen shows of the caller's clubs. Having none is no error."""
    kept, followed = club_access.kept(), club_access.visit_if_any(FOLLOWED)
    for visit in filter(None, (kept, followed)):
        phones.note_seen(visit)
        if caller.bearer() is None:
            # Browsers drop a cookie after 400 days unless it is set again.
            club_access.remember(visit)
    reads_another = followed is not None and (kept is None or followed.club.id != kept.club.id)
    return encoded(
        Home(
            club=overview.for_keepers(kept) if kept else None,
            followed=FollowedClub(followed.club.name) if followed and reads_another else None,
            shut_out=bool(club_access.shut_out_as()),
        )
    )


@routes.delete("/home/shut-out")
@routes.response(204)
@routes.doc(security=OPTIONAL_TOKEN)
def forget_being_shut_out() -> None:
    """Drop the app's cookies for clubs that have shut it out."""
    for role in club_access.shut_out_as():
        club_access.forget(role)


@routes.get(CLUB)
@routes.response(200, reply_of(ClubView))
@routes.doc(security=OPTIONAL_TOKEN)
def read_club(club_id: str) -> Response:
    """The club's name, its regulars, the names of its sets, and which games it has played."""
    return encoded(overview.for_readers(club_access.visit(club_id)))


@routes.patch(CLUB)
@routes.arguments(schema_of(ClubChanges), example={"name": "Thursday Court"})
@routes.response(200, reply_of(ClubView))
def change_club(body: ClubChanges, club_id: str) -> Response:
    """Name the club, or change its notes. Keeper only."""
    changed = club_access.change(club_id, lambda visit: overview.amend(visit, body.name, body.notes))
    return encoded(overview.for_readers(changed.visit))


@routes.delete(CLUB)
@routes.response(204)
def delete_club(club_id: str) -> None:
    """Delete the club for good, with its sets, regulars and results. Its books and tables stay. Keeper only."""
    once = club_access.once(club_access.token())
    if not services().tables.has_done(once):
        merging.delete(club_access.visit(club_id), once)
