import pytest

from courtclerk_players import choose, has_move, reads_journal
from courtclerk_players.jaccuse.lookahead import _outcomes
from courtclerk_players.jaccuse.memory import remember
from courtclerk_players.jaccuse.position import DECK, after, mask_of, read_position
from courtclerk_rules.games.jaccuse.cards import INVESTIGATION_CARDS
from courtclerk_rules.games.jaccuse.state import Evidence
from tests.players.arena import Arena, computer
from tests.players.habits import at_random


def with_all_evidence_at(seat, hard=()):
    arena = Arena("jaccuse", 4, seed=1)
    suspects = arena.state.suspects
    for suspect in suspects:
        suspect.suspected = []
    suspects[seat].suspected = [Evidence(n, kind, "?") for n, kind in enumerate(["motive", "opportunity", "weapon"])]
    suspects[seat].hard = [Evidence(9, kind, "?") for kind in hard]
    return arena


def test_sharp_accuses_a_rival_who_is_about_to_be_arrested_and_never_itself():
    arena = with_all_evidence_at(2, hard=["motive", "weapon"])
    accuser, accused = (arena.ask(computer("sharp"), seat) for seat in (1, 2))
    assert accuser.fields == {"card": "jaccuse"}
    assert (accuser.line.kind, accuser.line.data["rival"]) == ("points", 2)
    assert accused.fields != {"card": "jaccuse"}


def test_easy_is_usually_right_there_too_but_not_always():
    arena = with_all_evidence_at(2, hard=["motive", "weapon"])
    votes = [choose(arena.view(1), [], "easy", bytes([seed])).fields["card"] for seed in range(60)]
    assert 30 < votes.count("jaccuse") < 55


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_its_model_of_a_round_and_its_card_counting_agree_with_the_rules(seats):
    def placed(position):
        return position.inspector, position.hard, sorted(card[:2] for card in position.loose)

    rounds = 0
    for seed in range(4):
        arena, before, number = Arena("jaccuse", seats, seed), None, 0
        for _ in arena.turns([at_random] * seats):
            state, secrets = arena.view(0)["state"], arena.state.secrets
            if state["round"] == number:
                continue
            now, number, last = read_position(state, sees_alibis=True), state["round"], state["last_round"]
            if before:
                half = -(seats // 2) if last["across"] == "right" else seats // 2
                steps = {"left": 1, "right": -1, "across": half, "jaccuse": 0}[last["outcome"]]
                assert placed(after(before, mask_of(last["types"]), steps)) == placed(now)
                rounds += 1
            before, memory = now, remember(arena.journals[0])
            assert [memory.hand_of(seat) for seat in range(seats)] == [hand.suspicion for hand in secrets.hands]
            assert sorted(memory.discards.elements()) == sorted(
                mask_of(INVESTIGATION_CARDS[card]) for card in secrets.discards
            )
            assert memory.unseen([]) + memory.discards == DECK
    assert rounds > 10


def test_a_vote_for_left_beside_two_random_voters_carries_seven_times_in_sixteen():
    assert _outcomes(((0.25,) * 4,) * 2, "left", "over-half") == (7 / 16, 1 / 16, 1 / 16, 7 / 16)


def test_a_seat_that_has_voted_has_no_move():
    arena = Arena("jaccuse", 3, seed=0)
    arena.send(arena.ask(computer("easy"), 1), 1)
    assert not has_move(arena.view(1))
    assert arena.ask(computer("easy"), 1) is None


def test_easy_needs_no_journal():
    arena = Arena("jaccuse", 4, seed=0)
    assert not reads_journal("jaccuse", "easy")
    for seat, move in arena.turns([computer("easy")] * 4):
        assert choose(arena.view(seat), [], "easy", arena.players_seed) == move
