"""What the two sides can tell the court. Seat 0 prosecutes and seat 1 defends."""

from dataclasses import dataclass
from typing import Annotated

from courtclerk_rules.bounds import Length, Range, Seat
from courtclerk_rules.games.witch_trial.options import MAX_DECK_SIZE
from courtclerk_rules.games.witch_trial.state import ROW_LENGTH, WITNESSES_DRAWN
from courtclerk_rules.games.witch_trial.witnesses import Bias, Witness

MAX_INFLUENCE = 999

Influence = Annotated[int, Range(0, MAX_INFLUENCE)]
WitnessId = Annotated[int, Range(0, 999)]
Place = Annotated[WitnessId | None, "A witness's id. Left out, it is the Mob."]
Skip = Annotated[int, Range(0, 20), "How many witnesses to pass over. Each costs the caller a claimed witness."]
NextFavor = Annotated[Seat | None, "Who holds the Judge's favor for the next call, if that has changed."]


@dataclass(frozen=True)
class SetRow:
    """Box cards: enter the four Key Witnesses. Later in the game, it takes up a row that was kept on the table."""

    witnesses: Annotated[tuple[Witness, ...], Length(ROW_LENGTH, ROW_LENGTH), "Front first."]


@dataclass(frozen=True)
class AddWitness(Witness):
    """Box cards: the holder of the Judge's favor drew two witnesses and kept this one."""


@dataclass(frozen=True)
class KeepWitness:
    """App cards: keep one of the two witnesses drawn. The other goes under the deck."""

    index: Annotated[int, Range(0, WITNESSES_DRAWN - 1), "Its place in the view's `drawn`."]


@dataclass(frozen=True)
class CallWitness:
    """The holder of the Judge's favor calls the front witness, or pays to call one further back."""

    skip: Skip = 0


@dataclass(frozen=True)
class SetInfluence:
    """Set the acting seat's Influence dial."""

    amount: Influence


@dataclass(frozen=True)
class EndExamination:
    """Say who won the called witness."""

    winner: Seat
    influence: Annotated[Influence | None, "What the winner has to spend. By default, their lead on the dials."] = None


@dataclass(frozen=True)
class AdjustInfluence:
    """Change the Influence left to spend, as a card's effect says."""

    change: Annotated[int, Range(-MAX_INFLUENCE, MAX_INFLUENCE)]


@dataclass(frozen=True)
class Sway:
    """The winner moves one Bias token onto a witness, and pays that witness's Status in Influence."""

    bias: Bias
    target: Annotated[WitnessId, "A witness's id. Only `move-bias` can send a token to the Mob."]
    source: Place = None


@dataclass(frozen=True)
class MoveBias:
    """Move one Bias token for free, as a card's effect says."""

    bias: Bias
    source: Place = None
    target: Place = None


@dataclass(frozen=True)
class ResolveWitness:
    """Stop swaying. The called witness is executed at four or more Bias, and otherwise claimed by the winner."""

    favor: NextFavor = None


@dataclass(frozen=True)
class RecordWitness:
    """Box cards: a whole witness, played out on the table. It needs no `set-row`."""

    winner: Seat
    executed: bool
    skip: Skip = 0
    favor: NextFavor = None
    caller: Annotated[
        Seat | None, "Who called it, and so pays for `skip`. By default, whoever holds the Judge's favor now."
    ] = None


@dataclass(frozen=True)
class GiveFavor:
    """The Judge's favor changes hands."""

    to: Seat


@dataclass(frozen=True)
class DrawCards:
    """The Prosecution has to draw. If its deck is too short, the Defense wins."""

    count: Annotated[int, Range(1, MAX_DECK_SIZE)]


@dataclass(frozen=True)
class RecountDeck:
    """Say how many cards the Prosecution's deck really holds."""

    count: Annotated[int, Range(0, MAX_DECK_SIZE)]


@dataclass(frozen=True)
class CannotDraw:
    """The Prosecution has to draw from an empty deck, so the Defense wins. The app's own count isn't consulted."""
