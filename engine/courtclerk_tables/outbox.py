"""Notices that wait to be pushed. They are written with the change that causes them."""

import msgspec

from courtclerk_rules.journal import Notice, NoticeKind
from courtclerk_tables import keys
from courtclerk_tables.store import Write
from courtclerk_tables.table import Table

FRESH_MS = 5 * 60_000


class Parcel(msgspec.Struct, frozen=True):
    code: str
    member: int
    kind: NoticeKind
    prompt: int | None
    made_ms: int
    attempt: int = 1

    def is_stale(self, table: Table) -> bool:
        # Being sued and the result are news even after the table has moved on. A question isn't.
        passed = self.kind not in ("sued", "result") and table.progress.prompt != self.prompt
        old = table.now_ms - self.made_ms >= FRESH_MS
        return passed or old or self.member in table.presence.looking or not _still_plays(table, self.member)


def _still_plays(table: Table, member_id: int) -> bool:
    """A Clerk who goes home keeps the phone's place and its subscription, but not the seat that was called."""
    seat = next((member.seat for member in table.roster.members.values() if member.id == member_id), None)
    return seat is not None and not (table.state and seat in table.state.retired)


def writes_for(table: Table, notices: list[Notice]) -> list[Write]:
    parcels = [
        Parcel(table.code, member.id, notice.kind, table.progress.prompt, table.now_ms)
        for notice in notices
        for member in table.holders(notice.seat)
        if member.push
    ]
    return [("ZADD", keys.OUTBOX, table.now_ms, msgspec.json.encode(parcel)) for parcel in parcels]
