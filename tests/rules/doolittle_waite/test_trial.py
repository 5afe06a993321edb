from collections import Counter
from dataclasses import replace

import pytest

from courtclerk_rules.chance import Chance
from courtclerk_rules.games.doolittle_waite.cards import Card
from courtclerk_rules.games.doolittle_waite.commands import (
    Award,
    Deal,
    GoToTrial,
    RecordSettlement,
    RecordTrial,
    Reveal,
    RollTrial,
)
from courtclerk_rules.games.doolittle_waite.trial import TrialRequest, hold_trial
from courtclerk_rules.refusal import BadField
from tests.rules.doolittle_waite.positions import (
    JURY,
    box_case,
    box_trial,
    cash,
    client,
    column,
    damages,
    fact,
    law,
    shown,
)

DEFENSE = [fact(2), fact(2), law(1)]
CLAIMS = [[fact(1), law(-2), law(-3)], [fact(-2), fact(2), damages(400_000)], [fact(-1), law(-2), fact(-4)]]
# How many of the 216 rolls make each total from 3 to 18.
WAYS = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1]


def verdict(defendant, plaintiff, total=10, merit=9, claim=800_000):
    return hold_trial(TrialRequest(merit, claim, defendant, [plaintiff], total), Chance(b"unused")).plaintiffs[0]


def test_example_three_plaintiffs_at_trial():
    reply = hold_trial(TrialRequest(9, 800_000, DEFENSE, CLAIMS, total=10), Chance(b"unused"))
    assert (reply.total, reply.dice) == (10, None)
    assert [
        (one.defendant_merit, one.own_merit, one.adjusted_merit, one.reason, one.ways_to_win, one.wins, one.award)
        for one in reply.plaintiffs
    ] == [
        (5, -4, 10, "dice", 108, True, 800_000),
        (5, 0, 14, "dice", 196, True, 1_200_000),
        (5, -7, 7, "dice", 35, False, 0),
    ]


def test_example_three_plaintiffs_at_a_table():
    table = box_trial(DEFENSE, *CLAIMS)
    assert [prospect["adjusted_merit"] for prospect in column(table, "prospect")[1:]] == [10, 14, 7]
    assert (table.view()["yet_to_show"], table.view()["dice_matter"]) == ([], True)
    table.send(RollTrial(total=10), by=0)
    assert cash(table) == [0, 800_000, 1_200_000, 0]
    assert column(table, "conceded") == [2_000_000, 0, 0, 0]


def test_example_without_the_defendants_law_the_first_plaintiff_loses():
    lost = verdict([fact(2), fact(2), fact(1)], CLAIMS[0], total=3)
    assert (lost.reason, lost.ways_to_win, lost.wins, lost.award) == ("law", 0, False, 0)


def test_example_facts_are_cumulative():
    assert verdict([fact(2)], [fact(-5), fact(1)]).adjusted_merit == 9 - 2


def test_example_the_defendants_law_saves_a_plaintiff_from_deduct_six():
    saved = verdict([law(2)], [law(-3), law(-3)], total=5)
    assert (saved.law, saved.reason, saved.adjusted_merit, saved.wins) == (-4, "dice", 5, True)


def test_example_damages_cards_are_cumulative():
    assert verdict([], [damages(200_000), damages(-300_000)], total=3).award == 700_000


def test_ruling_4_jury_overrides_a_loss_on_law():
    won = verdict([JURY], [law(-3), law(-3), damages(-100_000)], total=18)
    assert (won.reason, won.ways_to_win, won.wins, won.award) == ("jury", 216, True, 700_000)


def test_ruling_5_exactly_minus_five_loses_whatever_the_facts():
    lost = verdict([law(1), fact(5), fact(5)], [law(-3), law(-3), fact(2)], total=3)
    assert (lost.law, lost.adjusted_merit, lost.reason, lost.wins) == (-5, 16, "law", False)


def test_ruling_5_the_defendants_law_helps_every_plaintiff_and_counts_toward_merit():
    reply = hold_trial(TrialRequest(9, 800_000, [law(1)], [[law(-2), law(-3)]] * 2, 5), Chance(b"unused"))
    assert [(one.adjusted_merit, one.wins) for one in reply.plaintiffs] == [(5, True)] * 2


