"""A table as a program uses it, over HTTP."""

import json
import queue
import socket
import threading
from urllib.parse import urlsplit

import requests


def checked(response):
    assert response.ok, f"{response.status_code} {response.text}"
    return response.json() if response.content else None


def problem(response, status, code=None):
    """Asserts that the reply is that problem, and returns its detail."""
    assert response.status_code == status, response.text
    assert response.headers["Content-Type"] == "application/problem+json"
    assert response.json()["code"] == (code or response.json()["code"]), response.text
    return response.json()["detail"]


class Caller:
    """One token at one table. Paths are relative to the table."""

    def __init__(self, url, code, token, game, seat=None):
        self.url, self.code, self.token, self.game, self.seat = url, code, token, game, seat

    def request(self, method, path="", body=None, key=None, headers=None, **more):
        sent = {"Authorization": self.token and f"Bearer {self.token}", "Idempotency-Key": key, **(headers or {})}
        address = f"{self.url}/api/v1/tables/{self.code}/{path}".rstrip("/")
        return requests.request(method, address, json=body, headers=sent, timeout=30, **more)

    def post(self, path, **body):
        return checked(self.request("POST", path, body))

    def attempt(self, command, key=None, **fields):
        return self.request("POST", f"{self.game}/{command}", fields, key)

    def send(self, command, **fields):
        return checked(self.attempt(command, **fields))

    def view(self):
        return checked(self.request("GET"))

    def state(self):
        return self.view()["state"]

    def journal(self):
        entries, after = [], 0
        while after is not None:
            page = checked(self.request("GET", f"journal?after={after}&limit=1000"))
            entries, after = entries + page["entries"], page["next"]
        return entries

    def kinds(self):
        return [entry["kind"] for entry in self.journal()]

    def with_token(self, token, seat=None):
        return Caller(self.url, self.code, token, self.game, seat)

    def at(self, url):
        return Caller(url, self.code, self.token, self.game, self.seat)

    def join(self, name):
        """Another phone, in that seat."""
        admission = self.with_token(None).post("seats", name=name)
        return self.with_token(admission["token"], admission["seat"])

    def display(self):
        return self.with_token(self.post("displays")["token"])

    def stream(self, query=""):
        return Stream(self, query)


def open_table(server, game="blind-justice", players=("Ana", "Ben", "Cy"), **options):
    """Returns the Clerk, in the lobby."""
    body = {"game": game, "players": list(players), "options": options}
    admission = checked(requests.post(f"{server.url}/api/v1/tables", json=body, timeout=30))
    return Caller(server.url, admission["code"], admission["token"], game)


def started(server, game="blind-justice", players=("Ana", "Ben", "Cy"), **options):
    clerk = open_table(server, game, players, **options)
    clerk.post("start", first=0)
    return clerk


def import_table(server, save):
    admission = checked(requests.post(f"{server.url}/api/v1/tables/import", json=save, timeout=30))
    return Caller(server.url, admission["code"], admission["token"], save["game"])


class Stream:
    """Views as they arrive. It doesn't reconnect."""

    def __init__(self, caller, query):
        address = urlsplit(caller.url)
        self.socket = socket.create_connection((address.hostname, address.port))
        target = f"/api/v1/tables/{caller.code}/stream{query}"
        self.socket.sendall(f"GET {target} HTTP/1.0\r\nHost: {address.netloc}\r\n".encode())
        self.socket.sendall(f"Authorization: Bearer {caller.token}\r\n\r\n".encode())
        self.lines = self.socket.makefile("rb")
        self.status = int(self.lines.readline().split()[1])
        self.views, self.ended = queue.Queue(), threading.Event()
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        try:
            for line in self.lines:
                if line.startswith(b"data: ") and line.endswith(b"\n"):
                    self.views.put(json.loads(line[6:]))
        except OSError:
            pass
        self.ended.set()

    def until(self, wanted=lambda view: True):
        while not wanted(view := self.views.get(timeout=20)):
            pass
        return view

    def __enter__(self):
        return self

    def __exit__(self, *error):
        if not self.ended.is_set():
            self.socket.shutdown(socket.SHUT_RDWR)
        self.ended.wait(5)
        self.lines.close()
        self.socket.close()
