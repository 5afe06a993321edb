"""A deadline at a table with teams, where thirty answers can arrive at once and are taken one at a time.

An answer counts if it reached a server in time, however long it then waits for its turn. So nothing acts on the
deadline until the table has gone quiet.
"""

from courtclerk_tables.table import Table

QUIET_MS = 250
LONGEST_MS = 3000


def arrived_in_time(table: Table, waited_ms: int) -> bool:
    due = table.deadline_ms
    return due is not None and table.now_ms - waited_ms < due and table.has_teams


def remaining_ms(table: Table) -> int:
    """How much longer a deadline that has passed waits for answers that may still be in line."""
    due = table.deadline_ms
    if due is None or table.now_ms < due or not table.has_teams:
        return 0
    quiet_at_ms = max(due, table.progress.updated_ms) + QUIET_MS
    return max(0, min(quiet_at_ms, due + LONGEST_MS) - table.now_ms)
