"""A club at a glance. Nothing here reads a result, so it costs the same however many there are."""

from dataclasses import dataclass
from typing import Annotated, Any, cast

from courtclerk_clubs import regulars, sets, shelf, teaching
from courtclerk_clubs.records import MAX_NOTES_BYTES, Role, StoredSetup, decode_setup, encode, tidy_name
from courtclerk_clubs.regulars import RegularView
from courtclerk_clubs.sets import SetCover
from courtclerk_clubs.shelf import ShelvedBook
from courtclerk_clubs.visit import Visit
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import TooLarge
from courtclerk_rules.registry import GAMES
from courtclerk_tables import club_keys


@dataclass
class SetName:
    id: str
    game: str
    name: str


@dataclass
class GamePlayed:
    game: str
    results: int
    last_ms: int


@dataclass
class ClubView:
    name: str | None
    role: Annotated[Role, "The caller's. Whoever has only the club's id is a reader."]
    phone: Annotated[str | None, "The id of the caller's phone."]
    made_ms: int
    regulars: Annotated[list[RegularView], "Latest first."]
    sets: list[SetName]
    games: Annotated[list[GamePlayed], "Those with results, latest first."]


@dataclass
class Setup:
    game: str
    players: list[str]
    options: dict[str, Any]
    at_ms: int


@dataclass
class KeptClub:
    name: str | None
    results: int
    questions: Annotated[int, "How many of its games' figures await a keeper's word."]
    regulars: Annotated[list[RegularView], "Latest first."]
    sets: list[SetCover]
    books: list[ShelvedBook]
    binned: int
    setups: Annotated[list[Setup], "Each game's last table that was started, newest first."]
    notes: Annotated[dict[str, Any], "Whatever else the app keeps for the club."]


def for_readers(visit: Visit) -> ClubView:
    club = visit.club
    with visit.redis.pipeline() as reading:
        for order in (club_keys.order(club.id, game) for game in GAMES):
            reading.zcard(order)
            reading.zrange(order, -1, -1, withscores=True)
        found = reading.execute()
    counted = zip(GAMES, found[::2], found[1::2], strict=True)
    games = [GamePlayed(game, count, int(last[0][1])) for game, count, last in counted if count]
    return ClubView(
        name=club.name,
        role="keeper" if visit.is_keeper else "reader",
        phone=visit.phone.id if visit.phone else None,
        made_ms=club.made_ms,
        regulars=regulars.listed(club),
        sets=[SetName(cover.id, cover.game, cover.name) for cover in sets.covers(visit)],
        games=sorted(games, key=lambda played: -played.last_ms),
    )


def stored_setups(visit: Visit) -> dict[str, StoredSetup]:
    stored = cast(dict[bytes, bytes], visit.redis.hgetall(club_keys.setups(visit.club.id)))
    return {game.decode(): decode_setup(setup) for game, setup in stored.items()}


def _setup(visit: Visit, game: str, stored: StoredSetup) -> Setup:
    # Two players who have been merged since are one.
    players = dict.fromkeys(regulars.name_now(visit.club, player) for player in stored.players)
    return Setup(game, list(players), teaching.with_book(visit, game, stored.options), stored.at_ms)


def for_keepers(visit: Visit) -> KeptClub:
    visit.keeper()
    club = visit.club
    setups = [_setup(visit, game, stored) for game, stored in stored_setups(visit).items()]
    return KeptClub(
        name=club.name,
        results=club.results,
        questions=len(teaching.questions(visit)),
        regulars=regulars.listed(club),
        sets=sets.covers(visit),
        books=shelf.books(visit),
        binned=len(shelf.binned(visit)),
        setups=sorted(setups, key=lambda setup: -setup.at_ms),
        notes=club.notes,
    )


def amend(visit: Visit, name: str | None, notes: dict[str, Any] | None) -> None:
    """An empty name takes the name away, and a note of None takes that note away."""
    visit.keeper()
    club = visit.club
    if name is not None:
        club.name = tidy_name(name, "club") if name.strip() else None
    if notes:
        club.notes = checked_notes({key: note for key, note in {**club.notes, **notes}.items() if note is not None})


def checked_notes(notes: dict[str, Any]) -> dict[str, Any]:
    if len(encode(notes)) > MAX_NOTES_BYTES:
        raise TooLarge("too-large", say("A club's notes come to at most {most} KB.", most=MAX_NOTES_BYTES >> 10))
    return notes
