"""Our libraries with no game: the least that a command can cost on gunicorn, Flask, flask-smorest and the store.

It answers what the driver sends. A command reads a view from the store, writes it back and sends it to the streams.
"""

import gc
import secrets
import time
from queue import SimpleQueue

from flask import Flask, Response
from flask_smorest import Api, Blueprint
from marshmallow import Schema, fields

from courtclerk_tables.store import connect


class Transfer(Schema):
    payee = fields.Integer()
    amount = fields.Integer()


def create_app(store_url):
    """The store's `bare:view` is a real view's JSON, from after its `version`."""
    redis, routes, streams = connect(store_url), Blueprint("tables", __name__, url_prefix="/api/v1/tables"), {}
    load = redis.register_script("return redis.call('HMGET', KEYS[1], 'version', 'view')")
    commit = redis.register_script("return redis.call('HSET', KEYS[1], 'version', ARGV[1], 'view', ARGV[2])")

    @routes.post("")
    def open_table():
        code = secrets.token_hex(3)
        streams[code] = []
        commit([f"bare:{code}"], [0, redis.get("bare:view")])
        return {"code": code, "token": code}

    @routes.post("/<code>/<any(displays, seats, start):step>")
    def set_up(code, step):
        return {"token": code, "version": 0}

    @routes.get("/<code>/stream")
    def stream(code):
        streams[code].append(events := SimpleQueue())
        events.put(b'data: {"version":0}\n\n')
        return Response(iter(events.get, None), content_type="text/event-stream")

    @routes.post("/<code>/blind-justice/transfer")
    @routes.arguments(Transfer())
    @routes.response(200)
    def transfer(body, code):
        version, rest = load([f"bare:{code}"])
        commit([f"bare:{code}"], [int(version) + 1, rest])
        view = b'{"version":%d,%s' % (int(version) + 1, rest)
        for events in streams[code]:
            events.put(b"data: %s\n\n" % view)
        time.sleep(0)
        return Response(view, content_type="application/json")

    app = Flask(__name__)
    app.config.update(API_TITLE="Bare", API_VERSION="1", OPENAPI_VERSION="3.1.0")
    Api(app).register_blueprint(routes)
    gc.freeze()
    return app
