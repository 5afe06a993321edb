import random
from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import pytest

from courtclerk_rules.games.doolittle_waite import GAME
from courtclerk_rules.games.doolittle_waite.cards import Card, CaseCard
from courtclerk_rules.games.doolittle_waite.commands import AcceptOffer, Deal, EndRound, GoToTrial, Offer
from courtclerk_rules.games.doolittle_waite.commands import Counter as Counteroffer
from courtclerk_rules.games.doolittle_waite.decks import Copies, Decks, deck
from tests.rules.doolittle_waite.positions import JURY, app_case, box_case, damages, fact, law
from tests.rules.tabletop import Tabletop

TOTALS = Counter(sum(dice) for dice in product(range(1, 7), repeat=3))
SMALL_DECKS = Decks(
    cases=[CaseCard(9, 400_000), CaseCard(5, 500_000)],
    defendant=[Copies("fact", -2, 2), Copies("fact", 5), Copies("law", 1, 2), Copies("law", 2), Copies("jury")],
    plaintiff=[
        Copies("fact", 2, 2),
        Copies("fact", -4),
        Copies("law", -3, 3),
        Copies("law", -2),
        Copies("client", 150_000),
        Copies("damages", -400_000, 2),
        Copies("damages", 123_457),
    ],
)


def total_of(cards, *kinds):
    return sum(card.value for card in cards if card.kind in kinds)


def brute_force(table, viewer, plaintiff, decks):
    """Tries every way to fill both hands against every roll, from the viewer's view and the printed decks alone."""
    view = table.view(viewer)
    seen = [[Card(**card) for card in lawyer["hand"] or lawyer["face_up"]] for lawyer in view["lawyers"]]
    defendants, plaintiffs = deck(decks, "defendant"), deck(decks, "plaintiff")
    for seat, cards in enumerate(seen):
        for card in cards:
            (defendants if seat == view["defendant"] else plaintiffs).remove(card)

    def fillings(hand, unseen):
        return [hand + list(more) for more in combinations(unseen, 3 - len(hand))]

    trials = wins = paid = 0
    for defense, claim in product(fillings(seen[view["defendant"]], defendants), fillings(seen[plaintiff], plaintiffs)):
        merit = view["case"]["merit"] + total_of(defense + claim, "fact", "law")
        barred = total_of(defense + claim, "law") <= -5
        ways = sum(ways for total, ways in TOTALS.items() if JURY in defense or (total <= merit and not barred))
        trials += 216
        wins += ways
        paid += ways * max(0, view["case"]["damages"] + total_of(claim, "damages"))
    chance = Fraction(wins, trials)
    return {
        "plaintiff": plaintiff,
        "ways_to_win": chance.numerator,
        "out_of": chance.denominator,
        "expected_award": round(Fraction(paid, trials)),
    }


def assert_exact(table, viewer, decks):
    suing = table.state.plaintiffs()
    advised = suing if viewer == table.state.defendant else [viewer]
    assert table.view(viewer)["yours"]["counsel"] == [brute_force(table, viewer, seat, decks) for seat in advised]


@pytest.mark.parametrize("seed", range(20))
def test_counsel_matches_brute_force_for_every_party_in_every_phase(seed):
    rng = random.Random(seed)
    table = Tabletop(GAME, 4, rng.randrange(4), rng.randbytes(8), cards="app", counsel=True, decks=SMALL_DECKS)
    table.send(Deal())
    settling_round = rng.randint(1, 4)
    while True:
        if table.state.phase == "negotiation" and table.state.round == settling_round:
            table.send(Offer(300_000))
            table.send(AcceptOffer())
        for viewer in table.state.parties():
            assert_exact(table, viewer, SMALL_DECKS)
        if table.state.phase == "trial":
            break
        table.send(EndRound())


def test_counsel_matches_brute_force_on_the_full_decks():
    table = app_case([law(1), fact(2), fact(-1)], [law(-3), damages(-400_000), law(-2)], counsel=True)
    for _ in range(2):
        table.send(EndRound())
        assert_exact(table, 0, None)
        assert_exact(table, 1, None)


def test_counsel_matches_brute_force_on_the_full_decks_before_any_discovery():
    assert_exact(app_case([fact(1)] * 3, [law(-3), damages(-400_000), fact(1)], counsel=True), 1, None)


def test_a_defendant_with_a_hidden_jury_knows_what_the_plaintiff_does_not():
    table = app_case([fact(1), JURY, fact(2)], [fact(-1), fact(-2), fact(-3)], counsel=True)
    defendants, plaintiffs = (table.view(seat)["yours"]["counsel"][0] for seat in (0, 1))
    assert (defendants["ways_to_win"], defendants["out_of"]) == (1, 1)
    assert plaintiffs["ways_to_win"] < plaintiffs["out_of"]


def test_at_trial_counsel_is_the_chance_on_the_screen():
    table = app_case([fact(1), fact(1), fact(-1)], [fact(1), fact(-1), damages(200_000)], counsel=True)
    table.send(GoToTrial())
    assert table.view(1)["yours"]["counsel"] == [
        {"plaintiff": 1, "ways_to_win": 1, "out_of": 2, "expected_award": 500_000}
    ]


def test_counsel_is_only_for_parties_with_app_cards():
    table = app_case([fact(1)] * 3, [fact(1)] * 3, [fact(2)] * 3, counsel=True)
    table.send(Offer(1))
    table.send(AcceptOffer())
    table.send(Counteroffer(2))
    assert [table.view(viewer)["yours"] is not None for viewer in (None, 0, 1, 2)] == [False, True, False, True]
    assert box_case(counsel=True).view(1)["yours"] is None
