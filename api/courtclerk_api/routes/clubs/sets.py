"""The sets on a club's shelf."""

import dataclasses
from dataclasses import dataclass
from typing import Annotated, Any

import msgspec
from flask import Response, request

from courtclerk_api import club_access, limits
from courtclerk_api.blueprints import Blueprint, encoded
from courtclerk_api.game_options import GameId, load_options
from courtclerk_api.reference import NO_TOKEN
from courtclerk_api.routes.clubs.shapes import CLUB, Link, Renaming, ShortName, link_to
from courtclerk_api.schemas import reply_of, schema_of
from courtclerk_api.services import services
from courtclerk_clubs import files, sets
from courtclerk_clubs.clubs import Access
from courtclerk_clubs.sets import Contents, ShelfSet
from courtclerk_clubs.visit import Visit
from courtclerk_rules.refusal import Missing, Refusal
from courtclerk_rules.registry import GAMES
from courtclerk_speech.languages import SOURCE, current_language, worded
from courtclerk_tables import codes

routes = Blueprint("sets", __name__)

SET = f"{CLUB}/sets/<set_id>"
_ETAG = {"ETag": {"description": "The set's `revision`, in quotes.", "schema": {"type": "string"}}}
_IF_MATCH = {"in": "header", "name": "If-Match", "description": "The ETag last read.", "schema": {"type": "string"}}

SetOptions = Annotated[dict[str, Any], "Any of the game's options: see its `…OptionsInput` schema."]
Unfinished = Annotated[bool, "Keeps options that a table can't play yet, instead of refusing them."]


@dataclass
class NewSet:
    game: GameId
    name: ShortName
    options: SetOptions
    unfinished: Unfinished = False
    if_new: Annotated[bool, "If the club has a set with these very options, that is the reply."] = False


@dataclass
class SetEdit:
    name: ShortName
    options: SetOptions
    unfinished: Unfinished = False
    game: Annotated[GameId | None, "It can't be changed, and may be sent back as it was read."] = None


@dataclass
class SetCopy:
    name: ShortName | None = None


@dataclass
class OfGame:
    game: GameId | None = None


@dataclass
class ShelfSets:
    sets: Annotated[list[ShelfSet], "Newest first."]


@dataclass
class SharedSet:
    game: str
    name: str
    options: dict[str, Any]
    ready: bool


class NoPrecondition(Refusal):
    status = 428

    def __init__(self) -> None:
        super().__init__("precondition-required", "Send the set's ETag as If-Match, so that no edit is overwritten.")


def _contents(game: str, options: dict[str, Any], unfinished: bool) -> Contents:
    try:
        GAMES[game].check_options(load_options(GAMES[game], options), None)
    except Refusal as refusal:
        if not unfinished:
            raise
        return Contents(options, str(refusal))
    return Contents(options, None)


def _reworded(game: str, options: bytes) -> str | None:
    if current_language() == SOURCE:
        return None
    try:
        _contents(game, msgspec.json.decode(options), unfinished=False)
    except Refusal as refusal:
        return worded(refusal)
    return None


def _reply(visit: Visit, set_id: str, status: int = 200) -> Response:
    found = sets.read(visit, set_id, binned_too=request.method != "GET")
    if found.problem:
        found = dataclasses.replace(
            found, problem=_reworded(found.game, msgspec.json.encode(found.options)) or found.problem
        )
    response = encoded(found, status)
    response.set_etag(found.revision)
    return response


@routes.post(f"{CLUB}/sets")
@routes.arguments(schema_of(NewSet), example={"game": "jaccuse", "name": "Quick", "options": {"majority": "plurality"}})
@routes.response(201, reply_of(ShelfSet), headers=_ETAG)
def create_set(body: NewSet, club_id: str) -> Response:
    """Put a set of a game's options on the shelf. Keeper only."""

    def add(visit: Visit) -> str:
        visit.keeper()
        contents = _contents(body.game, body.options, body.unfinished)
        known = sets.equal_to(visit, body.game, body.options) if body.if_new else None
        return known or sets.add(visit, body.game, body.name, contents)

    return _reply(*club_access.change(club_id, add), 201)


