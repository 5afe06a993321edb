"""What the ending tells: the case against each loser, and the evening's figures."""

from collections.abc import Callable
from dataclasses import dataclass

from courtclerk_rules.games.jaccuse.cards import TYPES, EvidenceType
from courtclerk_rules.games.jaccuse.ending import grounds_against
from courtclerk_rules.games.jaccuse.entries import Grounds
from courtclerk_rules.games.jaccuse.state import Evidence, Jaccuse, Record


@dataclass
class Proof:
    """One hard card in the case against a loser. Box cards have no `name` or `story`."""

    type: EvidenceType
    name: str | None
    story: str | None
    round: int | None


@dataclass
class Charge:
    """The case against one loser: why, then when, then with what."""

    seat: int
    grounds: Grounds
    proofs: list[Proof]


@dataclass
class Honour:
    """Who did something most often, and how often."""

    seats: list[int]
    count: int


@dataclass
class Summary:
    """The game in figures. An honour that nobody earned is null."""

    rounds: int
    accusations: int
    deadlocks: int
    """Accusations that came of a vote without a majority."""
    slipperiest: Honour | None
    """Had the most evidence voted away from them."""
    best_alibi: Honour | None
    sharpest_inspector: Honour | None
    """Hardened the most cards against others."""
    loudest_accuser: Honour | None
    spotless: list[int]
    """Ended with no hard evidence."""


def charges(game: Jaccuse, losers: list[int]) -> list[Charge]:
    def charge(seat: int) -> Charge:
        suspect = game.suspects[seat]
        cards = sorted(suspect.hard, key=lambda card: TYPES.index(card.type))
        return Charge(seat, grounds_against(suspect), [_proof(game, card) for card in cards])

    return [charge(seat) for seat in losers]


def _proof(game: Jaccuse, card: Evidence) -> Proof:
    printed = game.mystery.card(card.type, card.name) if card.name else None
    return Proof(card.type, card.name, printed.story if printed else None, card.hardened_in)


def summary(game: Jaccuse) -> Summary:
    def honour(figure: Callable[[Record], int]) -> Honour | None:
        counts = [figure(suspect.record) for suspect in game.suspects]
        most = max(counts)
        return Honour([seat for seat, count in enumerate(counts) if count == most], most) if most else None

    return Summary(
        rounds=game.last_round.round if game.last_round else 0,
        accusations=game.accusations,
        deadlocks=game.deadlocks,
        slipperiest=honour(lambda record: record.dodged),
        best_alibi=honour(lambda record: record.exonerated),
        sharpest_inspector=honour(lambda record: record.pinned),
        loudest_accuser=honour(lambda record: record.accusing_votes),
        spotless=[seat for seat in game.present() if not game.suspects[seat].hard],
    )
