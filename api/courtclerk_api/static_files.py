"""The built app's files, and the page for the API reference."""

from importlib.resources import files
from typing import NoReturn, cast

from flask import Blueprint, Response, abort, request, send_from_directory
from whitenoise import WhiteNoise

from courtclerk_tables.settings import Settings


def app_folder(settings: Settings) -> str:
    return settings.app_dir or str(files("courtclerk_pwa") / "static")


def routes(settings: Settings) -> Blueprint:
    """The routes hand over to WhiteNoise, so that a file passes the same hooks as any other request."""
    static = Blueprint("static_files", __name__)
    served = WhiteNoise(
        _no_such_file,
        app_folder(settings),
        # The app may be built again while the server runs.
        autorefresh=True,
        max_age=None,
        immutable_file_test=r"^/assets/",
        allow_all_origins=False,
        mimetypes={".webmanifest": "application/manifest+json"},
    )

    @static.get("/<name>")
    @static.get("/<any(assets, icons, reference):folder>/<name>")
    def app_file(name: str, folder: str = "") -> Response:
        return cast(Response, Response.from_app(served, request.environ))

    @static.get("/api/docs")
    def reference_page() -> Response:
        return send_from_directory(app_folder(settings), "reference/index.html")

    return static


def _no_such_file(environ: object, start_response: object) -> NoReturn:
    abort(404)
