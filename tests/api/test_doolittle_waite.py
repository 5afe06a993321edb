import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import get_args, get_type_hints

import pytest
import requests

from courtclerk_rules.bounds import MAX_SEATS
from courtclerk_rules.games.doolittle_waite import cards, commands, decks, state, trial
from tests.support.client import checked, open_table, problem
from tests.support.doolittle_waite import EXAMPLE_HANDS, FIFTEEN, GAME, NAMES, card, cash, seated, uniform_decks

EXAMPLE = {"merit": 9, "damages": 800_000, "defendant": EXAMPLE_HANDS[0], "plaintiffs": EXAMPLE_HANDS[1:], "total": 10}
APP_LIMITS = Path(__file__).parents[2] / "pwa/src/games/doolittle-waite/limits.json"


def calculate(server, **changes):
    return requests.post(f"{server.url}/api/v1/{GAME}/trial", json={**EXAMPLE, **changes}, timeout=30)


def test_the_calculator_gives_the_rulebooks_trial_without_a_token(server):
    reply = checked(calculate(server))
    fields = ("adjusted_merit", "reason", "ways_to_win", "wins", "award")
    assert (reply["total"], reply["dice"]) == (10, None)
    assert [tuple(verdict[field] for field in fields) for verdict in reply["plaintiffs"]] == [
        (10, "dice", 108, True, 800_000),
        (14, "dice", 196, True, 1_200_000),
        (7, "dice", 35, False, 0),
    ]


def test_the_calculator_rolls_afresh_when_given_no_total(server):
    replies = [checked(calculate(server, total=None)) for _ in range(12)]
    assert len({tuple(reply["dice"]) for reply in replies}) > 1
    for reply in replies:
        assert sum(reply["dice"]) == reply["total"]
        assert [verdict["wins"] for verdict in reply["plaintiffs"]] == [reply["total"] <= at for at in (10, 14, 7)]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"total": 19}, "total"),
        ({"merit": "9"}, "merit"),
        ({"damages": -1}, "damages"),
        ({"plaintiffs": []}, "plaintiffs"),
        ({"plaintiffs": [[]] * 15}, "plaintiffs"),
        ({"plaintiffs": [[card("jury")]]}, "never holds a JURY"),
        ({"defendant": [card("fact", 6)]}, "Deduct 2 to Add 5"),
        ({"defendant": [card("fact", 1)] * 4}, "defendant"),
    ],
)
def test_the_calculator_names_what_is_impossible(server, changes, cause):
    assert cause in problem(calculate(server, **changes), 422)


def test_the_rulebooks_negotiation_then_a_trial_from_its_result(server):
    clerk, ana, ben, cy, dee = seated(server, phones=NAMES)
    ana.send("deal", merit=9, damages=800_000)
    ana.send("offer", amount=200_000)
    ben.send("accept-offer")
    cy.send("counter", amount=400_000)
    dee.send("counter", amount=600_000)
    ana.send("offer", amount=500_000)
    dee.send("counter", amount=700_000)
    ana.send("offer", amount=200_000)
    assert dee.send("reject-offer")["state"]["round"] == 2
    assert cash(clerk) == [0, 200_000, 400_000, 0]
    after = clerk.send("record-trial", awards=[{"seat": 3, "amount": 800_000}])["state"]
    assert (after["phase"], after["defendant"], after["lawyers"][3]["cash"]) == ("deal", 1, 800_000)


def test_refusals_name_the_cause_and_change_nothing(server):
    clerk, ben, cy = seated(server, phones=["Ben", "Cy"])
    clerk.send("deal", merit=9, damages=800_000)
    clerk.send("offer", amount=200_000)
    before = (clerk.view()["version"], clerk.state(), clerk.journal())
    refused = [
        (cy.attempt("accept-offer"), 409, "Ben's turn"),
        (ben.attempt("counter", amount=200_000), 409, "more than the $200,000"),
        (ben.attempt("reject-offer"), 409, "isn't final"),
        (ben.attempt("reveal", cards=[card("law", 1)]), 422, "Deduct 3 to Deduct 2"),
        (ben.attempt("reveal", seat=2, cards=[]), 403, "your own seat"),
        (ben.attempt("record-settlement", amount=1), 403, "Only the Clerk"),
        (clerk.attempt("record-settlement", seat=0, amount=1), 409, "Ana is the Defendant"),
        (clerk.attempt("roll-trial", total=2), 422, "total"),
        (clerk.attempt("roll-trial", total=10), 409, "all three of Ana's cards"),
        (clerk.attempt("record-trial", awards=[{"seat": 1, "amount": 5}, {"seat": 1, "amount": 5}]), 422, "twice"),
    ]
    for response, status, cause in refused:
        assert cause in problem(response, status)
    assert (clerk.view()["version"], clerk.state(), clerk.journal()) == before


