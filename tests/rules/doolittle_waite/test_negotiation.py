import pytest

from courtclerk_rules.authority import Sender
from courtclerk_rules.bounds import MAX_DOLLARS
from courtclerk_rules.clock_rules import PauseClock
from courtclerk_rules.games.doolittle_waite import GAME
from courtclerk_rules.games.doolittle_waite.commands import (
    AcceptOffer,
    Counter,
    Deal,
    EndRound,
    GoToTrial,
    Offer,
    RecordSettlement,
    RejectOffer,
    Reveal,
)
from courtclerk_rules.journal import Notice
from tests.rules.doolittle_waite.positions import app_case, box_case, cash, client, column, fact
from tests.rules.tabletop import Tabletop

DEFENSE = [fact(1), fact(2), fact(3)]
NO_CLIENT = [fact(1), fact(2), fact(-1)]


def after_first_offer():
    table = box_case()
    table.send(Offer(200_000), by=0)
    table.send(AcceptOffer(), by=1)
    table.send(Counter(400_000), by=2)
    table.send(Counter(600_000), by=3)
    return table


def after_second_offer():
    table = after_first_offer()
    table.send(Offer(500_000), by=0)
    table.send(Counter(700_000), by=3)
    return table


def test_example_first_offer_one_accepts_and_two_counter():
    table = after_first_offer()
    assert cash(table) == [0, 200_000, 0, 0]
    assert column(table, "status") == ["defending", "settled", "suing", "suing"]
    assert column(table, "demand") == [None, None, 400_000, 600_000]
    assert table.actions(by=0) == ["offer", "reveal"]


def test_example_second_offer_accepts_the_lower_counteroffer():
    table = after_second_offer()
    assert cash(table) == [0, 200_000, 400_000, 0]
    assert column(table, "demand") == [None, None, None, 700_000]


def test_example_third_offer_goes_back_down_and_is_refused():
    table = after_second_offer()
    table.send(Offer(200_000), by=0)
    assert table.view()["offer"] == {"number": 3, "amount": 200_000, "final": True}
    assert table.refused(Counter(300_000), by=3).code == "final-offer"
    table.send(RejectOffer(), by=3)
    assert (table.view()["round"], table.view()["offer"]) == (2, None)
    assert cash(table) == [0, 200_000, 400_000, 0]


@pytest.mark.parametrize("offered", [300_000, 450_000])
@pytest.mark.parametrize(("earlier_offers", "final"), [(1, False), (1, True), (2, False)])
def test_ruling_1_an_accepted_counteroffer_pays_itself_not_the_offer(offered, earlier_offers, final):
    table = box_case(2)
    for _ in range(earlier_offers):
        table.send(Offer(100_000))
        table.send(Counter(300_000))
    table.send(Offer(offered, final))
    assert cash(table) == [0, 300_000]
    assert table.recorded("claim-settled") == [
        {"plaintiff": 1, "defendant": 0, "amount": 300_000, "by": "counteroffer"}
    ]


def test_ruling_1_counteroffers_lapse_with_their_round():
    table = after_first_offer()
    table.send(EndRound())
    table.send(Offer(900_000))
    assert table.view()["to_answer"] == [2, 3]
    assert column(table, "demand") == [None] * 4


def test_ruling_2_a_counteroffer_must_exceed_the_offer():
    table = box_case()
    table.send(Offer(200_000))
    assert str(table.refused(Counter(200_000))) == "A counteroffer must be more than the $200,000 on offer."
    table.send(Counter(200_001))
    assert column(table, "demand")[1] == 200_001


def test_ruling_2_an_offer_that_is_not_final_cannot_just_be_rejected():
    table = box_case()
    table.send(Offer(200_000))
    assert table.refused(RejectOffer(), by=1).code == "not-final"


