"""Which of the app's languages a browser gets. The build has made a copy of the app in each."""

from flask import Response, request

from courtclerk_api.app_build import ENGLISH, built_languages

CHOICE = "language"
"""The name of both the parameter that chooses a language and the cookie that keeps the choice."""

KEPT_SECONDS = 400 * 24 * 3600


def wanted() -> str:
    """What the player chose, or else the first of the browser's languages that the app has."""
    built = {code.lower(): code for code in built_languages()}
    accepted = [tag for tag, quality in request.accept_languages if quality > 0]
    wishes = [request.args.get(CHOICE, ""), request.cookies.get(CHOICE, "")]
    wishes += [wish for tag in accepted for wish in (tag, tag.partition("-")[0])]
    return next((built[wish.lower()] for wish in wishes if wish.lower() in built), ENGLISH)


def mark(response: Response, language: str) -> None:
    response.content_language.add(language)
    response.vary.update(("Accept-Language", "Cookie"))
    if request.args.get(CHOICE, "").lower() == language.lower():
        # Set here and not by the app, because Safari forgets within a week what a script has stored.
        response.set_cookie(CHOICE, language, max_age=KEPT_SECONDS, samesite="Lax")
