"""Commands that are in progress together go through each stage together.

One command runs so much code, each line of it once, that the processor's caches are cold for the next. A stage that
runs for several commands in a row finds them warm, and their commits reach the store in time to share one sync.
"""

import gevent


class Lockstep:
    def __init__(self) -> None:
        self._in_progress = 0

    def __enter__(self) -> None:
        self._in_progress += 1

    def __exit__(self, *error: object) -> None:
        self._in_progress -= 1

    def end_stage(self) -> None:
        """Lets the others that are ready catch up. It waits for none, and costs a lone command nothing."""
        if self._in_progress > 1:
            gevent.sleep(0)
