"""The named people at a table with teams. Each belongs to a firm, which is a seat, and usually holds one phone."""

from itertools import count

from courtclerk_rules.refusal import Missing, Refusal
from courtclerk_tables import names
from courtclerk_tables.records import Member, Person
from courtclerk_tables.table import Table

MAX_PEOPLE = 40


def require_teams(table: Table) -> None:
    if not table.has_teams:
        raise Refusal("no-teams", "This table doesn't play in teams.")


def require(table: Table, person_id: int) -> Person:
    require_teams(table)
    if person_id not in table.roster.people:
        raise Missing("no-such-member", "That person isn't at this table.")
    return table.roster.people[person_id]


def named(table: Table, name: str) -> int | None:
    wanted = names.reading(name)
    return next((key for key, person in table.roster.people.items() if names.reading(person.name) == wanted), None)


def phone_of(table: Table, person_id: int) -> Member | None:
    return next((member for member in table.roster.members.values() if member.person == person_id), None)


def add(table: Table, member: Member, name: str, seat: int) -> None:
    """Ids are never used again, since the game remembers by them who has seen a card."""
    roster = table.roster
    roster.people_ever += 1
    roster.people[roster.people_ever] = Person(name, seat)
    member.person, member.seat = roster.people_ever, seat


def match_to_phones(table: Table) -> None:
    """Gives a name to each phone that took its seat before there were teams, and lets go of firms that have closed."""
    roster = table.roster
    closed = table.state.retired if table.state else []
    roster.people = {key: person for key, person in roster.people.items() if person.seat not in closed}
    for member in roster.members.values():
        if member.person not in roster.people or roster.people[member.person].seat != member.seat:
            member.person = None
        if member.seat is not None and member.person is None:
            add(table, member, _free_name(table, roster.names[member.seat]), member.seat)


def _free_name(table: Table, firm: str) -> str:
    numbered = (f"{firm[: names.MAX_NAME_LENGTH - 4]} {number}" if number > 1 else firm for number in count(1))
    return next(name for name in numbered if named(table, name) is None)


def teams(table: Table) -> list[list[int]] | None:
    """For the rules: each firm's people, but for those without a phone, whom no jury should wait for."""
    if not table.has_teams:
        return None
    with_phones = {member.person for member in table.roster.members.values()}
    present = [(key, person.seat) for key, person in table.roster.people.items() if key in with_phones]
    return [[key for key, firm in present if firm == seat] for seat in range(len(table.roster.names))]


def reseated(everyone: dict[int, Person], order: list[int]) -> dict[int, Person]:
    """`order` lists the seats that stay, by their old numbers."""
    return {key: Person(each.name, order.index(each.seat)) for key, each in everyone.items() if each.seat in order}
