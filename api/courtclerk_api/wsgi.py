"""What gunicorn loads, after gevent has patched the process."""

import gc
import ssl
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from courtclerk_api.app import create_app
from courtclerk_tables import logs
from courtclerk_tables.settings import inherited

logs.configure()
_app = create_app(inherited())
# What is loaded by now lives for good, and a full collection would otherwise walk it in the middle of a command.
gc.collect()
gc.freeze()
gc.set_threshold(20_000)


def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    if isinstance(environ["gunicorn.socket"], ssl.SSLSocket):
        environ["wsgi.url_scheme"] = "https"
    return _app(environ, start_response)
