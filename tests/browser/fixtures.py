import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.phone import INSECURE_HOST, Phone

PATIENCE_MS = 20_000
expect.set_options(timeout=PATIENCE_MS)

# Each new phone would otherwise spend a second of CPU on an address bar that nobody sees.
ADDRESS_BAR = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI"
# Our flag replaces Playwright's own, so the features that call out or disturb a test are named again.
CALLS_OUT = "MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch,AimEnabled,LensOverlay"
DISTURBS = "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,DestroyProfileOnBrowserClose"

FLAGS = [
    f"--disable-features={ADDRESS_BAR},{CALLS_OUT},{DISTURBS}",
    f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
]


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


def chromium_options():
    program = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    # Without one, Playwright's own, which `make test` installs.
    return {"executable_path": program, "args": FLAGS} if program else {"channel": "chromium", "args": FLAGS}


@pytest.fixture(scope="session")
def launch_options():
    return chromium_options()


@pytest.fixture(scope="session")
def browser(playwright, launch_options):
    launched = playwright.chromium.launch(**launch_options)
    yield launched
    launched.close()


@pytest.fixture
def phones(browser, server):
    """Makes phones, each with its own cookies, on plain http. `tv=True` makes a big screen."""
    made = []

    def make(tv=False, secure=False, at=server, video=False, **settings):
        size = {"width": 1280, "height": 720} if tv else {"width": 390, "height": 780}
        scale = 2 if os.environ.get("SCREENSHOTS_SHARP") else 1
        context = browser.new_context(viewport=size, has_touch=not tv, device_scale_factor=scale, **settings)
        context.set_default_timeout(PATIENCE_MS)
        if not video:
            # The one that keeps a screen awake would take a large part of the browser's time.
            context.add_init_script("HTMLMediaElement.prototype.play = async () => {}")
        made.append(Phone(context, f"http://{'localhost' if secure else INSECURE_HOST}:{at.port}"))
        return made[-1]

    yield make
    for phone in made:
        phone.context.close()
    faults = [fault for phone in made for fault in phone.faults]
    assert not faults, "\n".join(faults)
