import pytest

from courtclerk_rules.authority import Sender
from courtclerk_rules.games.doolittle_waite import GAME
from courtclerk_rules.games.doolittle_waite.cards import RANGES, CaseCard
from courtclerk_rules.games.doolittle_waite.commands import (
    AcceptOffer,
    Award,
    Counter,
    Deal,
    EndRound,
    GoToTrial,
    Offer,
    RecordSettlement,
    RecordTrial,
    Reveal,
    RollTrial,
)
from courtclerk_rules.games.doolittle_waite.decks import Copies, Decks, case_deck, deck
from courtclerk_rules.refusal import BadField, Refusal
from tests.rules.doolittle_waite.positions import JURY, app_case, box_case, cash, column, damages, fact, law, shown
from tests.rules.tabletop import Tabletop

DEFENSE = [fact(1), law(2), fact(-2)]
FIRST = [fact(-4), damages(100_000), law(-2)]
SECOND = [fact(2), fact(-1), law(-3)]


def test_the_deal_gives_two_cards_each_that_only_their_holder_sees():
    table = Tabletop(GAME, 3, cards="app")
    assert table.view()["cards_left"] == {"cases": 10, "defendant": 27, "plaintiff": 42}
    game = table.send(Deal(), by=0)
    assert game.case in case_deck(None)
    assert table.view()["cards_left"] == {"cases": 9, "defendant": 25, "plaintiff": 38}
    assert column(table, "hand", viewer=1) == [None, shown(*game.lawyers[1].hand), None]
    assert (column(table, "hand"), column(table, "face_down")) == ([None] * 3, [2] * 3)


def test_the_defendant_or_the_clerk_deals_and_only_between_cases():
    table = Tabletop(GAME, 3, cards="app")
    assert table.refused(Deal(), by=1).code == "not-your-turn"
    assert table.refused(Offer(1)).code == "no-case"
    table.send(Deal(), by=Sender(seat=2, clerk=True, claimed=frozenset({0, 1, 2})))
    assert table.refused(Deal()).code == "case-open"


def test_the_case_card_is_entered_with_box_cards_only():
    for partial in (Deal(), Deal(merit=9), Deal(damages=800_000)):
        assert Tabletop(GAME, 2).refused(partial).code == "case-card-needed"
    assert Tabletop(GAME, 2, cards="app").refused(Deal(9, 800_000)).code == "app-deals"


def test_app_cards_cannot_be_bypassed():
    table = app_case(DEFENSE, FIRST)
    for command in (RecordSettlement(1), Reveal([fact(2)]), RecordTrial([])):
        assert table.refused(command, seat=1).code == "box-only"
    assert table.refused(RollTrial()).code == "not-at-trial"


def test_discovery_deals_one_more_card_and_turns_piles_from_the_bottom():
    table = app_case(DEFENSE, FIRST)
    for count, phase in ((1, "negotiation"), (2, "negotiation"), (3, "trial")):
        table.send(EndRound())
        assert table.view()["phase"] == phase
        assert column(table, "face_up") == [shown(*DEFENSE[:count]), shown(*FIRST[:count])]
        assert column(table, "hand", viewer=1) == [None, shown(*FIRST)]
    table.send(RollTrial(total=4))
    assert cash(table) == [0, 900_000]


def test_going_straight_to_trial_still_deals_the_third_card():
    table = app_case(DEFENSE, FIRST)
    table.send(GoToTrial())
    assert column(table, "face_up") == [shown(*DEFENSE), shown(*FIRST)]


@pytest.mark.parametrize("place", [0, 1, 2])
def test_ruling_4_an_exposed_jury_ends_negotiation(place):
    defense = [JURY if index == place else card for index, card in enumerate(DEFENSE)]
    table = app_case(defense, FIRST)
    for _ in range(place + 1):
        table.send(Offer(0))
        table.send(EndRound())
    assert table.refused(Offer(0)).code == "negotiation-over"
    assert column(table, "face_up") == [shown(*defense), shown(*FIRST)]
    table.send(RollTrial(total=18))
    assert cash(table) == [0, 900_000]


def test_ruling_4_a_box_jury_cuts_short_an_open_offer():
    table = box_case(answer_seconds=30)
    table.send(EndRound())
    table.send(Offer(1))
    table.send(Counter(2))
    table.send(Reveal([JURY]), by=0)
    assert (table.view()["phase"], table.view()["offer"], table.state.clock) == ("trial", None, None)
    assert column(table, "demand") == [None] * 4
    assert table.refused(RollTrial()).code == "cards-missing"


def test_ruling_7_when_everyone_settles_no_card_is_shown():
    table = app_case(DEFENSE, FIRST, SECOND)
    table.send(Offer(100_000))
    table.send(AcceptOffer())
    table.send(AcceptOffer())
    view = table.view()
    assert (view["phase"], view["defendant"], view["last_trial"]) == ("deal", 1, None)
    assert view["cards_left"] == {"cases": 10, "defendant": 27, "plaintiff": 42}
    assert table.recorded("cards-shown") == []


def test_ruling_7_a_settled_players_cards_stay_hidden():
    table = app_case(DEFENSE, FIRST, SECOND)
    table.send(Offer(100_000))
    table.send(AcceptOffer())
    table.send(GoToTrial())
    assert (column(table, "face_up")[1], column(table, "face_down")) == ([], [0, 2, 0])
    table.send(RollTrial())
    assert [entry["lawyer"] for entry in table.recorded("cards-shown")] == [0, 2]
    assert [one["seat"] for one in table.view()["last_trial"]["plaintiffs"]] == [2]


