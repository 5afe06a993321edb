"""Making one club of two, and doing away with one."""

from collections.abc import Iterable

from redis import Redis

from courtclerk_clubs import overview, phones, regulars, results, shelf, teaching, visit
from courtclerk_clubs.clubs import Access, Clubs
from courtclerk_clubs.records import (
    MAX_NOTES_BYTES,
    MAX_PHONES,
    MAX_REGULARS,
    MAX_RESULTS,
    Club,
    encode,
    new_id,
)
from courtclerk_clubs.visit import Visit
from courtclerk_errands import pieces
from courtclerk_rules.messages import Message, Number, say
from courtclerk_rules.refusal import Refusal
from courtclerk_rules.registry import GAMES
from courtclerk_tables import club_keys, codes, keys
from courtclerk_tables.store import Write
from courtclerk_tables.submit import REMEMBER_SECONDS, Once

_CARDS_AT_ONCE = 500


def is_bare(club: Club) -> bool:
    """Whether there is nothing in it that its one keeper would miss."""
    return len(club.phones) == 1 and not (club.results or club.sets or club.books or club.name)


def is_light(club: Club) -> bool:
    """Whether going through its results takes only a few milliseconds."""
    return club.results <= 100


def merge(redis: Redis, staying_id: str, leaving_id: str, invitation: str | None = None) -> None:
    """The club that leaves forwards to the other, so its id, its tokens and its tables go on working.

    `invitation` is the hash of the keeper's invitation that allows the merge, and that it uses up.
    """
    clubs = Clubs(redis)

    def take_in(staying: Visit) -> None:
        leaving = clubs.visit(Access(leaving_id))
        if leaving.club.id != staying.club.id:
            if invitation and not staying.club.invitations.pop(invitation, None):
                raise phones.no_such_invitation()
            _take_in(staying, leaving)

    merged = clubs.change(Access(staying_id), take_in).visit
    if merged.club.id != leaving_id:
        _take_cards_met(redis, merged.club.id, leaving_id)


def _take_in(staying: Visit, leaving: Visit) -> None:
    club, other = staying.club, leaving.club
    club.name, club.made_ms = club.name or other.name, min(club.made_ms, other.made_ms)
    club.phones |= other.phones
    _require_room(
        len(club.phones), MAX_PHONES, say("Together they have {together} phones, and a club has at most {most}.")
    )
    if len(encode(notes := other.notes | club.notes)) <= MAX_NOTES_BYTES:
        club.notes = notes
    _take_regulars(club, other)
    _take_sets(staying, leaving)
    _take_books(staying, other)
    ours = overview.stored_setups(staying)
    for game, setup in overview.stored_setups(leaving).items():
        if game not in ours or ours[game].at_ms < setup.at_ms:
            staying.writes.append(("HSET", club_keys.setups(club.id), game, encode(setup)))
    _take_results(staying, other)
    # Its tables may still be reporting, and what it has met is added up afterwards.
    outliving = (keys.reports(other.id), keys.met(other.id))
    staying.guards.append((club_keys.club(other.id), "revision", leaving.revision))
    staying.writes += [
        ("UNLINK", *(key for key in club_keys.everything_of(other.id) if key not in outliving)),
        ("HSET", club_keys.club(other.id), "merged_into", club.id),
    ]


def _require_room(count: int, most: int, message: Message) -> None:
    if count > most:
        raise Refusal("club-full", message.filled(together=Number(count), most=Number(most)))


def _take_regulars(club: Club, other: Club) -> None:
    """A regular is the same person by id, as in a file of this very club, or else by name."""
    by_name = {spelling: key for key, regular in club.regulars.items() for spelling in regular.spellings}
    now_called = {}
    for key, regular in other.regulars.items():
        same = key if key in club.regulars else club.merged.get(key) or by_name.get(regular.spellings[0])
        now_called[key] = same or key
        if same:
            regulars.absorb(club, key, regular, same)
        else:
            # Their games are counted as they are copied.
            club.regulars[key], regular.played = regular, 0
    for was, now in other.merged.items():
        if was not in club.regulars and now in now_called:
            club.merged.setdefault(was, now_called[now])
    _require_room(
        len(club.regulars), MAX_REGULARS, say("Together they have {together} regulars, and a club has at most {most}.")
    )


