"""The product, started as a host starts it."""

import contextlib
import json
import os
import re
import signal
import subprocess
import sys

import psutil
import redis
import requests

from tests.support.waiting import free_port, until

COURTCLERK = [sys.executable, "-m", "courtclerk"]


class Process:
    """One `courtclerk` command and all that it starts."""

    def __init__(self, folder, *arguments, environment=None, command=COURTCLERK):
        self.folder, self.command = folder, [*command, *map(str, arguments)]
        self.environment = {**os.environ, **(environment or {})}
        self.log, self.groups = folder / f"{arguments[0]}-{id(self)}.log", []

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        if self.process.poll() is None:
            self.stop()
        self.kill_all()

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command,
                cwd=self.folder,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        self.groups.append(self.process.pid)
        return self

    def stop(self):
        self.process.terminate()
        return self.process.wait(20)

    def kill_all(self):
        while self.groups:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self.groups.pop(), signal.SIGKILL)
        self.process.wait()

    def output(self):
        return self.log.read_text()

    def family(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def part(self, name):
        """`store`, `api-master`, `api`, `timers` or `push`, as a psutil process."""

        def find():
            for child in psutil.Process(self.process.pid).children():
                words = " ".join(child.cmdline())
                if "gunicorn" in words and name.startswith("api"):
                    return child if name == "api-master" else next(iter(child.children()), None)
                if words.endswith(f"courtclerk_worker {name}") or (name == "store" and "-server" in child.name()):
                    return child
            return None

        return until(find, ignoring=psutil.Error)


class Server(Process):
    def __init__(self, folder, *flags, mode="serve", rate_limit=False, port=None, **how):
        self.port, self.data_dir = port or free_port(), folder / "data"
        self.url = f"http://127.0.0.1:{self.port}"
        flags += ("--data-dir", self.data_dir) if mode == "serve" else ()
        flags += () if rate_limit else ("--no-rate-limit",)
        super().__init__(folder, mode, "--host", "127.0.0.1", "--port", self.port, *flags, **how)

    def start(self):
        before = len(self.output()) if self.log.exists() else 0
        super().start()

        def announced():
            assert self.process.poll() is None, self.output()
            return any(words in self.output()[before:] for words in ("Ctrl-C", "is listening"))

        until(announced, seconds=120)
        return self

    def host_key(self):
        return re.findall(r"/host#(\S+)", self.output())[-1]

    def as_host(self, method, path="", **more):
        key = {"Authorization": f"Bearer {self.host_key()}"}
        return requests.request(method, f"{self.url}/api/v1/host{path}", headers=key, timeout=60, **more)

    def wait_healthy(self):
        until(lambda: requests.get(f"{self.url}/healthz", timeout=5).ok, ignoring=requests.RequestException)

    def store(self):
        return redis.Redis.from_url(json.loads((self.data_dir / "running.json").read_text())["redis_url"])

    def run(self, *arguments):
        """Another `courtclerk` command on the same data folder."""
        command = [*COURTCLERK, *map(str, arguments), "--data-dir", str(self.data_dir)]
        return subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60, env=self.environment
        )
