import http.client
import json
import socket
import time

from tests.support.client import open_table, started
from tests.support.waiting import until


def test_each_stream_gets_its_own_whole_view_at_once_and_at_each_change(server):
    clerk = started(server)
    with clerk.join("Ben").stream() as stream:
        first = stream.until()
        assert (first["you"]["seat"], first["seats"][1]["online"]) == (1, True)
        versions = [clerk.send("transfer", payee=1, amount=1)["version"] for _ in range(5)]
        views = [stream.until(lambda view: view["version"] > first["version"]) for _ in versions]
    assert [view["version"] for view in views] == versions
    assert [view["state"]["firms"][1]["cash"] for view in views] == list(range(50_001, 50_006))


def test_a_phone_that_falls_behind_holds_nobody_up_and_gets_whole_views_in_order(server):
    clerk = started(server)
    with socket.socket() as slow:
        # Small buffers at both ends, so that a view is cut in the middle of being written.
        slow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        slow.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
        slow.settimeout(20)
        slow.connect(("127.0.0.1", server.port))
        connection = http.client.HTTPConnection("127.0.0.1", server.port)
        connection.sock = slow
        headers = {"Authorization": f"Bearer {clerk.token}"}
        connection.request("GET", f"/api/v1/tables/{clerk.code}/stream", headers=headers)
        with connection.getresponse() as reply:
            sent = [clerk.send("transfer", payee=1, amount=1)["version"] for _ in range(150)]
            views = (json.loads(line[6:]) for line in reply if line.startswith(b"data: "))
            seen = list(iter(lambda: next(views)["version"], sent[-1]))
    assert seen == sorted(seen)
    assert set(sent[:-1]) - set(seen), "it never fell behind"


def test_the_table_sees_who_is_online_and_looking_changes_nothing(server):
    clerk = open_table(server)
    ben = clerk.join("Ben")
    with clerk.stream() as watching:
        before = watching.until()
        assert not before["seats"][1]["online"]
        with ben.stream():
            watching.until(lambda view: view["seats"][1]["online"])
        assert watching.until(lambda view: not view["seats"][1]["online"])["version"] == before["version"]


def test_a_freed_seats_stream_ends_before_it_sees_more(server):
    clerk = started(server)
    with clerk.join("Ben").stream() as stream:
        seen = stream.until()["version"]
        clerk.post("seats/1/free")
        assert stream.ended.wait(20)
        assert all(view["version"] == seen for view in stream.views.queue)


def test_a_stream_needs_a_token(server):
    with started(server).with_token("nonsense").stream() as stream:
        assert stream.status == 401


def test_a_phone_that_drops_out_of_reach_goes_offline_without_a_word_on_the_console(server):
    clerk = started(server)
    ben, before = clerk.join("Ben"), len(server.output())
    with socket.socket() as dead:
        # It takes nothing in, so the system gives the connection up, as it does when the Wi-Fi is gone.
        dead.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        dead.connect(("127.0.0.1", server.port))
        headers = f"Host: clerk\r\nAuthorization: Bearer {ben.token}\r\n"
        dead.sendall(f"GET /api/v1/tables/{clerk.code}/stream HTTP/1.1\r\n{headers}\r\n".encode())
        until(lambda: clerk.view()["seats"][1]["online"])
        for _ in range(10):
            clerk.send("transfer", payee=1, amount=1)
        until(lambda: time.sleep(0.5) or not clerk.view()["seats"][1]["online"], seconds=90)
    assert "Traceback" not in server.output()[before:]
