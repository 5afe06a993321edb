"""Each request is answered in the language that its `Accept-Language` asks for."""

from contextlib import ExitStack

from flask import Flask, Response, g, request

from courtclerk_speech.languages import best_language, current_language, speaking


def install(app: Flask) -> None:
    """Before the other hooks, since they can refuse."""

    @app.before_request
    def listen() -> None:
        # Not `best_match`, which for `de-AT, en;q=0.5` prefers the exact `en` to `de`.
        wanted = best_language(tag for tag, quality in request.accept_languages if quality)
        g.language = ExitStack()
        g.language.enter_context(speaking(wanted))

    @app.teardown_request
    def fall_silent(error: BaseException | None) -> None:
        if "language" in g:
            g.pop("language").close()


def name_language(response: Response) -> Response:
    """For a reply that holds words of the server's."""
    response.headers["Content-Language"] = current_language()
    response.vary.add("Accept-Language")
    return response
