"""What a club does with a table's report. It leaves the list in the same commit, so each counts exactly once."""

from typing import Any

import msgspec

from courtclerk_clubs import regulars, rewinding, scoring, teaching
from courtclerk_clubs.records import Seated, StoredResult, StoredSetup, decode_result, encode
from courtclerk_clubs.visit import Visit
from courtclerk_rules.refusal import Broken
from courtclerk_tables import club_keys, formats
from courtclerk_tables.reports import Report
from courtclerk_tables.table import state_in


def take(visit: Visit, stored: bytes) -> None:
    report = formats.read(stored, Report)
    earlier = find(visit, report.table)
    if not visit.club.has_phone(report.sponsor):
        # A phone that was shut out is still the Clerk of its old tables, and must not rewrite their results.
        if earlier and not earlier.unsponsored:
            return
        report.trusted = False
    if report.kind == "reopened":
        if earlier:
            teaching.take_back(visit, earlier)
            forget(visit, earlier)
        teaching.withdraw_questions(visit, report.table)
        return
    players = regulars.seat(visit.club, report)
    if report.kind == "started":
        people = [player for seat, player in enumerate(players) if seat not in report.computers]
        setup = StoredSetup(people, msgspec.json.decode(report.options, type=dict[str, Any]), report.at_ms)
        visit.writes.append(("HSET", club_keys.setups(visit.club.id), report.game, encode(setup)))
    elif report.kind == "finished":
        _record(visit, report, players, earlier)


def find(visit: Visit, result_id: str) -> StoredResult | None:
    with visit.redis.pipeline() as reading:
        reading.zscore(club_keys.order(visit.club.id), result_id)
        reading.hget(club_keys.results(visit.club.id), result_id)
        listed, stored = reading.execute()
    # A merge that was cut short leaves results that no list names. They don't count.
    return decode_result(stored) if listed is not None and stored else None


def _record(visit: Visit, report: Report, players: list[Seated], earlier: StoredResult | None) -> None:
    state = state_in(report.snapshot) if report.snapshot else None
    if state is None or state.result is None:
        raise Broken("a finished game has a result")
    scored = scoring.scoring_of(state)
    result = StoredResult(
        id=report.table,
        code=report.code,
        game=report.game,
        cards=state.cards,
        reason=state.result.reason,
        started_ms=report.started_ms,
        at_ms=report.at_ms,
        players=scoring.outcomes(state, state.result, scored.scores, players),
        feats=scoring.feats(scored),
        unsponsored=not visit.club.has_phone(report.sponsor),
    )
    for seat, level in report.computers.items():
        result.players[seat].computer = level
    # A backup can bring a table back from before an end that its club remembers.
    if earlier:
        result.taught = earlier.taught
        forget(visit, earlier)
    teaching.teach(visit, report, state, result)
    keep(visit, result)


def keep(visit: Visit, result: StoredResult) -> None:
    club = visit.club
    # Standings are kept up by adding the games at the end of the list.
    if visit.redis.zcount(club_keys.order(club.id, result.game), result.at_ms, "+inf"):
        club.rewrite_past(result.game)
    club.results += 1
    regulars.count_game(club, result.players, +1)
    visit.writes.append(("HSET", club_keys.results(club.id), result.id, encode(result)))
    visit.writes += [("ZADD", club_keys.order(club.id, game), result.at_ms, result.id) for game in (None, result.game)]


def forget(visit: Visit, result: StoredResult) -> None:
    club = visit.club
    club.results -= 1
    rewinding.leave_out(visit, result)
    regulars.count_game(club, result.players, -1)
    visit.writes.append(("HDEL", club_keys.results(club.id), result.id))
    visit.writes += [("ZREM", club_keys.order(club.id, game), result.id) for game in (None, result.game)]
