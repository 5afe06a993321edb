"""Reversed payments, debts at the bank, shared case numbers and the end of the playing period."""

import pytest

from courtclerk_rules.casebook import Case, MemoryBook
from courtclerk_rules.games.blind_justice import commands as c
from courtclerk_rules.refusal import Refusal
from tests.rules.blind_justice.test_rules import BOOK, jury, playing, sends


def refusal_to_reverse(table, payment, instead=0):
    with pytest.raises(Refusal) as refusal:
        table.reverse(payment, instead)
    return refusal.value.code


def awarded(table, *amounts):
    for amount in amounts:
        sends(table, c.OpenCase(), c.RecordAward(amount), c.AcceptVerdict())
    return table


def test_an_old_payment_is_reversed_once_and_undo_allows_it_again():
    table = playing(50_000, 50_000)
    table.send(c.Transfer(payer=0, payee=1, amount=16_000))
    wrong = table.payments[-1]
    sends(table, c.EndTurn(), c.Transfer(payee=0, amount=1), c.OpenCase())
    prompt = table.prompt
    state = table.reverse(wrong)
    assert (state.bank.cash, state.turn, state.phase, table.prompt) == ([50_001, 50_000], 1, "pleading", prompt)
    assert refusal_to_reverse(table, wrong) == "already-reversed"
    assert refusal_to_reverse(table, table.payments[-1]) == "not-reversible"
    assert table.undo().bank.cash == [34_001, 66_000]
    assert table.reverse(wrong, instead=6_000).bank.cash == [44_001, 56_000]


def test_a_reversal_needs_the_money_and_both_accounts():
    table = playing(0, 0)
    assert refusal_to_reverse(table, table.payments[0]) == "not-reversible"
    table.send(c.Transfer(payee=1, amount=9_000))
    wrong = table.payments[-1]
    table.send(c.Transfer(payer=1, amount=1))
    assert refusal_to_reverse(table, wrong) == "insufficient-funds"
    table.send(c.Settle(1, 9_000, 2))
    assert refusal_to_reverse(table, table.payments[-1]) == "bankrupt"


@pytest.mark.parametrize(("instead", "level"), [(0, "district"), (300_000, "superior")])
def test_a_firm_is_demoted_only_if_the_corrected_payment_leaves_it_short(instead, level):
    table = playing(0, 0)
    table.send(c.Transfer(payee=0, amount=3_000_000))
    table.send(c.Advance())
    assert table.reverse(table.payments[-1], instead).firms[0].level == level


def test_the_summary_forgets_a_reversed_award_and_names_everyone_in_a_tie():
    table = awarded(playing(0, 0, 0), 40_000, 40_000, 9_000_000)
    table.reverse(table.payments[-1], instead=9_000)
    table.finish()
    summary = table.view()["summary"]
    assert [(feat["seat"], feat["amount"]) for feat in summary["biggest_awards"]] == [(0, 40_000), (1, 40_000)]
    assert (summary["biggest_award"]["seat"], summary["trials_paid"]) == (0, 89_000)


@pytest.mark.parametrize(
    ("tenders", "stingiest"), [((1, 1, 2), [1, 2]), ((2, 1, 2), [2]), ((1, 1, 1), [])], ids=["two", "one", "all"]
)
def test_a_tie_for_the_stingiest_juror_is_shared(tenders, stingiest):
    table = jury(playing(0, 0, 0, 0), *((seat, amount * 1_000) for seat, amount in enumerate(tenders, 1)))
    table.wait(60)
    table.send(c.AcceptVerdict())
    table.finish()
    summary = table.view()["summary"]
    assert [feat["seat"] for feat in summary["stingiest_jurors"]] == stingiest
    assert (summary["stingiest_juror"] is not None) == (len(stingiest) == 1)


def test_a_debt_at_the_bank_bankrupts_only_when_asked_to_and_only_if_it_cannot_be_paid():
    table = playing(0, 5_000, 0)
    assert table.refused(c.Transfer(payer=1, payee=2, amount=5_001)).code == "insufficient-funds"
    assert not table.send(c.Transfer(payer=1, payee=2, amount=1_000, or_bankrupt=True)).firms[1].bankrupt
    state = table.send(c.Transfer(payer=1, payee=2, amount=4_001, or_bankrupt=True), by=1)
    assert (state.bank.cash, state.firms[1].bankrupt, state.turn) == ([0, 0, 5_000], True, 0)


