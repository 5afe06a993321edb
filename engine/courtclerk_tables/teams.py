"""Joining a firm by name, the Clerk's changes to the teams, and keeping the game told of who is in which."""

from courtclerk_rules import play
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import Forbidden, Refusal
from courtclerk_tables import computers, entries, names, people, seating
from courtclerk_tables.change import Change
from courtclerk_tables.records import Person
from courtclerk_tables.table import Table


def join(change: Change, typed: str, seat: int | None) -> None:
    """Without `seat`, somebody who has lost their phone goes back to their firm, and anyone else to the smallest."""
    table, member = change.table, seating.newcomer(change)
    people.require_teams(table)
    name = names.tidy(typed)
    known = people.named(table, name)
    if known is not None and people.phone_of(table, known):
        raise _name_taken(name)
    # They come back under a new id, or typing another's name would show that person's open case.
    before = None if known is None else table.roster.people.pop(known)
    if len(table.roster.people) >= people.MAX_PEOPLE:
        raise Refusal(
            "table-full", say("A table takes at most {most} people. Two can share a phone.", most=people.MAX_PEOPLE)
        )
    if seat is None:
        seat = before.seat if before else _smallest_firm(table)
    people.add(table, member or change.admit(), name, _open_firm(table, seat))
    change.record(entries.MemberJoined(name=name, firm=table.roster.names[seat]))


def _smallest_firm(table: Table) -> int:
    firms = [seat for seat in range(len(table.roster.names)) if _closed(table, seat) is None]
    if not firms:
        raise Refusal("no-firms", "There is no firm to join yet. The Clerk has to add them first.")
    return min(firms, key=[person.seat for person in table.roster.people.values()].count)


def _closed(table: Table, seat: int) -> Refusal | None:
    if table.state and seat in table.state.retired:
        return Refusal("seat-left", "{gone} has left the game.", gone=seat)
    return computers.seat_is_a_computers(seat) if seat in table.roster.computers else None


def _open_firm(table: Table, seat: int) -> int:
    if refusal := _closed(table, table.require_seat(seat)):
        raise refusal
    return seat


def _name_taken(name: str) -> Refusal:
    return Refusal(
        "name-taken", say("Somebody here is already called {name}. Add an initial, or ask the Clerk.", name=name)
    )


def _own_or_clerks(change: Change, person_id: int) -> Person:
    if change.member().person != person_id:
        change.clerk()
    return people.require(change.table, person_id)


def amend(change: Change, person_id: int, typed: str | None, seat: int | None) -> None:
    table, person = change.table, _own_or_clerks(change, person_id)
    if typed is not None and (name := names.tidy(typed)) != person.name:
        if people.named(table, name) not in (None, person_id):
            raise _name_taken(name)
        change.record(entries.Renamed(was=person.name, name=name))
        person.name = name
    if seat is not None and seat != person.seat:
        if table.state and not change.by_clerk:
            raise Forbidden("clerk-only", "Once the game has started, only the Clerk can move you to another firm.")
        _move(table, person_id, _open_firm(table, seat))
        change.record(entries.MemberMoved(name=person.name, firm=table.roster.names[seat]))


def _move(table: Table, person_id: int, seat: int) -> None:
    table.roster.people[person_id].seat = seat
    if phone := people.phone_of(table, person_id):
        phone.seat = seat


def remove(change: Change, person_id: int) -> None:
    person = _own_or_clerks(change, person_id)
    why = "went-home" if change.member().person == person_id else "removed"
    del change.table.roster.people[person_id]
    change.dismiss(lambda member: member.person == person_id and not member.clerk, why)
    if clerk := people.phone_of(change.table, person_id):
        clerk.seat = clerk.person = None
    change.record(entries.MemberLeft(name=person.name, firm=change.table.roster.names[person.seat]))


def spread(change: Change) -> None:
    """Moves as few as it can, the latest arrivals first, until no firm has two more than another."""
    change.clerk()
    table = change.table
    people.require_teams(table)
    table.require_lobby()
    while everyone := table.roster.people:
        seats = [person.seat for person in everyone.values()]
        smallest, largest = _smallest_firm(table), max(seats, key=seats.count)
        if seats.count(largest) - seats.count(smallest) < 2:
            break
        _move(table, max(key for key, person in everyone.items() if person.seat == largest), smallest)
    change.record(entries.TeamsSpread())


def hand_over(change: Change, person_id: int) -> None:
    change.clerk()
    person, phone = people.require(change.table, person_id), people.phone_of(change.table, person_id)
    if phone is None:
        raise Refusal(
            "seat-unclaimed", say("{name} has no phone at the table, and the Clerk needs one.", name=person.name)
        )
    seating.make_clerk(change, [phone])
    change.record(entries.ClerkHandedOver(name=person.name))


def catch_up(change: Change) -> None:
    """Ends every change. People come and go outside undo, so a state that undo brings back hears of them too."""
    table, rules = change.table, change.table.game.teams
    if rules is None or change.deleted or not table.has_teams:
        return
    people.match_to_phones(table)
    state, snapshot, teams = table.state, table.progress.snapshot, people.teams(table)
    if state is None or snapshot is None or teams is None or state.result or rules.known(state) == teams:
        return
    stepped, moved = table.progress.moved == change.version, table.progress.moved
    rules.regroup(state, teams)
    play.check(table.game, state)
    change.place(state, snapshot.draws, snapshot.step, new_question=False)
    table.progress.moved = moved
    # Not after an undo, which would be done again on the spot.
    if not stepped and play.stop_waiting(table.game, state, court := change.context()):
        change.advance(state, court, new_question=True)
