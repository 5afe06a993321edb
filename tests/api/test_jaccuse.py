import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict

from courtclerk_rules.games.jaccuse.original import ORIGINAL
from tests.support.client import checked, import_table, open_table, problem, started
from tests.support.waiting import until

SIX = ("Ana", "Ben", "Cy", "Dee", "Eli", "Flo")
CARDS = ("left", "right", "across", "jaccuse")


def seated(server, seats=4, **options):
    """The Clerk, who has no seat, and a phone for each player. Seat 0 is the Inspector."""
    clerk = open_table(server, "jaccuse", SIX[:seats], cards="app", **options)
    players = [clerk.join(name) for name in SIX[:seats]]
    clerk.post("start", first=0)
    return clerk, players


def at_once(calls):
    gate = threading.Barrier(len(calls))

    def run(call):
        gate.wait(20)
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def own(player):
    return player.state()["suspects"][player.seat]


def timeless(seen):
    """Without what differs between two copies of one table."""
    if isinstance(seen, dict):
        varying = ("code", "clerk", "online")
        return {key: timeless(part) for key, part in seen.items() if key not in varying and not key.endswith("_ms")}
    return [timeless(part) for part in seen] if isinstance(seen, list) else seen


def test_five_votes_at_the_same_instant_all_count(server):
    clerk, players = seated(server, 6)
    for turn in range(3):
        view, spent = clerk.view(), {}
        for seat in view["state"]["voters"]:
            spent[seat] = own(players[seat])["suspicion"][0]
        players[turn].send("investigate", card=0)
        replies = at_once(
            [
                lambda seat=seat, card=card, prompt=view["prompt"]: players[seat].attempt(
                    "vote", card=card, prompt=prompt
                )
                for seat, card in spent.items()
            ]
        )
        assert sorted(checked(reply)["version"] - view["version"] for reply in replies) == [2, 3, 4, 5, 6]
        assert {vote["seat"]: vote["card"] for vote in clerk.state()["last_round"]["votes"]} == spent
        assert clerk.kinds().count("votes-revealed") == turn + 1


def test_one_player_voting_four_ways_at_once_plays_one_card(server):
    _, (_, ben, *_) = seated(server)
    replies = at_once([lambda card=card: ben.attempt("vote", card=card) for card in CARDS])
    assert sorted(reply.status_code for reply in replies) == [200, 409, 409, 409]
    assert own(ben)["vote"] == next(card for card, reply in zip(CARDS, replies, strict=True) if reply.ok)


def test_the_clerk_and_the_inspector_recording_one_round_record_it_once(server):
    clerk = started(server, "jaccuse")
    ana, shown = clerk.join("Ana"), {"outcome": "jaccuse", "types": ["motive"], "prompt": clerk.view()["prompt"]}
    replies = at_once([lambda who=who: who.attempt("resolve-round", **shown) for who in (clerk, ana)])
    (refused,) = [reply for reply in replies if not reply.ok]
    problem(refused, 409, "stale-prompt")
    assert clerk.state()["round"] == 2


def test_refused_cards_change_nothing(server):
    clerk, players = seated(server)
    ana, ben, cy, dee = players
    first_prompt = clerk.view()["prompt"]
    ana.send("investigate", card=0)
    for voter in (ben, cy, dee):
        voter.send("vote", card="left")
    dee.send("vote", card="right")

    def everything():
        return timeless([clerk.journal(), *(caller.view() for caller in (clerk, *players))])

    before = everything()
    for reply, status, code, words in [
        (cy.attempt("vote", card="left"), 409, "card-spent", "spent"),
        (dee.attempt("vote", card="across"), 409, "already-chosen", "Dee has already voted"),
        (ben.attempt("vote", card="right"), 409, "inspector-cannot-vote", "Ben is the Inspector"),
        (cy.attempt("investigate", card=0), 409, "not-inspector", "Only the Inspector, Ben"),
        (cy.attempt("vote", card="right", prompt=first_prompt), 409, "stale-prompt", "moved on"),
        (cy.attempt("vote", card="right", seat=0), 403, "not-your-seat", "own seat"),
        (clerk.attempt("vote", card="right", seat=2), 403, "own-phone", "Cy"),
        (clerk.request("POST", "seats/2/look"), 403, "own-phone", "Cy"),
        (clerk.attempt("resolve-round", outcome="left", types=["motive"]), 409, "app-cards", "The app deals"),
        (cy.attempt("vote", card="up"), 422, None, "card"),
    ]:
        assert words in problem(reply, status, code)
    assert everything() == before


