"""A club's regulars, results and standings."""

from dataclasses import dataclass
from typing import Annotated

from flask import Response

from courtclerk_api import club_access, limits
from courtclerk_api.blueprints import TEXT, Blueprint, download, encoded
from courtclerk_api.game_options import GameId
from courtclerk_api.reference import OPTIONAL_TOKEN
from courtclerk_api.routes.clubs.shapes import CLUB, Secret
from courtclerk_api.schemas import reply_of, schema_of
from courtclerk_api.services import services
from courtclerk_clubs import merging, regulars, results, standings
from courtclerk_clubs.results import ResultPage
from courtclerk_clubs.standings import HeadToHead, Standings
from courtclerk_rules.bounds import Length, Range

routes = Blueprint("history", __name__)

REGULAR = f"{CLUB}/regulars/<regular_id>"


@dataclass
class ResultPaging:
    game: Annotated[GameId | None, "Every game if left out."] = None
    after: Annotated[int, Range(0, 10**9), "How many of the newest to pass over."] = 0
    limit: Annotated[int, Range(1, results.MAX_PAGE)] = 50


@dataclass
class OneGame:
    game: GameId


@dataclass
class RegularName:
    name: Annotated[str, Length(1, 200), "At most 40 characters, once spaces are tidied."]


@dataclass
class SamePerson:
    into: Annotated[Secret, "The id of the regular who stays."]


@routes.get(f"{CLUB}/results")
@routes.arguments(schema_of(ResultPaging), location="query")
@routes.response(200, reply_of(ResultPage))
@routes.doc(security=OPTIONAL_TOKEN)
def list_results(query: ResultPaging, club_id: str) -> Response:
    """The club's finished games, newest first."""
    return encoded(results.page(club_access.visit(club_id), query.game, query.after, query.limit))


@routes.get(f"{CLUB}/results.csv")
@routes.response(200, TEXT, content_type="text/csv")
@routes.doc(security=OPTIONAL_TOKEN)
def export_results(club_id: str) -> Response:
    """Every result for a spreadsheet, with a row for each player."""
    club = club_access.visit(club_id).club
    limits.spend("club files")
    file = services().errands.unless(merging.is_light(club)).run(results.as_csv, club.id)
    return download(file, "text/csv; charset=utf-8", "court-clerk-results.csv")


@routes.delete(f"{CLUB}/results/<result_id>")
@routes.response(204)
def delete_result(club_id: str, result_id: str) -> None:
    """Strike a game from the record, for good. The standings become as if it had never been played. Keeper only."""
    club_access.change(club_id, lambda visit: results.delete(visit, result_id))


@routes.get(f"{CLUB}/standings")
@routes.arguments(schema_of(OneGame), location="query")
@routes.response(200, reply_of(Standings))
@routes.doc(security=OPTIONAL_TOKEN)
def read_standings(query: OneGame, club_id: str) -> Response:
    """One game's standings, the chart of their ratings, and its records."""
    return encoded(standings.of_game(club_access.visit(club_id), query.game, services().errands))


@routes.get(REGULAR)
@routes.arguments(schema_of(OneGame), location="query")
@routes.response(200, reply_of(HeadToHead))
@routes.doc(security=OPTIONAL_TOKEN)
def read_head_to_head(query: OneGame, club_id: str, regular_id: str) -> Response:
    """How one regular has fared at a game, against each of the others."""
    return encoded(standings.head_to_head(club_access.visit(club_id), query.game, regular_id, services().errands))


@routes.patch(REGULAR)
@routes.arguments(schema_of(RegularName), example={"name": "Ana B."})
@routes.response(204)
def rename_regular(body: RegularName, club_id: str, regular_id: str) -> None:
    """Rename a regular, in past results too. Keeper only."""
    club_access.change(club_id, lambda visit: regulars.rename(visit, regular_id, body.name))


@routes.post(f"{REGULAR}/merge")
@routes.arguments(schema_of(SamePerson), example={"into": "5d41402abc"})
@routes.response(204)
def merge_regular(body: SamePerson, club_id: str, regular_id: str) -> None:
    """Say that two regulars are one person, for good. This one's games and name go to the other. Keeper only."""
    club_access.change(club_id, lambda visit: regulars.merge(visit, regular_id, body.into))


@routes.delete(REGULAR)
@routes.response(204)
def remove_regular(club_id: str, regular_id: str) -> None:
    """Take somebody out of the regulars and the standings. Past results still show their name. Keeper only."""
    club_access.change(club_id, lambda visit: regulars.remove(visit, regular_id))
