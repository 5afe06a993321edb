"""Following a table: its view, its stream and its journal."""

from dataclasses import dataclass
from typing import Annotated

from flask import Response, request

from courtclerk_api import caller, limits
from courtclerk_api.app_build import app_build
from courtclerk_api.blueprints import TEXT, Blueprint, encoded
from courtclerk_api.event_stream import EventStream
from courtclerk_api.hub import Stream
from courtclerk_api.schemas import reply_of, schema_of
from courtclerk_api.services import services
from courtclerk_rules.bounds import Range
from courtclerk_tables import codes, journal, presence
from courtclerk_tables.views import Views

routes = Blueprint("following", __name__)

# OpenAPI has `itemSchema` only from 3.2.
_EVENTS = {"x-itemSchema": {"$ref": "#/components/schemas/StreamEvent"}}
_EXAMPLE = 'data: {"code":"KQ7M2X","version":7,…}\n\n: heartbeat\n\ndata: {"code":"KQ7M2X","version":8,…}\n\n'


@dataclass
class Watching:
    away: Annotated[bool, "The page is in the background, so push notices are still sent."] = False


@dataclass
class Paging:
    after: Annotated[int, Range(0, 10**9), "Entries with a greater id, oldest first."] = 0
    limit: Annotated[int, Range(1, journal.MAX_PAGE)] = 500


@routes.get("/tables/<code:code>")
@routes.response(200, "View")
def read_view(code: str) -> Response:
    """The table as this token may see it."""
    table, member = caller.identified(code)
    if member.clerk and table.now_ms - table.presence.clerk_seen_ms > presence.LEASE_MS:
        # A Clerk who polls instead of streaming is still here.
        with services().tables.store.redis.pipeline() as transaction:
            presence.see_clerk(transaction, code, table.now_ms)
            transaction.execute()
    response = encoded(Views(table).of(member))
    if caller.APP_HEADER in request.environ:
        response.headers["X-App-Build"] = app_build()
    return response


@routes.get("/tables/<code:code>/stream")
@routes.arguments(schema_of(Watching), location="query")
@routes.response(200, TEXT, content_type="text/event-stream", description="`StreamEvent`s.", example=_EXAMPLE)
@routes.doc(responses={200: {"content": {"text/event-stream": _EVENTS}}})
def stream_views(query: Watching, code: str) -> Response:
    """Follow the table.

    Server-sent events, all of one kind: a `data:` line that holds the whole `View`, as this token may see it.
    The first comes at once, and another whenever `version` changes or a phone comes or goes, so two can share a
    version. After three silent seconds comes the comment `: heartbeat`.

    Events have no name and no id. After a break, open the stream again: its first view is all that you need.
    Versions can be skipped, so read the journal if you need every entry, and not only each view's `latest`.
    The stream ends when the token or the table does.

    With a token: `curl -N -H "Authorization: Bearer $TOKEN" $TABLE/stream`. In a page from the same origin,
    `new EventSource(…)` sends the cookie. A token never goes in an address.
    """
    table, member = caller.identified(code)
    hub = services().hub
    limits.allow_stream()
    stream = Stream(code, codes.token_digest(caller.token() or ""), member.id, not query.away, limits.address())
    stream.nudged = caller.APP_HEADER in request.environ
    headers = {"X-Accel-Buffering": "no", "X-App-Build": app_build()}
    hub.join(table, stream)
    events = EventStream(hub, stream, request.environ.get("gunicorn.socket"))
    return Response(events, content_type="text/event-stream", headers=headers)


@routes.get("/tables/<code:code>/journal")
@routes.arguments(schema_of(Paging), location="query")
@routes.response(200, reply_of(journal.JournalPage))
def read_journal(query: Paging, code: str) -> Response:
    """What has happened, as far as this token may know. A page ends early at 1 MB, so go by `next`."""
    table, member = caller.identified(code)
    return encoded(journal.page(services().tables.store.redis, table, member.seat, query.after, query.limit))
