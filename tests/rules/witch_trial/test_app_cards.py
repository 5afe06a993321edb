"""The witness deck that the server keeps, and the options."""

from collections import Counter

import msgspec
import pytest

from courtclerk_rules.authority import Sender
from courtclerk_rules.games.witch_trial import GAME
from courtclerk_rules.games.witch_trial.commands import (
    CallWitness,
    EndExamination,
    GiveFavor,
    KeepWitness,
    MoveBias,
    ResolveWitness,
)
from courtclerk_rules.games.witch_trial.options import Options
from courtclerk_rules.games.witch_trial.starter import STARTER_WITNESSES
from courtclerk_rules.games.witch_trial.witnesses import Witness
from courtclerk_rules.refusal import BadField
from tests.rules.witch_trial.positions import DEFENSE, PROSECUTION, row_bias, swaying, trial, with_row

OWN_SET = tuple(Witness("accuser" if number < 2 else "suspect", 3, f"Own {number:02}") for number in range(20))


def names(cards):
    return {card["name"] for card in cards or ()}


def test_the_starter_set_is_twenty_different_witnesses_balanced_by_role_and_bias():
    assert len({card.name for card in STARTER_WITNESSES}) == 20
    assert Counter(card.role for card in STARTER_WITNESSES) == {"accuser": 10, "suspect": 10}
    assert Counter(card.arrival for card in STARTER_WITNESSES) == {None: 8, **dict.fromkeys(range(6), 2)}


@pytest.mark.parametrize("witnesses", [None, OWN_SET])
def test_the_deal_is_two_of_each_role_with_thirteen_in_the_deck_and_three_removed(witnesses):
    cards, removed = set(witnesses or STARTER_WITNESSES), set()
    for seed in range(60):
        table = trial(cards="app", witnesses=witnesses, seed=bytes([seed]))
        row = [witness.card for witness in table.state.row]
        assert sorted(card.role for card in row) == ["accuser", "accuser", "suspect", "suspect"]
        assert row_bias(table) == [[] if card.arrival is None else [card.arrival] for card in row]
        in_play = {*row, *table.state.deck}
        assert len(in_play) == 17
        assert in_play < cards
        removed |= cards - in_play
    assert len(removed) == (18 if witnesses else 20)


@pytest.mark.parametrize("index", [0, 1])
def test_the_kept_witness_joins_the_row_and_the_other_goes_to_the_bottom(index):
    table = trial(cards="app")
    deck, drawn = table.state.deck, table.view(PROSECUTION)["drawn"]
    table.send(KeepWitness(index), by=PROSECUTION)
    assert table.view()["row"][-1]["name"] == drawn[index]["name"]
    assert table.state.deck == [*deck[2:], deck[1 - index]]


@pytest.mark.parametrize("seed", range(5))
def test_removed_and_bottomed_witnesses_never_show(seed):
    """Through a whole game, all that a viewer gets names only the row's witnesses and the viewer's own draw."""
    table = trial(cards="app", seed=bytes([seed]))
    public, kept = names(table.view()["row"]), 0
    while not table.state.result:
        favor = table.state.favor
        for command in (KeepWitness(kept % 2), CallWitness(), EndExamination(favor), ResolveWitness(1 - favor)):
            table.send(command, by=favor)
            public |= names(table.view()["row"])
            for viewer in (PROSECUTION, DEFENSE, None):
                drawing = table.state.phase == "draw" and viewer == table.state.favor and not table.state.result
                own_draw = {card.name for card in table.state.deck[:2]} if drawing else set()
                sight = msgspec.json.encode([table.view(viewer), table.journal]).decode()
                assert {card.name for card in STARTER_WITNESSES if card.name in sight} == public | own_draw
        kept += 1
    assert len(public) == 16


