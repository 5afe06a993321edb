import json
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

from courtclerk_tables import gameplay, keys, packing
from courtclerk_tables.books import editions, unused_editions
from courtclerk_tables.books.library import Library
from courtclerk_tables.store import Store
from courtclerk_worker import upkeep
from tests.support import large
from tests.support.client import checked, import_table, open_table, started
from tests.support.server import Server
from tests.support.waiting import until
from tests.tables.sitting import Sitting


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    """Packing goes over every table, so not the shared one."""
    with Server(tmp_path_factory.mktemp("packing")) as running:
        yield running


def memory_of(store, code):
    return sum(store.memory_usage(key, samples=0) or 0 for key in keys.everything_of(code))


def packed_away(store, code):
    until(lambda: Store(store).peek(code).packed_bytes and not store.exists(keys.part(code, "journal")))


def test_a_start_packs_a_finished_game_and_its_next_use_loses_nothing(own_server):
    clerk, playing = started(own_server), started(own_server)
    for paid in range(100):
        clerk.send("transfer", payee=paid % 3, amount=paid + 1)
    clerk.post("undo")
    clerk.post("finish")
    save, journal = checked(clerk.request("GET", "export")), clerk.journal()
    assert memory_of(own_server.store(), clerk.code) > 100_000

    own_server.stop()
    store = own_server.start().store()
    packed_away(store, clerk.code)
    # An expired key still takes memory until the store gets round to it.
    until(lambda: memory_of(store, clerk.code) < 30_000)
    assert not Store(store).peek(playing.code).packed_bytes
    assert not Store(store).pack(Store(store).peek(clerk.code))

    with ThreadPoolExecutor(4) as phones:
        assert list(phones.map(lambda _: clerk.journal(), range(4))) == [journal] * 4
    again = checked(clerk.request("GET", "export"))
    assert [again[part] == save[part] for part in ("undo", "redo", "journal", "undone")] == [True] * 4
    assert {store.ttl(key) for key in keys.everything_of(clerk.code)} == {-1, -2}
    for _ in range(100):
        view = clerk.post("undo")
    assert [firm["cash"] for firm in view["state"]["firms"]] == [50_000] * 3


@pytest.mark.long
def test_a_large_history_is_unpacked_by_an_errand_and_survives_a_backup(own_server, tmp_path):
    clerk = started(own_server)
    clerk.send("transfer", payee=0, amount=5)
    file = large.long_game(checked(clerk.request("GET", "export")), 3 * packing.LIGHT_BYTES)
    long = import_table(own_server, json.loads(file))
    store, before = own_server.store(), checked(long.request("GET", "export"))
    assert own_server.run("backup", tmp_path / "unpacked").returncode == 0
    assert Store(store).pack(Store(store).peek(long.code))
    packed_away(store, long.code)
    assert Store(store).peek(long.code).packed_bytes > packing.LIGHT_BYTES
    assert own_server.run("backup", tmp_path / "packed").returncode == 0
    for file in ("packed", "unpacked"):
        checked(long.request("DELETE"))
        assert not store.exists(*keys.everything_of(long.code))
        assert own_server.run("restore", tmp_path / file, "--replace").returncode == 0
        assert checked(long.request("GET", "export"))["journal"] == before["journal"]


def test_only_a_resting_table_is_packed(own_server, monkeypatch):
    store = Store(own_server.store())
    idle, watched, timed = (started(own_server, jury_seconds=600) for _ in range(3))
    timed.send("open-case")
    timed.send("start-jury")
    monkeypatch.setattr(upkeep, "IDLE_MS", 0)
    with watched.stream() as stream:
        stream.until()
        upkeep.pack_resting(store)
    assert [bool(store.peek(table.code).packed_bytes) for table in (idle, watched, timed)] == [True, False, False]
    idle.send("transfer", payee=0, amount=1)
    assert idle.kinds()[-1] == "transfer"
    assert len(idle.kinds()) == len(watched.kinds()) + 1


def test_a_command_that_comes_while_a_table_is_being_packed_wins(redis):
    sitting = Sitting(redis)
    seen = sitting.tables.store.peek(sitting.code)
    sitting.send("transfer", payee=0, amount=1)
    assert not sitting.tables.store.pack(seen)
    assert redis.ttl(keys.part(sitting.code, "undo")) == -1


def test_a_command_that_was_loaded_before_the_packing_is_made_again(redis):
    sitting, attempts = Sitting(redis), []
    sitting.send("transfer", payee=0, amount=1)

    def finish(change):
        attempts.append(attempts or sitting.tables.store.pack(sitting.tables.store.peek(sitting.code)))
        gameplay.finish(change)

    progress = sitting.submit(finish).table.progress
    assert len(attempts) == 2
    assert (redis.llen(keys.part(sitting.code, "undo")), progress.undo_steps) == (2, 2)
    assert redis.ttl(keys.part(sitting.code, "journal")) == -1


def test_an_edition_goes_once_no_table_and_no_book_refers_to_it(own_server):
    store, books = Store(own_server.store()), f"{own_server.url}/api/v1/verdict-books"
    book = checked(requests.post(books, data="case,award\n41,85000"))

    def table_after_an_edit(award):
        owner = {"Authorization": f"Bearer {book['token']}"}
        checked(requests.put(f"{books}/{book['id']}/cases/41", json={"award": award}, headers=owner))
        clerk = open_table(own_server, verdict_book=book["id"])
        clerk.post("start")
        return clerk, store.peek(clerk.code).roster.edition

    (gone, dropped), (stays, played), (latest, current) = map(table_after_an_edit, (1000, 2000, 3000))
    for clerk in (gone, latest):
        checked(clerk.request("DELETE"))
    store.pack(store.peek(stays.code))
    about_to_start = Library(store.redis).pin(book["id"], appeal_cost=500)
    unused_editions.delete_unused(store)
    left = set(editions.all_stored(store.redis))
    assert [edition in left for edition in (dropped, played, current, about_to_start)] == [False, True, True, True]
    assert stays.send("look-up", case="41")["latest"][0]["data"]["award"] == 2000


@pytest.mark.parametrize(("swept", "award"), [("before the hold", 2000), ("after the hold", 1000)])
def test_a_table_that_starts_while_its_book_is_edited_and_swept_has_an_edition(redis, monkeypatch, swept, award):
    library, hold = Library(redis), editions.hold
    book = library.create()
    library.put_awards(book.id, book.token, {swept: 1000})
    # As when an earlier table played it, long ago.
    redis.delete(editions.use_key(library.pin(book.id)))

    def hold_beside_an_edit_and_a_sweep(*edition):
        monkeypatch.undo()
        held = swept == "after the hold" and hold(*edition)
        library.put_awards(book.id, book.token, {swept: 2000})
        unused_editions.delete_unused(Store(redis))
        return held or hold(*edition)

    monkeypatch.setattr(editions, "hold", hold_beside_an_edit_and_a_sweep)
    assert library.open(library.pin(book.id)).find(swept).award == award
