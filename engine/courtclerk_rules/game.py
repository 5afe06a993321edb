"""What a game is made of. `play` runs one, and docs/adding-a-game.md is the recipe."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Generic, Literal, NamedTuple, TypeVar

from courtclerk_rules.casebook import CaseBook
from courtclerk_rules.chance import Chance
from courtclerk_rules.clock import Clock
from courtclerk_rules.journal import Entry, Happening, Notice, NoticeKind, entry_of
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import BadField, Refusal

CardMode = Literal["box", "app"]


@dataclass(frozen=True, kw_only=True)
class Options:
    cards: Annotated[CardMode, "`box`: real cards. `app`: the server shuffles and deals."] = "box"


@dataclass
class Result:
    winners: list[int]
    losers: list[int]
    reason: str


@dataclass(kw_only=True)
class State:
    """What every game's state holds. It is stored as JSON, so its fields are plain data."""

    seats: int
    cards: CardMode
    retired: list[int] = field(default_factory=list)
    """Seats whose players went home, and that the game carries on without."""
    clock: Clock | None = None
    """The current question's countdown."""
    period: Clock | None = None
    """The whole game's countdown."""
    result: Result | None = None
    reversed_payments: list[int] = field(default_factory=list)
    """By their ids in the journal. They are kept here so that undo takes a reversal back whole."""

    def present(self) -> list[int]:
        return [seat for seat in range(self.seats) if seat not in self.retired]

    def left_of(self, seat: int) -> int:
        """The next seat clockwise that is still playing."""
        return min(self.present(), key=lambda other: (other - seat - 1) % self.seats)

    def require_seat(self, seat: int) -> int:
        """Checks a seat that a command names."""
        if not 0 <= seat < self.seats:
            raise BadField(
                "no-such-seat",
                say("There is no seat {seat}: seats run from 0 to {last}.", seat=seat, last=self.seats - 1),
            )
        if seat in self.retired:
            raise Refusal("seat-left", "{gone} has left the game.", gone=seat)
        return seat


class Actor(NamedTuple):
    seat: int
    """The seat that acts: the sender's own, or the one that the Clerk acts for."""
    clerk: bool


@dataclass
class Context:
    """Everything from outside that a rule may use, and where it writes what happened."""

    now_ms: int
    chance: Chance
    book: CaseBook | None = None
    actor: Actor | None = None
    """None at the start, at a deadline and when the Clerk ends the game."""
    entries: list[Entry] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    away: frozenset[int] = frozenset()
    """Seats whose players went home, but that the game can't do without. The Clerk plays them."""
    times_met: Callable[[Sequence[str]], list[int]] | None = None
    """How often this group's earlier games have shown each of these cards. None if nobody keeps count."""
    meetings: list[str] = field(default_factory=list)
    """The cards that this step shows, by the names that `times_met` takes."""
    teams: list[list[int]] | None = None
    """With teams: the ids of each seat's people."""
    member: int | None = None
    """With teams: the person who acts for their own seat."""

    @property
    def seat(self) -> int:
        if self.actor is None:
            raise LookupError("no seat is acting")
        return self.actor.seat

    @property
    def by_clerk(self) -> bool:
        return self.actor is not None and self.actor.clerk

    def record(self, kind: Happening | str, /, **data: Any) -> None:
        """Writes to the journal for everyone."""
        self.entries.append(entry_of(kind, data))

    def confide(self, seat: int, kind: Happening | str, /, **data: Any) -> None:
        """Writes to the journal for one seat's eyes."""
        self.entries.append(entry_of(kind, data, (seat,)))

    def notify(self, kind: NoticeKind, seat: int) -> None:
        self.notices.append(Notice(kind, seat))


@dataclass(frozen=True)
class Question:
    """What the table is waiting for."""

    key: Hashable
    """Stays the same while people answer together, and differs once the question has passed."""
    seats: tuple[int, ...]
    """Who has yet to answer, in order."""
    notice: NoticeKind | None = "turn"
    """What those seats are told when the question opens."""


S = TypeVar("S", bound=State)
C = TypeVar("C")
Opt = TypeVar("Opt", bound=Options)


