import gzip
import json
import tarfile
from datetime import date
from pathlib import Path

import pytest

from courtclerk_rules.refusal import BadField
from courtclerk_tables import backup, backup_file
from courtclerk_tables.backup_folder import BackupFolder
from tests.support.client import started
from tests.support.redis_server import RedisServer
from tests.support.server import Server
from tests.support.waiting import until
from tests.tables.sitting import Sitting


def test_a_start_makes_todays_backup_and_the_oldest_give_way(tmp_path):
    folder = tmp_path / "stick"
    folder.mkdir()
    for name in ("daily-2020-01-01", "daily-2020-01-02", "daily-2020-03-01", "before-upgrade-2019-01-01-120000"):
        (folder / f"{name}.gz").write_bytes(b"older")
    server = Server(tmp_path, "--backup-dir", folder, "--backups-kept", "3")
    with server:
        clerk = started(server)
    with server:
        today = until(lambda: next(folder.glob(f"daily-{date.today().year}-*.gz"), None))
        until(lambda: not (folder / "daily-2020-01-01.gz").exists())
        assert sorted(file.name for file in folder.iterdir() if file != today) == [
            "before-upgrade-2019-01-01-120000.gz",
            "daily-2020-01-02.gz",
            "daily-2020-03-01.gz",
        ]
        assert today.stat().st_mode & 0o077 == 0
        clerk.request("DELETE")
        assert "Tables: 1" in server.run("restore", today, "--replace").stdout
        assert clerk.view()["status"] == "playing"


def test_an_older_data_folder_is_backed_up_once_in_its_own_format(tmp_path):
    server = Server(tmp_path)
    with tarfile.open(Path(__file__).parents[1] / "saves/format-1/store/data.tar.gz") as archive:
        archive.extractall(server.data_dir, filter="data")
    for _ in range(2):
        with server:
            [file] = server.data_dir.glob("backups/before-upgrade-*")
    assert server.output().count(f"first been backed up to {file}") == 1
    with gzip.open(file) as lines:
        assert json.loads(lines.readline())["format"] == 1
    assert sum(key.name.startswith("cc:table:") for key in backup_file.read(file)) == 10


@pytest.fixture
def empty_store(tmp_path):
    with RedisServer(tmp_path) as server:
        yield server.client()


def test_there_is_one_backup_a_day_and_none_of_an_empty_store(empty_store, tmp_path):
    folder = BackupFolder(tmp_path / "backups")
    assert folder.make_daily(empty_store, 1) is None
    Sitting(empty_store)
    made = folder.make_daily(empty_store, 1)
    assert folder.make_daily(empty_store, 1) is None
    assert [kept.path for kept in folder.all()] == [made]


def test_a_backup_that_cannot_be_read_back_replaces_nothing(tmp_path):
    file = tmp_path / "evening"
    file.write_bytes(b"last week's")
    with pytest.raises(BadField, match="damaged"):
        backup_file.write(file, [backup_file.Key("not ours", "string", -1, [b"x"])], 1)
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"last week's"]


def test_large_keys_of_every_type_come_back_whole(empty_store, tmp_path):
    members = [b"%06d" % number * 20 for number in range(12_000)]
    empty_store.rpush("cc:list", *members)
    empty_store.sadd("cc:set", *members)
    empty_store.hset("cc:hash", mapping=dict.fromkeys(members, b"\xff"))
    empty_store.zadd("cc:zset", {member: 1_800_000_000_000 + place for place, member in enumerate(members)})
    empty_store.set("cc:string", b"", ex=500)

    def everything():
        return [
            empty_store.lrange("cc:list", 0, -1),
            empty_store.smembers("cc:set"),
            empty_store.hgetall("cc:hash"),
            empty_store.zrange("cc:zset", 0, -1, withscores=True),
            empty_store.get("cc:string"),
            {key: empty_store.ttl(key) > 0 for key in empty_store.scan_iter()},
        ]

    before = everything()
    backup.back_up(empty_store, tmp_path / "all")
    empty_store.flushdb()
    backup.restore(empty_store, tmp_path / "all", replace=False)
    assert everything() == before
