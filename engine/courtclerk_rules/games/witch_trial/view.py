"""What a phone shows. The only secret in it is the pair of witnesses just drawn."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from courtclerk_rules.games.witch_trial.state import (
    EXECUTIONS_TO_WIN,
    FATAL_BIAS,
    MOST_WITNESSES_HEARD,
    SIDES,
    WITNESSES_DRAWN,
    Execution,
    KeyWitness,
    Phase,
    Tally,
    WitchTrial,
)
from courtclerk_rules.games.witch_trial.witnesses import Role, Witness

Peril = Literal["one-away", "condemned"]
Fate = Literal["claimed", "executed"]
Step = Literal["4a", "4b", "4c", "4d", "4e"]


@dataclass(frozen=True)
class RowWitness:
    """A Key Witness. Its place in the row is the `skip` that calls it."""

    id: int
    name: str | None
    role: Role
    status: int
    arrival: int | None
    text: str | None
    bias: list[int]
    peril: Annotated[Peril | None, "`one-away` at three Bias, `condemned` at four or more."]
    can_call: Annotated[bool, "The caller can pay for the skips that reach this witness."]
    can_sway_onto: Annotated[bool, "The winner can pay this witness's Status."]


@dataclass(frozen=True)
class Caller:
    """A side that may have called the witness in hand."""

    seat: int
    most_skips: int


@dataclass(frozen=True)
class Summary:
    """The story of the trial so far."""

    sides: list[Tally]
    executions: list[Execution]
    narrow_escapes: Annotated[int, "Witnesses claimed with exactly three Bias on them."]


@dataclass(frozen=True)
class View:
    """The trial as one seat sees it. Lists of two are by seat: the Prosecution, then the Defense."""

    phase: Phase
    setup_steps: Annotated[list[Step], "The steps of the setup that the players do. Empty once play has begun."]
    row_on_table: Annotated[bool, "The pair keep the row and the tokens, so `row` and `mob` don't follow them."]
    favor: int
    bias_names: list[str]
    mob: list[int]
    row: Annotated[list[RowWitness], "Front first."]
    drawn: Annotated[list[Witness] | None, "App cards: the two to choose from, for the holder of the favor alone."]
    most_skips: Annotated[int, "How many skips the holder of the favor can pay for."]
    called: int | None
    warning: Annotated[Peril | None, "The called witness's peril."]
    decisive: Annotated[list[Fate], "The fates of the next witness to be resolved that would end the trial."]
    dials: list[int]
    leads: Annotated[list[int], "What each side would have to spend if it won the witness on these dials."]
    winner: Annotated[int | None, "Who won the called witness, once the examination is over."]
    influence: Annotated[int, "Left to spend."]
    claimed: list[int]
    executed: int
    executions_to_win: int
    fatal_bias: int
    resolved: int
    witnesses_left: Annotated[int, "How many more must be resolved for the Defense to win."]
    witness_deck: int
    prosecution_deck: int
    deck_size: int
    summary: Summary
    callers: Annotated[
        list[Caller], "For `record-witness`: both sides if the favor has passed since the last witness, earlier first."
    ] = field(default_factory=list)


def view(game: WitchTrial, seat: int | None) -> View:
    called = game.called_witness()
    return View(
        phase=game.phase,
        setup_steps=_setup_steps(game),
        row_on_table=not game.row and game.phase != "setup",
        favor=game.favor,
        bias_names=list(game.bias_names),
        mob=list(game.mob),
        row=[_row_witness(game, witness, place) for place, witness in enumerate(game.row)],
        drawn=game.deck[:WITNESSES_DRAWN] if game.choosing_in_secret and seat == game.favor else None,
        most_skips=game.most_skips(),
        called=game.called,
        warning=_peril(called) if called else None,
        decisive=_decisive(game),
        dials=list(game.dials),
        leads=[game.lead(side) for side in SIDES],
        winner=game.winner,
        influence=game.influence,
        claimed=list(game.claimed),
        executed=len(game.executions),
        executions_to_win=EXECUTIONS_TO_WIN,
        fatal_bias=FATAL_BIAS,
        resolved=game.resolved,
        witnesses_left=MOST_WITNESSES_HEARD - game.resolved,
        witness_deck=game.witness_deck,
        prosecution_deck=game.prosecution_deck,
        deck_size=game.deck_size,
        summary=Summary(game.tallies, game.executions, game.narrow_escapes),
        callers=[Caller(side, game.most_skips(side)) for side in game.possible_callers()],
    )


def _setup_steps(game: WitchTrial) -> list[Step]:
    if game.result:
        return []
    if game.phase == "setup":
        return ["4a", "4b", "4c", "4d", "4e"]
    # The Case deck is real in both modes, and the app can't tell when it has been shuffled.
    return ["4e"] if game.phase == "draw" and game.resolved == 0 else []


def _decisive(game: WitchTrial) -> list[Fate]:
    if game.result:
        return []
    if game.resolved + 1 == MOST_WITNESSES_HEARD:
        return ["claimed", "executed"]
    return ["executed"] if len(game.executions) + 1 == EXECUTIONS_TO_WIN else []


def _row_witness(game: WitchTrial, witness: KeyWitness, place: int) -> RowWitness:
    card = witness.card
    return RowWitness(
        id=witness.id,
        name=card.name,
        role=card.role,
        status=card.status,
        arrival=card.arrival,
        text=card.text,
        bias=list(witness.bias),
        peril=_peril(witness),
        can_call=game.phase == "call" and place <= game.most_skips(),
        can_sway_onto=game.can_sway_onto(witness),
    )


def _peril(witness: KeyWitness) -> Peril | None:
    if witness.condemned:
        return "condemned"
    return "one-away" if witness.one_token_from_death else None
