"""Opening a table, setting it up, playing again and deleting it."""

import io
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any

import msgspec
import segno
from flask import Response

from courtclerk_api import caller, club_tables, limits
from courtclerk_api.blueprints import TEXT, blueprint
from courtclerk_api.caller import Admission
from courtclerk_api.game_options import GameId, GameOptions, OptionChanges, load_options, with_changes
from courtclerk_api.lobbies import Lobby, lobby_of
from courtclerk_api.reference import NO_TOKEN, OPTIONAL_TOKEN
from courtclerk_api.routes import following, saves
from courtclerk_api.routes.server import join_url
from courtclerk_api.schemas import reply_of, schema_of
from courtclerk_api.services import services
from courtclerk_clubs import teaching
from courtclerk_clubs.visit import Visit
from courtclerk_rules.bounds import MAX_SEATS, Length
from courtclerk_rules.game import AnyGame, Options
from courtclerk_rules.refusal import BadField, Forbidden, Refusal
from courtclerk_rules.registry import GAMES
from courtclerk_tables import codes, entries, gameplay, lobby, seating
from courtclerk_tables.change import Change
from courtclerk_tables.table import Table

routes = blueprint("Tables", "Opening, following, saving and ending a table.")
routes.register_blueprint(following.routes)
routes.register_blueprint(saves.routes)


Name = Annotated[str, Length(1, 200), "At most 40 characters, once spaces are tidied."]


@dataclass
class NewTable:
    game: GameId
    players: Annotated[tuple[Name, ...], Length(0, MAX_SEATS), "Names, clockwise."] = ()
    options: GameOptions = None
    club: Annotated[str | None, Length(1, 200), "A club's id, or `mine`. It takes a keeper's token."] = None
    set: Annotated[str | None, Length(1, 200), "The id of one of the club's sets. `options` override its own."] = None


@dataclass
class TableOptions:
    options: GameOptions


@dataclass
class ChangedOptions:
    options: OptionChanges


@dataclass
class Again:
    game: Annotated[GameId | None, "The same game if left out."] = None
    options: GameOptions = None
    changes: Annotated[dict[str, Any] | None, "Instead of `options`: this table's own, but for these."] = None


@routes.post("/tables")
@routes.arguments(schema_of(NewTable), example={"game": "blind-justice", "players": ["Ana", "Ben"]})
@routes.response(201, reply_of(Admission))
@routes.doc(security=OPTIONAL_TOKEN)
def create_table(body: NewTable) -> Admission:
    """Open a table. The token is the Clerk's.

    With `club`, its players become the club's regulars and its result is recorded there.
    If the app sends `mine` from a phone that keeps no club, one is made.
    """
    game, once, host = GAMES[body.game], caller.once(True), club_tables.host(body.club)
    options = load_options(game, club_tables.options_from(host, game.id, body.set, body.options or {}))
    roster = lobby.blank_roster(game, options)
    limits.spend("tables")
    roster.patron = club_tables.patron(body.club, host, once)
    done = services().tables.create(roster, lambda change: lobby.open_table(change, body.players), once)
    return caller.admitted(done.table, done.token)


@routes.get("/tables/<code:code>/lobby")
@routes.response(200, reply_of(Lobby))
@routes.doc(security=NO_TOKEN)
def read_lobby(code: str) -> Lobby:
    """See who is at a table, before joining it."""
    return lobby_of(code)


@routes.get("/tables/<code:code>/qr.svg")
@routes.response(200, TEXT, content_type="image/svg+xml")
@routes.doc(security=NO_TOKEN)
def read_qr_code(code: str) -> Response:
    """The link for joining, as a QR code."""
    picture = io.BytesIO()
    segno.make_qr(join_url(code[: codes.CODE_LENGTH])).save(picture, kind="svg", border=3, light="#fff", omitsize=True)
    return Response(picture.getvalue(), content_type="image/svg+xml")


