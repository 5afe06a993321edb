"""What each token sees of a table. The parts that phones share are built and encoded once."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import Annotated, Any

from msgspec import Raw
from msgspec.json import encode

from courtclerk_players import Level
from courtclerk_rules.authority import Authority, Sender
from courtclerk_rules.journal import NoticeKind
from courtclerk_tables import journal, seating
from courtclerk_tables.records import Member
from courtclerk_tables.table import Status, Table


@dataclass
class MemberView:
    id: int
    name: str
    claimed: Annotated[bool, "False for one without a phone, as after an import. Joining by that name claims it."]
    online: bool
    sits_out: Annotated[bool, "They changed sides during the open case, and only watch until it is over."]


@dataclass
class SeatView:
    seat: int
    name: str
    claimed: bool
    online: bool
    left: Annotated[bool, "The player went home, and the game carries on without them."]
    requested: Annotated[bool, "A phone awaits the Clerk's approval for it."]
    members: Annotated[list[MemberView], "With teams: the firm's people."] = field(default_factory=list)
    computer: Annotated[Level | None, "The level of the computer that plays it. Such a seat isn't `claimed`."] = None


@dataclass
class You:
    seat: int | None
    clerk: bool
    asks_for: Annotated[int | None, "The seat for which you await the Clerk's approval."]
    display: bool
    member: Annotated[int | None, "With teams: your `id` among your seat's `members`."] = None


@dataclass
class ClerkView:
    seat: int | None
    online: bool
    take_over_at_ms: Annotated[int | None, "While the Clerk is offline: from when a player may take over."]


@dataclass
class ClockView:
    length_ms: int
    paused_left_ms: int | None


@dataclass
class TableView:
    """The API reference has one for each game, with that game's `options` and `state`."""

    code: str
    game: str
    version: int
    status: Status
    options: Any
    seats: Annotated[list[SeatView], "Clockwise."]
    you: You
    clerk: ClerkView
    locked: bool
    prompt: Annotated[int | None, "Names the open question. Send it with an answer."]
    waiting: Annotated[list[int], "The seats that have yet to answer it."]
    deadline_ms: Annotated[int | None, "When the prompt's clock runs out. Null while it is paused."]
    clock: ClockView | None
    ends_at_ms: Annotated[int | None, "When the playing period ends."]
    now_ms: int
    actions: Annotated[list[str], "The game's commands that you may send now."]
    seat_actions: Annotated[
        list[list[str]],
        "For the Clerk: the commands that may be sent for each `seat`. A computer's own moves are left out.",
    ]
    can_undo: bool
    can_redo: bool
    winners: list[int]
    losers: list[int]
    end_reason: str | None
    next_table: Annotated[str | None, "The code of the table where these people play again."]
    latest: Annotated[list[journal.JournalEntry], "What this version added to the journal."]
    notices: Annotated[list[NoticeKind], "What this version calls your seat's attention to."]
    state: Any
    marks: Annotated[list[str], "The latest `X-Court-Clerk-Mark` of each phone, whose change this view includes."] = (
        field(default_factory=list)
    )
    computers_wait: Annotated[bool, "The computer players wait for the Clerk, as they do after an undo."] = False


def seat_views(table: Table) -> list[SeatView]:
    members = table.roster.members.values()
    claimed, requested = table.claimed(), {member.asks_for for member in members}
    online = {member.seat for member in members if member.id in table.presence.online}
    left = table.state.retired if table.state else []
    teams = _teams(table) if table.has_teams else {}
    return [
        SeatView(
            seat,
            name,
            seat in claimed,
            seat in online,
            seat in left,
            seat in requested,
            teams.get(seat, []),
            table.level_of(seat),
        )
        for seat, name in enumerate(table.roster.names)
    ]


def _teams(table: Table) -> dict[int, list[MemberView]]:
    phones = {member.person: member for member in table.roster.members.values()}
    teams: dict[int, list[MemberView]] = {}
    for key, person in table.roster.people.items():
        phone = phones.get(key)
        online, sits_out = (phone.id in table.presence.online, table.sits_out(phone)) if phone else (False, False)
        teams.setdefault(person.seat, []).append(MemberView(key, person.name, phone is not None, online, sits_out))
    return teams


