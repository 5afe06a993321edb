"""What must be true of every phone, once it has caught up with the table."""

import asyncio
import re
import time

from tests.monkey.finding import DIFFERS, OVERFLOW, PAGE_ERROR, REFUSED, SECRET, STALE_SHEET, Finding
from tests.monkey.games import FACTS, SECRETS, Count, numbers, still_stands

# Only the server can judge what was typed into these fields.
ANSWERS_TO_TYPING = {"name-taken", "no-such-rejoin-code"}
BLANKS = re.compile(r"undefined|NaN|\[object |\{[a-z_]+\}")


def goes_round(table, member):
    return member.clerk and any(seat not in table.claimed() for seat in table.state.present())


def entitled_seat(phone, table, member):
    """Whose secrets this phone may show: its owner's if nobody shares it, else those of whoever it was passed to."""
    if member is None or phone.tv:
        return None
    if phone.holder is not None:
        plays_here = phone.holder == member.seat or (member.clerk and phone.holder not in table.claimed())
        return phone.holder if plays_here else None
    return None if goes_round(table, member) or table.sits_out(member) else member.seat


async def check_requests(phone):
    if phone.errors:
        raise Finding(PAGE_ERROR, phone, phone.errors[0])
    refusals, phone.refusals = phone.refusals, []
    for response in [] if phone.behind else refusals:
        problem = await response.json()
        too_much_instead = response.url.endswith("/reverse") and "instead" in response.request.post_data_json
        if problem["code"] not in ANSWERS_TO_TYPING | ({"insufficient-funds"} if too_much_instead else set()):
            kind = STALE_SHEET if problem["code"] == "stale-prompt" and phone.sight["sheet"] else REFUSED
            raise Finding(kind, phone, f"{response.url} {response.request.post_data}: {problem['detail']}")


async def check_screen(phone, truth):
    """Returns how many secrets the phone rightly shows."""
    view, member = truth.view, truth.table.member_with(await phone.token())
    follows = not phone.offline and (phone.tv or member is not None)
    if not await phone.settle(view["version"] if follows else 0):
        raise Finding(DIFFERS, phone, f"it never gets version {view['version']}, or never stops loading")
    facts = FACTS[view["game"]](view, view["state"]) if follows and view["status"] == "playing" else {}
    seat = entitled_seat(phone, truth.table, member)
    secrets = {} if phone.offline else SECRETS[view["game"]](truth.state_for(seat), seat)

    # The page may yet have to draw what it was sent. A secret is given no such grace, once the facts are right.
    give_up = time.monotonic() + phone.grace
    while True:
        sight = await phone.look([*facts, *secrets])
        wrong = _wrong_fact(phone, facts)
        if not wrong and not phone.offline:
            _check_secrets(phone, secrets, seat)
        finding = wrong or (follows and _stale_sheet(phone)) or _blank_in_text(phone)
        if not finding:
            return sum(len(sight["found"][selector]) for selector in secrets)
        if time.monotonic() > give_up:
            raise finding
        await asyncio.sleep(0.1)


def _wrong_fact(phone, facts):
    for selector, expected in facts.items():
        found = phone.sight["found"][selector]
        shown = Count(len(found)) if isinstance(expected, Count) else numbers(" ".join(found))
        if shown != expected:
            return Finding(DIFFERS, phone, f"{selector} shows {shown}, and the server has {expected}")
    return None


def _check_secrets(phone, secrets, seat):
    for selector, is_theirs in secrets.items():
        for words in phone.sight["found"][selector]:
            if not is_theirs(words):
                whom = "the whole table" if seat is None else f"seat {seat}"
                raise Finding(SECRET, phone, f"{selector} shows “{words}” to {whom}")


def _stale_sheet(phone):
    sheet = phone.sight["sheet"]
    if sheet and phone.question is not None and not still_stands(sheet["title"], phone.question, phone.sight["view"]):
        return Finding(STALE_SHEET, phone, f"“{sheet['title']}” is still open, and the table has moved on")
    return None


def _blank_in_text(phone):
    if blank := BLANKS.search(phone.sight["text"]):
        return Finding(PAGE_ERROR, phone, f"it says “{blank.string[max(0, blank.start() - 40) : blank.end() + 20]}”")
    return None


async def new_overflow(phone):
    """A finding about text that doesn't fit, unless this phone has already had it. It must show in two looks."""
    fresh = await phone.misfits() - phone.overflows
    if fresh and await phone.settle():
        fresh &= await phone.misfits()
    phone.overflows |= fresh
    return Finding(OVERFLOW, phone, "; ".join(sorted(fresh)[:3])) if fresh else None
