import shutil

import pytest
import requests

from courtclerk.store_program import fetched
from tests.faults.load import jury_in_progress, wait_for_one_verdict
from tests.support.client import checked, started
from tests.support.server import Server
from tests.support.waiting import until


def test_a_running_servers_backup_restores_tables_seats_books_and_timers(tmp_path):
    old, new, file = tmp_path / "old", tmp_path / "new", tmp_path / "evening.backup"
    old.mkdir()
    new.mkdir()
    with Server(old) as server:
        book = checked(requests.post(f"{server.url}/api/v1/verdict-books", data="case,award\n41,85000"))["id"]
        clerk = started(server, verdict_book=book)
        ben = clerk.join("Ben")
        checked(clerk.attempt("transfer", key="once", payee=1, amount=5))
        jury = jury_in_progress(server, 6)
        assert "Tables: 2" in server.run("backup", file).stdout
        assert "--replace" in server.run("restore", file).stderr
        clerk.send("transfer", payee=1, amount=100)
        with ben.stream() as ahead_of_the_backup:
            assert server.run("restore", file, "--replace").returncode == 0
            assert ahead_of_the_backup.ended.wait(20)
        with ben.stream() as reopened:
            assert reopened.until()["state"]["firms"][1]["cash"] == 50_005
        for table in (clerk, jury):
            checked(table.request("DELETE"))
        assert "Verdict Books is already here" in server.run("restore", file).stderr

    restored = Server(new, port=server.port)
    (tmp_path / "cut").write_bytes(file.read_bytes()[:-30])
    assert "damaged" in restored.run("restore", tmp_path / "cut").stderr
    assert "Tables: 2" in restored.run("restore", file).stdout
    with restored:
        checked(clerk.attempt("transfer", key="once", payee=1, amount=5))
        assert ben.state()["firms"][1]["cash"] == 50_005
        assert clerk.post("undo")["state"]["firms"][1]["cash"] == 50_000
        assert clerk.send("look-up", case="41")["latest"][0]["data"]["award"] == 85_000
        assert checked(requests.get(f"{restored.url}/api/v1/verdict-books/{book}/cases/41"))["award"] == 85_000
        wait_for_one_verdict(jury)


@pytest.mark.long
def test_a_data_folder_moves_between_redis_7_and_valkey_both_ways(tmp_path):
    programs = {"redis-server": shutil.which("redis-server"), "valkey-server": fetched()}
    for name, program in programs.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / name).symlink_to(program)
    server, clerk = Server(tmp_path), None
    for moves, name in enumerate(["redis-server", "valkey-server", "redis-server"]):
        server.environment["PATH"] = str(tmp_path / name)
        with server:
            store = server.store()
            assert ("valkey_version" in store.info()) == (name == "valkey-server")
            clerk = clerk or started(server)
            assert clerk.state()["firms"][0]["cash"] == 50_000 + 2 * moves
            # Both halves of the log: the rewritten base, and what is appended after it.
            checked(clerk.attempt("transfer", key=f"move-{moves}", payee=0, amount=1))
            store.bgrewriteaof()
            until(lambda store=store: store.info()["aof_rewrites"] and not store.info()["aof_rewrite_in_progress"])
            clerk.send("transfer", payee=0, amount=1)
