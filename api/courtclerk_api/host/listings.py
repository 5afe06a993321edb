"""Errands that look over every table or club for the host page."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, TypeVar

from redis import Redis

from courtclerk_clubs import regulars
from courtclerk_clubs.clubs import Clubs
from courtclerk_clubs.records import Club
from courtclerk_rules.refusal import Missing
from courtclerk_tables.store import Store
from courtclerk_tables.table import Status

MOST_LISTED = 50
MOST_NAMES = 8


@dataclass
class HostedTable:
    code: str
    game: str
    status: Status
    names: list[str]
    used_ms: int

    def text(self) -> str:
        return " ".join([self.code, self.game, *self.names])


@dataclass
class HostedClub:
    id: str
    name: str | None
    names: Annotated[list[str], "Its latest regulars."]
    results: int
    used_ms: int

    def text(self) -> str:
        return " ".join([self.id, self.name or "", *self.names])


@dataclass
class Hosted:
    tables: Annotated[list[HostedTable], "The 50 that were used last, of those that match."]
    table_count: int
    clubs: list[HostedClub]
    club_count: int


Listed = TypeVar("Listed", HostedTable, HostedClub)


def everything(redis: Redis, query: str) -> Hosted:
    tables, clubs = _matching(_tables(Store(redis)), query), _matching(map(about, Clubs(redis).all()), query)
    return Hosted(tables[:MOST_LISTED], len(tables), clubs[:MOST_LISTED], len(clubs))


def about(club: Club) -> HostedClub:
    used_ms = max([club.made_ms, *(regular.last_ms for regular in club.regulars.values())])
    names = [regular.name for regular in regulars.listed(club)[:MOST_NAMES]]
    return HostedClub(club.id, club.name, names, club.results, used_ms)


def _tables(store: Store) -> Iterator[HostedTable]:
    for code in set(store.codes()):
        with suppress(Missing):
            table = store.peek(code)
            yield HostedTable(code, table.game.title, table.status, table.roster.names, table.progress.updated_ms)


def _matching(found: Iterator[Listed], query: str) -> list[Listed]:
    words = query.casefold().split()
    kept = [each for each in found if all(word in each.text().casefold() for word in words)]
    return sorted(kept, key=lambda each: each.used_ms, reverse=True)
