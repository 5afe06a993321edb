"""A phone that the first release left its things on."""

import json

import requests

from tests.browser.keepers import (
    DECKS,
    KINDS,
    MYSTERY,
    WITNESSES,
    is_chosen,
    learn_case_41,
    options_in_lobby,
    read,
    shows,
    starting,
)
from tests.browser.phone import INSECURE_HOST
from tests.support.client import checked, started
from tests.support.waiting import until


def a_book(server, name):
    file = b"case,award\n1,100000\n"
    made = checked(requests.post(f"{server.url}/api/v1/verdict-books", file, params={"name": name}, timeout=30))
    return {"id": made["id"], "name": name, "count": 1, "dealable": False, "token": made["token"]}


def test_everything_moves_into_the_club_and_outlives_the_phones_storage(server, phones):
    own, borrowed, table = a_book(server, "Our box"), a_book(server, "Borrowed"), started(server)
    learn_case_41(table)
    del borrowed["token"]
    piles = {kind: "".join(f"{kind} {n} | Story {n}.\n" for n in range(5)) for kind in KINDS}
    half_typed = {"name": "Cook", "role": "", **dict.fromkeys(KINDS, "")}
    sheets = [*({**sheet, "role": ""} for sheet in MYSTERY["suspects"]), half_typed]
    released = {
        "books": [own, borrowed],
        "lessons": {"code": table.code, "learned": 1},
        "doolittle-waite:cases": {"5": 450_000},
        "options:blind-justice": {"verdict_book": own["id"], "jury_seconds": 90},
        "options:doolittle-waite": {"cards": "app", "counsel": True, "decks": DECKS},
        "options:jaccuse": {"own": True, "typed": {"scene": MYSTERY["scene"], **piles, "suspects": sheets}},
        "options:witch-trial": {"cards": "app", "own": False, "witnesses": WITNESSES, "deck_size": 40},
    }
    stored = [{"name": key, "value": json.dumps(value)} for key, value in released.items()]
    origin = {"origin": f"http://{INSECURE_HOST}:{server.port}", "localStorage": stored}
    phone = phones(storage_state={"cookies": [], "origins": [origin]})

    def left_on_the_phone():
        return released.keys() & phone.page.evaluate("Object.keys(localStorage)")

    # The first set arrives and its answer is lost, and after that the server can't be reached.
    def lose_the_answer(route):
        address = route.request.url.replace(INSECURE_HOST, "127.0.0.1")
        sent = route.request.all_headers()
        del sent["host" if "host" in sent else "accept"]
        checked(requests.post(address, route.request.post_data_buffer, headers=sent, timeout=30))
        phone.context.set_offline(True)
        route.abort()

    phone.page.route("**/clubs/mine/sets", lose_the_answer, times=1)
    with phone.page.expect_event("requestfailed", lambda sent: sent.url.endswith("/sets")):
        phone.sit(table, "/")
    assert left_on_the_phone() == released.keys()
    phone.page.goto("about:blank")
    phone.context.set_offline(False)
    phone.open()
    until(lambda: not left_on_the_phone())

    phone.page.evaluate("localStorage.clear()")
    phone.open("/shelf").sees("Our mystery Unfinished 4 suspects, 15 cards")
    phone.audit("shelf-moved-in")
    sets = {(each["game"], each["name"]): each["options"] for each in read(phone, "/clubs/mine/sets")["sets"]}
    assert sets == {
        ("blind-justice", "Our house options"): released["options:blind-justice"],
        ("doolittle-waite", "Our decks"): released["options:doolittle-waite"],
        ("jaccuse", "Our mystery"): {
            "mystery": {**MYSTERY, "suspects": [*MYSTERY["suspects"], {**half_typed, "role": None}]}
        },
        ("witch-trial", "Our witnesses"): {"cards": "app", "witnesses": WITNESSES},
        ("witch-trial", "Our house options"): {"cards": "app", "deck_size": 40},
    }
    books = {book["name"]: book for book in read(phone, "/home")["club"]["books"]}
    learned = f"Learned at table {table.code}"
    assert {name: book["editable"] for name, book in books.items()} == {
        "Our box": True,
        "Borrowed": False,
        learned: True,
    }
    assert read(phone, f"/verdict-books/{books[learned]['id']}/cases/41")["award"] == 85_000

    # Each game's form is as it was left.
    phone.open("/new/blind-justice")
    is_chosen(phone, "Our box")
    shows(phone.open("/new/jaccuse"), "Weapons", piles["weapon"].strip())
    phone.open("/new/witch-trial").tap("Open the table")
    assert options_in_lobby(phone).items() >= {"cards": "app", "deck_size": 40, "witnesses": None}.items()
    phone.open("/new/doolittle-waite").sees("Yours, 42 cards")
    phone.fill("Player’s name", "Ana")
    phone.tap("From the box", "Open the table")
    assert options_in_lobby(phone)["decks"] == DECKS
    phone.fill("Player’s name", "Ben")
    phone.tap("Start the game", starting("Deal Case"), "Merit 5")
    phone.sees("Merit 5, $450,000")
