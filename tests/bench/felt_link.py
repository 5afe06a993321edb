"""A relay on loopback that gives one phone a slow network. Unlike a browser's throttling, it delays a stream too."""

import contextlib
import queue
import socket
import threading
import time

from tests.browser.wifi import Wifi

ROUND_TRIP_SECONDS = 0.150
BYTES_A_SECOND = 1_600_000 / 8
PACKET_BYTES = 1460


class SlowLink(Wifi):
    """All connections share the bandwidth, and each new one costs a round trip, as TCP's handshake does."""

    def __init__(self, server):
        self._lock, self._busy_until = threading.Lock(), {"up": 0.0, "down": 0.0}
        super().__init__(server)

    def _carry(self, pair, source, sink):
        direction, packets = "up" if source is pair[0] else "down", queue.SimpleQueue()
        connected_at = time.monotonic() + (ROUND_TRIP_SECONDS if direction == "up" else 0)
        threading.Thread(target=self._deliver, args=(pair, packets, sink), daemon=True).start()
        with contextlib.suppress(OSError):
            while data := source.recv(PACKET_BYTES):
                packets.put((max(self._sent_at(direction, len(data)), connected_at) + ROUND_TRIP_SECONDS / 2, data))
        packets.put(None)

    def _sent_at(self, direction, size):
        with self._lock:
            self._busy_until[direction] = max(self._busy_until[direction], time.monotonic()) + size / BYTES_A_SECOND
            return self._busy_until[direction]

    def _deliver(self, pair, packets, sink):
        with contextlib.suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            for due, data in iter(packets.get, None):
                time.sleep(max(0, due - time.monotonic()))
                sink.sendall(data)
        self._hang_up(pair)
