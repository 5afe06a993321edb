"""One person's browser."""

import os
from pathlib import Path

from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "pwa/node_modules/axe-core/axe.min.js"
# `localhost` counts as secure and would hide what plain http lacks. Chromium maps this name to loopback.
INSECURE_HOST = "table.test"

PHONE_SIZES = ((390, 844), (375, 667), (360, 640), (320, 568))

_LAYOUT_FAULTS = (Path(__file__).parent / "layout.js").read_text()
_STILL = "document.getAnimations().forEach((motion) => motion.effect.getTiming().iterations < 99 && motion.finish())"
_SPILLING = """(contents, holder) => contents.filter((content) => {
  const inner = content.getBoundingClientRect(), outer = content.closest(holder).getBoundingClientRect();
  return inner.left < outer.left - 1 || inner.right > outer.right + 1;
}).map((content) => content.textContent)"""
# As Chrome does it: every text, now and later, becomes two nested <font> elements.
_TRANSLATE = """() => {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((text) => text.data.trim() && !text.parentElement.closest("font, svg"))) {
      const outer = document.createElement("font");
      outer.appendChild(document.createElement("font")).append(text.data);
      text.replaceWith(outer);
    }
  };
  translate();
  setInterval(translate, 40);
}"""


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

    def translate(self):
        """Turns on the browser's translation, into the same words."""
        self.page.evaluate(_TRANSLATE)

    def sees(self, text):
        expect(self.page.locator("#app")).to_contain_text(text)

    def misses(self, text):
        expect(self.page.locator("#app")).not_to_contain_text(text)

    def spilling(self, holder, content):
        """The words of each `content` that reaches past either side of the `holder` around it."""
        return self.page.locator(f"{holder} {content}").evaluate_all(_SPILLING, holder)

    def shot(self, name):
        """Saves a picture if SCREENSHOTS names a folder."""
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.screenshot(path=f"{folder}/{name}.png", animations="disabled")

    def audit(self, name):
        """Checks the screen as it stands: axe-core in both themes, then layout.js on phones of four sizes, with long
        names and at double text size. Layout faults go in `faults`, so that a test reports all of them as it ends."""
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
        faults = self.layout_faults() + self.layout_faults("with long names", long_names=True)
        if size["width"] < 600:
            page.evaluate("document.documentElement.style.fontSize = '200%'")
            self.shot(f"{name}-large-text")
            faults += self.layout_faults("at 200%", large_text=True)
            page.evaluate("document.documentElement.style.fontSize = ''")
            for width, height in PHONE_SIZES:
                page.set_viewport_size({"width": width, "height": height})
                faults += self.layout_faults(f"at {width}x{height}")
                self.shot(f"{name}-{width}")
            faults += self.layout_faults("at 320x568 with long names", long_names=True)
            page.set_viewport_size(size)
        self.faults += [f"{name}: {fault}" for fault in faults]

    def layout_faults(self, case="", long_names=False, large_text=False):
        """What layout.js finds at the present size. It takes a few milliseconds, so it can follow every tap."""
        found = self.page.evaluate(_LAYOUT_FAULTS, {"longNames": long_names, "largeText": large_text})
        return [f"{fault} {case}".strip() for fault in found]
