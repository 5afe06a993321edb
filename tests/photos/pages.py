"""Small photographs, which are quick to read, and a book to send them to."""

from dataclasses import replace
from functools import cache

import requests

from tests.photos.camera import photograph
from tests.photos.layouts import LIBERATION_LAYOUTS
from tests.photos.typesetting import typeset
from tests.support.client import checked
from tests.support.waiting import until


@cache
def small_photo(name, seed=1, size=(1100, 750), **how):
    """The page of one of the tuning layouts, and its photograph."""
    page = typeset(replace(next(it for it in LIBERATION_LAYOUTS if it.name == name), page=size), seed)
    return page, photograph(page.picture, seed, **how)


class Book:
    def __init__(self, server, csv=None):
        address = f"{server.url}/api/v1/verdict-books"
        made = checked(requests.post(address, data=csv) if csv else requests.post(f"{address}/blank"))
        self.id, self.token, self.url = made["id"], made["token"], f"{address}/{made['id']}"

    def request(self, method, path, token=..., key=None, **more):
        token = self.token if token is ... else token
        headers = {"Authorization": token and f"Bearer {token}", "Idempotency-Key": key}
        return requests.request(method, f"{self.url}/{path}", headers=headers, timeout=60, **more)

    def send(self, photo, **more):
        return checked(self.request("POST", "pages", data=photo, **more))["id"]

    def page(self, page_id):
        return checked(self.request("GET", f"pages/{page_id}"))

    def when_read(self, page_id):
        # Reading gives way to everything else, so a busy machine makes it wait.
        return until(lambda: (page := self.page(page_id))["status"] != "reading" and page, seconds=400)

    def awards(self):
        return {case["case"]: case["award"] for case in checked(self.request("GET", "contents"))["cases"]}