def test_the_clerk_chooses_only_for_a_seat_without_a_phone():
    table = trial(cards="app")
    assert table.refused(KeepWitness(0), by=Sender(DEFENSE, True, frozenset({0, 1}))).code == "own-phone"
    assert table.send(KeepWitness(0), by=Sender(DEFENSE, True, frozenset({1}))).phase == "call"


def test_a_player_cannot_take_the_favor_to_look_at_the_draw():
    assert trial(cards="app").refused(GiveFavor(DEFENSE), by=DEFENSE).code == "favor-in-use"


def test_a_favor_passed_during_a_draw_shuffles_it_back_above_the_bottomed_card():
    same_pair = 0
    for seed in range(30):
        table = swaying(trial(cards="app", seed=bytes([seed])))
        before = table.send(ResolveWitness()).deck
        after = table.send(GiveFavor(DEFENSE)).deck
        assert (table.view(PROSECUTION)["drawn"], len(table.view(DEFENSE)["drawn"])) == (None, 2)
        assert (sorted(map(repr, after)), after[-1]) == (sorted(map(repr, before)), before[-1])
        assert table.recorded("favor-given") == [{"to": DEFENSE, "drawn_again": True}]
        same_pair += after[:2] == before[:2]
    assert same_pair < 3


def test_passing_the_favor_to_and_fro_gives_each_side_one_draw_and_no_more():
    for seed in range(10):
        table = trial(cards="app", seed=bytes([seed]))
        deck, draws = table.state.deck, {PROSECUTION: [table.view(PROSECUTION)["drawn"]], DEFENSE: []}
        for side in (DEFENSE, PROSECUTION, DEFENSE, PROSECUTION):
            table.send(GiveFavor(side))
            draws[side].append(table.view(side)["drawn"])
        assert all(drawn == seen[0] for seen in draws.values() for drawn in seen)
        assert [passed["drawn_again"] for passed in table.recorded("favor-given")] == [True, False, False, False]
        assert table.send(KeepWitness(0)).deck == [*deck[2:], deck[1]]


def test_a_draw_that_was_given_up_does_not_come_back_at_the_next_witness():
    table = trial(cards="app")
    table.send(GiveFavor(DEFENSE))
    before = swaying(table).send(ResolveWitness()).deck
    assert set(table.send(GiveFavor(PROSECUTION)).deck) == set(before)
    assert table.recorded("favor-given")[-1] == {"to": PROSECUTION, "drawn_again": True}


def test_a_favor_passed_on_resolving_shows_the_next_draw_to_its_new_holder_alone():
    table = swaying(trial(cards="app"))
    table.send(ResolveWitness(favor=DEFENSE))
    assert (table.view(PROSECUTION)["drawn"], len(table.view(DEFENSE)["drawn"])) == (None, 2)
    assert table.recorded("favor-given") == [{"to": DEFENSE, "drawn_again": False}]


def test_views_leave_out_an_owners_set():
    options = Options(cards="app", deck_size=40, witnesses=OWN_SET)
    assert GAME.public_options(options) == Options(cards="app", deck_size=40)


def test_bias_names_and_deck_size_are_the_owners():
    table = with_row(bias_names=(" Heart ", "Head", "Glass", "Quill", "Scale", "Halo"), deck_size=40)
    table.send(MoveBias(0, target=1))
    assert (table.view()["bias_names"][0], table.view()["prosecution_deck"]) == ("Heart", 40)
    assert table.recorded("bias-moved")[0]["bias_name"] == "Heart"


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"bias_names": (*"abcde", " ")}, "blank-bias-name"),
        ({"bias_names": (*"abcde", "A ")}, "same-bias-name"),
        ({"witnesses": OWN_SET[:19]}, "witness-count"),
        ({"witnesses": (*OWN_SET[1:], OWN_SET[-1])}, "too-few-of-role"),
    ],
)
def test_options_that_cannot_be_played_are_refused(options, code):
    with pytest.raises(BadField) as refusal:
        trial(cards="app", **options)
    assert refusal.value.code == code
