"""The built app, and the page for the API reference."""

import gzip
import mimetypes
import re
from functools import lru_cache
from importlib.resources import files
from pathlib import Path

from flask import Blueprint, Response, abort, request
from werkzeug.security import safe_join

from courtclerk_api.services import services

pages = Blueprint("app", __name__)

_TYPES = {".js": "text/javascript", ".webmanifest": "application/manifest+json"}
_ALREADY_PACKED = (".png", ".mp4", ".webm", ".woff2")
_ENTRY_SCRIPT = re.compile(rb'<script type="module"[^>]* src="([^"]+)"')


def _folder() -> str:
    return services().settings.app_dir or str(files("courtclerk_pwa") / "static")


@lru_cache(maxsize=256)
def _contents(path: Path, changed_ns: int) -> tuple[bytes, bytes]:
    plain = path.read_bytes()
    return plain, plain if path.suffix in _ALREADY_PACKED else gzip.compress(plain, mtime=0)


def _find(name: str) -> tuple[bytes, bytes] | None:
    joined = safe_join(_folder(), name)
    try:
        return _contents(Path(joined), Path(joined).stat().st_mtime_ns) if joined else None
    except (OSError, ValueError):
        return None


def app_build() -> str:
    """The entry script's name holds a hash of the whole app. A page with another one is out of date."""
    page = _find("index.html")
    found = _ENTRY_SCRIPT.search(page[0]) if page else None
    return found[1].decode() if found else ""


def _serve(name: str) -> Response:
    found = _find(name)
    if found is None:
        abort(404)
    plain, packed = found
    media_type = _TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0]
    response = Response(plain, mimetype=media_type, headers={"Vary": "Accept-Encoding"})
    if packed is not plain and request.accept_encodings["gzip"]:
        response.set_data(packed)
        response.headers["Content-Encoding"] = "gzip"
    response.headers["Cache-Control"] = "max-age=31536000, immutable" if name.startswith("assets/") else "no-cache"
    response.add_etag()
    response.make_conditional(request, accept_ranges=packed is plain, complete_length=len(plain))
    return response


@pages.get("/")
@pages.get("/<any(t, new, screen, books, trial, trust):screen>")
@pages.get("/<any(t, new, screen, books, trial, trust):screen>/<path:rest>")
def app_page(screen: str = "", rest: str = "") -> Response:
    if _find("index.html") is None:
        abort(503, "The app hasn't been built. Run `make app` in the checkout.")
    return _serve("index.html")


@pages.get("/api/docs")
def reference_page() -> Response:
    return _serve("reference/index.html")


@pages.get("/<name>")
@pages.get("/<any(assets, icons, reference):folder>/<name>")
def app_file(name: str, folder: str = "") -> Response:
    return _serve(f"{folder}/{name}".lstrip("/"))
