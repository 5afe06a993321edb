"""`--passphrase`: strangers can't make things on a public server. Joining and playing never need it."""

import hmac
import unicodedata

from flask import request

from courtclerk_api import limits
from courtclerk_api.services import services
from courtclerk_rules.refusal import Unidentified

HEADER = "X-Court-Clerk-Passphrase"
MAKING = frozenset(
    (
        "create_table",
        "import_table",
        "create_club",
        "import_club",
        "import_book",
        "create_blank_book",
        "copy_book",
        "keep_table_book",
    )
)
"""By the operations' ids. "Play again" is playing."""


def require_for_making() -> None:
    wanted = services().settings.passphrase
    if not wanted or (request.endpoint or "").rpartition(".")[2] not in MAKING or request.method != "POST":
        return
    sent = request.headers.get(HEADER)
    if not sent:
        raise Unidentified("passphrase-needed", "This server needs its passphrase for that. Ask its host.")
    # WSGI gives a header's bytes as Latin-1.
    if not hmac.compare_digest(_plain(sent.encode("latin-1").decode(errors="replace")), _plain(wanted)):
        limits.spend("passphrases")
        raise Unidentified("wrong-passphrase", "That isn't this server's passphrase.")
    limits.allow_guess("passphrases")


def _plain(text: str) -> bytes:
    return unicodedata.normalize("NFC", text.strip()).encode(errors="replace")
