"""What a phone shows. The only secrets are the decks' order and the attorney's claim and Appeal Cost."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated

from courtclerk_rules.casebook import LEVELS, Effect, Level
from courtclerk_rules.games.blind_justice.chance_cards import is_playable
from courtclerk_rules.games.blind_justice.room import Room
from courtclerk_rules.games.blind_justice.state import (
    SUPERIOR_MINIMUM,
    BlindJustice,
    Court,
    Decision,
    Feat,
    Phase,
    Reveal,
    Trial,
)
from courtclerk_rules.games.blind_justice.ways_view import BoardView, ShortGameView, board_view, short_game_view
from courtclerk_rules.records import leaders


@dataclass
class HeldCard:
    name: str
    text: str | None
    effect: Effect | None
    playable: bool


@dataclass
class FirmView:
    seat: int
    cash: int
    level: Court
    on_recess: bool
    bankrupt: bool
    immune: bool
    suable: bool
    can_advance: Annotated[bool, "It has the money for the next court, and needs only an entrance arrow."]
    to_advance: Annotated[int, "The money that it still lacks for the next court."]
    cards: list[str]
    held: Annotated[list[HeldCard], "`cards` in detail."]


@dataclass
class JurorView:
    seat: int
    tender: int | None


@dataclass
class TrialView:
    attorney: int
    level: Level
    case: str | None
    title: str | None
    facts: str | None
    jurors: list[JurorView]
    lowest_tender: Annotated[int | None, "The award if time ran out now."]
    award: int | None
    decided_by: Decision | None
    ask_award: Annotated[bool, "Nobody tendered. Ask what the jury said before offering to accept no award."]
    demotion_above: Annotated[int | None, "An Appeal Cost over this sends the attorney back to the District Court."]
    fee_waived: bool
    claim: Annotated[int | None, "The attorney's secret until an appeal, like the three fields after it."]
    appeal_cost: int | None
    appeal_affordable: bool | None
    appeal_demotes: bool | None
    cost_known: Annotated[bool, "The app knows the Appeal Cost, so `appeal` needs none."] = False
    namesake: Annotated[Level | None, "The book knows this number only from that other court's deck."] = None
    demand: Annotated[int | None, "What the attorney asked the jury for."] = None
    room: Annotated[Room | None, "With teams. People are given by their `id` in `seats[].members`."] = None


@dataclass
class DeckView:
    """`left` counts the cards that come before the first repeat."""

    level: Level
    cases: int
    cases_left: int
    chance: int
    chance_left: int


@dataclass
class Summary:
    biggest_award: Feat | None
    best_appeal: Annotated[Feat | None, "`amount` is what the appeal gained over the jury's award."]
    biggest_settlement: Feat | None
    stingiest_juror: Annotated[Feat | None, "`amount` is the juror's mean tender. Null if that is shared."]
    trials: int
    trials_paid: int
    appeals: int
    appeals_won: int
    settlements: int
    settlements_paid: int
    bankruptcies: int
    biggest_awards: Annotated[list[Feat], "All that share the record, like the next three."] = field(
        default_factory=list
    )
    best_appeals: list[Feat] = field(default_factory=list)
    biggest_settlements: list[Feat] = field(default_factory=list)
    stingiest_jurors: list[Feat] = field(default_factory=list)
    unpaid_award: Annotated[Feat | None, "A jury's award that hadn't been accepted when the game ended."] = None


@dataclass
class View:
    turn: int
    turn_number: int
    extra_turn: bool
    turn_in_hand: Annotated[bool, "The firm played a card for another turn after this one."]
    phase: Phase
    time_up: Annotated[bool, "The playing period is over. The game ends when the paid appeal is decided."]
    firms: list[FirmView]
    trial: TrialView | None
    reveal: Reveal | None
    has_book: bool
    learned: Annotated[int, "How many cases the table has taught its book."]
    decks: list[DeckView] | None
    summary: Annotated[Summary | None, "Set once the game is over."]
    period_held_ms: Annotated[int | None, "What is left of a playing period that waits for the next command."] = None
    board: Annotated[BoardView | None, "Only with `board: app`."] = None
    short_game: Annotated[ShortGameView | None, "Only with `trials_each`."] = None


def view(game: BlindJustice, seat: int | None) -> View:
    return View(
        turn=game.turn,
        turn_number=game.turn_number,
        extra_turn=game.extra_turn,
        turn_in_hand=game.turn_in_hand,
        phase=game.phase,
        time_up=game.time_up,
        firms=[_firm(game, firm) for firm in range(game.seats)],
        trial=_trial(game, game.trial, seat) if game.trial else None,
        reveal=game.reveal,
        has_book=game.has_book or bool(game.learned),
        learned=len(game.learned),
        decks=[_decks(game, level) for level in LEVELS] if game.decks else None,
        summary=_summary(game) if game.result else None,
        period_held_ms=game.period.paused_left_ms if game.period else None,
        board=board_view(game),
        short_game=short_game_view(game),
    )


def _firm(game: BlindJustice, seat: int) -> FirmView:
    firm, short = game.firms[seat], game.needed_to_advance(seat)
    return FirmView(
        seat=seat,
        cash=game.bank.cash[seat],
        level=firm.level,
        on_recess=firm.on_recess,
        bankrupt=firm.bankrupt,
        immune=firm.immune,
        suable=game.can_be_sued(seat),
        can_advance=not short and firm.level != "supreme" and not game.trials_each,
        to_advance=short,
        cards=[held.name for held in firm.held],
        held=[
            HeldCard(
                held.name,
                held.card.text if held.card else None,
                held.card.effect if held.card else None,
                is_playable(game, seat, held),
            )
            for held in firm.held
        ],
    )


def _trial(game: BlindJustice, trial: Trial, seat: int | None) -> TrialView:
    cash, paid = game.bank.cash[game.turn], game.phase == "appeal"
    sees_card = seat == game.turn or paid
    cost = 0 if trial.fee_waived else trial.appeal_cost if sees_card else None
    to_pay = None if paid else cost
    spare = cash - SUPERIOR_MINIMUM if game.firms[game.turn].level == "superior" else None
    return TrialView(
        attorney=game.turn,
        level=trial.level,
        case=trial.case,
        title=trial.title,
        facts=trial.facts,
        jurors=[JurorView(juror, trial.tenders[juror]) for juror in game.jurors()],
        lowest_tender=min((amount for amount in trial.tenders if amount is not None), default=None),
        award=trial.award,
        decided_by=trial.decided_by,
        ask_award=game.phase == "verdict" and trial.decided_by == "silence",
        demotion_above=spare,
        fee_waived=trial.fee_waived,
        claim=trial.claim if sees_card else None,
        appeal_cost=cost,
        appeal_affordable=None if to_pay is None else to_pay <= cash,
        appeal_demotes=None if to_pay is None else spare is not None and to_pay > spare,
        cost_known=trial.appeal_cost is not None,
        namesake=trial.namesake,
        demand=trial.demand,
        room=trial.room,
    )


def _decks(game: BlindJustice, level: Level) -> DeckView:
    cases, chance = game.decks[level].cases, game.decks[level].chance
    return DeckView(level, cases.size, cases.left, len(chance.order), chance.left)


def _summary(game: BlindJustice) -> Summary:
    tally = game.tally
    means = {seat: Fraction(tally.tendered[seat], count) for seat, count in enumerate(tally.tenders) if count}
    least = [Feat(seat, int(mean)) for seat, mean in means.items() if mean == min(means.values())]
    # Where all are alike, nobody is the stingiest.
    stingiest = least if len(least) < len(means) else []
    return Summary(
        biggest_award=tally.biggest_award,
        best_appeal=tally.best_appeal,
        biggest_settlement=tally.biggest_settlement,
        stingiest_juror=stingiest[0] if len(stingiest) == 1 else None,
        trials=tally.trials,
        trials_paid=tally.trials_paid,
        appeals=tally.appeals,
        appeals_won=tally.appeals_won,
        settlements=tally.settlements,
        settlements_paid=tally.settlements_paid,
        bankruptcies=tally.bankruptcies,
        biggest_awards=leaders(tally.top_awards),
        best_appeals=leaders(tally.top_appeals),
        biggest_settlements=leaders(tally.top_settlements),
        stingiest_jurors=stingiest,
        unpaid_award=game.unpaid_award,
    )
