"""The host's way to let a phone back in, to a table or to a club."""

from datetime import datetime

from redis import Redis

from courtclerk_api.host import ways_back
from courtclerk_api.host.listings import about
from courtclerk_clubs.clubs import CLUB_ID, Access, Clubs
from courtclerk_clubs.records import Club
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import Missing, Refusal
from courtclerk_tables import codes, names
from courtclerk_tables.store import Store
from courtclerk_tables.submit import Tables


def issue(redis: Redis, typed: str, club: bool) -> tuple[str, str]:
    """What to tell the host, and the link's path."""
    if club or CLUB_ID.fullmatch(typed):
        return _for_club(redis, typed)
    path = ways_back.to_table(Tables(redis), codes.read_code(typed))
    return "Open this on the new Clerk's phone. It works once, for 15 minutes.", path


def _for_club(redis: Redis, typed: str) -> tuple[str, str]:
    clubs = Clubs(redis)
    club = clubs.visit(Access(_club_meant(redis, typed))).club
    advice = f"{_described(club)}\n\nOpen this on the keeper's phone. It works once, for a day."
    return advice, ways_back.to_club(clubs, club.id)


def _club_meant(redis: Redis, typed: str) -> str:
    if CLUB_ID.fullmatch(typed):
        return typed
    named = [club for club in Clubs(redis).all() if club.name and names.reading(club.name) == names.reading(typed)]
    if len(named) > 1:
        raise Refusal(
            "several-clubs", say("Several clubs have that name. Give the id of one:\n{clubs}", clubs=_listed(named))
        )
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
    return "\n".join(f"{club.id}  {_described(club)}" for club in sorted(clubs, key=lambda club: about(club).used_ms))


def _described(club: Club) -> str:
    facts = about(club)
    people, day = ", ".join(facts.names) or "nobody yet", datetime.fromtimestamp(facts.used_ms // 1000).date()
    return f"{club.name or 'A club without a name'} ({people}). Results: {club.results}. Last used: {day}."
