"""The server itself: its health, its figures, and how phones reach it."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from flask import Blueprint, Response, abort, request
from redis import RedisError

from courtclerk_api import metrics
from courtclerk_api.blueprints import blueprint, encoded
from courtclerk_api.host import reach
from courtclerk_api.host.trouble import trouble_in
from courtclerk_api.reference import NO_TOKEN
from courtclerk_api.schemas import reply_of
from courtclerk_api.services import services
from courtclerk_tables import subscriptions

routes = blueprint("Server", "What the app needs to know of this server.")
operations = Blueprint("operations", __name__)


@dataclass
class ServerFacts:
    push_key: Annotated[str, "The `applicationServerKey` for Web Push."]
    local_authority: Annotated[bool, "Whether HTTPS here rests on the certificate at `/courtclerk-ca.crt`."]
    passphrase: Annotated[bool, "Whether making a table, a club or a book needs `X-Court-Clerk-Passphrase`."]
    local_name: Annotated[str | None, "The name that the server answers to on the home network."]


def address_for_phones() -> str:
    settings = services().settings
    # Not every phone can look up the name that this server announces.
    is_private = re.fullmatch(r"(localhost|127\.0\.0\.1|\[::1\]|courtclerk(-\d)?\.local)(:\d+)?", request.host[:300])
    return settings.public_url or (is_private and reach.address(settings)) or f"{request.scheme}://{request.host[:300]}"


def probe_store() -> None:
    """Raises unless commands can be taken."""
    if trouble_in(services().settings.data_dir) == "disk-full":
        raise RedisError("the disk is full")
    # It writes nothing, but whatever would refuse a write refuses this.
    services().tables.store.redis.set("cc:health", "", xx=True)


def join_url(code: str) -> str:
    settings, base = services().settings, address_for_phones()
    if settings.authority and not settings.public_url:
        # A guest may not trust the authority yet. This page goes on to HTTPS by itself if they do.
        return f"{base.replace('https:', 'http:', 1)}/trust/{code}"
    return f"{base}/t/{code}"


@routes.get("/server")
@routes.response(200, reply_of(ServerFacts))
@routes.doc(security=NO_TOKEN)
def read_server() -> ServerFacts:
    """This server's push key and kind of HTTPS."""
    _, public_key = subscriptions.signing_keys(services().tables.store.redis)
    settings = services().settings
    local_name = reach.noted(settings, reach.ANNOUNCED)
    return ServerFacts(public_key, settings.authority is not None, bool(settings.passphrase), local_name)


@operations.get("/healthz")
def health() -> Response:
    probe_store()
    return encoded({"status": "ok"})


@operations.get("/metrics")
def read_metrics() -> Response:
    return metrics.exposition(services())


@operations.get("/courtclerk-ca.crt")
def read_authority() -> Response:
    authority = services().settings.authority
    if authority is None:
        abort(404)
    return Response(Path(authority).read_bytes(), content_type="application/x-x509-ca-cert")
