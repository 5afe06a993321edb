"""Playing: what every game has, and a route for each of every game's commands."""

from dataclasses import dataclass
from typing import Annotated, Any

from flask import request
from flask_smorest import Blueprint

from courtclerk_api import caller, schemas
from courtclerk_api.commands import COMMANDS, Command, Version
from courtclerk_api.endpoints import blueprint, endpoint
from courtclerk_api.services import services
from courtclerk_rules.bounds import Seat
from courtclerk_rules.game import AnyGame
from courtclerk_tables import gameplay

routes = blueprint("Play", "Starting and ending a game, and taking steps back.")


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
        _add_command(commands, COMMANDS[f"{game.id}/{rule.name}"])
    return commands


def _add_command(commands: Blueprint, command: Command) -> None:
    def send(code: str, body: Any) -> bytes:
        return command.answer(services(), request, code, body)

    game, rule = command.game, command.rule
    send.__name__ = f"{game.id}_{rule.name}".replace("-", "_")
    send.__doc__ = schemas.description_of(command.model) + ("\n\nClerk only." if rule.clerk_only else "")
    view = f"{schemas.game_prefix(game.state_type.__module__)}Table"
    endpoint(commands, "POST", f"/tables/<code:code>/{game.id}/{rule.name}", body=command.example, reply=view)(send)
