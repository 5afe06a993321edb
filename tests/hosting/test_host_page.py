import re

import pytest
import requests

from courtclerk_api import passphrase
from courtclerk_api.app import openapi_document
from courtclerk_api.host import reach
from tests.browser.phone import INSECURE_HOST
from tests.support.client import Caller, checked, import_table, problem, started
from tests.support.server import Server
from tests.support.waiting import until

OPERATIONS = [
    (method, path, operation)
    for path, item in openapi_document()["paths"].items()
    for method, operation in item.items()
    if method != "parameters"
]
PHRASE = "ordre du côté"


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("host")) as running:
        yield running


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("guarded"), "--passphrase", PHRASE, rate_limit=True) as running:
        yield running


def finished(server):
    return until(lambda: (job := checked(server.as_host("GET", "/backups"))["job"])["status"] != "working" and job, 60)


def test_every_route_opens_to_the_key_alone(own):
    clerk = started(own)
    routes = [(method, path) for method, path, _ in OPERATIONS if path.startswith("/api/v1/host")]
    assert len(routes) > 10
    for method, path in routes:
        for token in (None, clerk.token, own.host_key()[:-1], "é"):
            address = own.url + re.sub(r"\{\w+\}", clerk.code, path)
            reply = requests.request(method, address, headers={"Authorization": token and f"Bearer {token}"})
            problem(reply, 401, "wrong-host-key")
    assert clerk.view()["status"] == "playing"
    assert own.host_key() not in requests.get(f"{own.url}/host").text
    assert (own.data_dir / "host-key").stat().st_mode & 0o077 == 0


def test_the_host_recovers_exports_and_deletes_tables_and_clubs(own):
    clerk = started(own, "jaccuse", ["Odile", "Ben", "Cy"], cards="app")
    club = checked(requests.post(f"{own.url}/api/v1/clubs", json={"name": "Odile’s class"}))
    found = checked(own.as_host("GET", "/contents?q=ODILE"))
    assert ([each["code"] for each in found["tables"]], [each["id"] for each in found["clubs"]]) == (
        [clerk.code],
        [club["id"]],
    )

    link = checked(own.as_host("POST", f"/tables/{clerk.code}/recovery"))["url"]
    stranger = Caller(own.url, clerk.code, None, clerk.game)
    heir = clerk.with_token(stranger.post("rejoin", rejoin_code=link.partition("#rejoin=")[2])["token"])
    assert import_table(own, checked(own.as_host("GET", f"/tables/{clerk.code}/export"))).view()["status"] == "playing"
    assert heir.kinds()[-1] == "exported"
    checked(own.as_host("DELETE", f"/tables/{clerk.code}"))
    problem(heir.request("GET"), 404)

    code = checked(own.as_host("POST", f"/clubs/{club['id']}/recovery"))["url"].partition("#")[2]
    assert checked(requests.post(f"{own.url}/api/v1/clubs/join", json={"code": code}))["id"] == club["id"]
    file = own.as_host("GET", f"/clubs/{club['id']}/export").content
    checked(own.as_host("DELETE", f"/clubs/{club['id']}"))
    problem(requests.get(f"{own.url}/api/v1/clubs/{club['id']}"), 404)
    checked(requests.post(f"{own.url}/api/v1/clubs/import", data=file))


def test_a_bad_backup_is_refused_with_its_cause_and_changes_nothing(own):
    clerk = started(own)
    checked(own.as_host("POST", "/backups"))
    assert finished(own)["status"] == "done"
    name = checked(own.as_host("GET", "/backups"))["backups"][0]["name"]
    file = own.as_host("GET", f"/backups/{name}").content
    clerk.send("transfer", payee=0, amount=5)

    problem(own.as_host("POST", "/backups/import", data=b"case,award"), 422, "damaged-backup")
    problem(own.as_host("GET", "/backups/..%2Fhost-key"), 404)
    cut = checked(own.as_host("POST", "/backups/import", data=file[:-30]))["name"]
    checked(own.as_host("POST", f"/backups/{cut}/restore"))
    assert "damaged" in finished(own)["detail"]
    assert clerk.state()["firms"][0]["cash"] == 50_005
    checked(own.as_host("DELETE", f"/backups/{cut}"))
    assert not list(own.data_dir.glob("backups/uploaded*"))