def test_ruling_6_damages_never_fall_below_nothing():
    won = verdict([], [damages(-400_000), damages(-300_000)], total=3, claim=400_000)
    assert (won.wins, won.award) == (True, 0)


def test_ruling_6_one_roll_serves_all_plaintiffs():
    chance = Chance(b"seed")
    reply = hold_trial(TrialRequest(10, 800_000, [], [[]] * 14), chance)
    assert (chance.draws, sum(reply.dice)) == (3, reply.total)
    assert [one.wins for one in reply.plaintiffs] == [reply.total <= 10] * 14


def test_a_client_card_counts_for_nothing_at_trial():
    assert verdict([], [client(250_000)]) == verdict([], [])


@pytest.mark.parametrize("merit", range(3, 13))
def test_the_ways_to_win_are_the_rolls_that_win(merit):
    for defense, claim in (([], []), ([fact(5)] * 2, []), ([], [fact(-5)] * 2), ([fact(5)] * 3, [fact(2)] * 3)):
        verdicts = [verdict(defense, claim, total, merit) for total in range(3, 19)]
        assert sum(ways for ways, one in zip(WAYS, verdicts, strict=True) if one.wins) == verdicts[0].ways_to_win


def test_the_dice_are_fair():
    chance, rolls = Chance(b"fairness"), 21_600
    replies = [hold_trial(TrialRequest(9, 800_000, [], [[]]), chance) for _ in range(rolls)]
    triples = Counter(tuple(reply.dice) for reply in replies)
    totals = Counter(reply.total for reply in replies)
    assert len(triples) == 216
    # Chi-squared, against its 99.9th percentiles for 215 and for 15 degrees of freedom.
    assert sum((seen - 100) ** 2 / 100 for seen in triples.values()) < 284.8
    assert sum((totals[total] - ways * 100) ** 2 / (ways * 100) for total, ways in enumerate(WAYS, 3)) < 37.7


@pytest.mark.parametrize(
    ("seat", "card", "why"),
    [
        (0, fact(6), "A Defendant's FACT card runs from Deduct 2 to Add 5, not Add 6."),
        (0, fact(-3), "not Deduct 3"),
        (0, law(-2), "from Add 1 to Add 2"),
        (0, law(3), "not Add 3"),
        (0, Card("jury", 1), "has no value"),
        (0, client(150_000), "A Defendant never holds a CLIENT card."),
        (0, damages(100_000), "never holds a DAMAGES card"),
        (1, JURY, "A Plaintiff never holds a JURY card."),
        (1, fact(3), "from Deduct 5 to Add 2"),
        (1, fact(-6), "not Deduct 6"),
        (1, law(-1), "from Deduct 3 to Deduct 2"),
        (1, client(100_000), "from $150,000 to $250,000, not $100,000"),
        (1, damages(400_001), "from Minus $400,000 to Plus $400,000"),
        (1, Card("fact"), "this one has no value"),
    ],
)
def test_an_impossible_card_is_refused_at_a_table_and_by_the_calculator(seat, card, why):
    refusal = box_case(2).refused(Reveal([card]), seat=seat)
    assert (refusal.status, refusal.code) == (422, "impossible-card")
    assert why in str(refusal)
    with pytest.raises(BadField) as calculator:
        verdict(*(([], [card]) if seat else ([card], [])))
    assert str(calculator.value) == str(refusal)


def test_box_cards_are_never_one_copy_too_many():
    table = box_trial([JURY] * 3, *[[fact(-5)] * 3] * 14)
    assert not table.view()["dice_matter"]
    table.send(RollTrial())
    assert cash(table) == [0] + [800_000] * 14


def test_box_odds_are_on_the_known_cards_and_a_reveal_corrects_the_last():
    table = box_case(2)
    table.send(Reveal([fact(5)]), by=0)
    table.send(Reveal([fact(1)]), by=0)
    assert column(table, "face_up") == [shown(fact(1)), []]
    assert column(table, "prospect")[1]["ways_to_win"] == 108
    assert column(table, "hand", viewer=0) == [None, None]


