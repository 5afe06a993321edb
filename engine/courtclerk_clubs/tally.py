"""One game's running totals at a club: ratings, rivalries and records.

A tally is worked out from the results and can always be thrown away. It notes how many games it has counted, so
reading it costs only the games since. When an earlier game changes, so does the club's epoch, and it starts again.
"""

from functools import cache
from itertools import permutations
from typing import TYPE_CHECKING, NamedTuple, cast

import msgspec
from msgspec import Struct
from redis import Redis

from courtclerk_clubs import regulars, results, rewinding, visit
from courtclerk_clubs.records import Club, Outcome, StoredResult, encode
from courtclerk_clubs.scoring import LOWEST_IS_BEST
from courtclerk_tables import club_keys
from courtclerk_tables.books.library import Library
from courtclerk_tables.store import Write

if TYPE_CHECKING:
    from openskill.models import PlackettLuce

LIGHT_GAMES = 50
"""So many games take a few milliseconds to count."""
MOST_POINTS = 60
STREAK = "longest-streak"


class Row(Struct, array_like=True):
    mu: float
    sigma: float
    rating: int
    played: int = 0
    won: int = 0
    change: int = 0
    streak: int = 0
    best_score: int | None = None
    last_ms: int = 0
    with_computers: int = 0


class Best(Struct, array_like=True):
    amount: int
    holders: list[Outcome]
    at_ms: int


class Totals(Struct):
    epoch: str
    games: int = 0
    rows: dict[str, Row] = {}
    records: dict[str, Best] = {}


class Point(NamedTuple):
    game: int
    at_ms: int
    rating: int


class Career(Struct, array_like=True):
    """Stored apart for each regular, because most readers need few of them."""

    points: list[Point] = []
    """Their rating after every `stride`th game of theirs, and after the latest."""
    stride: int = 1
    rivals: dict[str, list[int]] = {}
    """How often they finished ahead of, level with and behind each other regular."""


class Progress(NamedTuple):
    totals: Totals
    behind: int
    mark: str
    """Differs after every write, so that two processes never count one game each."""


@cache
def _model() -> "PlackettLuce":
    # Loaded on first use: most processes never rate a game.
    from openskill.models import PlackettLuce

    return PlackettLuce()


def _shown_rating(mu: float, sigma: float) -> int:
    """openskill's cautious estimate, scaled so that a newcomer has 1,000."""
    return round(_model().rating(mu, sigma).ordinal(alpha=20, target=1000))


def progress(redis: Redis, club: Club, game: str) -> Progress:
    with redis.pipeline() as reading:
        reading.hmget(club_keys.tally(club.id, game), ["mark", "totals"])
        reading.zcard(club_keys.order(club.id, game))
        (mark, stored), games = reading.execute()
    epoch = club.epochs.get(game, "")
    totals = msgspec.json.decode(stored, type=Totals) if stored else None
    if totals is None or totals.epoch != epoch:
        totals = Totals(epoch)
    return Progress(totals, max(0, games - totals.games), mark.decode() if mark else "")


def careers(redis: Redis, club_id: str, game: str, regular_ids: list[str]) -> dict[str, Career]:
    stored = cast(list[bytes | None], redis.hmget(club_keys.tally(club_id, game), regular_ids)) if regular_ids else []
    pairs = zip(regular_ids, stored, strict=True)
    return {key: msgspec.json.decode(career, type=Career) if career else Career() for key, career in pairs}


