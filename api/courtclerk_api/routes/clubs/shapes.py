"""What several of the clubs' routes take or give."""

from dataclasses import dataclass
from typing import Annotated

import segno

from courtclerk_api.routes.server import address_for_phones
from courtclerk_clubs.records import MAX_NAME, Role
from courtclerk_clubs.visit import Visit
from courtclerk_rules.bounds import Length

CLUB = "/clubs/<club_id>"

ShortName = Annotated[str, Length(1, MAX_NAME)]
Secret = Annotated[str, Length(1, 200)]


@dataclass
class Renaming:
    name: ShortName


@dataclass
class ClubAdmission:
    id: Annotated[str | None, "Whoever has it can read the club for good, so a reader isn't given it."]
    token: Annotated[str, "Send it as `Authorization: Bearer`. Only its hash is stored, so keep it."]
    role: Role
    name: str | None


@dataclass
class Link:
    code: str
    url: str
    qr: Annotated[str, "The link's QR code, as an SVG `data:` address."]


def admission_to(visit: Visit) -> ClubAdmission:
    club = visit.club
    return ClubAdmission(club.id if visit.is_keeper else None, visit.token or "", visit.member().role, club.name)


def link_to(path: str, code: str) -> Link:
    """The code comes after the #, so that it reaches no log."""
    url = f"{address_for_phones()}{path}#{code}"
    return Link(code, url, segno.make_qr(url).svg_data_uri(border=3, light="#fff", omitsize=True))
