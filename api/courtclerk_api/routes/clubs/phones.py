"""A club's phones, and the invitations that add them."""

from dataclasses import dataclass
from typing import Annotated, Literal

from courtclerk_api import caller, club_access, limits
from courtclerk_api.blueprints import Blueprint
from courtclerk_api.club_access import FOLLOWED
from courtclerk_api.reference import NO_TOKEN
from courtclerk_api.routes.clubs.moving import has_club, merge_clubs
from courtclerk_api.routes.clubs.shapes import (
    CLUB,
    ClubAdmission,
    Link,
    Renaming,
    Secret,
    ShortName,
    admission_to,
    link_to,
)
from courtclerk_api.schemas import reply_of, schema_of
from courtclerk_api.services import services
from courtclerk_clubs import merging, phones, regulars
from courtclerk_clubs.clubs import Access
from courtclerk_clubs.records import Role
from courtclerk_clubs.visit import Visit
from courtclerk_rules.refusal import Missing
from courtclerk_tables import codes

routes = Blueprint("phones", __name__)

_NAMES_SHOWN = 6


@dataclass
class ClubPhone:
    id: str
    role: Role
    name: str | None
    joined_ms: int
    seen_ms: Annotated[int, "When it last opened the app's home screen, to within a day."]


@dataclass
class ClubPhones:
    phones: list[ClubPhone]
    invitations: Annotated[int, "How many can still be used."]


@dataclass
class Inviting:
    role: Role


@dataclass
class ClubInvitation(Link):
    role: Role
    expires_ms: int


@dataclass
class InvitationCode:
    code: Annotated[Secret, "Case, spaces and hyphens don't matter."]


@dataclass
class InvitedTo:
    role: Role
    name: str | None
    regulars: Annotated[list[str], "A few, to know a club without a name by."]
    already: Annotated[bool, "The caller has this role there, or a greater one."]
    choice: Annotated[bool, "The app keeps another club, so joining needs `own_club`."]
    replaces: Annotated[bool, "The app reads another club, and would read this one instead."]


@dataclass
class Joining(InvitationCode):
    phone: Annotated[ShortName | None, "What to call this phone."] = None
    own_club: Annotated[
        Literal["merge", "leave"] | None, "What becomes of the club that the app keeps, when it comes to keep another."
    ] = None


@routes.get(f"{CLUB}/phones")
@routes.response(200, reply_of(ClubPhones))
def list_club_phones(club_id: str) -> ClubPhones:
    """Who keeps and reads the club. Keeper only."""
    visit = club_access.keeper_visit(club_id)
    return ClubPhones(
        [ClubPhone(one.id, one.role, one.name, one.joined_ms, one.seen_ms) for one in visit.club.phones.values()],
        sum(invitation.expires_ms > visit.now_ms for invitation in visit.club.invitations.values()),
    )


@routes.patch(f"{CLUB}/phones/<phone_id>")
@routes.arguments(schema_of(Renaming), example={"name": "Ana's phone"})
@routes.response(204)
def rename_club_phone(body: Renaming, club_id: str, phone_id: str) -> None:
    """Name a phone: your own, or as a keeper any."""
    club_access.change(club_id, lambda visit: phones.rename(visit, phone_id, body.name))


@routes.delete(f"{CLUB}/phones/<phone_id>")
@routes.response(204)
def remove_club_phone(club_id: str, phone_id: str) -> None:
    """Leave the club, or as a keeper shut another phone out. The invitations that it made end too."""
    club_access.change(club_id, lambda visit: phones.remove(visit, phone_id))


@routes.post(f"{CLUB}/invitations")
@routes.arguments(schema_of(Inviting), example={"role": "reader"})
@routes.response(201, reply_of(ClubInvitation))
def invite_to_club(body: Inviting, club_id: str) -> ClubInvitation:
    """A link that adds a phone. A keeper's works once, for a day; a reader's any number of times, for a week.

    Keeper only.
    """
    granted = club_access.access(club_id)
    once, issued = club_access.once(granted.token, secret=True), []

    def code_at(visit: Visit) -> str:
        return phones.code_from(phones.derived(visit, b"invitation", once.identity if once else None))

    def invite(visit: Visit) -> str:
        issued.append(code_at(visit))
        return str(phones.invite(visit, issued[-1], body.role, visit.keeper()))

    visit, expires_ms = services().clubs.change(granted, invite, once)
    link = link_to("/club/join", code_at(visit) if once else issued[-1])
    return ClubInvitation(link.code, link.url, link.qr, body.role, int(expires_ms))


