"""Setting up, drawing and calling."""

import pytest

from courtclerk_rules.games.witch_trial.commands import (
    AddWitness,
    CallWitness,
    EndExamination,
    GiveFavor,
    KeepWitness,
    MoveBias,
    ResolveWitness,
    SetRow,
)
from courtclerk_rules.games.witch_trial.witnesses import Witness
from tests.rules.witch_trial.positions import (
    DEFENSE,
    PROSECUTION,
    ROW,
    TWELVE_TOKENS,
    draw,
    examining,
    hear,
    row_bias,
    row_ids,
    trial,
    with_row,
)


@pytest.mark.parametrize("first", [0, 1, None])
def test_the_trial_opens_with_all_bias_on_the_mob_and_the_favor_with_the_prosecution(first):
    view = trial(first=first).view()
    assert (view["phase"], view["favor"], view["mob"], view["row"]) == ("setup", PROSECUTION, TWELVE_TOKENS, [])
    assert (view["witness_deck"], view["prosecution_deck"], view["claimed"], view["executed"]) == (13, 46, [0, 0], 0)


def test_the_setup_guide_lists_what_is_left_for_the_players():
    assert trial().view()["setup_steps"] == ["4a", "4b", "4c", "4d", "4e"]
    for table in (with_row(), trial(cards="app")):
        assert table.view()["setup_steps"] == ["4e"]
        hear(table)
        assert table.view()["setup_steps"] == []


def test_the_opening_row_needs_two_of_each_role():
    assert trial().refused(SetRow((ROW[0], *ROW[:3]))).code == "opening-row"


def test_the_row_is_entered_once():
    assert with_row().refused(SetRow(ROW)).code == "row-set"


def test_ruling_6_arrivals_run_front_to_back_and_do_nothing_if_the_mob_lacks_the_token():
    table = with_row(tuple(Witness(card.role, card.status, arrival=2) for card in ROW))
    assert row_bias(table) == [[2], [2], [], []]
    assert [arrival["moved"] for arrival in table.recorded("arrival")] == [True, True, False, False]
    assert 2 not in table.view()["mob"]


def test_ruling_6_a_kept_witness_joins_the_back_and_its_arrival_is_free():
    table = with_row()
    table.send(AddWitness("suspect", 5, "Ada", arrival=4), by=PROSECUTION)
    view = table.view()
    assert (view["row"][-1]["name"], view["row"][-1]["bias"]) == ("Ada", [4])
    assert (view["phase"], view["influence"], view["witness_deck"]) == ("call", 0, 12)


def test_a_blank_name_is_no_name():
    table = with_row()
    table.send(AddWitness("suspect", 5, "  "))
    assert table.view()["row"][-1]["name"] is None


def test_only_the_holder_of_the_favor_draws_and_calls():
    table = with_row()
    table.send(GiveFavor(DEFENSE), by=DEFENSE)
    assert table.refused(AddWitness("accuser", 2), by=PROSECUTION).code == "not-your-turn"
    table.send(AddWitness("accuser", 2), by=DEFENSE)
    assert table.refused(CallWitness(), by=PROSECUTION).worded(["Ana", "Ben"]) == "Ben holds the Judge's favor."
    table.send(CallWitness(), by=DEFENSE)
    assert table.view()["called"] == 1


def test_a_draw_comes_before_every_call():
    table = with_row()
    assert table.refused(CallWitness()).code == "wrong-phase"
    draw(table)
    assert table.refused(AddWitness("accuser", 2)).code == "wrong-phase"


def test_winning_a_witness_does_not_move_the_favor_unless_the_app_is_told():
    table = with_row()
    hear(table, DEFENSE)
    assert table.view()["favor"] == PROSECUTION
    examining(table).send(EndExamination(PROSECUTION))
    table.send(ResolveWitness(favor=DEFENSE))
    assert table.view()["favor"] == DEFENSE


def test_ruling_3_each_skip_costs_the_caller_a_claimed_witness_and_the_skipped_keep_place_and_bias():
    table = with_row()
    for winner in (PROSECUTION, PROSECUTION, DEFENSE):
        hear(table, winner)
    table.send(MoveBias(5, target=4))
    examining(table, skip=2)
    assert (table.view()["called"], table.view()["claimed"]) == (6, [0, 1])
    table.send(EndExamination(DEFENSE))
    table.send(ResolveWitness())
    assert (row_ids(table), row_bias(table)) == ([4, 5, 7, 8], [[5], [], [], []])


def test_a_skip_that_cannot_be_paid_for_is_refused():
    table = with_row()
    hear(table, PROSECUTION)
    hear(table, DEFENSE)
    draw(table)
    assert [witness["can_call"] for witness in table.view()["row"]] == [True, True, False, False, False]
    refusal = table.refused(CallWitness(skip=2))
    assert refusal.worded(["Ana", "Ben"]) == "Each skip costs a claimed witness. That needs 2, and Ana has 1."


def test_nobody_can_skip_past_the_back_of_the_row():
    table = with_row()
    for _ in range(5):
        hear(table, PROSECUTION)
    draw(table)
    assert table.refused(CallWitness(skip=5)).code == "skip-too-far"
    table.send(CallWitness(skip=4))
    assert table.view()["called"] == row_ids(table)[-1]


def test_each_card_mode_refuses_the_commands_of_the_other():
    assert with_row().refused(KeepWitness(0)).code == "app-only"
    for command in (SetRow(ROW), AddWitness("accuser", 2)):
        assert trial(cards="app").refused(command).code == "box-only"


def test_a_third_seat_cannot_be_named():
    table = examining(with_row())
    for command in (GiveFavor(2), EndExamination(2)):
        assert table.refused(command).code == "no-such-seat"
