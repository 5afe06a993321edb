"""Sets made-up pages of a Verdict Book. The cases are the starter book's fiction, with random figures."""

import random
from dataclasses import dataclass, field

from PIL import Image, ImageDraw, ImageFont

from courtclerk_rules.games.blind_justice.starter import STARTER

MARGIN = 110


@dataclass(frozen=True)
class Wording:
    """Sentences in which `{award}` is the verdict, and `{sum}` and `{other}` are sums that aren't."""

    asides: tuple[str, ...]
    awards: tuple[str, ...]
    defenses: tuple[str, ...]


@dataclass(frozen=True)
class Layout:
    name: str
    font: str
    label: str = "{}."
    bold: str | None = None
    size: int = 30
    leading: float = 1.35
    columns: int = 1
    gutter: int = 70
    page: tuple[int, int] = (1400, 2000)
    heading: str | None = "VERDICT BOOK"
    figure: str = "${:,}"
    titles: bool = False
    # For a list:
    no_award: str = "No award"
    leaders: bool = False
    ruled: bool = False
    claims: bool = False
    headers: tuple[str, ...] = ()
    # For paragraphs:
    wording: Wording | None = None
    number: str = "run-in"
    """Where a paragraph's number is: `run-in`, `indented`, `hanging`, `above` or `centred`."""
    facts: bool = True
    justified: bool = False
    verdict_apart: str | None = None
    """`left` or `right`, to give the verdict a line of its own."""


@dataclass
class Page:
    picture: Image.Image
    awards: dict[str, int] = field(default_factory=dict)
    """The cases that are whole on the page."""
    split: dict[str, int] = field(default_factory=dict)
    """Those that begin or end on another page."""


def typeset(layout: Layout, seed: int | str) -> Page:
    return _Typesetter(layout, random.Random(f"{layout.name} {seed}")).page()


