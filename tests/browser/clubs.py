"""Puts a club in a phone, and a phone's club in a test's hands."""

import re

from tests.support.clubs import Holder

COOKIE = "courtclerk_club"


def keeping(phone, keeper):
    """The phone holds that keeper's token, as if it had made the club."""
    host = phone.origin.split("//")[1].split(":")[0]
    cookie = {"name": COOKIE, "value": keeper.token, "domain": host, "path": "/api/v1", "httpOnly": True}
    phone.context.add_cookies([cookie])
    return phone


def club_of(phone, server):
    (token,) = [cookie["value"] for cookie in phone.context.cookies() if cookie["name"] == COOKIE]
    return Holder(server.url, "mine", token)


def starting(words):
    return re.compile(f"^{words}")


def downloaded(phone, button):
    with phone.page.expect_download() as saving:
        phone.tap(button)
    return saving.value
