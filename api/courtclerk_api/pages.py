"""The app's one page, at each address that the app has a screen for."""

from flask import Blueprint, Response, request

from courtclerk_api import first_screen, page_language
from courtclerk_api.app_build import built_folder, built_page
from courtclerk_api.guards import APP_POLICY
from courtclerk_api.host import reach
from courtclerk_api.services import services
from courtclerk_rules.refusal import Refusal
from courtclerk_tables import codes

pages = Blueprint("pages", __name__)

SCREENS = "any(t, new, screen, books, trial, trust, club, shelf, host, go)"


class NotBuilt(Refusal):
    status = 503


@pages.get("/")
@pages.get(f"/<{SCREENS}:screen>")
@pages.get(f"/<{SCREENS}:screen>/<path:rest>")
def app_page(screen: str = "", rest: str = "") -> Response:
    language = page_language.wanted()
    response = _page_in(language, screen, rest)
    page_language.mark(response, language)
    return response


def _page_in(language: str, screen: str, rest: str) -> Response:
    if not (page := built_page(language)):
        raise NotBuilt("service-unavailable", "The app hasn't been built. Run `make app` in the checkout.")
    if screen in ("t", "trust") and (code := codes.read_code(rest.partition("/")[0])):
        extras = first_screen.extras_for(code, screen, built_folder(), language)
        page = page.replace("</head>", f"{extras}</head>", 1)
        return Response(page, mimetype="text/html", headers={"Cache-Control": "no-store"})
    response = Response(page, mimetype="text/html")
    if screen == "go" and (name := reach.noted(services().settings, reach.ANNOUNCED)):
        # This page tries the announced name, to see if the phone can look it up.
        response.headers["Content-Security-Policy"] = f"{APP_POLICY} {reach.at(services().settings, name)}"
    response.add_etag()
    response.make_conditional(request)
    return response
