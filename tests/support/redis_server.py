import shutil
import subprocess

import redis

from tests.support.waiting import free_port, until


class RedisServer:
    """A server on loopback that is not the product's own, as a host would give with `--redis-url`."""

    def __init__(self, folder, *settings, program=None):
        self.folder, self.port, self.settings, self.program = folder, free_port(), settings, program
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def __enter__(self):
        program = self.program or shutil.which("redis-server") or shutil.which("valkey-server")
        assert program, "redis-server is not on PATH; `make test` provides one"
        settings = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", "", "--appendonly", "yes"]
        self.process = subprocess.Popen(
            [program, *settings, *self.settings], cwd=self.folder, stdout=subprocess.DEVNULL
        )
        until(lambda: self.client().ping(), ignoring=redis.RedisError)
        return self

    def __exit__(self, *error):
        self.process.terminate()
        self.process.wait()

    def client(self):
        return redis.Redis.from_url(self.url)