def test_ruling_2_an_offer_may_be_nothing():
    table = box_case()
    table.send(Offer(0))
    table.send(AcceptOffer())
    assert (column(table, "status")[1], column(table, "settled_for")[1], cash(table)[1]) == ("settled", 0, 0)


def test_a_first_offer_can_be_final():
    table = box_case(2)
    table.send(Offer(100_000, final=True))
    assert table.actions(by=1) == ["accept-offer", "reject-offer", "reveal"]
    table.send(RejectOffer())
    assert table.view()["round"] == 2


def test_a_plaintiff_may_lower_a_demand():
    table = after_first_offer()
    table.send(Offer(100_000))
    table.send(Counter(150_000), by=2)
    assert column(table, "demand")[2] == 150_000


def test_the_highest_possible_offer_lists_no_counter():
    table = box_case()
    table.send(Offer(MAX_DOLLARS))
    assert table.actions(by=1) == ["accept-offer", "reveal"]


def test_plaintiffs_answer_in_turn_from_the_defendants_left():
    table = Tabletop(GAME, 4, first=2)
    table.send(Deal(9, 800_000))
    assert table.refused(Offer(1), by=3).code == "not-your-turn"
    assert table.refused(AcceptOffer(), by=3).code == "no-offer"
    table.send(Offer(200_000), by=2)
    assert table.view()["to_answer"] == [3, 0, 1]
    assert table.notices == [Notice("offer", 3)]
    assert table.refused(AcceptOffer(), by=0).worded(["Ana", "Ben", "Cy", "Di"]) == "It is Di's turn to answer."
    assert table.refused(AcceptOffer(), by=2).code == "not-a-plaintiff"
    assert table.refused(Offer(300_000), by=2).code == "answer-awaited"
    table.send(AcceptOffer(), by=3)
    assert table.refused(AcceptOffer(), by=3).code == "already-settled"


def test_three_rounds_without_agreement_lead_to_trial():
    table = box_case(2)
    for number in (1, 2, 3):
        assert (table.view()["phase"], table.view()["round"]) == ("negotiation", number)
        table.send(Offer(0, final=True))
        table.send(RejectOffer())
    assert table.view()["phase"] == "trial"
    for command in (Offer(1), EndRound(), GoToTrial()):
        assert table.refused(command).code == "negotiation-over"
    assert table.refused(RecordSettlement(1), seat=1).code == "negotiation-over"


def test_ruling_3_a_face_down_client_allows_exactly_its_amount():
    table = app_case(DEFENSE, [fact(1), client(200_000), fact(2)], NO_CLIENT)
    table.send(Offer(100_000))
    assert table.view(1)["yours"] == {
        "client_minimum": 200_000,
        "may_accept": False,
        "least_counter": 200_000,
        "counsel": None,
    }
    for answer in (AcceptOffer(), Counter(199_999)):
        assert str(table.refused(answer, by=1)) == "Your client demands at least $200,000."
    table.send(Counter(200_000), by=1)
    assert table.view(2)["yours"]["least_counter"] == 100_001
    table.send(Counter(900_000), by=2)
    table.send(EndRound())
    table.send(Offer(200_000))
    assert table.view(1)["yours"]["may_accept"]
    table.send(AcceptOffer(), by=1)
    assert cash(table) == [0, 200_000, 0]


def test_ruling_3_the_last_client_dealt_controls_even_if_lower():
    table = app_case(DEFENSE, [client(250_000), fact(1), client(150_000)])
    table.send(Offer(150_000))
    assert table.refused(AcceptOffer(), by=1).code == "client-minimum"
    table.send(EndRound())
    table.send(Offer(150_000))
    table.send(AcceptOffer(), by=1)
    assert cash(table) == [0, 150_000]


def test_ruling_3_a_client_still_controls_once_face_up():
    table = app_case(DEFENSE, [client(250_000), fact(1), fact(2)])
    table.send(EndRound())
    table.send(Offer(200_000))
    assert table.refused(AcceptOffer(), by=1).code == "client-minimum"


