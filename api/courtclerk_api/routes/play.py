"""Playing: what every game has, and a route for each of every game's commands."""

import dataclasses
import time
from dataclasses import dataclass
from typing import Annotated, Any

from flask import Response

from courtclerk_api import caller, metrics, schemas
from courtclerk_api.blueprints import Blueprint, blueprint
from courtclerk_api.schemas import example_of, schema_of
from courtclerk_rules.bounds import Dollars, Range, Seat
from courtclerk_rules.game import AnyGame, Rule
from courtclerk_tables import gameplay

routes = blueprint("Play", "Starting and ending a game, and taking steps back.")

Version = Annotated[int, Range(0, 2**53)]
ActingSeat = Annotated[Seat | None, "Who acts. For the Clerk it defaults to the seat being waited for."]
Prompt = Annotated[Version | None, "The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`."]


@dataclass
class Start:
    first: Annotated[Seat | None, "Chosen by lot if left out."] = None


@dataclass
class AtVersion:
    version: Annotated[Version | None, "The view's `version`. Refused if the game has moved on since."] = None


@dataclass
class WrongPayment:
    entry: Annotated[int, Range(1, 10**9), "The `id` of a `transfer` in the journal."]
    instead: Annotated[Dollars | None, "The right amount, to be paid in its place."] = None


@routes.post("/tables/<code:code>/start")
@routes.arguments(schema_of(Start), example={"first": 0})
@routes.response(200, "View")
def start_game(body: Start, code: str) -> Response:
    """Start the game. Clerk only."""
    return caller.view_after(code, lambda change: gameplay.start(change, body.first))


@routes.post("/tables/<code:code>/finish")
@routes.response(200, "View")
def finish_game(code: str) -> Response:
    """End the game now, on the standings. Clerk only."""
    return caller.view_after(code, gameplay.finish)


@routes.post("/tables/<code:code>/undo")
@routes.arguments(schema_of(AtVersion), example={})
@routes.response(200, "View")
def undo(body: AtVersion, code: str) -> Response:
    """Take back the last step, up to 500 of them. Clerk only. A clock comes back paused.

    The `undo` entry in `latest` lists that step's public `entries`, and so does a `redo` entry.
    """
    return caller.view_after(code, lambda change: gameplay.travel(change, "undo", body.version), expire_first=False)


@routes.post("/tables/<code:code>/redo")
@routes.arguments(schema_of(AtVersion), example={})
@routes.response(200, "View")
def redo(body: AtVersion, code: str) -> Response:
    """Bring back the step that was last undone. Clerk only."""
    return caller.view_after(code, lambda change: gameplay.travel(change, "redo", body.version))


@routes.post("/tables/<code:code>/reverse")
@routes.arguments(schema_of(WrongPayment), example={"entry": 12})
@routes.response(200, "View")
def reverse_payment(body: WrongPayment, code: str) -> Response:
    """Reverse one payment, and leave all that has happened since. Clerk only.

    The money goes back as a new `transfer`, in a step that can be undone. A payment is reversed only once. The journal
    marks those that are `reversible`.
    """
    return caller.view_after(code, lambda change: gameplay.reverse(change, body.entry, body.instead))


def command_routes(game: AnyGame) -> Blueprint:
    commands = blueprint(game.title, f"The commands of {game.title}.")
    for rule in game.rules:
        _add_command(commands, game, rule)
    return commands


def _add_command(commands: Blueprint, game: AnyGame, rule: Rule[Any, Any]) -> None:
    model, timer = type(rule.example), metrics.COMMAND_SECONDS.labels(game.id)
    names = [field.name for field in dataclasses.fields(model)]
    addressing = [("seat", ActingSeat, None), ("prompt", Prompt, None)]
    body_type = dataclasses.make_dataclass(
        f"{model.__name__}Command", addressing, bases=(model,), frozen=True, kw_only=True
    )
    body_type.__module__ = game.state_type.__module__
    summary, _, description = schemas.description_of(model).partition("\n\n")
    description = f"{description}\n\nClerk only.".strip() if rule.clerk_only else description

    @commands.post(f"/tables/<code:code>/{game.id}/{rule.name}", endpoint=f"{game.id}_{rule.name}".replace("-", "_"))
    @commands.arguments(schema_of(body_type)(), example=example_of(rule.example))
    @commands.response(200, f"{schemas.game_prefix(game.state_type.__module__)}Table")
    @commands.doc(summary=summary, **({"description": description} if description else {}))
    def send(body: Any, code: str) -> Response:
        began, fields = time.perf_counter(), model(**{name: getattr(body, name) for name in names})
        view = caller.view_after(
            code, lambda change: gameplay.command(change, game.id, rule, fields, body.seat, body.prompt)
        )
        timer.observe(time.perf_counter() - began)
        return view
