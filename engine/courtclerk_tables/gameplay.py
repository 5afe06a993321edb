"""Starting a table's game, playing it, taking steps back and ending it."""

from typing import Any, Literal, cast

from msgspec.json import encode

from courtclerk_rules import play
from courtclerk_rules.authority import Sender
from courtclerk_rules.game import Rule
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import Forbidden, Missing, Refusal
from courtclerk_tables import computer_turns, entries, formats, journal, seating
from courtclerk_tables.change import Change
from courtclerk_tables.records import Snapshot
from courtclerk_tables.table import state_in

_MOVED_ON = {
    "undo": say("The table has moved on. Look at what happened before you undo."),
    "redo": say("The table has moved on. Look at what happened before you redo."),
}
_NOTHING_TO = {"undo": say("There is nothing to undo."), "redo": say("There is nothing to redo.")}


def start(change: Change, first: int | None) -> None:
    change.clerk()
    table = change.table
    table.require_lobby()
    if book := table.game.book_id(table.options):
        table.roster.edition = change.library.pin(book, table.game.book_fee(table.options))
    court = change.context()
    state = play.start(table.game, table.options, len(table.roster.names), first, court)
    change.advance(state, court, new_question=True)
    computer_turns.require_room(change.store.redis, table)


def command(
    change: Change, game_id: str, rule: Rule[Any, Any], fields: object, seat: int | None, prompt: int | None
) -> None:
    table = change.table
    sender = table.sender(change.member())
    if game_id != table.game.id:
        raise Missing("wrong-game", say("This table plays {game}.", game=table.game.title))
    if sender.seat is None and not sender.clerk:
        raise Forbidden("no-seat", "This screen only watches. Take a seat to play.")
    answer(change, rule, fields, sender, seat, prompt)


def answer(
    change: Change, rule: Rule[Any, Any], fields: object, sender: Sender, seat: int | None, prompt: int | None
) -> None:
    """A phone's command or a computer's."""
    table = change.table
    state = table.started()
    if prompt is not None and prompt != table.progress.prompt:
        raise Refusal("stale-prompt", "The table has moved on since you were asked that. Nothing changed.")
    court = change.context()
    change.advance(state, court, play.command(table.game, state, rule, fields, sender, seat, court))


def finish(change: Change) -> None:
    change.clerk()
    state, court = change.table.playing(), change.context()
    change.record(entries.FinishedEarly())
    play.finish(change.table.game, state, court)
    change.advance(state, court, new_question=True)


def leave(change: Change, seat: int) -> None:
    """A player goes home. The game carries on without them if it can; otherwise the Clerk plays their seat."""
    table = change.table
    if change.member().seat != seat or table.has_teams:
        change.clerk()
    state, court = table.playing(), change.context()
    new_question = play.retire(table.game, state, seat, court)
    if seat in state.retired:
        change.advance(state, court, new_question)
    else:
        table.roster.computers.pop(seat, None)
        if seat not in table.roster.went_home:
            table.roster.went_home.append(seat)
    seating.release(change, seat)
    leaving = entries.WentHome if seat in state.retired else entries.ClerkPlaysSeat
    change.record(leaving(name=table.roster.names[seat]))


def look(change: Change, seat: int) -> None:
    """The Clerk passes the phone to a player who has none."""
    change.clerk()
    change.table.playing().require_seat(seat)
    if seat in change.table.roster.computers:
        raise Forbidden("computer-seat", "A computer plays as {player}, and keeps its cards to itself.", player=seat)
    if seat in change.table.claimed():
        raise Forbidden("own-phone", "{owner} sees their cards on their own phone.", owner=seat)
    change.record(entries.HandLookedAt(name=change.table.roster.names[seat]))


def travel(change: Change, direction: Literal["undo", "redo"], version: int | None) -> None:
    """Restores a neighbouring snapshot as a new version. The journal keeps every entry.

    The entry that this writes retells the step's public entries, so that every phone can say what was taken back.
    """
    change.clerk()
    table, progress = change.table, change.table.progress
    # Somebody's joining bumps the version too, but isn't the game moving on.
    if version is not None and not progress.moved <= version <= progress.version:
        raise Refusal("stale-version", _MOVED_ON[direction])
    stored = cast(bytes | None, change.store.redis.lindex(change.key(direction), -1))
    if stored is None or progress.snapshot is None:
        raise Refusal(f"nothing-to-{direction}", _NOTHING_TO[direction])
    leaving, arriving = progress.snapshot, formats.read(stored, Snapshot)
    leaving.at_ms = table.now_ms
    back = 1 if direction == "undo" else -1
    step = leaving.step if direction == "undo" else arriving.step
    change.writes += [
        ("RPOP", change.key(direction)),
        ("RPUSH", change.key("redo" if direction == "undo" else "undo"), encode(leaving)),
        ("SADD" if direction == "undo" else "SREM", change.key("undone"), step),
    ]
    progress.undo_steps -= back
    progress.redo_steps += back
    # Or their next move would bury the steps that the Clerk is going back through.
    progress.computers_held = progress.redo_steps > 0
    state = state_in(arriving)
    written = journal.step_entries(change.store.redis, table, step)
    play.restore(state, arriving.at_ms, table.now_ms, table.state, written[0].at_ms if written else None)
    play.check(table.game, state)
    change.place(state, arriving.draws, arriving.step, new_question=True)
    retold = [entries.Retold(entry.kind, entry.data) for entry in journal.public(written)]
    change.record(entries.Undo(step, retold) if direction == "undo" else entries.Redo(step, retold))


def reverse(change: Change, entry: int, instead: int | None = None) -> None:
    """Takes back one payment of the journal as a new step, and pays `instead` in its place if that is given."""
    change.clerk()
    table = change.table
    state, court = table.started(), change.context()
    payment = journal.standing_payment(change.store.redis, table, entry)
    change.advance(state, court, play.reverse(table.game, state, payment, instead or 0, court))


def delete(change: Change) -> None:
    change.clerk()
    change.deleted = True