@routes.get("/tables/<code:code>/options")
@routes.response(200, reply_of(TableOptions))
@routes.alt_response(409)
def read_options(code: str) -> TableOptions:
    """All of the options, with those that views leave out, for editing in the lobby. Clerk only.

    Once the game is over, they are those that playing again would start from.
    """
    table, member = caller.identified(code)
    if not member.clerk:
        raise Forbidden("clerk-only", "Only the Clerk can do that.")
    if table.status == "finished":
        _, club = club_tables.carried_on(table, member)
        return TableOptions(msgspec.to_builtins(_next_options(table, table.game, Again(), club)))
    table.require_lobby()
    return TableOptions(msgspec.to_builtins(table.options))


@routes.put("/tables/<code:code>/options")
@routes.arguments(schema_of(TableOptions), example={"options": {"cards": "app"}})
@routes.response(200, "View")
def set_options(body: TableOptions, code: str) -> Response:
    """Replace the options, in the lobby. Clerk only."""

    def replace(change: Change) -> None:
        change.clerk()
        lobby.set_options(change, load_options(change.table.game, body.options))

    return caller.view_after(code, replace)


@routes.patch("/tables/<code:code>/options")
@routes.arguments(schema_of(ChangedOptions), example={"options": {"cards": "app"}})
@routes.response(200, "View")
def change_options(body: ChangedOptions, code: str) -> Response:
    """Change some options and leave the rest, in the lobby. Clerk only."""

    def amend(change: Change) -> None:
        change.clerk()
        lobby.set_options(change, load_options(change.table.game, with_changes(change.table.options, body.options)))

    return caller.view_after(code, amend)


def _next_options(previous: Table, game: AnyGame, body: Again, club: Visit | None) -> Options:
    if body.options is not None and body.changes is not None:
        raise BadField("bad-field", "changes: Send either `options` or `changes`.")
    if game is not previous.game or body.options is not None:
        return load_options(game, club_tables.options_from(club, game.id, None, body.options or body.changes or {}))
    options = with_changes(previous.options, body.changes or {})
    if club and teaching.BOOK_OPTION not in (body.changes or {}):
        options = teaching.with_book(club, game.id, options)
    return load_options(game, options)


@routes.post("/tables/<code:code>/again")
@routes.arguments(schema_of(Again), example={})
@routes.response(201, reply_of(Admission))
def play_again(body: Again, code: str) -> Admission:
    """Open a new table with the same people, once the game is over. Clerk only.

    The old table stays, and its `next_table` names the new one. Every other phone then calls `follow`.
    """
    # The action is run again after a conflict.
    count_one_table = cache(lambda: limits.spend("tables"))

    def open_next(change: Change) -> str:
        clerk, previous = change.clerk(), change.table
        if previous.status != "finished":
            raise Refusal("not-finished", "Finish this game first.")
        if previous.roster.next_table and change.store.exists(previous.roster.next_table):
            raise Refusal("already-again", "The next table is already open. Follow the others to it.")
        game = GAMES[body.game or previous.game.id]
        patron, club = club_tables.carried_on(previous, clerk)
        roster = lobby.blank_roster(game, _next_options(previous, game, body, club))
        roster.patron = patron
        count_one_table()
        previous.roster.next_table = change.open_another(roster, lambda new: lobby.open_again(new, previous)).code
        change.record(entries.PlayingAgain(game=game.id))
        return previous.roster.next_table

    return _follow(caller.submit(code, open_next).result or "")


@routes.post("/tables/<code:code>/follow")
@routes.response(201, reply_of(Admission))
def follow(code: str) -> Admission:
    """Get this token's place at the table that follows this one."""
    table, _ = caller.identified(code)
    if table.roster.next_table is None:
        raise Refusal("no-next-table", "The Clerk hasn't opened another table.")
    return _follow(table.roster.next_table)


def _follow(code: str) -> Admission:
    return caller.admitted(services().tables.store.load(code), codes.token_at(code, caller.token() or ""))


@routes.delete("/tables/<code:code>")
@routes.response(204)
def delete_table(code: str) -> None:
    """Delete the table for good. Clerk only."""
    if services().tables.has_done(caller.once()):
        return
    if previous := caller.submit(code, gameplay.delete, expire_first=False).table.roster.previous_table:
        with suppress(Refusal):
            services().tables.submit(previous, None, lambda change: seating.forget_next_table(change, code))
