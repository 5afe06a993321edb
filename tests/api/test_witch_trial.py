import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.client import open_table, problem, started

GAME, PLAYERS = "witch-trial", ("Ana", "Ben")
ROW = [
    {"role": "suspect", "status": 3, "arrival": 2},
    {"role": "suspect", "status": 4, "arrival": 3},
    {"role": "accuser", "status": 2},
    {"role": "accuser", "status": 5},
]
OWN_SET = [{"role": ("accuser", "suspect")[n % 2], "status": 2, "name": f"Villager {n:02}"} for n in range(20)]


def two_phones(server, **options):
    clerk = open_table(server, GAME, PLAYERS, **options)
    ana, ben = (clerk.join(name) for name in PLAYERS)
    clerk.post("start")
    return clerk, ana, ben


def calling(server):
    clerk, ana, ben = two_phones(server)
    ana.send("set-row", witnesses=ROW)
    ana.send("add-witness", role="accuser", status=1)
    return clerk, ana, ben


def refused(caller, status, code, command, **fields):
    """Asserts that the command is refused and changes nothing, and returns the reason."""

    def standing():
        view = caller.view()
        return view["state"], view["prompt"], view["version"], caller.journal()

    before = standing()
    detail = problem(caller.attempt(command, **fields), status, code)
    assert standing() == before
    return detail


def at_once(*requests):
    with ThreadPoolExecutor(len(requests)) as pool:
        return sorted(reply.status_code for reply in pool.map(lambda request: request(), requests))


def names_in(*sights):
    text = json.dumps(sights)
    return {card["name"] for card in OWN_SET if card["name"] in text}


def test_the_sheets_example_from_one_token_with_only_the_fixed_fields(server):
    clerk = started(server, GAME, PLAYERS)
    row = [{"role": card["role"], "status": card["status"]} for card in ROW]
    front, second = (witness["id"] for witness in clerk.send("set-row", witnesses=row)["state"]["row"][:2])
    clerk.send("move-bias", bias=1, target=second)
    clerk.send("add-witness", role="accuser", status=1)
    clerk.send("call-witness")
    clerk.send("set-influence", seat=0, amount=2)
    clerk.send("set-influence", seat=1, amount=8)
    assert clerk.send("end-examination", winner=1)["state"]["influence"] == 6
    clerk.send("sway", bias=0, target=front)
    state = clerk.send("sway", bias=1, source=second, target=front)["state"]
    assert (state["influence"], state["row"][0]["bias"], state["row"][1]["bias"]) == (0, [0, 1], [])
    state = clerk.send("resolve-witness")["state"]
    assert (state["claimed"], len(state["mob"]), state["witness_deck"]) == ([0, 1], 12, 12)


def test_a_move_against_the_rules_is_refused_clearly_and_changes_nothing(server):
    _, ana, ben = calling(server)
    assert "Ana has none" in refused(ana, 409, "cannot-pay-skip", "call-witness", skip=1)
    assert "Ana holds the Judge's favor" in refused(ben, 409, "not-your-turn", "call-witness")
    ana.send("call-witness")
    refused(ben, 403, "not-your-seat", "set-influence", seat=0, amount=0)
    ben.send("end-examination", winner=0, influence=3)
    assert "costs 4 Influence, and Ana has 3" in refused(ana, 409, "insufficient-influence", "sway", bias=0, target=2)
    assert "no Bias token of that kind" in refused(ana, 409, "no-such-token", "sway", bias=0, source=2, target=1)
    refused(ana, 409, "no-such-witness", "sway", bias=0, target=9)
    refused(ben, 409, "not-your-turn", "sway", bias=0, target=1)
    refused(ben, 403, "not-your-deck", "cannot-draw")