def test_nobody_else_can_tell_which_cards_were_played(server):
    """Two copies of a table get different secret cards. All that others receive, notices included, must be equal."""
    save = checked(started(server, "jaccuse", SIX[:4], cards="app").request("GET", "export"))

    def seen_by_others(vote, investigation):
        clerk = import_table(server, save)
        ana, ben, cy = (clerk.join(name) for name in SIX[:3])
        for seat in range(3):
            clerk.post(f"seats/{seat}/approve", approved=True)
        others, seen = (clerk, cy, clerk.display()), []
        with others[0].stream() as first, others[1].stream() as second, others[2].stream() as third:

            def note(reply):
                for other, stream in zip(others, (first, second, third), strict=True):
                    pushed = stream.until(lambda view: view["version"] == reply["version"])
                    seen.append([pushed, other.view(), other.journal()])
                return reply

            note(ana.send("investigate", card=investigation))
            note(ben.send("vote", card=vote))
            seen.append(note(clerk.post("undo")))
            seen.append(note(clerk.post("redo")))
        assert ben.state()["suspects"][1]["vote"] == vote
        assert cy.view()["waiting"] == [2, 3]
        return timeless(seen)

    assert seen_by_others("left", 0) == seen_by_others("jaccuse", 2)


def test_undoing_a_reveal_turns_the_other_cards_face_down_again(server):
    clerk, (ana, ben, cy) = seated(server, 3)
    ana.send("investigate", card=0)
    ben.send("vote", card="left")
    cy.send("vote", card="left")
    state = clerk.post("undo")["state"]
    assert state["last_round"] is None
    assert [(suspect["chosen"], suspect["vote"]) for suspect in state["suspects"]] == [
        (True, None),
        (True, None),
        (False, None),
    ]
    assert (own(ben)["vote"], own(cy)["suspicion"]) == ("left", list(CARDS))


def test_the_worker_plays_for_whoever_is_missing(server):
    clerk, (_, ben, *_) = seated(server, vote_seconds=3)
    ben.send("vote", card="across")
    with clerk.stream() as stream:
        reveal = stream.until(lambda view: view["state"]["last_round"])["state"]["last_round"]
    clerk.post("finish")
    assert reveal["at_random"] == [0, 2, 3]
    assert reveal["votes"][0] == {"seat": 1, "card": "across"}
    played = [entry["data"] for entry in clerk.journal() if entry["kind"] in ("vote-cast", "investigation-chosen")]
    assert [(data["seat"], data["at_random"]) for data in played[:4]] == [(1, False), (0, True), (2, True), (3, True)]


def test_a_clerk_alone_plays_app_cards_to_an_arrest(server):
    clerk = started(server, "jaccuse", cards="app")

    def step():
        view = clerk.view()
        seat = view["waiting"][0]
        if view["state"]["phase"] == "across":
            return clerk.send("choose-across", side="right")
        if seat == view["state"]["inspector"]:
            return clerk.send("investigate", card=0)
        return clerk.send("vote", card=clerk.post(f"seats/{seat}/look")["state"]["suspects"][seat]["suspicion"][-1])

    view = until(lambda: (view := step())["status"] == "finished" and view, seconds=90)
    assert view["winners"] == []
    assert view["losers"] == [charge["seat"] for charge in view["state"]["charges"]] != []


def test_an_owners_mystery_is_played_and_saved_but_not_sent_with_every_view(server):
    mystery = {**asdict(ORIGINAL), "scene": "The vicar is dead in the marquee."}
    clerk = started(server, "jaccuse", cards="app", mystery=mystery)
    copy = import_table(server, checked(clerk.request("GET", "export")))
    for view in (clerk.view(), copy.view()):
        assert view["options"]["mystery"] is None
        assert view["state"]["scene"] == mystery["scene"]
