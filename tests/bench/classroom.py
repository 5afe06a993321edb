"""Forty phones behind one address, with the rate limits on: they join at once, and tender in a jury's last second."""

import asyncio
import json
import secrets
import statistics
import time
from collections import Counter

from tests.support.server import Server
from tests.support.teams import open_teams

PHONES = 40
JURY_SECONDS = 2
JURIES = 5
PATIENCE_SECONDS = 30
# The seconds before the deadline at which a jury's first and last tenders leave.
RUSHES = {"spread over the last second": (1, 0.05), "all at once, 0.25 s before the end": (0.25, 0.25)}


class Phone:
    """Asks what the app asks, on a connection for its stream and one for the rest."""

    def __init__(self, port, code, statuses):
        self.port, self.code, self.statuses = port, code, statuses
        self.table, self.token, self.seat = f"/api/v1/tables/{code}", None, None
        self.verdict_seen, self.view_bytes = asyncio.Queue(), 0

    async def connect(self):
        return await asyncio.open_connection("127.0.0.1", self.port)

    def head(self, method, path, version="1.1", length=0):
        lines = [f"{method} {path} HTTP/{version}", f"Host: 127.0.0.1:{self.port}", "X-Court-Clerk: 1"]
        lines += [f"Idempotency-Key: {secrets.token_hex(16)}", f"X-Court-Clerk-Mark: {secrets.token_hex(4)}"]
        lines += [f"Authorization: Bearer {self.token}"] if self.token else []
        lines += ["Content-Type: application/json", f"Content-Length: {length}"] if length else []
        return "\r\n".join([*lines, "", ""]).encode()

    async def ask(self, method, path, body=None, connection=None):
        reader, writer = connection or await self.connect()
        sent = json.dumps(body).encode() if body else b""
        writer.write(self.head(method, path, "1.0", len(sent)) + sent)
        head, _, reply = (await reader.read()).partition(b"\r\n\r\n")
        writer.close()
        self.statuses[status := int(head.split()[1])] += 1
        return status, reply

    async def join(self, name, visits):
        for _ in range(visits):
            for path in (f"/t/{self.code}", f"{self.table}/stream", f"{self.table}/lobby"):
                await self.ask("GET", path)
        status, reply = await self.ask("POST", f"{self.table}/seats", {"name": name})
        if status == 201:
            admission = json.loads(reply)
            self.token, self.seat = admission["token"], admission["seat"]

    async def follow(self):
        reader, writer = await self.connect()
        writer.write(self.head("GET", f"{self.table}/stream", "1.0"))
        try:
            async for line in reader:
                self.view_bytes = max(self.view_bytes, len(line))
                if b'"kind":"verdict"' in line:
                    self.verdict_seen.put_nowait(time.time())
        finally:
            writer.close()

    async def tender(self, at, amount):
        """Gives when it left, which on a busy machine is later than was meant."""
        connection = await self.connect()
        await asyncio.sleep(at - time.time())
        left = time.time()
        await self.ask("POST", f"{self.table}/blind-justice/tender", {"amount": amount}, connection)
        return left


async def jury(clerk, phones, first, last):
    """How many tenders left in time, how many counted, and how late the last phone had the verdict."""
    await asyncio.to_thread(clerk.send, "open-case")
    view = await asyncio.to_thread(clerk.send, "start-jury", demand=100_000)
    deadline, jurors = view["deadline_ms"] / 1000, [phone for phone in phones if phone.seat != view["state"]["turn"]]
    times = [deadline - first + (first - last) * place / (len(jurors) - 1) for place in range(len(jurors))]
    # No two are alike, so the jury runs to its deadline.
    left = await asyncio.gather(*(juror.tender(times[at], 1000 * at) for at, juror in enumerate(jurors)))
    seen = await asyncio.gather(*(phone.verdict_seen.get() for phone in phones))
    counted = len((await asyncio.to_thread(clerk.state))["trial"]["room"]["ballots"])
    await asyncio.to_thread(clerk.send, "accept-verdict")
    return sum(moment < deadline for moment in left), counted, max(seen) - deadline


async def lesson(server):
    clerk, statuses = open_teams(server, 4, cards="app", jury_seconds=JURY_SECONDS), Counter()
    phones = [Phone(server.port, clerk.code, statuses) for _ in range(PHONES)]
    began = time.monotonic()
    await asyncio.gather(*(phone.join(f"Pupil {number}", visits=4) for number, phone in enumerate(phones)))
    joined = sum(phone.token is not None for phone in phones)
    lines = [f"{joined} of {PHONES} joined in {time.monotonic() - began:.1f} s, each after opening the page 4 times"]
    if joined == PHONES:
        streams = [asyncio.create_task(phone.follow()) for phone in phones]
        await asyncio.to_thread(clerk.post, "start")
        for name, rush in RUSHES.items():
            juries = [await asyncio.wait_for(jury(clerk, phones, *rush), PATIENCE_SECONDS) for _ in range(JURIES)]
            in_time, counted, delays = zip(*juries, strict=True)
            lines.append(
                f"{name}: {sum(counted)} counted of {sum(in_time)} sent in time; the verdict reached the last phone "
                f"{statistics.median(delays):.2f} s after the deadline (worst {max(delays):.2f})"
            )
        for stream in streams:
            stream.cancel()
    largest = max(phone.view_bytes for phone in phones)
    lines.append(f"{statuses[429]} of {statuses.total()} requests met a rate limit; views of up to {largest} bytes")
    return "\n  ".join(lines)


def classroom(server):
    """It starts a server of its own, since the other scenarios' has no rate limits."""
    folder = server.folder / "limited"
    folder.mkdir()
    with Server(folder, rate_limit=True) as limited:
        return asyncio.run(lesson(limited))
