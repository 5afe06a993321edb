"""Secret choices, the reveal and the voting clock."""

import random
from itertools import permutations

import pytest

from courtclerk_rules.authority import Sender
from courtclerk_rules.clock_rules import PauseClock, ResumeClock
from courtclerk_rules.games.jaccuse import GAME
from courtclerk_rules.games.jaccuse.commands import ChooseAcross, Investigate, ResolveRound, Vote
from courtclerk_rules.journal import Notice
from tests.rules.jaccuse.positions import MOTIVE, app, holders, own, play, play_any
from tests.simulation.players.jaccuse import scramble


def waiting(table):
    return GAME.question(table.state).seats


def test_the_cards_may_come_in_any_order_under_one_prompt():
    moves = [(Investigate(1), 0), (Vote("left"), 1), (Vote("left"), 2), (Vote("right"), 3)]
    endings = []
    for order in permutations(moves):
        table = app()
        for sent, (command, seat) in enumerate(order):
            assert (table.prompt, table.view()["last_round"]) == (0, None)
            assert set(waiting(table)) == {seat for _, seat in order[sent:]}
            table.send(command, by=seat)
        assert table.prompt == 1
        endings.append(table.state)
    assert all(state == endings[0] for state in endings)


def test_the_votes_are_revealed_together_and_then_the_inspectors_card():
    table = app()
    last = play(table, ["left", "right", "left"], MOTIVE)["last_round"]
    assert [(vote["seat"], vote["card"]) for vote in last["votes"]] == [(1, "left"), (2, "right"), (3, "left")]
    assert (last["inspector"], last["outcome"], last["types"]) == (0, "left", [MOTIVE])
    assert [entry.kind for entry in table.entries] == [
        "vote-cast",
        "votes-revealed",
        "investigation-revealed",
        "evidence-moved",
        "round-opened",
    ]
    assert set(table.notices) == {Notice("vote", seat) for seat in (0, 1, 2)}


def test_a_player_sees_their_own_choice_and_the_table_sees_only_that_it_is_made():
    table = app()
    first, second, third = own(table, 0)["hand"]
    table.send(Investigate(1), by=0)
    table.send(Vote("across"), by=2)
    assert (own(table, 0)["investigation"], own(table, 0)["hand"]) == (second, [first, third])
    assert (own(table, 2)["vote"], own(table, 2)["suspicion"]) == ("across", ["left", "right", "jaccuse"])
    for viewer in (None, 1):
        suspects = table.view(viewer)["suspects"]
        assert [suspect["chosen"] for suspect in suspects] == [True, False, True, False]
        for seat in (0, 2):
            assert {suspects[seat][field] for field in ("hand", "suspicion", "vote", "investigation")} == {None}


def test_no_view_entry_notice_or_undo_tells_one_early_choice_from_another():
    def seen_by_others(card, index):
        table, seen = app(), []
        for step in (
            lambda: table.send(Vote(card), by=1),
            lambda: table.send(Investigate(index), by=0),
            lambda: table.send(Vote("left"), by=2),
            table.undo,
            table.undo,
        ):
            step()
            seen.append(([table.view(seat) for seat in (None, 2, 3)], list(table.journal), table.notices))
        return seen

    assert seen_by_others("left", 0) == seen_by_others("jaccuse", 2) == seen_by_others("across", 1)


def test_a_reveal_with_a_redeal_tells_nothing_of_the_new_hands_or_the_piles():
    def told(luck):
        table = app(3)
        for _ in range(8):
            play_any(table)
        rng, secrets = random.Random(luck), table.state.secrets
        rng.shuffle(secrets.undealt)
        for pile in secrets.piles.values():
            pile[1:] = rng.sample(pile[1:], len(pile) - 1)
        view = play(table, ["jaccuse", "jaccuse"])
        assert view["last_round"]["redeal"] == "from-pile"
        return view, table.entries, table.notices

    assert told(1) == told(2)


def test_ending_the_game_leaves_face_down_cards_face_down():
    table, twin = app(), app()
    for side in (table, twin):
        side.send(Investigate(0), by=0)
        side.send(Vote("left"), by=1)
    scramble(random.Random(1), twin.state, None)
    assert table.finish().secrets != twin.finish().secrets
    assert (table.view(), table.journal) == (twin.view(), twin.journal)