@routes.get(f"{CLUB}/sets")
@routes.arguments(schema_of(OfGame), location="query")
@routes.response(200, reply_of(ShelfSets))
def list_sets(query: OfGame, club_id: str) -> Response:
    """The sets on the shelf, with their options. Keeper only."""
    return encoded(sets.all_as_json(club_access.visit(club_id), query.game, _reworded))


@routes.get(SET)
@routes.response(200, reply_of(ShelfSet), headers=_ETAG)
def read_set(club_id: str, set_id: str) -> Response:
    """A set with its options. Keeper only."""
    return _reply(club_access.visit(club_id), set_id)


@routes.put(SET)
@routes.arguments(schema_of(SetEdit), example={"name": "Quick", "options": {"majority": "plurality"}})
@routes.response(200, reply_of(ShelfSet), headers=_ETAG)
@routes.alt_response(412)
@routes.alt_response(428)
@routes.doc(parameters=[_IF_MATCH])
def replace_set(body: SetEdit, club_id: str, set_id: str) -> Response:
    """Replace a set, unless somebody has changed it since you read it. Keeper only."""

    def replace(visit: Visit) -> None:
        stored = sets.require(visit, set_id)
        if not request.if_match:
            raise NoPrecondition
        # A proxy that compresses the reply makes its ETag weak.
        if not request.if_match.contains_weak(stored.revision):
            raise sets.Stale
        sets.require_game(stored, body.game or stored.game)
        sets.replace(visit, set_id, body.name, _contents(stored.game, body.options, body.unfinished))

    return _reply(club_access.change(club_id, replace).visit, set_id)


@routes.patch(SET)
@routes.arguments(schema_of(Renaming), example={"name": "Our box"})
@routes.response(200, reply_of(ShelfSet), headers=_ETAG)
def rename_set(body: Renaming, club_id: str, set_id: str) -> Response:
    """Rename a set. Keeper only."""
    return _reply(club_access.change(club_id, lambda visit: sets.rename(visit, set_id, body.name)).visit, set_id)


@routes.post(f"{SET}/copy")
@routes.arguments(schema_of(SetCopy), example={"name": "With the expansion"})
@routes.response(201, reply_of(ShelfSet), headers=_ETAG)
def copy_set(body: SetCopy, club_id: str, set_id: str) -> Response:
    """Put a copy on the shelf. Keeper only."""
    return _reply(*club_access.change(club_id, lambda visit: sets.copy(visit, set_id, body.name)), 201)


@routes.delete(SET)
@routes.response(204)
def bin_set(club_id: str, set_id: str) -> None:
    """Move a set to the bin, which keeps it for 30 days. Keeper only."""
    club_access.change(club_id, lambda visit: sets.put_in_bin(visit, set_id))


@routes.post(f"{SET}/restore")
@routes.response(200, reply_of(ShelfSet), headers=_ETAG)
def restore_set(club_id: str, set_id: str) -> Response:
    """Take a set out of the bin. Keeper only."""
    return _reply(club_access.change(club_id, lambda visit: sets.restore(visit, set_id)).visit, set_id)


@routes.post(f"{SET}/share")
@routes.response(200, reply_of(Link))
def share_set(club_id: str, set_id: str) -> Link:
    """A link with which anyone can read this one set, and nothing else of the club. Keeper only."""
    return link_to("/shelf/shared", club_access.change(club_id, lambda visit: sets.share(visit, set_id)).result)


@routes.delete(f"{SET}/share")
@routes.response(204)
def stop_sharing_set(club_id: str, set_id: str) -> None:
    """End a set's link. Keeper only."""
    club_access.change(club_id, lambda visit: sets.stop_sharing(visit, set_id))


@routes.get("/shared-sets/<share_code>")
@routes.response(200, reply_of(SharedSet))
@routes.doc(security=NO_TOKEN)
def read_shared_set(share_code: str) -> Response:
    """The set that a link leads to, as it is now, and without the id of any Verdict Book."""
    limits.allow_guess()
    clubs, code = services().clubs, codes.read_code(share_code)
    try:
        stored, options = sets.shared_as(clubs.visit(Access(clubs.holder_of(code) or "")), code)
    except Missing as error:
        raise sets.not_shared() from error
    return encoded(SharedSet(stored.game, stored.name, files.with_books(options, {}), stored.problem is None))
