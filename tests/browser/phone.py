"""One person's browser."""

import os
from pathlib import Path

from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "pwa/node_modules/axe-core/axe.min.js"
# `localhost` counts as secure and would hide what plain http lacks. Chromium maps this name to loopback.
INSECURE_HOST = "table.test"

_LAYOUT_FAULTS = """(smallest) => {
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.documentElement;
  const faults = scope.scrollWidth > scope.clientWidth ? ["it scrolls sideways"] : [];
  const targets = "button, a.button, a.tile, a.icon-button, input:not(.unseen), summary";
  for (const target of scope.querySelectorAll(targets)) {
    const { offsetWidth: width, offsetHeight: height } = target;
    if (width && Math.min(width, height) < smallest) faults.push(`${width}x${height}: ${target.outerHTML}`);
  }
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (text.parentElement.closest(".unseen, svg")) continue;
    for (const { 0: word, index } of text.data.matchAll(/(?<![\\w/])(\\p{L}{2,12}|\\$[\\d,]+\\d)(?![\\w/])/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map((line) => line.top)).size > 1) faults.push(`"${word}" is split`);
    }
  }
  return faults;
}"""
_STILL = "document.getAnimations().forEach((motion) => motion.effect.getTiming().iterations < 99 && motion.finish())"


class Phone:
    def __init__(self, context, origin):
        self.context, self.origin, self.taps, self.faults = context, origin, 0, []
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", lambda line: "Content Security Policy" in line.text and self.faults.append(line.text))

    def open(self, path="/"):
        self.page.goto(self.origin + path)
        return self

    def sit(self, caller, path=None):
        """Opens the table as the holder of an API client's token."""
        host = self.origin.split("//")[1].split(":")[0]
        cookie = {"name": "courtclerk", "value": caller.token, "domain": host, "path": f"/api/v1/tables/{caller.code}"}
        self.context.add_cookies([{**cookie, "httpOnly": True}])
        return self.open(path or f"/t/{caller.code}")

    @property
    def front(self):
        """The warning or sheet that is on top, or else the page."""
        return self.page.locator("dialog[open]:not(:has(~ dialog[open])), #app:not(:has(dialog[open]))")

    def button(self, name):
        """By its whole accessible name, or by a pattern."""
        roles = [self.front.get_by_role(role, name=name, exact=True) for role in ("button", "link", "switch")]
        return roles[0].or_(roles[1]).or_(roles[2])

    def tap(self, *names):
        """Each counts in `taps`. A name may also be a locator."""
        for name in names:
            (name if hasattr(name, "click") else self.button(name)).click()
            self.taps += 1

    def key_in(self, digits):
        self.tap(*str(digits))

    def fill(self, label, text):
        self.front.get_by_label(label, exact=True).and_(self.front.locator("input, textarea")).fill(text)

    def sees(self, text):
        expect(self.page.locator("#app")).to_contain_text(text)

    def misses(self, text):
        expect(self.page.locator("#app")).not_to_contain_text(text)

    def shot(self, name):
        """Saves a picture if SCREENSHOTS names a folder."""
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.screenshot(path=f"{folder}/{name}.png", animations="disabled")

    def audit(self, name):
        """Checks the screen as it stands: axe-core in both themes, then 48 px targets, whole words and no sideways
        scrolling, at 320 px and at double text size."""
        page, size = self.page, self.page.viewport_size
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text())
        for theme, only in (("dark", {"runOnly": ["color-contrast"]}), ("light", {})):
            page.emulate_media(color_scheme=theme)
            page.evaluate(_STILL)
            self.shot(name if theme == "light" else f"{name}-dark")
            found = page.evaluate("(only) => axe.run({ ...only, resultTypes: ['violations'] })", only)["violations"]
            serious = [
                (fault["id"], node["html"], node["failureSummary"])
                for fault in found
                for node in fault["nodes"]
                if fault["impact"] in ("serious", "critical")
            ]
            assert not serious, f"{name}, {theme}: {serious}"
        assert not (faults := page.evaluate(_LAYOUT_FAULTS, 48)), f"{name}: {faults}"
        if size["width"] < 600:
            page.evaluate("document.documentElement.style.fontSize = '200%'")
            self.shot(f"{name}-large-text")
            assert not (faults := page.evaluate(_LAYOUT_FAULTS, 48)), f"{name} at 200%: {faults}"
            page.evaluate("document.documentElement.style.fontSize = ''")
            page.set_viewport_size({"width": 320, "height": 568})
            self.shot(f"{name}-320")
            assert not (faults := page.evaluate(_LAYOUT_FAULTS, 48)), f"{name} at 320 px: {faults}"
            page.set_viewport_size(size)
