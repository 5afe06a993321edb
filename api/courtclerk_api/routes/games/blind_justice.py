"""Verdict Books."""

import io
import re
from dataclasses import asdict, dataclass
from typing import Annotated, Any

from flask import Response, request
from werkzeug.formparser import FormDataParser

from courtclerk_api import caller, limits
from courtclerk_api.endpoints import MAX_BODY_BYTES, blueprint, download, endpoint, read_body
from courtclerk_api.services import services
from courtclerk_rules.bounds import Dollars, Length, Range
from courtclerk_rules.casebook import STARTER_ID, Case, Level, Text, Title
from courtclerk_rules.games.blind_justice.state import BlindJustice
from courtclerk_rules.refusal import BadField, Refusal, Unreadable
from courtclerk_tables.books import export, importer
from courtclerk_tables.books.contents import MAX_CASES, MAX_FILE_BYTES
from courtclerk_tables.books.library import MAX_NAME, About, Library, NewBook
from courtclerk_tables.books.search import MAX_QUERY
from courtclerk_tables.change import Change

routes = blueprint("Verdict Books", "Looking up, importing and editing Blind Justice's Verdict Books.")

CSV = "text/csv; charset=utf-8"
BOOK = "/verdict-books/<book_id>"
CASE = f"{BOOK}/cases/<path:case>"
_MAX_FORM_PARTS = 20
_SECRET_KEY = re.compile(rf"[!-~]{{{caller.MIN_SECRET_KEY_LENGTH},255}}")

_BINARY = {"type": "string", "format": "binary"}
_FILE_BODY: dict[str, Any] = {
    "requestBody": {
        "required": True,
        "description": "A CSV, TSV or Excel file of up to 5 MB. Its contents tell which, whatever the Content-Type.",
        "content": {
            "text/csv": {"schema": {"type": "string"}, "example": "case,award\n41,85000\n42,0\n"},
            "application/octet-stream": {"schema": _BINARY},
            "multipart/form-data": {"schema": {"type": "object", "properties": {"file": _BINARY}}},
        },
    }
}
_BOOK_TOKEN: dict[str, Any] = {"security": [{"token": []}]}


@dataclass
class BookName:
    name: Annotated[str, Length(0, MAX_NAME)] | None = None


@dataclass
class CaseSearch:
    q: Annotated[str, Length(0, MAX_QUERY), "A label, or words of the title and facts. Empty lists the book."] = ""
    limit: Annotated[int, Range(1, MAX_CASES)] = 20


@dataclass
class CaseDetails:
    award: Annotated[Dollars, "0 is a win for the defense."]
    appeal_cost: Dollars | None = None
    claim: Dollars | None = None
    level: Level | None = None
    title: Title | None = None
    facts: Text | None = None
    outcome: Text | None = None


@dataclass
class FoundCases:
    cases: Annotated[list[Case], "Best first."]


@dataclass
class WholeBook:
    id: str
    name: str | None
    count: int
    revision: Annotated[str, "Differs after every edit."]
    dealable: Annotated[bool, "A table with app cards can play it."]
    cases: list[Case]


def _library() -> Library:
    return services().tables.library


def _library_for(book_id: str) -> Library:
    """A book opens to its id alone, so wrong ids count as guesses."""
    if book_id != STARTER_ID:
        limits.allow_guess()
    return _library()


def _once() -> str | None:
    key = request.headers.get("Idempotency-Key")
    if key is not None and not _SECRET_KEY.fullmatch(key):
        raise BadField("bad-idempotency-key", "Here an Idempotency-Key is a secret: use 16 to 255 ASCII characters.")
    return key


def _uploaded_file() -> bytes:
    if request.mimetype != "multipart/form-data":
        return read_body(MAX_FILE_BYTES)
    body = read_body(MAX_FILE_BYTES + MAX_BODY_BYTES)
    parser = FormDataParser(lambda *_, **__: io.BytesIO(), max_form_parts=_MAX_FORM_PARTS, silent=False)
    try:
        _, form, files = parser.parse(io.BytesIO(body), request.mimetype, len(body), dict(request.mimetype_params))
    except ValueError as error:
        raise Unreadable("unreadable-form", "That can't be read as a multipart form.") from error
    sent = [file.read() for _, file in files.items(multi=True)] or [text.encode() for text in form.getlist("file")]
    if len(sent) != 1:
        raise BadField("one-file", f"The form must hold one file, and this one has {len(sent)}.")
    return bytes(sent[0])


@endpoint(routes, "POST", "/verdict-books", query=BookName, reply=NewBook, status=201, token="none", doc=_FILE_BODY)
def import_book(query: BookName) -> NewBook:
    """Make a book from a file. Its token is needed to edit it.

    What is ambiguous or contradictory is 422, with the row, the column and the cause, and nothing is imported.
    """
    limits.spend("books")
    return _library().create_from_file(_uploaded_file(), query.name, _once())


