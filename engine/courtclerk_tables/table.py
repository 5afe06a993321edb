"""A table as it was loaded at one instant."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from courtclerk_players import Level
from courtclerk_rules import play
from courtclerk_rules.authority import Sender
from courtclerk_rules.game import AnyGame, Options, State
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import BadField, Forbidden, Refusal, Unidentified
from courtclerk_rules.registry import GAMES
from courtclerk_tables import codes
from courtclerk_tables.absences import Absence
from courtclerk_tables.farewells import FAREWELLS, NO_PLACE
from courtclerk_tables.formats import decoder
from courtclerk_tables.presence import Presence
from courtclerk_tables.records import Member, Progress, Roster, Snapshot

Status = Literal["lobby", "playing", "finished"]


def state_in(snapshot: Snapshot) -> State:
    state: State = decoder(GAMES[snapshot.game].state_type).decode(snapshot.state)
    return state


class Stored(NamedTuple):
    """A table's records as the store has them. Empty where it has none."""

    roster: bytes = b""
    progress: bytes = b""
    snapshot: bytes = b""


@dataclass
class Table:
    code: str
    revision: int
    """Counts every write, also those that no phone can see and that leave `version` alone."""
    roster: Roster
    progress: Progress
    now_ms: int
    presence: Presence
    stored: Stored = field(default_factory=Stored)
    absence: Absence | None = None
    packed_bytes: int = 0
    """The size of a history that is still packed. Only `Store.peek` leaves it so."""

    @property
    def game(self) -> AnyGame:
        return GAMES[self.roster.game]

    @property
    def options(self) -> Options:
        options: Options = decoder(self.game.options_type).decode(self.roster.options)
        return options

    @cached_property
    def state(self) -> State | None:
        return state_in(self.progress.snapshot) if self.progress.snapshot else None

    @property
    def status(self) -> Status:
        if self.state is None:
            return "lobby"
        return "finished" if self.state.result else "playing"

    @property
    def deadline_ms(self) -> int | None:
        """The earlier of the question's and the playing period's."""
        return play.deadline(self.state) if self.state else None

    def started(self) -> State:
        if self.state is None:
            raise Refusal("not-started", "The game hasn't started yet.")
        return self.state

    def playing(self) -> State:
        if self.started().result:
            raise Refusal("game-over", "The game is over.")
        return self.started()

    def require_lobby(self) -> None:
        if self.state is not None:
            raise Refusal("already-started", "The game has already started.")

    def require_seat(self, seat: int) -> int:
        if seat >= len(self.roster.names):
            raise BadField("no-such-seat", say("There is no seat {seat} at this table.", seat=seat))
        return seat

    def holders(self, seat: int) -> list[Member]:
        return [member for member in self.roster.members.values() if member.seat == seat]

    def clerks(self) -> list[Member]:
        return [member for member in self.roster.members.values() if member.clerk]

    def claimed(self) -> frozenset[int]:
        phones = self.roster.members.values()
        playing = [member for member in phones if not self.sits_out(member)] if self.roster.people else phones
        return frozenset([member.seat for member in playing if member.seat is not None])

    def self_playing(self) -> frozenset[int]:
        """The seats whose hands aren't the Clerk's to see or to play: those of phones and of computers."""
        return self.claimed().union(self.roster.computers)

    def level_of(self, seat: int) -> Level | None:
        computer = self.roster.computers.get(seat)
        return computer.level if computer else None

    @property
    def computers_wait(self) -> bool:
        return self.progress.computers_held and bool(self.roster.computers) and self.status == "playing"

    @property
    def has_teams(self) -> bool:
        return self.game.teams is not None and self.game.teams.wanted(self.options)

    def sits_out(self, member: Member) -> bool:
        """Whether this phone's person has changed sides too lately to see its seat's secrets, or to act for it."""
        if member.person is None or member.seat is None or self.game.teams is None or self.state is None:
            return False
        return self.game.teams.sits_out(self.state, member.person, member.seat)

    def sender(self, member: Member) -> Sender:
        if not self.sits_out(member):
            return Sender(member.seat, member.clerk, self.self_playing(), member.person if self.has_teams else None)
        if member.clerk:
            return Sender(None, True, self.self_playing())
        raise Forbidden("sitting-out", "You joined this firm in the middle of a case. You play from the next one.")

    def member_with(self, token: str | None) -> Member | None:
        if token is None or codes.table_of(token) != self.code:
            return None
        return self.roster.members.get(codes.token_digest(token))

    def identify(self, token: str | None) -> Member:
        if member := self.member_with(token):
            return member
        if token is None:
            raise Unidentified("no-token", "Join this table first.")
        if len(codes.table_of(token)) == codes.CODE_LENGTH and "." in token and codes.table_of(token) != self.code:
            raise Forbidden("wrong-table", "That token belongs to another table.")
        why = self.roster.farewells.get(codes.token_digest(token), "")
        raise Unidentified("unknown-token", FAREWELLS.get(why, NO_PLACE))
