"""The Flask application."""

import subprocess
import sys
from functools import cache
from typing import Any

import msgspec
from flask import Flask, Response
from flask.json.provider import DefaultJSONProvider
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.routing import BaseConverter, IntegerConverter, ValidationError

from courtclerk_api import guards, language, pages, problems, reference, static_files
from courtclerk_api.blueprints import encoded
from courtclerk_api.hub import Hub
from courtclerk_api.routes import clubs, host, play, seats, server, tables, texts
from courtclerk_api.routes.games import accepted_verdicts, blind_justice, book_pages, doolittle_waite
from courtclerk_api.services import Services
from courtclerk_clubs.clubs import Clubs
from courtclerk_errands.runner import Errands
from courtclerk_rules.messages import say
from courtclerk_rules.registry import GAMES
from courtclerk_tables import codes
from courtclerk_tables.settings import Settings
from courtclerk_tables.store import connect
from courtclerk_tables.submit import Tables

GAME_ROUTES = (blind_justice.routes, book_pages.routes, accepted_verdicts.routes, doolittle_waite.routes)


class CodeConverter(BaseConverter):
    def to_python(self, value: str) -> str:
        return codes.read_code(value)


class BoundedConverter(IntegerConverter):
    """werkzeug's own makes a number out of range a 405, if the path has routes for several methods."""

    def to_python(self, value: str) -> Any:
        try:
            return super().to_python(value)
        except ValidationError:
            detail = say("The number in that address must be from 0 to {most}.", most=str(self.max))
            raise problems.NoSuchAddress(detail) from None


class Json(DefaultJSONProvider):
    sort_keys = ensure_ascii = False


def _start_stand_in(settings: Settings) -> "subprocess.Popen[bytes]":
    command = [sys.executable, "-P", "-m", "courtclerk_worker", "stand-in"]
    return subprocess.Popen(command, env=settings.environment(), stdin=subprocess.DEVNULL)


def create_app(settings: Settings) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.url_map.converters.update(code=CodeConverter, int=BoundedConverter)
    app.url_map.merge_slashes = False
    app.json = Json(app)
    redis = connect(settings.redis_url)
    errands = Errands(redis, lambda: _start_stand_in(settings))
    running = Tables(redis, errands)
    hub, all_clubs = Hub(running.store), Clubs(redis, running.library)
    app.extensions["courtclerk"] = Services(settings, running, hub, errands, all_clubs)
    running.on_commit, running.on_ending = hub.offer, all_clubs.settle
    language.install(app)
    guards.install(app, settings)
    if settings.public_url:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=1, x_proto=1)  # type: ignore[method-assign]

    api = reference.describe(app)
    problems.install(app)
    code = {"type": "string", "description": "Case and spaces don't matter.", "examples": ["K7MXA3"]}
    api.register_converter(CodeConverter, lambda converter: code)
    commands = [play.command_routes(game) for game in GAMES.values()]
    for routes in (tables.routes, seats.routes, play.routes, *commands, *GAME_ROUTES, clubs.routes, server.routes):
        api.register_blueprint(routes)
    api.register_blueprint(texts.routes)
    api.register_blueprint(host.routes)
    app.register_blueprint(server.operations)
    app.register_blueprint(pages.pages)
    app.register_blueprint(static_files.routes(settings))

    @app.get("/api/openapi.json")
    def read_openapi() -> Response:
        return encoded(api.spec.to_dict())

    return app


@cache
def openapi_document() -> dict[str, Any]:
    """Needs no store: nothing connects until a request does."""
    reply = create_app(Settings(redis_url="redis://localhost")).test_client().get("/api/openapi.json")
    document: dict[str, Any] = msgspec.json.decode(reply.data)
    return document
