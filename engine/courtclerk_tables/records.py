"""What is stored for a table. Changing a field here or in a game's state needs a step in `formats`."""

from typing import Annotated, Any, Literal

import msgspec

from courtclerk_players import Level
from courtclerk_rules.journal import Notice
from courtclerk_tables.formats import FORMAT

Purpose = Literal["move", "teammate", "display"]
MAX_THINK_MS = 10_000


class Member(msgspec.Struct, omit_defaults=True):
    """The holder of one token."""

    id: int
    clerk: bool = False
    seat: int | None = None
    asks_for: int | None = None
    """A seat whose claim awaits the Clerk's approval."""
    display: bool = False
    push: bool = False
    person: int | None = None
    """With teams: who holds it, as a key of the roster's `people`."""


class Person(msgspec.Struct):
    """One of a team. They keep their name and firm when their phone changes."""

    name: str
    seat: int


class Computer(msgspec.Struct):
    level: Level
    think_ms: Annotated[int, msgspec.Meta(ge=0, le=MAX_THINK_MS)]


class Rejoin(msgspec.Struct):
    """What a rejoin code grants."""

    issuer: int | None
    """A member's id, or None for the host."""
    purpose: Purpose
    expires_ms: int


class Patron(msgspec.Struct):
    """Who is sent the table's reports. No view, journal or export holds any of it."""

    id: str
    sponsor: str
    """Which of the patron's people opened the first table of the evening."""
    trusted: bool
    """One of the patron's people opened this very table."""
    opened_ms: int
    started_ms: int = 0
    told_before: bool = False
    """The game was over when the table was opened from a file, so its end is no news."""


class Roster(msgspec.Struct, kw_only=True):
    """Who is at the table. It changes rarely, and undo never touches it."""

    format: int = FORMAT
    game: str
    options: msgspec.Raw
    seed: bytes
    names: list[str]
    members: dict[str, Member] = {}
    """By the hash of the token."""
    members_ever: int = 0
    rejoins: dict[str, Rejoin] = {}
    """By the hash of the code."""
    locked: bool = False
    edition: str | None = None
    next_table: str | None = None
    went_home: list[int] = []
    """Seats that the Clerk plays for someone who has left, for as long as no phone takes them."""
    previous_table: str | None = None
    farewells: dict[str, str] = {}
    """By the hash of a token that has ended: why, as a key of `FAREWELLS`."""
    patron: Patron | None = None
    people: dict[int, Person] = {}
    people_ever: int = 0
    computers: dict[int, Computer] = {}
    """By seat. No phone holds such a seat."""


class StoredEntry(msgspec.Struct, omit_defaults=True):
    id: int
    step: int
    """The version that wrote it. Undo marks a whole step."""
    at_ms: int
    kind: str
    data: dict[str, Any]
    seat: int | None
    by_clerk: bool
    audience: tuple[int, ...] | None
    member: str | None = None
    """With teams: the name of the person who acted for `seat`."""


class Snapshot(msgspec.Struct, kw_only=True):
    """A game at one moment: what undo brings back."""

    format: int = FORMAT
    game: str
    state: msgspec.Raw
    draws: int
    step: int
    at_ms: int
    """When its clocks were last read."""


class Progress(msgspec.Struct, kw_only=True):
    """What every command rewrites."""

    format: int = FORMAT
    version: int = 0
    prompt: int | None = None
    moved: int = 0
    """The version at which the game itself last changed."""
    snapshot: Snapshot | None = None
    """Written apart, as a list of one, so that the store can move it to the undo steps without logging it again."""
    counting: bool = True
    """False only if the snapshot is known to have no countdown running."""
    undo_steps: int = 0
    redo_steps: int = 0
    entries: int = 0
    latest: list[StoredEntry] = []
    notices: list[Notice] = []
    updated_ms: int = 0
    marks: dict[int, str] = {}
    """By a member's id: the mark that came with its latest change."""
    computers_held: bool = False
    """They wait for the Clerk, as after an undo."""
