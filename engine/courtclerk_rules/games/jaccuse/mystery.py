"""A set of suspects and evidence: ours, or one that an owner enters from their box."""

import unicodedata
from collections import Counter
from dataclasses import dataclass
from typing import Annotated

from courtclerk_rules.bounds import Label, Length
from courtclerk_rules.games.jaccuse.cards import HARD_CARDS_TO_ARREST, PLAYERS, TYPE_NAMES, TYPES, EvidenceType
from courtclerk_rules.messages import Message, say
from courtclerk_rules.refusal import BadField

Sentence = Annotated[str, Length(1, 200)]

MOST_CLEARED_BY_A_CARD = PLAYERS[0] - 1
"""So that at the smallest table every card can still harden against somebody."""


@dataclass(frozen=True)
class EvidenceCard:
    """One piece of evidence."""

    type: EvidenceType
    name: Label
    story: Annotated[Sentence | None, "What the ending says if this card is hard against the loser."] = None


@dataclass(frozen=True)
class SuspectSheet:
    """A character, with the name of the card of each type that they are exonerated from."""

    name: Label
    motive: Label
    opportunity: Label
    weapon: Label
    role: Annotated[Label | None, "Who they are, in a few words."] = None

    def exonerated_from(self, kind: EvidenceType) -> str:
        return {"motive": self.motive, "opportunity": self.opportunity, "weapon": self.weapon}[kind]


@dataclass(frozen=True)
class Mystery:
    """The suspects and the evidence that a table plays with."""

    suspects: Annotated[list[SuspectSheet], Length(3, 12)]
    evidence: Annotated[list[EvidenceCard], Length(13, 60)]
    scene: Annotated[Sentence | None, "The crime, to be read out at the start."] = None

    def pile(self, kind: EvidenceType) -> list[str]:
        return [card.name for card in self.evidence if card.type == kind]

    def card(self, kind: EvidenceType, name: str) -> EvidenceCard | None:
        wanted = as_read(name)
        return next((card for card in self.evidence if card.type == kind and as_read(card.name) == wanted), None)

    def suspect(self, name: str) -> SuspectSheet | None:
        return next((sheet for sheet in self.suspects if as_read(sheet.name) == as_read(name)), None)


def as_read(name: str) -> str:
    """Names typed on a phone differ in case, spacing and apostrophes, and still mean the same card."""
    return " ".join(unicodedata.normalize("NFKC", name).replace("’", "'").casefold().split())


def require_distinct(names: list[str], what: str | Message) -> None:
    seen = set()
    for name in names:
        if not as_read(name):
            raise BadField("blank-name", say("One of the {group} has a blank name.", group=what))
        if as_read(name) in seen:
            raise BadField("repeated-name", say("“{name}” is among the {group} twice.", name=name, group=what))
        seen.add(as_read(name))


def check_mystery(mystery: Mystery, seats: int | None) -> None:
    # Translators: this, “{kind} cards” and “picked suspects” fill {group}, with no article.
    require_distinct([sheet.name for sheet in mystery.suspects], say("suspects"))
    for kind in TYPES:
        require_distinct(mystery.pile(kind), say("{kind} cards", kind=TYPE_NAMES[kind]))
        _check_exonerations(mystery, kind)
    if seats is None:
        return
    if len(mystery.suspects) < seats:
        raise BadField(
            "too-few-suspects",
            say(
                "{players} players need {players} suspects, and this set has {suspects}.",
                players=seats,
                suspects=len(mystery.suspects),
            ),
        )
    # With fewer, all the evidence could harden and leave everyone a card short of arrest.
    needed = seats * (HARD_CARDS_TO_ARREST - 1) + 1
    if len(mystery.evidence) < needed:
        raise BadField(
            "too-little-evidence",
            say(
                "{players} players need at least {needed} pieces of evidence, and this set has {pieces}.",
                players=seats,
                needed=needed,
                pieces=len(mystery.evidence),
            ),
        )


def _check_exonerations(mystery: Mystery, kind: EvidenceType) -> None:
    cleared: Counter[str] = Counter()
    for sheet in mystery.suspects:
        card = mystery.card(kind, sheet.exonerated_from(kind))
        if card is None:
            raise BadField(
                "unknown-evidence",
                say(
                    "“{suspect}” is exonerated from “{card}”, which isn't one of the {kind} cards.",
                    suspect=sheet.name,
                    card=sheet.exonerated_from(kind),
                    kind=TYPE_NAMES[kind],
                ),
            )
        cleared[card.name] += 1
        if cleared[card.name] > MOST_CLEARED_BY_A_CARD:
            raise BadField(
                "too-many-exonerated",
                say(
                    "At most {most} suspects can be exonerated from “{card}”, or it might never harden.",
                    most=MOST_CLEARED_BY_A_CARD,
                    card=card.name,
                ),
            )
