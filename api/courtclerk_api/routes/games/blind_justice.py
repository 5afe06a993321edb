"""Verdict Books."""

from dataclasses import asdict, dataclass
from functools import cache
from typing import Annotated, Any, Literal

import msgspec
from flask import Response, request

from courtclerk_api import caller, club_access, limits
from courtclerk_api.blueprints import TEXT, blueprint, download, encoded
from courtclerk_api.bodies import read_file
from courtclerk_api.reference import NO_TOKEN
from courtclerk_api.schemas import reply_of, schema_of
from courtclerk_api.services import services
from courtclerk_photos.pages import Pages
from courtclerk_rules.bounds import Dollars, Length, Range
from courtclerk_rules.casebook import Case, Level, Text, Title, TypedLabel
from courtclerk_rules.games.blind_justice.starter import BUILT_IN
from courtclerk_rules.games.blind_justice.state import BlindJustice
from courtclerk_rules.refusal import BadField, Refusal
from courtclerk_tables.books import errands, export, importer
from courtclerk_tables.books.answers import Told
from courtclerk_tables.books.contents import MAX_CASES, MAX_EXPORT_BYTES
from courtclerk_tables.books.library import MAX_AWARDS, MAX_NAME, About, Library, NewBook, Unpriced, version_of
from courtclerk_tables.books.search import MAX_QUERY
from courtclerk_tables.books.sources import check_file_size
from courtclerk_tables.change import Change
from courtclerk_tables.entries import BookCopied

routes = blueprint("Verdict Books", "Looking up, importing and editing Blind Justice's Verdict Books.")

CSV = "text/csv; charset=utf-8"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
BOOK = "/verdict-books/<book_id>"
CASE = f"{BOOK}/cases/<path:case>"

_BINARY = {"type": "string", "format": "binary"}
_FILE_BODY = {
    "required": True,
    "description": "A CSV, TSV or text file of up to 5 MB, or a workbook or an export of up to 40 MB. "
    "Its contents tell which, whatever the Content-Type.",
    "content": {
        "text/csv": {"schema": {"type": "string"}, "example": "case,award\n41,85000\n42,0\n"},
        "application/octet-stream": {"schema": _BINARY},
        "multipart/form-data": {"schema": {"type": "object", "properties": {"file": _BINARY}}},
    },
}
_ETAG = {"ETag": {"description": "This version of the case.", "schema": TEXT}}
_IF_MATCH = {"in": "header", "name": "If-Match", "description": "Only if the case has this ETag.", "schema": TEXT}
_IF_NONE_MATCH = {"in": "header", "name": "If-None-Match", "description": "`*`: only if it is new.", "schema": TEXT}


@dataclass
class BookName:
    name: Annotated[str, Length(0, MAX_NAME)] | None = None


@dataclass(frozen=True)
class NamedFile(Told):
    name: Annotated[str, Length(0, MAX_NAME)] | None = None


@dataclass(frozen=True)
class PreviewedFile(Told):
    ask: Annotated[bool, "Where the file is unclear, reply with its columns and a `question` in place of a 422."] = (
        False
    )


@dataclass
class ExportFormat:
    format: Literal["csv", "xlsx"] = "csv"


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
    unpriced: Unpriced
    cases: list[Case]


@dataclass
class TypedAward:
    case: TypedLabel
    award: Annotated[Dollars, "Null removes the case."] | None
    was: Annotated[Dollars, "The award that this replaces. Leave it out for a new case."] | None = None


@dataclass
class TypedAwards:
    awards: Annotated[list[TypedAward], Length(1, MAX_AWARDS)]


@dataclass
class StandingAward:
    case: str
    award: Annotated[int | None, "Null if the book no longer has the case."]


@dataclass
class AwardsSet:
    disputed: Annotated[list[StandingAward], "The cases that were left alone, with the awards that they have."]


def _ready(encoded_cases: bytes) -> Any:
    return msgspec.Raw(encoded_cases)


def _library() -> Library:
    return services().tables.library


def _library_for(book_id: str) -> Library:
    """A book opens to its id alone, so wrong ids count as guesses."""
    if book_id not in BUILT_IN:
        limits.allow_guess()
    return _library()


def _sent_file() -> bytes:
    data = read_file(MAX_EXPORT_BYTES)
    check_file_size(data)
    return data


