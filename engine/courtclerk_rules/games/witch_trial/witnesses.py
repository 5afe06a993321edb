"""A witness card, and the Bias tokens that gather on it."""

from dataclasses import dataclass
from typing import Annotated, Literal

from courtclerk_rules.bounds import Label, Length, Range

BIAS_KINDS = 6
ALL_BIAS = tuple(sorted(2 * [*range(BIAS_KINDS)]))
WITNESS_CARDS = 20
OPENING_WITNESSES_PER_ROLE = 2

Role = Literal["accuser", "suspect"]
ROLES: tuple[Role, ...] = ("accuser", "suspect")

Bias = Annotated[int, Range(0, BIAS_KINDS - 1)]
CardText = Annotated[str, Length(1, 200)]


@dataclass(frozen=True)
class Witness:
    """A witness card."""

    role: Role
    status: Annotated[int, Range(1, 20), "The Influence that it costs to sway one token onto this witness."]
    name: Label | None = None
    arrival: Annotated[Bias | None, "The kind of Bias that this witness takes from the Mob on entering the row."] = None
    text: Annotated[CardText | None, "Anything else on the card. The app shows it and the players apply it."] = None