def _take_sets(staying: Visit, leaving: Visit) -> None:
    club = staying.club
    held = {(each.game, each.name, each.fingerprint) for each in club.sets.values()}
    shelved = {(each.game, each.name, each.fingerprint) for each in club.sets.values() if each.binned_ms is None}
    options = pieces.read_hash(staying.redis, club_keys.sets(leaving.club.id))
    for set_id, stored in leaving.club.sets.items():
        same = (stored.game, stored.name, stored.fingerprint) in (held if stored.binned_ms else shelved)
        if (same and not stored.share_code) or set_id.encode() not in options:
            continue
        here = new_id() if set_id in club.sets else set_id
        club.sets[here] = stored
        # Ahead of the commit, which would be huge with them. Until then no set has this id.
        staying.redis.hset(club_keys.sets(club.id), here, options[set_id.encode()])
    shelf.make_room_for_sets(staying, 0)


def _take_books(staying: Visit, other: Club) -> None:
    club = staying.club
    for book_id, theirs in other.books.items():
        ours = club.books.setdefault(book_id, theirs)
        ours.token, ours.binned_ms = ours.token or theirs.token, theirs.binned_ms and ours.binned_ms
    club.own_book = club.own_book or other.own_book
    teaching.add_questions(staying, list(other.questions.values()))
    shelf.make_room_for_books(staying, 0)


def _take_results(staying: Visit, other: Club) -> None:
    """They are copied some at a time, and count only once the commit has put them in the club's lists."""
    club, redis = staying.club, staying.redis
    for some in filter(None, results.oldest_first(redis, other.id)):
        listed = redis.zmscore(club_keys.order(club.id), [result.id for result in some])
        new = [result for result, already in zip(some, listed, strict=True) if already is None]
        club.results += len(new)
        _require_room(
            club.results,
            MAX_RESULTS,
            say("Together they have {together} results or more, and a club has at most {most}."),
        )
        for result in new:
            regulars.count_game(club, result.players, +1)
        if new:
            redis.hset(club_keys.results(club.id), mapping={result.id: encode(result) for result in new})
    for game in (None, *GAMES):
        ours, theirs = club_keys.order(club.id, game), club_keys.order(other.id, game)
        staying.writes.append(("ZUNIONSTORE", ours, 2, ours, theirs, "AGGREGATE", "MIN"))
    club.rewrite_past(*GAMES)


def _take_cards_met(redis: Redis, club_id: str, other_id: str) -> None:
    cards = list(pieces.read_hash(redis, keys.met(other_id)).items())
    for start in range(0, len(cards), _CARDS_AT_ONCE):
        with redis.pipeline() as adding:
            for card, times in cards[start : start + _CARDS_AT_ONCE]:
                adding.hincrby(keys.met(club_id), card.decode(), int(times))
                adding.hdel(keys.met(other_id), card.decode())
            adding.execute()


def delete(found: Visit, once: Once | None = None) -> None:
    """For good. Its Verdict Books stay on the server, since other people may have their links."""
    found.keeper()
    erase(found, once)


def erase(found: Visit, once: Once | None = None) -> None:
    """For the host, who needs no token."""
    club = found.club
    shared: Iterable[str] = (codes.digest(each.share_code) for each in club.sets.values() if each.share_code)
    passes = [club_keys.pass_for(digest) for digest in (*club.phones, *club.invitations, *shared)]
    unchanged = (club_keys.club(club.id), "revision", found.revision)
    writes: list[Write] = [("UNLINK", *club_keys.everything_of(club.id), *passes)]
    writes += [("SET", once.redis_key, "", "EX", REMEMBER_SECONDS)] if once else []
    if not visit.commit(found.redis, [unchanged], writes):
        raise visit.Busy
