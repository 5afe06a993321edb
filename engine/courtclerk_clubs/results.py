"""A club's finished games, as its readers see them."""

import csv
import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated, cast
from urllib.parse import quote

from redis import Redis

from courtclerk_clubs import recording, regulars, teaching
from courtclerk_clubs.records import Club, StoredResult, decode_result, encode
from courtclerk_clubs.visit import Visit, read
from courtclerk_players import Level
from courtclerk_rules.game import CardMode
from courtclerk_rules.refusal import Missing
from courtclerk_rules.registry import GAMES
from courtclerk_tables import club_keys
from courtclerk_tables.books.export import guarded
from courtclerk_tables.books.library import Library

MAX_PAGE = 100
AT_ONCE = 200
BG_STATS = "https://app.bgstatsapp.com/createPlay.html?data="


@dataclass
class ResultPlayer:
    regular: Annotated[str | None, "The regular's id. Null for a computer, or one who was removed from the regulars."]
    name: Annotated[str, "As the regular is called today."]
    score: Annotated[int | None, "Their cash, in the games that have money."]
    won: Annotated[bool, "In J'Accuse!, where nobody wins: somebody else was arrested."]
    place: Annotated[int, "From 1. Equals share a place."]
    left: Annotated[bool, "They went home before the end."]
    computer: Annotated[Level | None, "The level of the computer that held the seat at the end."] = None


@dataclass
class ResultFeat:
    kind: str
    names: list[str]
    amount: int


@dataclass
class GameResult:
    id: str
    game: str
    cards: CardMode
    reason: Annotated[str, "As the table's `end_reason`."]
    at_ms: int
    minutes: int
    players: Annotated[list[ResultPlayer], "By seat."]
    feats: list[ResultFeat]
    bg_stats_url: Annotated[str, "Logs the play in the BG Stats app."]
    code: Annotated[str | None, "The table's code, for a keeper. Null for a game that came from a file."]


@dataclass
class ResultPage:
    results: Annotated[list[GameResult], "Newest first."]
    total: int
    next: Annotated[int | None, "Send it as `after` for the following page. Null on the last."]


def fetch(redis: Redis, club_id: str, ids: Sequence[bytes]) -> list[StoredResult]:
    """Without any that were deleted since their ids were read."""
    stored = cast(list[bytes | None], redis.hmget(club_keys.results(club_id), list(ids))) if ids else []
    return [decode_result(result) for result in stored if result]


def oldest_first(redis: Redis, club_id: str) -> Iterator[list[StoredResult]]:
    """All of them, some at a time."""
    ids = cast(list[bytes], redis.zrange(club_keys.order(club_id), 0, -1))
    for start in range(0, len(ids), AT_ONCE):
        yield fetch(redis, club_id, ids[start : start + AT_ONCE])


def page(visit: Visit, game: str | None, after: int, limit: int) -> ResultPage:
    order = club_keys.order(visit.club.id, game)
    with visit.redis.pipeline() as reading:
        reading.zrange(order, after, after + limit - 1, desc=True)
        reading.zcard(order)
        ids, total = reading.execute()
    results = [shown(visit.club, result, visit.is_keeper) for result in fetch(visit.redis, visit.club.id, ids)]
    return ResultPage(results, total, after + limit if after + limit < total else None)


def shown(club: Club, result: StoredResult, to_keeper: bool) -> GameResult:
    players = [
        ResultPlayer(
            regulars.id_now(club, one),
            regulars.name_now(club, one),
            one.score,
            one.won,
            one.place,
            one.left,
            one.computer,
        )
        for one in result.players
    ]
    minutes = max(1, round((result.at_ms - result.started_ms) / 60_000))
    return GameResult(
        id=result.id,
        game=result.game,
        cards=result.cards,
        reason=result.reason,
        at_ms=result.at_ms,
        minutes=minutes,
        players=players,
        feats=[
            ResultFeat(each.kind, [players[seat].name for seat in each.seats], each.amount) for each in result.feats
        ],
        bg_stats_url=_bg_stats_url(result, players, minutes),
        code=result.code if to_keeper else None,
    )


def _utc(at_ms: int) -> str:
    return datetime.fromtimestamp(at_ms // 1000, UTC).strftime("%Y-%m-%d %H:%M:%S")


def _bg_stats_url(result: StoredResult, players: list[ResultPlayer], minutes: int) -> str:
    play = {
        "sourceName": "Court Clerk",
        "sourcePlayId": result.id,
        "playDate": _utc(result.at_ms),
        "durationMin": minutes,
        "game": {
            "name": GAMES[result.game].title,
            "sourceGameId": result.game,
            "highestWins": True,
            "noPoints": players[0].score is None,
        },
        "players": [
            {
                "name": f"{player.name} (computer)" if player.computer else player.name,
                "sourcePlayerId": player.regular or f"{result.id}-{seat}",
                **({} if player.score is None else {"score": player.score}),
                "startPlayer": False,
                "rank": player.place,
                "winner": player.won,
            }
            for seat, player in enumerate(players)
        ],
    }
    return BG_STATS + quote(encode(play), safe="")


def as_csv(redis: Redis, club_id: str) -> bytes:
    """One row for each player of each game, oldest first."""
    club, text = read(redis, Library(redis), club_id).club, io.StringIO()
    rows = csv.writer(text)
    rows.writerow(
        ["Play", "Ended (UTC)", "Game", "Minutes", "Ending", "Player", "Place", "Won", "Score", "Went home", "Computer"]
    )
    games = (shown(club, result, to_keeper=False) for some in oldest_first(redis, club.id) for result in some)
    for number, game in enumerate(games, 1):
        heading = [number, _utc(game.at_ms), GAMES[game.game].title, game.minutes, guarded(game.reason.strip())]
        for one in sorted(game.players, key=lambda player: player.place):
            rows.writerow(
                [*heading, guarded(one.name), one.place, _yes(one.won), one.score, _yes(one.left), one.computer or "no"]
            )
    return text.getvalue().encode("utf-8-sig")


def _yes(true: bool) -> str:
    return "yes" if true else "no"


def delete(visit: Visit, result_id: str) -> None:
    """What the game taught the book stays there."""
    visit.keeper()
    result = recording.find(visit, result_id)
    if result is None:
        raise Missing("no-such-result", "The club has no such game on record.")
    recording.forget(visit, result)


def answer_question(visit: Visit, question_id: str, keep: teaching.Keep, second_label: str | None) -> None:
    """The answer is noted with the game that raised it, so that undoing that game's end takes it out too."""
    result_id, taught = teaching.answer(visit, question_id, keep, second_label)
    if taught and (result := recording.find(visit, result_id)):
        result.taught = [*result.taught, taught]
        visit.writes.append(("HSET", club_keys.results(visit.club.id), result.id, encode(result)))
