"""The people in the firms, at a table with teams."""

from dataclasses import dataclass
from typing import Annotated

from flask import Response

from courtclerk_api import caller
from courtclerk_api.blueprints import Blueprint
from courtclerk_api.routes.tables import Name
from courtclerk_api.schemas import schema_of
from courtclerk_rules.bounds import Seat
from courtclerk_tables import teams

routes = Blueprint("teams", __name__)

MEMBER = "/tables/<code:code>/members/<int(max=999999999):member>"


@dataclass
class MemberChanges:
    name: Name | None = None
    team: Annotated[Seat | None, "The seat of the firm to move to."] = None


@routes.patch(MEMBER)
@routes.arguments(schema_of(MemberChanges), example={"name": "Ana B", "team": 1})
@routes.response(200, "View")
def change_member(body: MemberChanges, code: str, member: int) -> Response:
    """With teams: rename yourself, or change firms in the lobby. The Clerk can do both for anyone, at any time.

    Whoever is moved into or out of the attorney's firm sits the open case out.
    """
    return caller.view_after(code, lambda change: teams.amend(change, member, body.name, body.team))


@routes.delete(MEMBER)
@routes.response(200, "View")
def remove_member(code: str, member: int) -> Response:
    """With teams: leave your firm, or as the Clerk remove anyone. Their tender to an open jury goes with them."""
    return caller.view_after(code, lambda change: teams.remove(change, member))


@routes.post(f"{MEMBER}/clerk")
@routes.response(200, "View")
def hand_over_to_member(code: str, member: int) -> Response:
    """With teams: hand the Clerk's role to one person. Clerk only."""
    return caller.view_after(code, lambda change: teams.hand_over(change, member))


@routes.post("/tables/<code:code>/spread")
@routes.response(200, "View")
def spread_teams(code: str) -> Response:
    """With teams: even the firms out, in the lobby. Clerk only."""
    return caller.view_after(code, teams.spread)
