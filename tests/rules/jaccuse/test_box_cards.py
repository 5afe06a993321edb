"""Recording a round that was played with real cards."""

from itertools import product

import pytest

from courtclerk_rules.games.jaccuse.cards import SUSPICION_CARDS, TYPES
from courtclerk_rules.games.jaccuse.commands import ChooseAcross, Investigate, ResolveRound, Vote
from tests.rules.jaccuse.positions import (
    MOTIVE,
    OPPORTUNITY,
    WEAPON,
    box,
    empty_pile,
    hard,
    holders,
    idle,
    own,
    pin,
    record,
)


def test_the_clerk_or_the_inspector_records_the_round():
    table = box()
    assert (table.actions(), table.actions(by=0), table.actions(by=1)) == (["resolve-round"], ["resolve-round"], [])
    assert table.refused(ResolveRound(outcome="left", types=[MOTIVE]), by=1).code == "not-inspector"
    assert table.send(ResolveRound(outcome="left", types=[MOTIVE]), by=0).round == 2


@pytest.mark.parametrize("command", [Vote("left"), Investigate(0), ChooseAcross("left")])
def test_app_commands_are_refused(command):
    assert box().refused(command).code == "box-cards"


@pytest.mark.parametrize(
    ("fields", "status", "code"),
    [
        ({}, 422, "votes-or-outcome"),
        ({"outcome": "left", "votes": ["left"] * 4}, 422, "votes-or-outcome"),
        ({"votes": ["left"] * 3}, 422, "vote-count"),
        ({"outcome": "left", "types": [MOTIVE, MOTIVE]}, 422, "repeated-type"),
        ({"outcome": "jaccuse", "exonerated": [MOTIVE, MOTIVE]}, 422, "repeated-type"),
        ({"outcome": "left", "exonerated": [MOTIVE]}, 422, "not-accused"),
        ({"outcome": "jaccuse", "exonerated": [WEAPON]}, 422, "not-accused"),
        ({"outcome": "across"}, 409, "side-needed"),
        ({"votes": ["across"] * 4}, 409, "side-needed"),
    ],
)
def test_a_round_that_cannot_have_happened_is_refused(fields, status, code):
    refusal = box(5).refused(ResolveRound(**{"types": [MOTIVE], **fields}))
    assert (refusal.status, refusal.code) == (status, code)


def test_nobody_is_exonerated_from_a_type_that_has_run_out():
    table = box(6)
    empty_pile(table, MOTIVE)
    record(table, "jaccuse", MOTIVE)
    assert table.refused(ResolveRound(outcome="jaccuse", types=[MOTIVE], exonerated=[MOTIVE])).code == "not-accused"


def test_no_side_is_needed_when_nothing_would_move():
    table = box(6)
    empty_pile(table, MOTIVE)
    record(table, "jaccuse", MOTIVE)
    table.retire(0)
    assert record(table, "across", MOTIVE)["last_round"]["changes"] == []


def test_earlier_rounds_cards_are_not_checked():
    table = box()
    for _ in range(4):
        table.send(ResolveRound(votes=["left"] * 3, types=list(TYPES), exonerated=[]))
    assert holders(table) == (1, 2, 3)


def test_the_last_round_tells_each_cards_fate_and_who_gets_each_replacement():
    table = box()
    record(table, "right", *TYPES)
    view = record(table, "jaccuse", WEAPON, MOTIVE, exonerated=[WEAPON])
    changes = [(c["kind"], c["type"], c["id"], c["seat"]) for c in view["last_round"]["changes"]]
    assert changes == [
        ("hardened", MOTIVE, 1, 0),
        ("exonerated", WEAPON, 3, 2),
        ("entered", MOTIVE, 4, 2),
        ("entered", WEAPON, 5, 0),
    ]
    assert view["piles"] == {MOTIVE: 6, OPPORTUNITY: 7, WEAPON: 8}


def test_a_moved_card_keeps_its_id():
    table = box()
    (card,) = own(table, 3)["suspected"]
    (change,) = record(table, "left", WEAPON)["last_round"]["changes"]
    assert (change["id"], change["source"], change["seat"]) == (card["id"], 3, 0)
    assert own(table, 0)["suspected"] == [card]


def test_players_are_reminded_to_take_back_their_cards_and_to_redeal():
    table = box(3)
    rounds = [idle(table)["last_round"] for _ in range(18)]
    assert [last["take_back"] for last in rounds[:9]] == [[], [], [], [1, 2], [0], [], [], [2], [0, 1]]
    assert {last["round"]: last["redeal"] for last in rounds if last["redeal"]} == {9: "from-pile", 18: "with-discards"}


def test_the_apps_own_fiction_stays_off_a_box_table():
    table = box()
    assert table.view()["scene"] is None
    assert [own(table, 1)[field] for field in ("character", "hand", "suspicion")] == [None, None, None]


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_the_prospects_are_what_then_happens(seats):
    table = box(seats)
    idle(table)
    pin(table, 2, OPPORTUNITY, WEAPON)
    prospects = table.view()["prospects"]
    assert [prospect["arrests"] for prospect in prospects] == [True, False, False]
    for index, prospect in enumerate(prospects):
        kind, across = prospect["type"], prospect["across"]
        assert len(across) == 1 + seats % 2
        for outcome, side, seat in [
            ("left", None, prospect["left"]),
            ("right", None, prospect["right"]),
            ("across", "left", across[0]),
            ("across", "right", across[-1]),
            ("jaccuse", None, prospect["replacement"]),
        ]:
            record(table, outcome, kind, across=side)
            assert holders(table)[index] == seat
            if outcome == "jaccuse":
                assert hard(table, prospect["seat"])[-1] == kind
                assert bool(table.state.result) == prospect["arrests"]
            table.undo()


@pytest.mark.parametrize("majority", ["over-half", "plurality"])
@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_the_moving_tallies_foretell_every_vote(seats, majority):
    table = box(seats, majority=majority)
    tallies = table.view()["moving_tallies"]
    for votes in {tuple(sorted(votes)) for votes in product(SUSPICION_CARDS, repeat=seats - 1)}:
        table.send(ResolveRound(votes=list(votes), types=[MOTIVE], across="left"))
        tally = "".join(str(votes.count(card)) for card in ("left", "right", "across", "jaccuse"))
        assert table.state.last_round.outcome == tallies.get(tally, "jaccuse")
        table.undo()
