"""Which tables are a club's."""

from courtclerk_clubs.records import MAX_RESULTS
from courtclerk_clubs.visit import Visit
from courtclerk_rules.messages import Number, say
from courtclerk_rules.refusal import Refusal
from courtclerk_tables.records import Member, Patron

_OPENER = 1
"""The id of a table's first member. "Play again" carries ids over."""


def patron_for(visit: Visit) -> Patron:
    keeper = visit.keeper()
    if visit.club.results >= MAX_RESULTS:
        raise Refusal(
            "club-full",
            say("A club keeps at most {most} results. Delete some, or start another club.", most=Number(MAX_RESULTS)),
        )
    return Patron(visit.club.id, keeper.id, trusted=True, opened_ms=visit.now_ms)


def patron_of_next(visit: Visit, previous: Patron, clerk: Member) -> Patron | None:
    """An evening's later games count whoever is the Clerk by then, until the phone that began it is shut out.

    Only a keeper's table changes a book by itself. What a guest's table learns is put to a keeper.
    """
    if visit.is_keeper:
        return patron_for(visit)
    if visit.club.results >= MAX_RESULTS or not visit.club.has_phone(previous.sponsor):
        return None
    return Patron(visit.club.id, previous.sponsor, previous.trusted and clerk.id == _OPENER, visit.now_ms)
