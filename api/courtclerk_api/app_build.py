"""The app as it was built. It is read afresh each time, because it may be built again while the server runs."""

import re
from contextlib import suppress
from pathlib import Path

from courtclerk_api.services import services
from courtclerk_api.static_files import app_folder

ENGLISH = "en"
_ENTRY_SCRIPT = re.compile(r'<script type="module"[^>]* src="([^"]+)"')


def built_folder() -> Path:
    return Path(app_folder(services().settings))


def built_languages() -> list[str]:
    return [ENGLISH, *(page.name.split(".")[1] for page in built_folder().glob("index.*.html"))]


def in_language(file: str, language: str) -> str:
    """`index.html` is `index.de.html` in German, as the build names it."""
    stem, _, ending = file.rpartition(".")
    return file if language == ENGLISH else f"{stem}.{language}.{ending}"


def built_page(language: str = ENGLISH) -> str:
    with suppress(OSError):
        return (built_folder() / in_language("index.html", language)).read_text("utf-8")
    return ""


def app_build() -> str:
    """The entry script's name holds a hash of the whole app, in every language. A page with another is out of date."""
    found = _ENTRY_SCRIPT.search(built_page())
    return found[1] if found else ""
