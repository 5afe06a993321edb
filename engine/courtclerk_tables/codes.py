"""Short codes for people to type, and tokens for phones to keep."""

import base64
import hashlib
import secrets
import unicodedata

# No character that passes for another (0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V).
ALPHABET = "ACDEFHJKMNPRTWXY3479"
CODE_LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str:
    return "".join(unicodedata.normalize("NFKC", typed).replace("-", " ").split()).upper()


def digest(secret: str) -> str:
    return hashlib.blake2b(secret.encode(errors="replace"), digest_size=16).hexdigest()


def new_token(code: str, seed: bytes, request_identity: str | None) -> str:
    """A request with an idempotency key can be given the same token again, though only its hash is stored."""
    source = (request_identity or secrets.token_hex(24)).encode()
    secret = hashlib.blake2b(source, key=seed, person=b"token", digest_size=24).digest()
    return f"{code}.{base64.urlsafe_b64encode(secret).decode()}"


def table_of(token: str) -> str:
    return token.partition(".")[0]


def token_digest(token: str) -> str:
    # Without the table's code, so that "play again" can carry the same people to a new table.
    return digest(token.partition(".")[2])


def token_at(code: str, token: str) -> str:
    return f"{code}.{token.partition('.')[2]}"
