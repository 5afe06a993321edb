"""The arrest, a game ended early, and players who go home."""

import pytest

from courtclerk_rules.games.jaccuse import GAME
from courtclerk_rules.games.jaccuse.cards import TYPES
from courtclerk_rules.games.jaccuse.commands import Investigate, Vote
from courtclerk_rules.games.jaccuse.original import ORIGINAL
from tests.rules.jaccuse.positions import (
    MOTIVE,
    OPPORTUNITY,
    WEAPON,
    app,
    box,
    empty_pile,
    holders,
    idle,
    no_alibis,
    own,
    pin,
    play,
    record,
)


def test_the_view_shows_who_is_one_card_from_arrest_and_by_which_types():
    table = box()
    pin(table, 0, MOTIVE, WEAPON)
    pin(table, 1, WEAPON, WEAPON, WEAPON, WEAPON)
    pin(table, 2, MOTIVE, MOTIVE, MOTIVE)
    assert [suspect["arrest_on"] for suspect in table.view()["suspects"]] == [[OPPORTUNITY], list(TYPES), [], []]


def test_a_type_that_has_run_out_threatens_nobody():
    table = box(6)
    empty_pile(table, MOTIVE)
    pin(table, 0, OPPORTUNITY, WEAPON)
    assert own(table, 0)["arrest_on"] == [MOTIVE]
    record(table, "jaccuse", MOTIVE)
    assert own(table, 0)["arrest_on"] == []


def test_the_case_against_the_loser_is_told_from_their_hard_evidence():
    table = app()
    no_alibis(table)
    pin(table, 1, WEAPON, OPPORTUNITY)
    assert table.view()["charges"] is None
    view = play(table, ["jaccuse"] * 3, MOTIVE)
    weapon, opportunity, motive = (card["name"] for card in view["suspects"][1]["hard"])
    stories = {card.name: card.story for card in ORIGINAL.evidence}
    (charge,) = view["charges"]
    assert (charge["seat"], charge["grounds"], view["scene"]) == (1, "all-three-types", ORIGINAL.scene)
    assert [proof["story"] for proof in charge["proofs"]] == [stories[motive], stories[opportunity], stories[weapon]]
    assert [entry.kind for entry in table.entries[-2:]] == ["suspect-arrested", "game-over"]


def test_the_summary_counts_the_evening():
    table = app()
    play(table, ["left"] * 3, MOTIVE)
    no_alibis(table)
    play(table, ["jaccuse", "right", "across"], MOTIVE, OPPORTUNITY)
    table.finish()
    assert table.view()["summary"] == {
        "rounds": 2,
        "accusations": 1,
        "deadlocks": 1,
        "slipperiest": {"seats": [1], "count": 1},
        "best_alibi": None,
        "sharpest_inspector": {"seats": [1], "count": 2},
        "loudest_accuser": {"seats": [2], "count": 1},
        "spotless": [0, 1, 3],
    }


@pytest.mark.parametrize(
    ("evidence", "losers"),
    [
        ({}, []),
        ({2: [MOTIVE]}, [2]),
        ({0: [MOTIVE, WEAPON], 1: [WEAPON] * 3}, [0]),
        ({0: [MOTIVE, WEAPON], 1: [MOTIVE, WEAPON, WEAPON]}, [1]),
        ({0: [MOTIVE, WEAPON], 3: [OPPORTUNITY, WEAPON]}, [0, 3]),
    ],
)
def test_a_game_ended_early_is_lost_by_whoever_is_closest_to_arrest(evidence, losers):
    table = box()
    for seat, types in evidence.items():
        pin(table, seat, *types)
    result = table.finish().result
    assert (result.winners, result.losers, result.reason) == ([], losers, "ended-early")
    assert [charge["grounds"] for charge in table.view()["charges"]] == ["closest"] * len(losers)


def test_three_cannot_spare_a_player():
    table = box(3)
    before = table.stored()
    assert table.retire(1) == before


def test_the_circle_closes_when_a_player_goes_home():
    table = box(5)
    pin(table, 1, MOTIVE, WEAPON)
    table.retire(1)
    assert (holders(table), table.view()["voters"], own(table, 1)["arrest_on"]) == ((2, 2, 3), [2, 3, 4], [])
    assert record(table, "across", *TYPES)["inspector"] == 2
    assert holders(table) == (4, 4, 0)
    assert table.finish().result.losers == []


@pytest.mark.parametrize(("leaver", "waiting"), [(0, (1, 2, 3)), (3, (0, 1, 2))])
def test_cards_still_face_down_are_taken_back_when_a_player_goes_home(leaver, waiting):
    table = app(vote_seconds=30)
    table.send(Investigate(0), by=0)
    table.send(Vote("left"), by=1)
    table.wait(20)
    table.retire(leaver)
    assert (GAME.question(table.state).seats, table.prompt) == (waiting, 1)
    assert "left" in own(table, 1)["suspicion"]
    assert len(own(table, waiting[0])["hand"]) == 3
    assert table.state.clock.left_ms(table.now_ms) == 30_000


@pytest.mark.parametrize(("leaver", "holder"), [(0, 3), (2, 4)])
def test_a_revealed_round_is_settled_when_a_player_leaves_before_the_side_is_picked(leaver, holder):
    table = app(5)
    play(table, ["across"] * 4, MOTIVE)
    state = table.retire(leaver)
    assert (state.phase, state.round, state.inspector, holders(table)[0]) == ("choose", 2, 1, holder)


def test_hands_are_dealt_again_when_the_last_card_goes_home():
    table = box(4)
    for _ in range(11):
        idle(table)
    table.retire(3)
    assert [suspect["hand_size"] for suspect in table.view()["suspects"]] == [3, 3, 3, 0]
    assert (table.state.inspector, table.view()["last_round"]["redeal"]) == (0, "with-discards")


def test_the_view_foretells_an_arrest_that_takes_two_cards_at_once():
    table = box()
    record(table, "left", MOTIVE)
    assert holders(table) == (2, 2, 3)
    pin(table, 2, WEAPON)
    assert not any(prospect["arrests"] for prospect in table.view()["prospects"])
    assert table.view()["arrests"] == [{"seat": 2, "types": [MOTIVE, OPPORTUNITY]}]
    record(table, "jaccuse", MOTIVE, OPPORTUNITY)
    assert (table.state.result.losers, table.view()["arrests"]) == ([2], [])


def test_a_player_who_has_gone_home_is_not_reminded_to_take_cards_back():
    table = box(5)
    for _ in range(3):
        idle(table)
    assert table.view()["last_round"]["take_back"] == [3, 4]
    table.retire(4)
    assert table.view()["last_round"]["take_back"] == [3]
