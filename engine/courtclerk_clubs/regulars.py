"""The people who play at a club's tables. They are known by name, as seats are."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from courtclerk_clubs.records import MAX_REGULARS, MAX_SPELLINGS, Club, Regular, Seated, new_id
from courtclerk_clubs.visit import Visit
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import BadField, Missing, Refusal
from courtclerk_rules.registry import GAMES
from courtclerk_tables import names
from courtclerk_tables.reports import Report


@dataclass
class RegularView:
    id: str
    name: str
    played: int
    last_ms: Annotated[int, "When a table last named them."]


def listed(club: Club) -> list[RegularView]:
    views = [RegularView(key, each.name, each.played, each.last_ms) for key, each in club.regulars.items()]
    return sorted(views, key=lambda view: -view.last_ms)


def id_now(club: Club, seated: Seated) -> str | None:
    """Whom a stored player has become, after any merges."""
    regular_id = club.merged.get(seated.regular or "", seated.regular)
    return regular_id if regular_id in club.regulars else None


def name_now(club: Club, seated: Seated) -> str:
    regular_id = id_now(club, seated)
    return club.regulars[regular_id].name if regular_id else seated.name


def count_game(club: Club, players: Sequence[Seated], step: int) -> None:
    for regular_id in filter(None, (id_now(club, player) for player in players)):
        club.regulars[regular_id].played = max(0, club.regulars[regular_id].played + step)


def seat(club: Club, report: Report) -> list[Seated]:
    """Finds or adds a regular for each of a table's names, but for the computers'."""
    people = {at: name for at, name in enumerate(report.names) if at not in report.computers}
    found = dict(zip(people, _find_or_add(club, report, list(people.values())), strict=True))
    return [Seated(found.get(at), name) for at, name in enumerate(report.names)]


def _find_or_add(club: Club, report: Report, people: list[str]) -> list[str | None]:
    readings = [names.reading(name) for name in people]
    found = _match(club, readings, report.opened_ms)
    for regular_id, regular in list(club.regulars.items()):
        if regular.only_at == report.table and regular_id not in found:
            del club.regulars[regular_id]
    for at, (name, reading) in enumerate(zip(people, readings, strict=True)):
        if found[at] is None and len(club.regulars) < MAX_REGULARS:
            _release(club, reading)
            found[at] = added = new_id()
            club.regulars[added] = Regular(name, [reading], report.at_ms, only_at=report.table)
    for regular in (club.regulars[regular_id] for regular_id in found if regular_id):
        regular.last_ms = max(regular.last_ms, report.at_ms)
        if regular.only_at != report.table or report.kind == "finished":
            regular.only_at = None
    return found


def _match(club: Club, readings: list[str], opened_ms: int) -> list[str | None]:
    """No regular gets two seats: "Ben" and "Benny" at one table are two people, whatever was merged before."""
    everyone = club.regulars.items()
    former = {each.was[0]: key for key, each in everyone if each.was and opened_ms <= each.was[1]}
    own = {each.spellings[0]: key for key, each in everyone}
    other = {spelling: key for key, each in everyone for spelling in each.spellings[1:]}
    found: list[str | None] = [None] * len(readings)
    for known in (former, own, other):
        for at, reading in enumerate(readings):
            if found[at] is None and known.get(reading) not in found:
                found[at] = known.get(reading)
    return found


def _release(club: Club, reading: str) -> None:
    for regular in club.regulars.values():
        regular.spellings[1:] = [spelling for spelling in regular.spellings[1:] if spelling != reading]


def require(club: Club, regular_id: str) -> Regular:
    if regular_id not in club.regulars:
        raise Missing("no-such-regular", "That isn't one of the club's regulars.")
    return club.regulars[regular_id]


def rename(visit: Visit, regular_id: str, typed: str) -> None:
    visit.keeper()
    regular, name = require(visit.club, regular_id), names.tidy(typed)
    reading = names.reading(name)
    if reading != regular.spellings[0]:
        if any(other.spellings[0] == reading for other in visit.club.regulars.values()):
            raise Refusal(
                "name-taken",
                say("There is already a regular called {name}. If it is one person, merge them.", name=name),
            )
        _release(visit.club, reading)
        regular.was, regular.spellings[0] = (regular.spellings[0], visit.now_ms), reading
    regular.name, regular.only_at = name, None


def merge(visit: Visit, regular_id: str, into_id: str) -> None:
    visit.keeper()
    club = visit.club
    leaving, staying = require(club, regular_id), require(club, into_id)
    if leaving is staying:
        raise BadField("same-regular", "Choose two different regulars to merge.")
    del club.regulars[regular_id]
    staying.played += leaving.played
    absorb(club, regular_id, leaving, into_id)
    club.rewrite_past(*GAMES)


def absorb(club: Club, regular_id: str, regular: Regular, into_id: str) -> None:
    """From now on that id and that regular's names mean `into_id`."""
    staying = club.regulars[into_id]
    staying.spellings = list(dict.fromkeys([*staying.spellings, *regular.spellings]))[:MAX_SPELLINGS]
    staying.last_ms, staying.only_at = max(staying.last_ms, regular.last_ms), None
    if regular_id != into_id:
        club.merged = {was: into_id if now == regular_id else now for was, now in club.merged.items()}
        club.merged[regular_id] = into_id


def remove(visit: Visit, regular_id: str) -> None:
    """Their games stay, under the name that they played by, but they leave the standings."""
    visit.keeper()
    club = visit.club
    if require(club, regular_id).played:
        club.rewrite_past(*GAMES)
    del club.regulars[regular_id]
    club.merged = {was: now for was, now in club.merged.items() if now != regular_id}
