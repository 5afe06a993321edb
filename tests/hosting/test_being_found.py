"""On networks of our own, in namespaces: nothing here can reach the machine's."""

import json
import subprocess
import sys
from contextlib import contextmanager

import pytest

from courtclerk_api.host import interfaces, reach
from courtclerk_tables.settings import Settings
from tests.support.server import COURTCLERK, Process
from tests.support.waiting import until

HOLD = "ip link set lo up && echo ready && exec cat"
RANKED = "from courtclerk_api.host.interfaces import ranked; print(*[each.host for each in ranked()])"
LOOK_UP = """
import sys, zeroconf
with zeroconf.Zeroconf() as network:
    resolver = zeroconf.AddressResolver(sys.argv[1])
    resolver.request(network, 1500)
    print(*resolver.parsed_addresses())
"""
FETCH = """
import sys, requests
method, url, key, body = sys.argv[1:]
print(requests.request(method, url, headers={"Authorization": f"Bearer {key}"}, data=body, timeout=20).text)
"""


class Machine:
    def __init__(self, pid):
        self.pid, self.enter = (
            pid,
            ["nsenter", f"--target={pid}", "--user", "--net", "--mount", "--preserve-credentials"],
        )

    def run(self, *command):
        return subprocess.check_output([*self.enter, *command], text=True, timeout=60).strip()

    def ip(self, *lines):
        self.run("sh", "-ec", "\n".join(f"ip {line}" for line in lines))

    def python(self, code, *arguments):
        return self.run(sys.executable, "-c", code, *arguments)

    def serve(self, folder):
        folder.mkdir()
        return Process(folder, "serve", "--data-dir", folder, command=[*self.enter, *COURTCLERK])


@contextmanager
def machine(beside=None):
    new = [*beside.enter, "unshare"] if beside else ["unshare", "--map-root-user"]
    command = [*new, "--net", "--mount", "sh", "-c", f"mount -t sysfs none /sys && {HOLD}"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline() == b"ready\n"
        yield Machine(holder.pid)


@pytest.fixture
def home():
    """A laptop and a phone, joined by a cable, with no addresses yet."""
    with machine() as laptop, machine(laptop) as phone:
        laptop.ip(f"link add name lan type veth peer name wifi netns {phone.pid}", "link set lan up")
        phone.ip("link set wifi up")
        yield laptop, phone


def test_the_home_network_comes_first_whatever_the_others_are_called(home):
    laptop, _ = home
    laptop.ip("addr add 10.9.0.5/24 dev lan", "route add default via 10.9.0.1 metric 600")
    laptop.ip("link add name ztabc type veth peer name far", "addr add 192.168.192.7/24 dev ztabc")
    laptop.ip("link add name lxdbr0 type bridge", "link set far master lxdbr0", "addr add 192.168.2.1/24 dev lxdbr0")
    laptop.ip(*(f"link set {name} up" for name in ("ztabc", "far", "lxdbr0")))
    # A tunnel counts as up only while a program holds it open.
    hold_tunnel = (
        "import fcntl, os, struct, subprocess;"
        "fcntl.ioctl(os.open('/dev/net/tun', os.O_RDWR), 0x400454CA, struct.pack('16sH', b'eth9', 0x1001));"
        "subprocess.run('ip addr add 192.168.0.2/24 dev eth9 && ip link set eth9 up && "
        "ip route add default via 192.168.0.1 metric 1', shell=True, check=True);"
    )
    everything = ["10.9.0.5", "192.168.192.7", "192.168.2.1", "192.168.0.2"]
    until(lambda: laptop.python(hold_tunnel + RANKED).split() == everything)


def test_a_macs_routes_are_read_from_netstat():
    table = """Routing tables

Destination        Gateway            Flags               Netif Expire
default            192.168.1.1        UGScg                 en0
default            link#22            UCSIg           bridge100      !
192.168.64         link#22            UC              bridge100      !
"""
    assert interfaces.routed_in_netstat(table) == {"en0"}


def test_in_wsl_or_a_container_the_host_is_told_what_to_do(monkeypatch):
    settings = Settings(redis_url="", listens_on="0.0.0.0")
    monkeypatch.setattr(interfaces, "ranked", lambda: [interfaces.Address("172.20.0.2", "eth0")])
    monkeypatch.setattr(reach.platform, "release", lambda: "6.6.87.2-microsoft-standard-WSL2")
    monkeypatch.setattr(reach.Path, "exists", lambda path: False)
    monkeypatch.delenv("container", raising=False)
    assert "Mirrored" in reach.advice(settings)
    monkeypatch.setenv("container", "podman")
    assert "publish the port" in reach.advice(settings)
    assert reach.advice(Settings(redis_url="", listens_on="0.0.0.0", public_url="https://clerk.example.org")) is None


def test_a_host_with_only_ipv6_gives_phones_that_address(home, tmp_path):
    laptop, phone = home
    laptop.ip("addr add fd00:9::5/64 dev lan nodad")
    phone.ip("addr add fd00:9::6/64 dev wifi nodad")
    with laptop.serve(tmp_path / "laptop") as server:
        until(lambda: "Ctrl-C" in server.output(), 120)
        assert "in session at http://[fd00:9::5]:8765\n" in server.output()
        assert "ok" in phone.python(FETCH, "GET", "http://[fd00:9::5]:8765/healthz", "", "")


def test_the_name_follows_a_new_address_and_is_not_taken_from_another_server(home, tmp_path):
    laptop, phone = home
    laptop.ip("addr add 10.9.0.5/24 dev lan")
    phone.ip("addr add 10.9.0.6/24 dev wifi")
    with laptop.serve(tmp_path / "laptop") as server:
        until(lambda: "Ctrl-C" in server.output(), 120)

        def as_host(method="GET", path="", body=""):
            key = (server.folder / "host-key").read_text()
            return json.loads(laptop.python(FETCH, method, f"http://127.0.0.1:8765/api/v1/host{path}", key, body))

        until(lambda: phone.python(LOOK_UP, "courtclerk.local.") == "10.9.0.5", 60)
        assert not as_host()["phone_has_arrived"]
        laptop.ip("addr del 10.9.0.5/24 dev lan", "addr add 10.9.0.77/24 dev lan")
        until(lambda: phone.python(LOOK_UP, "courtclerk.local.") == "10.9.0.77", 60)
        assert "courtclerk.local" in phone.python(FETCH, "GET", "http://10.9.0.77:8765/api/v1/server", "", "")
        facts = as_host()
        assert (facts["phone_has_arrived"], facts["link"]["url"]) == (True, "http://10.9.0.77:8765/go")
        assert as_host("PUT", "/address", '{"host": "courtclerk.local"}')["address"] == "http://courtclerk.local:8765"
        assert as_host("PUT", "/address", '{"host": "10.9.0.5"}')["code"] == "no-such-address"

        with phone.serve(tmp_path / "another"):
            until(lambda: laptop.python(LOOK_UP, "courtclerk-2.local.") == "10.9.0.6", 120)
