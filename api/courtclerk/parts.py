"""The API and the workers, as children of a supervisor."""

import resource
import socket
import sys
from contextlib import suppress

from courtclerk import network
from courtclerk.supervisor import Child, Supervisor
from courtclerk_tables.settings import MAX_STREAMS, Settings

WORKER_KINDS = ("timers", "errands", "push")
MAX_CONNECTIONS = 2 * MAX_STREAMS
# -P: a folder named like one of our imports in the host's working directory must not be imported.
PYTHON = (sys.executable, "-P", "-m")


def api(settings: Settings, listener: socket.socket) -> Child:
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MAX_CONNECTIONS + 1000
    with suppress(ValueError, OSError):
        # The usual 1,024 open files would be the limit on streams.
        resource.setrlimit(
            resource.RLIMIT_NOFILE, (wanted if hard == resource.RLIM_INFINITY else min(wanted, hard), hard)
        )
    options = {
        "bind": f"fd://{listener.fileno()}",
        "config": "python:courtclerk",
        "workers": 1,
        "worker-class": "courtclerk_api.gunicorn_worker.Worker",
        "worker-connections": MAX_CONNECTIONS,
        "graceful-timeout": 1,
        "keep-alive": 75,
        "log-level": "warning",
    }
    flags = [f"--{name}={value}" for name, value in options.items()]
    command = [*PYTHON, "gunicorn", *flags, "--no-control-socket", "courtclerk_api.wsgi:application"]
    return Child("API", command, settings.environment(), (listener.fileno(),))


def worker(settings: Settings, kind: str) -> Child:
    return Child(f"{kind} worker", [*PYTHON, "courtclerk_worker", kind], settings.environment())


def wait_for_api(supervisor: Supervisor, host: str, port: int) -> None:
    def answers() -> bool:
        """Whatever it says: a store that refuses writes has been reported, and may recover."""
        with suppress(OSError), socket.create_connection((network.host_for_ourselves(host), port), 0.5) as connection:
            connection.sendall(b"GET /healthz HTTP/1.0\r\nHost: localhost\r\n\r\n")
            return connection.recv(4096).startswith(b"HTTP/")
        return False

    supervisor.wait_until(answers, lambda child: f"The {child.name} couldn't start. Its error is above.")
