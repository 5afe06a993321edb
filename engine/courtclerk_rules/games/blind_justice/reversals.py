"""Taking back one old payment. Only the money moves: turns, courts and cards stay as they are."""

from courtclerk_rules.bank import require_funds_to_return
from courtclerk_rules.game import Context, Payment, Reversal
from courtclerk_rules.games.blind_justice import money
from courtclerk_rules.games.blind_justice.state import KEPT_FEATS, BlindJustice, Feat
from courtclerk_rules.records import with_record, without_record

_AWARDS = ("jury-award", "book-award")


def _require_possible(game: BlindJustice, payment: Payment) -> None:
    money.require_open_accounts(game, payment.payer, payment.payee)
    require_funds_to_return(game.bank, payment)


def _reverse(game: BlindJustice, payment: Payment, instead: int, court: Context) -> None:
    payer, payee = payment.payer, payment.payee
    # A firm is judged on where both payments leave it, not on the moment between them.
    with money.watching_courts(game, payer, payee, court):
        game.bank.transfer(payee, payer, payment.amount, "reversal", court, payment.note)
        game.bank.transfer(payer, payee, instead, payment.reason, court, payment.note)
    if payee is not None:
        _correct_tally(game, payment, payee, instead)
    # It may show the figure that was wrong.
    game.reveal = None


def _correct_tally(game: BlindJustice, payment: Payment, payee: int, instead: int) -> None:
    def is_wrong(feat: Feat) -> bool:
        return (feat.seat, feat.amount) == (payee, payment.amount)

    def corrected(feats: list[Feat]) -> list[Feat]:
        case = next((feat.case for feat in feats if is_wrong(feat)), None)
        return with_record(without_record(feats, is_wrong), Feat(payee, instead, case, payment.note), KEPT_FEATS)

    tally = game.tally
    if payment.reason in _AWARDS:
        tally.trials_paid += instead - payment.amount
        tally.top_awards = corrected(tally.top_awards)
    elif payment.reason == "settlement" or any(entry.kind == "settlement" for entry in payment.step):
        tally.settlements_paid += instead - payment.amount
        tally.top_settlements = corrected(tally.top_settlements)
    appeal = next((entry.data for entry in payment.step if entry.kind == "appeal-decided"), None)
    if appeal and payment.reason == "book-award":
        gained = (payee, payment.amount - appeal["jury_award"])
        others = without_record(tally.top_appeals, lambda feat: (feat.seat, feat.amount) == gained)
        gain = Feat(payee, instead - appeal["jury_award"], appeal["case"], appeal["title"])
        tally.top_appeals = with_record(others, gain, KEPT_FEATS)
    tally.note_leaders()


REVERSAL: Reversal[BlindJustice] = Reversal(
    reasons=frozenset({"transfer", "chance", "settlement", "bankruptcy", "appeal-cost", "appeal-refund", *_AWARDS}),
    require_possible=_require_possible,
    apply=_reverse,
)
