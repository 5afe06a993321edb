"""The app as it was built. It is read afresh each time, because it may be built again while the server runs."""

import re
from contextlib import suppress
from pathlib import Path

from courtclerk_api.services import services
from courtclerk_api.static_files import app_folder

_ENTRY_SCRIPT = re.compile(r'<script type="module"[^>]* src="([^"]+)"')


def built_folder() -> Path:
    return Path(app_folder(services().settings))


def built_page() -> str:
    with suppress(OSError):
        return (built_folder() / "index.html").read_text("utf-8")
    return ""


def app_build() -> str:
    """The entry script's name holds a hash of the whole app. A page with another one is out of date."""
    found = _ENTRY_SCRIPT.search(built_page())
    return found[1] if found else ""
