"""The host's links that let a phone back in. Each gives a path whose code comes after the #, to reach no log."""

import secrets

from courtclerk_clubs import phones
from courtclerk_clubs.clubs import Access, Clubs
from courtclerk_clubs.visit import Visit
from courtclerk_tables import codes, seating
from courtclerk_tables.submit import Tables


def to_table(tables: Tables, code: str) -> str:
    rejoin_code = codes.new_code()
    tables.submit(code, None, lambda change: seating.issue_recovery(change, rejoin_code))
    return f"/t/{code}#rejoin={rejoin_code}"


def to_club(clubs: Clubs, club_id: str) -> str:
    code = phones.code_from(secrets.token_bytes(16))

    def invite(visit: Visit) -> None:
        phones.invite(visit, code, "keeper", None)

    clubs.change(Access(club_id), invite)
    return f"/club/join#{code}"
