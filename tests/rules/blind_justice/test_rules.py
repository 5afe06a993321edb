import msgspec
import pytest

from courtclerk_rules.casebook import Case, ChanceCard, MemoryBook
from courtclerk_rules.chance import Chance
from courtclerk_rules.clock_rules import PauseClock
from courtclerk_rules.games.blind_justice import GAME
from courtclerk_rules.games.blind_justice import commands as c
from courtclerk_rules.games.blind_justice.decks import CaseDeck
from courtclerk_rules.games.blind_justice.starter import STARTER
from courtclerk_rules.journal import Notice
from courtclerk_rules.refusal import Refusal
from tests.rules.tabletop import Tabletop

BOOK = MemoryBook([Case("41", 85_000, 5_000, 123_000, title="The Goose"), Case("7", 0)])


def playing(*cash, **options):
    """Every firm has left Recess, and it is seat 0's turn."""
    table = Tabletop(GAME, len(cash), **options)
    for firm in table.state.firms:
        firm.on_recess = False
    table.state.bank.cash, table.state.bank.court = list(cash), -sum(cash)
    return table


def sends(table, *commands):
    for command in commands:
        table.send(command)
    return table.state


def jury(table, *tenders):
    sends(table, c.OpenCase(), c.StartJury())
    for seat, amount in tenders:
        table.send(c.Tender(amount), by=seat)
    return table


def test_firms_start_on_recess_with_a_stake_and_cannot_be_sued_until_they_move():
    table = Tabletop(GAME, 3)
    assert table.state.bank.cash == [50_000] * 3
    assert table.refused(c.Settle(1, 4_000, 2)).code == "nobody-to-sue"
    table.send(c.EndTurn())
    assert table.refused(c.Settle(2, 4_000, 2)).code == "on-recess"
    assert table.send(c.Settle(0, 4_000, 2)).bank.cash == [42_000, 58_000, 50_000]


@pytest.mark.parametrize("seats", [1, 5])
def test_there_are_two_to_four_firms(seats):
    with pytest.raises(Refusal, match="2 to 4"):
        Tabletop(GAME, seats)


def test_the_rulebooks_settlement_of_4000_with_a_four_pays_16000_and_another_turn():
    table = playing(50_000, 50_000)
    state = table.send(c.Settle(1, 4_000, 4))
    assert (state.bank.cash, state.turn) == ([66_000, 34_000], 0)
    assert Notice("sued", 1) in table.notices
    state = table.send(c.Settle(1, 4_000, 5))
    assert (state.bank.cash, state.turn) == ([66_000, 34_000], 1)


def test_the_last_tender_counts_silence_abstains_and_the_lowest_wins_at_the_deadline():
    table = jury(playing(0, 0, 0, 0), (1, 5_000), (1, 40_000), (2, 30_000))
    assert table.refused(c.Tender(1_000), by=0).code == "not-a-juror"
    assert table.wait(59.999).phase == "deliberating"
    assert table.wait(0.001).trial.award == 30_000
    assert table.refused(c.Tender(0), by=3).code == "jury-closed"


def test_a_jury_ends_early_only_when_all_agree_and_includes_bankrupt_and_resting_firms():
    table = playing(0, 0, 0)
    table.state.firms[1].bankrupt = table.state.firms[2].on_recess = True
    assert jury(table, (1, 9_000), (2, 8_000)).state.phase == "deliberating"
    assert table.send(c.Tender(9_000), by=2).trial.award == 9_000


def test_a_silent_jury_gives_no_award_until_the_clerk_types_what_was_said():
    table = jury(playing(0, 0))
    assert table.wait(60).trial.award == 0
    assert table.view()["trial"]["ask_award"]
    assert table.refused(c.RecordAward(40_500)).code == "award-step"
    state = sends(table, c.RecordAward(40_000), c.AcceptVerdict())
    assert (state.bank.cash, state.turn) == ([40_000, 0], 1)


@pytest.mark.parametrize(
    ("jury_award", "book", "cash", "turn"),
    [(40_000, 40_001, 45_001, 0), (40_000, 40_000, 40_000, 1), (40_000, 100, 100, 1), (0, 0, 0, 1), (0, 9, 5_009, 0)],
)
def test_the_book_is_always_paid_but_the_refund_needs_a_strictly_lower_jury(jury_award, book, cash, turn):
    table = playing(5_000, 0)
    sends(table, c.OpenCase(), c.RecordAward(jury_award))
    assert table.refused(c.Appeal(5_001)).code == "insufficient-funds"
    table.send(c.Appeal(5_000))
    assert table.refused(c.AcceptVerdict()).code == "appeal-pending"
    state = table.send(c.RecordBookAward(book))
    assert (state.bank.cash[0], state.turn) == (cash, turn)