def _preconditions_hold(version: str | None) -> bool:
    # Weakly, since a proxy that compresses a reply makes its ETag weak.
    if "If-Match" in request.headers and not (version and request.if_match.contains_weak(version)):
        return False
    return not (version and request.if_none_match.contains_weak(version))


def _with_etag(case: Case) -> tuple[Case, dict[str, str]]:
    return case, {"ETag": f'"{version_of(case)}"'}


@routes.post("/verdict-books")
@routes.arguments(schema_of(NamedFile), location="query")
@routes.response(201, reply_of(NewBook))
@routes.doc(security=NO_TOKEN, requestBody=_FILE_BODY)
def import_book(query: NamedFile) -> NewBook:
    """Make a book from a file. Its token is needed to edit it.

    What is ambiguous or contradictory is 422, with the row, the column and the cause, and nothing is imported.
    `columns`, `unit` and `encoding` settle what the file leaves unclear.
    """
    limits.spend("books")
    return _library().create_from_file(_sent_file(), query.name, caller.idempotency_key(secret=True), query)


@routes.post("/verdict-books/preview")
@routes.arguments(schema_of(PreviewedFile), location="query")
@routes.response(200, reply_of(importer.Preview))
@routes.doc(security=NO_TOKEN, requestBody=_FILE_BODY)
def preview_book(query: PreviewedFile) -> importer.Preview:
    """See what an import would understand of a file. Nothing is kept."""
    limits.spend("books")
    return services().errands.run(errands.preview_file, _sent_file(), query, query.ask)


@routes.get("/verdict-books/template")
@routes.response(200, TEXT, content_type="text/csv")
@routes.doc(security=NO_TOKEN)
def read_book_template() -> Response:
    """A file to fill in."""
    return download(export.template_csv(), CSV, "verdict-book-template.csv")


@routes.post("/verdict-books/blank")
@routes.arguments(schema_of(BookName), example={"name": "Our box"})
@routes.response(201, reply_of(NewBook))
@routes.doc(security=NO_TOKEN)
def create_blank_book(body: BookName) -> NewBook:
    """Make a book with no cases yet."""
    limits.spend("books")
    return _library().create(None, body.name, caller.idempotency_key(secret=True))


@routes.post(f"{BOOK}/copy")
@routes.arguments(schema_of(BookName), example={"name": "Our copy"})
@routes.response(201, reply_of(NewBook))
@routes.doc(security=NO_TOKEN)
def copy_book(body: BookName, book_id: str) -> NewBook:
    """Make a copy that you can edit."""
    _library_for(book_id).require(book_id)
    limits.spend("books")
    return _library().create_copy(book_id, body.name, caller.idempotency_key(secret=True))


@routes.post("/tables/<code:code>/verdict-book")
@routes.arguments(schema_of(BookName), example={"name": "Our box"})
@routes.response(201, reply_of(NewBook))
def keep_table_book(body: BookName, code: str) -> NewBook:
    """Make the next game's book: this table's, with what it has learned. Clerk only.

    A copy opens every verdict, so the journal tells the table of one that is made during play.
    """
    once = caller.idempotency_key(secret=True)
    # The action is run again after a conflict.
    count_one_book = cache(lambda: limits.spend("books"))

    def allow(change: Change) -> None:
        change.clerk()
        if not isinstance(change.table.started(), BlindJustice):
            raise Refusal("wrong-game", "Only a game of Blind Justice has a Verdict Book.")
        count_one_book()
        if change.table.status == "playing" and change.table.roster.edition:
            change.record(BookCopied())

    table = caller.submit(code, allow).table
    learned = table.state.learned.values() if isinstance(table.state, BlindJustice) else ()
    return _library().create_from_table(table.roster.edition or None, learned, body.name, once)


@routes.get(BOOK)
@routes.response(200, reply_of(About))
@routes.doc(security=NO_TOKEN)
def read_book_cover(book_id: str) -> About:
    """A book's name and size. The built-in books' ids are `starter` and, for its second edition, `starter-2`."""
    return _library_for(book_id).about(book_id)


@routes.get(f"{BOOK}/contents")
@routes.response(200, reply_of(WholeBook))
@routes.doc(security=NO_TOKEN)
def read_whole_book(book_id: str) -> Response:
    """Every case, in order, for reading offline."""
    # The revision is read first, so that an edit in between leaves the copy looking old rather than current.
    about = _library_for(book_id).about(book_id)
    cases, count, dealable = _library().errands_for(book_id).run(errands.cases_as_json, book_id)
    return encoded(WholeBook(book_id, about.name, count, about.revision, dealable, about.unpriced, _ready(cases)))


