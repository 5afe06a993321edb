"""The made-up layouts that the reader is tuned on.

The tests use the first set, in Debian's fonts-liberation. The second needs fonts-urw-base35 and fonts-dejavu.
"""

from tests.photos.typesetting import Layout, Wording

SERIF, SERIF_BOLD = "LiberationSerif-Regular.ttf", "LiberationSerif-Bold.ttf"
SANS, SANS_BOLD = "LiberationSans-Regular.ttf", "LiberationSans-Bold.ttf"
MONO, ITALIC = "LiberationMono-Regular.ttf", "LiberationSerif-Italic.ttf"

ASIDES = (
    "The plaintiff sued for {sum}.",
    "Medical bills came to {sum}, and lost wages to {other}.",
    "An offer of {sum} was refused in 1987.",
    "The owner had paid {sum} for it 14 months before.",
    "She asked the jury to award {sum}.",
    "The defense said that nothing was owed.",
)
STORIES = Wording(
    ASIDES,
    (
        "The jury awarded {award}.",
        "Verdict for the plaintiff in the amount of {award}.",
        "The court awarded the plaintiff {award} of the {sum} claimed.",
        "He won {award} in damages.",
        "The jury awarded {sum}, which the judge reduced to {award}.",
        "The company was ordered to pay {award}.",
    ),
    (
        "Verdict for the defense.",
        "The jury found for the defendant.",
        "The case was dismissed.",
        "No award was made on the {sum} claim.",
        "The jury awarded {sum}, but the verdict was overturned on appeal.",
    ),
)
LABELLED = Wording(ASIDES, ("Award: {award}",), ("Award: None", "Verdict for the defense"))
BARE = Wording(ASIDES, ("{award}",), ("NO AWARD",))

LIBERATION_LAYOUTS = (
    Layout("dotted", SERIF, columns=2, leaders=True, leading=1.6),
    Layout("plain", SANS, "{}", columns=3, headers=("Case", "Award"), no_award="0", leading=1.7, size=28),
    Layout("wide", SANS, "Case {}", titles=True, no_award="Defense verdict", leading=1.5),
    Layout("typed", MONO, "#{}", columns=2, figure="{:,}", no_award="—", ruled=True, leading=1.9, gutter=140),
    Layout("far apart", SERIF, "D-{}", SERIF_BOLD, no_award="None", leading=1.5, size=34),
    Layout("claims", SERIF, "{}", SERIF_BOLD, titles=True, claims=True, headers=("No.", "Claim", "Award"), leading=1.6),
    Layout("run-in", SERIF, bold=SERIF_BOLD, wording=STORIES, size=34),
    Layout("newspaper", SERIF, bold=SERIF_BOLD, wording=STORIES, columns=2, justified=True, gutter=40),
    Layout("hanging", SANS, "{}", SANS_BOLD, wording=STORIES, number="hanging", columns=2, size=27),
    Layout("headed", SANS, "Case {}", SANS_BOLD, wording=LABELLED, number="above", verdict_apart="left", columns=2),
    Layout("centred", ITALIC, "No. {}", SERIF_BOLD, wording=BARE, number="centred", verdict_apart="right", columns=2),
    Layout("indented", MONO, "{})", wording=STORIES, number="indented", titles=True, size=27),
)

