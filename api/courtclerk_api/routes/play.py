"""Playing: what every game has, and a route for each of every game's commands."""

import dataclasses
import time
from dataclasses import dataclass
from typing import Annotated, Any

from flask_smorest import Blueprint

from courtclerk_api import caller, metrics, schemas
from courtclerk_api.endpoints import blueprint, endpoint
from courtclerk_rules.bounds import Range, Seat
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


@endpoint(routes, "POST", "/tables/<code:code>/start", body=Start(0), reply="View")
def start_game(code: str, body: Start) -> bytes:
    """Start the game. Clerk only."""
    return caller.view_after(code, lambda change: gameplay.start(change, body.first))


@endpoint(routes, "POST", "/tables/<code:code>/finish", reply="View")
def finish_game(code: str) -> bytes:
    """End the game now, on the standings. Clerk only."""
    return caller.view_after(code, gameplay.finish)


@endpoint(routes, "POST", "/tables/<code:code>/undo", body=AtVersion(), reply="View")
def undo(code: str, body: AtVersion) -> bytes:
    """Take back the last step, up to 500 of them. Clerk only. A clock comes back paused."""
    return caller.view_after(code, lambda change: gameplay.travel(change, "undo", body.version), expire_first=False)


@endpoint(routes, "POST", "/tables/<code:code>/redo", body=AtVersion(), reply="View")
def redo(code: str, body: AtVersion) -> bytes:
    """Bring back the step that was last undone. Clerk only."""
    return caller.view_after(code, lambda change: gameplay.travel(change, "redo", body.version))


def command_routes(game: AnyGame) -> Blueprint:
    commands = blueprint(game.title, f"The commands of {game.title}.")
    for rule in game.rules:
        _add_command(commands, game, rule)
    return commands


def _add_command(commands: Blueprint, game: AnyGame, rule: Rule[Any, Any]) -> None:
    model = type(rule.example)
    names = [field.name for field in dataclasses.fields(model)]
    addressing = [("seat", ActingSeat, None), ("prompt", Prompt, None)]
    addressed = dataclasses.make_dataclass(
        f"{model.__name__}Command", addressing, bases=(model,), frozen=True, kw_only=True
    )
    addressed.__module__ = game.state_type.__module__
    timer = metrics.COMMAND_SECONDS.labels(game.id)

    def send(code: str, body: Any) -> bytes:
        began = time.perf_counter()
        fields = model(**{name: getattr(body, name) for name in names})
        view = caller.view_after(
            code, lambda change: gameplay.command(change, game.id, rule, fields, body.seat, body.prompt)
        )
        timer.observe(time.perf_counter() - began)
        return view

    send.__name__ = f"{game.id}_{rule.name}".replace("-", "_")
    send.__doc__ = schemas.description_of(model) + ("\n\nClerk only." if rule.clerk_only else "")
    example = addressed(**{name: getattr(rule.example, name) for name in names})
    view = f"{schemas.game_prefix(addressed.__module__)}Table"
    endpoint(commands, "POST", f"/tables/<code:code>/{game.id}/{rule.name}", body=example, reply=view)(send)
