"""Measures the reader on made-up photographs, and fails below 95% or on a wrong figure that is marked sure."""

import argparse
import resource
import sys
import time
from statistics import median

from playwright.sync_api import sync_playwright

from courtclerk_photos.ocr import Reader
from courtclerk_photos.reading import read_photo
from courtclerk_rules.refusal import Refusal
from tests.browser.fixtures import chromium_options
from tests.photos import held_out, layouts, more_web_layouts, typesetting, web_layouts, web_typesetting
from tests.photos.camera import photograph_anyhow
from tests.photos.marking import Marks, marked


def web_pages(module, seeds):
    """(kind, name, page)."""
    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(**chromium_options()).new_page()
        return [
            (kind, f"{design.name} {seed}", web_typesetting.typeset(tab, design, module.WORDING, seed))
            for kind, designs in (("lists", module.LISTS), ("paragraphs", module.PARAGRAPHS))
            for design in designs
            for seed in seeds
        ]


def tuning_pages(seeds):
    return (
        web_pages(web_layouts, seeds)
        + web_pages(more_web_layouts, seeds)
        + [
            ("paragraphs" if layout.wording else "lists", f"{layout.name} {seed}", typesetting.typeset(layout, seed))
            for layout in layouts.TUNING
            for seed in seeds
        ]
    )


def measure(pages):
    reader, seconds, totals = Reader(), [], {}
    for kind, name, page in pages:
        photo, began = photograph_anyhow(page.picture, name), time.process_time()
        try:
            findings = [finding for finding, _ in read_photo(reader, photo)]
        except Refusal:
            findings = []
        seconds.append(time.process_time() - began)
        marks = marked(page, findings)
        totals[kind] = totals.get(kind, Marks()) + marks
        print(f"{name:24}{marks}", *marks.faults[:5], sep="\n    ", flush=True)
    overall = sum(totals.values(), Marks())
    for kind, marks in {**totals, "all": overall}.items():
        print(f"{kind:24}{marks}")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(f"{len(pages)} pages, a median of {median(seconds):.1f} CPU seconds each, {peak} MB at the peak")
    return overall


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuning", action="store_true", help="the layouts that the reader may be changed to suit")
    parser.add_argument("seeds", nargs="*", default=["1"], help="each makes one page of every layout")
    given = parser.parse_args()
    result = measure(tuning_pages(given.seeds) if given.tuning else web_pages(held_out, given.seeds))
    sys.exit(result.right < 0.95 * result.cases or result.sure_but_wrong > 0)
