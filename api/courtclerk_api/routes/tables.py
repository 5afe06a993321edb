"""Opening, following, saving and ending a table."""

import io
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, Literal

import msgspec
import segno
from flask import Response, request

from courtclerk_api import caller, limits, schemas
from courtclerk_api.app_files import app_build
from courtclerk_api.caller import Admission
from courtclerk_api.endpoints import blueprint, download, endpoint, json_body, read_json
from courtclerk_api.event_stream import EventStream
from courtclerk_api.hub import Stream
from courtclerk_api.routes.server import join_url
from courtclerk_api.services import services
from courtclerk_rules.bounds import MAX_SEATS, Length, Range
from courtclerk_rules.game import AnyGame, Options
from courtclerk_rules.refusal import Forbidden, Refusal
from courtclerk_rules.registry import GAMES
from courtclerk_tables import codes, gameplay, journal, lobby, presence, saves
from courtclerk_tables.change import Change
from courtclerk_tables.table import Status
from courtclerk_tables.views import SeatView, Views, seat_views

routes = blueprint("Tables", "Opening, following, saving and ending a table.")


if TYPE_CHECKING:
    GameId = str
else:
    GameId = Literal[tuple(GAMES)]
Name = Annotated[str, Length(1, 200), "At most 40 characters, once spaces are tidied."]
GameOptions = Annotated[dict[str, Any] | None, "The game's options: see its `…OptionsInput` schema."]


@dataclass
class NewTable:
    game: GameId
    players: Annotated[tuple[Name, ...], Length(0, MAX_SEATS), "Names, clockwise."] = ()
    options: GameOptions = None


@dataclass
class TableOptions:
    options: GameOptions


@dataclass
class Again:
    game: Annotated[GameId | None, "The same game if left out."] = None
    options: GameOptions = None


@dataclass
class Lobby:
    code: str
    game: str
    status: Status
    seats: list[SeatView]
    locked: bool
    join_url: str


@dataclass
class Watching:
    away: Annotated[bool, "The page is in the background, so push notices are still sent."] = False


@dataclass
class Paging:
    after: Annotated[int, Range(0, 10**9), "Entries with a greater id, oldest first."] = 0
    limit: Annotated[int, Range(1, journal.MAX_PAGE)] = 500


def _options(game: AnyGame, given: dict[str, Any] | None) -> Options:
    options: Options = schemas.load(game.options_type, given or {}, within="options")
    return options


@endpoint(
    routes, "POST", "/tables", body=NewTable("blind-justice", ("Ana", "Ben")), reply=Admission, status=201, token="none"
)
def create_table(body: NewTable) -> Response:
    """Open a table. The token is the Clerk's."""
    game = GAMES[body.game]
    roster = lobby.blank_roster(game, _options(game, body.options))
    limits.spend("tables")
    done = services().tables.create(roster, lambda change: lobby.open_table(change, body.players), caller.once(True))
    return caller.admitted(done.table, done.token)


@endpoint(routes, "GET", "/tables/<code:code>/lobby", reply=Lobby, token="none")
def read_lobby(code: str) -> Lobby:
    """See who is at a table, before joining it."""
    limits.allow_guess()
    table = services().tables.store.load(code)
    return Lobby(code, table.game.id, table.status, seat_views(table), table.roster.locked, join_url(code))


@endpoint(routes, "GET", "/tables/<code:code>/qr.svg", media_type="image/svg+xml", token="none")
def read_qr_code(code: str) -> Response:
    """The link for joining, as a QR code."""
    picture = io.BytesIO()
    segno.make_qr(join_url(code[: codes.CODE_LENGTH])).save(picture, kind="svg", border=3, light="#fff", omitsize=True)
    return Response(picture.getvalue(), content_type="image/svg+xml")


@endpoint(routes, "GET", "/tables/<code:code>", reply="View")
def read_view(code: str) -> bytes:
    """The table as this token may see it."""
    table, member = caller.identified(code)
    if member.clerk and table.now_ms - table.presence.clerk_seen_ms > presence.LEASE_MS:
        # A Clerk who polls instead of streaming is still here.
        with services().tables.store.redis.pipeline() as transaction:
            presence.see_clerk(transaction, code, table.now_ms)
            transaction.execute()
    return Views(table).of(member)


@endpoint(routes, "GET", "/tables/<code:code>/stream", query=Watching, media_type="text/event-stream")
def stream_views(code: str, query: Watching) -> Response:
    """Follow the table.

    Each `data:` is the whole view, and the first comes at once. A comment comes every few seconds.
    The stream ends when the token or the table does.
    """
    table, member = caller.identified(code)
    hub = services().hub
    limits.allow_stream()
    stream = Stream(code, codes.token_digest(caller.token() or ""), member.id, not query.away, limits.address())
    headers = {"X-Accel-Buffering": "no", "X-App-Build": app_build()}
    hub.join(table, stream)
    chunked = request.environ["SERVER_PROTOCOL"] != "HTTP/1.0"
    events = EventStream(hub, stream, request.environ["gunicorn.socket"], chunked)
    return Response(events, content_type="text/event-stream", headers=headers)


