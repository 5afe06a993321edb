"""The host page's routes. They open to the key that `courtclerk serve` prints, and to nothing else."""

import hmac
import shutil
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import segno
from flask import Response
from redis import RedisError

from courtclerk_api import caller
from courtclerk_api.blueprints import JSON, blueprint, download
from courtclerk_api.host import listings, reach, ways_back
from courtclerk_api.host.interfaces import Address
from courtclerk_api.host.listings import Hosted
from courtclerk_api.host.trouble import FOR_THE_HOST, Trouble, trouble_in
from courtclerk_api.reference import BEARER_ONLY
from courtclerk_api.routes import host_backups
from courtclerk_api.routes.saves import exported
from courtclerk_api.routes.server import address_for_phones, probe_store
from courtclerk_api.schemas import reply_of, schema_of
from courtclerk_api.services import services
from courtclerk_clubs import files, merging
from courtclerk_clubs.clubs import Access
from courtclerk_rules.bounds import Length
from courtclerk_rules.messages import Message
from courtclerk_rules.refusal import BadField, Unidentified
from courtclerk_speech.languages import worded
from courtclerk_tables.change import Change

routes = blueprint("Host", "The host page. The bearer token is the key in the link that `courtclerk serve` prints.")
routes.register_blueprint(host_backups.routes)

TABLE = "/host/tables/<code:code>"
CLUB = "/host/clubs/<club_id>"


@dataclass
class HostLink:
    url: str
    qr: Annotated[str, "Its QR code, as a `data:` address."]


@dataclass
class HostFacts:
    version: str
    address: str
    link: Annotated[HostLink, "For the first phone."]
    choices: Annotated[list[Address], "Where phones could be sent. An announced name has no `interface`."]
    advice: Annotated[str | None, "What to do about WSL or a container."]
    phone_has_arrived: bool
    healthy: Annotated[bool, "Commands can be taken."]
    trouble: Trouble | None
    warnings: list[str]
    data_dir: str
    free_bytes: int
    passphrase: bool


@dataclass
class ChosenAddress:
    host: Annotated[str, Length(1, 255)]


@dataclass
class HostSearch:
    q: Annotated[str, Length(0, 200), "Words to find among codes, games and names."] = ""


@routes.before_request
def require_key() -> None:
    """Being on loopback isn't enough: so is a proxy."""
    key, sent = services().settings.host_key, caller.bearer()
    if not (key and sent and hmac.compare_digest(sent.encode(errors="replace"), key.encode())):
        raise Unidentified(
            "wrong-host-key", "The host page opens only by the link that Court Clerk prints when it starts."
        )


def _link(url: str) -> HostLink:
    return HostLink(url, segno.make_qr(url).svg_data_uri(border=3, light="#fff", omitsize=True))


def _facts() -> HostFacts:
    settings = services().settings
    folder, trouble = settings.data_dir or "", trouble_in(settings.data_dir)
    warnings, healthy = [FOR_THE_HOST[trouble]] if trouble else [], True
    try:
        probe_store()
    except RedisError:
        healthy = False
    return HostFacts(
        version=version("courtclerk"),
        address=reach.address(settings) or "",
        link=_link(reach.first_link(settings)),
        choices=reach.choices(settings),
        advice=reach.advice(settings),
        phone_has_arrived=services().arrivals.any,
        healthy=healthy,
        trouble=trouble,
        warnings=[worded(each) for each in (*warnings, *(Message(*each) for each in settings.store_warnings))],
        data_dir=folder,
        free_bytes=shutil.disk_usage(folder).free,
        passphrase=bool(settings.passphrase),
    )


@routes.get("/host")
@routes.response(200, reply_of(HostFacts))
@routes.doc(security=BEARER_ONLY)
def read_host() -> HostFacts:
    """How the server is, and where phones find it. This answers while the store is down."""
    return _facts()


@routes.put("/host/address")
@routes.arguments(schema_of(ChosenAddress), example={"host": "192.168.1.20"})
@routes.response(200, reply_of(HostFacts))
@routes.doc(security=BEARER_ONLY)
def choose_address(body: ChosenAddress) -> HostFacts:
    """Send phones to another of the `choices`, for as long as the machine has it."""
    settings = services().settings
    if body.host not in [each.host for each in reach.choices(settings)]:
        raise BadField("no-such-address", "That isn't one of this computer's addresses.")
    with host_backups.needing_room():
        Path(settings.data_dir or "", reach.CHOSEN).write_text(body.host)
    return _facts()


@routes.get("/host/contents")
@routes.arguments(schema_of(HostSearch), location="query")
@routes.response(200, reply_of(Hosted))
@routes.doc(security=BEARER_ONLY)
def list_hosted(query: HostSearch) -> Hosted:
    """The tables and clubs on this server."""
    return services().errands.run(listings.everything, query.q)


@routes.post(f"{TABLE}/recovery")
@routes.response(201, reply_of(HostLink))
@routes.doc(security=BEARER_ONLY)
def recover_table(code: str) -> HostLink:
    """A link that makes a phone the table's Clerk. It works once, for 15 minutes."""
    return _link(address_for_phones() + ways_back.to_table(services().tables, code))


@routes.get(f"{TABLE}/export")
@routes.response(200, "Save")
@routes.doc(security=BEARER_ONLY)
def export_hosted_table(code: str) -> Response:
    """The table as a file. If that holds hidden cards, the journal tells the table."""
    return exported(code, None, lambda change: None)


@routes.delete(TABLE)
@routes.response(204)
@routes.doc(security=BEARER_ONLY)
def delete_hosted_table(code: str) -> None:
    """Delete a table for good. Its club keeps its result."""

    def delete(change: Change) -> None:
        change.deleted = True

    services().tables.submit(code, None, delete, expire_first=False)


@routes.post(f"{CLUB}/recovery")
@routes.response(201, reply_of(HostLink))
@routes.doc(security=BEARER_ONLY)
def recover_club(club_id: str) -> HostLink:
    """A link that makes a phone a keeper of the club. It works once, for a day."""
    return _link(address_for_phones() + ways_back.to_club(services().clubs, club_id))


@routes.get(f"{CLUB}/export")
@routes.response(200, {"type": "object", "description": "A club's file."})
@routes.doc(security=BEARER_ONLY)
def export_hosted_club(club_id: str) -> Response:
    """The club as a file, with its Verdict Books."""
    club = services().clubs.visit(Access(club_id)).club
    return download(services().errands.run(files.export, club.id), JSON, "court-clerk-club.json")


@routes.delete(CLUB)
@routes.response(204)
@routes.doc(security=BEARER_ONLY)
def delete_hosted_club(club_id: str) -> None:
    """Delete a club for good. Its books and tables stay."""
    merging.erase(services().clubs.visit(Access(club_id)))