@pytest.mark.parametrize(
    ("command", "fields", "named"),
    [
        ("move-bias", {"bias": 6, "target": 1}, "bias"),
        ("call-witness", {"skip": -1}, "skip"),
        ("draw-cards", {"count": 10**30}, "count"),
        ("record-witness", {"winner": 0, "executed": "maybe"}, "executed"),
        ("record-witness", {"winner": 2, "executed": True}, "seat 2"),
    ],
)
def test_a_bad_field_is_named_and_changes_nothing(server, command, fields, named):
    _, ana, _ = calling(server)
    assert named in refused(ana, 422, None, command, **fields)


def test_both_dials_set_at_once_count_and_one_influence_is_not_spent_twice(server):
    clerk, ana, ben = calling(server)
    prompt = ana.send("call-witness")["prompt"]
    assert at_once(
        lambda: ana.attempt("set-influence", amount=9, prompt=prompt),
        lambda: ben.attempt("set-influence", amount=5, prompt=prompt),
    ) == [200, 200]
    ben.send("end-examination", winner=0, prompt=prompt)
    assert at_once(
        lambda: ana.attempt("sway", bias=0, target=1),
        lambda: clerk.attempt("sway", bias=1, target=1),
    ) == [200, 409]
    state = clerk.state()
    assert (state["influence"], len(state["row"][0]["bias"])) == (1, 2)


def test_two_phones_that_record_one_witness_at_once_record_it_once(server):
    clerk, ana, ben = two_phones(server)
    fields = {"winner": 0, "executed": True, "prompt": clerk.view()["prompt"]}
    assert at_once(
        lambda: ana.attempt("record-witness", **fields),
        lambda: ben.attempt("record-witness", **fields),
    ) == [200, 409]
    assert clerk.state()["executed"] == 1


def test_a_whole_game_shows_no_removed_or_bottomed_witness_in_a_view_a_stream_or_the_journal(server):
    clerk, ana, ben = two_phones(server, cards="app", witnesses=OWN_SET)
    display = clerk.display()
    public, drawn_by_ana = names_in(clerk.state()["row"]), set()
    with ben.stream() as stream:
        for _ in range(12):
            drawn = ana.state()["drawn"]
            drawn_by_ana |= names_in(drawn)
            assert names_in(clerk.view(), ben.view(), display.view()) <= public
            version = ana.send("keep-witness", index=1)["version"]
            public.add(drawn[1]["name"])
            streamed = []
            stream.until(lambda view, seen=streamed, wanted=version: seen.append(view) or view["version"] >= wanted)
            assert names_in(streamed, ana.view()) <= public
            ana.send("call-witness")
            ben.send("end-examination", winner=1)
            ben.send("resolve-witness")
    assert (clerk.view()["winners"], clerk.view()["end_reason"]) == ([1], "witnesses-exhausted")
    assert names_in([caller.journal() for caller in (clerk, ana, ben, display)]) == public
    assert (len(public), len(public | drawn_by_ana)) == (16, 17)


def test_undo_brings_back_the_same_draw_for_its_holder_alone(server):
    clerk, ana, ben = two_phones(server, cards="app", witnesses=OWN_SET)
    before = ana.state()
    ana.send("keep-witness", index=0)
    undone = clerk.post("undo")
    assert ana.state() == before
    assert before["drawn"][1]["name"] not in names_in(undone, clerk.journal(), ben.view(), ben.journal())


def test_nobody_else_can_look_at_or_make_a_phones_draw(server):
    clerk, _, ben = two_phones(server, cards="app")
    refused(clerk, 403, "own-phone", "keep-witness", index=0)
    refused(ben, 409, "favor-in-use", "give-favor", to=1)
    assert clerk.request("POST", "seats/0/look").status_code in (403, 409)


def test_the_next_holder_of_the_favor_is_told_that_it_is_their_turn(server):
    _, ana, ben = calling(server)
    ana.send("call-witness")
    ana.send("end-examination", winner=0)
    with ben.stream() as stream:
        version = ana.send("resolve-witness", favor=1)["version"]
        assert stream.until(lambda view: view["version"] >= version)["notices"] == ["turn"]
