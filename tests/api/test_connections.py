"""What one HTTP connection may carry, and what every reply on it has."""

import http.client
import json
import socket
import time
from contextlib import contextmanager

import pytest

from tests.support.client import started
from tests.support.server import Server


class Line:
    """One connection, past its first request."""

    def __init__(self, connection, clerk):
        self.connection, self.clerk, self.replies = connection, clerk, connection.makefile("rb")
        self.send(self.request("GET", ""))
        assert self.reply()[0] == 200

    def request(self, method, path, body=b"", more=""):
        target = f"/api/v1/tables/{self.clerk.code}/{path}".rstrip("/")
        headers = f"Host: clerk\r\nAuthorization: Bearer {self.clerk.token}\r\nContent-Length: {len(body)}\r\n{more}"
        return f"{method} {target} HTTP/1.1\r\n{headers}\r\n".encode() + body

    def transfer(self, amount, more=""):
        return self.request("POST", "blind-justice/transfer", b'{"payee": 0, "amount": %d}' % amount, more)

    def send(self, data):
        self.connection.sendall(data)

    def reply(self):
        status, headers = int(self.replies.readline().split()[1]), http.client.parse_headers(self.replies)
        return status, json.loads(self.replies.read(int(headers.get("Content-Length", 0))) or "null"), headers

    def cash(self):
        status, view, _ = self.reply()
        assert status == 200, view
        return view["state"]["firms"][0]["cash"]


@contextmanager
def line_to(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=20) as connection:
        line = Line(connection, started(server))
        with line.replies:
            yield line


@pytest.fixture
def line(server):
    with line_to(server) as opened:
        yield opened


def test_requests_sent_together_are_answered_in_order(line):
    plain, odd = line.transfer(1), line.transfer(10, "X_Odd: 1\r\n")
    line.send(plain + plain + odd + plain + line.request("GET", "") + plain)
    assert [line.cash() - 50_000 for _ in range(6)] == [1, 2, 12, 13, 13, 14]


def test_a_request_may_arrive_in_pieces(line):
    whole = line.transfer(1)
    for count, cut in enumerate((3, whole.index(b"\r\n\r\n") + 2, whole.index(b"{"), len(whole) - 1), 1):
        line.send(whole[:cut])
        time.sleep(0.02)
        line.send(whole[cut:])
        assert line.cash() == 50_000 + count


def test_a_body_that_nobody_read_is_not_taken_for_a_request(line):
    line.send(line.request("GET", "", line.transfer(1000)) + line.request("POST", "nowhere", line.transfer(100)))
    assert (line.reply()[0], line.reply()[0] in (404, 405)) == (200, True)
    line.send(line.request("POST", "nowhere", line.transfer(10)) + line.transfer(1))
    assert (line.reply()[0] in (404, 405), line.cash()) == (True, 50_001)


@pytest.mark.parametrize(
    ("more", "status"), [("", 200), ("Origin: http://elsewhere.test\r\n", 403), ("Not a header\r\n", 400)]
)
def test_every_reply_has_a_date(line, more, status):
    line.send(line.transfer(1, more))
    found, _, headers = line.reply()
    assert (found, headers["Date"].endswith(" GMT")) == (status, True)


def test_a_request_without_a_host_is_refused(line):
    line.send(line.transfer(1).replace(b"Host: clerk\r\n", b""))
    status, problem, _ = line.reply()
    assert (status, problem["code"], line.clerk.state()["firms"][0]["cash"]) == (400, "unreadable-request", 50_000)


def test_a_quoted_idempotency_key_is_the_same_as_a_bare_one(line):
    line.send(line.transfer(1, "Idempotency-Key: k\r\n") + line.transfer(1, 'Idempotency-Key: "k"\r\n'))
    assert (line.cash(), line.cash()) == (50_001, 50_001)


def test_the_connection_goes_on_after_an_oversized_body(line):
    line.send(line.request("POST", "blind-justice/transfer", b" " * 3_000_000) + line.transfer(1))
    assert (line.reply()[0], line.cash()) == (413, 50_001)


def test_a_file_that_is_cut_short_is_not_imported(line):
    line.send(b"POST /api/v1/verdict-books HTTP/1.1\r\nHost: a\r\nContent-Length: 99\r\n\r\ncase,award\n1,85")
    line.connection.shutdown(socket.SHUT_WR)
    assert line.reply()[1]["code"] == "unreadable-body"


def test_a_request_that_is_cut_short_changes_nothing(line):
    line.send(line.transfer(1234)[:-2])
    line.connection.shutdown(socket.SHUT_WR)
    assert (line.reply()[0], line.clerk.state()["firms"][0]["cash"]) == (400, 50_000)


def test_a_server_stops_quietly_with_an_idle_connection(tmp_path):
    with Server(tmp_path) as server, line_to(server) as line:
        line.send(line.transfer(1))
        assert line.cash() == 50_001
        assert (server.stop(), line.replies.read()) == (0, b"")
        assert "Traceback" not in server.output()
