from tests.support.client import open_table, started


def test_each_stream_gets_its_own_whole_view_at_once_and_at_each_change(server):
    clerk = started(server)
    with clerk.join("Ben").stream() as stream:
        first = stream.until()
        assert (first["you"]["seat"], first["seats"][1]["online"]) == (1, True)
        versions = [clerk.send("transfer", payee=1, amount=1)["version"] for _ in range(5)]
        views = [stream.until(lambda view: view["version"] > first["version"]) for _ in versions]
    assert [view["version"] for view in views] == versions
    assert [view["state"]["firms"][1]["cash"] for view in views] == list(range(50_001, 50_006))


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
