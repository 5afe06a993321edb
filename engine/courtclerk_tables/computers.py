"""Giving a seat to a computer player, and taking it back."""

from collections.abc import Mapping

import msgspec

from courtclerk_players import Level, cannot_play
from courtclerk_rules.game import AnyGame, Options
from courtclerk_rules.messages import Message, in_turn, say
from courtclerk_rules.refusal import Refusal
from courtclerk_tables import computer_turns, entries
from courtclerk_tables.change import Change
from courtclerk_tables.records import Computer
from courtclerk_tables.table import Table

NAMES = ("Cog", "Sprocket", "Widget", "Gizmo", "Ratchet", "Dynamo", "Piston", "Bolt", "Tock")
"""More than any game that they play has seats."""


def obstacle(game: AnyGame, options: Options) -> Message | None:
    return cannot_play(game.id, msgspec.to_builtins(options))


def require_playable(table: Table) -> None:
    why: Message | None = obstacle(table.game, table.options)
    if why:
        raise Refusal("computer-cannot-play", why)


def require_suited(table: Table, options: Options) -> None:
    """For new options at a table that may already have computers."""
    if table.roster.computers and (why := obstacle(table.game, options)):
        raise Refusal("computer-cannot-play", in_turn(why, say("Or remove the computer players first.")))


def require_no_computer(table: Table, seat: int) -> None:
    if seat in table.roster.computers:
        raise seat_is_a_computers(seat)


def seat_is_a_computers(seat: int) -> Refusal:
    return Refusal("computer-seat", "A computer plays as {player}. The Clerk has to take that seat back.", player=seat)


def reseated(computers: Mapping[int, Computer], order: list[int]) -> dict[int, Computer]:
    """`order` lists the seats that stay, by their old numbers."""
    return {new: computers[old] for new, old in enumerate(order) if old in computers}


def give_seat(change: Change, seat: int, level: Level, think_ms: int) -> None:
    """For a seat that a computer has already, this changes its level and its pace."""
    change.clerk()
    table, roster = change.table, change.table.roster
    table.require_seat(seat)
    require_playable(table)
    if table.state:
        table.playing().require_seat(seat)
    if table.holders(seat):
        raise Refusal("seat-taken", "{holder} plays from a phone. Free that seat first.", holder=seat)
    change.dismiss(lambda member: member.asks_for == seat, "declined")
    roster.people = {key: person for key, person in roster.people.items() if person.seat != seat}
    roster.computers[seat] = Computer(level, think_ms)
    change.record(entries.ComputerSeated(name=roster.names[seat], level=level))
    table.progress.computers_held = False
    computer_turns.require_room(change.store.redis, table)


def take_back(change: Change, seat: int) -> None:
    change.clerk()
    table = change.table
    table.require_seat(seat)
    if table.state:
        # The result goes on saying who played.
        table.playing()
    if table.roster.computers.pop(seat, None) is None:
        raise Refusal("no-computer", "No computer plays as {player}.", player=seat)
    change.record(entries.ComputerUnseated(name=table.roster.names[seat]))


def carry_on(change: Change) -> None:
    """The Clerk's word after an undo or an import. A countdown that those left paused runs again too."""
    change.clerk()
    table = change.table
    state = table.playing()
    if not table.computers_wait:
        raise Refusal("computers-not-waiting", "No computer is waiting for the Clerk.")
    table.progress.computers_held = False
    change.record(entries.ComputersResumed())
    if state.clock and not state.clock.running:
        state.clock.resume(table.now_ms)
        change.advance(state, change.context(), new_question=False)
    computer_turns.require_room(change.store.redis, table)
