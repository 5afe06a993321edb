"""Phase Seven as pure functions, shared by tables, Counsel and the calculator."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from typing import Annotated, Literal, NamedTuple

from courtclerk_rules.bounds import MAX_SEATS, Length, Range
from courtclerk_rules.chance import Chance
from courtclerk_rules.games.doolittle_waite.cards import Card, CaseCard, Damages, Hand, Merit, require_cards

Reason = Literal["jury", "law", "dice"]
Total = Annotated[int, Range(3, 18)]

ROLLS = 216
LOSING_LAW = -5

_TOTALS = [sum(dice) for dice in product(range(1, 7), repeat=3)]
_ROLLS_AT_MOST = [sum(total <= merit for total in _TOTALS) for merit in range(19)]


class Tally(NamedTuple):
    """All that a trial needs to know of a hand."""

    merit: int = 0
    law: int = 0
    damages: int = 0
    jury: bool = False


def tally(cards: Iterable[Card]) -> Tally:
    merit = law = damages = 0
    jury = False
    for card in cards:
        value = card.value or 0
        if card.kind == "fact":
            merit += value
        elif card.kind == "law":
            merit += value
            law += value
        elif card.kind == "damages":
            damages += value
        elif card.kind == "jury":
            jury = True
    return Tally(merit, law, damages, jury)


def odds(case: CaseCard, defendant: Tally, plaintiff: Tally) -> tuple[Reason, int]:
    """What decides this Plaintiff's trial, and how many of the 216 rolls win it."""
    if defendant.jury:
        return "jury", ROLLS
    if plaintiff.law + defendant.law <= LOSING_LAW:
        return "law", 0
    adjusted_merit = case.merit + defendant.merit + plaintiff.merit
    return "dice", _ROLLS_AT_MOST[min(max(adjusted_merit, 0), 18)]


def stake(case: CaseCard, damages_cards: int) -> int:
    return max(0, case.damages + damages_cards)


@dataclass(frozen=True)
class Prospect:
    """Where one Plaintiff stands before the roll."""

    defendant_merit: Annotated[int, "What the Defendant's FACT and LAW cards add to the Case's Merit."]
    own_merit: Annotated[int, "What this Plaintiff's FACT and LAW cards add."]
    adjusted_merit: int
    law: Annotated[int, "Both sides' LAW cards together. At −5 or less the Plaintiff loses, unless there is a JURY."]
    reason: Annotated[Reason, "`jury` is an automatic win and `law` an automatic loss."]
    ways_to_win: Annotated[int, "Of the 216 rolls."]
    stake: Annotated[int, "What a win pays."]


@dataclass(frozen=True)
class Verdict(Prospect):
    """One Plaintiff's trial."""

    wins: bool
    award: Annotated[int, "0 for a loss."]


def weigh(case: CaseCard, defendant: Tally, plaintiff: Tally) -> Prospect:
    reason, ways_to_win = odds(case, defendant, plaintiff)
    return Prospect(
        defendant_merit=defendant.merit,
        own_merit=plaintiff.merit,
        adjusted_merit=case.merit + defendant.merit + plaintiff.merit,
        law=defendant.law + plaintiff.law,
        reason=reason,
        ways_to_win=ways_to_win,
        stake=stake(case, plaintiff.damages),
    )


def decide(prospect: Prospect, total: int) -> Verdict:
    wins = prospect.reason == "jury" or (prospect.reason == "dice" and total <= prospect.adjusted_merit)
    return Verdict(**vars(prospect), wins=wins, award=prospect.stake if wins else 0)


@dataclass(frozen=True)
class TrialRequest:
    """The cards of a trial. A hand may have fewer than three: the odds are then those of the cards given."""

    merit: Merit
    damages: Damages
    defendant: Hand
    plaintiffs: Annotated[list[Hand], Length(1, MAX_SEATS - 1), "Each Plaintiff's cards."]
    total: Annotated[Total | None, "The total of three real dice. Without it, the server rolls."] = None


@dataclass(frozen=True)
class TrialReply:
    """How a trial came out."""

    total: int
    dice: Annotated[list[int] | None, "The three dice, if the server rolled them."]
    plaintiffs: Annotated[list[Verdict], "In the order of the request."]


def hold_trial(request: TrialRequest, chance: Chance) -> TrialReply:
    """One roll serves every Plaintiff. `chance` is used only if the request has no total."""
    require_cards("defendant", request.defendant)
    for hand in request.plaintiffs:
        require_cards("plaintiff", hand)
    dice, total = None, request.total
    if total is None:
        dice = [chance.d6() for _ in range(3)]
        total = sum(dice)
    case, defendant = CaseCard(request.merit, request.damages), tally(request.defendant)
    return TrialReply(total, dice, [decide(weigh(case, defendant, tally(hand)), total) for hand in request.plaintiffs])


EXAMPLE_TRIAL = TrialRequest(
    merit=9,
    damages=800_000,
    defendant=[Card("fact", 2), Card("fact", 2), Card("law", 1)],
    plaintiffs=[
        [Card("fact", 1), Card("law", -2), Card("law", -3)],
        [Card("fact", -2), Card("fact", 2), Card("damages", 400_000)],
    ],
    total=10,
)