def test_an_appeal_fee_demotes_even_if_refunded_and_the_attorney_is_warned():
    table = playing(304_000, 0, book=BOOK)
    sends(table, c.Advance(), c.OpenCase("41"), c.RecordAward(0))
    assert (table.view(0)["trial"]["appeal_demotes"], table.view(1)["trial"]["appeal_demotes"]) == (True, None)
    state = table.send(c.Appeal())
    assert (state.bank.cash[0], state.firms[0].level, state.firms[0].on_recess) == (389_000, "district", True)


def test_exactly_enough_advances_once_a_turn_and_only_advancing_wins():
    table = playing(299_999, 0)
    assert "advance" not in table.actions()
    sends(table, c.Transfer(payee=0, amount=1))
    assert table.view()["firms"][0]["can_advance"]
    assert sends(table, c.Advance(), c.Transfer(payee=0, amount=2_700_000)).result is None
    assert table.refused(c.Advance()).code == "already-advanced"
    assert sends(table, c.EndTurn(), c.EndTurn(), c.Advance()).result.winners == [0]


def test_paying_down_to_zero_is_not_bankruptcy():
    assert not playing(0, 8_000).send(c.Settle(1, 4_000, 2)).firms[1].bankrupt


def test_a_creditor_gets_cash_and_cards_and_re_entry_takes_the_next_turn():
    table = playing(0, 7_999)
    state = sends(table, c.EndTurn(), c.DrawChance(keep="Objection"), c.Settle(1, 4_000, 2))
    assert (state.bank.cash, state.turn, table.view()["firms"][0]["cards"]) == ([7_999, 0], 0, ["Objection"])
    assert sends(table, c.UseCard(), c.EndTurn()).firms[0].held == []
    assert table.actions(by=1) == ["re-enter"]
    state = table.send(c.ReEnter(), by=1)
    assert (state.bank.cash[1], state.firms[1].on_recess, state.turn) == (50_000, True, 0)


def test_chance_payments_go_in_order_and_skip_the_bankrupt():
    payments = [c.Payment(payer=0, payee=1, amount=6), c.Payment(payer=0, payee=2, amount=6)]
    state = playing(10, 0, 0).send(c.DrawChance((*payments, c.Payment(payee=0, amount=99))))
    assert (state.bank.cash, state.firms[0].bankrupt) == ([0, 6, 4], True)


def test_the_period_ends_on_cash_with_ties_shared_and_an_unaccepted_award_unpaid():
    table = playing(5, 9, 9, minutes=1)
    sends(table, c.OpenCase(), c.RecordAward(40_000))
    assert table.wait(60).result.winners == [1, 2]


def test_the_period_waits_for_a_paid_appeal():
    table = playing(5, 9, minutes=1)
    sends(table, c.OpenCase(), c.RecordAward(0), c.Appeal(5))
    assert table.wait(60).result is None
    assert table.send(c.RecordBookAward(70)).result.winners == [0]
    assert table.view()["summary"]["best_appeal"]["amount"] == 70


def test_only_the_clerk_moves_out_of_turn_or_spends_others_money():
    table = playing(5, 5, 5)
    assert table.refused(c.EndTurn(), by=1).code == "not-your-turn"
    assert table.refused(c.Transfer(payee=1, amount=1), by=1).status == 403
    assert table.send(c.Recess(), seat=1).turn == 2


def test_the_clerk_corrects_a_firm_within_the_rules():
    table = playing(300_000, 5)
    assert table.refused(c.CorrectFirm(1, "superior")).code == "insufficient-funds"
    assert table.send(c.CorrectFirm(0, "superior")).firms[0].level == "superior"
    assert table.recorded("firm-corrected") == [{"seat": 0, "level": "superior", "on_recess": None}]


def test_a_jury_carries_on_without_a_juror_who_leaves():
    table = jury(playing(5, 5, 5), (1, 3_000))
    assert table.retire(2).trial.award == 3_000
    assert table.retire(1).retired == [2]


def test_the_open_case_is_sealed_and_an_accepted_verdict_never_shows_the_book():
    table = playing(0, 0, book=BOOK)
    table.send(c.OpenCase("#041"))
    assert (table.view(0)["trial"]["claim"], table.view(1)["trial"]["claim"]) == (123_000, None)
    assert table.refused(c.LookUp("41")).code == "case-sealed"
    sends(table, c.LookUp("007"), c.RecordAward(1_000), c.AcceptVerdict())
    assert [entry["case"] for entry in table.recorded("looked-up")] == ["7"]
    assert b"85000" not in msgspec.json.encode([table.journal, table.view(0)])