def test_ruling_8_fifteen_players_use_the_whole_plaintiff_deck():
    table = Tabletop(GAME, 15, cards="app")
    table.send(Deal())
    table.send(EndRound())
    assert table.view()["cards_left"]["plaintiff"] == 0


@pytest.mark.parametrize("seats", [1, 16])
def test_ruling_8_two_to_fifteen_play(seats):
    with pytest.raises(Refusal, match="needs 2 to 15 players"):
        Tabletop(GAME, seats)


def test_ruling_8_ties_are_shared():
    table = Tabletop(GAME, 3)
    for awards in ([Award(1, 500_000), Award(2, 500_000)], [Award(0, 400_000)], []):
        table.send(Deal(9, 800_000))
        table.send(RecordTrial(awards))
    assert (table.state.result.winners, column(table, "rank")) == ([1, 2], [3, 1, 1])


def test_the_defense_passes_left_until_everyone_has_had_their_share():
    table, defendants = Tabletop(GAME, 3, first=2, cases_each=2), []
    for number in range(1, 7):
        view = table.view()
        assert (view["case_number"], view["cases_in_game"]) == (number, 6)
        defendants.append(view["defendant"])
        table.send(Deal(9, 800_000))
        table.send(RecordTrial([Award((view["defendant"] + 1) % 3, number)]))
    assert defendants == [2, 0, 1, 2, 0, 1]
    assert (table.state.result.winners, cash(table), table.view()["case_number"]) == ([2], [5, 7, 9], 6)


def test_finishing_early_uses_the_standings_and_shows_no_card():
    table = app_case(DEFENSE, FIRST, SECOND)
    table.send(Offer(100_000))
    table.send(AcceptOffer())
    assert table.finish().result.winners == [1]
    assert column(table, "face_up") == [[], [], []]


def test_a_plaintiff_who_goes_home_drops_their_claim_and_their_turn_to_defend():
    table = box_case(3)
    table.send(Offer(100_000))
    table.retire(1)
    assert (table.view()["to_answer"], table.view()["cases_in_game"]) == ([2], 2)
    table.send(AcceptOffer())
    assert column(table, "status") == ["suing", "left", "defending"]


def test_a_case_ends_when_its_last_plaintiff_goes_home():
    table = box_case(3)
    table.send(RecordSettlement(5), seat=1)
    table.retire(2)
    assert (table.view()["phase"], table.view()["defendant"]) == ("deal", 1)


def test_a_player_who_went_home_does_not_win():
    table = box_case(3)
    table.send(RecordSettlement(900_000), seat=1)
    table.send(RecordSettlement(1), seat=2)
    table.retire(1)
    assert (table.view()["defendant"], table.view()["case_number"]) == (2, 2)
    assert (table.finish().result.winners, column(table, "rank")) == ([2], [2, None, 1])


def test_the_game_ends_if_the_last_defendant_goes_home_before_the_deal():
    table = box_case(3)
    table.send(RecordTrial([Award(1, 1)]))
    table.send(Deal(9, 800_000))
    table.send(RecordTrial([]))
    assert table.retire(2).result.winners == [1]
    assert (table.view()["case_number"], table.view()["cases_in_game"]) == (2, 2)


def test_the_game_cannot_lose_the_defendant_of_an_open_case_or_one_of_two_players():
    assert box_case(3).retire(0).retired == []
    assert box_case(2).retire(1).retired == []


def test_our_decks_have_the_rulebooks_sizes_and_ranges():
    cases = case_deck(None)
    assert sorted(case.merit for case in cases) == list(range(3, 13))
    assert (min(case.damages for case in cases), max(case.damages for case in cases)) == (400_000, 3_000_000)
    for side, size in (("defendant", 27), ("plaintiff", 42)):
        cards = deck(None, side)
        assert (len(cards), {card.kind for card in cards}) == (size, set(RANGES[side]))
        for kind, span in RANGES[side].items():
            values = sorted(card.value or 0 for card in cards if card.kind == kind)
            assert (values[0], values[-1]) == ((span.low, span.high) if span else (0, 0))


def test_an_owners_decks_are_dealt_and_a_missing_one_is_ours():
    decks = Decks(cases=[CaseCard(7, 450_000)], plaintiff=[Copies("fact", -1, copies=6)])
    table = Tabletop(GAME, 3, cards="app", decks=decks)
    table.send(Deal())
    table.send(GoToTrial())
    assert table.view()["case"] == {"merit": 7, "damages": 450_000}
    assert column(table, "face_up")[1:] == [shown(*[fact(-1)] * 3)] * 2
    assert table.view()["cards_left"] == {"cases": 0, "defendant": 24, "plaintiff": 0}


def test_a_deck_too_small_for_the_table_is_refused_before_the_start():
    with pytest.raises(Refusal, match="4 players need 9 PLAINTIFF cards, and this deck has 8"):
        Tabletop(GAME, 4, cards="app", decks=Decks(plaintiff=[Copies("fact", 1, copies=8)]))


@pytest.mark.parametrize(
    ("decks", "why"),
    [
        (Decks(defendant=[Copies("jury", copies=2)]), "DEFENDANT deck must have 3 to 100 cards, and this one has 2"),
        (Decks(plaintiff=[Copies("fact", 1, 100), Copies("fact", 2)]), "this one has 101"),
        (Decks(plaintiff=[Copies("jury", copies=42)]), "never holds a JURY card"),
    ],
)
def test_an_impossible_deck_is_refused_when_the_table_is_made(decks, why):
    with pytest.raises(BadField, match=why):
        GAME.check_options(GAME.options_type(cards="app", decks=decks), None)
