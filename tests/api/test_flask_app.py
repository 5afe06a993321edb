"""The application by itself, without gunicorn or a worker."""

import json

import pytest
from flask import abort, request

from courtclerk_api.app import create_app
from courtclerk_tables.settings import Settings
from tests.support.redis_server import RedisServer


@pytest.fixture(scope="module")
def store_url(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as store:
        yield store.url


@pytest.fixture
def app(store_url):
    return create_app(Settings(redis_url=store_url, rate_limit=False))


def clerk_of_a_game(app):
    client = app.test_client()
    opened = client.post("/api/v1/tables", json={"game": "blind-justice", "players": ["Ana", "Ben"]}).json
    client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {opened['token']}"
    table = f"/api/v1/tables/{opened['code']}"
    assert client.post(f"{table}/start").status_code == 200
    return client, table


def test_a_hook_can_deny_a_command_and_a_file(app):
    app.before_request(lambda: abort(403) if request.path.endswith(("/transfer", "/sw.js")) else None)
    client, table = clerk_of_a_game(app)
    assert client.post(f"{table}/blind-justice/transfer", json={"payee": 0, "amount": 5}).status_code == 403
    assert client.get(table).json["state"]["firms"][0]["cash"] == 50_000
    assert client.get("/sw.js").status_code == 403


def test_a_stream_works_under_another_server(app):
    client, table = clerk_of_a_game(app)
    with client.get(f"{table}/stream") as stream:
        views = (json.loads(event[6:]) for event in stream.response if event.startswith(b"data: "))
        assert next(views)["clerk"]["online"]
        client.post(f"{table}/blind-justice/transfer", json={"payee": 0, "amount": 5})
        assert next(views)["state"]["firms"][0]["cash"] == 50_005
    assert not client.get(table).json["clerk"]["online"]


def test_the_apps_files_are_packed_and_cached_by_their_kind(app):
    client = app.test_client()
    script = client.get("/").text.split(' src="/assets/')[1].partition('"')[0]
    with client.get(f"/assets/{script}", headers={"Accept-Encoding": "gzip"}) as asset, client.get("/sw.js") as worker:
        assert (asset.content_encoding, asset.mimetype, asset.cache_control.immutable) == (
            "gzip",
            "text/javascript",
            True,
        )
        assert worker.headers["Cache-Control"] == "no-cache"
        assert client.get("/sw.js", headers={"If-None-Match": worker.headers["ETag"]}).status_code == 304
    for missing in ("/assets/none.js", "/assets", "/assets/..%2f..%2f__init__.py", "/%00", "/" + "a" * 400):
        assert client.get(missing).json["code"] == "not-found"
