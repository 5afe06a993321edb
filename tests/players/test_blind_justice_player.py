import statistics
from collections import defaultdict

import pytest

from courtclerk_players import LEVELS, Move, choose
from courtclerk_rules.casebook import Case, MemoryBook
from tests.players.arena import Arena, computer

SEEDS = [bytes([number]) for number in range(120)]
ONE_CASE = MemoryBook([Case("1", 70_000, 6_000, 100_000, None, "A Goose", "It bit.")])


def jury_out(seats=3, demand=100_000, people=(), book=ONE_CASE, **options):
    arena = Arena("blind-justice", seats, 0, book, people, **{"trials_each": 5} | options)
    arena.send(Move("open-case"), 0)
    arena.send(Move("start-jury", {"demand": demand}), 0)
    return arena


def moves(arena, seat, level):
    return [choose(arena.view(seat), arena.journals[seat], level, seed) for seed in SEEDS]


def mean_tender(arena, level):
    return statistics.fmean(move.fields["amount"] for move in moves(arena, 1, level))


def everyone_tenders(arena, amount):
    for seat in arena.state.jurors():
        arena.send(Move("tender", {"amount": amount}), seat)


def test_jurors_differ_by_temperament():
    tenders = defaultdict(list)
    for move in moves(jury_out(), 1, "easy"):
        tenders[move.line.data["temperament"]].append(move.fields["amount"])
    generous, measured, thrifty = (statistics.fmean(tenders[name]) for name in ("generous", "measured", "thrifty"))
    assert generous > measured > thrifty > 30_000
    assert statistics.stdev(tenders["moody"]) > 2 * statistics.stdev(tenders["measured"])


@pytest.mark.parametrize("level", LEVELS)
def test_a_juror_weighs_the_demand_and_is_put_off_by_an_outrageous_one(level):
    small, usual, large, outrageous = (
        mean_tender(jury_out(demand=demand), level) for demand in (20_000, 100_000, 200_000, 9_000_000)
    )
    assert small < outrageous < usual < large
    assert mean_tender(jury_out(demand=None), level) == usual


@pytest.mark.parametrize("level", LEVELS)
def test_a_juror_is_harder_on_the_leader(level):
    def with_attorneys_cash(cash):
        arena = jury_out()
        arena.state.bank.cash[0] = cash
        return mean_tender(arena, level)

    assert with_attorneys_cash(90_000) < with_attorneys_cash(50_000) < with_attorneys_cash(10_000)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seats", [3, 4])
def test_computers_who_spoke_first_mostly_rise_to_a_persons_tender(level, seats):
    awards = []
    for seed in SEEDS[:60]:
        arena = jury_out(seats, people=[1])
        arena.players_seed = seed
        for seat in range(2, seats):
            arena.send(arena.ask(computer(level), seat), seat)
        arena.send(Move("tender", {"amount": 150_000}), 1)
        for seat in [*range(2, seats)] * 2:
            if move := arena.ask(computer(level), seat):
                arena.send(move, seat)
        if arena.state.phase == "deliberating":
            arena.run_out_the_clock()
        awards.append(arena.state.trial.award)
    assert 0.6 < awards.count(150_000) / len(awards) < 1
    assert min(awards) > 75_000


def test_it_rises_to_one_persons_tender_while_another_is_silent_and_then_stands():
    arena = jury_out(4, people=[1, 2])
    first = arena.ask(computer("sharp"), 3)
    arena.send(first, 3)
    assert arena.ask(computer("sharp"), 3) is None
    arena.send(Move("tender", {"amount": first.fields["amount"] + 5_000}), 1)
    second = arena.ask(computer("sharp"), 3)
    assert second.fields["amount"] == first.fields["amount"] + 5_000
    arena.send(second, 3)
    assert arena.ask(computer("sharp"), 3) is None


def test_a_jury_of_computers_agrees_without_the_clock():
    for seed in range(5):
        arena = Arena("blind-justice", 4, seed, trials_each=2)
        arena.play([computer("easy"), computer("sharp")] * 2)
        verdicts = [entry["data"]["decided_by"] for entry in arena.journals[0] if entry["kind"] == "verdict"]
        assert verdicts == ["unanimous"] * 8


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("award", "command"), [(0, "appeal"), (100_000, "accept-verdict")])
def test_it_appeals_from_nothing_and_takes_its_whole_claim(level, award, command):
    arena = jury_out()
    everyone_tenders(arena, award)
    assert {move.command for move in moves(arena, 0, level)} == {command}


@pytest.mark.parametrize("level", LEVELS)
def test_it_takes_nothing_when_it_cannot_afford_the_appeal(level):
    arena = jury_out()
    everyone_tenders(arena, 0)
    arena.state.bank.cash[0] = 5_000
    assert arena.ask(computer(level), 0).command == "accept-verdict"


def test_sharp_sometimes_dresses_up_a_small_claim_and_easy_never_does():
    arena = Arena(
        "blind-justice", 3, 0, MemoryBook([Case("1", 0, 6_000, 20_000, None, "A Hat", "Lost.")]), trials_each=5
    )
    arena.send(Move("open-case"), 0)
    easy, sharp = (sum(move.fields["demand"] > 100_000 for move in moves(arena, 0, level)) for level in LEVELS)
    assert easy == 0
    assert len(SEEDS) / 4 < sharp < len(SEEDS) * 3 / 4


def test_sharp_remembers_a_verdict_as_attorney_but_not_as_juror():
    def second_trial(book_award):
        arena = jury_out(book=MemoryBook([Case("1", book_award, 6_000, 100_000, None, "A Goose", "It bit.")]))
        everyone_tenders(arena, 40_000)
        arena.send(Move("appeal"), 0)
        arena.state.bank.cash[:] = [sum(arena.state.bank.cash) - 2_000, 1_000, 1_000]
        arena.send(Move("open-case"), 1)
        arena.send(Move("start-jury", {"demand": 100_000}), 1)
        tender = arena.ask(computer("sharp"), 2).fields
        everyone_tenders(arena, 40_000)
        arena.state.bank.cash[1] = 50_000
        return tender, arena.ask(computer("sharp"), 1).command

    (low_tender, after_low), (high_tender, after_high) = second_trial(39_000), second_trial(41_000)
    assert (after_low, after_high) == ("accept-verdict", "appeal")
    assert low_tender == high_tender


def test_sharp_sues_the_firm_that_a_loss_would_send_down():
    arena = Arena("blind-justice", 3, 0, board="app")
    seat = next(seat for seat, move in arena.turns([computer("easy")] * 3) if move.command == "settle")
    view = arena.view(seat)
    safe, shaky = (firm for firm in view["state"]["firms"] if firm["seat"] != seat)
    safe.update(suable=True, level="superior", cash=400_000)
    shaky.update(suable=True, level="superior", cash=301_000)
    assert choose(view, [], "sharp", b"").fields == {"defendant": shaky["seat"]}