def _clerk_view(table: Table) -> ClerkView:
    clerks = table.clerks()
    online = any(clerk.id in table.presence.online for clerk in clerks)
    take_over_at_ms = None if online else table.presence.clerk_seen_ms + seating.TAKE_OVER_AFTER_MS
    return ClerkView(clerks[0].seat if clerks else None, online, take_over_at_ms)


def _encoded(part: object) -> Any:
    return Raw(encode(part))


class Views:
    def __init__(self, table: Table) -> None:
        self.table = table
        state, progress = table.state, table.progress
        clock, result = state.clock if state else None, state.result if state else None
        self._authority = Authority(table.game, state) if state else None
        self._claimed = table.self_playing()
        self._any_private = any(entry.audience for entry in progress.latest)
        self._has_teams = table.has_teams
        self._by_role: dict[tuple[int | None, bool, int | None, bool, int | None], bytes] = {}
        self._by_sender: dict[tuple[int | None, bool], tuple[Any, list[str], list[list[str]]]] = {}
        # Filled in anew for each role, then encoded at once.
        self._view = TableView(
            code=table.code,
            game=table.roster.game,
            version=progress.version,
            status=table.status,
            options=_encoded(table.game.public_options(table.options)),
            seats=_encoded(seat_views(table)),
            you=You(None, False, None, False),
            clerk=_encoded(_clerk_view(table)),
            locked=table.roster.locked,
            prompt=progress.prompt,
            waiting=list(self._authority.waiting) if self._authority else [],
            deadline_ms=clock.ends_at_ms if clock else None,
            clock=ClockView(clock.length_ms, clock.paused_left_ms) if clock else None,
            ends_at_ms=state.period.ends_at_ms if state and state.period else None,
            now_ms=table.now_ms,
            actions=[],
            seat_actions=[],
            can_undo=progress.undo_steps > 0,
            can_redo=progress.redo_steps > 0,
            winners=result.winners if result else [],
            losers=result.losers if result else [],
            end_reason=result.reason if result else None,
            next_table=table.roster.next_table,
            latest=_encoded(journal.shown(progress.latest, None)),
            notices=[],
            state=None,
            marks=sorted(progress.marks.values()),
            computers_wait=table.computers_wait,
        )

    def of(self, member: Member) -> bytes:
        role = (member.seat, member.clerk, member.asks_for, member.display, member.person if self._has_teams else None)
        if role not in self._by_role:
            self._by_role[role] = self._build(You(*role), None if self.table.sits_out(member) else member.seat)
        return self._by_role[role]

    @cached_property
    def _public_state(self) -> Any:
        return _encoded(self.table.game.view(self.table.state, None))

    def _build(self, you: You, seat: int | None) -> bytes:
        """`seat` is the one whose secrets and commands this phone has."""
        table, view, authority = self.table, self._view, self._authority
        view.you = you
        view.notices = [notice.kind for notice in table.progress.notices if notice.seat == seat]
        if self._any_private:
            view.latest = journal.shown(table.progress.latest, seat)
        if authority:
            sender = (seat, you.clerk)
            if sender not in self._by_sender:
                self._by_sender[sender] = self._game_for(Sender(*sender, self._claimed), authority)
            view.state, view.actions, view.seat_actions = self._by_sender[sender]
        return encode(view)

    def _game_for(self, sender: Sender, authority: Authority) -> tuple[Any, list[str], list[list[str]]]:
        """The state, the actions and the seats' actions. All of a team's phones share them."""
        table = self.table
        own = sender.seat is not None and table.game.sees_more(table.state, sender.seat)
        state = _encoded(table.game.view(table.state, sender.seat)) if own else self._public_state
        if not sender.clerk:
            return state, authority.actions(sender), []
        by_seat = [authority.actions(sender, seat) for seat in range(len(table.roster.names))]
        for seat in table.roster.computers:
            by_seat[seat] = [name for name in by_seat[seat] if table.game.rule(name).clerk_only]
        return state, list(dict.fromkeys(chain.from_iterable(by_seat))), by_seat
