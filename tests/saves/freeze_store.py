"""Freezes a data folder and a backup, with what their phones saw. `tests.saves.freeze` runs it."""

import json
import tarfile

import requests

from tests.support.client import checked, import_table, open_table, started
from tests.support.waiting import until

BOOK = "case,award,appeal cost,title\n7,85000,500,The Café Goose\n41,0,900,A Lost Hat\n"


def freeze_store(server, folder):
    """The folder already holds the frozen saves. The server is killed, as a laptop's is."""
    book = checked(requests.post(f"{server.url}/api/v1/verdict-books?name=Our box", data=BOOK.encode()))
    phones = [import_table(server, json.loads(save.read_text())) for save in sorted(folder.glob("*-*.json"))]
    lobby, clerk = open_table(server, verdict_book=book["id"]), started(server, verdict_book=book["id"])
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
    (folder / "store/seen.json").write_text(json.dumps({"book": book, "phones": seen}, separators=(",", ":")) + "\n")
    assert server.run("backup", folder / "store/backup.gz").returncode == 0
    server.kill_all()
    with tarfile.open(folder / "store/data.tar.gz", "w:gz") as archive:
        archive.add(server.data_dir / "appendonlydir", "appendonlydir")
