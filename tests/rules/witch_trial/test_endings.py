"""The Prosecution's win, both of the Defense's, and a game cut short."""

import pytest

from courtclerk_rules.games.witch_trial.commands import CannotDraw, DrawCards, RecordWitness, RecountDeck
from tests.rules.witch_trial.positions import DEFENSE, PROSECUTION, hear, outcome, swaying, trial, with_row

CANNOT_DRAW = ([DEFENSE], [PROSECUTION], "prosecution-cannot-draw")


@pytest.fixture(params=["box", "app"])
def table(request):
    return with_row() if request.param == "box" else trial(cards="app")


def test_the_third_execution_wins_for_the_prosecution(table):
    for _ in range(3):
        hear(table, DEFENSE, bias=4)
    assert outcome(table) == ([PROSECUTION], [DEFENSE], "third-execution")
    assert table.refused(DrawCards(1)).code == "game-over"


def test_ruling_4_the_defense_wins_when_the_twelfth_witness_is_resolved(table):
    for left in range(12, 0, -1):
        hear(table)
        assert table.view()["witness_deck"] == left
    assert outcome(table) == ([DEFENSE], [PROSECUTION], "witnesses-exhausted")
    assert table.view(PROSECUTION)["drawn"] is None


def test_ruling_4_a_third_execution_on_the_twelfth_witness_wins_for_the_prosecution(table):
    for number in range(1, 13):
        hear(table, bias=4 if number >= 10 else 0)
    assert outcome(table) == ([PROSECUTION], [DEFENSE], "third-execution")


def test_ruling_5_an_empty_deck_is_no_loss_but_a_forced_draw_from_it_is(table):
    table.send(DrawCards(46), by=PROSECUTION)
    assert (table.view()["prosecution_deck"], outcome(table)) == (0, None)
    table.send(DrawCards(1), by=PROSECUTION)
    assert outcome(table) == CANNOT_DRAW


def test_a_draw_that_the_deck_only_partly_covers_loses():
    table = trial(deck_size=3)
    table.send(DrawCards(5))
    assert (outcome(table), table.recorded("cards-drawn")[0]["count"]) == (CANNOT_DRAW, 3)


def test_a_pair_who_do_not_count_cards_can_declare_the_failed_draw_at_any_time(table):
    swaying(table).send(CannotDraw(), by=PROSECUTION)
    assert outcome(table) == CANNOT_DRAW


def test_the_defense_does_not_keep_the_prosecutions_deck():
    for command in (DrawCards(1), RecountDeck(0), CannotDraw()):
        assert trial().refused(command, by=DEFENSE).code == "not-your-deck"


def test_the_deck_can_be_recounted():
    table = trial()
    table.send(RecountDeck(12))
    assert table.send(DrawCards(5)).prosecution_deck == 7


@pytest.mark.parametrize(
    ("executed", "claimed", "winners", "losers"),
    [(0, 0, [0, 1], []), (1, 2, [0], [1]), (1, 3, [0, 1], []), (1, 4, [1], [0]), (2, 5, [0], [1])],
)
def test_a_game_cut_short_goes_to_the_side_nearer_its_win(executed, claimed, winners, losers):
    table = trial()
    for fate in [True] * executed + [False] * claimed:
        table.send(RecordWitness(DEFENSE, fate))
    table.finish()
    assert outcome(table) == (winners, losers, "ended-early")


def test_the_trial_cannot_go_on_with_one_side():
    assert trial().retire(DEFENSE).retired == []


@pytest.mark.parametrize(
    ("executed", "claimed", "fates"),
    [(1, 9, []), (2, 0, ["executed"]), (0, 11, ["claimed", "executed"]), (3, 0, [])],
)
def test_the_view_says_which_fates_of_the_next_witness_would_end_the_trial(executed, claimed, fates):
    table = with_row()
    for bias in [0] * claimed + [4] * executed:
        hear(table, bias=bias)
    assert table.view()["decisive"] == fates