def test_ruling_3_nothing_public_hints_at_a_client():
    clerk = Sender(seat=None, clerk=True, claimed=frozenset({1}))
    sights = []
    for hand in (NO_CLIENT, [client(250_000), fact(1), fact(2)]):
        table = app_case(DEFENSE, hand)
        table.send(Offer(1))
        probes = [table.refused(answer, by=clerk).code for answer in (AcceptOffer(), Counter(2))]
        assert probes == ["own-phone", "own-phone"]
        sights.append((table.view(), table.view(0), table.actions(by=0), table.actions(seat=1), table.journal))
        assert ("accept-offer" in table.actions(by=1)) == (hand is NO_CLIENT)
    assert sights[0] == sights[1]


def test_a_refusal_for_a_seat_without_a_phone_does_not_read_out_its_card():
    table = app_case(DEFENSE, [client(250_000), fact(1), fact(2)])
    table.send(Offer(100_000))
    assert str(table.refused(AcceptOffer())) == "Your client demands more than $100,000."


def test_ruling_3_box_clients_are_not_enforced():
    table = box_case(2)
    table.send(Reveal([client(250_000)]), seat=1)
    table.send(Offer(100_000))
    table.send(AcceptOffer())
    assert cash(table) == [0, 100_000]


def test_a_spoken_settlement_needs_no_offer():
    table = box_case()
    assert table.refused(RecordSettlement(1), seat=0).code == "not-a-plaintiff"
    assert table.refused(RecordSettlement(1), by=2).status == 403
    table.send(RecordSettlement(250_000), seat=2)
    assert cash(table) == [0, 0, 250_000, 0]
    assert table.refused(RecordSettlement(250_000), seat=2).code == "already-settled"


def test_spoken_and_tracked_offers_mix():
    table = box_case()
    table.send(Offer(100_000, final=True))
    prompt = table.prompt
    table.send(RecordSettlement(300_000), seat=2)
    assert (table.view()["to_answer"], table.prompt) == ([1, 3], prompt)
    table.send(RejectOffer(), by=1)
    table.send(RecordSettlement(120_000))
    assert (table.view()["round"], cash(table)) == (2, [0, 0, 300_000, 120_000])


def test_a_spoken_settlement_replaces_a_standing_demand():
    table = after_first_offer()
    table.send(RecordSettlement(350_000), seat=2)
    table.send(Offer(600_000))
    assert cash(table) == [0, 200_000, 350_000, 600_000]


def test_the_answer_clock_reminds_once_and_never_decides():
    table = box_case(answer_seconds=20)
    table.send(Offer(200_000))
    before, prompt = table.view(), table.prompt
    table.wait(19.999)
    assert table.view() == before
    table.wait(0.001)
    assert table.notices == [Notice("reminder", 1)]
    table.wait(3600)
    assert table.recorded("answer-overdue") == [{"plaintiff": 1, "amount": 200_000}]
    assert (table.view(), table.prompt) == ({**before, "overdue": True}, prompt)
    table.send(AcceptOffer(), by=1)
    assert (table.view()["overdue"], table.state.clock.left_ms(table.now_ms)) == (False, 20_000)


def test_the_answer_clock_runs_only_while_a_plaintiff_is_asked():
    table = box_case(3, answer_seconds=20)
    assert table.state.clock is None
    table.send(Offer(200_000))
    table.wait(5)
    table.send(RecordSettlement(1), seat=2)
    assert table.state.clock.left_ms(table.now_ms) == 15_000
    table.send(PauseClock())
    table.wait(60)
    assert not table.view()["overdue"]
    table.send(Counter(300_000))
    assert table.state.clock is None


def test_there_is_no_answer_clock_or_counsel_by_default():
    table = app_case(DEFENSE, NO_CLIENT)
    table.send(Offer(1))
    assert (table.state.clock, table.view()["overdue"], table.view(1)["yours"]["counsel"]) == (None, False, None)
