"""A photograph's way from its file to its figures."""

from collections.abc import Callable
from functools import partial

import numpy as np

from courtclerk_photos import cutouts, picture
from courtclerk_photos.findings import MAX_FINDINGS, Finding
from courtclerk_photos.ocr import Reader
from courtclerk_photos.verdicts import Lens, verdicts_of
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import BadField


def read_photo(
    reader: Reader, photo: bytes, progress: Callable[[float], None] = lambda _: None
) -> list[tuple[Finding, bytes]]:
    """Each case in the page's order, with its cut-out as a JPEG. `progress` goes from 0 to 1."""
    sheet = reader.level(np.asarray(picture.grey(photo)))
    if sheet is None:
        raise BadField("no-print", "No print was found in that photo. Hold the phone still, with the page filling it.")
    phrases = reader.phrases(sheet, lambda done: progress(0.3 + 0.55 * done))
    lens = Lens(partial(reader.look_again, sheet), sheet.is_at_edge)
    verdicts = verdicts_of(phrases, lens, lambda done: progress(0.85 + 0.15 * done))
    if not verdicts:
        raise BadField("no-cases", "No numbered case with an award was found. Have the numbers and figures in view.")
    if len(verdicts) > MAX_FINDINGS:
        raise BadField(
            "too-many-cases", say("A photo may hold {most} cases. Take one page at a time.", most=MAX_FINDINGS)
        )
    found = []
    for verdict in verdicts:
        cutout = cutouts.cut_out(sheet, verdict)
        found.append((Finding(verdict.case, verdict.award, verdict.doubt, *cutout.size), cutouts.as_jpeg(cutout)))
    return found
