"""A trial in progress."""

from dataclasses import dataclass, field
from typing import Literal

from courtclerk_rules.game import Question, State
from courtclerk_rules.games.witch_trial.witnesses import ALL_BIAS, Witness
from courtclerk_rules.refusal import Refusal, ensure

PROSECUTION, DEFENSE = SIDES = (0, 1)
ROW_LENGTH = 4
WITNESSES_REMOVED = 3
WITNESS_DECK = 13
WITNESSES_DRAWN = 2
MOST_WITNESSES_HEARD = WITNESS_DECK - WITNESSES_DRAWN + 1
FATAL_BIAS = 4
EXECUTIONS_TO_WIN = 3

Phase = Literal["setup", "draw", "call", "examine", "sway"]


@dataclass
class KeyWitness:
    id: int
    """Counts up as witnesses enter the row, so it says nothing of the deck."""
    card: Witness
    bias: list[int] = field(default_factory=list)

    @property
    def condemned(self) -> bool:
        return len(self.bias) >= FATAL_BIAS

    @property
    def one_token_from_death(self) -> bool:
        return len(self.bias) == FATAL_BIAS - 1


@dataclass
class Tally:
    """One side's figures for the closing summary."""

    witnesses_won: int = 0
    witnesses_skipped: int = 0
    tokens_swayed: int = 0
    influence_spent: int = 0
    influence_lost: int = 0
    biggest_win: int = 0


@dataclass(frozen=True)
class Execution:
    number: int
    """Which witness of the trial it was, from 1."""
    name: str | None


@dataclass(kw_only=True)
class WitchTrial(State):
    bias_names: list[str]
    deck_size: int
    prosecution_deck: int
    phase: Phase = "setup"
    favor: int = PROSECUTION
    mob: list[int] = field(default_factory=lambda: list(ALL_BIAS))
    row: list[KeyWitness] = field(default_factory=list)
    """Front first. Empty while the pair keep the row on the table."""
    deck: list[Witness] = field(default_factory=list)
    """App cards only, top first. The removed witnesses aren't stored anywhere."""
    last_id: int = 0
    called: int | None = None
    dials: list[int] = field(default_factory=lambda: [0, 0])
    winner: int | None = None
    influence: int = 0
    resolved: int = 0
    claimed: list[int] = field(default_factory=lambda: [0, 0])
    executions: list[Execution] = field(default_factory=list)
    narrow_escapes: int = 0
    tallies: list[Tally] = field(default_factory=lambda: [Tally(), Tally()])
    earlier_favor: int | None = None
    """Who held the favor when the last witness was resolved, if it has changed hands since."""
    other_deck: list[Witness] = field(default_factory=list)
    """The deck as it lay for the side that gave up the favor during this draw. They get it back with the favor."""

    @property
    def between_witnesses(self) -> bool:
        return self.phase in ("setup", "draw")

    @property
    def witness_deck(self) -> int:
        return WITNESS_DECK - self.resolved - (0 if self.between_witnesses else 1)

    @property
    def choosing_in_secret(self) -> bool:
        return self.cards == "app" and self.phase == "draw" and self.result is None

    def key_witness(self, witness_id: int | None) -> KeyWitness:
        for witness in self.row:
            if witness.id == witness_id:
                return witness
        raise Refusal("no-such-witness", "That witness isn't in the row.")

    def called_witness(self) -> KeyWitness | None:
        return None if self.called is None else self.key_witness(self.called)

    def lead(self, side: int) -> int:
        """How far a side's dial is ahead of the other's."""
        return max(0, self.dials[side] - self.dials[1 - side])

    def can_sway_onto(self, witness: KeyWitness) -> bool:
        return witness.card.status <= self.influence and len(witness.bias) < len(ALL_BIAS)

    def most_skips(self, caller: int | None = None) -> int:
        return min(self.claimed[self.favor if caller is None else caller], ROW_LENGTH)

    def possible_callers(self) -> list[int]:
        """Who may have called a witness that the app didn't see called: the favor can pass before a call or after."""
        if self.called is not None:
            return []
        return [self.favor] if self.earlier_favor is None else [self.earlier_favor, 1 - self.earlier_favor]


def question(game: WitchTrial) -> Question:
    moment = (game.resolved, game.phase)
    if not game.row:
        return Question(moment, SIDES, notice=None)
    if game.phase == "examine":
        return Question(moment, SIDES)
    seat = game.favor if game.winner is None else game.winner
    return Question((*moment, seat), (seat,))


def check(game: WitchTrial) -> None:
    tokens = [*game.mob, *(token for witness in game.row for token in witness.bias)]
    ensure(tuple(sorted(tokens)) == ALL_BIAS, "there are two Bias tokens of each kind")
    if game.row or game.cards == "app" or not game.between_witnesses:
        ensure(len(game.row) == ROW_LENGTH + (not game.between_witnesses), "four witnesses wait, or five after a draw")
    ensure(len(game.deck) == (game.witness_deck if game.cards == "app" else 0), "each call takes one from the deck")
    ensure(len(game.other_deck) in (0, len(game.deck)), "both sides draw from the same deck")
    skipped = sum(tally.witnesses_skipped for tally in game.tallies)
    ensure(sum(game.claimed) + skipped + len(game.executions) == game.resolved, "every witness is accounted for")
    on_stand = any(witness.id == game.called for witness in game.row)
    ensure(on_stand == (game.phase in ("examine", "sway")), "the called witness is in the row until resolved")
    ensure((game.winner is not None) == (game.phase == "sway"), "only a witness's winner sways")
    ensure(min(game.influence, game.prosecution_deck, *game.claimed, *game.dials) >= 0, "no count is negative")
    decided = len(game.executions) >= EXECUTIONS_TO_WIN or game.resolved >= MOST_WITNESSES_HEARD
    ensure(game.result is not None or not decided, "the game ends as soon as a side has won")
