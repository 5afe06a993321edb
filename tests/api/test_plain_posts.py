"""The short reader of POSTs agrees with gunicorn's parser on all that it accepts, and leaves the rest to it."""

import http.client
import json
import socket
import time
from contextlib import contextmanager

import pytest
from gunicorn.config import Config
from gunicorn.http import RequestParser, wsgi
from hypothesis import given, settings
from hypothesis import strategies as st

from courtclerk_api.plain_posts import read_head
from tests.support.client import started
from tests.support.server import Server

FROM_A_PHONE = (
    b"POST /api/v1/tables/K7MXA3/blind-justice/transfer HTTP/1.1\r\nHost: 192.168.1.7:8765\r\n"
    b"Connection: keep-alive\r\nContent-Length: 2\r\nIdempotency-Key: 0c6f\r\nX-Court-Clerk: app\r\n"
    b"User-Agent: Mozilla/5.0 (Linux; Android 10; K)\r\nContent-Type: application/json\r\nAccept: */*\r\n"
    b"Origin: http://192.168.1.7:8765\r\nAccept-Encoding: gzip, deflate\r\nCookie: courtclerk=K7MXA3.abc\r\n\r\n{}"
)
ODD_HEADERS = [
    b"Transfer-Encoding: chunked",
    b"content-length: 1",
    b"Content_Length: 1",
    b"Host: another",
    b"Accept: again",
    b"Expect: 100-continue",
    b"Upgrade: h2c",
    b"Connection: close",
    b"X-Forwarded-Proto: https",
    b"X-Forwarded-Ssl: on",
    b"X-Forwarded-Protocol: ssl",
    b"Script_Name: /api",
    b" folded",
    b"Name : value",
    b"Name: value ",
    b"Name: caf\xe9",
]


def with_header(line):
    return FROM_A_PHONE.replace(b"\r\n\r\n", b"\r\n%s\r\n\r\n" % line)


def assert_gunicorn_agrees(sent, head):
    request = next(RequestParser(Config(), [sent], ("127.0.0.1", 1)))
    _, theirs = wsgi.create(request, None, ("127.0.0.1", 1), ("127.0.0.1", 2), Config())
    from_the_head = ("HTTP_", "CONTENT_", "PATH_INFO", "RAW_URI")
    assert head.environ == {name: value for name, value in theirs.items() if name.startswith(from_the_head)}
    assert (request.method, request.query, request.version, request.scheme) == ("POST", "", (1, 1), "http")
    assert (request.body.read(), request.should_close()) == (sent[head.body_start : head.body_end], False)


def test_a_phones_command_is_plain():
    assert_gunicorn_agrees(FROM_A_PHONE, read_head(FROM_A_PHONE))


@pytest.mark.parametrize("line", ODD_HEADERS)
def test_an_odd_header_is_left_to_gunicorn(line):
    assert read_head(with_header(line)) is None


@settings(max_examples=500, deadline=None)
@given(
    st.lists(
        st.tuples(
            st.integers(0, len(FROM_A_PHONE)),
            st.integers(0, 2),
            st.binary(max_size=2) | st.text("\r\n\t :,;?%#/_-+09aZ", max_size=3).map(str.encode),
        ),
        max_size=3,
    )
)
def test_whatever_is_accepted_means_the_same_to_gunicorn(edits):
    sent = FROM_A_PHONE
    for at, dropped, added in edits:
        sent = sent[:at] + added + sent[at + dropped :]
    if head := read_head(sent):
        assert_gunicorn_agrees(sent, head)


class Line:
    """One connection, past its first request, which is always gunicorn's."""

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


def test_requests_sent_together_are_answered_in_order_by_either_reader(line):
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


@pytest.mark.parametrize(("amount", "more"), [(1, ""), (-1, ""), (1, "Origin: http://elsewhere.test\r\n")])
def test_both_readers_give_the_same_status_and_headers(line, amount, more):
    line.send(line.transfer(amount, more) + line.transfer(amount, f"{more}X_Odd: 1\r\n"))
    (status, _, plain), (their_status, _, theirs) = line.reply(), line.reply()
    assert ("Server" in plain, "Server" in theirs, status) == (False, True, their_status)
    assert {*plain.keys(), "Server"} == {*theirs.keys()}
    assert all(value == theirs[name] for name, value in plain.items() if name not in ("Date", "Content-Length"))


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
