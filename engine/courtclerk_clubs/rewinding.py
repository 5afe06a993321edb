"""Taking the latest game out of a tally, so that undoing a game's end doesn't have all the others counted again."""

import msgspec

from courtclerk_clubs.records import StoredResult
from courtclerk_clubs.visit import Visit
from courtclerk_tables import club_keys

FIELD = "rewind"


class Rewind(msgspec.Struct):
    result: str
    fields: dict[str, msgspec.Raw]
    """Those that counting it changed, as they were before."""


def mark_of(epoch: str, games: int) -> str:
    return f"{epoch}:{games}"


def leave_out(visit: Visit, result: StoredResult) -> None:
    """Sees to it that the tally won't count a result which this change removes."""
    club, key = visit.club, club_keys.tally(visit.club.id, result.game)
    with visit.redis.pipeline() as reading:
        reading.hmget(key, ["mark", FIELD])
        reading.zrank(club_keys.order(club.id, result.game), result.id)
        (mark, stored), games_before = reading.execute()
    epoch, rewind = club.epochs.get(result.game, ""), stored and msgspec.json.decode(stored, type=Rewind)
    mark = (mark or b"").decode()
    visit.guards.append((key, "mark", mark))
    tallied_epoch, _, counted = mark.partition(":")
    if games_before is None or tallied_epoch != epoch or int(counted or 0) <= games_before:
        return
    if rewind and rewind.result == result.id and int(counted) == games_before + 1:
        visit.writes += [("HSET", key, name, bytes(value)) for name, value in rewind.fields.items()]
        visit.writes += [("HSET", key, "mark", mark_of(epoch, games_before)), ("HDEL", key, FIELD)]
    else:
        club.rewrite_past(result.game)
