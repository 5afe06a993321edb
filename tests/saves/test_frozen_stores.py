import json
import tarfile
from pathlib import Path

import pytest
import requests

from courtclerk_tables.formats import FORMAT
from tests.support.client import Caller, checked
from tests.support.clubs import Holder
from tests.support.server import Server


def holds_all_of(now, then):
    """A later version may show more."""
    if isinstance(then, dict):
        return isinstance(now, dict) and all(name in now and holds_all_of(now[name], then[name]) for name in then)
    if isinstance(then, list):
        return isinstance(now, list) and len(now) == len(then) and all(map(holds_all_of, now, then))
    return now == then


def check_the_club(server, then):
    club = Holder(server.url, then["id"], then["token"])
    for path, reply in then["read"].items():
        assert holds_all_of(club.get(path), reply), path
    [kept_set] = club.get()["sets"]
    assert club.open("jaccuse", set=kept_set["id"]).view()["options"]["majority"] == "plurality"
    club.put(f"/verdict-books/{then['book']}/cases/2", award=1)
    club.play("Cy", "Ana")
    standings = {each["name"]: (each["played"], each["won"]) for each in club.standings()["standings"]}
    assert standings == {"Ana": (2, 1), "Ben": (1, 0), "Cy": (2, 1)}


def whole_state(clerk):
    """With its secrets, since the last move may have changed nothing else."""
    return checked(clerk.request("GET", "export"))["snapshot"]["state"]


def check_the_teams(server, then):
    clerk, ana, ben, cy = (Caller(server.url, then["code"], token, "blind-justice") for token in then["tokens"])
    assert [phone.state()["trial"]["claim"] is not None for phone in (ana, ben, cy)] == [True, False, False]
    clerk.send("resume-clock")
    assert cy.send("tender", amount=80_000)["state"]["trial"]["award"] == 40_000


@pytest.mark.parametrize("source", ["data folder", "backup"])
@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_a_frozen_store_opens_whole_and_plays_on(tmp_path, number, source):
    frozen, server = Path(__file__).parent / f"format-{number}/store", Server(tmp_path)
    seen = json.loads((frozen / "seen.json").read_text())
    if source == "backup":
        assert f"Tables: {10 if number == 1 else 15}" in server.run("restore", frozen / "backup.gz").stdout
    else:
        with tarfile.open(frozen / "data.tar.gz") as archive:
            archive.extractall(server.data_dir, filter="data")
    with server:
        phones = [Caller(server.url, each["code"], each["token"], each["game"]) for each in seen["phones"]]
        for phone, then in zip(phones, seen["phones"], strict=True):
            view = phone.view()
            for name in ("version", "status", "options", "seats", "you", "prompt", "clock", "can_undo", "state"):
                assert holds_all_of(view[name], then["view"][name]), (phone.game, name)
            assert phone.kinds() == then["kinds"]
        *imported, lobby, _, clerk, ben, _ = phones
        for phone in imported:
            state = phone.state()
            phone.post("undo")
            undone = whole_state(phone)
            assert phone.post("redo")["state"] == state
            assert whole_state(phone) != undone
        assert lobby.post("start")["status"] == "playing"
        assert clerk.send("look-up", case="7")["latest"][0]["data"]["award"] == 85_000
        assert [clerk.post("undo")["state"]["firms"][1]["cash"] for _ in "12"] == [50_005, 50_000]
        assert ben.state()["firms"][1]["cash"] == 50_000

        book, token = f"{server.url}/api/v1/verdict-books/{seen['book']['id']}", seen["book"]["token"]
        checked(requests.put(f"{book}/cases/8", json={"award": 1}, headers={"Authorization": f"Bearer {token}"}))
        contents = checked(requests.get(f"{book}/contents"))
        assert (contents["name"], [case["award"] for case in contents["cases"]]) == ("Our box", [85_000, 1, 0])

        if number > 1:
            check_the_club(server, seen["club"])
            check_the_teams(server, seen["teams"])
