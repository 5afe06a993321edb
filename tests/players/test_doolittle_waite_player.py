import pytest

from courtclerk_players import LEVELS, Move, choose
from courtclerk_players.doolittle_waite import worth
from courtclerk_players.moves import Turn
from courtclerk_rules.bounds import MAX_DOLLARS
from courtclerk_rules.games.doolittle_waite.cards import Card, CaseCard
from courtclerk_rules.games.doolittle_waite.decks import Decks
from tests.players.arena import Arena, computer

CASE = CaseCard(9, 800_000)


def dealt(seats=3, seed=0, case=CASE, **options):
    arena = Arena("doolittle-waite", seats, seed, decks=Decks(cases=[case]), **options)
    arena.send(Move("deal"), 0)
    return arena


def give(arena, seat, *cards):
    deck, lawyer = arena.state.deck_of(seat), arena.state.lawyers[seat]
    deck[:], lawyer.hand = (deck + lawyer.hand)[: -len(cards)], list(cards)


def price(arena, seat, plaintiff):
    return worth.fair_prices(Turn(arena.view(seat), [], "sharp", b""))[plaintiff]


@pytest.mark.parametrize("seed", range(4))
def test_early_in_a_long_game_a_claim_is_priced_near_counsels_exact_figure(seed):
    arena = dealt(seed=seed, counsel=True, cases_each=20)
    for seat in (0, 1):
        exact = arena.view(seat)["state"]["yours"]["counsel"][0]["expected_award"]
        assert price(arena, seat, 1) == pytest.approx(exact, abs=0.1 * CASE.damages)


def test_in_the_last_case_the_one_behind_gambles_and_the_leader_settles():
    def asked_when_ahead_by(lead):
        arena = dealt(seats=2, case=CaseCard(6, 1_600_000))
        give(arena, 1, Card("fact", 1), Card("fact", 1))
        arena.state.lawyers[1].cases_defended = 1
        arena.state.bank.cash[:] = [2_000_000, 2_000_000 + lead]
        return price(arena, 1, 1)

    assert asked_when_ahead_by(-1_400_000) > 2 * asked_when_ahead_by(100_000)


@pytest.mark.parametrize("level", LEVELS)
def test_it_obeys_its_client_without_showing_the_card(level):
    arena = dealt(case=CaseCard(3, 400_000))
    give(arena, 1, Card("fact", -5), Card("client", 250_000))
    arena.send(Move("offer", {"amount": 240_000}), 0)
    counter = arena.ask(computer(level), 1)
    assert counter.fields["amount"] > 250_000
    arena.send(counter, 1)
    arena.send(Move("counter", {"amount": 900_000}), 2)
    arena.send(Move("offer", {"amount": 245_000, "final": True}), 0)
    refusal = arena.ask(computer(level), 1)
    assert (refusal.command, refusal.reason.kind) == ("reject-offer", "held-out")


@pytest.mark.parametrize("level", LEVELS)
def test_it_takes_a_fortune_and_meets_a_trifling_demand(level):
    arena = dealt(seats=2)
    give(arena, 1, Card("fact", 2), Card("fact", 2))
    arena.send(Move("offer", {"amount": 0}), 0)
    arena.send(Move("counter", {"amount": 1}), 1)
    assert arena.ask(computer(level), 0).line.kind == "meets-demand"
    arena = dealt(seats=2)
    arena.send(Move("offer", {"amount": MAX_DOLLARS - 1}), 0)
    assert arena.ask(computer(level), 1).command == "accept-offer"


def test_with_a_good_card_showing_and_bad_ones_hidden_sharp_sometimes_bluffs():
    arena = dealt(seats=2)
    arena.send(Move("offer", {"amount": 0, "final": True}), 0)
    arena.send(Move("reject-offer"), 1)
    give(arena, 1, Card("fact", 5), Card("fact", -5), Card("fact", -5))
    arena.send(Move("offer", {"amount": 0}), 0)
    moves = [choose(arena.view(1), [], "sharp", bytes([seed])) for seed in range(40)]
    bluffs = [move.fields["amount"] for move in moves if move.reason.kind == "bluffed-high"]
    honest = [move.fields["amount"] for move in moves if move.reason.kind != "bluffed-high"]
    assert 3 <= len(bluffs) <= 20
    assert min(bluffs) > max(honest)


def test_sharp_pays_little_to_one_who_waits_for_the_last_round_but_meets_a_fair_demand():
    arena = dealt(seats=2, case=CaseCard(6, 1_600_000), cases_each=20)
    for _ in range(2):
        give(arena, 0, *[Card("fact", 1)] * len(arena.state.lawyers[0].hand))
        give(arena, 1, *[Card("fact", 1)] * len(arena.state.lawyers[1].hand))
        arena.send(Move("offer", {"amount": 0, "final": True}), 0)
        arena.send(Move("reject-offer"), 1)
    fair, offer = price(arena, 0, 1), arena.ask(computer("sharp"), 0)
    assert 0 < offer.fields["amount"] < fair / 3
    arena.send(offer, 0)
    arena.send(Move("counter", {"amount": round(0.8 * fair)}), 1)
    assert arena.ask(computer("sharp"), 0).line.kind == "meets-demand"


def test_fifteen_play_a_case_with_no_card_to_spare():
    arena = dealt(seats=15)
    for _ in arena.turns([computer("sharp"), computer("sharp"), *[computer("easy")] * 13]):
        if arena.state.case_number == 2:
            break
    assert arena.state.summary.claims_settled + arena.state.summary.claims_tried == 14
