import re
import socket
import time

import pytest
import requests
from py_vapid import Vapid

from courtclerk_rules.refusal import BadField
from courtclerk_tables import keys
from courtclerk_tables.subscriptions import check_endpoint, is_contact
from courtclerk_worker.push import MAX_ATTEMPTS
from tests.support.client import checked, problem, started
from tests.support.server import Server
from tests.support.waiting import until
from tests.worker.push_service import PushService, verified_claims


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    running = PushService(tmp_path_factory.mktemp("push"))
    yield running
    running.release.set()
    running.http.shutdown()


@pytest.fixture(scope="module")
def server(tmp_path_factory, service):
    trusting = {"REQUESTS_CA_BUNDLE": str(service.authority), "NO_PROXY": "*"}
    with Server(tmp_path_factory.mktemp("server"), "--push-host", service.host, environment=trusting) as running:
        yield running


class Subscriber:
    """Ben, whose turn is next."""

    def __init__(self, server, service, *replies, **options):
        self.clerk, self.store = started(server, **options), server.store()
        self.ben, path = self.clerk.join("Ben"), f"/{self.clerk.code}"
        self.pushes, service.replies[path] = service.received[path], list(replies)
        checked(self.ben.request("PUT", "push", service.subscription(path)))

    def settled(self):
        """The pushes so far, once the table has nothing left to send."""
        until(
            lambda: not any(self.clerk.code.encode() in parcel for parcel in self.store.zrange(keys.OUTBOX, 0, -1)), 40
        )
        return self.pushes

    def subscribed(self):
        return bool(self.store.exists(keys.part(self.clerk.code, "push")))


def test_a_push_is_signed_encrypted_urgent_and_holds_no_secret(server, service):
    phone = Subscriber(server, service)
    phone.clerk.send("end-turn")
    [push] = phone.settled()
    assert push["message"] == {"kind": "turn", "code": phone.clerk.code, "game": "blind-justice"}
    assert (push["headers"]["Urgency"], int(push["headers"]["TTL"]) > 0) == ("high", True)
    assert push["claims"]["key"] == requests.get(f"{server.url}/api/v1/server").json()["push_key"]
    assert push["claims"]["aud"] == f"https://{service.host}"
    assert 0 < push["claims"]["exp"] - time.time() <= 24 * 3600


def test_tables_share_one_token_and_each_has_one_topic(server, service):
    one, other = Subscriber(server, service), Subscriber(server, service)
    for phone in (one, other):
        phone.clerk.send("end-turn")
        phone.settled()
    one.clerk.post("finish")
    headers = [push["headers"] for push in (*one.settled(), *other.settled())]
    assert len({sent["Authorization"] for sent in headers}) == 1
    turn, result, elsewhere = (sent["Topic"] for sent in headers)
    assert turn == result != elsewhere
    assert re.fullmatch(r"[\w-]{32}", turn, re.ASCII)


def test_a_token_that_a_backup_brings_back_too_late_is_signed_afresh(server, service):
    phone = Subscriber(server, service)
    phone.clerk.send("end-turn")
    [before] = phone.settled()
    [key] = phone.store.keys("cc:push-token:*")
    phone.store.set(key, f"{int(time.time()) - 86_400} {before['headers']['Authorization']}")
    phone.clerk.post("finish")
    assert phone.settled()[1]["headers"]["Authorization"] != before["headers"]["Authorization"]


@pytest.mark.parametrize(
    ("contact", "good"),
    [
        ("mailto:you@example.org", True),
        ("mailto:first.last+clerk@mail.example.co.uk?subject=push", True),
        ("https://example.org", True),
        ("mailto:a@example..org", False),
        ("mailto:a@.example.org", False),
        ("mailto:a@exa!mple.org", False),
        ("mailto:a@b@example.org", False),
        ("https://example", False),
        ("https://.example.org", False),
        ("https://example.org\n", False),
        ("you@example.org", False),
    ],
)
def test_a_contact_passes_only_if_a_token_can_be_signed_with_it(contact, good):
    assert is_contact(contact) == good
    if good:
        signer = Vapid()
        signer.generate_keys()
        assert (
            verified_claims(signer.sign({"aud": "https://a.test", "sub": contact})["Authorization"])["sub"] == contact
        )