def test_a_deck_too_small_for_the_table_is_refused_before_the_start(server):
    clerk = open_table(server, GAME, NAMES[:2], cards="app", decks={"plaintiff": [{**card("law", -2), "copies": 5}]})
    clerk.join("Cy")
    assert "need 6 PLAINTIFF cards" in problem(clerk.request("POST", "start", {}), 409, "deck-too-small")
    assert clerk.view()["status"] == "lobby"


def test_hidden_cards_reach_nobody_else_by_view_stream_journal_refusal_or_undo(server):
    secret = 212_345
    stacked = uniform_decks(card("fact", 1), card("client", secret))
    clerk, ana, ben = seated(server, NAMES[:2], NAMES[:2], cards="app", counsel=True, decks=stacked)
    others = [clerk, ana, clerk.display()]
    with ana.stream() as stream:
        clerk.send("deal")
        ana.send("offer", amount=100_000)
        version = clerk.view()["version"]
        assert "$212,345" in problem(ben.attempt("accept-offer"), 409, "client-minimum")
        assert clerk.view()["version"] == version
        assert ben.state()["lawyers"][1]["hand"] == [card("client", secret)] * 2
        seen = [problem(clerk.attempt("accept-offer", seat=1), 403, "own-phone")]
        seen += [problem(clerk.request("POST", "seats/1/look"), 403, "own-phone")]
        seen += [other.view() for other in others]
        ben.send("counter", amount=300_000)
        seen += [clerk.post("undo"), clerk.post("redo")]
        ana.send("offer", amount=300_000)
        stream.until(lambda view: seen.append(view) or view["state"]["case_number"] == 2)
    seen += [other.journal() for other in others]
    for item in seen:
        # The table's options list the whole deck, which says nothing of who holds what.
        text = json.dumps({**item, "options": None} if isinstance(item, dict) else item)
        assert '"client"' not in text
        assert '"client_minimum": 2' not in text
        assert "212,345" not in text


def test_the_worker_reminds_a_slow_plaintiff_and_never_answers(server):
    clerk, ben = seated(server, phones=["Ben"], answer_seconds=1)
    clerk.send("deal", merit=9, damages=800_000)
    with ben.stream() as stream:
        asked = clerk.send("offer", amount=200_000)
        reminded = stream.until(lambda view: "reminder" in view["notices"])
    assert reminded["now_ms"] >= asked["deadline_ms"]
    assert (reminded["state"]["overdue"], reminded["waiting"], cash(clerk)) == (True, [1], [0] * 4)
    ben.send("accept-offer", prompt=asked["prompt"])
    assert cash(clerk) == [0, 200_000, 0, 0]


def test_fifteen_hands_shown_at_once_all_count_and_two_rolls_pay_once(server):
    clerk, *lawyers = seated(server, FIFTEEN, FIFTEEN)
    clerk.send("deal", merit=9, damages=800_000)
    prompt = clerk.send("go-to-trial")["prompt"]
    with ThreadPoolExecutor(len(lawyers)) as pool:
        list(pool.map(lambda lawyer: lawyer.send("reveal", cards=[card("fact", 1)] * 3, prompt=prompt), lawyers))
        prompt = clerk.view()["prompt"]
        rolls = pool.map(lambda caller: caller.attempt("roll-trial", total=10, prompt=prompt), [clerk, lawyers[0]])
        assert sorted(response.status_code for response in rolls) == [200, 409]
    assert cash(clerk) == [0] + [800_000] * 14


def test_the_apps_limits_are_those_of_the_rules():
    def span(annotated):
        return [get_args(annotated)[1].low, get_args(annotated)[1].high]

    assert json.loads(APP_LIMITS.read_text()) == {
        "cards": {
            side: {kind: bounds and [bounds.low, bounds.high] for kind, bounds in kinds.items()}
            for side, kinds in cards.RANGES.items()
        },
        "merit": span(cards.Merit),
        "damages": span(cards.Damages),
        "total": span(trial.Total),
        "hand": cards.FULL_HAND,
        "casesEach": span(get_type_hints(commands.Options, include_extras=True)["cases_each"])[1],
        "offers": state.LAST_OFFER,
        "rounds": state.LAST_ROUND,
        "rolls": trial.ROLLS,
        "plaintiffs": MAX_SEATS - 1,
        "deckRows": decks.MAX_ROWS,
        "deckCards": decks.MAX_CARDS,
        "box": {"cases": len(decks.OUR_CASES), **{side: len(decks.deck(None, side)) for side in cards.RANGES}},
    }


def test_nobody_is_timed_for_a_plaintiff_who_went_home_until_a_phone_takes_the_seat(server):
    clerk, ben = seated(server, ("Ana", "Ben"), phones=["Ben"], answer_seconds=600)
    clerk.send("deal", merit=9, damages=800_000)
    ben.request("POST", "seats/1/leave")
    assert clerk.send("offer", amount=1_000)["clock"] is None
    clerk.join("Ben").send("counter", amount=9_000)
    assert clerk.send("offer", amount=2_000)["clock"] is not None
