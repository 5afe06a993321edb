"""Settlements, Recess, re-entry, advancement, the die and the Clerk's corrections."""

from dataclasses import asdict

from courtclerk_rules.bank import COURT
from courtclerk_rules.game import Actor, Context
from courtclerk_rules.games.blind_justice import entries, turns
from courtclerk_rules.games.blind_justice.commands import (
    Advance,
    CorrectFirm,
    EndTurn,
    Recess,
    ReEnter,
    RollDie,
    Settle,
)
from courtclerk_rules.games.blind_justice.money import pay, pay_or_go_bankrupt
from courtclerk_rules.games.blind_justice.state import (
    KEPT_FEATS,
    STAKE,
    SUPERIOR_MINIMUM,
    BlindJustice,
    Feat,
    SettlementResult,
)
from courtclerk_rules.messages import Money, say
from courtclerk_rules.records import with_record
from courtclerk_rules.refusal import BadField, Refusal


def may_settle(game: BlindJustice, actor: Actor) -> Refusal | None:
    if refusal := turns.may_move(game, actor):
        return refusal
    if not any(game.can_be_sued(seat) for seat in range(game.seats) if seat != actor.seat):
        return Refusal("nobody-to-sue", "Every other firm is on Recess, bankrupt or immune, so end the turn.")
    return None


def _suable_firm(game: BlindJustice, seat: int) -> int:
    firm = game.firms[game.require_seat(seat)]
    if seat == game.turn:
        raise Refusal("own-firm", "A firm can't sue itself.")
    if firm.bankrupt:
        raise Refusal("bankrupt", "{firm} is bankrupt and can't be sued.", firm=seat)
    if firm.on_recess:
        raise Refusal("on-recess", "{firm} is on Recess and can't be sued.", firm=seat)
    if firm.immune:
        raise Refusal("immune", "{firm} played an immunity card and can't be sued this round.", firm=seat)
    return seat


def settle(game: BlindJustice, suit: Settle, court: Context) -> None:
    if suit.amount is None:
        raise BadField("bad-field", "amount: Give the figure that is marked on the Settlement space.")
    plaintiff = turns.move_pawn(game, court)
    defendant = _suable_firm(game, suit.defendant)
    die = suit.die or court.chance.d6()
    won = die % 2 == 0
    owed = suit.amount * die if won else 0
    result = SettlementResult(defendant, suit.amount, die, won, owed, paid=min(owed, game.bank.cash[defendant]))
    game.new_reveal(plaintiff).settlement = result
    court.record(entries.Settlement(plaintiff, app_rolled=suit.die is None, **asdict(result)))
    court.notify("sued", defendant)

    tally = game.tally
    tally.settlements += 1
    tally.settlements_paid += result.paid
    tally.top_settlements = with_record(tally.top_settlements, Feat(plaintiff, result.paid), KEPT_FEATS)
    tally.note_leaders()

    if won:
        pay_or_go_bankrupt(game, defendant, plaintiff, owed, "settlement", court)
        turns.grant_extra_turn(game, court)
    else:
        turns.pass_turn(game, court)


def recess(game: BlindJustice, _: Recess, court: Context) -> None:
    seat = turns.take_turn(game, court)
    game.firms[seat].on_recess = True
    court.record(entries.Recess(seat))
    turns.pass_turn(game, court)


def end_turn(game: BlindJustice, _: EndTurn, court: Context) -> None:
    court.record(entries.TurnEnded(turns.move_pawn(game, court)))
    turns.pass_turn(game, court)


def may_re_enter(game: BlindJustice, actor: Actor) -> Refusal | None:
    if not game.firms[actor.seat].bankrupt:
        return Refusal("not-bankrupt", "{firm} isn't bankrupt.", firm=actor.seat)
    return turns.between_trials(game, actor)


def re_enter(game: BlindJustice, _: ReEnter, court: Context) -> None:
    seat = turns.take_turn(game, court)
    game.firms[seat].bankrupt, game.firms[seat].on_recess = False, not game.trials_each
    court.record(entries.ReEntered(seat))
    pay(game, COURT, seat, STAKE, "stake", court)
    turns.pass_turn(game, court)


def may_advance(game: BlindJustice, actor: Actor) -> Refusal | None:
    if refusal := turns.may_move(game, actor):
        return refusal
    if game.advanced and actor.seat == game.turn:
        return Refusal("already-advanced", "A firm advances only once in a turn.")
    if short := game.needed_to_advance(actor.seat):
        return Refusal(
            "insufficient-funds", say("{firm} needs {amount} more to advance.", amount=Money(short)), firm=actor.seat
        )
    if game.firms[actor.seat].demoted:
        return Refusal("not-on-an-arrow", "{firm} was sent down to Recess, and must move first.", firm=actor.seat)
    return None


def advance(game: BlindJustice, _: Advance, court: Context) -> None:
    seat = turns.move_pawn(game, court)
    firm = game.firms[seat]
    firm.level = "superior" if firm.level == "district" else "supreme"
    game.advanced = True
    court.record(entries.Advanced(seat, firm.level))
    if firm.level == "supreme":
        turns.declare(game, [seat], "supreme-court")


def roll_die(game: BlindJustice, _: RollDie, court: Context) -> None:
    die = court.chance.d6()
    game.new_reveal(court.seat).die = die
    court.record(entries.DieRolled(court.seat, die))


def may_correct(game: BlindJustice, actor: Actor) -> Refusal | None:
    if all(game.firms[seat].bankrupt for seat in game.present()):
        return Refusal("bankrupt", "No firm has a pawn on the board.")
    return None


def correct_firm(game: BlindJustice, correction: CorrectFirm, court: Context) -> None:
    seat = game.require_seat(correction.firm)
    firm = game.firms[seat]
    if correction.level is None and correction.on_recess is None:
        raise BadField("nothing-to-correct", "Say which court the firm is in, or whether it is on Recess.")
    if firm.bankrupt:
        raise Refusal("bankrupt", "{firm} is bankrupt and has no pawn on the board.", firm=seat)
    if correction.level == "superior" and game.bank.cash[seat] < SUPERIOR_MINIMUM:
        raise Refusal("insufficient-funds", "{firm} needs $300,000 to be in the Superior Court.", firm=seat)
    firm.level = correction.level or firm.level
    if correction.on_recess is not None:
        firm.on_recess = correction.on_recess
    firm.demoted = False
    court.record(entries.FirmCorrected(seat, correction.level, correction.on_recess))
