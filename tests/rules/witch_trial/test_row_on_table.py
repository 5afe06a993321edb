"""The quick way to play: the pair keep the row and the tokens, and record each witness whole."""

import pytest

from courtclerk_rules.games.witch_trial.commands import (
    CallWitness,
    GiveFavor,
    MoveBias,
    RecordWitness,
    SetInfluence,
    SetRow,
)
from courtclerk_rules.games.witch_trial.witnesses import Witness
from tests.rules.witch_trial.positions import (
    DEFENSE,
    PROSECUTION,
    TWELVE_TOKENS,
    draw,
    examining,
    heap_bias,
    hear,
    outcome,
    row_ids,
    trial,
    with_row,
)


def test_either_phone_records_a_witness_from_the_very_start():
    table = trial()
    table.send(RecordWitness(DEFENSE, executed=False), by=PROSECUTION)
    table.send(RecordWitness(DEFENSE, executed=True), by=DEFENSE)
    view = table.view()
    assert (view["claimed"], view["executed"], view["witness_deck"], view["witnesses_left"]) == ([0, 1], 1, 11, 10)
    assert (view["row_on_table"], view["setup_steps"], view["mob"]) == (True, [], TWELVE_TOKENS)


def test_three_recorded_executions_win_for_the_prosecution():
    table = trial()
    for _ in range(3):
        table.send(RecordWitness(PROSECUTION, executed=True))
    assert outcome(table) == ([PROSECUTION], [DEFENSE], "third-execution")


def test_twelve_recorded_witnesses_win_for_the_defense():
    table = trial()
    for number in range(12):
        table.send(RecordWitness(PROSECUTION, executed=number < 2))
    assert outcome(table) == ([DEFENSE], [PROSECUTION], "witnesses-exhausted")


def test_each_record_closes_the_prompt_so_that_two_phones_cannot_enter_one_witness_twice():
    table = trial()
    for count in (1, 2):
        table.send(RecordWitness(DEFENSE, executed=False))
        assert table.prompt == count


def test_a_recorded_skip_is_paid_by_the_caller_from_earlier_claims():
    table = trial()
    assert table.refused(RecordWitness(PROSECUTION, False, skip=1)).code == "cannot-pay-skip"
    table.send(RecordWitness(DEFENSE, False, favor=DEFENSE))
    table.send(RecordWitness(PROSECUTION, False, skip=1))
    assert table.view()["claimed"] == [1, 0]


def test_the_dials_and_the_favor_work_without_a_row():
    table = trial()
    table.send(SetInfluence(5), by=DEFENSE)
    table.send(GiveFavor(DEFENSE), by=PROSECUTION)
    assert (table.view()["dials"], table.view()["favor"]) == ([0, 5], DEFENSE)
    table.send(RecordWitness(DEFENSE, False))
    assert table.view()["dials"] == [0, 0]


def test_moves_that_need_the_row_say_so():
    for command in (CallWitness(), MoveBias(0, target=1)):
        assert trial().refused(command).code == "no-row"


def test_recording_between_witnesses_leaves_the_row_to_the_table():
    table = with_row()
    heap_bias(table, 2, 3)
    table.send(RecordWitness(DEFENSE, False))
    view = table.view()
    assert (view["row"], view["mob"], view["row_on_table"], view["witness_deck"]) == ([], TWELVE_TOKENS, True, 12)


def test_recording_after_the_draw_keeps_the_row_and_counts_the_witness_once():
    table = with_row()
    draw(table)
    table.send(RecordWitness(PROSECUTION, False))
    assert (row_ids(table), table.view()["witness_deck"]) == ([2, 3, 4, 5], 12)
    examining(table)
    assert table.refused(RecordWitness(DEFENSE, True, skip=1)).code == "already-called"
    table.send(RecordWitness(DEFENSE, True))
    assert (row_ids(table), table.view()["witness_deck"], table.view()["executed"]) == ([3, 4, 5, 6], 11, 1)


def test_the_app_takes_up_the_row_later_with_any_roles_and_no_second_arrival():
    table = trial()
    table.send(RecordWitness(DEFENSE, True))
    table.send(SetRow((Witness("suspect", 2, arrival=0),) * 4))
    assert (table.view()["mob"], table.view()["row_on_table"]) == (TWELVE_TOKENS, False)
    hear(table, bias=4)
    assert (table.view()["executed"], table.view()["witness_deck"]) == (2, 11)


def test_app_cards_have_no_quick_record():
    assert trial(cards="app").refused(RecordWitness(DEFENSE, False)).code == "box-only"


@pytest.mark.parametrize("row_in_app", [False, True])
def test_a_skip_is_paid_by_whoever_called_although_the_favor_passed_during_the_examination(row_in_app):
    table = with_row() if row_in_app else trial()
    for winner in (PROSECUTION, PROSECUTION, DEFENSE):
        hear(table, winner) if row_in_app else table.send(RecordWitness(winner, False))
    if row_in_app:
        draw(table)
    assert table.view()["callers"] == [{"seat": PROSECUTION, "most_skips": 2}]
    table.send(GiveFavor(DEFENSE))
    assert table.view()["callers"] == [{"seat": PROSECUTION, "most_skips": 2}, {"seat": DEFENSE, "most_skips": 1}]
    assert table.refused(RecordWitness(DEFENSE, True, skip=2, caller=DEFENSE)).code == "cannot-pay-skip"
    table.send(RecordWitness(DEFENSE, True, skip=2, caller=PROSECUTION))
    assert (table.view()["claimed"], table.recorded("witness-called")[-1]["seat"]) == ([0, 1], PROSECUTION)
    assert table.view()["callers"] == [{"seat": DEFENSE, "most_skips": 1}]
