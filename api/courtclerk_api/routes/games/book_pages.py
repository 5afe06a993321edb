"""Photographed pages of a Verdict Book."""

from dataclasses import dataclass
from typing import Annotated

from flask import Response

from courtclerk_api import caller, club_access, limits
from courtclerk_api.blueprints import PREFIX, blueprint
from courtclerk_api.bodies import read_file
from courtclerk_api.reference import BEARER_ONLY, NO_TOKEN
from courtclerk_api.schemas import reply_of, schema_of
from courtclerk_api.services import services
from courtclerk_photos import intake
from courtclerk_photos.findings import MAX_FINDINGS, Doubt, Finding
from courtclerk_photos.pages import Page, Pages, Status
from courtclerk_rules.bounds import Dollars, Length
from courtclerk_rules.casebook import TypedLabel, case_key, case_label
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import BadField, Refusal
from courtclerk_tables.books.library import About

routes = blueprint("Photographed pages", "Reading a Verdict Book's figures from photos. It needs the `photos` extra.")

PAGES = "/verdict-books/<book_id>/pages"
PAGE = f"{PAGES}/<page_id>"

_BINARY = {"type": "string", "format": "binary"}
_PHOTO_BODY = {
    "required": True,
    "description": "A JPEG, HEIC, PNG or WebP of up to 20 MB and 65 megapixels. Its contents tell which.",
    "content": {
        "application/octet-stream": {"schema": _BINARY},
        "multipart/form-data": {"schema": {"type": "object", "properties": {"file": _BINARY}}},
    },
}


@dataclass
class Cutout:
    url: str
    width: int
    height: int


@dataclass
class ReadCase:
    case: str
    award: Annotated[int, "0 is a win for the defense."]
    sure: Annotated[bool, "No check found a reason to doubt the number or the figure."]
    doubt: Doubt | None
    cutout: Cutout


@dataclass
class UnreadCase:
    case: str
    cutout: Cutout


@dataclass
class PageCover:
    id: str
    status: Status
    percent: Annotated[int, "How far the reading has got. 0 while it waits its turn."]
    failure: Annotated[str | None, "Why it failed, for its owner."]
    first_case: str | None
    last_case: str | None
    count: Annotated[int, "How many cases were found, with or without a figure."]
    doubtful: int
    expires_ms: Annotated[int, "When it is deleted, unless it is confirmed first."]


@dataclass
class PhotographedPage(PageCover):
    cases: Annotated[list[ReadCase], "The doubtful first, then in the page's order."]
    unread: Annotated[list[UnreadCase], "Cases whose number was found, but no verdict."]


@dataclass
class PhotographedPages:
    pages: Annotated[list[PageCover], "Oldest first."]


@dataclass
class ConfirmedCase:
    case: TypedLabel
    award: Dollars


@dataclass
class Confirmation:
    cases: Annotated[list[ConfirmedCase], Length(1, MAX_FINDINGS), "As they were read, or as you have corrected them."]


def _to_read(book_id: str) -> Pages:
    limits.allow_guess()
    services().tables.library.require(book_id)
    return Pages(services().tables.store.redis, book_id)


def _to_change(book_id: str) -> Pages:
    pages = _to_read(book_id)
    services().tables.library.authorize(book_id, club_access.book_token(book_id))
    return pages


def _cover(page: Page) -> PageCover:
    labels = [finding.case for finding in page.findings]
    first, last = (labels[0], labels[-1]) if labels else (None, None)
    doubtful = sum(finding.doubt is not None for finding in page.findings)
    return PageCover(
        page.id, page.status, page.percent, page.failure, first, last, len(labels), doubtful, page.expires_ms
    )


