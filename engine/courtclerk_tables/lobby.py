"""Opening a table and getting it ready to start."""

import secrets
from collections.abc import Sequence

import msgspec

from courtclerk_players import Level
from courtclerk_rules.game import AnyGame, Options
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import BadField, Refusal
from courtclerk_tables import computers, entries, names, people
from courtclerk_tables.change import Change
from courtclerk_tables.records import Member, Roster
from courtclerk_tables.table import Table


def blank_roster(game: AnyGame, options: Options) -> Roster:
    return Roster(
        game=game.id, options=msgspec.Raw(msgspec.json.encode(options)), seed=secrets.token_bytes(32), names=[]
    )


def open_table(change: Change, players: Sequence[str]) -> None:
    _check_options(change, change.table.options)
    seat_all(change.table, players)
    change.admit().clerk = change.by_clerk = True
    change.record(entries.TableOpened())


def seat_all(table: Table, players: Sequence[str]) -> None:
    for name in players:
        try:
            add_seat(table, name)
        except Refusal as refusal:
            raise BadField(refusal.code, refusal.message) from refusal


def seat_named(table: Table, name: str) -> int | None:
    readings = [names.reading(other) for other in table.roster.names]
    wanted = names.reading(name)
    return readings.index(wanted) if wanted in readings else None


def add_seat(table: Table, typed: str) -> int:
    name, most = _free_name(table, typed, None), table.game.seats[-1]
    if len(table.roster.names) >= most:
        raise Refusal(
            "table-full",
            say("{game} has at most {most} seats. More players can share a seat.", game=table.game.title, most=most),
        )
    table.roster.names.append(name)
    return len(table.roster.names) - 1


def add_player(change: Change, name: str) -> None:
    change.clerk()
    change.table.require_lobby()
    change.record(entries.PlayerAdded(name=change.table.roster.names[add_seat(change.table, name)]))


def add_computer(change: Change, name: str | None, level: Level, think_ms: int) -> None:
    change.clerk()
    table = change.table
    computers.require_playable(table)
    table.require_lobby()
    name = name or next(each for each in computers.NAMES if seat_named(table, each) is None)
    computers.give_seat(change, add_seat(table, name), level, think_ms)


def rename(change: Change, seat: int, typed: str) -> None:
    if change.member().seat != seat:
        change.clerk()
    table = change.table
    name = _free_name(table, typed, table.require_seat(seat))
    change.record(entries.Renamed(was=table.roster.names[seat], name=name))
    table.roster.names[seat] = name


def remove_player(change: Change, seat: int) -> None:
    change.clerk()
    table = change.table
    table.require_lobby()
    change.record(entries.PlayerRemoved(name=table.roster.names[table.require_seat(seat)]))
    change.dismiss(lambda member: member.seat == seat and not member.clerk, "removed")
    _reseat(table, [other for other in range(len(table.roster.names)) if other != seat])


def order_seats(change: Change, order: Sequence[int]) -> None:
    change.clerk()
    change.table.require_lobby()
    if sorted(order) != list(range(len(change.table.roster.names))):
        raise BadField("bad-order", "The order must name each of the table's seats once.")
    _reseat(change.table, order)
    change.record(entries.SeatsOrdered(names=list(change.table.roster.names)))


def set_options(change: Change, options: Options) -> None:
    change.clerk()
    change.table.require_lobby()
    _check_options(change, options)
    computers.require_suited(change.table, options)
    change.table.roster.options = msgspec.Raw(msgspec.json.encode(options))
    change.record(entries.OptionsChanged())


def open_again(change: Change, previous: Table) -> None:
    """Fills a new table with the people of `previous`. Their tokens carry over through `codes.token_at`."""
    _check_options(change, change.table.options)
    staying = previous.started().present()
    if computers.obstacle(change.table.game, change.table.options):
        staying = [seat for seat in staying if seat not in previous.roster.computers]
    seat_all(change.table, [previous.roster.names[seat] for seat in staying])
    roster = change.table.roster
    roster.computers = computers.reseated(previous.roster.computers, staying)
    roster.previous_table = previous.code
    roster.members_ever = previous.roster.members_ever
    roster.people, roster.people_ever = people.reseated(previous.roster.people, staying), previous.roster.people_ever
    for digest, member in previous.roster.members.items():
        seat = staying.index(member.seat) if member.seat is not None and member.seat in staying else None
        if member.clerk or member.display or seat is not None:
            roster.members[digest] = Member(member.id, member.clerk, seat, display=member.display, person=member.person)
    if change.table.has_teams:
        people.match_to_phones(change.table)
    change.by_clerk = True
    change.record(entries.TableOpened())


def _check_options(change: Change, options: Options) -> None:
    game = change.table.game
    game.check_options(options, None)
    if book := game.book_id(options):
        change.library.require(book)


def _free_name(table: Table, typed: str, own_seat: int | None) -> str:
    name = names.tidy(typed)
    taken = seat_named(table, name)
    if taken not in (None, own_seat):
        raise Refusal("name-taken", say("There is already a player called {name} at this table.", name=name))
    return name


def _reseat(table: Table, order: Sequence[int]) -> None:
    table.roster.names = [table.roster.names[seat] for seat in order]
    table.roster.people = people.reseated(table.roster.people, list(order))
    table.roster.computers = computers.reseated(table.roster.computers, list(order))
    for member in table.roster.members.values():
        member.seat = order.index(member.seat) if member.seat in order else None
