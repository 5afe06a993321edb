"""Each request is answered in the language that its `Accept-Language` asks for."""

from functools import lru_cache

from flask import Flask, Response, request
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from courtclerk_speech.languages import best_language, current_language, speak


def install(app: Flask) -> None:
    """Before the other hooks, since they can refuse."""
    app.before_request(lambda: speak(_asked_for(request.environ.get("HTTP_ACCEPT_LANGUAGE"))))
    app.teardown_request(lambda error: speak())


@lru_cache(256)
def _asked_for(header: str | None) -> str:
    """A phone sends the same header every time."""
    # Not `best_match`, which for `de-AT, en;q=0.5` prefers the exact `en` to `de`.
    return best_language(tag for tag, quality in parse_accept_header(header, LanguageAccept) if quality)


def name_language(response: Response) -> Response:
    """For a reply that holds words of the server's."""
    response.headers["Content-Language"] = current_language()
    response.vary.add("Accept-Language")
    return response
