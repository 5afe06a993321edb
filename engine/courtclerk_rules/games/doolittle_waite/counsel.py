"""The exact odds of a trial, from what one seat can see.

Every card that the seat can't see is equally likely to be in any hidden place. A trial needs only each hand's
tally, so hands are counted by tally instead of one by one, and the two decks are independent.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import Annotated, NamedTuple

from courtclerk_rules.games.doolittle_waite.cards import FULL_HAND, Card, CaseCard
from courtclerk_rules.games.doolittle_waite.state import DoolittleWaite
from courtclerk_rules.games.doolittle_waite.trial import ROLLS, Tally, odds, stake, tally

# A `Tally` as a bare tuple, which is several times quicker to make.
Sums = tuple[int, int, int, bool]


@dataclass(frozen=True)
class Advice:
    """One Plaintiff's prospects, should the Case go to trial."""

    plaintiff: int
    ways_to_win: Annotated[int, "The exact chance of winning is this over `out_of`, in lowest terms."]
    out_of: int
    expected_award: Annotated[int, "To the nearest dollar."]


class PartHand(NamedTuple):
    """A hand as one seat knows it."""

    seen: Tally
    missing: int
    unseen: tuple[tuple[Card, int], ...]
    """The cards that could complete it, with their copies."""


def advise(game: DoolittleWaite, seat: int) -> list[Advice]:
    """A Plaintiff hears of their own claim, and the Defendant of every claim."""
    seen = [lawyer.hand if other == seat else lawyer.face_up for other, lawyer in enumerate(game.lawyers)]
    unseen = {"defendant": list(game.defendant_deck), "plaintiff": list(game.plaintiff_deck)}
    for other, lawyer in enumerate(game.lawyers):
        unseen[game.side_of(other)] += lawyer.hand[len(seen[other]) :]
    # Pooled and sorted, these are just the decks less the cards in sight: where each one lies is forgotten.
    pools = {side: tuple(sorted(Counter(cards).items())) for side, cards in unseen.items()}

    def known(other: int) -> PartHand:
        return PartHand(tally(seen[other]), FULL_HAND - len(seen[other]), pools[game.side_of(other)])

    return [
        Advice(plaintiff, *forecast(game.open_case(), known(game.defendant), known(plaintiff)))
        for plaintiff in game.plaintiffs()
        if seat in (plaintiff, game.defendant)
    ]


# Offers and answers turn no card, so most views ask the same question again.
@lru_cache(maxsize=1024)
def forecast(case: CaseCard, defendant: PartHand, plaintiff: PartHand) -> tuple[int, int, int]:
    """The chance of winning as a numerator and a denominator, and the expected award."""
    defenses = {Tally(*sums): count for sums, count in _completions(defendant).items()}
    claims = _completions(plaintiff)
    # DAMAGES cards change the award but not the odds, so they are summed out before the sides are paired.
    hands: dict[tuple[int, int], int] = defaultdict(int)
    stakes: dict[tuple[int, int], int] = defaultdict(int)
    for (merit, law, damages, _), count in claims.items():
        hands[merit, law] += count
        stakes[merit, law] += count * stake(case, damages)
    wins = awards = 0
    for strength, count in hands.items():
        claim = Tally(*strength)
        ways = sum(copies * odds(case, defense, claim)[1] for defense, copies in defenses.items())
        wins += ways * count
        awards += ways * stakes[strength]
    trials = sum(defenses.values()) * sum(claims.values()) * ROLLS
    chance = Fraction(wins, trials)
    return chance.numerator, chance.denominator, round(Fraction(awards, trials))


def _completions(hand: PartHand) -> dict[Sums, int]:
    """In how many ways the hand can be completed to each tally."""
    by_drawn: list[dict[Sums, int]] = [defaultdict(int) for _ in range(hand.missing + 1)]
    by_drawn[0][hand.seen] = 1
    for card, copies in hand.unseen:
        merit, law, damages, jury = tally([card])
        # Fuller hands first, so that no hand draws from these copies twice.
        for drawn in range(hand.missing, 0, -1):
            for taken in range(1, min(copies, drawn) + 1):
                choices = comb(copies, taken)
                for so_far, count in by_drawn[drawn - taken].items():
                    grown = (
                        so_far[0] + merit * taken,
                        so_far[1] + law * taken,
                        so_far[2] + damages * taken,
                        so_far[3] or jury,
                    )
                    by_drawn[drawn][grown] += count * choices
    return by_drawn[-1]
