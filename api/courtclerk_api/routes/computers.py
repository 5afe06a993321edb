"""Computer players."""

from dataclasses import dataclass
from typing import Annotated

from flask import Response

from courtclerk_api import caller
from courtclerk_api.blueprints import Blueprint
from courtclerk_api.routes.tables import Name
from courtclerk_api.schemas import schema_of
from courtclerk_players import Level
from courtclerk_rules.bounds import MAX_SEATS, Range
from courtclerk_tables import computers, lobby
from courtclerk_tables.records import MAX_THINK_MS

routes = Blueprint("computers", __name__)

COMPUTERS = "/tables/<code:code>/computers"
COMPUTER = f"/tables/<code:code>/seats/<int(max={MAX_SEATS - 1}):seat>/computer"


@dataclass
class ComputerPlayer:
    level: Level = "sharp"
    think_ms: Annotated[int, Range(0, MAX_THINK_MS), "Its pause before each move. A countdown shortens it."] = 1500


@dataclass
class NewComputer(ComputerPlayer):
    name: Annotated[Name | None, "Left out, it picks one."] = None


@routes.post(COMPUTERS)
@routes.arguments(schema_of(NewComputer), example={"level": "easy"})
@routes.response(200, "View")
def add_computer(body: NewComputer, code: str) -> Response:
    """Add a seat that a computer plays, in the lobby. Clerk only."""
    return caller.view_after(code, lambda change: lobby.add_computer(change, body.name, body.level, body.think_ms))


@routes.post(COMPUTER)
@routes.arguments(schema_of(ComputerPlayer), example={"level": "sharp", "think_ms": 1500})
@routes.response(200, "View")
def seat_computer(body: ComputerPlayer, code: str, seat: int) -> Response:
    """Have a computer play a seat that has no phone, or change the one that does. Clerk only.

    It plays with app cards: J'Accuse!, Doolittle & Waite, and Blind Justice on the app's board or as a short game.
    Anything else is refused with 409 `computer-cannot-play`.
    """
    return caller.view_after(code, lambda change: computers.give_seat(change, seat, body.level, body.think_ms))


@routes.delete(COMPUTER)
@routes.response(200, "View")
def unseat_computer(code: str, seat: int) -> Response:
    """Take a seat back from its computer. The Clerk plays it until a phone claims it. Clerk only."""
    return caller.view_after(code, lambda change: computers.take_back(change, seat))


@routes.post(f"{COMPUTERS}/resume")
@routes.response(200, "View")
def resume_computers(code: str) -> Response:
    """Let the computers play on while the view says `computers_wait`, and restart a paused countdown. Clerk only.

    Any person's move ends their wait too, and so does redoing every step.
    """
    return caller.view_after(code, computers.carry_on)
