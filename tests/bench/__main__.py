"""`make bench`. docs/performance.md has the method and the figures."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psutil
import requests

from tests.bench.classroom import classroom
from tests.bench.clubs import clubs
from tests.bench.computer_tables import computer_tables
from tests.bench.felt import felt_speed
from tests.bench.neighbours import neighbours
from tests.bench.restoring import restoring
from tests.faults.load import jury_in_progress, wait_for_one_verdict
from tests.support.client import started
from tests.support.server import Process, Server
from tests.support.waiting import free_port, until

DRIVER = Path(__file__).parent / "driver"
LONGEST_SCENARIO_SECONDS = 300


@contextmanager
def peer_server():
    port = free_port()
    process = subprocess.Popen(["node", "peer-server.cjs", str(port)], cwd=DRIVER, stdout=subprocess.DEVNULL)
    try:
        until(lambda: requests.get(f"http://127.0.0.1:{port}/games", timeout=5).ok, ignoring=requests.RequestException)
        yield f"http://127.0.0.1:{port}"
    finally:
        process.kill()
        process.wait()


def drive(scenario, server, *peer, meanwhile=lambda: None):
    with subprocess.Popen(
        ["node", "drive.js", scenario, server.url, *peer], cwd=DRIVER, stdout=subprocess.PIPE
    ) as driver:
        for _ in range(LONGEST_SCENARIO_SECONDS // 5):
            try:
                return json.loads(driver.communicate(timeout=5)[0])
            except subprocess.TimeoutExpired:
                meanwhile()
        driver.kill()
    raise TimeoutError(scenario)


def stolen_share(before, after):
    """Of the time that this machine had work to do, the part that its host gave to others."""
    spent = {name: value - getattr(before, name) for name, value in after._asdict().items()}
    return spent.get("steal", 0) / (sum(spent.values()) - spent["idle"] - spent.get("iowait", 0))


def against_peer(scenario, server, unit):
    lines = []
    for peer_state in ("fields", "string"):
        with peer_server() as peer:
            before = psutil.cpu_times()
            found = drive(scenario, server, peer, peer_state)
            stolen = stolen_share(before, psutil.cpu_times())
        (low, ratio, high), sizes = found["ratios"], " and ".join(f"{size:.0f}" for size in found["bytes"])
        lines.append(
            f"\n  {ratio:.2f}x the {peer_state} peer's, quartiles {low:.2f} and {high:.2f} ({found['ours']:.2f} "
            f"against {found['peer']:.2f} {unit}; views of {sizes} bytes; {stolen:.0%} of CPU time stolen)"
        )
    return "".join(lines)


def disk_sync_ms(folder):
    """Of about as many bytes as a command adds to the store's log."""
    times = []
    with (folder / "synced").open("ab", buffering=0) as log:
        for _ in range(500):
            began = time.perf_counter()
            log.write(b"x" * 3000)
            os.fdatasync(log.fileno())
            times.append(time.perf_counter() - began)
            time.sleep(0.001)
    return statistics.median(times) * 1000


def latency(server):
    return f"{against_peer('latency', server, 'ms')}\n  a bare disk sync takes {disk_sync_ms(server.folder):.2f} ms"


def throughput(server):
    return against_peer("throughput", server, "a second")


def bare_stack(server):
    """The same two measures of `bare_app`, which shows how much of them is ours."""
    clerk = started(server, players=["Ana", "Ben", "Cy", "Dee"])
    display = clerk.display()
    clerk.send("transfer", payee=0, amount=1)
    view = {name: value for name, value in display.view().items() if name != "version"}
    server.store().set("bare:view", json.dumps(view, separators=(",", ":"))[1:])
    port, store = free_port(), server.store().connection_pool.connection_kwargs["path"]
    flags = [f"--bind=127.0.0.1:{port}", "--worker-class=gevent", "--keep-alive=75", "--graceful-timeout=1"]
    app = [f"--pythonpath={DRIVER.parents[2]}", f"tests.bench.bare_app:create_app('unix://{store}')"]
    with Process(
        server.folder, "--no-control-socket", *flags, *app, command=[sys.executable, "-m", "gunicorn"]
    ) as bare:
        bare.url = f"http://127.0.0.1:{port}"
        until(lambda: requests.get(bare.url, timeout=5).status_code == 404, ignoring=requests.RequestException)
        return against_peer("latency", bare, "ms") + against_peer("throughput", bare, "a second")


def ageing(server):
    found = drive("ageing", server)
    old, young = found["old"], found["young"]
    return f"{old / young:.2f}x ({old:.2f} ms near the 5,000th command, {young:.2f} near the 50th)"


def timers(server):
    samples = []

    def weigh():
        memory = [process.memory_full_info() for process in (psutil.Process(server.process.pid), *server.family())]
        samples.append((sum(each.pss for each in memory) / 1e6, sum(each.rss for each in memory) / 1e6))

    before = psutil.cpu_times()
    found = drive("timers", server, meanwhile=weigh)
    stolen, (pss, rss) = stolen_share(before, psutil.cpu_times()), max(samples)
    return (
        f"p99 {found['p99']} ms late at the last phone, median {found['median']}, earliest {found['earliest']}, "
        f"of {found['count']}; memory at most {pss:.0f} MB PSS ({rss:.0f} MB RSS); {stolen:.0%} of CPU time stolen"
    )


def restarts(server):
    def seconds(work):
        began = time.monotonic()
        work()
        return time.monotonic() - began

    stops, starts, recoveries = [], [], []
    for _ in range(5):
        with started(server).stream():
            stops.append(seconds(server.stop))
        starts.append(seconds(server.start))
        jury = jury_in_progress(server, 1)
        server.kill_all()
        time.sleep(1)
        recoveries.append(seconds(lambda jury=jury: (server.start(), wait_for_one_verdict(jury))))
    figures = {"ready": starts, "stopped": stops, "an overdue jury ended after a kill, from the new start,": recoveries}
    return "; ".join(
        f"{what} in {statistics.median(times):.2f} s (worst {max(times):.2f})" for what, times in figures.items()
    )


GENERAL = (felt_speed, neighbours, restoring, latency, throughput, bare_stack, ageing, timers, restarts)
SCENARIOS = {scenario.__name__: scenario for scenario in (*GENERAL, clubs, classroom, computer_tables)}

if __name__ == "__main__":
    for name in sys.argv[1:] or SCENARIOS:
        # Not the temporary folder, which may be in memory, where a sync costs nothing.
        with tempfile.TemporaryDirectory(dir=DRIVER / "node_modules") as folder, Server(Path(folder)) as running:
            print(f"{name}: {SCENARIOS[name](running)}", flush=True)
