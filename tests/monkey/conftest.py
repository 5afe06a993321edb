import asyncio
import contextlib
import threading

import pytest

from tests.monkey.monkey import chromium


@pytest.fixture(scope="package")
def run():
    """Runs a coroutine to its end. The other tests' Playwright holds this thread's event loop, so it uses another."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    yield lambda work: asyncio.run_coroutine_threadsafe(work, loop).result()
    loop.call_soon_threadsafe(loop.stop)


@pytest.fixture(scope="package")
def async_browser(run):
    opened = contextlib.AsyncExitStack()
    yield run(opened.enter_async_context(chromium()))
    run(opened.aclose())
