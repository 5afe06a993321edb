"""A club's keeper with a phone, and cards that an owner might have typed in."""

import re

from playwright.sync_api import expect

from tests.browser.phone import INSECURE_HOST

KINDS = ("motive", "opportunity", "weapon")
DECKS = {
    "cases": [{"merit": 5, "damages": 450_000}],
    "defendant": None,
    "plaintiff": [{"kind": "law", "value": -2, "copies": 30}, {"kind": "fact", "value": 1, "copies": 12}],
}
WITNESSES = [
    {"role": ("accuser", "suspect")[n % 2], "status": 1 + n % 5, "name": f"Goody {n}", "arrival": None, "text": None}
    for n in range(20)
]
MYSTERY = {
    "scene": "The roses were cut at dawn.",
    "suspects": [{"name": f"Gardener {n}", "role": None, **{kind: f"{kind} {n}" for kind in KINDS}} for n in range(3)],
    "evidence": [{"type": kind, "name": f"{kind} {n}", "story": f"Story {n}."} for kind in KINDS for n in range(5)],
}


def keeping(phone, club):
    cookie = {"name": "courtclerk_club", "value": club.token, "domain": INSECURE_HOST, "path": "/api/v1"}
    phone.context.add_cookies([{**cookie, "httpOnly": True}])
    return phone


def read(phone, path):
    """What the API answers this phone, with its cookies."""
    return phone.page.evaluate("(path) => fetch('/api/v1' + path).then((reply) => reply.json())", path)


def options_in_lobby(phone):
    phone.sees("Scan to join")
    return read(phone, f"/tables/{phone.page.url.rpartition('/')[2]}/options")["options"]


def starting(text):
    return re.compile(f"^{re.escape(text)}")


def is_chosen(phone, name):
    expect(phone.button(name)).to_have_attribute("aria-pressed", "true")


def shows(phone, label, value):
    expect(phone.front.get_by_label(label, exact=True).and_(phone.front.locator("input, textarea"))).to_have_value(
        value
    )


def learn_case_41(table):
    """Plays a game of Blind Justice with box cards to its end."""
    table.send("open-case", case="41")
    table.send("record-award", amount=40_000)
    table.send("appeal", cost=5_000)
    table.send("record-book-award", amount=85_000)
    table.post("finish")
