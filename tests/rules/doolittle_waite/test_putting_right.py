"""Mis-tapped cards, results that contradict the cards, and reversed payments."""

from courtclerk_rules.games.doolittle_waite.commands import (
    AcceptOffer,
    Award,
    Counter,
    Deal,
    GoToTrial,
    Offer,
    RecordSettlement,
    RecordTrial,
    Reveal,
    RollTrial,
)
from tests.rules.doolittle_waite.positions import JURY, app_case, box_case, box_trial, cash, column, fact, law

HARMLESS = [fact(1), fact(-1), fact(1)]
LOST_ON_LAW = [law(-3), law(-3), fact(1)]


def test_the_defense_cannot_win_with_a_jury_card_face_up():
    table = box_case(3)
    table.send(Reveal([JURY]), seat=0)
    assert column(table, "foregone") == [None, True, True]
    for awards in ([], [Award(1, 800_000)]):
        assert table.refused(RecordTrial(awards)).code == "against-the-cards"
    table.send(RecordTrial([Award(1, 800_000), Award(2, 0)]))
    assert [outcome["wins"] for outcome in table.view()["last_trial"]["plaintiffs"]] == [True, True]


def test_a_claim_that_is_lost_on_law_is_not_paid_once_all_its_cards_are_known():
    table = box_trial(HARMLESS[:2], LOST_ON_LAW)
    assert column(table, "foregone") == [None, None]
    table.send(Reveal(HARMLESS), seat=0)
    assert table.refused(RecordTrial([Award(1, 800_000)])).code == "against-the-cards"


def test_a_trial_that_the_cards_decide_reports_no_roll():
    for total in (None, 10):
        table = box_trial(HARMLESS, LOST_ON_LAW)
        trial = table.send(RollTrial(total)).last_trial
        assert (trial.total, trial.dice, table.recorded("trial-rolled")) == (None, None, [])
        assert table.recorded("trial-verdict")[0]["total"] is None


def test_taking_back_a_jury_card_resumes_the_negotiation_where_it_stood():
    table = box_case(answer_seconds=30)
    table.send(Offer(100_000))
    table.send(Counter(300_000))
    before = table.view()
    table.send(Reveal([JURY]), seat=0)
    table.send(Reveal([]), seat=0)
    assert (table.view(), table.state.clock.running) == (before, True)


def test_taking_back_a_jury_card_does_not_call_off_a_trial_that_it_did_not_cause():
    table = box_trial([JURY], [])
    assert table.send(Reveal([]), seat=0).phase == "trial"


def test_those_who_left_during_the_interruption_are_not_asked_or_reminded():
    table = box_case(3, answer_seconds=30)
    table.send(Offer(100_000))
    table.send(Reveal([JURY]), seat=0)
    table.retire(1)
    assert table.send(Reveal([]), seat=0).to_answer == [2]
    table.wait(30)
    assert [notice.seat for notice in table.notices] == [2]


def test_a_mistyped_settlement_is_corrected_cases_later_with_the_summary():
    table = box_case(3)
    table.send(RecordSettlement(200_000_000), seat=1)
    wrong = table.payments[-1]
    table.send(RecordSettlement(200_000), seat=2)
    table.send(Deal(9, 800_000))
    table.reverse(wrong, instead=200_000)
    assert (cash(table), column(table, "conceded")) == ([0, 200_000, 200_000], [400_000, 0, 0])
    table.finish()
    view = table.view()
    assert (view["summary"]["paid_in_settlements"], view["summary"]["claims_settled"]) == (400_000, 2)
    assert {payout["plaintiff"] for payout in view["biggest_settlements"]} == {1, 2}


def test_a_corrected_payment_can_itself_be_reversed():
    table = box_case(2)
    table.send(GoToTrial())
    table.send(RecordTrial([Award(1, 8_000_000)]))
    table.reverse(table.payments[-1], instead=800_000)
    summary = table.reverse(table.payments[-1]).summary
    assert (cash(table), column(table, "conceded")) == ([0, 0], [0, 0])
    assert (summary.claims_won, summary.biggest_award, table.state.last_trial) == (0, None, None)


def test_reversing_a_settlement_of_the_open_case_brings_its_plaintiff_back_with_box_cards_only():
    table = box_case(3)
    table.send(RecordSettlement(200_000), seat=1)
    assert table.reverse(table.payments[-1]).plaintiffs() == [1, 2]
    table = app_case([fact(1), fact(2), fact(3)], [fact(1), fact(2), fact(-1)], [fact(1), fact(2), fact(-1)])
    table.send(Offer(200_000))
    table.send(AcceptOffer())
    assert (table.reverse(table.payments[-1]).plaintiffs(), column(table, "settled_for")[1]) == ([2], 0)


def test_a_player_who_went_home_and_whose_seat_the_clerk_plays_is_not_reminded_or_timed():
    table = box_case(2, answer_seconds=30)
    table.send(Offer(100_000))
    table.away = frozenset({1})
    table.wait(30)
    assert (table.notices, table.recorded("answer-overdue"), table.view()["overdue"]) == ([], [], False)
    table.send(Counter(300_000))
    assert (table.send(Offer(200_000)).clock, table.view()["overdue"]) == (None, False)