def catch_up(redis: Redis, club_id: str, game: str) -> None:
    """Counts the games that the tally lacks, some at a time. It may run in several processes at once."""
    while True:
        found = visit.read(redis, Library(redis), club_id)
        club = found.club
        totals, behind, mark = progress(redis, club, game)
        if not behind:
            return
        # The latest game is a batch of its own, so that it alone can be taken out again.
        last = totals.games + min(max(1, behind - 1), results.AT_ONCE) - 1
        ids = cast(list[bytes], redis.zrange(club_keys.order(club.id, game), totals.games, last))
        batch, key = results.fetch(redis, club.id, ids), club_keys.tally(club.id, game)
        players = list({regular for result in batch for regular in _regulars_in(club, result)})
        starting = totals.games == 0
        lives = {regular: Career() for regular in players} if starting else careers(redis, club.id, game, players)
        before = {name: msgspec.Raw(encode(value)) for name, value in [("totals", totals), *lives.items()]}
        for number, result in enumerate(batch, totals.games + 1):
            _count(totals, lives, _regulars_in(club, result), result, number)
        totals.games += len(ids)
        writes: list[Write] = [("DEL", key)] if starting else []
        writes.append(("HSET", key, "mark", rewinding.mark_of(totals.epoch, totals.games), "totals", encode(totals)))
        writes += [("HSET", key, regular, encode(career)) for regular, career in lives.items()]
        if len(batch) == 1:
            writes.append(("HSET", key, rewinding.FIELD, encode(rewinding.Rewind(batch[0].id, before))))
        # The club is checked too: a game that was added meanwhile may have a regular whom this copy lacks.
        visit.commit(redis, [(key, "mark", mark), (club_keys.club(club.id), "revision", found.revision)], writes)


def _regulars_in(club: Club, result: StoredResult) -> dict[str, Outcome]:
    """Two merged regulars who once met at a table count as one player, with the better place."""
    worst_first = sorted(result.players, key=lambda player: -player.place)
    return {regular: player for player in worst_first if (regular := regulars.id_now(club, player))}


def _count(
    totals: Totals, lives: dict[str, Career], players: dict[str, Outcome], result: StoredResult, number: int
) -> None:
    for feat in result.feats:
        if holders := [result.players[seat] for seat in feat.seats if not result.players[seat].computer]:
            _claim(totals, feat.kind, feat.amount, holders, result.at_ms)
    newcomer = _model().rating()
    for regular, player in players.items():
        row = totals.rows.setdefault(regular, Row(newcomer.mu, newcomer.sigma, 1000))
        row.played, row.won, row.change, row.last_ms = row.played + 1, row.won + player.won, 0, result.at_ms
        row.with_computers += any(other.computer for other in result.players)
        row.streak = row.streak + 1 if player.won else 0
        if player.score is not None:
            row.best_score = max(player.score, row.best_score or 0)
    if (streak := max((totals.rows[regular].streak for regular in players), default=0)) > 1:
        holders = [player for regular, player in players.items() if totals.rows[regular].streak == streak]
        _claim(totals, STREAK, streak, holders, result.at_ms)
    # Going home early is no defeat.
    places = {regular: player.place for regular, player in players.items() if not player.left}
    if len(places) > 1:
        _rate([totals.rows[regular] for regular in places], list(places.values()))
    for one, other in permutations(places, 2):
        ahead_level_or_behind = (places[one] >= places[other]) + (places[one] > places[other])
        lives[one].rivals.setdefault(other, [0, 0, 0])[ahead_level_or_behind] += 1
    for regular in players:
        _plot(lives[regular], totals.rows[regular].played, Point(number, result.at_ms, totals.rows[regular].rating))


def _claim(totals: Totals, kind: str, amount: int, holders: list[Outcome], at_ms: int) -> None:
    """A record has to be beaten, not equalled."""
    held = totals.records.get(kind)
    if held is None or (amount < held.amount if kind in LOWEST_IS_BEST else amount > held.amount):
        totals.records[kind] = Best(amount, holders, at_ms)


def _rate(rows: list[Row], places: list[int]) -> None:
    teams = [[_model().rating(row.mu, row.sigma)] for row in rows]
    for row, (rated,) in zip(rows, _model().rate(teams, ranks=[float(place) for place in places]), strict=True):
        rating = _shown_rating(rated.mu, rated.sigma)
        row.mu, row.sigma, row.rating, row.change = rated.mu, rated.sigma, rating, rating - row.rating


def _plot(career: Career, played: int, point: Point) -> None:
    """Keeps the points evenly spread over a career of any length, by dropping every second one when there are many."""
    if career.points and (played - 2) % career.stride:
        career.points.pop()
    if len(career.points) >= MOST_POINTS:
        career.points, career.stride = career.points[::2], 2 * career.stride
    career.points.append(point)
