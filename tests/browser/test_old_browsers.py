"""The big screen on a TV of 2021, and the message for anything older.

Today's Chromium stands in for 76, with every newer function taken away, and is compared with one that has them.
pwa/build/chromium-76.test.ts checks the syntax and the style sheets, and the code that no scene here reaches.
"""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.tv_scenes import SCENES
from tests.support.waiting import until

HERE = Path(__file__).parent
COMPATIBILITY = HERE.parents[1] / "pwa/node_modules/@mdn/browser-compat-data/data.json"
# What these tests use themselves, and MDN's key for a feature's own data.
KEPT = {"__compat", "checkVisibility", "getAnimations", "finish", "effect"}
LINES_OF_TEXT = """() => {
  for (const motion of document.getAnimations()) motion.cancel();
  const walker = document.createTreeWalker(document.querySelector(".big-screen"), NodeFilter.SHOW_TEXT), lines = [];
  while (walker.nextNode()) {
    const range = new Range(), text = walker.currentNode;
    range.selectNode(text);
    const { x, y, width } = range.getBoundingClientRect();
    if (width && !text.parentElement.closest(".unseen, [role=timer]")) lines.push([text.data, x, y]);
  }
  return lines;
}"""
NEAR_PX = 24


def came_after_76(feature):
    support = feature.get("__compat", {}).get("support", {}).get("chrome", {"version_added": "1"})
    versions = [statement["version_added"] for statement in (support if isinstance(support, list) else [support])]
    return all(version and version.isdigit() and int(version) > 76 for version in versions)


@pytest.fixture(scope="module")
def aging_script():
    known = json.loads(COMPATIBILITY.read_text())
    built_ins = known["javascript"]["builtins"]
    owners = {**known["api"], **built_ins, **{f"Intl.{name}": part for name, part in built_ins["Intl"].items()}}
    owners["window"] = {**known["api"], **built_ins, **owners["Window"]}
    del owners["Intl.__compat"]
    lacking = []
    for name, owner in owners.items():
        members = (member for member in owner if member not in KEPT and came_after_76(owner[member]))
        lacking += [(name, member) for member in members]
    return f"({(HERE / 'old_tv.js').read_text().strip().removesuffix(';')})({json.dumps(lacking)})"


def without_comparisons(route):
    """A TV skips these declarations, and uses the fallbacks before them."""
    styles = route.fetch(url=route.request.url.replace("table.test", "127.0.0.1")).text()
    route.fulfill(content_type="text/css", body=re.sub(r"[\w-]+:[^;{}]*\b(min|max|clamp)\([^;{}]*", "", styles))


def differences(old, new):
    lines = [tv.page.evaluate(LINES_OF_TEXT) for tv in (old, new)]
    if [line[0] for line in lines[0]] != [line[0] for line in lines[1]]:
        return lines
    pairs = zip(*lines, strict=True)
    return [(was, now) for was, now in pairs if max(abs(was[1] - now[1]), abs(was[2] - now[2])) > NEAR_PX]


@pytest.mark.parametrize("game", SCENES)
@pytest.mark.long
def test_an_old_tv_shows_what_a_new_one_does_and_both_fit_long_names(game, server, phones, aging_script):
    old, new = phones(tv=True), phones(tv=True)
    old.page.add_init_script(aging_script)
    old.page.route("**/*.old.css", without_comparisons)

    def compare():
        assert not (found := differences(old, new)), found
        return True

    for step, (clerk, words) in enumerate(SCENES[game](server)):
        for tv in (old, new):
            if not step:
                tv.sit(clerk, f"/screen/{clerk.code}")
            tv.sees(words)
        try:
            until(compare, ignoring=AssertionError)
        finally:
            old.shot(f"tv-{game}-{step}-old")
            new.shot(f"tv-{game}-{step}-new")
        assert old.layout_faults() + new.layout_faults() == [], words
    assert old.page.evaluate("'replaceChildren' in document.body") is False
    expect(old.page.locator("link[rel=stylesheet]:not([href$='.old.css'], [media])")).to_have_count(0)


def test_an_older_browser_gets_a_plain_message_even_if_it_cannot_read_the_script(phones):
    def before_either(route):
        styles = route.fetch(url=route.request.url.replace("table.test", "127.0.0.1")).text()
        route.fulfill(content_type="text/css", body=re.sub(r"@supports ?\([^{]*", "@supports (no:such)", styles))

    reading, choking, modern = phones(tv=True), phones(tv=True), phones()
    reading.page.add_init_script("CSS.supports = () => false")
    for tv in (reading, choking):
        tv.page.route("**/*.css", before_either)
    for browser in (choking, modern):
        browser.page.route("**/*.js", lambda route: route.abort())
    for tv in (reading, choking):
        expect(tv.open("/screen").page.get_by_text("This browser is too old")).to_be_visible()
        expect(tv.page.locator("#app")).to_be_empty()
    reading.shot("too-old")
    expect(modern.open().page.locator("#too-old")).to_be_hidden()
