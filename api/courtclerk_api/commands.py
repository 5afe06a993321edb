"""Answering a game's command, and the short way to it for requests that succeed."""

import dataclasses
import time
from collections.abc import Iterable
from typing import Annotated, Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.wrappers import Request

from courtclerk_api import caller, guards, metrics, schemas
from courtclerk_api.endpoints import JSON, PREFIX, read_json
from courtclerk_api.plain_values import PlainValues
from courtclerk_api.services import Services
from courtclerk_rules.bounds import Range, Seat
from courtclerk_rules.game import AnyGame, Rule
from courtclerk_rules.registry import GAMES
from courtclerk_tables import codes, gameplay
from courtclerk_tables.change import Change
from courtclerk_tables.records import Member

Version = Annotated[int, Range(0, 2**53)]
ActingSeat = Annotated[Seat | None, "Who acts. For the Clerk it defaults to the seat being waited for."]
Prompt = Annotated[Version | None, "The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`."]


class Command:
    def __init__(self, game: AnyGame, rule: Rule[Any, Any]) -> None:
        self.game, self.rule, self.model = game, rule, type(rule.example)
        self._names = [field.name for field in dataclasses.fields(self.model)]
        addressing = [("seat", ActingSeat, None), ("prompt", Prompt, None)]
        self.body_type = dataclasses.make_dataclass(
            f"{self.model.__name__}Command", addressing, bases=(self.model,), frozen=True, kw_only=True
        )
        self.body_type.__module__ = game.state_type.__module__
        self.example = self.body_type(**self._fields(rule.example))
        self._plain = PlainValues(schemas.schema_of(self.body_type, True)())
        self._timer = metrics.COMMAND_SECONDS.labels(game.id)

    def load(self, sent: object) -> Any:
        if isinstance(sent, dict) and self._plain.accepts(sent):
            return self.body_type(**sent)
        return schemas.load(self.body_type, sent)

    def answer(self, services: Services, request: Request, code: str, body: Any) -> bytes:
        began, fields = time.perf_counter(), self.model(**self._fields(body))

        def play(change: Change) -> None:
            gameplay.command(change, self.game.id, self.rule, fields, body.seat, body.prompt)

        token, once = caller.token(request), caller.once(request=request)
        services.lockstep.end_stage()
        done = services.tables.submit(code, token, play, once, recall=services.hub.recall)
        self._timer.observe(time.perf_counter() - began)
        view = services.hub.views_of(done.table).of(done.table.member_with(token) or Member(0))
        services.hub.let_streams_write(code)
        services.lockstep.end_stage()
        services.hub.make_spare_soon(code)
        return view

    def _fields(self, body: object) -> dict[str, Any]:
        return {name: getattr(body, name) for name in self._names}


COMMANDS = {f"{game.id}/{rule.name}": Command(game, rule) for game in GAMES.values() for rule in game.rules}


def with_short_way(flask: WSGIApplication, services: Services) -> WSGIApplication:
    """Flask's routing and contexts were a fifth of a command's time, so a command goes straight to its answer.

    Any failure is handed to Flask, which words it as it does for every other route.
    """
    settings, tables = services.settings, f"{PREFIX}/tables/"
    headers = [("Content-Type", JSON), *guards.API_HEADERS]
    if settings.log_requests:
        return flask

    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        code, _, name = environ["PATH_INFO"].removeprefix(tables).partition("/")
        command = COMMANDS.get(name) if environ["REQUEST_METHOD"] == "POST" else None
        if command is None or len(code) != codes.CODE_LENGTH or not (code.isascii() and code.isalnum()):
            return flask(environ, start_response)
        request = Request(environ, populate_request=False)
        if guards.needs_https(request, settings):
            return flask(environ, start_response)
        try:
            with services.lockstep:
                services.lockstep.end_stage()
                guards.refuse_other_sites(request, settings)
                body = command.load(read_json(request=request))
                view = command.answer(services, request, code.upper(), body)
        except Exception as failure:
            environ[guards.FAILURE] = failure
            return flask(environ, start_response)
        start_response("200 OK", [*headers, ("Content-Length", str(len(view)))])
        return [view]

    return application
