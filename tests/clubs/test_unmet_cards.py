"""With app cards, what a club hasn't met comes first."""

from collections import Counter

import pytest

from courtclerk_rules.games.blind_justice.decks import MOST_BROUGHT_FORWARD, CaseDeck
from tests.support.clubs import new_club


def test_a_club_meets_every_case_before_any_comes_again(server):
    keeper = new_club(server)
    rows = "".join(
        f"{number},9000,500,{level},The Goose\n" for number, level in enumerate(["district"] * 8 + ["superior"], 1)
    )
    book = keeper.add_book(rows, columns="case,award,appeal cost,level,title")["id"]
    met = []
    for _ in range(8):
        clerk = keeper.start(cards="app", verdict_book=book)
        for _ in range(2):
            met.append(clerk.send("open-case")["state"]["trial"]["case"])
            clerk.send("record-award", amount=1000)
            clerk.send("accept-verdict")
    assert len(set(met[:8])) == len(set(met[8:])) == 8


def test_the_second_trial_opens_with_witnesses_that_the_first_did_not(server):
    keeper = new_club(server)
    rows = [keeper.start("witch-trial", ["Ana", "Ben"], cards="app").state()["row"] for _ in range(3)]
    names = Counter(witness["name"] for row in rows for witness in row)
    assert len(names) == sum(map(len, rows)) > 3


@pytest.mark.parametrize("size", [1, 7, MOST_BROUGHT_FORWARD + 1, 400])
def test_a_deck_with_cards_brought_forward_still_deals_each_once(size):
    deck = CaseDeck(size, "00" * 16)
    deck.bring_least_met_forward(lambda cards: [card % 3 for card in cards])
    dealt = [deck.draw() for _ in range(size)]
    assert sorted(dealt) == list(range(size))
    first = [card % 3 for card in dealt[:MOST_BROUGHT_FORWARD]]
    assert first == sorted(card % 3 for card in range(size))[:MOST_BROUGHT_FORWARD]
