"""The rulebook and our rulings on it, with box cards unless a rule needs the app's."""

from collections import Counter

import pytest

from courtclerk_rules.games.jaccuse.cards import INVESTIGATION_CARDS, TYPES
from courtclerk_rules.games.jaccuse.commands import ResolveRound, Vote
from courtclerk_rules.refusal import Refusal
from tests.rules.jaccuse.positions import (
    MOTIVE,
    OPPORTUNITY,
    WEAPON,
    app,
    box,
    empty_pile,
    hard,
    holders,
    idle,
    no_alibis,
    own,
    pin,
    play,
    play_any,
    record,
    suspect_with,
)


@pytest.mark.parametrize("seats", [2, 7])
def test_three_to_six_can_play(seats):
    with pytest.raises(Refusal, match="3 to 6 players"):
        box(seats)


def test_the_decks_have_the_published_counts_spread_evenly():
    assert box().view()["piles"] == {MOTIVE: 8 - 1, OPPORTUNITY: 8 - 1, WEAPON: 9 - 1}
    assert Counter(map(len, INVESTIGATION_CARDS)) == {1: 9, 2: 6, 3: 3}
    assert Counter(kind for card in INVESTIGATION_CARDS for kind in card) == dict.fromkeys(TYPES, 10)


def test_everyone_starts_with_four_suspicion_cards_and_three_investigation_cards():
    table = app(6)
    for seat in range(6):
        assert own(table, seat)["suspicion"] == ["left", "right", "across", "jaccuse"]
        assert len(own(table, seat)["hand"]) == 3


def test_the_inspector_does_not_vote():
    assert app().refused(Vote("left"), by=0).code == "inspector-cannot-vote"
    assert box(4).refused(ResolveRound(votes=["left"] * 4, types=[MOTIVE])).code == "vote-count"


@pytest.mark.parametrize(
    ("votes", "over_half", "plurality"),
    [
        ("left left", "left", "left"),
        ("left right", None, None),
        ("right right jaccuse", "right", "right"),
        ("left right across", None, None),
        ("left left right across", None, "left"),
        ("left left right right", None, None),
        ("left left jaccuse jaccuse", None, None),
        ("jaccuse jaccuse jaccuse left", "jaccuse", "jaccuse"),
        ("across across left right jaccuse", None, "across"),
        ("left left right right across", None, None),
        ("across across across left left", "across", "across"),
    ],
)
def test_a_vote_without_a_majority_accuses(votes, over_half, plurality):
    for majority, winner in (("over-half", over_half), ("plurality", plurality)):
        table = box(len(votes.split()) + 1, majority=majority)
        table.send(ResolveRound(votes=votes.split(), types=[MOTIVE]))
        last = table.view()["last_round"]
        assert (last["outcome"], last["no_majority"]) == (winner or "jaccuse", winner is None)
        assert hard(table, 1) == ([MOTIVE] if winner in (None, "jaccuse") else [])


@pytest.mark.parametrize(
    ("seats", "outcome", "side", "expected"),
    [
        (4, "left", None, (2, 3, 0)),
        (4, "right", None, (0, 1, 2)),
        (4, "across", None, (3, 0, 1)),
        (4, "across", "right", (3, 0, 1)),
        (6, "across", None, (4, 5, 0)),
        (3, "across", "left", (2, 0, 1)),
        (3, "across", "right", (0, 1, 2)),
        (5, "across", "left", (3, 4, 0)),
        (5, "across", "right", (4, 0, 1)),
    ],
)
def test_left_is_clockwise_and_across_is_half_the_table(seats, outcome, side, expected):
    table = box(seats)
    record(table, outcome, *TYPES, across=side)
    assert holders(table) == expected


def test_only_the_types_on_the_inspectors_card_are_affected():
    table = box()
    record(table, "left", OPPORTUNITY)
    assert holders(table) == (1, 3, 3)
    record(table, "jaccuse", WEAPON)
    assert [hard(table, seat) for seat in range(4)] == [[], [], [], [WEAPON]]


def test_hard_evidence_never_moves():
    table = box()
    record(table, "jaccuse", MOTIVE)
    record(table, "left", MOTIVE)
    assert (hard(table, 1), hard(table, 2), holders(table)[0]) == ([MOTIVE], [], 2)


@pytest.mark.parametrize(("seats", "first", "expected"), [(6, 0, (1, 2, 3)), (6, 4, (5, 0, 1)), (3, 1, (2, 0, 1))])
def test_evidence_enters_one_two_and_three_seats_left_of_the_inspector(seats, first, expected):
    assert holders(box(seats, first=first)) == expected


def test_replacements_enter_before_the_stand_passes_and_do_not_harden():
    table = box(6)
    record(table, "right", *TYPES)
    view = record(table, "jaccuse", *TYPES)
    assert (holders(table), view["inspector"]) == ((2, 3, 4), 2)
    assert [hard(table, seat) for seat in range(6)] == [[MOTIVE], [OPPORTUNITY], [WEAPON], [], [], []]
    assert view["piles"] == {MOTIVE: 6, OPPORTUNITY: 6, WEAPON: 7}


