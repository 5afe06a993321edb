"""Named sets of a game's options: decks, witnesses, mysteries and house rules."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple, cast

import msgspec

from courtclerk_clubs import phones, shelf
from courtclerk_clubs.records import MAX_SET_BYTES, StoredSet, encode, new_id, tidy_name
from courtclerk_clubs.visit import Visit
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import BadField, Missing, Refusal, TooLarge
from courtclerk_rules.registry import GAMES
from courtclerk_tables import club_keys, codes, json_text

_MOST_HELD = 20


class Contents(NamedTuple):
    options: dict[str, Any]
    problem: str | None
    """Why a table can't play these options, for a set that is unfinished."""


@dataclass
class SetCover:
    id: str
    game: str
    name: str
    holds: Annotated[list[str], "The names of its options."]
    ready: Annotated[bool, "False while it is unfinished."]
    updated_ms: int
    revision: Annotated[str, "The ETag, without its quotes."]


@dataclass
class ShelfSet(SetCover):
    options: Annotated[dict[str, Any], "As they were sent."]
    problem: Annotated[str | None, "Why it isn't ready."]
    shared: bool


Rewording = Callable[[str, bytes], str | None]
"""From a game and its encoded options, an unfinished set's problem in the reader's language. English is stored."""


class Stale(Refusal):
    status = 412

    def __init__(self) -> None:
        super().__init__("stale-set", "This set has been changed on another phone since you read it. Nothing changed.")


def _cover(set_id: str, stored: StoredSet) -> SetCover:
    ready = stored.problem is None
    return SetCover(set_id, stored.game, stored.name, stored.holds, ready, stored.updated_ms, stored.revision)


def covers(visit: Visit) -> list[SetCover]:
    shelved = [_cover(set_id, stored) for set_id, stored in visit.club.sets.items() if stored.binned_ms is None]
    return sorted(shelved, key=lambda cover: -cover.updated_ms)


def _no_such_set() -> Missing:
    return Missing("no-such-set", "The club has no such set.")


def require(visit: Visit, set_id: str, binned_too: bool = False) -> StoredSet:
    visit.keeper()
    stored = visit.club.sets.get(set_id)
    if stored is None or shelf.is_gone(visit, stored):
        raise _no_such_set()
    if stored.binned_ms is not None and not binned_too:
        raise Missing("set-in-bin", "That set is in the bin. Restore it first.")
    return stored


def require_game(stored: StoredSet, game: str) -> None:
    if stored.game != game:
        raise BadField("wrong-game", say("That set is for {game}.", game=GAMES[stored.game].title))


def options_of(visit: Visit, set_id: str) -> dict[str, Any]:
    """Read after the club, so they are never older than the revision that they are shown with."""
    stored = cast(bytes | None, visit.redis.hget(club_keys.sets(visit.club.id), set_id))
    if stored is None:
        raise _no_such_set()
    return msgspec.json.decode(stored, type=dict[str, Any])


def read(visit: Visit, set_id: str, binned_too: bool = False) -> ShelfSet:
    stored = require(visit, set_id, binned_too)
    return ShelfSet(
        **vars(_cover(set_id, stored)),
        options=options_of(visit, set_id),
        problem=stored.problem,
        shared=stored.share_code is not None,
    )


def all_as_json(visit: Visit, game: str | None, reword: Rewording) -> bytes:
    """The options are passed on as they are stored, since a full shelf would take long to decode."""
    visit.keeper()
    listed = []
    for cover in covers(visit):
        stored = visit.club.sets[cover.id]
        if game in (None, cover.game) and (options := visit.redis.hget(club_keys.sets(visit.club.id), cover.id)):
            problem = stored.problem and (reword(cover.game, cast(bytes, options)) or stored.problem)
            more = {"options": msgspec.Raw(options), "problem": problem, "shared": bool(stored.share_code)}
            listed.append({**vars(cover), **more})
    return encode({"sets": listed})


def fingerprint(options: dict[str, Any]) -> str:
    return codes.digest(encode(options, order="sorted").decode())


def equal_to(visit: Visit, game: str, options: dict[str, Any]) -> str | None:
    visit.keeper()
    wanted = (game, fingerprint(options))
    return next((key for key, stored in visit.club.sets.items() if (stored.game, stored.fingerprint) == wanted), None)


def add(visit: Visit, game: str, name: str, contents: Contents) -> str:
    visit.keeper()
    shelf.make_room_for_sets(visit, 1)
    set_id = new_id()
    visit.club.sets[set_id] = _store(visit, set_id, game, name, contents)
    return set_id


def replace(visit: Visit, set_id: str, name: str, contents: Contents) -> None:
    before = require(visit, set_id)
    after = visit.club.sets[set_id] = _store(visit, set_id, before.game, name, contents)
    after.share_code = before.share_code


def _store(visit: Visit, set_id: str, game: str, name: str, contents: Contents) -> StoredSet:
    visit.writes.append(("HSET", club_keys.sets(visit.club.id), set_id, encoded(contents.options)))
    return StoredSet(
        game=game,
        name=tidy_name(name, "set"),
        holds=[option[:40] for option in contents.options][:_MOST_HELD],
        problem=contents.problem and contents.problem[:2000],
        fingerprint=fingerprint(contents.options),
        updated_ms=visit.now_ms,
        revision=new_id(),
    )


def encoded(options: dict[str, Any]) -> bytes:
    if len(stored := encode(options)) > MAX_SET_BYTES:
        raise TooLarge("too-large", say("A set holds at most {most} KB.", most=MAX_SET_BYTES >> 10))
    # In the club's file they lie three levels down, and the file must open again.
    json_text.within_limits(b"[[[%s]]]" % stored)
    return stored


def rename(visit: Visit, set_id: str, name: str) -> None:
    stored = require(visit, set_id)
    stored.name, stored.revision, stored.updated_ms = tidy_name(name, "set"), new_id(), visit.now_ms


def copy(visit: Visit, set_id: str, name: str | None) -> str:
    original = require(visit, set_id)
    return add(visit, original.game, name or original.name, Contents(options_of(visit, set_id), original.problem))


def put_in_bin(visit: Visit, set_id: str) -> None:
    stored = require(visit, set_id, binned_too=True)
    stored.binned_ms = stored.binned_ms or visit.now_ms


def restore(visit: Visit, set_id: str) -> None:
    require(visit, set_id, binned_too=True).binned_ms = None


def share(visit: Visit, set_id: str) -> str:
    """The code stays the same until sharing is stopped, and always shows the set as it is now."""
    stored = require(visit, set_id)
    stored.share_code = stored.share_code or phones.code_from(secrets.token_bytes(16))
    visit.writes.append(("SET", club_keys.pass_for(codes.digest(stored.share_code)), visit.club.id))
    return stored.share_code


def stop_sharing(visit: Visit, set_id: str) -> None:
    stored = require(visit, set_id, binned_too=True)
    if stored.share_code:
        visit.writes.append(("DEL", club_keys.pass_for(codes.digest(stored.share_code))))
    stored.share_code = None


def not_shared() -> Missing:
    return Missing("no-such-shared-set", "That link no longer leads to a set. Ask for a new one.")


def shared_as(visit: Visit, code: str) -> tuple[StoredSet, dict[str, Any]]:
    for set_id, stored in visit.club.sets.items():
        if stored.share_code == code and stored.binned_ms is None:
            return stored, options_of(visit, set_id)
    raise not_shared()