def test_a_spent_card_a_second_vote_and_the_wrong_role_are_refused():
    table = app()
    play(table, ["left"] * 3)
    table.send(Vote("right"), by=3)
    assert table.refused(Vote("left"), by=2).code == "card-spent"
    assert table.refused(Vote("across"), by=3).code == "already-chosen"
    assert table.refused(Vote("across"), by=1).code == "inspector-cannot-vote"
    assert table.refused(Investigate(0), by=2).code == "not-inspector"
    assert table.refused(ChooseAcross("left"), by=1).code == "no-side-to-choose"
    assert table.refused(ResolveRound(outcome="left", types=[MOTIVE])).code == "app-cards"
    table.send(Investigate(0), by=1)
    assert table.refused(Investigate(0), by=1).code == "already-chosen"


def test_a_place_beyond_the_hand_is_refused():
    table = app(3)
    for _ in range(3):
        play_any(table)
    assert table.refused(Investigate(2), by=0).code == "no-such-card"


def test_the_clerk_chooses_only_for_seats_without_a_phone():
    table, clerk = app(), Sender(1, True, frozenset({0, 1, 2}))
    assert table.refused(Vote("left"), by=clerk, seat=2).code == "own-phone"
    assert table.refused(Investigate(0), by=clerk, seat=0).code == "own-phone"
    table.send(Vote("left"), by=clerk)
    assert table.refused(Vote("left"), by=clerk).code == "already-chosen"
    table.send(Vote("left"), by=clerk, seat=3)
    assert waiting(table) == (0, 2)


@pytest.mark.parametrize(("side", "seat"), [("left", 3), ("right", 4)])
def test_with_five_the_inspector_picks_a_side_after_the_reveal(side, seat):
    table = app(5)
    view = play(table, ["across"] * 4, MOTIVE)
    assert (view["phase"], view["round"], view["last_round"]["types"], holders(table)[0]) == ("across", 1, [MOTIVE], 1)
    assert (table.actions(by=0), table.actions(by=1), table.notices) == (["choose-across"], [], [Notice("turn", 0)])
    assert table.refused(Vote("left"), by=1).code == "cards-revealed"
    assert table.refused(ChooseAcross(side), by=1).code == "not-inspector"
    table.send(ChooseAcross(side), by=0)
    assert (holders(table)[0], table.view()["last_round"]["across"], table.state.inspector) == (seat, side, 1)


def test_without_the_option_there_is_no_clock():
    table = app()
    assert (table.wait(86_400).round, table.state.clock) == (1, None)


def test_the_clock_plays_only_for_whoever_is_missing_and_the_journal_says_so():
    table = app(vote_seconds=30)
    table.wait(20)
    table.send(Vote("across"), by=2)
    assert table.wait(9.999).round == 1
    last = table.wait(0.001).last_round
    assert (last.at_random, last.votes[1].card) == ([0, 1, 3], "across")
    assert table.recorded("investigation-chosen") == [{"seat": 0, "at_random": True}]
    assert [(cast["seat"], cast["at_random"]) for cast in table.recorded("vote-cast")] == [
        (2, False),
        (1, True),
        (3, True),
    ]
    assert table.state.clock.left_ms(table.now_ms) == 30_000


def test_the_clock_plays_any_unspent_card_and_never_a_spent_one():
    played = set()
    for seed in range(30):
        table = app(vote_seconds=30, seed=bytes([seed]))
        play(table, ["left"] * 3)
        played.add(table.wait(30).last_round.votes[0].card)
    assert played == {"right", "across", "jaccuse"}


def test_the_clock_also_picks_a_side():
    table = app(3, vote_seconds=30)
    table.wait(25)
    play(table, ["across"] * 2, MOTIVE)
    assert table.wait(29).phase == "across"
    assert table.wait(1).round == 2
    (chosen,) = table.recorded("across-chosen")
    assert (chosen["at_random"], holders(table)[0]) == (True, {"left": 2, "right": 0}[chosen["side"]])


def test_a_paused_clock_waits_and_undo_brings_the_clock_back_paused():
    table = app(vote_seconds=30)
    table.send(PauseClock())
    assert table.wait(600).round == 1
    table.send(ResumeClock())
    assert table.wait(30).round == 2
    table.undo()
    assert (table.wait(600).round, table.state.clock.running) == (1, False)