def test_an_exonerated_card_goes_under_its_pile_and_the_top_card_enters():
    table = app()
    no_alibis(table)
    alibi = own(table, 1)["character"]["motive"]
    suspect_with(table, MOTIVE, alibi)
    top, *rest = table.state.secrets.piles[MOTIVE]
    view = play(table, ["jaccuse"] * 3, MOTIVE, WEAPON)
    assert (hard(table, 1), hard(table, 3)) == ([], [WEAPON])
    assert table.state.secrets.piles[MOTIVE] == [*rest, alibi]
    assert [card["name"] for card in view["suspects"][1]["suspected"]] == [top]
    assert table.recorded("suspect-exonerated") == [{"seat": 1, "type": MOTIVE, "name": alibi}]


def test_a_suspect_is_not_exonerated_from_somebody_elses_card():
    table = app()
    suspect_with(table, MOTIVE, own(table, 2)["character"]["motive"])
    play(table, ["jaccuse"] * 3, MOTIVE)
    assert hard(table, 1) == [MOTIVE]


def test_a_type_whose_pile_is_empty_stops_entering():
    table = box(6)
    empty_pile(table, MOTIVE)
    view = record(table, "jaccuse", MOTIVE)
    assert holders(table) == (None, 2, 3)
    assert [change["kind"] for change in view["last_round"]["changes"]] == ["hardened", "ran-out"]
    assert record(table, "jaccuse", MOTIVE)["last_round"]["changes"] == []


def test_the_last_card_of_a_type_comes_straight_back_after_an_exoneration():
    table = box(6)
    empty_pile(table, MOTIVE)
    record(table, "right", MOTIVE)
    view = record(table, "jaccuse", MOTIVE, exonerated=[MOTIVE])
    assert (holders(table)[0], view["piles"][MOTIVE]) == (2, 0)


def test_suspicion_cards_come_back_after_a_players_third():
    table = app(4)
    play(table, ["left"] * 3)
    play(table, ["right"] * 3)
    assert own(table, 3)["suspicion"] == ["across", "jaccuse"]
    view = play(table, ["across"] * 3)
    assert view["last_round"]["take_back"] == [3]
    assert own(table, 3)["suspicion"] == ["left", "right", "across", "jaccuse"]
    assert own(table, 0)["suspicion"] == ["left", "jaccuse"]


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_hands_are_dealt_again_only_when_all_are_empty(seats):
    table = app(seats)
    undealt = list(table.state.secrets.undealt)
    for _ in range(3 * seats - 1):
        play_any(table)
    assert [len(own(table, seat)["hand"]) for seat in range(seats)] == [0] * (seats - 1) + [1]
    play_any(table)
    dealt = [card for hand in table.state.secrets.hands for card in hand.investigations]
    assert len(dealt) == 3 * seats
    assert dealt[: len(undealt)] == undealt
    assert table.view()["last_round"]["redeal"] == ("from-pile" if seats == 3 else "with-discards")


def test_undo_across_a_reshuffle_restores_the_deck_and_deals_the_same_again():
    table = app(4)
    for _ in range(11):
        play_any(table)
    votes = [own(table, seat)["suspicion"][0] for seat in table.state.voters()]
    before = table.stored()
    play(table, votes)
    after = table.stored()
    assert table.recorded("investigations-dealt")[-1] == {"reshuffled": True}
    for _ in range(4):
        table.undo()
    assert table.state == before
    play(table, votes)
    assert table.state == after


def test_the_stand_passes_left():
    table = box(3, first=1)
    assert [idle(table)["inspector"] for _ in range(3)] == [2, 0, 1]


def test_one_hard_card_of_each_type_loses_and_nobody_wins():
    table = box()
    pin(table, 1, OPPORTUNITY, WEAPON)
    record(table, "jaccuse", MOTIVE)
    assert table.recorded("game-over") == [{"winners": [], "losers": [1], "reason": "arrest"}]
    assert table.refused(ResolveRound(outcome="left", types=[MOTIVE])).code == "game-over"


def test_five_hard_cards_lose_and_four_do_not():
    table = box()
    pin(table, 1, MOTIVE, WEAPON, WEAPON)
    record(table, "jaccuse", MOTIVE)
    assert table.state.result is None
    assert record(table, "jaccuse", MOTIVE)["charges"][0]["grounds"] == "five-cards"
    assert table.state.result.losers == [1]


def test_a_round_is_resolved_whole_so_several_can_lose():
    table = box()
    pin(table, 1, OPPORTUNITY, WEAPON)
    pin(table, 3, WEAPON, WEAPON, WEAPON, WEAPON)
    view = record(table, "jaccuse", *TYPES)
    assert [(case["seat"], case["grounds"]) for case in view["charges"]] == [(1, "all-three-types"), (3, "five-cards")]
    assert (table.state.result.losers, hard(table, 2)) == ([1, 3], [OPPORTUNITY])
