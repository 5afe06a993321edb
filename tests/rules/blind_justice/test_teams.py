import pytest

from courtclerk_rules.authority import Sender
from courtclerk_rules.games.blind_justice import GAME, teams
from courtclerk_rules.games.blind_justice.commands import AcceptVerdict, OpenCase, RecordAward, StartJury, Tender
from tests.rules.tabletop import Tabletop

TEAMS = [[1, 2, 3], [11, 12, 13, 14], [21]]


def member(number):
    return Sender(number // 10, False, member=number)


@pytest.fixture
def table():
    table = Tabletop(GAME, 3, teams=True)
    teams.regroup(table.state, TEAMS)
    table.send(OpenCase())
    return table


def tender_all(table, thousands):
    for number, amount in thousands.items():
        table.send(Tender(amount * 1000), member(number))
    return table.state.trial


@pytest.mark.parametrize(
    ("thousands", "median"), [([90], 90), ([90, 10], 10), ([0, 90, 30], 30), ([70, 0, 90, 30], 30)]
)
def test_a_firm_tenders_the_lower_median_of_those_who_have_spoken(table, thousands, median):
    table.send(StartJury())
    tender_all(table, {**dict(zip(TEAMS[1], thousands, strict=False)), 21: 500})
    trial = table.wait(60).trial
    assert (trial.award, trial.decided_by) == (median * 1000, "lowest")


def test_the_jury_ends_early_once_everyone_has_tendered_and_the_firms_agree(table):
    table.send(StartJury())
    assert tender_all(table, {11: 30, 12: 30, 13: 0, 21: 30}).award is None
    assert tender_all(table, {14: 10}).tenders == [None, 10_000, 30_000]
    trial = tender_all(table, {14: 99})
    assert (trial.award, trial.decided_by, len(trial.room.ballots)) == (30_000, "unanimous", 5)


def test_the_clerks_figure_for_a_firm_stands_until_a_member_tenders(table):
    table.send(StartJury())
    table.send(Tender(5000), Sender(2, True, member=21), seat=1)
    assert tender_all(table, {21: 5}).award is None
    assert tender_all(table, {11: 8}).tenders == [None, 8000, 5000]


def test_the_role_of_attorney_goes_round_the_firm(table):
    attorneys = [table.state.trial.room.attorney]
    assert table.refused(teams.PassCase(), member(11)).code == "not-the-attorney"
    attorneys.append(table.send(teams.PassCase(), member(3)).trial.room.attorney)
    for _ in range(3):
        table.send(RecordAward(0))
        table.send(AcceptVerdict())
        attorneys.append(table.send(OpenCase(), seat=0).trial.room.attorney)
    assert attorneys == [1, 2, 3, 1, 2]
    teams.regroup(table.state, [[1, 3, 4], *TEAMS[1:]])
    assert table.state.trial.room.attorney == 3


def test_the_demand_is_public_optional_and_a_sum_that_a_jury_can_award():
    table = Tabletop(GAME, 3)
    table.send(OpenCase())
    assert table.refused(StartJury(80_500), 0).code == "award-step"
    table.send(StartJury(80_000), 0)
    assert table.view()["trial"]["demand"] == 80_000
    assert table.recorded("demanded") == [{"seat": 0, "amount": 80_000}]
    table.undo()
    table.send(StartJury(), 0)
    assert table.view()["trial"]["demand"] is None
