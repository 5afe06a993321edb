"""Whether any phone has found this server since it started, for the host page's advice."""

import psutil
from flask import request


class Arrivals:
    def __init__(self) -> None:
        self.any = False
        self._own: set[str] = set()

    def notice(self) -> None:
        if self.any or (remote := (request.remote_addr or "").removeprefix("::ffff:")) in self._own:
            return
        self._own = {entry.address for entries in psutil.net_if_addrs().values() for entry in entries}
        # The host page itself may be open on another machine.
        self.any = remote not in self._own and request.path.startswith("/api/v1/") and "/host" not in request.path