def test_a_firm_that_goes_bankrupt_in_its_own_turn_loses_its_case_but_not_a_paid_appeal():
    table, debt = playing(5_000, 0), c.Transfer(payer=0, amount=9_000, or_bankrupt=True)
    sends(table, c.OpenCase(), c.RecordAward(40_000), c.Appeal(1_000))
    assert table.refused(debt).code == "appeal-pending"
    table.undo()
    state = table.send(debt)
    assert (state.turn, state.trial, table.recorded("case-dropped")[0]["award"]) == (1, None, 40_000)


def with_case_12_learned_in_the_district_court():
    table = playing(400_000, 0)
    sends(table, c.OpenCase("12"), c.RecordAward(0), c.Appeal(2_000), c.RecordBookAward(500), c.Advance())
    return table


def test_the_other_decks_case_of_the_same_number_is_asked_for_and_both_are_kept():
    table = with_case_12_learned_in_the_district_court()
    sends(table, c.OpenCase("12"), c.RecordAward(0))
    assert table.view(0)["trial"].items() >= {"namesake": "district", "appeal_cost": None, "cost_known": False}.items()
    assert table.refused(c.Appeal()).code == "cost-needed"
    assert table.send(c.Appeal(20_000)).phase == "appeal"
    table.send(c.RecordBookAward(700_000))
    assert [(lesson.case, lesson.award) for lesson in table.state.learned.values()] == [
        ("12", 500),
        ("12 (Superior)", 700_000),
    ]
    table.send(c.OpenCase("12"))
    assert {table.refused(c.LookUp(label)).code for label in ("12", "12 superior")} == {"case-sealed"}
    appeal = sends(table, c.RecordAward(0), c.Appeal()).reveal.appeal
    assert (appeal.cost, appeal.verdict.award) == (20_000, 700_000)
    reveal = table.send(c.LookUp("12")).reveal
    assert (reveal.look_up.award, reveal.namesake.award) == (500, 700_000)
    sends(table, c.EndTurn(), c.Transfer(payee=1, amount=2_000), c.OpenCase("12"), c.RecordAward(0))
    assert table.send(c.Appeal()).reveal.appeal.verdict.award == 500


def test_it_is_the_same_case_if_the_cost_agrees_or_the_table_says_so():
    table = with_case_12_learned_in_the_district_court()
    sends(table, c.OpenCase(), c.RecordAward(0))
    assert table.send(c.Appeal(2_000, "12")).reveal.appeal.verdict.award == 500
    table.undo()
    assert sends(table, c.Appeal(3_000, "12"), c.ConfirmCase()).reveal.appeal.verdict.award == 500
    sends(table, c.OpenCase("13"), c.RecordAward(0), c.Appeal(1))
    assert table.refused(c.ConfirmCase()).code == "no-namesake"


def test_a_book_that_holds_both_gives_each_court_its_own():
    book = MemoryBook([Case("12", 5, 1, level="superior"), Case("12 (District)", 7, 2, level="district")])
    table = playing(9, 0, book=book)
    assert sends(table, c.OpenCase("12"), c.RecordAward(0), c.Appeal()).bank.cash[0] == 16


def test_naming_a_case_tells_everyone_that_its_cost_is_known_and_only_the_attorney_what_it_is():
    table = playing(9_000, 0, book=BOOK)
    sends(table, c.OpenCase(), c.RecordAward(0))
    table.send(c.NameCase("41"), by=0)
    assert [(table.view(seat)["trial"]["cost_known"], table.view(seat)["trial"]["appeal_cost"]) for seat in (0, 1)] == [
        (True, 5_000),
        (True, None),
    ]
    assert table.refused(c.NameCase("7"), by=0).code == "other-case"
    assert table.send(c.NameCase("99")).trial.appeal_cost is None


def test_undoing_the_end_of_the_period_adds_no_time_however_far_back_it_goes():
    table = playing(5, 9, minutes=30)
    sends(table, c.OpenCase(), c.RecordAward(40_000))
    table.wait(1800)
    assert table.view()["summary"]["unpaid_award"].items() >= {"seat": 0, "amount": 40_000}.items()
    assert table.recorded("case-dropped")[0]["award"] == 40_000
    table.undo()
    table.undo()
    assert table.view()["period_held_ms"] == 1000
    sends(table, c.RecordAward(40_000), c.AcceptVerdict())
    assert table.wait(1).result.winners == [0]


def test_a_game_that_was_ended_by_mistake_gets_back_the_time_that_it_had():
    table = playing(5, 9, minutes=30)
    table.wait(600)
    table.finish()
    table.wait(3600)
    assert table.undo().period.paused_left_ms == 1_200_000
