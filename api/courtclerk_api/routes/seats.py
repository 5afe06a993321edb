"""Seats, phones and the Clerk's role."""

from dataclasses import dataclass
from typing import Annotated, Literal

from flask import Response

from courtclerk_api import caller, limits
from courtclerk_api.blueprints import PREFIX, blueprint, encoded
from courtclerk_api.caller import Admission
from courtclerk_api.reference import OPTIONAL_TOKEN
from courtclerk_api.routes import computers
from courtclerk_api.routes import teams as team_routes
from courtclerk_api.routes.tables import Name
from courtclerk_api.schemas import example_of, reply_of, schema_of
from courtclerk_api.services import services
from courtclerk_rules.bounds import MAX_SEATS, Length, Seat
from courtclerk_rules.refusal import BadField
from courtclerk_tables import codes, gameplay, lobby, seating, subscriptions, teams
from courtclerk_tables.change import Change
from courtclerk_tables.records import Member, Purpose
from courtclerk_tables.submit import Once
from courtclerk_tables.subscriptions import Subscription, SubscriptionKeys
from courtclerk_tables.views import Views

routes = blueprint("Seats", "Seats, phones and the Clerk's role.")
routes.register_blueprint(team_routes.routes)
routes.register_blueprint(computers.routes)

TABLE = "/tables/<code:code>"
SEAT = f"{TABLE}/seats/<int(max={MAX_SEATS - 1}):seat>"
EXAMPLE_SUBSCRIPTION = Subscription("https://fcm.googleapis.com/fcm/send/…", SubscriptionKeys("BCVx…", "BTBZ…"))


@dataclass
class Named:
    name: Name


@dataclass
class Claim(Named):
    team: Annotated[Seat | None, "With teams: the seat of the firm to join. Left out, it is the smallest."] = None


@dataclass
class SeatOrder:
    order: Annotated[list[Seat], Length(0, MAX_SEATS), "The present seat numbers, in their new clockwise order."]


@dataclass
class Approval:
    approved: bool = True


@dataclass
class Lock:
    locked: bool = True


@dataclass
class Heir:
    seat: Seat


@dataclass
class RejoinPurpose:
    purpose: Annotated[
        Purpose,
        "`move`: your seat and role go to the other phone. `teammate`: it shares your seat. `display`: it watches.",
    ] = "move"


@dataclass
class RejoinCode:
    rejoin_code: Annotated[str, Length(1, 40), "Works once, for 15 minutes."]


@dataclass
class RejoinRequest(RejoinCode):
    expect: Annotated[
        Literal["seat", "screen"] | None,
        "A code of the other kind is refused, and stays good.",
    ] = None


@dataclass
class QueuedCommand:
    command: Annotated[str, Length(1, 100), "The end of its route: the game, a slash and the command."]
    key: Annotated[str, Length(1, 255), "The Idempotency-Key that it was sent with, by this token."]


@dataclass
class Withdrawal:
    withdrawn: Annotated[bool, "False if the command had already been carried out."]


@dataclass
class DisplayToken:
    token: str


@routes.post(f"{TABLE}/seats")
@routes.arguments(schema_of(Claim), example={"name": "Ana"})
@routes.response(201, reply_of(Admission))
@routes.doc(security=OPTIONAL_TOKEN)
def claim_seat(body: Claim, code: str) -> Admission:
    """Take the unclaimed seat of that name, or add one in the lobby.

    Sent with a token, it gives that token the seat. With app cards, a claim after the start awaits the Clerk.
    With teams, the name is a person's, who joins a firm at once, before or after the start.
    """
    limits.allow_guess()

    def claim(change: Change) -> None:
        member = change.table.member_with(change.token)
        if caller.bearer() is None and (member is None or member.display):
            # A cookie from a freed seat or from a turn as the big screen must not bar its phone from joining.
            change.token = None
        if body.team is not None or change.table.has_teams:
            teams.join(change, body.name, body.team)
        else:
            seating.claim(change, body.name)

    done = caller.submit(code, claim, issues_token=True)
    return caller.admitted(done.table, done.token)


@routes.post(f"{TABLE}/players")
@routes.arguments(schema_of(Named), example={"name": "Cy"})
@routes.response(200, "View")
def add_player(body: Named, code: str) -> Response:
    """Add a seat without a phone, in the lobby. Clerk only."""
    return caller.view_after(code, lambda change: lobby.add_player(change, body.name))


@routes.post(f"{TABLE}/seat-order")
@routes.arguments(schema_of(SeatOrder), example={"order": [1, 0]})
@routes.response(200, "View")
def order_seats(body: SeatOrder, code: str) -> Response:
    """Order the seats, in the lobby. Clerk only."""
    return caller.view_after(code, lambda change: lobby.order_seats(change, body.order))


@routes.patch(SEAT)
@routes.arguments(schema_of(Named), example={"name": "Ana and Dee"})
@routes.response(200, "View")
def rename_seat(body: Named, code: str, seat: int) -> Response:
    """Rename your own seat, or as the Clerk any."""
    return caller.view_after(code, lambda change: lobby.rename(change, seat, body.name))


@routes.delete(SEAT)
@routes.response(200, "View")
def remove_seat(code: str, seat: int) -> Response:
    """Remove a seat, in the lobby. Clerk only."""
    return caller.view_after(code, lambda change: lobby.remove_player(change, seat))


