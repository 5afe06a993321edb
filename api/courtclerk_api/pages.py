"""The app's one page, at each address that the app has a screen for."""

import re
from contextlib import suppress
from pathlib import Path

from flask import Blueprint, Response, abort, request

from courtclerk_api.services import services
from courtclerk_api.static_files import app_folder

pages = Blueprint("pages", __name__)

SCREENS = "any(t, new, screen, books, trial, trust, club, shelf)"
_ENTRY_SCRIPT = re.compile(rb'<script type="module"[^>]* src="([^"]+)"')


def _built_page() -> bytes:
    with suppress(OSError):
        return Path(app_folder(services().settings), "index.html").read_bytes()
    return b""


def app_build() -> str:
    """The entry script's name holds a hash of the whole app. A page with another one is out of date."""
    found = _ENTRY_SCRIPT.search(_built_page())
    return found[1].decode() if found else ""


@pages.get("/")
@pages.get(f"/<{SCREENS}:screen>")
@pages.get(f"/<{SCREENS}:screen>/<path:rest>")
def app_page(screen: str = "", rest: str = "") -> Response:
    page = _built_page() or abort(503, "The app hasn't been built. Run `make app` in the checkout.")
    response = Response(page, mimetype="text/html")
    response.add_etag()
    response.make_conditional(request)
    return response
