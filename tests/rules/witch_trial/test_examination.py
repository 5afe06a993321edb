"""Influence, swaying, and execution or claim."""

import pytest

from courtclerk_rules.authority import Sender
from courtclerk_rules.games.witch_trial.commands import (
    AddWitness,
    AdjustInfluence,
    CallWitness,
    EndExamination,
    GiveFavor,
    MoveBias,
    ResolveWitness,
    SetInfluence,
    Sway,
)
from courtclerk_rules.games.witch_trial.witnesses import Witness
from tests.rules.witch_trial.positions import (
    DEFENSE,
    PROSECUTION,
    ROW,
    TWELVE_TOKENS,
    draw,
    examining,
    heap_bias,
    hear,
    row_bias,
    row_ids,
    swaying,
    trial,
    with_row,
)

HEART, HEAD, MAGNIFIER, SCALE = range(4)


def test_the_sheets_example_six_influence_sways_two_tokens_onto_a_witness_of_status_three():
    mary, lizbeth = 1, 2
    table = with_row((Witness("suspect", 3, arrival=MAGNIFIER), Witness("suspect", 4, arrival=SCALE), *ROW[2:]))
    table.send(MoveBias(HEAD, target=lizbeth))
    swaying(table, influence=6)
    assert table.send(Sway(HEART, target=mary)).influence == 3
    assert table.send(Sway(HEAD, source=lizbeth, target=mary)).influence == 0
    assert row_bias(table)[:2] == [[HEART, HEAD, MAGNIFIER], [SCALE]]


def test_both_sides_set_their_dials_under_one_prompt():
    table = examining(with_row())
    prompt = table.prompt
    table.send(SetInfluence(9), by=PROSECUTION)
    table.send(GiveFavor(DEFENSE), by=DEFENSE)
    table.send(SetInfluence(4), by=DEFENSE)
    assert (table.view()["dials"], table.view()["leads"], table.prompt) == ([9, 4], [5, 0], prompt)


@pytest.mark.parametrize(
    ("dials", "verdict", "influence"),
    [
        ((9, 4), EndExamination(PROSECUTION), 5),
        ((2, 9), EndExamination(DEFENSE), 7),
        ((4, 4), EndExamination(DEFENSE), 0),
        ((9, 4), EndExamination(DEFENSE), 0),
        ((9, 4), EndExamination(PROSECUTION, 0), 0),
        ((9, 4), EndExamination(DEFENSE, 3), 3),
    ],
)
def test_the_winner_spends_their_lead_on_the_dials_unless_a_figure_is_given(dials, verdict, influence):
    table = examining(with_row())
    for seat, amount in enumerate(dials):
        table.send(SetInfluence(amount), seat=seat)
    table.send(verdict)
    assert (table.view()["winner"], table.view()["influence"]) == (verdict.winner, influence)


def test_ruling_1_a_token_costs_the_status_of_the_witness_who_receives_it():
    table = swaying(with_row(), influence=10)
    assert table.send(Sway(HEART, target=4)).influence == 5
    assert table.send(Sway(HEART, source=4, target=3)).influence == 3


def test_ruling_1_only_an_effect_sends_bias_to_the_mob():
    table = swaying(with_row())
    table.send(Sway(HEART, target=1))
    assert table.refused(Sway(HEART, source=1, target=None)).code == "no-such-witness"
    table.send(MoveBias(HEART, source=1), by=DEFENSE)
    assert (table.view()["mob"], table.view()["influence"]) == (TWELVE_TOKENS, 3)


def test_ruling_1_unspent_influence_is_lost():
    table = examining(with_row())
    table.send(SetInfluence(8), by=PROSECUTION)
    table.send(EndExamination(PROSECUTION))
    table.send(ResolveWitness())
    examining(table).send(EndExamination(PROSECUTION))
    assert (table.view()["influence"], table.view()["dials"]) == (0, [0, 0])


def test_a_sway_without_the_influence_is_refused():
    table = swaying(with_row(), influence=3)
    assert [witness["can_sway_onto"] for witness in table.view()["row"]] == [True, False, True, False, True]
    refusal = table.refused(Sway(HEART, target=2))
    assert refusal.worded(["Ana", "Ben"]) == "Swaying onto that witness costs 4 Influence, and Ana has 3."
    table.send(Sway(HEART, target=1))
    assert "sway" not in table.actions(PROSECUTION)
    assert table.refused(Sway(HEART, target=5)).code == "insufficient-influence"


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (Sway(HEAD, source=2, target=1), "no-such-token"),
        (Sway(HEART, target=1), "no-such-token"),
        (Sway(HEART, source=2, target=2), "same-place"),
        (Sway(HEAD, target=9), "no-such-witness"),
        (Sway(HEAD, source=0, target=1), "no-such-witness"),
        (MoveBias(HEAD, source=2), "no-such-token"),
        (MoveBias(HEAD), "same-place"),
        (MoveBias(HEAD, target=9), "no-such-witness"),
    ],
)
def test_an_impossible_move_of_a_token_is_refused(move, code):
    table = swaying(with_row())
    heap_bias(table, 2, 2)
    assert table.refused(move).code == code


