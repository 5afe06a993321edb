"""Two API servers and two workers on one Redis, behind the nginx configuration that the docs give."""

import re
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace

import requests

from tests.faults.load import Load, jury_in_progress, wait_for_one_verdict
from tests.support.client import checked, problem, started
from tests.support.redis_server import RedisServer
from tests.support.server import Process, Server
from tests.support.waiting import free_port, until

HOSTING = Path(__file__).parents[2] / "docs/hosting.md"


@contextmanager
def nginx(folder, port, upstream_ports):
    site = re.search(r"```nginx\n(.*?)```", HOSTING.read_text(), re.S)[1]
    site = re.sub(r"listen .*;", f"listen 127.0.0.1:{port};", re.sub(r"\s*ssl_certificate.*", "", site))
    for documented, actual in zip((":8001", ":8002"), upstream_ports, strict=True):
        site = site.replace(documented, f":{actual}")
    scratch = "".join(f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    settings = f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}}"
    (folder / "nginx.conf").write_text(f"{settings} http {{ access_log off; {scratch} {site} }}")
    program = shutil.which("nginx") or "/usr/sbin/nginx"
    process = subprocess.Popen([program, "-p", folder, "-e", folder / "nginx.log", "-c", folder / "nginx.conf"])
    try:
        yield
    finally:
        process.terminate()
        process.wait()


def test_a_table_spans_servers_and_outlives_one_of_each(tmp_path):
    port = free_port()
    front = SimpleNamespace(url=f"http://127.0.0.1:{port}")
    with ExitStack() as stack:
        store = stack.enter_context(RedisServer(tmp_path))
        shared = ("--redis-url", store.url)
        workers = [stack.enter_context(Process(tmp_path, "worker", *shared)) for _ in range(2)]
        apis = [stack.enter_context(Server(tmp_path, *shared, "--public-url", front.url, mode="api")) for _ in range(2)]
        stack.enter_context(nginx(tmp_path, port, [api.port for api in apis]))
        until(lambda: requests.get(f"{front.url}/healthz").ok, ignoring=requests.RequestException)

        clerk = started(front)
        ana, ben = clerk.join("Ana").at(apis[0].url), clerk.join("Ben").at(apis[1].url)
        assert checked(ana.request("GET", "lobby"))["join_url"] == f"{front.url}/t/{clerk.code}"
        checked(clerk.request("POST", "lock", {}, headers={"Origin": front.url}))
        with Load(front) as load, ana.stream() as first, ben.stream() as second:
            with clerk.stream() as proxied:
                proxied.until(lambda view: view["seats"][0]["online"] and view["seats"][1]["online"])
                version = ana.send("end-turn")["version"]
                for stream in (first, second, proxied):
                    stream.until(lambda view: view["version"] == version)
            for api in apis:
                checked(clerk.at(api.url).attempt("transfer", key="once", payee=2, amount=1))
            assert clerk.state()["firms"][2]["cash"] == 50_001

            juries = [jury_in_progress(front) for _ in range(3)]
            apis[0].kill_all()
            workers[0].kill_all()
            load.gets_on()
            for jury in juries:
                wait_for_one_verdict(jury)
            with ana.at(front.url).stream() as reopened:
                version = ben.send("end-turn")["version"]
                reopened.until(lambda view: view["version"] == version)
                second.until(lambda view: view["version"] == version)

        store.process.kill()
        store.process.wait()
        problem(ben.attempt("end-turn"), 503, "store-unreachable")
        problem(requests.get(f"{apis[1].url}/healthz"), 503)
