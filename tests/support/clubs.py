"""A club as a program uses it, and as the app does."""

import random
from functools import partial

import requests

from courtclerk_clubs import recording
from courtclerk_clubs.clubs import Access, Clubs
from courtclerk_clubs.records import DAY_MS, Outcome, Regular, StoredFeat, StoredResult
from tests.support.client import Caller, checked

PLAYERS = ("Ana", "Ben", "Cy")


class Holder:
    """One token at one club. Paths are relative to the club, unless they start with a slash."""

    def __init__(self, url, club_id, token):
        self.url, self.id, self.token = url, club_id, token
        self.http = requests

    def request(self, method, path="", body=None, key=None, headers=None, **more):
        sent = {"Authorization": self.token and f"Bearer {self.token}", "Idempotency-Key": key, **(headers or {})}
        path = path if path.startswith("/") else f"/clubs/{self.id}/{path}".rstrip("/")
        return self.http.request(method, f"{self.url}/api/v1{path}", json=body, headers=sent, timeout=90, **more)

    def get(self, path="", **query):
        return checked(self.request("GET", path, params=query))

    def post(self, path, **body):
        return checked(self.request("POST", path, body))

    def put(self, path, **body):
        return checked(self.request("PUT", path, body))

    def patch(self, path="", **body):
        return checked(self.request("PATCH", path, body))

    def delete(self, path=""):
        return checked(self.request("DELETE", path))

    def with_token(self, token):
        return Holder(self.url, self.id, token)

    def invite(self, role):
        return self.post("invitations", role=role)["code"]

    def admit(self, role):
        """Another phone, in that role."""
        return self.with_token(self.with_token(None).post("/clubs/join", code=self.invite(role))["token"])

    def open(self, game="blind-justice", players=PLAYERS, set=None, **options):
        """Returns the Clerk of one of the club's tables, in the lobby."""
        admission = self.post("/tables", game=game, players=list(players), options=options, club=self.id, set=set)
        return Caller(self.url, admission["code"], admission["token"], game)

    def start(self, game="blind-justice", players=PLAYERS, **options):
        clerk = self.open(game, players, **options)
        clerk.post("start", first=0)
        return clerk

    def play(self, *best_first):
        """A whole game of Blind Justice that ends in that order."""
        clerk = self.start(players=best_first)
        for seat in range(len(best_first) - 1):
            clerk.send("transfer", payer=None, payee=seat, amount=1000 * (len(best_first) - seat))
        clerk.post("finish")
        return clerk

    def results(self, **query):
        return self.get("results", **query)["results"]

    def regulars(self):
        return {regular["name"]: regular for regular in self.get()["regulars"]}

    def standings(self, game="blind-justice"):
        return self.get("standings", game=game)

    def add_set(self, name="Quick", game="jaccuse", unfinished=False, **options):
        return self.post(
            "sets", game=game, name=name, options=options or {"majority": "plurality"}, unfinished=unfinished
        )

    def add_book(self, rows="1,100000,5000\n", name="Our box", columns="case,award,appeal cost"):
        """Makes a Verdict Book of those lines, and shelves it."""
        file = f"{columns}\n{rows}".encode()
        book = checked(requests.post(f"{self.url}/api/v1/verdict-books", file, params={"name": name}, timeout=90))
        self.put(f"books/{book['id']}", token=book["token"])
        return book


def new_club(server, name="Thursday Court"):
    """Returns its first keeper."""
    made = checked(requests.post(f"{server.url}/api/v1/clubs", json={"name": name}, timeout=30))
    return Holder(server.url, made["id"], made["token"])


def appeal(clerk, case, award, cost=500):
    """With box cards, this teaches the table that case."""
    clerk.send("open-case", case=case)
    clerk.send("record-award", amount=1000)
    clerk.send("appeal", cost=cost)
    clerk.send("record-book-award", amount=award)


def add_results(redis, club_id, count, people=8):
    """Made-up games of Blind Justice for four of those people, three hours apart and ending yesterday."""
    chance = random.Random(count)
    names = {f"{number:010x}": f"Player {number}" for number in range(people)}

    def add(visit, numbers):
        for key, name in names.items():
            visit.club.regulars.setdefault(key, Regular(name, [name.lower()], 0))
        for number in numbers:
            at_ms = visit.club.made_ms - DAY_MS - (count - number) * DAY_MS // 8
            players = [
                Outcome(key, names[key], place, won=place == 1, score=(5 - place) * 100_000)
                for place, key in enumerate(chance.sample(list(names), 4), 1)
            ]
            feats = [
                StoredFeat("largest-award", [0], chance.randrange(900) * 1000),
                StoredFeat("richest", [0], 400_000),
            ]
            times = {"started_ms": at_ms - 3_600_000, "at_ms": at_ms}
            fixed = {"game": "blind-justice", "cards": "box", "reason": "time", "players": players, "feats": feats}
            recording.keep(visit, StoredResult(id=f"{chance.getrandbits(64):016x}", **times, **fixed))

    for start in range(0, count, 250):
        Clubs(redis).change(Access(club_id), partial(add, numbers=range(start, min(start + 250, count))))


class App(Holder):
    """A browser that runs the app: it has cookies, and never sends a token."""

    def __init__(self, server):
        super().__init__(server.url, "mine", None)
        self.http = requests.Session()
        self.http.headers.update({"X-Court-Clerk": "1", "Connection": "close"})

    def home(self):
        return self.get("/home")