class _Typesetter:
    def __init__(self, layout, rng):
        self.layout, self.rng = layout, rng
        self.font = ImageFont.truetype(layout.font, layout.size)
        self.bold = ImageFont.truetype(layout.bold or layout.font, layout.size)
        self.result = Page(Image.new("L", layout.page, 255))
        self.draw = ImageDraw.Draw(self.result.picture)
        self.width = (layout.page[0] - 2 * MARGIN - layout.gutter * (layout.columns - 1)) / layout.columns
        self.pitch = layout.size * layout.leading
        self.top = MARGIN + (2.5 * self.pitch if layout.heading else 0)
        self.bottom = layout.page[1] - MARGIN - self.pitch

    def page(self):
        layout, middle = self.layout, self.layout.page[0] / 2
        if layout.heading:
            self.draw.text((middle, MARGIN), layout.heading, font=self.bold, anchor="ma")
            self.draw.text((middle, self.bottom + 1.5 * self.pitch), str(self.rng.randint(2, 40)), font=self.font)
        first = self.rng.choice([1, self.rng.randint(2, 95), self.rng.randint(60, 140)])
        (self.paragraphs if layout.wording else self.rows)(first)
        return self.result

    def left(self, column):
        return MARGIN + column * (self.width + self.layout.gutter)

    def amount(self):
        rng = self.rng
        round_sums = [rng.randint(1, 99) * 1000, rng.randint(10, 99) * 5000, rng.randint(5, 90) * 50_000]
        return rng.choice([*round_sums, *round_sums, rng.randint(5, 400) * 250, rng.randint(1000, 999_999)])

    def award(self):
        return 0 if self.rng.random() < 0.25 else self.amount()

    def name(self, number):
        """The case's label as a book stores it."""
        label = self.layout.label
        return label.format(number).rstrip(".") if label[0].isupper() and label[1] in "-{" else str(number)

    def rows(self, number):
        layout, draw = self.layout, self.draw
        for column in range(layout.columns):
            left, y = self.left(column), self.top
            right = left + self.width
            claim_edge = right - 8 * layout.size
            if layout.headers:
                draw.text((left, y), layout.headers[0], font=self.bold)
                for header, edge in zip(reversed(layout.headers[1:]), (right, claim_edge), strict=False):
                    draw.text((edge, y), header, font=self.bold, anchor="ra")
                y += 1.3 * self.pitch
            while y < self.bottom:
                award = self.result.awards[self.name(number)] = self.award()
                label, figure = layout.label.format(number), layout.figure.format(award) if award else layout.no_award
                draw.text((left, y), label, font=self.bold)
                x, end = left + self.bold.getlength(label), right - self.font.getlength(figure)
                if layout.titles:
                    x, title = left + self.bold.getlength(layout.label.format(888) + "  "), self.story().title
                    while x + self.font.getlength(title) > (
                        claim_edge - 6 * layout.size if layout.claims else end - 40
                    ):
                        title = title.rpartition(" ")[0]
                    draw.text((x, y), title, font=self.font)
                    x += self.font.getlength(title)
                if layout.claims:
                    draw.text((claim_edge, y), layout.figure.format(self.amount()), font=self.font, anchor="ra")
                if layout.leaders:
                    draw.text((x + 8, y), "." * int((end - x - 16) / self.font.getlength(".")), font=self.font)
                if layout.ruled:
                    under = y + (self.pitch + 1.15 * layout.size) / 2
                    draw.line((left, under, right, under), fill=90, width=2)
                draw.text((end, y), figure, font=self.font)
                number, y = number + 1, y + self.pitch

    def story(self):
        return self.rng.choice(STARTER.cases)

    def sentence(self, choices, award=0):
        figure = self.layout.figure.format
        spelt = figure(award)
        if award >= 1_000_000 and award % 50_000 == 0 and self.rng.random() < 0.5:
            spelt = f"${award / 1e6:g} million"
        return self.rng.choice(choices).format(award=spelt, sum=figure(self.amount()), other=figure(self.amount()))

    def paragraphs(self, number):
        """Text flows from column to column, and may begin and end in the middle of a case."""
        column, y, skip = 0, self.top, self.rng.choice([0, 0, 2]) if number > 1 else 0
        while True:
            award, name = self.award(), self.name(number)
            self.result.split[name] = award
            for line in self.lines(number, award)[skip:]:
                if y > self.bottom:
                    column, y = column + 1, self.top
                if column == self.layout.columns:
                    return
                for x, word, font in line:
                    self.draw.text((self.left(column) + x, y), word, font=font)
                y += self.pitch
            if not skip:
                self.result.awards[name] = self.result.split.pop(name)
            number, y, skip = number + 1, y + (0 if self.layout.number == "indented" else 0.6 * self.pitch), 0

    def lines(self, number, award):
        """One case's lines, each a list of (x, word, font)."""
        layout, wording, story = self.layout, self.layout.wording, self.story()
        label, title = layout.label.format(number), story.title if layout.titles else ""
        asides = (
            [self.sentence([aside]) for aside in self.rng.sample(wording.asides, self.rng.randint(0, 2))]
            if layout.facts
            else []
        )
        verdict = self.sentence(wording.awards if award else wording.defenses, award)
        facts = story.facts.split(". ")[0].rstrip(".") + "." if layout.facts else ""
        text = " ".join([facts, *asides, "" if layout.verdict_apart else verdict])
        if layout.number in ("above", "centred"):
            head = f"{label}  {title}".strip()
            x = (self.width - self.bold.getlength(head)) / 2 if layout.number == "centred" else 0
            lines, indent = [[(x, head, self.bold)], *self.wrapped(text, 0, 0)], 0
        else:
            x = 1.5 * layout.size if layout.number == "indented" else 0
            indent = self.bold.getlength(layout.label.format(888) + "  ") if layout.number == "hanging" else 0
            start = indent or x + self.bold.getlength(label + " ")
            lines = self.wrapped(f"{title}. {text}" if title else text, start, indent)
            lines[0].append((x, label, self.bold))
        if layout.verdict_apart:
            x = self.width - self.bold.getlength(verdict) if layout.verdict_apart == "right" else indent
            lines.append([(x, verdict, self.bold)])
        return lines

    def wrapped(self, text, x, indent):
        lines, space = [[]], self.font.getlength(" ")
        for word in text.split():
            if x + self.font.getlength(word) > self.width and lines[-1]:
                if self.layout.justified and len(lines[-1]) > 1:
                    slack = (self.width - x + space) / (len(lines[-1]) - 1)
                    lines[-1] = [(at + index * slack, *rest) for index, (at, *rest) in enumerate(lines[-1])]
                lines.append([])
                x = indent
            lines[-1].append((x, word, self.font))
            x += self.font.getlength(word) + space
        return lines
