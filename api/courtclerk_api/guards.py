"""What every request and reply passes through: the cross-site check, safety headers and the request log."""

import logging
import time
from urllib.parse import urlsplit

from flask import Flask, Response, redirect, request
from werkzeug.wrappers import Response as AnyResponse

from courtclerk_rules.refusal import Forbidden
from courtclerk_tables.settings import Settings

log = logging.getLogger("courtclerk.requests")

_NOTHING_ELSE = "default-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
APP_POLICY = (
    f"{_NOTHING_ELSE}; script-src 'self'; style-src 'self'; img-src 'self' data:; media-src 'self' data:; "
    "font-src 'self'; manifest-src 'self'; worker-src 'self'; connect-src 'self'"
)


def install(app: Flask, settings: Settings) -> None:
    public_host = urlsplit(settings.public_url).netloc if settings.public_url else None
    https_only = settings.certificate is not None and settings.authority is None

    @app.before_request
    def screen() -> AnyResponse | None:
        environ = request.environ
        environ["courtclerk.began"] = time.perf_counter()
        if https_only and not request.is_secure and request.path != "/healthz":
            return redirect(request.url.replace("http:", "https:", 1), 308)
        if environ["REQUEST_METHOD"] not in ("GET", "HEAD", "OPTIONS"):
            origin = environ.get("HTTP_ORIGIN")
            foreign = origin is not None and origin.partition("://")[2] not in (request.host, public_host)
            if foreign or environ.get("HTTP_SEC_FETCH_SITE") in ("cross-site", "same-site"):
                raise Forbidden("cross-site", "Another site can't send requests here. Open Court Clerk's own page.")
        return None

    @app.after_request
    def finish(response: Response) -> Response:
        headers = response.headers
        headers.add("X-Content-Type-Options", "nosniff")
        if request.path.startswith("/api/v1/"):
            headers.add("Content-Security-Policy", _NOTHING_ELSE)
            headers.setdefault("Cache-Control", "no-store")
        else:
            # With a local authority, the page on plain http tries this server's HTTPS to see if it is trusted.
            probe = f" https://{request.host}" if settings.authority else ""
            headers.add("Content-Security-Policy", APP_POLICY + probe)
            headers.add("Referrer-Policy", "same-origin")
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
