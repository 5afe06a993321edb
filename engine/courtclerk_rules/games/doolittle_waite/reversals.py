"""Taking back one settlement or award, and paying the right amount in its place."""

from courtclerk_rules.bank import COURT, require_funds_to_return
from courtclerk_rules.game import Context, Payment, Reversal
from courtclerk_rules.games.doolittle_waite import entries
from courtclerk_rules.games.doolittle_waite.state import KEPT_PAYOUTS, DoolittleWaite, Payout
from courtclerk_rules.records import with_record, without_record
from courtclerk_rules.refusal import Refusal


def _parties(payment: Payment) -> tuple[int, int]:
    """The Plaintiff who was paid, and the Defendant whom the same step names."""
    defendants = [entry.data["defendant"] for entry in payment.step if "defendant" in entry.data]
    if payment.payee is None or not defendants:
        raise Refusal("not-reversible", "That payment belongs to no Case.")
    return payment.payee, defendants[0]


def _require_possible(game: DoolittleWaite, payment: Payment) -> None:
    require_funds_to_return(game.bank, payment)


def _reverse(game: DoolittleWaite, payment: Payment, instead: int, court: Context) -> None:
    plaintiff, defendant = _parties(payment)
    game.bank.transfer(plaintiff, COURT, payment.amount, "reversal", court)
    game.bank.transfer(COURT, plaintiff, instead, payment.reason, court)
    court.record(entries.ClaimCorrected(plaintiff=plaintiff, defendant=defendant, amount=instead))
    game.lawyers[defendant].conceded += instead - payment.amount

    def is_wrong(payout: Payout | None) -> bool:
        paid = payout and (payout.plaintiff, payout.defendant, payout.amount)
        return paid == (plaintiff, defendant, payment.amount)

    def corrected(payouts: list[Payout]) -> list[Payout]:
        case_number = next((payout.case_number for payout in payouts if is_wrong(payout)), game.case_number)
        right = Payout(plaintiff, defendant, case_number, instead)
        return with_record(without_record(payouts, is_wrong), right, KEPT_PAYOUTS)

    summary = game.summary
    if payment.reason == "settlement":
        summary.paid_in_settlements += instead - payment.amount
        summary.claims_settled -= not instead
        game.top_settlements = corrected(game.top_settlements)
        if defendant == game.defendant:
            _correct_open_case(game, payment, plaintiff, instead, court)
    else:
        summary.paid_at_trial += instead - payment.amount
        summary.claims_won -= not instead
        game.top_awards = corrected(game.top_awards)
        if not instead and is_wrong(summary.longest_shot):
            summary.longest_shot = None
        if game.last_trial and game.last_trial.defendant == defendant:
            # Its verdict shows the figure that was wrong.
            game.last_trial = None
    game.note_leaders()


def _correct_open_case(game: DoolittleWaite, payment: Payment, plaintiff: int, instead: int, court: Context) -> None:
    """With box cards, a Plaintiff who never settled is suing again. The app's cards have moved on without them."""
    lawyer = game.lawyers[plaintiff]
    if lawyer.status != "settled" or lawyer.settled_for != payment.amount:
        return
    if lawyer.settled_at_ms not in (None, payment.at_ms):
        return
    lawyer.settled_for, lawyer.settled_at_ms = instead, court.now_ms
    if game.cards == "box" and not instead:
        lawyer.status, lawyer.settled_for = "suing", None
        court.record(entries.ClaimReopened(plaintiff=plaintiff))


REVERSAL: Reversal[DoolittleWaite] = Reversal(frozenset({"settlement", "damages"}), _require_possible, _reverse)
