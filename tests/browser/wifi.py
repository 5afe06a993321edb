"""A relay on loopback between a phone and the server, which fails as Wi-Fi does."""

import contextlib
import socket
import threading


class Wifi:
    def __init__(self, server):
        self.server_port, self.down, self.loses_replies = server.port, False, False
        self.connections, self.stalled = [], set()
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.listener.shutdown(socket.SHUT_RDWR)
        self.listener.close()
        self.drop()

    def drop(self):
        self.down = True
        while self.connections:
            self._hang_up(self.connections.pop())

    def stall(self):
        """Open connections go silent without an error. New ones work."""
        self.stalled.update(self.connections)

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                phone = self.listener.accept()[0]
                if self.down:
                    phone.close()
                    continue
                pair = (phone, socket.create_connection(("127.0.0.1", self.server_port)))
                self.connections.append(pair)
                for source, sink in (pair, pair[::-1]):
                    threading.Thread(target=self._carry, args=(pair, source, sink), daemon=True).start()

    def _carry(self, pair, source, sink):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                if self.loses_replies and source is pair[1]:
                    break
                if pair not in self.stalled:
                    sink.sendall(data)
                elif source is pair[0]:
                    # As a router that has forgotten a connection answers when the phone uses it again.
                    break
        self._hang_up(pair)

    def _hang_up(self, pair):
        for end in pair:
            with contextlib.suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()