@routes.get(f"{BOOK}/cases")
@routes.arguments(schema_of(CaseSearch), location="query")
@routes.response(200, reply_of(FoundCases))
@routes.doc(security=NO_TOKEN)
def search_book(query: CaseSearch, book_id: str) -> Response:
    """Search labels, titles and facts, forgiving typos and accents."""
    return encoded(FoundCases(_ready(_library_for(book_id).search_as_json(book_id, query.q, query.limit))))


@routes.get(CASE)
@routes.response(200, reply_of(Case), headers=_ETAG)
@routes.doc(security=NO_TOKEN)
def read_case(book_id: str, case: str) -> tuple[Case, dict[str, str]]:
    """Look up a verdict. `#7`, `007` and `7` are one case."""
    return _with_etag(_library_for(book_id).case(book_id, case))


@routes.get(f"{BOOK}/export")
@routes.arguments(schema_of(ExportFormat), location="query")
@routes.response(200, TEXT, content_type="text/csv")
@routes.alt_response(413)
@routes.doc(security=NO_TOKEN, responses={200: {"content": {XLSX: {"schema": _BINARY}}}})
def export_book(query: ExportFormat, book_id: str) -> Response:
    """The book as CSV or an Excel workbook, which imports back unchanged."""
    library = _library_for(book_id)
    if query.format == "csv":
        return download(library.errands_for(book_id).run(errands.export_csv, book_id), CSV, "verdict-book.csv")
    library.require(book_id)
    # However small the book: writing a workbook loads a library.
    return download(services().errands.run(errands.export_xlsx, book_id), XLSX, "verdict-book.xlsx")


@routes.put(CASE)
@routes.arguments(schema_of(CaseDetails), example={"award": 85000, "appeal_cost": 5000})
@routes.response(200, reply_of(Case), headers=_ETAG)
@routes.alt_response(412)
@routes.doc(parameters=[_IF_MATCH, _IF_NONE_MATCH])
def put_case(body: CaseDetails, book_id: str, case: str) -> tuple[Case, dict[str, str]]:
    """Add a case, or replace it whole. Needs the book's token, or its club's.

    With `If-Match` or `If-None-Match: *`, it never overwrites a version that you haven't seen.
    """
    library, entry = _library_for(book_id), Case(case, **asdict(body))
    return _with_etag(library.put_case(book_id, club_access.book_token(book_id), entry, _preconditions_hold))


@routes.delete(CASE)
@routes.response(204)
@routes.alt_response(412)
@routes.doc(parameters=[_IF_MATCH])
def delete_case(book_id: str, case: str) -> None:
    """Remove a case. Needs the book's token, or its club's."""
    _library_for(book_id).delete_case(book_id, club_access.book_token(book_id), case, _preconditions_hold)


@routes.post(f"{BOOK}/awards")
@routes.arguments(schema_of(TypedAwards), example={"awards": [{"case": "41", "award": 85000}]})
@routes.response(200, reply_of(AwardsSet))
def set_awards(body: TypedAwards, book_id: str) -> AwardsSet:
    """Set many awards at once, keeping their cases' other fields. Needs the book's token, or its club's.

    A case whose award is no longer `was` is left alone, and listed in the reply. Sending it twice does no harm.
    """
    awards, seen = {each.case: each.award for each in body.awards}, {each.case: each.was for each in body.awards}
    if len(awards) < len(body.awards):
        raise BadField("case-repeated", "One case is listed twice.")
    disputed = _library_for(book_id).put_awards(book_id, club_access.book_token(book_id), awards, seen)
    return AwardsSet([StandingAward(label, case.award if case else None) for label, case in disputed.items()])


@routes.put(f"{BOOK}/name")
@routes.arguments(schema_of(BookName), example={"name": "Our box"})
@routes.response(200, reply_of(About))
def rename_book(body: BookName, book_id: str) -> About:
    """Rename a book. Needs its token, or its club's."""
    _library_for(book_id).rename(book_id, club_access.book_token(book_id), body.name or "")
    return _library().about(book_id)


@routes.delete(BOOK)
@routes.response(204)
def delete_book(book_id: str) -> None:
    """Delete a book for good. Needs its token, or its club's. Games that have started keep their copy."""
    _library_for(book_id).delete(book_id, club_access.book_token(book_id))
    Pages(services().tables.store.redis, book_id).discard_all()
