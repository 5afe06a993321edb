"""More layouts that the reader is tuned on, which Chromium sets."""

from tests.photos.typesetting import Wording
from tests.photos.web_typesetting import Design

ASIDES = (
    "The complaint put the loss at {sum}.",
    "Hospital charges alone ran to {sum}.",
    "On the eve of trial the insurer put {sum} on the table.",
    "An expert priced the damage at between {sum} and {other}.",
    "The contract was for {sum} over 3 years.",
    "Counsel urged the jurors to return {sum}.",
    "The defendant's profits that year topped {sum}.",
    "Suit was filed in 1984 for {sum}.",
)
AWARDS = (
    "The jury came back with {award}.",
    "The court entered judgment for the plaintiff: {award}.",
    "The plaintiff was awarded {award}.",
    "After a six-day trial, the jury awarded damages of {award}.",
    "The defendant had to pay {award}.",
    "The judge found for the plaintiff and allowed {award}.",
    "Jurors voted 10 to 2 for an award of {award}.",
    "Instead of the {sum} demanded, the plaintiff got {award}.",
    "An award of {sum} was trimmed on appeal to {award}.",
    "Final award: {award}.",
)
DEFENSES = (
    "The verdict was for the defense.",
    "The jury decided in favor of the defendant.",
    "The plaintiff was awarded nothing.",
    "The court threw out the case.",
    "The jury rejected the {sum} claim and found for the defense.",
    "No damages were awarded.",
    "The defense won.",
)


WORDING = Wording(ASIDES, AWARDS, DEFENSES)

ROW = "<p><span>{n}</span><span>{figure}</span></p>"
ROWS = "p {display: flex; justify-content: space-between; margin: 0; padding: .3em .4em}"
SPREAD, CARD = (2200, 1500), (1100, 1500)

LISTS = (
    Design(
        "striped",
        f"main {{font: 30px 'Nimbus Sans'; columns: 2; gap: 90px}} {ROWS} p:nth-child(odd) {{background: #ddd}}",
        ROW,
        "Defendant",
    ),
    Design(
        "boxed grid",
        "main {font: 30px 'Nimbus Roman'; display: grid; grid-template-columns: repeat(3, 1fr); align-content: start}"
        f"{ROWS} p {{border: 2px solid; margin: -1px; padding: .5em}}",
        "<p><b>{n}</b><span>{figure}</span></p>",
        "NONE",
    ),
    Design(
        "equals",
        "main {font: 34px/1.7 'Liberation Sans Narrow'; columns: 3; column-rule: 2px solid; gap: 60px} p {margin: 0}",
        "<p>Case {n} = {figure}</p>",
        "$0",
    ),
    Design(
        "contents",
        f"main {{font: italic 32px 'Nimbus Roman'}} {ROWS} i {{flex: 1; border-bottom: 3px dotted;"
        "margin: 0 .4em .3em}",
        "<p><span>{n}. {title}</span><i></i><b>{figure}</b></p>",
        "Verdict for defense",
    ),
    Design(
        "fees",
        "main, header {font: 28px 'DejaVu Sans'}p {display: grid; grid-template-columns: 1fr 2fr 2fr; margin: .55em 0}",
        "<p><span>{n}</span><span>{figure}</span><span>{fee}</span></p>",
        head="<p><b>Case</b><b>Award</b><b>Appeal cost</b></p>",
        size=CARD,
    ),
    Design(
        "typewriter",
        "main {font: 30px/1.6 'DejaVu Sans Mono'; columns: 2; gap: 240px} p {margin: 0}",
        "<p>SC-{n} --- {figure}</p>",
        "no damages",
        size=SPREAD,
        series="SC-",
    ),
)
PARAGRAPHS = (
    Design(
        "hyphenated",
        "main {font: 28px/1.3 'Nimbus Roman'; columns: 2; column-rule: 1px solid; gap: 56px; text-align: justify}"
        "p {margin: 0 0 .7em} b {font-variant: small-caps}",
        "<p><b>{n}. {title}.</b> {story} {verdict}</p>",
    ),
    Design(
        "cards",
        "main {font: 26px/1.3 'Nimbus Sans'; display: grid; grid-template-columns: 1fr 1fr; gap: 30px;"
        "align-content: start}"
        "section {border: 3px solid; border-radius: 14px; padding: 16px}"
        "h2 {font-size: 1.2em; margin: 0} p {margin: .3em 0}",
        "<section><h2>CASE {n}</h2><p>{story}</p><p><b>Verdict: {figure}</b></p></section>",
        "for the defense",
    ),
    Design(
        "margin numbers",
        "main {font: 30px/1.4 'DejaVu Serif Condensed'} p {margin: 0 0 .9em 130px}"
        "b {float: left; margin-left: -130px; font-size: 1.5em; line-height: 1}",
        "<p><b>{n}</b>{story} {verdict}</p>",
    ),
    Design(
        "narrow three",
        "main {font: 29px/1.25 'Nimbus Sans Narrow'; columns: 3; gap: 70px} p {margin: 0 0 .8em}",
        "<p><b>No. {n}:</b> {story} <i>{verdict}</i></p>",
        size=SPREAD,
    ),
    Design(
        "ruled off",
        "main {font: 31px/1.35 'Liberation Sans'} section {border-top: 2px solid; padding: .4em 0}"
        "h2 {font-size: 1em; margin: 0; text-transform: uppercase} p {margin: 0}",
        "<section><h2>Case #{n} — {title}</h2><p>{story} {verdict}</p></section>",
    ),
    Design(
        "pamphlet",
        "main {font: bold 29px/1.3 'Nimbus Roman'} p {margin: 0; text-indent: 2em}",
        "<p>({n}) {story} {verdict}</p>",
        head="",
        size=CARD,
    ),
    Design(
        "facing pages",
        "main {font: 28px/1.35 'URW Gothic'; columns: 2; gap: 220px}"
        "h2 {font-size: 1.1em; margin: 0} p {margin: 0 0 1em}",
        "<section><h2>{n}. {title}</h2><p>{story} <u>{verdict}</u></p></section>",
        size=SPREAD,
    ),
    Design(
        "shaded verdicts",
        "main {font: 27px/1.3 'DejaVu Sans Condensed'; columns: 2; gap: 64px} p {margin: 0}"
        "div {background: #d8d8d8; padding: .2em .4em; margin: .2em 0 .9em; font-weight: bold}",
        "<section><p><b>Trial {n}.</b> {story}</p><div>AWARD: {figure}</div></section>",
        "NOTHING",
    ),
)
