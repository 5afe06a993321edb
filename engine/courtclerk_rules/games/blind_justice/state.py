"""A game of Blind Justice as it is stored."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from courtclerk_rules.bank import Bank
from courtclerk_rules.casebook import ChanceCard, Level
from courtclerk_rules.game import State
from courtclerk_rules.games.blind_justice.decks import CourtDecks
from courtclerk_rules.games.blind_justice.layout import RECESS, Space
from courtclerk_rules.games.blind_justice.room import Room
from courtclerk_rules.records import listed
from courtclerk_rules.refusal import Broken

STAKE = 50_000
SUPERIOR_MINIMUM = 300_000
SUPREME_MINIMUM = 3_000_000
AWARD_STEP = 1_000
MAX_HELD_CARDS = 40
MAX_LEARNED = 300
KEPT_FEATS = 4

Phase = Literal["move", "pleading", "deliberating", "verdict", "appeal"]
Court = Literal["district", "superior", "supreme"]
Decision = Literal["unanimous", "lowest", "silence", "spoken"]


@dataclass
class Held:
    name: str
    card: ChanceCard | None = None
    """None for a card from the box, which the table carries out."""
    index: int | None = None


@dataclass
class Firm:
    level: Court = "district"
    on_recess: bool = True
    bankrupt: bool = False
    immune: bool = False
    """It played an immunity card, and can't be sued until its turn comes round."""
    demoted: bool = False
    """It was sent down to Recess and hasn't moved since, so it can't be on an entrance arrow."""
    held: list[Held] = field(default_factory=list)
    space: int = RECESS
    """On the app's board: its pawn's place in its court."""
    tried: int = 0
    """In a short game: the cases that it has finished."""

    @property
    def deck_level(self) -> Level:
        return "district" if self.level == "district" else "superior"


@dataclass
class PawnMove:
    turn_number: int
    seat: int
    die: int
    level: Level
    start: int
    end: int


@dataclass
class Board:
    last_move: PawnMove | None = None
    open_space: Space | None = None
    """Where the mover landed, while that waits for a defendant or for a Chance card from the box."""


@dataclass
class Trial:
    """The attorney is the firm whose turn it is. The book's award is never stored before an appeal."""

    level: Level
    tenders: list[int | None]
    case: str | None = None
    title: str | None = None
    facts: str | None = None
    claim: int | None = None
    appeal_cost: int | None = None
    award: int | None = None
    decided_by: Decision | None = None
    fee_waived: bool = False
    namesake: Level | None = None
    """The book knows this label only from that other court's deck, so it may be another case."""
    demand: int | None = None
    room: Room | None = None


@dataclass
class Verdict:
    """What the Verdict Book says of a case."""

    case: str | None
    award: int
    title: str | None = None
    outcome: str | None = None


@dataclass
class AppealResult:
    verdict: Verdict
    jury_award: int
    cost: int
    won: bool
    """The book gave more than the jury: the cost is refunded and the attorney moves again."""
    gain: int
    """How much better off the attorney is than by accepting. Negative when worse off."""


@dataclass
class SettlementResult:
    defendant: int
    amount: int
    die: int
    won: bool
    owed: int
    paid: int


@dataclass
class Reveal:
    """The latest thing for every phone to show. Exactly one of its parts is set."""

    number: int
    seat: int
    appeal: AppealResult | None = None
    settlement: SettlementResult | None = None
    chance: ChanceCard | None = None
    look_up: Verdict | None = None
    die: int | None = None
    namesake: Annotated[Verdict | None, "With `look_up`: the other deck's case of the same number."] = None


@dataclass
class Lesson:
    """What the table typed from the printed card and book."""

    case: str
    award: int
    appeal_cost: int
    level: Level


@dataclass
class Feat:
    seat: int
    amount: int
    case: str | None = None
    title: str | None = None


@dataclass
class Tally:
    """Running figures for the closing summary."""

    tenders: list[int]
    tendered: list[int]
    biggest_award: Feat | None = None
    best_appeal: Feat | None = None
    biggest_settlement: Feat | None = None
    trials: int = 0
    trials_paid: int = 0
    appeals: int = 0
    appeals_won: int = 0
    settlements: int = 0
    settlements_paid: int = 0
    bankruptcies: int = 0
    top_awards: list[Feat] = field(default_factory=list)
    top_appeals: list[Feat] = field(default_factory=list)
    top_settlements: list[Feat] = field(default_factory=list)

    def __post_init__(self) -> None:
        # An older save holds only the best of each.
        self.top_awards = self.top_awards or listed(self.biggest_award)
        self.top_appeals = self.top_appeals or listed(self.best_appeal)
        self.top_settlements = self.top_settlements or listed(self.biggest_settlement)

    def note_leaders(self) -> None:
        self.biggest_award = next(iter(self.top_awards), None)
        self.best_appeal = next(iter(self.top_appeals), None)
        self.biggest_settlement = next(iter(self.top_settlements), None)


@dataclass(kw_only=True)
class BlindJustice(State):
    jury_seconds: int
    has_book: bool
    bank: Bank
    firms: list[Firm]
    tally: Tally
    turn: int
    board: Board | None = None
    """Only with the app's board."""
    trials_each: int | None = None
    """Only in a short game."""
    turn_number: int = 1
    extra_turn: bool = False
    """This turn was earned, not reached clockwise."""
    turn_in_hand: bool = False
    """The firm played a card for another turn after this one."""
    advanced: bool = False
    phase: Phase = "move"
    trial: Trial | None = None
    time_up: bool = False
    """The playing period is over, and only a paid appeal remains."""
    reveal: Reveal | None = None
    reveals: int = 0
    learned: dict[str, Lesson] = field(default_factory=dict)
    decks: dict[str, CourtDecks] = field(default_factory=dict)
    """By level. Empty with box cards."""
    unpaid_award: Feat | None = None
    """A jury's award that hadn't been accepted when the game ended."""
    teams: list[list[int]] | None = None
    """With teams: the ids of each firm's people."""
    pleaded: list[int] = field(default_factory=list)
    """Those of them who have been an attorney, the latest last."""

    def open_trial(self) -> Trial:
        if self.trial is None:
            raise Broken("this phase has a trial")
        return self.trial

    def jurors(self) -> list[int]:
        return [seat for seat in self.present() if seat != self.turn]

    @property
    def open_space(self) -> Space | None:
        return self.board.open_space if self.board else None

    def has_turns_left(self, seat: int) -> bool:
        return self.trials_each is None or self.firms[seat].tried < self.trials_each

    def can_be_sued(self, seat: int) -> bool:
        firm = self.firms[seat]
        return not (firm.on_recess or firm.bankrupt or firm.immune or seat in self.retired or self.trials_each)

    def needed_to_advance(self, seat: int) -> int:
        minimum = SUPERIOR_MINIMUM if self.firms[seat].level == "district" else SUPREME_MINIMUM
        return max(0, minimum - self.bank.cash[seat])

    def new_reveal(self, seat: int) -> Reveal:
        self.reveals += 1
        self.reveal = Reveal(self.reveals, seat)
        return self.reveal