@dataclass(frozen=True)
class Rule(Generic[S, C]):
    name: str
    example: C
    """A typical command, for the API reference. Its class is the command's schema."""
    apply: Callable[[S, C, Context], None]
    """Changes the state in place. After a `Refusal` the caller throws that state away."""
    when: Callable[[S, Actor], Refusal | None]
    """Why the actor can't send this now, whatever its fields. It reads only what everyone may know.

    What it allows a seat, it also allows the Clerk acting for that seat.
    """
    clerk_only: bool = False
    private: bool = False
    """With app cards it rests on a hidden hand, so a claimed seat sends it from its own phone only."""
    hand_allows: Callable[[S, int], bool] | None = None
    """Whether that hidden hand lets the seat send it at all. If not, the seat's own `actions` leave it out."""
    timing: Literal["answer", "together", "aside"] = "answer"
    """An `answer` always closes the prompt. The others close it only if the question's key changes.

    `together` is for what several seats each send once: there, a seated Clerk's secret choice is always their own.
    """


@dataclass(frozen=True)
class Payment:
    """A `transfer` entry of the journal. An account of None is the court's."""

    entry: int
    payer: int | None
    payee: int | None
    amount: int
    reason: str
    note: str | None
    at_ms: int
    step: Sequence[Entry] = ()
    """The public entries that were written with it."""


@dataclass(frozen=True)
class Reversal(Generic[S]):
    """How a game with money takes back one old payment."""

    reasons: frozenset[str]
    """The kinds of payment that can be reversed."""
    require_possible: Callable[[S, Payment], None]
    """Refuses one that can't be reversed just now. It reads only what everyone may know, and changes nothing."""
    apply: Callable[[S, Payment, int, Context], None]
    """Returns the money, and pays the given amount, which may be 0, in its place."""


@dataclass(frozen=True)
class Teams(Generic[S, Opt]):
    """How a game lets several named people play one seat. They come and go at any time, outside undo."""

    wanted: Callable[[Opt], bool]
    known: Callable[[S], list[list[int]] | None]
    """Each seat's people, as the game last heard."""
    regroup: Callable[[S, list[list[int]]], None]
    """Takes note of who is in which seat now. It never closes a question."""
    stop_waiting: Callable[[S, Context], None]
    """Closes a question that waited only for people who have gone."""
    sits_out: Callable[[S, int, int], bool]
    """Whether that person, in that seat, is only an onlooker for now: they see no secret and can't act."""


def _nothing_to_check(options: Any, seats: int | None) -> None:
    """Most options are valid whenever each field is."""


def _no_clock(state: State, court: Context) -> None:
    """For games without that countdown."""


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S, Opt]):
    id: str
    title: str
    seats: range
    options_type: type[Opt]
    state_type: type[S]
    view_type: type
    rules: tuple[Rule[S, Any], ...]
    happenings: tuple[type[Happening], ...] = ()
    """The kinds of journal entry that are this game's own."""
    start: Callable[[Opt, int, int, Context], S]
    """From the options, the number of seats and the first seat."""
    question: Callable[[S], Question]
    view: Callable[[S, int | None], object]
    """What one seat sees, or with None what anyone does. Built up, never made by deleting keys."""
    sees_more: Callable[[S, int], bool] = lambda state, seat: state.cards == "app"
    """Whether the seat's view may differ from anyone's. If not, the one public view serves it too."""
    check: Callable[[S], None]
    """The invariants, run before every commit."""
    finish: Callable[[S, Context], None]
    """Sets `result` from the standings, for a game that the Clerk ends early."""
    retire: Callable[[S, int, Context], bool] = lambda state, seat, court: False
    """Carries on without a seat and adds it to `retired`, or returns False and changes nothing."""
    on_clock: Callable[[S, Context], None] = _no_clock
    """Called when `clock` has run out and has been cleared."""
    on_period: Callable[[S, Context], None] = _no_clock
    """Called when `period` has run out and has been cleared."""
    check_options: Callable[[Opt, int | None], None] = _nothing_to_check
    """Refuses options that can't be played. The number of seats is None until the start."""
    public_options: Callable[[Opt], Opt] = lambda options: options
    book_id: Callable[[Opt], str | None] = lambda options: None
    """The Verdict Book that `Context.book` should hold."""
    book_fee: Callable[[Opt], int | None] = lambda options: None
    """The Appeal Cost of that book's cases that have none."""
    reversal: Reversal[S] | None = None
    teams: Teams[S, Opt] | None = None

    def rule(self, name: str) -> Rule[S, Any]:
        return next(rule for rule in self.rules if rule.name == name)


AnyGame = Game[Any, Any]
