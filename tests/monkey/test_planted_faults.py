"""Each of the monkey's checks can fail. A table that passes them has a fault planted in its app."""

import contextlib

import pytest

from tests.monkey.choices import Choice
from tests.monkey.evening import Plan
from tests.monkey.finding import DIFFERS, OVERFLOW, PAGE_ERROR, REFUSED, SECRET, STALE_SHEET, UNSAFE_TAP, Finding
from tests.monkey.monkey import Monkey

pytestmark = pytest.mark.long

NAMES = ["Ana", "Ben", "Cy"]


def misreading(change):
    """A script by which the app gets every `view` wrong."""
    return f"""{{
      const parse = JSON.parse;
      JSON.parse = (...text) => {{
        const view = parse(...text);
        if (view?.you && view.state) {{ {change} }}
        return view;
      }};
    }}"""


def styling(rules):
    return f"{{ const s = new CSSStyleSheet(); s.replaceSync(`{rules}`); document.adoptedStyleSheets = [s]; }}"


class Bench:
    """Ana is the Clerk and has the only phone. Every step is checked as the monkey's own are."""

    def __init__(self, run, monkey):
        self.run, self.monkey, self.phone, self.clerk = run, monkey, monkey.phones[0], monkey.evening.clerk
        self.check()

    def check(self):
        self.run(self.monkey.check())

    def do(self, deed):
        self.run(self.monkey.do(Choice(deed, self.phone)))

    def tap(self, *beginnings, twice=False):
        for words in beginnings:
            offer = next(offer for offer in self.phone.sight["offers"] if offer["label"].startswith(words))
            self.run(self.monkey.do(Choice("tap", self.phone, offer), twice))

    def plant(self, script):
        self.run(self.phone.context.add_init_script(script))
        self.phone.grace = 1
        self.do("reload")


@pytest.fixture
def bench(run, async_browser, server):
    opened = contextlib.AsyncExitStack()

    def open_bench(game, **options):
        plan = Plan(game, options, NAMES[:2] if game == "witch-trial" else NAMES, clerk_seat=0, guests=[])
        return Bench(run, run(opened.enter_async_context(Monkey(server, async_browser, 0, plan))))

    yield open_bench
    run(opened.aclose())


def finding(kind, words):
    return pytest.raises(Finding, match=f"(?s)^{kind}, .*{words}")


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("addEventListener('load', () => nobody.here)", "nobody is not defined"),
        (misreading("view.seats[1].name = `${view.seats[1].nickname}`"), "it says .*undefined"),
    ],
    ids=["thrown", "printed"],
)
def test_a_page_error(bench, script, words):
    table = bench("jaccuse")
    with finding(PAGE_ERROR, words):
        table.plant(script)


def test_a_button_that_is_offered_and_refused(bench):
    table = bench("jaccuse")
    table.plant(misreading("view.can_undo = true"))
    with finding(REFUSED, "/undo"):
        table.tap("Undo")


def test_a_sheet_that_outlives_its_question(bench):
    table = bench("jaccuse")
    table.tap("Split vote?")
    table.clerk.send("resolve-round", outcome="left", types=["motive"])
    table.check()

    table.plant(misreading("view.prompt = window.firstPrompt ??= view.prompt"))
    table.tap("Split vote?")
    table.clerk.send("resolve-round", outcome="left", types=["motive"])
    with finding(STALE_SHEET, "still open"):
        table.check()


@pytest.mark.parametrize(
    ("game", "command", "taps", "secret"),
    [
        ("blind-justice", "open-case", [], "bj-secrets"),
        ("doolittle-waite", "deal", [], "dw-own"),
        ("jaccuse", None, [], "ja-own"),
        ("witch-trial", None, ["Begin the trial", "Ana: draw two"], "wt-drawn"),
    ],
)
def test_a_secret_on_a_phone_that_forgets_that_it_goes_round(bench, game, command, taps, secret):
    table = bench(game, cards="app")
    if command:
        table.clerk.send(command)
        table.check()
    with finding(SECRET, f"{secret}.* to the whole table"):
        table.plant(misreading("for (const seat of view.seats) seat.claimed = true"))
        table.tap(*taps)


@pytest.mark.parametrize(
    ("game", "change", "words"),
    [
        ("blind-justice", "view.state.firms[1].cash += 1000", r"shows \[51000\], and the server has \[50000\]"),
        (
            "doolittle-waite",
            "view.state.lawyers[1].cash += 1000",
            r"shows \[.*1000.*\], and the server has \[0, 0, 0\]",
        ),
        ("jaccuse", "view.state.inspector = 1", "ja-stand shows"),
        ("witch-trial", "view.state.executed = 2", "wt-stakes"),
    ],
)
def test_a_screen_that_differs_from_the_view(bench, game, change, words):
    table = bench(game)
    if game == "witch-trial":
        table.clerk.send("record-witness", winner=0, executed=False)
        table.check()
    with finding(DIFFERS, words):
        table.plant(misreading(change))


def test_text_that_overflows(bench):
    table = bench("jaccuse")
    assert table.monkey.accounts == []
    table.plant(styling(".dock .button { letter-spacing: 1em; white-space: nowrap }"))
    table.plant(styling(".ja-chores li { height: 4px; overflow: hidden }"))
    sideways, cut_off = table.monkey.accounts
    assert sideways.startswith(OVERFLOW)
    assert '"Split vote? Count the cards"' in sideways
    assert "runs out of <li" in cut_off


def test_a_double_tap_that_presses_a_second_control(bench):
    table = bench("jaccuse")
    table.tap("Left", "Motive")
    table.tap("Pass to", twice=True)
    table.clerk.send("resolve-round", outcome="left", types=["motive"])
    table.plant(styling("button { pointer-events: auto !important }"))
    with finding(UNSAFE_TAP, "a double tap on “Undo” also presses"):
        table.tap("Undo", twice=True)


def test_back_that_leaves_a_sheet_open(bench):
    table = bench("jaccuse")
    table.plant("addEventListener('popstate', (back) => back.stopImmediatePropagation(), true)")
    table.tap("Menu")
    with finding(UNSAFE_TAP, "Back doesn't just close"):
        table.do("go Back")
