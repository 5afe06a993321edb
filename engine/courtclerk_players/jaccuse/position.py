"""The table, reduced to numbers that are quick to play forward. A set of types is a mask, in the order of `TYPES`."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from courtclerk_players.moves import Json
from courtclerk_rules.games.jaccuse.cards import HARD_CARDS_TO_ARREST, INVESTIGATION_CARDS, TYPES

# How much likelier to lose a player is, by the number of cards from arrest.
DANGER = (40.0, 7.0, 2.5, 1.0)
REPEAT_DANGER = 0.1
USUAL_ACCUSATIONS = 0.55


def mask_of(types: Iterable[str]) -> int:
    return sum(1 << index for index, kind in enumerate(TYPES) if kind in types)


DECK = Counter(mask_of(card) for card in INVESTIGATION_CARDS)


class Loose(NamedTuple):
    """A suspected card."""

    kind: int
    place: int
    clears: int
    """A mask of the places that are exonerated from it."""


class Position(NamedTuple):
    """Places run clockwise over the seats that are still playing."""

    inspector: int
    hard: tuple[tuple[int, int], ...]
    """At each place: the types of its hard cards, and their number."""
    loose: tuple[Loose, ...]
    spent_piles: int = 0
    """The types that have stopped entering."""
    arrested: int = 0
    """A mask of places."""


def seats_in_play(state: Json) -> list[int]:
    return sorted([state["inspector"], *state["voters"]])


def read_position(state: Json, sees_alibis: bool) -> Position:
    suspects = [state["suspects"][seat] for seat in seats_in_play(state)]

    def clears(card: Json) -> int:
        names = (suspect["character"][card["type"]] for suspect in suspects)
        return sum(1 << place for place, name in enumerate(names) if sees_alibis and name == card["name"])

    return Position(
        inspector=seats_in_play(state).index(state["inspector"]),
        hard=tuple((mask_of([card["type"] for card in one["hard"]]), len(one["hard"])) for one in suspects),
        loose=tuple(
            Loose(TYPES.index(card["type"]), place, clears(card))
            for place, suspect in enumerate(suspects)
            for card in suspect["suspected"]
        ),
        spent_piles=mask_of([kind for kind in TYPES if not state["piles"][kind]]),
    )


def after(position: Position, types: int, steps: int) -> Position:
    """The next round, once the cards of these types have moved `steps` to the left or, with 0, been accused."""
    inspector, hard, loose, spent_piles, arrested = position
    size, cards = len(hard), []
    for card in loose:
        kind, place, clears = card
        if not types >> kind & 1:
            cards.append(card)
        elif steps:
            cards.append(Loose(kind, (place + steps) % size, clears))
        else:
            cleared = clears >> place & 1
            if not cleared:
                grown = (hard[place][0] | 1 << kind, hard[place][1] + 1)
                hard = (*hard[:place], grown, *hard[place + 1 :])
                arrested |= (cards_from_arrest(*grown) == 0) << place
            if cleared or not spent_piles >> kind & 1:
                cards.append(Loose(kind, (inspector + kind + 1) % size, 0))
    return Position((inspector + 1) % size, hard, tuple(cards), spent_piles, arrested)


def cards_from_arrest(types: int, count: int) -> int:
    return max(0, min(len(TYPES) - types.bit_count(), HARD_CARDS_TO_ARREST - count))


def risk(position: Position, place: int) -> float:
    """A guess at the chance that the player at `place` loses: their share of the table's danger."""
    if position.arrested:
        return position.arrested >> place & 1
    held = [0] * len(position.hard)
    for kind, holder, clears in position.loose:
        if not clears >> holder & 1:
            held[holder] |= 1 << kind
    dangers = list(map(_danger, position.hard, held))
    return dangers[place] / sum(dangers)


@cache
def _danger(hard: tuple[int, int], held: int) -> float:
    def with_hardened(more: int) -> float:
        types, count = hard[0] | more, hard[1] + more.bit_count()
        return DANGER[cards_from_arrest(types, count)] * (1 + REPEAT_DANGER * (count - types.bit_count()))

    accused = sum(copies * with_hardened(held & card) for card, copies in DECK.items()) / DECK.total()
    return USUAL_ACCUSATIONS * accused + (1 - USUAL_ACCUSATIONS) * with_hardened(0)
