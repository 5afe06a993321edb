"""The table seen from above, by one seat or by an onlooker."""

from dataclasses import dataclass, field
from functools import cache
from itertools import combinations, combinations_with_replacement

from courtclerk_rules.games.jaccuse.cards import (
    INVESTIGATION_CARDS,
    SUSPICION_CARDS,
    TYPES,
    EvidenceType,
    Majority,
    Suspicion,
    carried,
)
from courtclerk_rules.games.jaccuse.mystery import SuspectSheet
from courtclerk_rules.games.jaccuse.state import Evidence, Jaccuse, Phase, Reveal
from courtclerk_rules.games.jaccuse.story import Charge, Summary, charges, summary


@dataclass
class Exhibit:
    """A piece of evidence on the table. Its `id` follows it from seat to seat; box cards have no `name`."""

    id: int
    type: EvidenceType
    name: str | None


@dataclass
class Investigation:
    """An investigation card."""

    types: list[EvidenceType]


@dataclass
class SuspectView:
    """One seat. `hand`, `suspicion`, `vote` and `investigation` are for its own player, with app cards."""

    seat: int
    character: SuspectSheet | None
    suspected: list[Exhibit]
    hard: list[Exhibit]
    arrest_on: list[EvidenceType]
    """The types of which one more hard card means arrest. Empty for a player who is further from it."""
    hand_size: int
    spent: int
    """How many suspicion cards lie face down from earlier rounds."""
    chosen: bool
    hand: list[Investigation] | None = None
    suspicion: list[Suspicion] | None = None
    vote: Suspicion | None = None
    investigation: Investigation | None = None


@dataclass
class Piles:
    """How many cards of each type are left."""

    motive: int
    opportunity: int
    weapon: int


@dataclass
class Prospect:
    """What each outcome would do to one suspected card, if the Inspector's card shows its type."""

    type: EvidenceType
    seat: int
    """Who has it, and so whom it would harden against."""
    left: int
    right: int
    across: list[int]
    """One seat, or the two that the Inspector picks between: `left`, then `right`."""
    exonerated: bool | None
    """None with box cards, where the table must be asked."""
    arrests: bool
    """Whether this card alone, if it hardens, ends the game."""
    replacement: int | None
    """Who gets the next card if this one hardens. None if the pile is empty."""


@dataclass
class Arrest:
    """A way for this round to end the game: if the suspected cards of all these `types` harden, `seat` is arrested."""

    seat: int
    types: list[EvidenceType]


@dataclass
class View:
    """A game of J'Accuse!"""

    phase: Phase
    round: int
    inspector: int
    scene: str | None
    """The crime, during the first round and at the end."""
    piles: Piles
    suspects: list[SuspectView]
    prospects: list[Prospect]
    voters: list[int]
    moving_tallies: dict[str, Suspicion] | None
    """Box cards: each count of votes that moves evidence. "2100" is 2 Left, 1 Right, 0 Across and 0 J'Accuse."""
    last_round: Reveal | None
    """In the `across` phase this is the round in hand, revealed but not yet settled."""
    charges: list[Charge] | None
    summary: Summary | None
    arrests: list[Arrest] = field(default_factory=list)


def view(game: Jaccuse, viewer: int | None) -> View:
    over, voters = game.result is not None, game.voters()
    prospects = [] if over else [_prospect(game, seat, card) for seat, card in game.suspected()]
    in_play = [prospect.type for prospect in prospects]
    tells_scene = (over or game.round == 1) and (game.cards == "app" or game.own_mystery is not None)
    return View(
        phase=game.phase,
        round=game.round,
        inspector=game.inspector,
        scene=game.mystery.scene if tells_scene else None,
        piles=Piles(*(game.piles[kind] for kind in TYPES)),
        suspects=[_suspect(game, seat, viewer, in_play) for seat in range(game.seats)],
        prospects=prospects,
        voters=voters,
        moving_tallies=_moving_tallies(len(voters), game.majority) if game.cards == "box" and not over else None,
        last_round=game.last_round,
        charges=charges(game, game.result.losers) if game.result else None,
        summary=summary(game) if over else None,
        arrests=_arrests(game, prospects),
    )


def _arrests(game: Jaccuse, prospects: list[Prospect]) -> list[Arrest]:
    arrests = []
    for seat in game.present():
        may_harden = [card.type for card in prospects if card.seat == seat and not card.exonerated]
        for size in range(1, len(may_harden) + 1):
            arrests += [
                Arrest(seat, list(kinds))
                for kinds in combinations(may_harden, size)
                if game.suspects[seat].would_be_arrested_on_all(kinds)
            ]
    return arrests


def _suspect(game: Jaccuse, seat: int, viewer: int | None, in_play: list[EvidenceType]) -> SuspectView:
    suspect, secrets = game.suspects[seat], game.secrets
    under_stand = secrets.investigation if secrets and seat == game.inspector else None
    vote = secrets.hands[seat].vote if secrets else None
    in_danger = seat not in game.retired and suspect.cards_from_arrest() == 1
    shown = SuspectView(
        seat=seat,
        character=suspect.sheet,
        suspected=[Exhibit(card.id, card.type, card.name) for card in suspect.suspected],
        hard=[Exhibit(card.id, card.type, card.name) for card in suspect.hard],
        arrest_on=[kind for kind in in_play if suspect.would_be_arrested_on(kind)] if in_danger else [],
        hand_size=suspect.hand_size - (under_stand is not None),
        spent=suspect.spent,
        chosen=under_stand is not None or vote is not None,
    )
    if secrets and seat == viewer:
        hand = secrets.hands[seat]
        shown.hand = [_investigation(card) for card in hand.investigations if card != under_stand]
        shown.suspicion = [card for card in hand.suspicion if card != vote]
        shown.vote = vote
        shown.investigation = None if under_stand is None else _investigation(under_stand)
    return shown


def _investigation(card: int) -> Investigation:
    return Investigation(list(INVESTIGATION_CARDS[card]))


def _prospect(game: Jaccuse, seat: int, card: Evidence) -> Prospect:
    suspect = game.suspects[seat]
    exonerated = suspect.is_exonerated_from(card)
    across = [game.destination(seat, "across", "left")]
    if game.two_seats_face():
        across.append(game.destination(seat, "across", "right"))
    return Prospect(
        type=card.type,
        seat=seat,
        left=game.destination(seat, "left"),
        right=game.destination(seat, "right"),
        across=across,
        exonerated=exonerated if game.cards == "app" else None,
        arrests=not exonerated and suspect.would_be_arrested_on(card.type),
        replacement=game.entry_seat(card.type) if game.piles[card.type] else None,
    )


@cache
def _moving_tallies(voters: int, majority: Majority) -> dict[str, Suspicion]:
    """Lets a screen know, before it sends the votes, whether to ask about exoneration or about a side."""
    return {
        "".join(str(votes.count(card)) for card in SUSPICION_CARDS): winner
        for votes in combinations_with_replacement(SUSPICION_CARDS, voters)
        if (winner := carried(votes, majority)) and winner != "jaccuse"
    }
