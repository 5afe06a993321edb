"""Seats, phones and the Clerk's role."""

from dataclasses import dataclass
from typing import Annotated

from flask import Response

from courtclerk_api import caller, limits
from courtclerk_api.caller import Admission
from courtclerk_api.endpoints import blueprint, endpoint
from courtclerk_api.routes.tables import Name
from courtclerk_api.services import services
from courtclerk_rules.bounds import MAX_SEATS, Length, Seat
from courtclerk_tables import codes, gameplay, lobby, seating, subscriptions
from courtclerk_tables.change import Change
from courtclerk_tables.records import Member, Purpose
from courtclerk_tables.subscriptions import Subscription, SubscriptionKeys
from courtclerk_tables.views import Views

routes = blueprint("Seats", "Seats, phones and the Clerk's role.")

TABLE = "/tables/<code:code>"
SEAT = f"{TABLE}/seats/<int(max={MAX_SEATS - 1}):seat>"
EXAMPLE_SUBSCRIPTION = Subscription("https://fcm.googleapis.com/fcm/send/…", SubscriptionKeys("BCVx…", "BTBZ…"))


@dataclass
class Named:
    name: Name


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
class DisplayToken:
    token: str


@endpoint(routes, "POST", f"{TABLE}/seats", body=Named("Ana"), reply=Admission, status=201, token="optional")
def claim_seat(code: str, body: Named) -> Response:
    """Take the unclaimed seat of that name, or add one in the lobby.

    Sent with a token, it gives that token the seat. With app cards, a claim after the start awaits the Clerk.
    """
    limits.allow_guess()

    def claim(change: Change) -> None:
        member = change.table.member_with(change.token)
        if caller.bearer() is None and (member is None or member.display):
            # A cookie from a freed seat or from a turn as the big screen must not bar its phone from joining.
            change.token = None
        seating.claim(change, body.name)

    done = caller.submit(code, claim, issues_token=True)
    return caller.admitted(done.table, done.token)


@endpoint(routes, "POST", f"{TABLE}/players", body=Named("Cy"), reply="View")
def add_player(code: str, body: Named) -> bytes:
    """Add a seat without a phone, in the lobby. Clerk only."""
    return caller.view_after(code, lambda change: lobby.add_player(change, body.name))


@endpoint(routes, "POST", f"{TABLE}/seat-order", body=SeatOrder([1, 0]), reply="View")
def order_seats(code: str, body: SeatOrder) -> bytes:
    """Order the seats, in the lobby. Clerk only."""
    return caller.view_after(code, lambda change: lobby.order_seats(change, body.order))


@endpoint(routes, "PATCH", SEAT, body=Named("Ana and Dee"), reply="View")
def rename_seat(code: str, seat: int, body: Named) -> bytes:
    """Rename your own seat, or as the Clerk any."""
    return caller.view_after(code, lambda change: lobby.rename(change, seat, body.name))


@endpoint(routes, "DELETE", SEAT, reply="View")
def remove_seat(code: str, seat: int) -> bytes:
    """Remove a seat, in the lobby. Clerk only."""
    return caller.view_after(code, lambda change: lobby.remove_player(change, seat))


@endpoint(routes, "POST", f"{SEAT}/approve", body=Approval(), reply="View")
def approve_claim(code: str, seat: int, body: Approval) -> bytes:
    """Approve or decline a claim made after the start. Clerk only."""
    return caller.view_after(code, lambda change: seating.answer_claim(change, seat, body.approved))


@endpoint(routes, "POST", f"{SEAT}/free", reply="View")
def free_seat(code: str, seat: int) -> bytes:
    """End the tokens that hold your own seat, or as the Clerk any, so that it can be claimed again."""
    return caller.view_after(code, lambda change: seating.free(change, seat))


@endpoint(routes, "POST", f"{SEAT}/leave", reply="View")
def leave_game(code: str, seat: int) -> bytes:
    """A player goes home. The game carries on without them if it can; otherwise the Clerk plays their seat."""
    return caller.view_after(code, lambda change: gameplay.leave(change, seat))


@endpoint(routes, "POST", f"{SEAT}/look", reply="View")
def look_at_hand(code: str, seat: int) -> bytes:
    """The view of a seat that has no phone, for passing the Clerk's to it. The journal notes each look.

    It ignores an Idempotency-Key: a repeat is a second look.
    """
    table = services().tables.submit(code, caller.token(), lambda change: gameplay.look(change, seat)).table
    return Views(table).of(Member(0, seat=seat))


@endpoint(routes, "POST", f"{TABLE}/lock", body=Lock(), reply="View")
def lock_table(code: str, body: Lock) -> bytes:
    """Stop new phones from taking seats, or let them again. Clerk only."""
    return caller.view_after(code, lambda change: seating.lock(change, body.locked))


@endpoint(routes, "POST", f"{TABLE}/clerk", body=Heir(1), reply="View")
def hand_over(code: str, body: Heir) -> bytes:
    """Hand the Clerk's role to a seat's phones. Clerk only."""
    return caller.view_after(code, lambda change: seating.hand_over(change, body.seat))


@endpoint(routes, "POST", f"{TABLE}/take-over", reply="View")
def take_over(code: str) -> bytes:
    """As a seated player, take over from a Clerk who has been offline for a minute."""
    return caller.view_after(code, seating.take_over)


@endpoint(routes, "POST", f"{TABLE}/rejoin-codes", body=RejoinPurpose(), reply=RejoinCode, status=201)
def issue_rejoin_code(code: str, body: RejoinPurpose) -> RejoinCode:
    """Get a code that moves your place to another phone, or adds a teammate or a display. It replaces your last.

    It ignores an Idempotency-Key, because remembering the reply would store the code itself.
    """
    rejoin_code = codes.new_code()
    services().tables.submit(
        code, caller.token(), lambda change: seating.issue_rejoin(change, rejoin_code, body.purpose)
    )
    return RejoinCode(rejoin_code)


@endpoint(routes, "POST", f"{TABLE}/rejoin", body=RejoinCode("K7MXA3"), reply=Admission, status=201, token="optional")
def rejoin(code: str, body: RejoinCode) -> Response:
    """Use a rejoin code, or the one in a link from `courtclerk recover`."""
    limits.allow_guess()
    done = caller.submit(code, lambda change: seating.rejoin(change, body.rejoin_code), issues_token=True)
    return caller.admitted(done.table, done.token)


@endpoint(routes, "POST", f"{TABLE}/displays", reply=DisplayToken, status=201)
def add_display(code: str) -> DisplayToken:
    """Get a token for the public view, for a TV or a tablet."""
    return DisplayToken(caller.submit(code, seating.add_display, issues_token=True).token or "")


@endpoint(routes, "PUT", f"{TABLE}/push", body=EXAMPLE_SUBSCRIPTION, status=204)
def subscribe_to_push(code: str, body: Subscription) -> None:
    """Have this seat's notices pushed while its phone isn't looking at the table."""
    caller.submit(code, lambda change: subscriptions.subscribe(change, body, services().settings.push_hosts))


@endpoint(routes, "DELETE", f"{TABLE}/push", status=204)
def unsubscribe_from_push(code: str) -> None:
    """Stop push notices to this phone."""
    caller.submit(code, lambda change: subscriptions.unsubscribe(change, change.member().id))
