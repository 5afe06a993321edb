"""What every request and reply passes through: the cross-site check, safety headers and the request log."""

import logging
import time

from flask import Flask, Response, redirect, request
from redis import RedisError
from werkzeug.wrappers import Request
from werkzeug.wrappers import Response as AnyResponse

from courtclerk_api import bodies, passphrase, problems
from courtclerk_api.services import services
from courtclerk_rules.refusal import Forbidden, Unreadable
from courtclerk_tables import sentinel
from courtclerk_tables.settings import Settings

log = logging.getLogger("courtclerk.requests")

_NOTHING_ELSE = "default-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
APP_POLICY = (
    f"{_NOTHING_ELSE}; script-src 'self'; style-src 'self'; img-src 'self' data:; media-src 'self' data:; "
    "font-src 'self'; manifest-src 'self'; worker-src 'self'; connect-src 'self'"
)
_NO_SNIFFING = ("X-Content-Type-Options", "nosniff")
API_HEADERS = (_NO_SNIFFING, ("Content-Security-Policy", _NOTHING_ELSE), ("Cache-Control", "no-store"))


def needs_https(request: Request, settings: Settings) -> bool:
    """With the host's own certificate, no phone has a reason to be on plain http."""
    own_certificate = settings.certificate is not None and settings.authority is None
    return own_certificate and not request.is_secure and request.path != "/healthz"


def refuse_other_sites(request: Request, settings: Settings) -> None:
    origin = request.environ.get("HTTP_ORIGIN")
    foreign = origin not in (None, settings.public_url) and str(origin).partition("://")[2] != request.host
    if foreign or request.environ.get("HTTP_SEC_FETCH_SITE") in ("cross-site", "same-site"):
        raise Forbidden("cross-site", "Another site can't send requests here. Open Court Clerk's own page.")


def _app_headers(settings: Settings) -> tuple[tuple[str, str], ...]:
    # With a local authority, the page on plain http tries this server's HTTPS to see if it is trusted.
    probe = f" https://{request.host}" if settings.authority else ""
    policy = ("Content-Security-Policy", APP_POLICY + probe)
    return (_NO_SNIFFING, policy, ("Referrer-Policy", "same-origin"), ("Cache-Control", "no-cache"))


def install(app: Flask, settings: Settings) -> None:
    @app.before_request
    def screen() -> AnyResponse | None:
        request.environ["courtclerk.began"] = time.perf_counter()
        if request.environ["SERVER_PROTOCOL"] == "HTTP/1.1" and "Host" not in request.headers:
            raise Unreadable("unreadable-request", "An HTTP/1.1 request needs a Host header.")
        if needs_https(request, settings):
            return redirect(request.url.replace("http:", "https:", 1), 308)
        if request.method not in ("GET", "HEAD", "OPTIONS"):
            refuse_other_sites(request, settings)
        services().arrivals.notice()
        return None

    if settings.passphrase:
        app.before_request(passphrase.require_for_making)

    @app.after_request
    def finish(response: Response) -> Response:
        given = set(response.headers.keys(lower=True))
        for name, value in API_HEADERS if request.path.startswith("/api/v1/") else _app_headers(settings):
            if name.lower() not in given:
                response.headers.add(name, value)
        bodies.discard_unread_after(response)
        if settings.log_requests:
            # The route, not the path: a book's id is as good as a key to it.
            fields = {
                "method": request.method,
                "route": request.url_rule.rule if request.url_rule else None,
                "table": (request.view_args or {}).get("code"),
                "status": response.status_code,
                "ms": round((time.perf_counter() - request.environ["courtclerk.began"]) * 1000, 1),
            }
            log.info("request", extra={"fields": fields})
        return response

    if settings.redis_url.startswith(sentinel.SCHEME):
        # Flask calls these in reverse, so a reply that this replaces still gets its headers.
        app.after_request(_outlast_a_failover)


def _outlast_a_failover(response: Response) -> Response:
    if request.method not in ("GET", "HEAD", "OPTIONS") and response.status_code < 300:
        try:
            sentinel.wait_for_replicas(services().tables.store.redis)
        except RedisError as error:
            return problems.store_down(error)
    return response
