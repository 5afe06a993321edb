"""Layouts and sentences for measuring only. Once the reader is changed to suit them, they must be replaced."""

from tests.photos.typesetting import Wording
from tests.photos.web_typesetting import Design

WORDING = Wording(
    asides=(
        "The ambulance and two operations cost {sum}.",
        "A mediator suggested {sum}, and both sides said no.",
        "The opening demand of {sum} later rose to {other}.",
        "The company had set {sum} aside for the case.",
        "A neighbor had been paid {sum} over the same thing in 1976.",
        "Three witnesses put the damage near {sum}.",
        "The defendant carried only {sum} of insurance.",
        "At stake was {sum}.",
    ),
    awards=(
        "The real jury decided on {award}.",
        "Actual verdict: {award}.",
        "You win {award}.",
        "The jurors deliberated 5 hours and awarded the plaintiff {award}.",
        "The court ordered payment of {award} in damages.",
        "Though {sum} was asked, the award came to {award}.",
        "Liability was proved, and the plaintiff walked away with {award}.",
        "The jury's {sum} was lowered by the appeals court to {award}.",
        "A unanimous jury found for your client in the sum of {award}.",
        "The plaintiff was granted {award} for the harm done.",
    ),
    defenses=(
        "The real jury found in favor of the defense.",
        "Actual verdict: defense.",
        "You lose.",
        "The jurors were not persuaded and gave the plaintiff nothing.",
        "The {sum} claim failed, and judgment went to the defendant.",
        "The defendant did not have to pay.",
        "Case closed, with a verdict for the defendant.",
        "The judge directed a verdict for the defense.",
    ),
)

SPREAD, SMALL = (2200, 1400), (1100, 1500)
CELLS = "p {display: grid; margin: 0; padding: .45em .4em}"

LISTS = (
    Design(
        "price list",
        "main {font: 32px 'Nimbus Roman'; columns: 2; gap: 110px; column-rule: 3px double} p {display: flex;"
        "margin: 0 0 .7em; justify-content: space-between}",
        "<p><b>No. {n}</b><i>{figure}</i></p>",
        "Defense wins",
        size=SMALL,
    ),
    Design(
        "register",
        f"main, header {{font: 27px 'Noto Sans Mono'}} {CELLS} p {{grid-template-columns: 1fr 6fr 2fr}}"
        "main p:nth-child(even) {background: #e4e4e4} p > :last-child {text-align: right}",
        "<p><span>{n}</span><span>{title}</span><span>{figure}</span></p>",
        "NIL",
        head="<p><b>CASE</b><b>NAME</b><b>AWARD</b></p>",
    ),
    Design(
        "answer key",
        "main {font: 33px/1.9 'C059'; columns: 3; gap: 60px} p {margin: 0}",
        "<p><b>{n})</b> {figure}</p>",
        "None",
        head="<h1>Answer Key</h1>",
        size=(1400, 1400),
    ),
    Design(
        "across the page",
        "main {font: 30px 'Liberation Sans'; display: grid; grid-template-columns: 1fr 1fr; gap: 26px 130px;"
        "align-content: start} p {display: flex; justify-content: space-between; margin: 0; border-bottom: 1px solid}",
        "<p><span>Case {n}</span><b>{figure}</b></p>",
        "No damages",
        size=(1400, 1600),
    ),
    Design(
        "heavy leaders",
        "main {font: bold 31px 'URW Bookman'; columns: 2; gap: 220px} p {display: flex; margin: 0 0 .8em}"
        "i {flex: 1; border-bottom: 4px dotted; margin: 0 .5em .2em}",
        "<p><span>C{n}</span><i></i><span>{figure}</span></p>",
        "Dismissed",
        size=SPREAD,
        series="C",
    ),
    Design(
        "three cells",
        f"main, header {{font: 29px 'P052'}} {CELLS} p {{grid-template-columns: 1fr 2fr 2fr; text-align: center}}"
        "main p {border: 1px solid; margin-top: -1px}",
        "<p><b>{n}</b><span>{fee}</span><span>{figure}</span></p>",
        "No award",
        head="<p><b>Case</b><b>Court costs</b><b>Actual verdict</b></p>",
        size=SMALL,
    ),
)
PARAGRAPHS = (
    Design(
        "rule book",
        "main {font: 27px/1.3 'Nimbus Sans'; columns: 2; gap: 75px} p {margin: 0 0 .9em}"
        "h2 {font-size: 1em; margin: 0 0 .2em; border-bottom: 2px solid; break-after: avoid}",
        "<section><h2>CASE NO. {n}</h2><p>{story} {verdict}</p></section>",
        size=(1400, 1700),
    ),
    Design(
        "novel",
        "main {font: 31px/1.4 'P052'; text-align: justify} p {margin: 0 0 .3em; text-indent: 1.5em}",
        "<p><b>Case {n}.</b> {story} {verdict}</p>",
        head="<h1>What the Juries Said</h1>",
    ),
    Design(
        "grey bands",
        "main {font: 28px/1.3 'Liberation Serif'; columns: 2; gap: 60px} p {margin: .2em 0 .8em}"
        "h2 {font: bold 1em 'Liberation Sans'; background: #ccc; margin: 0; padding: .1em .4em; break-after: avoid}",
        "<section><h2>#{n} {title}</h2><p>{story} {verdict}</p></section>",
        size=(1400, 1700),
    ),
    Design(
        "outdented",
        "main {font: 28px/1.3 'C059'; columns: 2; gap: 190px} section {display: flex; margin-bottom: .8em}"
        "b {flex: 0 0 2.8em} p {margin: 0}",
        "<section><b>{n}.</b><p>{story}<br><i>{verdict}</i></p></section>",
        size=SPREAD,
    ),
    Design(
        "carbon copy",
        "main {font: bold 28px/1.25 'Nimbus Mono PS'} p {margin: 0} section {margin-bottom: 1.1em}",
        "<section><p><u>CASE {n}</u></p><p>{story} {verdict}</p></section>",
        head="<h1>Transcript</h1>",
    ),
    Design(
        "leaflet",
        "main {font: 27px/1.3 'DejaVu Sans Condensed'; columns: 3; gap: 90px; text-align: justify}p {margin: 0 0 .9em}",
        "<p><b>[{n}]</b> {story} <b>{verdict}</b></p>",
        size=(2200, 1200),
    ),
    Design(
        "dossier",
        "main {font: 29px/1.3 'URW Bookman'} section {margin-bottom: .8em} p {margin: 0}"
        "p + p {text-align: right; font-weight: bold}",
        "<section><p><b>A-{n}: {title}.</b> {story}</p><p>Judgment: {figure}</p></section>",
        "Defendant",
        series="A-",
    ),
    Design(
        "framed",
        "main {font: 29px/1.3 'Liberation Sans Narrow'} p {border: 2px solid; margin: 0 0 14px; padding: 8px 16px}"
        "b {font-size: 1.25em; margin-right: .6em}",
        "<p><b>{n}</b> {story} {verdict}</p>",
        size=(1200, 1700),
    ),
)
