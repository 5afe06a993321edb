"""The keys of `courtclerk_clubs`. They are named here because a backup reads each club's in one step."""

from courtclerk_rules.registry import GAMES
from courtclerk_tables import keys

PREFIX = "cc:club:"
PART_PREFIX = "cc:club-part:"


def club(club_id: str) -> str:
    return PREFIX + club_id


def sets(club_id: str) -> str:
    return f"{PART_PREFIX}{club_id}:sets"


def setups(club_id: str) -> str:
    return f"{PART_PREFIX}{club_id}:setups"


def results(club_id: str) -> str:
    return f"{PART_PREFIX}{club_id}:results"


def order(club_id: str, game: str | None = None) -> str:
    """The ids of one game's results, or of all, by the time at which each game ended."""
    return f"{PART_PREFIX}{club_id}:order:{game or 'all'}"


def tally(club_id: str, game: str) -> str:
    return f"{PART_PREFIX}{club_id}:tally:{game}"


def unread_reports(club_id: str) -> str:
    return f"{PART_PREFIX}{club_id}:unread-reports"


def pass_for(digest: str) -> str:
    """Names the club that a token, an invitation or a shared set belongs to."""
    return f"cc:club-pass:{digest}"


def small_parts(club_id: str) -> list[str]:
    """All but the results, which may be many, and the tallies, which are worked out from them."""
    orders = [order(club_id, game) for game in (None, *GAMES)]
    reported = [keys.reports(club_id), unread_reports(club_id), keys.met(club_id)]
    return [club(club_id), sets(club_id), setups(club_id), *orders, *reported]


def everything_of(club_id: str) -> list[str]:
    return [*small_parts(club_id), results(club_id), *(tally(club_id, game) for game in GAMES)]