@pytest.mark.parametrize(("query", "pushes"), [("", 0), ("?away=true", 1)])
def test_a_phone_that_is_looking_gets_no_push(server, service, query, pushes):
    phone = Subscriber(server, service)
    with phone.ben.stream(query) as stream:
        stream.until()
        phone.clerk.send("end-turn")
        assert stream.until(lambda view: view["notices"])["notices"] == ["turn"]
        assert len(phone.settled()) == pushes


@pytest.mark.parametrize(("status", "kept"), [(404, False), (410, False), (413, True), (307, True)])
def test_a_final_answer_is_not_retried_or_followed(server, service, status, kept):
    phone = Subscriber(server, service, (status, {"Location": f"https://{service.host}/moved"}))
    phone.clerk.send("end-turn")
    assert (len(phone.settled()), phone.subscribed(), service.received["/moved"]) == (1, kept, [])


def test_retry_after_is_honoured_retries_are_bounded_and_a_stale_notice_is_dropped(server, service):
    patient = Subscriber(server, service, (429, {"Retry-After": "3"}))
    hopeless = Subscriber(server, service, *[(503, {})] * 10)
    overtaken = Subscriber(server, service, (429, {"Retry-After": "4"}))
    throttled = Subscriber(server, service, (406, {}))
    # A Clerk who gives up a seat keeps the subscription.
    gone = Subscriber(server, service, (429, {"Retry-After": "4"}))
    gone.clerk.post("clerk", seat=1)
    for phone in (patient, hopeless, overtaken, throttled):
        phone.clerk.send("end-turn")
    until(lambda: overtaken.pushes)
    overtaken.clerk.send("end-turn")
    gone.ben.send("end-turn", seat=0)
    until(lambda: gone.pushes)
    gone.ben.post("seats/1/free")
    first, second = patient.settled()
    assert second["at"] - first["at"] >= 3
    assert (len(hopeless.settled()), len(overtaken.settled())) == (MAX_ATTEMPTS, 1)
    assert (len(throttled.settled()), len(gone.settled())) == (2, 1)


def test_a_jury_ends_while_the_push_service_hangs(server, service):
    phone = Subscriber(server, service, ("hang", {}), jury_seconds=600)
    phone.clerk.send("end-turn")
    until(lambda: phone.pushes)
    other = started(server, jury_seconds=1)
    other.send("open-case")
    other.send("start-jury")
    until(lambda: other.state()["phase"] == "verdict")
    assert len(phone.pushes) == 1
    service.release.set()


def test_a_subscription_needs_real_keys(server, service):
    subscription = {**service.subscription("/keys"), "keys": {"p256dh": "AAAA", "auth": "AAAA"}}
    problem(started(server).join("Ben").request("PUT", "push", subscription), 422, "bad-push-keys")


@pytest.mark.parametrize(
    ("endpoint", "allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b", True),
        ("https://FCM.googleapis.com:443/x", True),
        ("https://web.push.apple.com/x", True),
        ("https://db5p.notify.windows.com/w/?token=x%2b", True),
        ("https://push.example.test:8443/x", True),
        ("https://push.example.test/x", False),
        ("http://fcm.googleapis.com/x", False),
        ("https://fcm.googleapis.com:8443/x", False),
        ("https://fcm.googleapis.com.example.test/x", False),
        ("https://fcm.googleapis.com@example.test/x", False),
        ("https://example.test\\@fcm.googleapis.com/x", False),
        ("https://example.test/fcm.googleapis.com/", False),
        ("https://notpush.apple.com/x", False),
        ("https://fcm.googleapis.com/x\n", False),
    ],
)
def test_an_endpoint_is_judged_by_its_text_alone(monkeypatch, endpoint, allowed):
    monkeypatch.delattr(socket, "socket")
    monkeypatch.delattr(socket, "getaddrinfo")
    try:
        check_endpoint(endpoint, ["push.example.test:8443"])
        accepted = True
    except BadField:
        accepted = False
    assert accepted == allowed
