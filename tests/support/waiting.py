import socket
import time


def until(condition, seconds=20, ignoring=()):
    """Returns the first true value of `condition`. The limit only bounds the loop: it is no test of speed."""
    give_up = time.monotonic() + seconds
    while True:
        try:
            if value := condition():
                return value
        except ignoring:
            if time.monotonic() > give_up:
                raise
        assert time.monotonic() <= give_up, "the condition never came true"
        time.sleep(0.02)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]
