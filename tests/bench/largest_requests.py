"""The most that each kind of request may ask of the server. `ask` and `timed` note when each one ran."""

import time
from contextlib import ExitStack
from itertools import product

import requests

from courtclerk_clubs.files import MAX_FILE_BYTES
from courtclerk_rules.bounds import MAX_SEATS
from courtclerk_tables.books.search import MAX_QUERY
from tests.support import large
from tests.support.client import Caller, checked, open_table, started
from tests.support.waiting import until


def wait_for(server, path, is_done, token=None):
    def look():
        time.sleep(0.25)
        headers = {"Authorization": token and f"Bearer {token}"}
        return is_done(checked(requests.get(f"{server.url}/api/v1/{path}", headers=headers, timeout=60)))

    until(look, seconds=300)


def books(server, ask, timed):
    file = large.book_file()
    ask("previewing a book of 20,000 cases", "POST", "verdict-books/preview", 200, data=file)
    made = ask("importing it", "POST", "verdict-books", 201, data=file).json()
    book = f"verdict-books/{made['id']}"
    ask("its first search", "GET", f"{book}/cases?q=walrsu", 200)
    ask("reading it whole", "GET", f"{book}/contents", 200)
    ask("exporting it", "GET", f"{book}/export", 200)
    ask("copying it", "POST", f"{book}/copy", 201)
    ask("editing a case", "PUT", f"{book}/cases/7", 200, made["token"], json={"award": 1, "appeal_cost": 1})
    photo = large.photo()
    page = ask("sending it a photo of 20 MB", "POST", f"{book}/pages", 202, made["token"], data=photo).json()
    timed(
        "reading that photo",
        lambda: wait_for(server, f"{book}/pages/{page['id']}", lambda it: it["status"] != "reading"),
    )
    clerk = timed("opening a table after the edit", lambda: open_table(server, cards="app", verdict_book=made["id"]))
    timed("starting it", lambda: clerk.post("start"))
    timed("dealing its first case", lambda: clerk.send("open-case"))
    saved = ask("exporting that table", "GET", f"tables/{clerk.code}/export", 200, clerk.token).content
    ask("importing that table", "POST", "tables/import", 201, data=saved)
    ask("deleting the book", "DELETE", book, 204, made["token"])

    wordy = ask("importing 500 long cases", "POST", "verdict-books", 201, data=large.book_file(500, 495)).json()
    awards = [{"case": str(number), "award": 1, "was": number * 1000} for number in range(1, 501)]
    ask(
        "setting their awards",
        "POST",
        f"verdict-books/{wordy['id']}/awards",
        200,
        wordy["token"],
        json={"awards": awards},
    )


def tables(server, ask, timed):
    for megabytes in (33, 100):
        ask(f"refusing a table of {megabytes} MB", "POST", "tables/import", 413, data=b" " * (megabytes << 20))
    ask("refusing a book of 100 MB", "POST", "verdict-books", 413, data=b" " * (100 << 20))
    ask("refusing 32 MB of empty lists", "POST", "tables/import", 422, data=large.empty_lists())
    ask("refusing them inside a save", "POST", "tables/import", 422, data=large.empty_lists(as_a_save=True))

    clerk = started(server)
    clerk.send("transfer", payee=0, amount=5)
    file = large.long_game(checked(clerk.request("GET", "export")))
    admission = ask("importing a table of 32 MB", "POST", "tables/import", 201, data=file).json()
    long = Caller(server.url, admission["code"], admission["token"], clerk.game)
    ask("exporting a table of 32 MB", "GET", f"tables/{long.code}/export", 200, long.token)
    ask("its ledger", "GET", f"tables/{long.code}/ledger.csv", 200, long.token)
    ask("a full page of its journal", "GET", f"tables/{long.code}/journal?limit=1000", 200, long.token)
    ask("deleting it", "DELETE", f"tables/{long.code}", 204, long.token)


def crowded_tables(server, ask, timed):
    names = [f"Player {number}" for number in range(MAX_SEATS)]
    clerk = open_table(server, "doolittle-waite", names, cards="app", counsel=True, decks=large.decks_for_counsel())
    with ExitStack() as streams:
        for name in names:
            streams.enter_context(clerk.join(name).stream())
        clerk.post("start", first=0)
        timed("a deal with Counsel for 15", lambda: clerk.send("deal"))
        timed("its next round", lambda: clerk.send("end-round"))


def edited_saves(server, ask, timed):
    clerk = started(server)
    clerk.send("transfer", payee=0, amount=5)
    save = checked(clerk.request("GET", "export"))
    opened = ask(
        "importing journal entries of 512 KB", "POST", "tables/import", 201, data=large.with_huge_entries(save)
    )
    table, token = f"tables/{opened.json()['code']}", opened.json()["token"]
    for part in ("journal", "ledger.csv", "export"):
        ask(f"their {part}", "GET", f"{table}/{part}", 200, token)
    ask("undoing their step", "POST", f"{table}/undo", 200, token)