@routes.post(PAGES)
@routes.response(202, reply_of(PageCover))
@routes.alt_response(501, "NOT_IMPLEMENTED")
@routes.doc(security=BEARER_ONLY, requestBody=_PHOTO_BODY, parameters=["IdempotencyKey"])
def send_page(book_id: str) -> PageCover:
    """Have a photo of a page read. Needs the book's token.

    Nothing enters the book until the page is confirmed. A book holds 60 unconfirmed pages, each for a day.
    """
    pages = _to_change(book_id)
    intake.require_extra()
    limits.spend("photos")
    return _cover(pages.add(read_file(intake.MAX_PHOTO_BYTES), services().errands, caller.idempotency_key()))


@routes.get(PAGES)
@routes.response(200, reply_of(PhotographedPages))
@routes.alt_response(501, "NOT_IMPLEMENTED")
@routes.doc(security=BEARER_ONLY)
def list_pages(book_id: str) -> PhotographedPages:
    """The pages that haven't been confirmed yet. Needs the book's token."""
    pages = _to_change(book_id)
    intake.require_extra()
    return PhotographedPages([_cover(page) for page in pages.all()])


@routes.get(PAGE)
@routes.response(200, reply_of(PhotographedPage))
@routes.doc(security=NO_TOKEN)
def read_page(book_id: str, page_id: str) -> PhotographedPage:
    """What was read from a page. Ask again while its `status` is `reading`."""
    page = _to_read(book_id).get(page_id)

    def cutout(index: int, finding: Finding) -> Cutout:
        return Cutout(
            f"{PREFIX}/verdict-books/{book_id}/pages/{page.id}/cutouts/{index}", finding.width, finding.height
        )

    found = [(finding, cutout(index, finding)) for index, finding in enumerate(page.findings)]
    cases = [ReadCase(it.case, it.award, it.doubt is None, it.doubt, cut) for it, cut in found if it.award is not None]
    unread = [UnreadCase(it.case, cut) for it, cut in found if it.award is None]
    return PhotographedPage(**vars(_cover(page)), cases=sorted(cases, key=lambda case: case.sure), unread=unread)


@routes.get(f"{PAGE}/cutouts/<int(max={MAX_FINDINGS}):index>")
@routes.response(200, _BINARY, content_type="image/jpeg")
@routes.doc(security=NO_TOKEN)
def read_cutout(book_id: str, page_id: str, index: int) -> Response:
    """A case's part of the photo, with the figure highlighted."""
    return Response(_to_read(book_id).cutout(page_id, index), content_type="image/jpeg")


@routes.post(f"{PAGE}/confirm")
@routes.arguments(schema_of(Confirmation), example={"cases": [{"case": "41", "award": 85000}]})
@routes.response(200, reply_of(About))
@routes.doc(security=BEARER_ONLY, parameters=["IdempotencyKey"])
def confirm_page(body: Confirmation, book_id: str, page_id: str) -> About:
    """Put these awards in the book, all or none, and delete the page. Needs the book's token.

    A case that is in the book already keeps everything but its award.
    """
    pages, library, once = _to_change(book_id), services().tables.library, caller.once()
    if not (once and pages.was_confirmed_by(once)):
        if pages.get(page_id).status != "read":
            raise Refusal("page-not-read", "That photo hasn't been read, so there is nothing to confirm.")
        library.put_awards(book_id, club_access.book_token(book_id), _awards(body.cases))
        pages.discard(page_id, once)
    return library.about(book_id)


@routes.delete(PAGE)
@routes.response(204)
@routes.doc(security=BEARER_ONLY)
def discard_page(book_id: str, page_id: str) -> None:
    """Delete a page, and leave the book as it is. Needs the book's token."""
    _to_change(book_id).discard(page_id)


def _awards(cases: list[ConfirmedCase]) -> dict[str, int]:
    by_key: dict[str, ConfirmedCase] = {}
    for case in cases:
        if by_key.setdefault(case_key(case.case), case).award != case.award:
            raise BadField(
                "case-repeated", say("Case {case} is there twice, with different awards.", case=case_label(case.case))
            )
    return {case.case: case.award for case in by_key.values()}