def test_the_roll_needs_three_cards_from_everyone_left():
    table = box_case(3)
    table.send(RecordSettlement(1), seat=1)
    table.send(GoToTrial())
    assert table.refused(Reveal([]), seat=1).code == "already-settled"
    table.send(Reveal(DEFENSE))
    table.send(Reveal(CLAIMS[0][:2]))
    assert str(table.refused(RollTrial(10))) == "The trial needs all three of seat 2's cards."
    table.send(Reveal(CLAIMS[0]))
    assert table.refused(RollTrial(3), by=2).code == "not-your-turn"
    table.send(RollTrial(10))
    assert cash(table) == [0, 1, 800_000]


def test_a_box_table_that_has_shown_every_card_can_roll_at_once():
    table = box_case(2)
    table.send(Reveal(DEFENSE), seat=0)
    table.send(Reveal(CLAIMS[1]), seat=1)
    table.send(RollTrial(14))
    assert cash(table) == [0, 1_200_000]


def test_the_last_trial_stays_in_view_until_the_next_deal():
    table = box_trial(DEFENSE, *CLAIMS)
    table.send(RollTrial())
    trial = table.view()["last_trial"]
    assert (table.view()["phase"], table.view()["defendant"]) == ("deal", 1)
    assert (trial["defendant"], trial["defendant_cards"], trial["total"]) == (0, shown(*DEFENSE), sum(trial["dice"]))
    assert [one["cards"] for one in trial["plaintiffs"]] == [shown(*hand) for hand in CLAIMS]
    assert [one["wins"] for one in trial["plaintiffs"]] == [trial["total"] <= merit for merit in (10, 14, 7)]
    assert [one["award"] for one in trial["plaintiffs"]] == cash(table)[1:]
    table.send(Deal(3, 400_000))
    assert table.view()["last_trial"] is None


def test_undo_gives_the_same_roll_again():
    table = box_trial(DEFENSE, *CLAIMS)
    first = table.send(RollTrial()).last_trial
    table.undo()
    assert table.send(RollTrial()).last_trial == first


def test_a_trial_can_be_recorded_from_its_result_alone():
    table = box_case()
    table.send(RecordTrial([Award(3, 900_000), Award(1, 0)]))
    outcomes = table.view()["last_trial"]["plaintiffs"]
    assert [(one["seat"], one["wins"], one["verdict"]) for one in outcomes] == [
        (1, False, None),
        (2, False, None),
        (3, True, None),
    ]
    assert (cash(table), table.view()["defendant"]) == ([0, 0, 0, 900_000], 1)


@pytest.mark.parametrize(
    ("seat", "code"), [(0, "not-a-plaintiff"), (1, "already-settled"), (2, "award-twice"), (4, "no-such-seat")]
)
def test_a_recorded_trial_pays_only_those_still_suing(seat, code):
    table = box_case()
    table.send(RecordSettlement(1), seat=1)
    award = Award(2, 800_000)
    assert table.refused(RecordTrial([award, replace(award, seat=seat)])).code == code


def test_the_summary_sets_settlements_against_trials():
    table = box_trial(DEFENSE, *CLAIMS)
    table.send(RollTrial(10))
    table.send(Deal(9, 800_000))
    table.send(RecordSettlement(300_000), seat=3)
    table.send(RecordSettlement(100_000), seat=0)
    assert table.view()["summary"] == {
        "claims_settled": 2,
        "paid_in_settlements": 400_000,
        "claims_tried": 3,
        "claims_won": 2,
        "paid_at_trial": 2_000_000,
        "biggest_settlement": {
            "plaintiff": 3,
            "defendant": 1,
            "case_number": 2,
            "amount": 300_000,
            "ways_to_win": None,
        },
        "biggest_award": {"plaintiff": 2, "defendant": 0, "case_number": 1, "amount": 1_200_000, "ways_to_win": 196},
        "longest_shot": {"plaintiff": 1, "defendant": 0, "case_number": 1, "amount": 800_000, "ways_to_win": 108},
    }
