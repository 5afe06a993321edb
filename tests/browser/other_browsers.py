"""Debian's WebKit and Firefox, through WebDriver. Each driver is named, so Selenium never fetches one."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By

from tests.support.waiting import until

WINDOW = (500, 900)

_READY_BUTTON = """
  const front = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  const nameOf = (button) =>
    button.ariaLabel ?? (button.innerText.replace(/\\s+/g, " ").trim() || button.querySelector("svg")?.ariaLabel);
  const pattern = new RegExp(`^(${arguments[0]})$`);
  const button = [...front.querySelectorAll("button:enabled, a")].find((button) => pattern.test(nameOf(button)));
  if (!button || getComputedStyle(button).pointerEvents === "none") return null;
  if (front !== document && front.getAnimations().length) return null;
  button.scrollIntoView({ block: "center" });
  return button;
"""
_NOTE_ERRORS = """
  window.errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => errors.push(violatedDirective));
"""


def program(name, package):
    path = shutil.which(name)
    assert path, f"{name} is missing. It comes with {package}."
    return path


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or program("firefox-esr", "Debian's firefox-esr")
    options.add_argument("--headless")
    service = webdriver.FirefoxService(program("geckodriver", "`make test`"))
    # Firefox calls home as it starts. Its proxy for all but loopback is a port of ours that takes no calls.
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        nowhere = f"127.0.0.1:{closed.getsockname()[1]}"
        options.proxy = webdriver.Proxy({"httpProxy": nowhere, "sslProxy": nowhere})
        with webdriver.Firefox(options, service) as driver:
            yield driver


@contextmanager
def webkit():
    command = [program("Xvfb", "Debian's xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            settings = {"DISPLAY": f":{screen.stdout.readline().strip()}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
            path = program("WebKitWebDriver", "Debian's webkit2gtk-driver")
            service = webdriver.WebKitGTKService(path, env=os.environ | settings)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


class Browser:
    """The little of `Phone` that a game needs. Buttons are named by JavaScript patterns."""

    def __init__(self, driver):
        self.driver = driver
        driver.set_window_size(*WINDOW)

    def open(self, address):
        self.driver.get(address)
        self.driver.execute_script(_NOTE_ERRORS)

    @property
    def errors(self):
        return self.driver.execute_script("return errors")

    @property
    def text(self):
        return self.driver.execute_script("return document.body.textContent")

    def _wait(self, condition, what):
        try:
            until(condition, seconds=40, ignoring=WebDriverException)
        except AssertionError:
            raise AssertionError(f"{what} never came. The page says: {self.text}") from None

    def tap(self, *patterns):
        def tapped(pattern):
            button = self.driver.execute_script(_READY_BUTTON, pattern)
            return button and not button.click()

        for pattern in patterns:
            self._wait(lambda pattern=pattern: tapped(pattern), pattern)

    def type(self, text):
        self._wait(lambda: not self.driver.find_element(By.CSS_SELECTOR, ".field input").send_keys(text), "A field")

    def sees(self, text):
        self._wait(lambda: text in self.text, text)

    def shot(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            self.driver.save_screenshot(f"{folder}/{self.driver.name}-{name}.png")