@endpoint(routes, "POST", "/verdict-books/preview", reply=importer.Preview, token="none", doc=_FILE_BODY)
def preview_book() -> importer.Preview:
    """See what an import would understand of a file. Nothing is kept."""
    limits.spend("books")
    return importer.read_book(_uploaded_file()).preview()


@endpoint(routes, "GET", "/verdict-books/template", media_type="text/csv", token="none")
def read_book_template() -> Response:
    """A file to fill in."""
    return download(export.template_csv(), CSV, "verdict-book-template.csv")


@endpoint(routes, "POST", "/verdict-books/blank", body=BookName("Our box"), reply=NewBook, status=201, token="none")
def create_blank_book(body: BookName) -> NewBook:
    """Make a book with no cases yet."""
    limits.spend("books")
    return _library().create(None, body.name, _once())


@endpoint(routes, "POST", f"{BOOK}/copy", body=BookName("Our copy"), reply=NewBook, status=201, token="none")
def copy_book(book_id: str, body: BookName) -> NewBook:
    """Make a copy that you can edit."""
    contents = _library_for(book_id).contents(book_id)
    limits.spend("books")
    return _library().create(contents, body.name, _once())


@endpoint(routes, "POST", "/tables/<code:code>/verdict-book", body=BookName("Our box"), reply=NewBook, status=201)
def keep_table_book(code: str, body: BookName) -> NewBook:
    """Make the next game's book: this table's, with what it has learned. Clerk only.

    A copy opens every verdict, so the journal tells the table of one that is made during play.
    """
    once = _once()

    def allow(change: Change) -> None:
        change.clerk()
        if not isinstance(change.table.started(), BlindJustice):
            raise Refusal("wrong-game", "Only a game of Blind Justice has a Verdict Book.")
        limits.spend("books")
        if change.table.status == "playing" and change.table.roster.edition:
            change.record("book-copied")

    table = caller.submit(code, allow).table
    learned = table.state.learned.values() if isinstance(table.state, BlindJustice) else ()
    return _library().create_from_table(table.roster.edition or None, learned, body.name, once)


@endpoint(routes, "GET", BOOK, reply=About, token="none")
def read_book_cover(book_id: str) -> About:
    """A book's name and size. The built-in book's id is `starter`."""
    return _library_for(book_id).about(book_id)


@endpoint(routes, "GET", f"{BOOK}/contents", reply=WholeBook, token="none")
def read_whole_book(book_id: str) -> WholeBook:
    """Every case, in order, for reading offline."""
    # The revision is read first, so that an edit in between leaves the copy looking old rather than current.
    about, contents = _library_for(book_id).about(book_id), _library().contents(book_id)
    return WholeBook(book_id, about.name, len(contents.cases), about.revision, contents.dealable, contents.cases)


@endpoint(routes, "GET", f"{BOOK}/cases", query=CaseSearch, reply=FoundCases, token="none")
def search_book(book_id: str, query: CaseSearch) -> FoundCases:
    """Search labels, titles and facts, forgiving typos and accents."""
    return FoundCases(_library_for(book_id).search(book_id, query.q, query.limit))


@endpoint(routes, "GET", CASE, reply=Case, token="none")
def read_case(book_id: str, case: str) -> Case:
    """Look up a verdict. `#7`, `007` and `7` are one case."""
    return _library_for(book_id).case(book_id, case)


@endpoint(routes, "GET", f"{BOOK}/export", media_type="text/csv", token="none")
def export_book(book_id: str) -> Response:
    """The book as CSV, which imports back unchanged."""
    return download(export.export_csv(_library_for(book_id).contents(book_id)), CSV, "verdict-book.csv")


@endpoint(routes, "PUT", CASE, body=CaseDetails(85_000, 5_000), reply=Case, doc=_BOOK_TOKEN)
def put_case(book_id: str, case: str, body: CaseDetails) -> Case:
    """Add a case, or replace it whole. Needs the book's token."""
    return _library_for(book_id).put_case(book_id, caller.bearer(), Case(case, **asdict(body)))


@endpoint(routes, "DELETE", CASE, status=204, doc=_BOOK_TOKEN)
def delete_case(book_id: str, case: str) -> None:
    """Remove a case. Needs the book's token."""
    _library_for(book_id).delete_case(book_id, caller.bearer(), case)


@endpoint(routes, "PUT", f"{BOOK}/name", body=BookName("Our box"), reply=About, doc=_BOOK_TOKEN)
def rename_book(book_id: str, body: BookName) -> About:
    """Rename a book. Needs its token."""
    _library_for(book_id).rename(book_id, caller.bearer(), body.name or "")
    return _library().about(book_id)


@endpoint(routes, "DELETE", BOOK, status=204, doc=_BOOK_TOKEN)
def delete_book(book_id: str) -> None:
    """Delete a book for good. Needs its token. Games that have started keep their copy."""
    _library_for(book_id).delete(book_id, caller.bearer())
