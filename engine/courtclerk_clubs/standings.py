"""Standings, charts, rivalries and records, read from a game's tally."""

from dataclasses import dataclass
from typing import Annotated

from courtclerk_clubs import regulars, tally
from courtclerk_clubs.records import Club
from courtclerk_clubs.tally import Career, Row, Totals
from courtclerk_clubs.visit import Visit
from courtclerk_errands.runner import Errands

CHARTED = 6


@dataclass
class Standing:
    id: Annotated[str, "The regular's."]
    name: str
    played: int
    won: int
    rating: Annotated[int, "1,000 + 20 × (μ − 3σ) in openskill's Plackett-Luce model. A newcomer has 1,000."]
    change: Annotated[int, "What their latest game did to the rating."]
    streak: Annotated[int, "Games won in a row, up to now."]
    best_score: int | None
    last_ms: int
    with_computers: Annotated[int, "How many of their games had a computer player. Ratings compare only people."] = 0


@dataclass
class RatingPoint:
    game: Annotated[int, "Which of the club's games of this kind it was, from 1."]
    at_ms: int
    rating: int


@dataclass
class RatingLine:
    id: str
    name: str
    points: Annotated[list[RatingPoint], "At most 60, spread evenly over their games, and ending with the latest."]


@dataclass
class ClubRecord:
    kind: str
    names: list[str]
    amount: int
    at_ms: int


@dataclass
class Standings:
    games: int
    standings: Annotated[list[Standing], "Highest rating first."]
    chart: Annotated[list[RatingLine], "The six who have played most."]
    records: list[ClubRecord]


@dataclass
class Rival:
    id: str
    name: str
    ahead: Annotated[int, "Games in which the regular finished ahead of this rival."]
    level: int
    behind: int


@dataclass
class HeadToHead:
    standing: Annotated[Standing | None, "Null if they haven't played this game."]
    points: list[RatingPoint]
    rivals: Annotated[list[Rival], "Most often met first."]


def _totals(visit: Visit, game: str, errands: Errands) -> Totals:
    progress = tally.progress(visit.redis, visit.club, game)
    if progress.behind:
        errands.unless(progress.behind <= tally.LIGHT_GAMES).run(tally.catch_up, visit.club.id, game)
        visit.read_again()
        progress = tally.progress(visit.redis, visit.club, game)
    # The past may have changed once more in the meantime.
    return _totals(visit, game, errands) if progress.behind and not progress.totals.games else progress.totals


def _standing(club: Club, regular_id: str, row: Row) -> Standing:
    name = club.regulars[regular_id].name
    return Standing(
        regular_id,
        name,
        row.played,
        row.won,
        row.rating,
        row.change,
        row.streak,
        row.best_score,
        row.last_ms,
        row.with_computers,
    )


def _points(career: Career) -> list[RatingPoint]:
    return [RatingPoint(*point) for point in career.points]


def of_game(visit: Visit, game: str, errands: Errands) -> Standings:
    totals = _totals(visit, game, errands)
    club = visit.club
    rows = [_standing(club, key, row) for key, row in totals.rows.items() if key in club.regulars]
    rows.sort(key=lambda row: (-row.rating, -row.won, row.name))
    keenest = {row.id for row in sorted(rows, key=lambda row: (-row.played, -row.last_ms))[:CHARTED]}
    careers = tally.careers(visit.redis, club.id, game, [row.id for row in rows if row.id in keenest])
    return Standings(
        games=totals.games,
        standings=rows,
        chart=[RatingLine(key, club.regulars[key].name, _points(career)) for key, career in careers.items()],
        records=[
            ClubRecord(kind, [regulars.name_now(club, holder) for holder in best.holders], best.amount, best.at_ms)
            for kind, best in totals.records.items()
        ],
    )


def head_to_head(visit: Visit, game: str, regular_id: str, errands: Errands) -> HeadToHead:
    row = _totals(visit, game, errands).rows.get(regular_id)
    club = visit.club
    regulars.require(club, regular_id)
    if row is None:
        return HeadToHead(None, [], [])
    career = tally.careers(visit.redis, club.id, game, [regular_id])[regular_id]
    rivals = [Rival(key, club.regulars[key].name, *met) for key, met in career.rivals.items() if key in club.regulars]
    rivals.sort(key=lambda rival: (-(rival.ahead + rival.level + rival.behind), rival.name))
    return HeadToHead(_standing(club, regular_id, row), _points(career), rivals)
