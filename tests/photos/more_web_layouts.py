"""A second set of layouts that Chromium sets, with sentences of its own. The reader may be tuned on them."""

from tests.photos.typesetting import Wording
from tests.photos.web_typesetting import Design

WORDING = Wording(
    asides=(
        "Surgery and therapy added up to {sum}.",
        "The papers named a figure of {sum}.",
        "Talks broke down with the two sides at {sum} and {other}.",
        "In 1981 the business had been bought for {sum}.",
        "Your client is asking for {sum}.",
        "An economist testified to {sum} in future losses.",
        "The policy had a limit of {sum}.",
    ),
    awards=(
        "It took the jury 40 minutes to award {award}.",
        "The court held the defendant responsible for {award}.",
        "Your client is awarded {award}.",
        "The verdict: {award} for the plaintiff.",
        "Twelve jurors agreed on {award}.",
        "The judge called {sum} excessive and granted {award}.",
        "In the end the plaintiff recovered {award}.",
        "The defendant was told to hand over {award}.",
        "The jury found negligence and fixed the damages at {award}.",
        "The trial ended in a {award} verdict.",
    ),
    defenses=(
        "The jury believed the defendant.",
        "The court finds for the defense.",
        "Your client receives nothing.",
        "The judge saw no merit in the {sum} suit and dismissed it.",
        "The trial ended in a win for the defense.",
        "There was no award.",
        "The complaint was dismissed with prejudice.",
    ),
)

SPREAD, SMALL = (2200, 1500), (1100, 1600)
CELLS = "p {display: grid; margin: 0; padding: .35em .3em}"

LISTS = (
    Design(
        "banded fives",
        "main {font: 31px 'URW Bookman'; columns: 2; gap: 130px} p {display: flex; margin: .35em 0}"
        "b {width: 2.4em; text-align: right; margin-right: 1.5em} p:nth-child(5n) {margin-bottom: 1.2em}",
        "<p><b>{n}</b><span>{figure}</span></p>",
        "No recovery",
    ),
    Design(
        "timetable",
        f"main, header {{font: 29px 'Liberation Serif'}} {CELLS} p {{grid-template-columns: 1fr 5fr 2fr}}"
        "p {border-bottom: 1px solid} span + span {border-left: 1px solid; padding-left: .6em}",
        "<p><span>{n}</span><span>{title}</span><span>{figure}</span></p>",
        "Defense",
        head="<p><b>No.</b><b>Matter</b><b>Judgment</b></p>",
    ),
    Design(
        "one sentence",
        "main {font: 33px/1.75 'P052'} p {margin: 0}",
        "<p><i>Case {n}:</i> the award is {figure}</p>",
        "nothing",
        head="<h1>Appeals</h1>",
        size=SMALL,
    ),
    Design(
        "dashed leaders",
        "main {font: bold 29px 'Nimbus Sans Narrow'; columns: 3; gap: 80px} p {display: flex; margin: .6em 0}"
        "i {flex: 1; border-bottom: 2px dashed; margin: 0 .3em .25em}",
        "<p><span>#{n}</span><i></i><span>{figure}</span></p>",
        "ZERO",
    ),
    Design(
        "tinted numbers",
        f"main {{font: 30px 'DejaVu Serif'; columns: 3; gap: 150px}} {CELLS} p {{grid-template-columns: 5em 1fr}}"
        "b {background: #d4d4d4; text-align: center} span {text-align: right}",
        "<p><b>B-{n}</b><span>{figure}</span></p>",
        "No Award",
        size=SPREAD,
        series="B-",
    ),
    Design(
        "cost first",
        f"main, header {{font: 30px 'Nimbus Mono PS'}} {CELLS} p {{grid-template-columns: 1fr 2fr 2fr}}"
        "p > * + * {text-align: right}",
        "<p><span>{n}.</span><span>{fee}</span><b>{figure}</b></p>",
        "$0",
        head="<p><b>CASE</b><b>FEE</b><b>VERDICT</b></p>",
        size=SMALL,
    ),
)
PARAGRAPHS = (
    Design(
        "law report",
        "main {font: 27px/1.35 'C059'; columns: 2; gap: 60px; text-align: justify} p {margin: 0 0 .8em}"
        "h2 {font: italic 1em 'C059'; margin: 0; break-after: avoid}",
        "<section><h2>{n}. {title}</h2><p>{story} {verdict}</p></section>",
    ),
    Design(
        "side bar",
        "main {font: 29px/1.35 'Liberation Sans Narrow'; columns: 2; gap: 70px}"
        "p {border-left: 6px solid #888; padding-left: .7em; margin: 0 0 1em; break-inside: avoid}",
        "<p><b>Case {n}</b><br>{story} {verdict}</p>",
    ),
    Design(
        "centred",
        "main {font: 30px/1.3 'P052'; text-align: center} h2 {font-size: 1.15em; margin: 0} p {margin: 0 0 .8em}",
        "<section><h2>No. {n}</h2><p>{story} <b>{verdict}</b></p></section>",
        size=SMALL,
    ),
    Design(
        "typescript",
        "main {font: 27px/1.3 'Liberation Mono'} p {margin: 0 0 1em 4em; text-indent: -4em}",
        "<p>{n}.&nbsp;&nbsp;{story} {verdict}</p>",
        head="<h1>SUPERIOR COURT</h1>",
    ),
    Design(
        "figure at the right",
        "main {font: 28px/1.3 'URW Bookman'} section {display: grid; grid-template-columns: 3em 1fr 8em; gap: .6em}"
        "section {margin-bottom: .8em} p {margin: 0} b:last-child {align-self: end; text-align: right}",
        "<section><b>{n}</b><p>{story}</p><b>{figure}</b></section>",
    ),
    Design(
        "broadsheet",
        "main {font: 27px/1.25 'Liberation Serif'; columns: 4; gap: 50px; column-rule: 1px solid} p {margin: 0 0 .6em}",
        "<p><b>{n}.</b> {story} {verdict}</p>",
        size=(2200, 1200),
    ),
    Design(
        "question and answer",
        "main {font: 27px/1.3 'DejaVu Sans'; columns: 2; gap: 200px} p {margin: 0} section {margin-bottom: 1em}",
        "<section><p><b>CASE {n} - </b>{story}</p><p><i>What happened?</i> {verdict}</p></section>",
        size=SPREAD,
    ),
    Design(
        "light oblique",
        "main {font: italic 30px/1.45 'URW Gothic'} p {margin: 0; padding: .45em 0; border-bottom: 2px dotted}",
        "<p><b>#{n}</b>&emsp;{story} {verdict}</p>",
    ),
)