def bodies(server, ask, timed):
    for what, item in {"empty objects": {}, "numbers": 0, "empty lists": []}.items():
        deck = {"game": "doolittle-waite", "options": {"decks": {"cases": [item] * 16_000}}}
        ask(f"refusing a deck of 16,000 {what}", "POST", "tables", 422, data=large.compact(deck))
    hands = large.compact({"plaintiffs": [[{}] * 100] * 200})
    ask("refusing 200 hands of 100 cards", "POST", "doolittle-waite/trial", 422, data=hands)
    unknown = large.compact({f"{number:x}": 0 for number in range(7000)})
    ask("refusing 7,000 unknown fields", "POST", "tables", 422, data=unknown)
    ask("refusing 200,000 chunks of one byte", "POST", "clubs/import", 422, data=iter([b"x"] * 200_000))
    words = " ".join(map("".join, product("aeiou", "bcdlnrst", "aeiou")))[:MAX_QUERY]
    ask("the longest search of the starter book", "GET", "verdict-books/starter/cases", 200, params={"q": words})
    languages = {"Accept-Language": ",".join(f"x{number}" for number in range(1400))}
    ask("a request in 1,400 languages", "GET", "../../", 200, headers=languages)
    headers = {f"X-{number}": "x" * 8180 for number in range(94)}
    ask("a request with all the headers that it may have", "GET", "server", 200, headers=headers)
    cookies = {"Cookie": "a=b;" * 2000, "X-Court-Clerk": "1"}
    ask("a request with 2,000 cookies", "GET", "home", 200, headers=cookies)


def forms(server, ask, timed):
    form = {"headers": {"Content-Type": "multipart/form-data; boundary=b"}}
    file, field = (
        'Content-Disposition: form-data; name="file"; filename="f"',
        'Content-Disposition: form-data; name="file"',
    )
    headings = b"--b\r\nContent-Disposition: form-data%s\r\n\r\nx\r\n" % (b";a=b" * 4000) * 20 + b"--b--\r\n"
    ask("refusing a form with 20 headings of 16 KB", "POST", "clubs/import", 422, data=headings, **form)
    for what, filling in {"letters": b"x", "line breaks": b"\r\n"}.items():
        content = filling * (MAX_FILE_BYTES // len(filling))
        for kind, heading in {"file": file, "field": field}.items():
            body = b"--b\r\n%s\r\n\r\n%s\r\n--b--\r\n" % (heading.encode(), content)
            ask(f"refusing a form's {kind} of 48 MB of {what}", "POST", "clubs/import", 422, data=body, **form)
        ask(f"refusing 48 MB of {what} as a form", "POST", "clubs/import", 400, data=content, **form)
        ask(
            f"refusing them as a part's heading ({what})",
            "POST",
            "clubs/import",
            400,
            data=b"--b\r\n" + content,
            **form,
        )


def first_uses(server, ask, timed):
    ask("the first reading of the API's description", "GET", "../openapi.json", 200)
    for language in ("de", "es", "fr", "en-XA"):
        speaks = {"headers": {"Accept-Language": language}}
        ask(f"the first refusal in {language}", "GET", "tables/AAAAAA/lobby", 404, **speaks)
        ask(f"the first cases in {language}", "GET", "games/blind-justice/texts", 200, **speaks)
        ask(
            f"the first search of the starter book in {language}",
            "GET",
            "verdict-books/starter/cases?q=a",
            200,
            **speaks,
        )
    ask("the first book template", "GET", "verdict-books/template", 200)
    code = started(server).code
    ask("the first QR code", "GET", f"tables/{code}/qr.svg", 200)
    ask("the first table's page", "GET", f"../../t/{code}", 200)


def clubs(server, ask, timed):
    keeper = large.full_club(server)
    club, token = f"clubs/{keeper.id}", keeper.token
    ask("a full club's home screen", "GET", "home", 200, token)
    ask("its 200 sets of 64 KB", "GET", f"{club}/sets", 200, token)
    ask("those sets in German", "GET", f"{club}/sets", 200, token, headers={"Accept-Language": "de"})
    ask("its questions", "GET", f"{club}/questions", 200, token)
    ask("a full page of its results", "GET", f"{club}/results?limit=100", 200, token)
    ask("its results as a spreadsheet", "GET", f"{club}/results.csv", 200, token)
    best = ask("its first standings", "GET", f"{club}/standings?game=blind-justice", 200, token).json()["standings"]
    timed("a game at it", lambda: keeper.play("Player 1", "Player 2", "Player 3"))
    ask("the standings after that", "GET", f"{club}/standings?game=blind-justice", 200, token)
    ask("a head-to-head", "GET", f"{club}/regulars/{best[0]['id']}?game=blind-justice", 200, token)
    ask(
        "merging two regulars",
        "POST",
        f"{club}/regulars/{best[0]['id']}/merge",
        204,
        token,
        json={"into": best[1]["id"]},
    )
    file = ask("saving it to a file", "GET", f"{club}/export", 200, token).content
    copy = ask("opening that file", "POST", "clubs/import", 201, data=file).json()
    empty = checked(requests.post(f"{server.url}/api/v1/clubs", timeout=60))
    ask(
        "merging that club into another",
        "POST",
        f"clubs/{empty['id']}/merge",
        200,
        empty["token"],
        json={"token": copy["token"]},
    )
    ask("deleting that club", "DELETE", f"clubs/{empty['id']}", 204, empty["token"])


def hosting(server, ask, timed):
    """After the others, which leave it something to back up."""
    key = server.host_key()
    ask("the host's page", "GET", "host", 200, key)
    ask("its list of tables and clubs", "GET", "host/contents", 200, key)
    ask("asking for a backup", "POST", "host/backups", 202, key)
    timed("making it", lambda: wait_for(server, "host/backups", lambda it: it["job"]["status"] == "done", key))
    made = checked(server.as_host("GET", "/backups"))["backups"][0]["name"]
    backup = ask("downloading it", "GET", f"host/backups/{made}", 200, key).content
    padded = large.padded_with_zeros(backup, 1 << 30)
    name = ask("sending a backup of 1 GB", "POST", "host/backups/import", 201, key, data=padded).json()["name"]
    ask("downloading that", "GET", f"host/backups/{name}", 200, key)
    ask("deleting that", "DELETE", f"host/backups/{name}", 204, key)


KINDS = (first_uses, bodies, forms, books, tables, crowded_tables, edited_saves, clubs, hosting)