@endpoint(routes, "GET", "/tables/<code:code>/journal", query=Paging, reply=journal.JournalPage)
def read_journal(code: str, query: Paging) -> journal.JournalPage:
    """What has happened, as far as this token may know."""
    table, member = caller.identified(code)
    return journal.page(services().tables.store.redis, table, member.seat, query.after, query.limit)


@endpoint(routes, "GET", "/tables/<code:code>/ledger.csv", media_type="text/csv")
def read_ledger(code: str) -> Response:
    """Every payment that stands, for a spreadsheet."""
    table, _ = caller.identified(code)
    ledger = journal.ledger_csv(services().tables.store.redis, table)
    return download(ledger, "text/csv; charset=utf-8", f"ledger-{table.code}.csv")


@endpoint(routes, "GET", "/tables/<code:code>/options", reply=TableOptions, more_errors=[409])
def read_options(code: str) -> TableOptions:
    """All of the options, with those that views leave out, for editing in the lobby. Clerk only."""
    table, member = caller.identified(code)
    if not member.clerk:
        raise Forbidden("clerk-only", "Only the Clerk can do that.")
    table.require_lobby()
    return TableOptions(msgspec.to_builtins(table.options))


@endpoint(routes, "PUT", "/tables/<code:code>/options", body=TableOptions({"cards": "app"}), reply="View")
def set_options(code: str, body: TableOptions) -> bytes:
    """Replace the options, in the lobby. Clerk only."""

    def replace(change: Change) -> None:
        change.clerk()
        lobby.set_options(change, _options(change.table.game, body.options))

    return caller.view_after(code, replace)


@endpoint(routes, "POST", "/tables/<code:code>/again", body=Again(), reply=Admission, status=201)
def play_again(code: str, body: Again) -> Response:
    """Open a new table with the same people, once the game is over. Clerk only.

    The old table stays, and its `next_table` names the new one. Every other phone then calls `follow`.
    """

    def open_next(change: Change) -> str:
        change.clerk()
        previous = change.table
        if previous.status != "finished":
            raise Refusal("not-finished", "Finish this game first.")
        if previous.roster.next_table and change.store.exists(previous.roster.next_table):
            raise Refusal("already-again", "The next table is already open. Follow the others to it.")
        game = GAMES[body.game or previous.game.id]
        same = game is previous.game and body.options is None
        roster = lobby.blank_roster(game, previous.options if same else _options(game, body.options))
        limits.spend("tables")
        previous.roster.next_table = (
            services().tables.create(roster, lambda new: lobby.open_again(new, previous)).table.code
        )
        change.record("playing-again", game=game.id)
        return previous.roster.next_table

    return _follow(caller.submit(code, open_next).result or "")


@endpoint(routes, "POST", "/tables/<code:code>/follow", reply=Admission, status=201)
def follow(code: str) -> Response:
    """Get this token's place at the table that follows this one."""
    table, _ = caller.identified(code)
    if table.roster.next_table is None:
        raise Refusal("no-next-table", "The Clerk hasn't opened another table.")
    return _follow(table.roster.next_table)


def _follow(code: str) -> Response:
    return caller.admitted(services().tables.store.load(code), codes.token_at(code, caller.token() or ""))


@endpoint(routes, "GET", "/tables/<code:code>/export", reply="Save")
def export_table(code: str) -> Response:
    """The whole table as a file, without tokens or the seed. Clerk only.

    If the file holds hidden cards or sealed verdicts, the journal tells the table.
    """
    files: list[bytes] = []
    done = services().tables.submit(code, caller.token(), lambda change: files.append(saves.export(change)))
    return download(files[-1], "application/json", f"{done.table.game.id}-{done.table.code}.json")


@endpoint(
    routes,
    "POST",
    "/tables/import",
    reply=Admission,
    status=201,
    token="none",
    doc={"requestBody": json_body("Save", {"kind": saves.KIND, "format": 1, "game": "jaccuse", "checksum": "…"})},
)
def import_table() -> Response:
    """Open a new table from an exported file of up to 32 MB. The token is the Clerk's."""
    limits.spend("tables")
    save, roster = saves.read(read_json(saves.MAX_SAVE_BYTES))
    done = services().tables.create(roster, lambda change: saves.adopt(change, save), caller.once(True))
    return caller.admitted(done.table, done.token)


@endpoint(routes, "DELETE", "/tables/<code:code>", status=204)
def delete_table(code: str) -> None:
    """Delete the table for good. Clerk only."""
    if not services().tables.has_done(caller.once()):
        caller.submit(code, gameplay.delete, expire_first=False)
