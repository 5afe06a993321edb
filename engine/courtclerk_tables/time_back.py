"""Giving a question's clock back the time that ran while the server was away."""

from courtclerk_rules.play import MIN_RESTORED_CLOCK_MS
from courtclerk_tables import entries
from courtclerk_tables.absences import LONGEST_IGNORED_MS, Absence
from courtclerk_tables.change import Change
from courtclerk_tables.table import Table


def missed(table: Table) -> Absence | None:
    """The part of the latest absence that this table's running clock sat through, if that is long enough to count."""
    snapshot = table.progress.snapshot
    if not (table.absence and snapshot and table.progress.counting):
        return None
    # The table's last step shows that a server was there.
    left_ms = max(table.absence.left_ms, snapshot.at_ms)
    if table.absence.back_ms - left_ms <= LONGEST_IGNORED_MS:
        return None
    clock = table.started().clock
    return Absence(left_ms, table.absence.back_ms) if clock and clock.running and clock.left_ms(left_ms) else None


def give_back(change: Change) -> None:
    """No step of the game: there is nothing to undo, and an answer that was sent meanwhile still fits its prompt."""
    table, snapshot = change.table, change.table.progress.snapshot
    state, absence = table.started(), missed(table)
    if absence and state.clock and snapshot:
        left_ms = max(state.clock.left_ms(absence.left_ms), MIN_RESTORED_CLOCK_MS)
        state.clock.ends_at_ms = table.now_ms + left_ms
        change.place(state, snapshot.draws, snapshot.step, new_question=False)
        away_ms = absence.back_ms - absence.left_ms
        change.record(entries.ClockGivenBack(seconds=round(left_ms / 1000), away_seconds=round(away_ms / 1000)))
