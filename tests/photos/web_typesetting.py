"""Has Chromium set made-up pages. The stories are the starter book's model-written fiction, with random figures.

The fonts are Debian's fonts-urw-base35, fonts-dejavu, fonts-liberation and fonts-noto-mono.
"""

import html
import io
import random
from dataclasses import dataclass

from PIL import Image

from courtclerk_rules.games.blind_justice.starter import STARTER
from tests.photos.typesetting import Page


@dataclass(frozen=True)
class Design:
    """`case` is one case's HTML, with `{n}`, `{title}`, `{story}`, `{verdict}`, `{figure}` and `{fee}` to fill."""

    name: str
    style: str
    case: str
    no_award: str = "No award"
    head: str = "<h1>The Verdicts</h1>"
    size: tuple[int, int] = (1400, 2000)
    series: str = ""


# What doesn't fit on the page is taken off, so that every case is whole.
_FIT = """(main) => {
  const room = main.getBoundingClientRect();
  const spills = (box) => box.bottom > room.bottom + 2 || box.right > room.right + 2;
  while ([...main.lastChild.getClientRects()].some(spills)) main.lastChild.remove();
  return main.children.length;
}"""


def typeset(tab, design, wording, seed):
    """`tab` is a Playwright page."""
    rng = random.Random(f"{design.name} {seed}")

    def amount():
        return rng.choice([rng.randint(1, 99) * 1000, rng.randint(20, 190) * 5000, rng.randint(4, 60) * 62_500])

    def sentence(words, award=0):
        return words.format(award=f"${award:,}", sum=f"${amount():,}", other=f"${amount():,}")

    first = rng.choice([1, rng.randint(2, 90), rng.randint(91, 300)])
    awards = {number: 0 if rng.random() < 0.25 else amount() for number in range(first, first + 130)}
    cases = []
    for number, award in awards.items():
        story = rng.choice(STARTER.cases)
        asides = [sentence(aside) for aside in rng.sample(wording.asides, rng.randint(0, 2))]
        fields = {
            "n": str(number),
            "title": story.title,
            "story": " ".join([story.facts.split(". ")[0].rstrip(".") + ".", *asides]),
            "verdict": sentence(rng.choice(wording.awards if award else wording.defenses), award),
            "figure": f"${award:,}" if award else design.no_award,
            "fee": f"${rng.randint(1, 40) * 1000:,}",
        }
        cases.append(design.case.format(**{name: html.escape(text) for name, text in fields.items()}))
    width, height = design.size
    tab.set_viewport_size({"width": width, "height": height})
    tab.set_content(
        "<style>body {margin: 90px 100px} h1 {font: 44px 'Nimbus Roman'; text-align: center; margin: 0}"
        f"header {{height: 80px}} main {{height: {height - 330}px; column-fill: auto}} {design.style}"
        "footer {font: 24px 'Nimbus Sans'; text-align: right; margin-top: 40px}</style>"
        f"<header>{design.head}</header><main>{''.join(cases)}</main><footer>Page {rng.randint(2, 30)}</footer>"
    )
    count = tab.locator("main").evaluate(_FIT)
    picture = Image.open(io.BytesIO(tab.screenshot())).convert("L")
    return Page(picture, {f"{design.series}{number}": award for number, award in list(awards.items())[:count]})
