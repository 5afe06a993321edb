import ssl
from itertools import islice

import pytest
import requests
from click import ClickException

from courtclerk import certificates
from tests.support.client import checked, open_table
from tests.support.server import Server


def test_a_local_authority_serves_https_and_plain_http_on_one_port_and_is_kept(tmp_path):
    with Server(tmp_path, "--https") as server:
        secure, authority = server.url.replace("http:", "https:"), tmp_path / "fetched.crt"
        assert f"in session at {secure}" in server.output()
        authority.write_bytes(requests.get(f"{server.url}/courtclerk-ca.crt").content)
        with pytest.raises(requests.exceptions.SSLError):
            requests.get(f"{secure}/healthz")
        clerk = open_table(server)
        assert checked(clerk.request("GET", "lobby"))["join_url"] == f"{server.url}/trust/{clerk.code}"
        server.stop()
        server.start()
        with clerk.at(secure).request("GET", "stream", verify=authority, stream=True) as stream:
            views = (line for line in stream.iter_lines(chunk_size=None) if line.startswith(b"data: "))
            assert clerk.code.encode() in next(views)
            clerk.post("lock", locked=True)
            assert any(b'"locked":true' in view for view in islice(views, 3))
        assert (server.data_dir / "https/authority.key").stat().st_mode & 0o077 == 0
        assert "Traceback" not in server.output()


def test_the_hosts_own_certificate_is_served_and_plain_http_is_sent_to_it(tmp_path):
    certificate, key, authority = certificates.issue(tmp_path / "own", "127.0.0.1", [])
    with Server(tmp_path, "--cert", certificate, "--key", key) as server:
        body, headers = {"game": "jaccuse"}, {"X-Court-Clerk": "app"}
        with requests.Session() as app:
            reply = app.post(f"{server.url}/api/v1/tables", json=body, headers=headers, verify=authority)
            assert (reply.status_code, reply.url[:6]) == (201, "https:")
            assert "Secure" in reply.headers["Set-Cookie"]
            checked(app.get(f"{server.url}/api/v1/server", verify=authority))


def handshake(files, host):
    """In memory: no connection is made."""
    certificate, key, authority = files
    serving = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    serving.load_cert_chain(certificate, key)
    there, back = ssl.MemoryBIO(), ssl.MemoryBIO()
    client = ssl.create_default_context(cafile=authority).wrap_bio(back, there, server_hostname=host)
    for side in (client, serving.wrap_bio(there, back, server_side=True)):
        with pytest.raises(ssl.SSLWantReadError):
            side.do_handshake()
    client.do_handshake()


@pytest.mark.parametrize("host", ["bank.example", "203.0.113.9"])
def test_the_authority_cannot_vouch_for_a_public_name_even_if_its_key_is_misused(tmp_path, monkeypatch, host):
    handshake(certificates.issue(tmp_path, "192.168.1.20", []), "192.168.1.20")
    with pytest.raises(ClickException, match="private address"):
        certificates.issue(tmp_path, host, [])
    monkeypatch.setattr(certificates, "LOCAL_DOMAINS", ("example",))
    monkeypatch.setattr(certificates, "PRIVATE_NETWORKS", [certificates.ipaddress.ip_network("203.0.113.0/24")])
    with pytest.raises(ssl.SSLCertVerificationError, match="permitted subtree"):
        handshake(certificates.issue(tmp_path, host, []), host)
