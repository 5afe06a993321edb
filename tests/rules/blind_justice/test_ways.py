"""The app's board and the short game."""

import pytest

from courtclerk_rules.chance import Chance
from courtclerk_rules.games.blind_justice import GAME
from courtclerk_rules.games.blind_justice import commands as c
from courtclerk_rules.games.blind_justice.layout import LEADS_TO, RINGS
from courtclerk_rules.refusal import Refusal
from tests.rules.blind_justice.test_rules import playing, sends
from tests.rules.tabletop import Tabletop

PAWN_MOVES = {"open-case", "settle", "chance", "recess", "advance", "end-turn", "roll-die", "correct-firm", "re-enter"}


def on_the_board(*cash, cards="app"):
    return playing(*cash, board="app", cards=cards)


def place_of(kind, level="district", arrow=False):
    return next(place for place, space in enumerate(RINGS[level]) if (space.kind, space.arrow) == (kind, arrow))


def land(table, place):
    """Stands the mover's pawn as far before `place` as the next roll will take it, and rolls."""
    firm = table.state.firms[table.state.turn]
    firm.space = (place - Chance(table.seed, table.draws).d6()) % len(RINGS[firm.level])
    return table.send(c.RollDie(), by=table.state.turn)


def moves(table, seat):
    return PAWN_MOVES.intersection(table.actions(seat=seat))


def test_the_board_has_one_recess_and_the_rulebooks_arrows():
    arrows = {level: [place for place, space in enumerate(ring) if space.arrow] for level, ring in RINGS.items()}
    assert (arrows["district"], len(LEADS_TO), len(arrows["superior"])) == (list(LEADS_TO), 4, 2)
    assert [space.kind for ring in RINGS.values() for space in ring].count("recess") == 1


def test_the_only_move_is_to_roll_and_the_pawn_goes_that_far_from_recess():
    table = Tabletop(GAME, 3, board="app", cards="app")
    assert moves(table, 0) == {"roll-die"}
    assert table.refused(c.OpenCase()).code == table.refused(c.CorrectFirm(0, on_recess=False)).code == "app-board"
    table.send(c.RollDie(), by=0)
    board, [rolled] = table.view()["board"], table.recorded("die-rolled")
    assert [pawn["space"] for pawn in board["pawns"]] == [rolled["die"], 0, 0]
    assert [firm.on_recess for firm in table.state.firms] == [False, True, True]


def test_a_jury_space_deals_a_case_whose_claim_only_the_attorney_sees():
    table = on_the_board(50_000, 50_000)
    assert land(table, place_of("jury")).phase == "pleading"
    assert [table.view(seat)["trial"]["claim"] is None for seat in (0, 1, None)] == [False, True, True]


def test_a_chance_space_draws_the_apps_card_or_waits_for_the_boxs():
    assert land(on_the_board(50_000, 50_000), place_of("chance")).reveal.chance
    table = on_the_board(50_000, 50_000, cards="box")
    land(table, place_of("chance"))
    assert (moves(table, 0), moves(table, 1)) == ({"chance"}, set())
    assert table.send(c.DrawChance((c.Payment(payee=0, amount=5_000),))).bank.cash == [55_000, 50_000]


def test_a_settlement_space_waits_for_a_defendant_and_gives_its_own_figure():
    table, place = on_the_board(50_000, 50_000), place_of("settlement")
    prompt, owed = table.prompt, RINGS["district"][place].amount * 4
    land(table, place)
    assert (moves(table, 0), table.prompt) == ({"settle"}, prompt + 1)
    assert table.refused(c.RollDie()).code == "space-open"
    assert table.refused(c.Settle(1, 99_000)).code == "other-amount"
    state = table.send(c.Settle(1, die=4))
    assert (state.bank.cash, state.turn, moves(table, 0)) == ([50_000 + owed, 50_000 - owed], 0, {"roll-die"})


def test_the_boxs_board_still_needs_a_settlements_figure():
    assert playing(50_000, 50_000).refused(c.Settle(1)).code == "bad-field"