DISTRACTIONS = (
    "Her lawyers demanded {sum} for pain and suffering.",
    "Repairs were estimated at {sum}.",
    "The insurer proposed to settle for {sum}, then for {other}.",
    "A similar suit in 1979 had won {sum}.",
    "He earned {sum} a year and missed 11 weeks of work.",
    "The defendant moved to have the case dismissed.",
)
REPORTS = Wording(
    DISTRACTIONS,
    (
        "After two days the jurors returned a verdict of {award}.",
        "Judgment was entered for {award}.",
        "The plaintiff, who had sought {sum}, received {award}.",
        "Damages were set at {award}.",
        "The jury sided with the plaintiff and gave her {award}.",
        "A {award} award was upheld on appeal.",
        "The plaintiff collected {award}, far short of the {sum} requested.",
    ),
    (
        "The court ruled in favor of the defendant.",
        "Despite the {sum} demand, the plaintiff received nothing.",
        "The jury returned a defense verdict.",
        "The defendant was found not liable.",
        "Judgment for the defense.",
    ),
)
STAMPED = Wording(DISTRACTIONS, ("VERDICT: {award}", "PLAINTIFF WINS {award}"), ("VERDICT: For the defendant",))
TERSE = Wording((), ("Verdict: {award}", "{award}"), ("No award",))
ONE_LINE = Wording(
    (), ("The jury awarded {award}.", "Won {award} of {sum} claimed."), ("Dismissed. She claimed {sum}.",)
)
BRACKETED = Wording(DISTRACTIONS, ("(Awarded {award})",), ("(No damages)",))

SCHOOL, SCHOOL_BOLD = "C059-Roman.otf", "C059-Bold.otf"
BOOKMAN, BOOKMAN_BOLD = "URWBookman-Light.otf", "URWBookman-Demi.otf"
PALATINO, PALATINO_BOLD = "P052-Roman.otf", "P052-Bold.otf"
GOTHIC, GOTHIC_BOLD = "URWGothic-Book.otf", "URWGothic-Demi.otf"
NARROW, NARROW_BOLD = "DejaVuSansCondensed.ttf", "DejaVuSansCondensed-Bold.ttf"
SPREAD, POCKET = (2200, 1500), (1100, 1700)

URW_LAYOUTS = (
    Layout("two lines", SCHOOL, "Case {}", SCHOOL_BOLD, wording=TERSE, number="above", columns=3, facts=False),
    Layout("one line", PALATINO, "{}.", PALATINO_BOLD, wording=ONE_LINE, facts=False),
    Layout("index", SCHOOL, "No. {}", titles=True, leaders=True, no_award="For the defense", leading=1.7),
    Layout("ledger", GOTHIC, "{:03}", columns=2, ruled=True, no_award="$0", headers=("CASE", "VERDICT"), leading=2),
    Layout("four up", NARROW, "{}:", NARROW_BOLD, columns=4, page=SPREAD, no_award="Nothing", leading=1.8, gutter=110),
    Layout("cents", PALATINO, "S{}", PALATINO_BOLD, columns=2, figure="${:,}.00", no_award="-0-", leading=1.7),
    Layout(
        "pocket", BOOKMAN, "CASE #{}", page=POCKET, figure="$ {:,}", no_award="DISMISSED", heading=None, leading=1.6
    ),
    Layout("docket", "DejaVuSerif.ttf", "({})", claims=True, headers=("Case", "Sought", "Awarded"), leading=1.8),
    Layout("reports", SCHOOL, "{}.", SCHOOL_BOLD, wording=REPORTS, number="hanging", justified=True, titles=True),
    Layout("gazette", PALATINO, "#{}", PALATINO_BOLD, wording=REPORTS, columns=2, number="indented", gutter=50),
    Layout("spread", BOOKMAN, "CASE {}:", BOOKMAN_BOLD, wording=REPORTS, columns=2, page=SPREAD, gutter=200),
    Layout("three up", NARROW, "{}.", NARROW_BOLD, wording=REPORTS, columns=3, page=SPREAD, number="above", size=27),
    Layout("stamped", GOTHIC, "Case No. {}", GOTHIC_BOLD, wording=STAMPED, number="centred", verdict_apart="left"),
    Layout(
        "bracketed", "NimbusMonoPS-Bold.otf", "[{}]", wording=BRACKETED, verdict_apart="right", columns=2, page=SPREAD
    ),
    Layout("small print", "C059-Italic.otf", "{} –", SCHOOL_BOLD, wording=REPORTS, columns=2, justified=True, size=26),
    Layout("booklet", "P052-Italic.otf", "D{}.", PALATINO_BOLD, wording=REPORTS, page=POCKET, heading="District Court"),
)

TUNING = (*LIBERATION_LAYOUTS, *URW_LAYOUTS)