def test_the_page_in_a_browser(own, phones):
    clerk, laptop = started(own, players=["Wilhelmina", "Ben"]), phones(at=own, tv=True)
    laptop.open("/host").sees("opens only by the link")
    laptop.open(f"/host#{own.host_key()}").sees("No phone has arrived yet")
    assert "#" not in laptop.page.url
    laptop.tap("Back up now")
    assert finished(own)["status"] == "done"
    laptop.sees("The backup is made.")
    name = next(each for each in checked(own.as_host("GET", "/backups"))["backups"] if "asked" in each["name"])["name"]
    with laptop.page.expect_download() as download:
        laptop.tap(f"Download: {name}")
    assert download.value.suggested_filename == name
    laptop.sees("Wilhelmina and Ben")
    laptop.shot("host-page")
    laptop.tap(f"Delete: {clerk.code}", "Delete")
    laptop.misses(clerk.code)

    laptop.page.locator("input[type=file]").set_input_files(download.value.path())
    laptop.tap(re.compile("Restore: uploaded"), "Restore")
    laptop.sees(clerk.code)
    laptop.sees("Before a restore")
    assert clerk.view()["status"] == "playing"

    phone = phones(at=own).open(f"/host#{own.host_key()}")
    phone.sees(clerk.code)
    phone.audit("host-page-on-a-phone")
    phone.tap(f"Recover: {clerk.code}")
    phone.sees("is to be the Clerk")


def test_a_phone_is_asked_for_the_passphrase_once_and_a_guest_never(guarded, phones):
    phone = phones(at=guarded).open("/new/blind-justice")
    for name in ("Ana", "Ben"):
        phone.fill("Player’s name", name)
        phone.tap("Add")
    phone.tap("Open the table")
    for typed, then in (("open sesame", "That wasn’t the passphrase"), (f"{PHRASE} ", "Start the game")):
        phone.fill("Passphrase", typed)
        phone.shot("passphrase")
        phone.tap("Go on")
        phone.sees(then)
    guest = phones(at=guarded).open(phone.page.url.removeprefix(phone.origin))
    guest.tap("I’m Ben")
    phone.tap("Start the game")
    guest.sees("$50,000")


def test_making_needs_the_passphrase_and_guesses_run_out(guarded):
    making = [path for _, path, operation in OPERATIONS if operation["operationId"] in passphrase.MAKING]
    assert len(making) == len(passphrase.MAKING)
    for path in making:
        problem(requests.post(guarded.url + re.sub(r"\{\w+\}", "starter", path)), 401, "passphrase-needed")

    def open_with(sent):
        body = {"game": "jaccuse", "players": ["Ana", "Ben", "Cy"]}
        return requests.post(f"{guarded.url}/api/v1/tables", json=body, headers={passphrase.HEADER: sent.encode()})

    opened = checked(open_with(PHRASE))
    assert {open_with(f"guess {number}").status_code for number in range(22)} == {401, 429}
    problem(open_with(PHRASE), 429)
    clerk = Caller(guarded.url, opened["code"], opened["token"], "jaccuse")
    clerk.join("Ben")
    clerk.post("start")
    clerk.post("finish")
    assert clerk.post("again")["code"] != clerk.code


def test_a_new_phone_moves_on_to_the_announced_name_if_it_can_look_it_up(own, browser, launch_options, phones):
    (own.data_dir / reach.ANNOUNCED).write_text("courtclerk.local")
    phones(at=own).open("/go").page.wait_for_url(f"http://{INSECURE_HOST}:{own.port}/")

    flags = [flag.replace("rules=", "rules=MAP courtclerk.local 127.0.0.1, ") for flag in launch_options["args"]]
    with browser.browser_type.launch(**{**launch_options, "args": flags}) as knows_the_name:
        newcomer, regular = knows_the_name.new_page(), knows_the_name.new_page()
        newcomer.goto(f"{own.url}/go")
        newcomer.wait_for_url(f"http://courtclerk.local:{own.port}/")
        assert regular.request.post(f"{own.url}/api/v1/clubs", headers={"X-Court-Clerk": "app"}, data={}).ok
        regular.goto(f"{own.url}/go")
        regular.wait_for_url(f"{own.url}/")
