"""What a pair can set before the trial."""

import unicodedata
from dataclasses import dataclass, replace
from typing import Annotated

from courtclerk_rules import game
from courtclerk_rules.bounds import Length, Range
from courtclerk_rules.games.witch_trial.witnesses import (
    BIAS_KINDS,
    OPENING_WITNESSES_PER_ROLE,
    ROLES,
    WITNESS_CARDS,
    Witness,
)
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import BadField

MAX_DECK_SIZE = 200
BIAS_NAMES = ("Emotional", "Logical", "Evidential", "Bureaucratic", "Justice", "Moral")

BiasName = Annotated[str, Length(1, 24)]
WitnessSet = Annotated[tuple[Witness, ...], Length(WITNESS_CARDS, WITNESS_CARDS)]


@dataclass(frozen=True, kw_only=True)
class Options(game.Options):
    """How this trial is played."""

    bias_names: Annotated[
        tuple[BiasName, ...], Length(BIAS_KINDS, BIAS_KINDS), "What to call the kinds of Bias, from 0 to 5."
    ] = BIAS_NAMES
    deck_size: Annotated[int, Range(1, MAX_DECK_SIZE), "The cards in the Prosecution's deck before any is drawn."] = 46
    witnesses: Annotated[
        WitnessSet | None, "App cards: your own witnesses, in place of the built-in set. Views leave them out."
    ] = None


def check_options(options: Options, seats: int | None) -> None:
    readings = [" ".join(unicodedata.normalize("NFKC", name).casefold().split()) for name in options.bias_names]
    if not all(readings):
        raise BadField("blank-bias-name", "Each kind of Bias needs a name.")
    if len(set(readings)) != BIAS_KINDS:
        raise BadField("same-bias-name", "The six kinds of Bias need six different names.")
    if options.witnesses is None:
        return
    if len(options.witnesses) != WITNESS_CARDS:
        raise BadField(
            "witness-count",
            say("A set has {wanted} witnesses, not {given}.", wanted=WITNESS_CARDS, given=len(options.witnesses)),
        )
    for role in ROLES:
        if sum(witness.role == role for witness in options.witnesses) < OPENING_WITNESSES_PER_ROLE:
            if role == "accuser":
                raise BadField("too-few-of-role", "A set needs at least two Accusers for the opening row.")
            raise BadField("too-few-of-role", "A set needs at least two Suspects for the opening row.")


def public_options(options: Options) -> Options:
    """The whole set would name the witnesses that are out of sight, and make every view large."""
    return replace(options, witnesses=None)
