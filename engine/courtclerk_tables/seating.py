"""Which phone holds which seat, and who is the Clerk. Every change of hands is in the journal."""

from typing import Literal

from courtclerk_rules.refusal import Forbidden, Missing, Refusal
from courtclerk_tables import codes, computers, entries, lobby, names
from courtclerk_tables.change import Change
from courtclerk_tables.records import Member, Purpose, Rejoin
from courtclerk_tables.table import Table

TAKE_OVER_AFTER_MS = 60_000
REJOIN_CODE_MS = 15 * 60_000
MAX_DISPLAYS = 20
MAX_CODES_EACH = 20


def newcomer(change: Change) -> Member | None:
    """Checks that this phone may take a seat. Gives its place, if it already has one without a seat."""
    table = change.table
    member = change.member() if change.token else None
    if member and member.display:
        raise Forbidden("display-only", "A display only watches. Join from a phone to take a seat.")
    if member and member.seat is not None:
        raise Refusal("already-seated", "This phone already holds {own}'s seat.", own=member.seat)
    if table.roster.locked and not change.by_clerk:
        raise Forbidden("table-locked", "The Clerk has locked this table. Ask them to unlock it.")
    return member


def claim(change: Change, typed: str) -> None:
    """Takes the unclaimed seat of that name, or adds one in the lobby."""
    table, member = change.table, newcomer(change)
    seat = lobby.seat_named(table, names.tidy(typed))
    if seat is None:
        if table.state:
            raise Refusal("already-started", "The game has started, and no seat has that name. Pick one of its seats.")
        seat = lobby.add_seat(table, typed)
    elif table.holders(seat):
        raise Refusal("seat-taken", "{holder}'s seat is taken. Ask for a rejoin code, or have it freed.", holder=seat)
    elif table.state:
        table.state.require_seat(seat)
    computers.require_no_computer(table, seat)
    member = member or change.admit()
    if table.state and table.state.cards == "app" and not member.clerk:
        member.asks_for = seat
        change.record(entries.SeatRequested(name=table.roster.names[seat]))
    else:
        _give_seat(change, member, seat)


def answer_claim(change: Change, seat: int, approved: bool) -> None:
    change.clerk()
    asking = [member for member in change.table.roster.members.values() if member.asks_for == seat]
    if not asking:
        raise Refusal("no-claim", "Nobody is asking for that seat.")
    if not approved:
        change.dismiss(lambda member: member.asks_for == seat, "declined")
        change.record(entries.ClaimDeclined(name=change.table.roster.names[seat]))
    elif len(asking) > 1:
        raise Refusal(
            "rival-claims", "Two phones ask for {wanted}'s seat. Decline, and have one ask again.", wanted=seat
        )
    else:
        _give_seat(change, asking[0], seat)


def free(change: Change, seat: int) -> None:
    """Hands a seat back to the Clerk."""
    if change.member().seat != seat or change.table.has_teams:
        change.clerk()
    if not change.table.holders(change.table.require_seat(seat)):
        raise Refusal("seat-unclaimed", "No phone holds {empty}'s seat.", empty=seat)
    release(change, seat, "freed")
    change.record(entries.SeatFreed(name=change.table.roster.names[seat]))


def release(change: Change, seat: int, why: str = "went-home") -> None:
    change.dismiss(lambda member: seat in (member.seat, member.asks_for) and not member.clerk, why)
    for clerk in change.table.holders(seat):
        clerk.seat = None


def lock(change: Change, locked: bool) -> None:
    change.clerk()
    change.table.roster.locked = locked
    change.record(entries.TableLocked() if locked else entries.TableUnlocked())


def add_display(change: Change) -> None:
    if change.member().asks_for is not None:
        raise Forbidden("claim-pending", "The Clerk must approve your seat first.")
    _admit_display(change)


def _admit_display(change: Change) -> None:
    displays = sorted(member.id for member in change.table.roster.members.values() if member.display)
    if len(displays) >= MAX_DISPLAYS:
        # Displays must never use up the places that players need.
        change.dismiss(lambda member: member.id == displays[0], "crowded-out")
    change.admit().display = True


def hand_over(change: Change, seat: int) -> None:
    change.clerk()
    heirs = change.table.holders(change.table.require_seat(seat))
    if not heirs:
        raise Refusal("seat-unclaimed", "{heir} has no phone at the table, and the Clerk needs one.", heir=seat)
    make_clerk(change, heirs[:1] if change.table.has_teams else heirs)
    change.record(entries.ClerkHandedOver(name=change.table.roster.names[seat]))


def take_over(change: Change) -> None:
    table, member = change.table, change.member()
    if member.seat is None or member.clerk:
        raise Forbidden("not-a-player", "Only another seated player can take over from the Clerk.")
    online = any(clerk.id in table.presence.online for clerk in table.clerks())
    if online or table.now_ms - table.presence.clerk_seen_ms < TAKE_OVER_AFTER_MS:
        raise Refusal("clerk-present", "The Clerk must have been offline for a minute before anyone can take over.")
    make_clerk(change, [member])
    change.record(entries.ClerkTakenOver(name=_name_of(table, member)))


