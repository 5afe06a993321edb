"""Freezes a data folder and a backup, with what their phones saw. `tests.saves.freeze` runs it."""

import json
import tarfile

import requests

from tests.support.client import checked, import_table, open_table, started
from tests.support.clubs import new_club
from tests.support.teams import join, open_teams
from tests.support.waiting import until

BOOK = "case,award,appeal cost,title\n7,85000,500,The Café Goose\n41,0,900,A Lost Hat\n"


def freeze_club(server):
    """A set, a book and a result, with what the keeper read at each address."""
    club = new_club(server)
    kept_set, book = club.add_set(), club.add_book(name="The club's box")
    club.play("Ana", "Ben", "Cy")
    paths = ("", f"sets/{kept_set['id']}", "books", f"books/{book['id']}", "results", "standings?game=blind-justice")
    return {"id": club.id, "token": club.token, "book": book["id"], "read": {path: club.get(path) for path in paths}}


def members_in_mid_jury(server):
    """An export holds no phones, so only a store shows that each member keeps their own tender and secret."""
    clerk = open_teams(server, 2, cards="app", jury_seconds=600)
    ana, ben, cy = join(clerk, "Ana", 0), join(clerk, "Ben", 1), join(clerk, "Cy", 1)
    clerk.post("start", first=0)
    ana.send("open-case")
    ana.send("start-jury", demand=80_000)
    ben.send("tender", amount=40_000)
    # Paused, or the jury's time would have run out whenever the store is opened.
    clerk.send("pause-clock")
    return [clerk, ana, ben, cy]


def freeze_store(server, folder):
    """The folder already holds the frozen saves. The server is killed, as a laptop's is."""
    book = checked(requests.post(f"{server.url}/api/v1/verdict-books?name=Our box", data=BOOK.encode()))
    phones = [import_table(server, json.loads(save.read_text())) for save in sorted(folder.glob("*-*.json"))]
    lobby, clerk = open_table(server, verdict_book=book["id"]), started(server, verdict_book=book["id"])
    club, members = freeze_club(server), members_in_mid_jury(server)
    phones += [lobby, lobby.join("Ana"), clerk, clerk.join("Ben"), clerk.display()]

    # The workers' own records name the machine. Rewriting the log also gives it both of its halves.
    store = server.store()
    store.delete("rq:workers", *store.keys("rq:*"))
    store.bgrewriteaof()
    until(lambda: store.info()["aof_rewrites"] and not store.info()["aof_rewrite_in_progress"])
    clerk.send("transfer", payee=1, amount=5)

    seen = [
        {"code": phone.code, "token": phone.token, "game": phone.game, "view": phone.view(), "kinds": phone.kinds()}
        for phone in phones
    ]
    (folder / "store").mkdir()
    teams = {"code": members[0].code, "tokens": [phone.token for phone in members]}
    noted = {"book": book, "phones": seen, "club": club, "teams": teams}
    (folder / "store/seen.json").write_text(json.dumps(noted, separators=(",", ":")) + "\n")
    assert server.run("backup", folder / "store/backup.gz").returncode == 0
    server.kill_all()
    with tarfile.open(folder / "store/data.tar.gz", "w:gz") as archive:
        archive.add(server.data_dir / "appendonlydir", "appendonlydir")
