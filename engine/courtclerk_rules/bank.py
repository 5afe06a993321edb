"""Whole dollars, moved by one function. With the court's account they always sum to zero."""

from dataclasses import dataclass

from courtclerk_rules import entries
from courtclerk_rules.game import Context, Payment
from courtclerk_rules.messages import ENGLISH, Money, say
from courtclerk_rules.refusal import Refusal, ensure

COURT = None


def dollars(amount: int) -> str:
    return ENGLISH.money(amount)


@dataclass
class Bank:
    cash: list[int]
    court: int = 0

    def transfer(
        self,
        payer: int | None,
        payee: int | None,
        amount: int,
        reason: str,
        court: Context,
        note: str | None = None,
    ) -> None:
        """Moves money and writes the `transfer` entry that statements, the chart and the ledger are made of."""
        ensure(amount >= 0 and payer != payee, "a transfer moves money between two accounts")
        if payer is not None and self.cash[payer] < amount:
            raise Refusal(
                "insufficient-funds",
                say(
                    "{payer} has only {cash} and can't pay {amount}.",
                    cash=Money(self.cash[payer]),
                    amount=Money(amount),
                ),
                payer=payer,
            )
        if amount == 0:
            return
        self._add(payer, -amount)
        self._add(payee, amount)
        court.record(
            entries.Transfer(payer=payer, payee=payee, amount=amount, reason=reason, note=note, cash=self.cash)
        )

    def richest(self, seats: list[int]) -> list[int]:
        most = max(self.cash[seat] for seat in seats)
        return [seat for seat in seats if self.cash[seat] == most]

    def check(self) -> None:
        ensure(sum(self.cash) + self.court == 0, "money is conserved")
        ensure(all(cash >= 0 for cash in self.cash), "nobody is in debt")

    def _add(self, account: int | None, amount: int) -> None:
        if account is None:
            self.court += amount
        else:
            self.cash[account] += amount


def require_funds_to_return(bank: Bank, payment: Payment) -> None:
    if payment.payee is not None and (cash := bank.cash[payment.payee]) < payment.amount:
        raise Refusal(
            "insufficient-funds",
            say(
                "{payee} has only {cash} and can't give back {amount}.", cash=Money(cash), amount=Money(payment.amount)
            ),
            payee=payment.payee,
        )
