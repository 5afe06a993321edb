"""What a table writes in the journal, whatever its game. People are named, since seats can be reordered."""

from dataclasses import dataclass
from typing import Annotated, Any

from courtclerk_players import Level
from courtclerk_rules.journal import Happening


@dataclass(frozen=True)
class Retold:
    """A public entry of the step that was undone or redone."""

    kind: str
    data: Annotated[dict[str, Any], "As in a `JournalEntry` of this `kind`."]


@dataclass(frozen=True)
class TableOpened(Happening):
    """The table was made."""

    kind = "table-opened"


@dataclass(frozen=True)
class OptionsChanged(Happening):
    """The Clerk changed the game or its options."""

    kind = "options-changed"


@dataclass(frozen=True)
class PlayerAdded(Happening):
    """A seat was added."""

    kind = "player-added"
    name: str


@dataclass(frozen=True)
class PlayerRemoved(Happening):
    """A seat was removed before the start."""

    kind = "player-removed"
    name: str


@dataclass(frozen=True)
class Renamed(Happening):
    """A player, a firm or a member took another name."""

    kind = "renamed"
    was: str
    name: str


@dataclass(frozen=True)
class SeatsOrdered(Happening):
    """The Clerk changed the order of the seats."""

    kind = "seats-ordered"
    names: list[str]


@dataclass(frozen=True)
class SeatClaimed(Happening):
    """A phone took a seat."""

    kind = "seat-claimed"
    name: str


@dataclass(frozen=True)
class SeatRequested(Happening):
    """A phone asked the Clerk for a seat."""

    kind = "seat-requested"
    name: str


@dataclass(frozen=True)
class ClaimDeclined(Happening):
    """The Clerk turned that request down."""

    kind = "claim-declined"
    name: str


@dataclass(frozen=True)
class SeatFreed(Happening):
    """A seat no longer has a phone."""

    kind = "seat-freed"
    name: str


@dataclass(frozen=True)
class PhoneChanged(Happening):
    """A player carried on from another phone."""

    kind = "phone-changed"
    name: Annotated[str | None, "Null for a Clerk with no seat."]


@dataclass(frozen=True)
class TeammateJoined(Happening):
    """A second phone now shares a seat."""

    kind = "teammate-joined"
    name: str | None


@dataclass(frozen=True)
class TableLocked(Happening):
    """The Clerk closed the table to newcomers."""

    kind = "table-locked"


@dataclass(frozen=True)
class TableUnlocked(Happening):
    """The Clerk opened the table to newcomers."""

    kind = "table-unlocked"


@dataclass(frozen=True)
class ClerkHandedOver(Happening):
    """The Clerk made somebody else the Clerk."""

    kind = "clerk-handed-over"
    name: str


@dataclass(frozen=True)
class ClerkTakenOver(Happening):
    """A player took over from a Clerk who had gone."""

    kind = "clerk-taken-over"
    name: str | None


@dataclass(frozen=True)
class ClerkRecovered(Happening):
    """A new phone became the Clerk, by the recovery code."""

    kind = "clerk-recovered"


@dataclass(frozen=True)
class MemberJoined(Happening):
    """With teams: a person joined a firm."""

    kind = "member-joined"
    name: str
    firm: str


@dataclass(frozen=True)
class MemberMoved(Happening):
    """With teams: a person changed firms."""

    kind = "member-moved"
    name: str
    firm: str


@dataclass(frozen=True)
class MemberLeft(Happening):
    """With teams: a person left their firm."""

    kind = "member-left"
    name: str
    firm: str


@dataclass(frozen=True)
class TeamsSpread(Happening):
    """With teams: the Clerk evened the firms out."""

    kind = "teams-spread"


@dataclass(frozen=True)
class WentHome(Happening):
    """A player left, and the game carries on without them."""

    kind = "went-home"
    name: str


@dataclass(frozen=True)
class ClerkPlaysSeat(Happening):
    """A player left whom the game can't do without, so the Clerk plays their seat."""

    kind = "clerk-plays-seat"
    name: str


@dataclass(frozen=True)
class ComputerSeated(Happening):
    """A computer took a seat, or its level or pace was changed."""

    kind = "computer-seated"
    name: str
    level: Level


@dataclass(frozen=True)
class ComputerUnseated(Happening):
    """The Clerk took a seat back from its computer."""

    kind = "computer-unseated"
    name: str


@dataclass(frozen=True)
class ComputerFailed(Happening):
    """A computer found no move, so the Clerk plays its seat."""

    kind = "computer-failed"
    name: str


@dataclass(frozen=True)
class ComputersResumed(Happening):
    """The Clerk let the computers play on."""

    kind = "computers-resumed"


@dataclass(frozen=True)
class ComputerSaid(Happening):
    """A computer's line, made of public facts, with the move of the same step."""

    kind = "computer-said"
    seat: int
    remark: str
    facts: dict[str, Any]


@dataclass(frozen=True)
class ComputerReasoned(Happening):
    """Why a computer made the move of the same step. The journal shows it only once the game is over."""

    kind = "computer-reasoned"
    seat: int
    remark: str
    facts: dict[str, Any]


@dataclass(frozen=True)
class HandLookedAt(Happening):
    """The Clerk's phone showed a seat's hidden cards."""

    kind = "hand-looked-at"
    name: str


@dataclass(frozen=True)
class BookOpened(Happening):
    """The Clerk was shown the Verdict Book's figures for accepted verdicts."""

    kind = "book-opened"


@dataclass(frozen=True)
class BookCopied(Happening):
    """The table's Verdict Book was copied."""

    kind = "book-copied"


@dataclass(frozen=True)
class Undo(Happening):
    """The Clerk took a step back."""

    kind = "undo"
    step: int
    entries: Annotated[list[Retold] | None, "That step's public entries."] = None


@dataclass(frozen=True)
class Redo(Happening):
    """The Clerk made an undone step again."""

    kind = "redo"
    step: int
    entries: Annotated[list[Retold] | None, "That step's public entries."] = None


@dataclass(frozen=True)
class ClockGivenBack(Happening):
    """The server was away during a countdown, and gave the time back."""

    kind = "clock-given-back"
    seconds: Annotated[int, "What the countdown now has left."]
    away_seconds: int


@dataclass(frozen=True)
class FinishedEarly(Happening):
    """The Clerk ended the game."""

    kind = "finished-early"


@dataclass(frozen=True)
class PlayingAgain(Happening):
    """The Clerk opened the next table."""

    kind = "playing-again"
    game: str


@dataclass(frozen=True)
class NextTableDeleted(Happening):
    """That next table was deleted."""

    kind = "next-table-deleted"


@dataclass(frozen=True)
class Exported(Happening):
    """The table was saved to a file, with its secrets."""

    kind = "exported"


@dataclass(frozen=True)
class Imported(Happening):
    """The table was made from a file."""

    kind = "imported"