def test_a_firm_that_lands_on_recess_cannot_be_sued_and_a_suit_with_no_defendant_passes_the_turn():
    table = on_the_board(50_000, 50_000)
    assert land(table, place_of("recess")).firms[0].on_recess
    assert (land(table, place_of("settlement")).turn, table.recorded("nobody-to-sue")) == (0, [{"seat": 1}])


def test_a_plaintiff_whose_last_defendant_goes_bankrupt_may_end_the_turn():
    table = on_the_board(50_000, 50_000)
    land(table, place_of("settlement"))
    table.send(c.Transfer(payer=1, amount=60_000, or_bankrupt=True))
    assert (moves(table, 0), moves(table, 1)) == ({"end-turn"}, set())
    assert [pawn["seat"] for pawn in table.view()["board"]["pawns"]] == [0]
    assert sends(table, c.EndTurn(), c.ReEnter()).firms[1].on_recess


@pytest.mark.parametrize(("level", "cash"), [("district", 300_000), ("superior", 3_000_000)])
def test_advancing_needs_the_money_and_an_arrow(level, cash):
    table = on_the_board(cash, 0)
    table.state.firms[0].level = level
    for place, space in enumerate(RINGS[level]):
        table.state.firms[0].space = place
        assert ("advance" in moves(table, 0)) == space.arrow
    table.state.firms[0].space = place_of("jury", level, arrow=True)
    assert table.send(c.Advance()).firms[0].level == ("superior" if level == "district" else "supreme")
    assert moves(table, 0) == ({"roll-die"} if level == "district" else set())
    table.undo()
    table.send(c.Transfer(payer=0, amount=1))
    assert table.refused(c.Advance()).code == "insufficient-funds"


def test_a_firm_sent_down_before_it_has_sued_stays_on_recess():
    table = on_the_board(300_000, 500_000)
    table.state.firms[0].level = "superior"
    land(table, place_of("settlement", "superior"))
    firm = sends(table, c.Transfer(payer=0, amount=1), c.Settle(1, die=1)).firms[0]
    assert (firm.level, firm.space, firm.on_recess) == ("district", 0, True)


def try_a_case(table, award, seat=None):
    table.send(c.OpenCase(), seat=seat)
    return sends(table, c.RecordAward(award), c.AcceptVerdict())


def test_a_short_game_is_all_jury_cases_and_the_richest_wins_after_the_last():
    table = Tabletop(GAME, 3, first=1, trials_each=2)
    for award in (4_000_000, 0, 0, 0, 0):
        assert moves(table, table.state.turn) == {"open-case"}
        assert try_a_case(table, award).result is None
    assert table.refused(c.Advance(), seat=1).code == "short-game"
    assert not table.recorded("can-advance")
    assert table.view()["short_game"] == {"trials_each": 2, "tried": [1, 2, 2]}
    result = try_a_case(table, 4_000_000).result
    assert (result.winners, result.reason) == ([0, 1], "all-tried")


def test_a_won_appeal_in_a_short_game_is_refunded_but_gives_no_extra_turn():
    table = Tabletop(GAME, 2, trials_each=2)
    state = sends(table, c.OpenCase(), c.RecordAward(0), c.Appeal(5_000), c.RecordBookAward(80_000))
    assert (state.bank.cash, state.turn, table.recorded("extra-turn")) == ([130_000, 50_000], 1, [])


def test_every_firm_gets_its_share_of_cases_whatever_order_the_clerk_takes_them_in():
    table = Tabletop(GAME, 3, trials_each=1)
    try_a_case(table, 1_000, seat=1)
    assert table.refused(c.OpenCase(), seat=1).code == "no-trials-left"
    assert try_a_case(table, 0).turn == 0
    assert table.retire(0).result.winners == [1]


def test_a_short_game_cannot_be_played_on_the_apps_board():
    with pytest.raises(Refusal, match="no board"):
        Tabletop(GAME, 2, trials_each=2, board="app")