def issue_rejoin(change: Change, rejoin_code: str, purpose: Purpose) -> None:
    member = change.member()
    if member.seat is None and (purpose == "teammate" or not member.clerk):
        raise Forbidden("no-seat", "This phone has no seat to pass on.")
    if purpose == "teammate":
        _require_shared_seats(change.table)
    _keep_rejoin(change, rejoin_code, member.id, purpose)


def issue_recovery(change: Change, rejoin_code: str) -> None:
    """For the host, who needs no token."""
    _keep_rejoin(change, rejoin_code, None, "move")


def rejoin(change: Change, typed: str, expect: Literal["seat", "screen"] | None = None) -> None:
    table = change.table
    grant = table.roster.rejoins.pop(codes.digest(codes.read_code(typed)), None)
    issuer = next((member for member in table.roster.members.values() if grant and member.id == grant.issuer), None)
    if grant is None or grant.expires_ms <= table.now_ms or (grant.issuer is not None and issuer is None):
        raise Missing(
            "no-such-rejoin-code", "That rejoin code is wrong, used or over 15 minutes old. Ask for a new one."
        )
    if expect == "seat" and grant.purpose == "display":
        raise Refusal("screen-code", "That code is for a big screen. For a seat, get one under Players and phones.")
    if expect == "screen" and grant.purpose != "display":
        raise Refusal("seat-code", "That code is for a phone's seat. For a screen, get one under Big screen.")
    own = table.member_with(change.token)
    if issuer is None:
        _recover(change, own)
        return
    if own and (own.clerk or own.seat is not None):
        raise Refusal("already-seated", "This phone already has a place at the table. Use the code on another one.")
    # The phone's new token takes the place of a display's or of a claim that still waits.
    change.dismiss(lambda other: other is own)
    if grant.purpose == "display":
        _admit_display(change)
        return
    if issuer.seat is None and (grant.purpose == "teammate" or not issuer.clerk):
        raise Refusal("nothing-to-share", "The phone that made that code has given up its place since.")
    if grant.purpose == "teammate":
        _require_shared_seats(table)
    member = change.admit()
    member.seat = issuer.seat
    if grant.purpose == "move":
        member.clerk = change.by_clerk = issuer.clerk
        member.person = issuer.person
        change.dismiss(lambda other: other is issuer, "moved")
        for other in table.roster.rejoins.values():
            # A second code for the same move ends with it. Those for teammates and screens go on working.
            if other.issuer == issuer.id and other.purpose != "move":
                other.issuer = member.id
    arrival = entries.TeammateJoined if grant.purpose == "teammate" else entries.PhoneChanged
    change.record(arrival(name=_name_of(table, member)))


def _require_shared_seats(table: Table) -> None:
    if table.has_teams:
        raise Refusal("join-by-name", "With teams, a teammate needs no code. They open the table and give their name.")


def _name_of(table: Table, member: Member) -> str | None:
    if table.has_teams and member.person is not None:
        return table.roster.people[member.person].name
    return None if member.seat is None else table.roster.names[member.seat]


def forget_next_table(change: Change, deleted: str) -> None:
    """So that nobody is offered a way to a table that is gone."""
    if change.table.roster.next_table == deleted:
        change.table.roster.next_table = None
        change.record(entries.NextTableDeleted())


def _recover(change: Change, own: Member | None) -> None:
    if own is None or own.display:
        own = change.admit()
        own.seat, own.person = next(((clerk.seat, clerk.person) for clerk in change.table.clerks()), (None, None))
        change.dismiss(lambda member: member.clerk, "recovered")
    make_clerk(change, [own])
    if own.asks_for is not None:
        _give_seat(change, own, own.asks_for)
    change.record(entries.ClerkRecovered())


def _keep_rejoin(change: Change, rejoin_code: str, issuer: int | None, purpose: Purpose) -> None:
    roster, now_ms = change.table.roster, change.table.now_ms
    live = {digest: grant for digest, grant in roster.rejoins.items() if grant.expires_ms > now_ms}
    own = [digest for digest, grant in live.items() if grant.issuer == issuer]
    roster.rejoins = {digest: grant for digest, grant in live.items() if digest not in own[: 1 - MAX_CODES_EACH]}
    roster.rejoins[codes.digest(rejoin_code)] = Rejoin(issuer, purpose, now_ms + REJOIN_CODE_MS)


def _give_seat(change: Change, member: Member, seat: int) -> None:
    member.seat, member.asks_for = seat, None
    change.dismiss(lambda rival: rival.asks_for == seat, "outrun")
    change.record(entries.SeatClaimed(name=change.table.roster.names[seat]))


def make_clerk(change: Change, heirs: list[Member]) -> None:
    for member in change.table.roster.members.values():
        member.clerk = member in heirs
    change.by_clerk = True