def test_only_the_winner_sways_and_resolves():
    table = swaying(with_row(), winner=DEFENSE)
    for command in (Sway(HEART, target=1), AdjustInfluence(1), ResolveWitness()):
        assert table.refused(command, by=PROSECUTION).code == "not-your-turn"
    assert table.send(Sway(HEART, target=2), by=DEFENSE).influence == 2


def test_an_effect_changes_the_influence_left_within_its_bounds():
    table = swaying(with_row(), influence=2)
    assert table.send(AdjustInfluence(3)).influence == 5
    assert table.refused(AdjustInfluence(-6)).code == "insufficient-influence"
    assert table.refused(AdjustInfluence(995)).code == "too-much-influence"


@pytest.mark.parametrize(("bias", "warning"), [(2, None), (3, "one-away"), (4, "condemned"), (5, "condemned")])
def test_the_view_warns_of_a_called_witness_at_three_or_four_bias(bias, warning):
    table = examining(with_row())
    heap_bias(table, 2, 4)
    heap_bias(table, 1, bias)
    assert table.view()["warning"] == warning


@pytest.mark.parametrize("winner", [PROSECUTION, DEFENSE])
@pytest.mark.parametrize("bias", [4, 12])
def test_rulings_2_and_3_a_witness_at_four_bias_is_executed_and_not_claimed_whoever_won(winner, bias):
    table = with_row()
    hear(table, winner, bias)
    view = table.view()
    assert (view["executed"], view["claimed"], view["mob"]) == (1, [0, 0], TWELVE_TOKENS)


def test_ruling_2_swaying_comes_first_so_the_defense_can_save_a_witness():
    table = swaying(with_row(), winner=DEFENSE)
    heap_bias(table, 1, 4)
    table.send(Sway(HEART, source=1, target=3))
    table.send(ResolveWitness())
    view = table.view()
    assert (view["executed"], view["claimed"], view["mob"]) == (0, [0, 1], TWELVE_TOKENS[1:])


def test_ruling_2_only_the_called_witness_can_be_executed():
    table = with_row()
    heap_bias(table, 2, 5)
    hear(table)
    assert (table.view()["executed"], row_ids(table)[0], len(row_bias(table)[0])) == (0, 2, 5)


def test_a_witness_is_not_resolved_before_somebody_has_won():
    assert examining(with_row()).refused(ResolveWitness()).code == "wrong-phase"


@pytest.mark.parametrize("own_seat", [None, PROSECUTION, DEFENSE])
def test_one_phone_plays_both_sides_without_naming_a_seat(own_seat):
    phone = Sender(own_seat, True, frozenset({own_seat} - {None}))
    table = with_row()
    for side in (DEFENSE, PROSECUTION):
        witness = row_ids(table)[0]
        for command in (
            GiveFavor(side),
            AddWitness("accuser", 1),
            CallWitness(),
            EndExamination(side, 4),
            Sway(HEART, target=witness),
            ResolveWitness(),
        ):
            table.send(command, by=phone)
    assert table.view()["claimed"] == [1, 1]
    assert [entry["seat"] for entry in table.recorded("bias-swayed")] == [DEFENSE, PROSECUTION]


def test_each_phone_is_offered_only_its_own_moves():
    table = trial(cards="app")
    assert table.actions(DEFENSE) == ["move-bias"]
    draw(table)
    assert "call-witness" in table.actions(PROSECUTION)
    table.send(CallWitness())
    assert table.actions(DEFENSE) == ["set-influence", "end-examination", "move-bias", "give-favor"]
    table.send(EndExamination(DEFENSE, 9))
    assert table.actions(DEFENSE) == ["adjust-influence", "sway", "move-bias", "resolve-witness", "give-favor"]
    assert table.actions(PROSECUTION) == ["move-bias", "give-favor", "draw-cards", "recount-deck", "cannot-draw"]


def test_the_summary_tells_the_story():
    table = swaying(with_row((Witness("suspect", 3, "Ada"), *ROW[1:])), influence=14)
    for bias in range(4):
        table.send(Sway(bias, target=1))
    table.send(ResolveWitness())
    hear(table, DEFENSE, bias=3)
    summary = table.view()["summary"]
    assert (summary["executions"], summary["narrow_escapes"]) == ([{"number": 1, "name": "Ada"}], 1)
    assert summary["sides"][PROSECUTION] == {
        "witnesses_won": 1,
        "witnesses_skipped": 0,
        "tokens_swayed": 4,
        "influence_spent": 12,
        "influence_lost": 2,
        "biggest_win": 14,
    }