@routes.post(f"{SEAT}/approve")
@routes.arguments(schema_of(Approval), example={"approved": True})
@routes.response(200, "View")
def approve_claim(body: Approval, code: str, seat: int) -> Response:
    """Approve or decline a claim made after the start. Clerk only."""
    return caller.view_after(code, lambda change: seating.answer_claim(change, seat, body.approved))


@routes.post(f"{SEAT}/free")
@routes.response(200, "View")
def free_seat(code: str, seat: int) -> Response:
    """End the tokens that hold your own seat, or as the Clerk any, so that it can be claimed again."""
    return caller.view_after(code, lambda change: seating.free(change, seat))


@routes.post(f"{SEAT}/leave")
@routes.response(200, "View")
def leave_game(code: str, seat: int) -> Response:
    """A player goes home. The game carries on without them if it can; otherwise the Clerk plays their seat."""
    return caller.view_after(code, lambda change: gameplay.leave(change, seat))


@routes.post(f"{SEAT}/look")
@routes.response(200, "View")
def look_at_hand(code: str, seat: int) -> Response:
    """The view of a seat that has no phone, for passing the Clerk's to it. The journal notes each look.

    It ignores an Idempotency-Key: a repeat is a second look.
    """
    table = services().tables.submit(code, caller.token(), lambda change: gameplay.look(change, seat)).table
    return encoded(Views(table).of(Member(0, seat=seat)))


@routes.post(f"{TABLE}/lock")
@routes.arguments(schema_of(Lock), example={"locked": True})
@routes.response(200, "View")
def lock_table(body: Lock, code: str) -> Response:
    """Stop new phones from taking seats, or let them again. Clerk only."""
    return caller.view_after(code, lambda change: seating.lock(change, body.locked))


@routes.post(f"{TABLE}/clerk")
@routes.arguments(schema_of(Heir), example={"seat": 1})
@routes.response(200, "View")
def hand_over(body: Heir, code: str) -> Response:
    """Hand the Clerk's role to a seat's phones. Clerk only."""
    return caller.view_after(code, lambda change: seating.hand_over(change, body.seat))


@routes.post(f"{TABLE}/take-over")
@routes.response(200, "View")
def take_over(code: str) -> Response:
    """As a seated player, take over from a Clerk who has been offline for a minute."""
    return caller.view_after(code, seating.take_over)


@routes.post(f"{TABLE}/rejoin-codes")
@routes.arguments(schema_of(RejoinPurpose), example={"purpose": "move"})
@routes.response(201, reply_of(RejoinCode))
def issue_rejoin_code(body: RejoinPurpose, code: str) -> RejoinCode:
    """Get a code that moves your place to another phone, or adds a teammate or a display.

    It ignores an Idempotency-Key, because remembering the reply would store the code itself.
    Your 20 newest codes work side by side.
    """
    rejoin_code = codes.new_code()
    services().tables.submit(
        code, caller.token(), lambda change: seating.issue_rejoin(change, rejoin_code, body.purpose)
    )
    return RejoinCode(rejoin_code)


@routes.post(f"{TABLE}/rejoin")
@routes.arguments(schema_of(RejoinRequest), example={"rejoin_code": "K7MXA3"})
@routes.response(201, reply_of(Admission))
@routes.doc(security=OPTIONAL_TOKEN)
def rejoin(body: RejoinRequest, code: str) -> Admission:
    """Use a rejoin code, or the one in a link from `courtclerk recover`."""
    limits.allow_guess()
    done = caller.submit(code, lambda change: seating.rejoin(change, body.rejoin_code, body.expect), issues_token=True)
    return caller.admitted(done.table, done.token)


@routes.post(f"{TABLE}/withdrawals")
@routes.arguments(schema_of(QueuedCommand), example={"command": "blind-justice/transfer", "key": "5c1f0e"})
@routes.response(200, reply_of(Withdrawal))
def withdraw_command(body: QueuedCommand, code: str) -> Withdrawal:
    """Make sure that a command whose reply never came won't be carried out later, or learn that it has been.

    It uses up that command's key, so the command is refused if it arrives after all. It is safe to repeat.
    """

    def as_member(change: Change) -> None:
        change.member()

    token = caller.token()
    identity = caller.request_identity(token, "POST", f"{PREFIX}/tables/{code}/{body.command}", body.key)
    try:
        # No command's body is this, since it isn't JSON.
        services().tables.submit(code, token, as_member, Once(identity, b"withdrawn"))
    except BadField as refusal:
        if refusal.code != "idempotency-key-reused":
            raise
        return Withdrawal(False)
    return Withdrawal(True)


@routes.post(f"{TABLE}/displays")
@routes.response(201, reply_of(DisplayToken))
def add_display(code: str) -> DisplayToken:
    """Get a token for the public view, for a TV or a tablet."""
    return DisplayToken(caller.submit(code, seating.add_display, issues_token=True).token or "")


@routes.put(f"{TABLE}/push")
@routes.arguments(schema_of(Subscription), example=example_of(EXAMPLE_SUBSCRIPTION))
@routes.response(204)
def subscribe_to_push(body: Subscription, code: str) -> None:
    """Have this seat's notices pushed while its phone isn't looking at the table."""
    caller.submit(code, lambda change: subscriptions.subscribe(change, body, services().settings.push_hosts))


@routes.delete(f"{TABLE}/push")
@routes.response(204)
def unsubscribe_from_push(code: str) -> None:
    """Stop push notices to this phone."""
    caller.submit(code, lambda change: subscriptions.unsubscribe(change, change.member().id))
