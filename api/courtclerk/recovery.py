"""The host's way to let a phone back in, to a table or to a club."""

import secrets
from datetime import datetime

from redis import Redis

from courtclerk_clubs import phones, regulars
from courtclerk_clubs.clubs import CLUB_ID, Access, Clubs
from courtclerk_clubs.records import Club
from courtclerk_clubs.visit import Visit
from courtclerk_rules.refusal import Missing, Refusal
from courtclerk_tables import codes, names, seating
from courtclerk_tables.store import Store
from courtclerk_tables.submit import Tables

_NAMES_SHOWN = 5


def issue(redis: Redis, typed: str, club: bool) -> tuple[str, str]:
    """What to tell the host, and the link's path. Its code comes after the #, so that it reaches no log."""
    if club or CLUB_ID.fullmatch(typed):
        return _for_club(redis, typed)
    table, rejoin_code = codes.read_code(typed), codes.new_code()
    Tables(redis).submit(table, None, lambda change: seating.issue_recovery(change, rejoin_code))
    return "Open this on the new Clerk's phone. It works once, for 15 minutes.", f"/t/{table}#rejoin={rejoin_code}"


def _for_club(redis: Redis, typed: str) -> tuple[str, str]:
    code = phones.code_from(secrets.token_bytes(16))

    def invite(visit: Visit) -> None:
        phones.invite(visit, code, "keeper", None)

    club = Clubs(redis).change(Access(_club_meant(redis, typed)), invite).visit.club
    return f"{_described(club)}\n\nOpen this on the keeper's phone. It works once, for a day.", f"/club/join#{code}"


def _club_meant(redis: Redis, typed: str) -> str:
    if CLUB_ID.fullmatch(typed):
        return typed
    named = [club for club in Clubs(redis).all() if club.name and names.reading(club.name) == names.reading(typed)]
    if len(named) > 1:
        raise Refusal("several-clubs", f"Several clubs have that name. Give the id of one:\n{_listed(named)}")
    if named:
        return named[0].id
    store, table = Store(redis), codes.read_code(typed)
    if store.exists(table) and (patron := store.load(table).roster.patron):
        return patron.id
    raise Missing("no-such-club", "No club has that name or that table. `courtclerk recover --club` lists them.")


def list_clubs(redis: Redis) -> str:
    clubs = list(Clubs(redis).all())
    return f"{_listed(clubs)}\n\nNow run: courtclerk recover --club ID" if clubs else "There are no clubs here yet."


def _listed(clubs: list[Club]) -> str:
    return "\n".join(f"{club.id}  {_described(club)}" for club in sorted(clubs, key=_last_used_ms))


def _last_used_ms(club: Club) -> int:
    return max([club.made_ms, *(regular.last_ms for regular in club.regulars.values())])


def _described(club: Club) -> str:
    people = ", ".join(regular.name for regular in regulars.listed(club)[:_NAMES_SHOWN]) or "nobody yet"
    day = datetime.fromtimestamp(_last_used_ms(club) // 1000).date()
    return f"{club.name or 'A club without a name'} ({people}). Results: {club.results}. Last used: {day}."
