"""A table's options, and what players can send."""

from dataclasses import dataclass
from typing import Annotated

from courtclerk_rules import game
from courtclerk_rules.bounds import Label, Length, Range
from courtclerk_rules.games.jaccuse.cards import HAND_SIZE, PLAYERS, EvidenceType, Majority, Side, Suspicion
from courtclerk_rules.games.jaccuse.mystery import Mystery


@dataclass(frozen=True, kw_only=True)
class Options(game.Options):
    """How this table plays J'Accuse!"""

    majority: Annotated[
        Majority, "`over-half`: a card needs more than half of the votes. `plurality`: more than any other card."
    ] = "over-half"
    vote_seconds: Annotated[
        Annotated[int, Range(1, 600)] | None,
        "App cards: the time to choose, after which a legal card is played at random for whoever is missing.",
    ] = None
    mystery: Annotated[Mystery | None, "Your own suspects and evidence, in place of the app's."] = None
    characters: Annotated[
        Annotated[list[Label], Length(0, PLAYERS[-1])] | None,
        "The suspects that players have picked, by name, from seat 0 on. Other seats draw lots.",
    ] = None


@dataclass(frozen=True, kw_only=True)
class ResolveRound:
    """Box cards: record what was revealed. Give either `votes` or `outcome`."""

    votes: Annotated[
        Annotated[list[Suspicion], Length(PLAYERS[0] - 1, PLAYERS[-1] - 1)] | None,
        "The card of everyone but the Inspector, in any order.",
    ] = None
    outcome: Annotated[Suspicion | None, "What the votes came to, if the table has counted them."] = None
    types: Annotated[list[EvidenceType], Length(1, 3), "The types on the Inspector's card."]
    exonerated: Annotated[
        Annotated[list[EvidenceType], Length(0, 3)] | None,
        "In an accusation, the types whose holder is exonerated from that very card.",
    ] = None
    across: Annotated[
        Side | None,
        "With three or five players, which facing seat the Inspector picks. `left` is the nearer clockwise.",
    ] = None


@dataclass(frozen=True)
class Investigate:
    """App cards: the Inspector plays an investigation card face down, before or after the votes."""

    card: Annotated[int, Range(0, HAND_SIZE - 1), "Its place in the hand, from 0."]


@dataclass(frozen=True)
class Vote:
    """App cards: play a suspicion card face down."""

    card: Suspicion


@dataclass(frozen=True)
class ChooseAcross:
    """App cards, three or five players: the Inspector picks which of the two facing seats is across."""

    side: Annotated[Side, "`left` is the nearer one clockwise."]
