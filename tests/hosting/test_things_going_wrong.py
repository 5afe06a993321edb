import os
import pty
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest
import requests

from tests.faults.load import jury_in_progress, wait_for_one_verdict
from tests.support.client import checked, problem, started
from tests.support.server import COURTCLERK, Process, Server
from tests.support.waiting import free_port, until

ON_A_SMALL_DISK = 'mkdir data && mount -t tmpfs -o size=8m none data && exec "$@"'


def test_a_full_disk_is_named_everywhere_and_play_goes_on_once_there_is_room(tmp_path, phones):
    command = ["unshare", "--map-root-user", "--mount", "sh", "-c", ON_A_SMALL_DISK, "sh", *COURTCLERK]
    with Server(tmp_path, command=command) as server:
        assert "nearly full" in server.output()
        clerk, filler = started(server), Path(f"/proc/{server.process.pid}/root{server.data_dir}/holiday.mp4")
        phone = phones(at=server).sit(clerk)
        phone.sees("$50,000")
        with suppress(OSError):
            filler.write_bytes(b"x" * 9_000_000)
        paid = next(count for count in range(50) if not clerk.attempt("transfer", payee=0, amount=1).ok)

        assert "disk is full" in problem(clerk.attempt("end-turn"), 503, "store-unreachable")
        phone.page.reload()
        phone.sees("The host’s disk is full")
        phone.shot("disk-full")
        assert {requests.get(f"{server.url}/healthz").status_code for _ in range(20)} == {503}
        facts = checked(server.as_host("GET"))
        assert (facts["healthy"], facts["trouble"]) == (False, "disk-full")
        assert (server.output().count("The disk is full"), server.output().count("restarted")) == (1, 0)

        filler.unlink()
        server.wait_healthy()
        assert clerk.state()["firms"][0]["cash"] == 50_000 + paid
        wait_for_one_verdict(jury_in_progress(server, 1))
        phone.misses("disk is full")
        assert "room on the disk again" in server.output()


def spoil(data_dir, at):
    [log] = data_dir.glob("appendonlydir/*.incr.aof")
    whole = log.read_bytes()
    place = whole.rindex(b"*1\r\n$5\r\nMULTI", 0, whole.index(at))
    log.write_bytes(whole[:place] + b"\xff" * 40 + whole[place + 40 :])
    return log.read_bytes()


@pytest.fixture(scope="module")
def evening(tmp_path_factory):
    """Three payments, with a backup after the first. The log is damaged at the third, while the server runs."""
    with Server(tmp_path_factory.mktemp("evening")) as server:
        clerk = started(server)
        clerk.send("transfer", payee=0, amount=1)
        (server.data_dir / "backups").mkdir(exist_ok=True)
        assert server.run("backup", server.data_dir / "backups/mine.gz").returncode == 0
        clerk.send("transfer", payee=0, amount=20)
        clerk.send("transfer", payee=0, amount=300, note="the third")
        spoil(server.data_dir, b"the third")
        server.part("store").kill()
        until(lambda: "games is damaged" in server.output())
        told = problem(clerk.attempt("end-turn"), 503), checked(server.as_host("GET"))["trouble"]
    return server.data_dir, clerk, told


@pytest.fixture
def damaged(evening, tmp_path):
    server = Server(tmp_path)
    shutil.copytree(evening[0], server.data_dir)
    return server


def log_in(folder):
    return [log.read_bytes() for log in folder.glob("appendonlydir/*.incr.aof")]


def cash_after_a_start(server, evening):
    [kept] = server.data_dir.glob("damaged-*")
    assert log_in(kept) == log_in(evening[0])
    with server:
        return evening[1].at(server.url).state()["firms"][0]["cash"] - 50_000


def test_damage_is_explained_and_nothing_is_changed_unasked(evening, damaged, tmp_path):
    assert "is damaged" in evening[2][0]
    assert evening[2][1] == "damaged"
    with Process(
        tmp_path, "serve", "--host", "127.0.0.1", "--port", free_port(), "--data-dir", damaged.data_dir
    ) as run:
        assert run.process.wait(60) == 1
    for words in (f"Tables that go back: {evening[1].code}", "backup mine.gz", "courtclerk repair", "files are kept"):
        assert words in run.output()
    assert "--replace" in damaged.run("restore", damaged.data_dir / "backups/mine.gz").stderr
    assert "isn't a Court Clerk backup" in damaged.run("restore", damaged.data_dir / "host-key", "--replace").stderr
    assert log_in(damaged.data_dir) == log_in(evening[0])


def test_a_repair_that_is_chosen_at_the_console_keeps_all_before_the_damage(evening, damaged):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"repair\n")
    command = [*COURTCLERK, "repair", "--data-dir", damaged.data_dir]
    assert subprocess.run(command, stdin=terminal, capture_output=True, timeout=60).returncode == 0
    for end in (keyboard, terminal):
        os.close(end)
    assert cash_after_a_start(damaged, evening) == 21


def test_a_backup_can_be_restored_over_the_damage(evening, damaged):
    assert "Tables: 1" in damaged.run("restore", damaged.data_dir / "backups/mine.gz", "--replace").stdout
    assert cash_after_a_start(damaged, evening) == 1


def test_damage_in_the_logs_base_is_not_offered_a_repair(damaged):
    [base] = damaged.data_dir.glob("appendonlydir/*.base.aof")
    base.write_bytes(b"*2\r\n$6\r\nSELECT\r\n$1\r\n0\r\nnonsense\r\n")
    assert '"repair" is not possible' in damaged.run("repair", "--by", "repair").stderr
    assert "Tables: 1" in damaged.run("repair", "--by", "restore").stdout
