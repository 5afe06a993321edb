import base64
import hashlib
import json

import pytest
import requests
from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from playwright.sync_api import expect

from courtclerk_rules.registry import GAMES
from tests.browser.phone import Phone
from tests.support.client import started
from tests.support.server import Server
from tests.support.waiting import until


@pytest.mark.parametrize("game", GAMES)
def test_the_first_load_up_to_a_playable_table_is_at_most_85_kb(server, phones, game):
    clerk, phone = started(server, game, ["Ana", "Ben", "Cy"][: GAMES[game].seats[-1]]), phones()
    phone.open(f"/t/{clerk.code}").tap("I’m Ana")
    expect(phone.page.locator(".record")).to_be_visible()
    fetched = phone.page.evaluate("performance.getEntries().map((entry) => entry.encodedBodySize ?? 0)")
    print(f"{game}: {sum(fetched)} bytes")
    assert 20_000 < sum(fetched) <= 85_000


def test_the_app_is_installable_and_a_push_becomes_a_notification(server, playwright, launch_options, tmp_path):
    # A profile of its own: a private window can neither install an app nor show its notifications.
    with playwright.chromium.launch_persistent_context(
        tmp_path, permissions=["notifications"], **launch_options
    ) as context:
        phone = Phone(context, f"http://localhost:{server.port}").open()
        phone.misses("With HTTPS")
        until(lambda: phone.page.evaluate("!!navigator.serviceWorker.controller"))
        tools, registrations = context.new_cdp_session(phone.page), []
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []

        tools.on(
            "ServiceWorker.workerRegistrationUpdated", lambda update: registrations.extend(update["registrations"])
        )
        tools.send("ServiceWorker.enable")
        until(lambda: phone.page.wait_for_timeout(20) or registrations)
        shown = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
          .map((note) => [note.title, note.body, note.data])"""
        notice = json.dumps({"kind": "jury", "code": "K7MXA3", "game": "blind-justice"})
        for data, expected in (
            (notice, ["You’re on the jury", "Blind Justice", "/t/K7MXA3"]),
            ("?", ["The table is waiting for you", "", "/"]),
        ):
            target = {"origin": phone.origin, "registrationId": registrations[0]["registrationId"]}

            def delivered(target=target, data=data, expected=expected):
                tools.send("ServiceWorker.deliverPushMessage", {**target, "data": data})
                phone.page.wait_for_timeout(300)
                return expected in phone.page.evaluate(shown)

            until(delivered)

        # The browser's own `subscribe` would call its maker's push service.
        ending = """async () => {
          await (await caches.open("push")).put("/tables", Response.json(["K7MXA3"]));
          let asked, work;
          PushManager.prototype.subscribe = async (options) => ((asked = options), { toJSON: () => ({}) });
          dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil: (all) => (work = all) }));
          await work;
          return asked.applicationServerKey;
        }"""
        assert (
            context.service_workers[0].evaluate(ending)
            == requests.get(f"{server.url}/api/v1/server").json()["push_key"]
        )


def test_the_menus_switch_subscribes_this_seat_with_the_servers_key(server, phones):
    ben, phone = started(server).join("Ben"), phones(secure=True, permissions=["notifications"])
    # The browser's own `subscribe` would call its maker's push service. No notice is caused, so none is sent.
    phone.page.add_init_script("""
      const made = { toJSON: () => ({
        endpoint: "https://not-allowed.test/x", keys: { p256dh: "A".repeat(87), auth: "A".repeat(22) } }) };
      PushManager.prototype.subscribe = async (options) => ((window.asked = options), made);
      PushManager.prototype.getSubscription = async () => window.asked ? made : null;
    """)
    phone.sit(ben).tap("Menu", "Notify me when I’m away")
    phone.sees("A push address must be https on a known push service")
    key = requests.get(f"{server.url}/api/v1/server").json()["push_key"]
    assert phone.page.evaluate("asked") == {"userVisibleOnly": True, "applicationServerKey": key}


@pytest.mark.long
def test_the_trust_page_guides_a_new_phone_and_passes_a_trusting_one_on(tmp_path, phones, playwright, launch_options):
    with Server(tmp_path, "--https") as server:
        clerk = started(server)
        phone = phones(at=server).open(f"/trust/{clerk.code}")
        phone.sees("Certificate Trust Settings")
        phone.audit("trust")
        phone.tap("Android")
        phone.sees("CA certificate")
        phone.tap("Just play", "I’m Ana")
        phone.sees("Your move")

        key = x509.load_pem_x509_certificate((server.data_dir / "https/server.crt").read_bytes()).public_key()
        pin = base64.b64encode(
            hashlib.sha256(key.public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo)).digest()
        )
        flags = [*launch_options["args"], f"--ignore-certificate-errors-spki-list={pin.decode()}"]
        with playwright.chromium.launch(**{**launch_options, "args": flags}) as trusting:
            guest = Phone(trusting.new_context(), phone.origin).open(f"/trust/{clerk.code}")
            guest.page.wait_for_url(f"https://*/t/{clerk.code}")
            guest.tap("I’m Ben")
            guest.sees("Ana’s move")
            until(lambda: guest.page.evaluate("!!navigator.serviceWorker.controller"))


def test_the_api_reference_needs_no_other_host(phones):
    reader, addresses = phones(tv=True), []
    reader.page.on("request", lambda request: addresses.append(request.url))
    reader.open("/api/docs")
    expect(reader.page.get_by_text("/api/v1/tables/{code}/stream")).to_be_visible()
    assert all(address.startswith((reader.origin, "data:")) for address in addresses)