def test_the_book_learns_and_undo_takes_it_back():
    table = playing(9_000, 0)
    sends(table, c.OpenCase(), c.RecordAward(0), c.Appeal(2_000, "#12"), c.RecordBookAward(500))
    assert sends(table, c.OpenCase("12"), c.RecordAward(0), c.Appeal()).bank.cash[0] == 10_000
    for _ in range(4):
        table.undo()
    assert table.state.learned == {}


def test_views_do_not_name_the_book():
    assert GAME.public_options(c.Options(verdict_book="abc")).verdict_book is None


@pytest.mark.parametrize("size", [1, 2, 80, 257])
def test_a_case_deck_deals_every_card_once_and_then_repeats(size):
    deck = CaseDeck.shuffled(size, Chance(b"seed"))
    order = [deck.draw() for _ in range(size)]
    assert sorted(order) == list(range(size))
    assert [deck.draw() for _ in range(size)] == order


def with_card(effect, amount=0):
    book = MemoryBook(BOOK.cases, [ChanceCard("district", effect, amount, "Card", "")])
    table = playing(10, 20, 30, cards="app", book=book)
    table.send(c.DrawChance())
    return table


@pytest.mark.parametrize(
    ("effect", "cash"),
    [
        ("collect", [11, 20, 30]),
        ("pay-each", [8, 21, 31]),
        ("collect-left", [11, 19, 30]),
        ("collect-richest", [11, 20, 29]),
        ("pay-poorest", [9, 21, 30]),
    ],
)
def test_app_chance_cards_apply_themselves(effect, cash):
    assert with_card(effect, 1).state.bank.cash == cash


def test_held_cards_waive_a_fee_give_a_turn_or_bar_suits():
    table = with_card("hold-free-appeal")
    assert table.refused(c.UseCard(), by=0).code == "card-not-playable"
    table.send(c.OpenCase(), seat=0)
    state = sends(table, c.RecordAward(0), c.UseCard(), c.Appeal())
    assert (state.bank.cash[0], state.decks["district"].chance.order) == (85_010, [0])
    round_then_play = (c.EndTurn(), c.EndTurn(), c.UseCard(), c.EndTurn())
    assert sends(with_card("hold-extra-turn"), *round_then_play).turn == 0
    sends(table := with_card("hold-immunity"), *round_then_play)
    assert table.refused(c.Settle(0, 1)).code == "immune"


def test_a_book_with_nothing_to_plead_cannot_be_dealt():
    with pytest.raises(Refusal, match="title or facts"):
        Tabletop(GAME, 2, cards="app", book=MemoryBook([Case("1", 5)]))


@pytest.mark.parametrize(("level", "least", "chance"), [("district", 80, 25), ("superior", 40, 15)])
def test_the_starter_book_is_complete(level, least, chance):
    cases = [case for case in STARTER.cases if case.level == level]
    assert len({case.title for case in cases}) == len(cases) >= least
    assert all(case.facts and case.outcome and case.claim and case.appeal_cost for case in cases)
    assert 0.28 < sum(case.award == 0 for case in cases) / len(cases) < 0.38
    assert len(STARTER.chance_cards(level)) == chance


def test_a_demoted_firm_must_move_before_it_advances_again():
    table = playing(300_000, 50_000)
    sends(table, c.Advance(), c.OpenCase(), c.RecordAward(0), c.Appeal(5_000), c.RecordBookAward(1_000))
    assert (table.state.turn, table.state.bank.cash[0]) == (0, 301_000)
    assert table.refused(c.Advance()).code == "not-on-an-arrow"
    assert sends(table, c.EndTurn(), c.EndTurn(), c.Advance()).firms[0].level == "superior"


def test_the_attorney_may_pause_the_clock_and_a_juror_may_not():
    table = jury(playing(50_000, 50_000, 50_000))
    assert table.refused(PauseClock(), by=1).status == 403
    assert not table.send(PauseClock(), by=0).clock.running


def test_only_the_attorneys_own_actions_show_that_a_dealt_case_is_too_dear_to_appeal():
    table = playing(0, 50_000, cards="app", book=STARTER)
    sends(table, c.OpenCase(), c.RecordAward(0))
    assert ("appeal" in table.actions(by=0), "appeal" in table.actions(seat=0)) == (False, True)
