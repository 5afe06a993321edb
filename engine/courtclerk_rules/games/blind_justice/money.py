"""Payments, and what they can do to a firm: demotion and bankruptcy."""

from collections.abc import Iterator
from contextlib import contextmanager

from courtclerk_rules.bank import COURT
from courtclerk_rules.game import Actor, Context
from courtclerk_rules.games.blind_justice import entries, turns
from courtclerk_rules.games.blind_justice.commands import Transfer
from courtclerk_rules.games.blind_justice.layout import RECESS
from courtclerk_rules.games.blind_justice.state import SUPERIOR_MINIMUM, BlindJustice, Held
from courtclerk_rules.refusal import BadField, Forbidden, Refusal


def pay(
    game: BlindJustice,
    payer: int | None,
    payee: int | None,
    amount: int,
    reason: str,
    court: Context,
    note: str | None = None,
) -> None:
    with watching_courts(game, payer, payee, court):
        game.bank.transfer(payer, payee, amount, reason, court, note)


@contextmanager
def watching_courts(game: BlindJustice, payer: int | None, payee: int | None, court: Context) -> Iterator[None]:
    """After money has moved between two accounts: who drops to the District Court, and who can now advance."""
    was_short = {seat: game.needed_to_advance(seat) > 0 for seat in (payer, payee) if seat is not None}
    yield
    for seat in was_short:
        firm = game.firms[seat]
        if firm.level == "superior" and game.bank.cash[seat] < SUPERIOR_MINIMUM:
            firm.level, firm.on_recess, firm.demoted = "district", True, True
            firm.space = RECESS
            court.record(entries.Demoted(seat=seat))
        elif was_short[seat] and not game.needed_to_advance(seat) and not game.trials_each:
            court.record(entries.CanAdvance(seat=seat, to="superior" if firm.level == "district" else "supreme"))


def pay_or_go_bankrupt(
    game: BlindJustice, debtor: int | None, creditor: int | None, debt: int, reason: str, court: Context
) -> int:
    """Returns what the creditor got."""
    if debtor is None or game.bank.cash[debtor] >= debt:
        pay(game, debtor, creditor, debt, reason, court)
        return debt
    cash, cards = game.bank.cash[debtor], [held.name for held in game.firms[debtor].held]
    court.record(entries.Bankrupt(seat=debtor, creditor=creditor, owed=debt, paid=cash, cards=cards))
    surrender(game, debtor, creditor, "bankruptcy", court)
    game.firms[debtor].bankrupt = True
    game.tally.bankruptcies += 1
    return cash


def surrender(game: BlindJustice, seat: int, creditor: int | None, reason: str, court: Context) -> None:
    """Takes a firm's pawn off the board, and hands over its cash and cards."""
    firm = game.firms[seat]
    firm.level, firm.on_recess, firm.immune, firm.space = "district", False, False, RECESS
    pay(game, seat, creditor, game.bank.cash[seat], reason, court)
    for held in firm.held:
        if creditor is None:
            return_to_deck(game, held)
        else:
            game.firms[creditor].held.append(held)
    firm.held = []


def return_to_deck(game: BlindJustice, held: Held) -> None:
    if held.card:
        game.decks[held.card.level].chance.put_under(held.index)


def require_accounts(game: BlindJustice, payer: int | None, payee: int | None) -> list[int]:
    """Checks the two sides of a payment, and returns those that are firms."""
    seats = [game.require_seat(side) for side in (payer, payee) if side is not None]
    if payer == payee:
        raise BadField("same-account", "A payment needs two different sides. A side that is left out is the court.")
    return seats


def require_open_accounts(game: BlindJustice, payer: int | None, payee: int | None) -> None:
    for seat in require_accounts(game, payer, payee):
        if game.firms[seat].bankrupt:
            raise Refusal("bankrupt", "{firm} is bankrupt and has no account until it re-enters.", firm=seat)


def may_transfer(game: BlindJustice, actor: Actor) -> Refusal | None:
    if not actor.clerk and not game.bank.cash[actor.seat]:
        return Refusal("insufficient-funds", "{payer} has no money to pay with.", payer=actor.seat)
    return None


def transfer(game: BlindJustice, order: Transfer, court: Context) -> None:
    require_accounts(game, order.payer, order.payee)
    if not court.by_clerk and order.payer != court.seat:
        if order.payer is COURT:
            raise Forbidden("not-your-purse", "Only the Clerk can move the court's money.")
        raise Forbidden("not-your-purse", "Only the Clerk can move another firm's money.")
    require_open_accounts(game, order.payer, order.payee)
    if order.or_bankrupt and order.payer is not None and game.bank.cash[order.payer] < order.amount:
        _default_on(game, order.payer, order, court)
    else:
        pay(game, order.payer, order.payee, order.amount, "transfer", court, order.note or None)


def _default_on(game: BlindJustice, debtor: int, debt: Transfer, court: Context) -> None:
    """A firm that goes bankrupt in its own turn loses the rest of it, so that re-entry takes its next one."""
    if debtor == game.turn and game.phase == "appeal":
        raise Refusal("appeal-pending", "{firm}'s appeal is paid for. Enter the book's figure first.", firm=debtor)
    pay_or_go_bankrupt(game, debtor, debt.payee, debt.amount, "transfer", court)
    if debtor == game.turn:
        turns.drop_case(game, court)
        game.reveal = None
        turns.pass_turn(game, court)
