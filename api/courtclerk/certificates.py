"""A certificate authority for the home network, and the server's certificate under it.

Whoever holds the authority's key can vouch for any name that it covers, so it covers only private addresses and
local names. A phone that trusts it can't be fooled about a site on the internet.
"""

import ipaddress
import socket
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path

from click import ClickException
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

PRIVATE_NETWORKS = [
    ipaddress.ip_network(network)
    for network in (
        "10.0.0.0/8",
        "172.16.0.0/12",
        "192.168.0.0/16",
        "100.64.0.0/10",
        "169.254.0.0/16",
        "127.0.0.0/8",
        "::1/128",
        "fc00::/7",
    )
]
LOCAL_DOMAINS = ("localhost", "local", "lan", "home.arpa", "internal")
AUTHORITY_DAYS = 3650
# Apple devices refuse a server certificate that lasts much longer.
SERVER_DAYS = 365


def local_name(host: str) -> x509.GeneralName | None:
    """None if the authority may not vouch for it."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        local = host.isascii() and any(f".{host.lower()}".endswith(f".{domain}") for domain in LOCAL_DOMAINS)
        return x509.DNSName(host.lower()) if local else None
    return x509.IPAddress(address) if any(address in network for network in PRIVATE_NETWORKS) else None


def issue(folder: Path, host: str, other_hosts: Sequence[str]) -> tuple[Path, Path, Path]:
    """Paths of the certificate, its key and the authority's certificate.

    The authority is made once. The server's certificate is made at each start, since the address may have changed.
    """
    if local_name(host) is None:
        raise ClickException(
            f"{host} isn't a private address or a local name. For a public one, give --cert and --key."
        )
    folder.mkdir(mode=0o700, exist_ok=True)
    authority, authority_key = _authority(folder)
    hosts = dict.fromkeys([host, *other_hosts, "localhost", "127.0.0.1", "::1", f"{_machine()}.local"])
    key = ec.generate_private_key(ec.SECP256R1())
    certificate = (
        _draft(_named("Court Clerk server"), authority.subject, key, SERVER_DAYS)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(x509.SubjectAlternativeName(filter(None, map(local_name, hosts))), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .add_extension(x509.AuthorityKeyIdentifier.from_issuer_public_key(authority_key.public_key()), critical=False)
        .sign(authority_key, hashes.SHA256())
    )
    _save(folder / "server", certificate, key)
    return folder / "server.crt", folder / "server.key", folder / "authority.crt"


def _authority(folder: Path) -> tuple[x509.Certificate, ec.EllipticCurvePrivateKey]:
    if (folder / "authority.crt").exists():
        try:
            kept = serialization.load_pem_private_key((folder / "authority.key").read_bytes(), None)
            if isinstance(kept, ec.EllipticCurvePrivateKey):
                return x509.load_pem_x509_certificate((folder / "authority.crt").read_bytes()), kept
        except (OSError, ValueError):
            pass
        raise ClickException(f"The certificate authority in {folder} is damaged. Delete that folder to make a new one.")
    key, name = ec.generate_private_key(ec.SECP256R1()), _named(f"Court Clerk on {_machine()}")
    covered = [*map(x509.IPAddress, PRIVATE_NETWORKS), *map(x509.DNSName, LOCAL_DOMAINS)]
    signs_certificates_only = x509.KeyUsage(False, False, False, False, False, True, True, False, False)
    certificate = (
        _draft(name, name, key, AUTHORITY_DAYS)
        .add_extension(x509.BasicConstraints(ca=True, path_length=0), critical=True)
        .add_extension(signs_certificates_only, critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .add_extension(x509.NameConstraints(covered, None), critical=True)
        .sign(key, hashes.SHA256())
    )
    _save(folder / "authority", certificate, key)
    return certificate, key


def _machine() -> str:
    label = "".join(
        letter
        for letter in socket.gethostname().partition(".")[0]
        if letter.isascii() and (letter.isalnum() or letter == "-")
    )
    return label[:40].strip("-") or "courtclerk"


def _named(common_name: str) -> x509.Name:
    return x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, common_name)])


def _draft(
    subject: x509.Name, issuer: x509.Name, key: ec.EllipticCurvePrivateKey, days: int
) -> x509.CertificateBuilder:
    # From yesterday, for phones whose clocks are behind.
    since = datetime.now(UTC) - timedelta(days=1)
    builder = x509.CertificateBuilder(issuer, subject, key.public_key(), x509.random_serial_number())
    builder = builder.not_valid_before(since).not_valid_after(since + timedelta(days=days))
    return builder.add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), critical=False)


def _save(stem: Path, certificate: x509.Certificate, key: ec.EllipticCurvePrivateKey) -> None:
    pem = serialization.Encoding.PEM
    stem.with_suffix(".key").touch(mode=0o600)
    stem.with_suffix(".key").write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
    stem.with_suffix(".crt").write_bytes(certificate.public_bytes(pem))
