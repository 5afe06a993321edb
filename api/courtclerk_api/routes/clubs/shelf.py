"""A club's Verdict Books, the questions that its games raise about them, and the bin."""

from dataclasses import dataclass
from typing import Annotated

from flask import Response

from courtclerk_api import club_access
from courtclerk_api.blueprints import Blueprint, encoded
from courtclerk_api.routes.clubs.shapes import CLUB, Secret
from courtclerk_api.schemas import reply_of, schema_of
from courtclerk_clubs import results, shelf, teaching
from courtclerk_clubs.shelf import Binned, ShelvedBook
from courtclerk_clubs.teaching import BookQuestion, Keep
from courtclerk_rules.casebook import TypedLabel

routes = Blueprint("shelf", __name__)

BOOK = f"{CLUB}/books/<book_id>"


@dataclass
class Shelving:
    token: Annotated[Secret | None, "The book's. Without it the club can play the book, and not change it."] = None


@dataclass
class ShelvedBookWithToken(ShelvedBook):
    token: Annotated[str | None, "The book's own, for passing on."]


@dataclass
class ShelvedBooks:
    books: Annotated[list[ShelvedBook], "Newest first."]


@dataclass
class Bin:
    items: Annotated[list[Binned], "Newest first."]


@dataclass
class BookQuestions:
    questions: list[BookQuestion]


@dataclass
class BookAnswer:
    keep: Annotated[Keep, "Whose figures stand. With `both`, the game's become a case of their own."]
    case: Annotated[TypedLabel | None, "That case's label, if not the question's `second_label`."] = None


@routes.get(f"{CLUB}/books")
@routes.response(200, reply_of(ShelvedBooks))
def list_shelved_books(club_id: str) -> ShelvedBooks:
    """The Verdict Books on the shelf. Keeper only."""
    return ShelvedBooks(shelf.books(club_access.keeper_visit(club_id)))


@routes.put(BOOK)
@routes.arguments(schema_of(Shelving), example={})
@routes.response(200, reply_of(ShelvedBook))
def shelve_book(body: Shelving, club_id: str, book_id: str) -> ShelvedBook:
    """Put a Verdict Book on the shelf. With its token, a keeper's token then edits it too. Keeper only."""
    changed = club_access.change(club_id, lambda visit: shelf.shelve(visit, book_id, body.token))
    return shelf.book(changed.visit, book_id)


@routes.get(BOOK)
@routes.response(200, reply_of(ShelvedBookWithToken))
def read_shelved_book(club_id: str, book_id: str) -> ShelvedBookWithToken:
    """A shelved book with its token. Keeper only."""
    visit = club_access.visit(club_id)
    return ShelvedBookWithToken(**vars(shelf.book(visit, book_id)), token=shelf.token_of(visit, book_id))


@routes.delete(BOOK)
@routes.response(204)
def bin_shelved_book(club_id: str, book_id: str) -> None:
    """Move a book to the bin, which keeps it for 30 days. Its links go on working. Keeper only."""
    club_access.change(club_id, lambda visit: shelf.bin_book(visit, book_id))


@routes.post(f"{BOOK}/restore")
@routes.response(200, reply_of(ShelvedBook))
def restore_shelved_book(club_id: str, book_id: str) -> ShelvedBook:
    """Take a book out of the bin. Keeper only."""
    return shelf.book(club_access.change(club_id, lambda visit: shelf.restore_book(visit, book_id)).visit, book_id)


@routes.get(f"{CLUB}/bin")
@routes.response(200, reply_of(Bin))
def read_bin(club_id: str) -> Bin:
    """The sets and books in the bin. Keeper only."""
    return Bin(shelf.binned(club_access.keeper_visit(club_id)))


@routes.get(f"{CLUB}/questions")
@routes.response(200, reply_of(BookQuestions))
def list_book_questions(club_id: str) -> Response:
    """What games learned that differs from the book, and so wasn't put in it. Keeper only."""
    return encoded(BookQuestions(teaching.questions(club_access.visit(club_id))))


@routes.post(f"{CLUB}/questions/<question_id>")
@routes.arguments(schema_of(BookAnswer), example={"keep": "game"})
@routes.response(204)
def answer_book_question(body: BookAnswer, club_id: str, question_id: str) -> None:
    """Say which figures stand. Keeper only."""
    club_access.change(club_id, lambda visit: results.answer_question(visit, question_id, body.keep, body.case))