@routes.delete(f"{CLUB}/invitations")
@routes.response(204)
def withdraw_club_invitations(club_id: str) -> None:
    """End every invitation. Phones that have joined stay. Keeper only."""
    club_access.change(club_id, phones.withdraw_invitations)


def _inviting_club(code: str) -> Visit:
    limits.allow_guess()
    try:
        return services().clubs.visit(Access(services().clubs.holder_of(code) or ""))
    except Missing as error:
        raise phones.no_such_invitation() from error


def _as_member(inviting: Visit, role: Role) -> Visit | None:
    """The caller's visit, if they have no need of an invitation to that role."""
    own = [club_access.kept(), club_access.visit_if_any(FOLLOWED) if role == "reader" else None]
    return next((visit for visit in own if visit and visit.club.id == inviting.club.id), None)


def _club_at_stake(role: Role) -> Visit | None:
    """The app has one cookie for the club that it keeps."""
    return club_access.kept() if role == "keeper" and club_access.from_app() else None


@routes.post("/clubs/invitation")
@routes.arguments(schema_of(InvitationCode), example={"code": "K7MX-A3CD-E4FH"})
@routes.response(200, reply_of(InvitedTo))
@routes.doc(security=NO_TOKEN)
def read_club_invitation(body: InvitationCode) -> InvitedTo:
    """See what an invitation is to, without using it."""
    code = codes.read_code(body.code)
    inviting = _inviting_club(code)
    role = phones.invitation_for(inviting, code).role
    already, own = _as_member(inviting, role) is not None, _club_at_stake(role)
    return InvitedTo(
        role=role,
        name=inviting.club.name,
        regulars=[regular.name for regular in regulars.listed(inviting.club)[:_NAMES_SHOWN]],
        already=already,
        choice=not already and own is not None and not merging.is_bare(own.club),
        replaces=not already and role == "reader" and club_access.visit_if_any(FOLLOWED) is not None,
    )


@routes.post("/clubs/join")
@routes.arguments(schema_of(Joining), example={"code": "K7MX-A3CD-E4FH"})
@routes.response(201, reply_of(ClubAdmission))
@routes.doc(security=NO_TOKEN)
def join_club(body: Joining) -> ClubAdmission:
    """Use an invitation.

    If the app keeps a club that has anything in it, joining another as a keeper is 409 until `own_club` is given.
    """
    code = codes.read_code(body.code)
    inviting = _inviting_club(code)
    invitation = inviting.club.invitations.get(codes.digest(code))
    if member := _as_member(inviting, invitation.role if invitation else "keeper"):
        return admission_to(member)
    own = _club_at_stake(invitation.role) if invitation else None
    if own and body.own_club is None and not merging.is_bare(own.club):
        raise has_club()
    if own and body.own_club != "leave":
        visit = _join_by_merging(inviting, code, own, body.phone)
    else:
        visit = _join(inviting, code, body.phone)
    _stop_following(visit)
    return admission_to(visit)


def _join(inviting: Visit, code: str, phone_name: str | None) -> Visit:
    once, issued = caller.once(True), []

    def token_at(visit: Visit) -> str:
        return phones.token_from(phones.derived(visit, b"token", once.identity if once else None).hex())

    def admit(visit: Visit) -> None:
        issued.append(token_at(visit))
        phones.admit(visit, issued[-1], phones.use_invitation(visit, code), phone_name or club_access.device_name())

    visit = services().clubs.change(Access(inviting.club.id), admit, once).visit
    visit.token = token_at(visit) if once else issued[-1]
    club_access.remember(visit)
    return visit


def _join_by_merging(inviting: Visit, code: str, own: Visit, phone_name: str | None) -> Visit:
    """The merge itself makes the caller a keeper, with the token that they have."""
    phones.invitation_for(inviting, code)
    merge_clubs(inviting, own, invitation=codes.digest(code))

    def name_phone(visit: Visit) -> None:
        if phone_name:
            phones.rename(visit, visit.member().id, phone_name)

    return services().clubs.change(Access(None, own.token), name_phone).visit


def _stop_following(joined: Visit) -> None:
    """A reader's phone that has become a keeper's is listed once."""
    followed = club_access.visit_if_any(FOLLOWED) if joined.is_keeper and club_access.from_app() else None
    if followed and followed.club.id == joined.club.id and not followed.is_keeper:
        services().clubs.change(Access(None, followed.token), lambda visit: phones.remove(visit, visit.member().id))
        club_access.forget("reader")
