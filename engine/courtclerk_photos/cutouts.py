"""A case's own part of the photograph, for its owner to check the figure against."""

import io
from itertools import pairwise

from PIL import Image, ImageChops, ImageDraw

from courtclerk_photos.paper import Sheet
from courtclerk_photos.phrases import Box, Phrase, box_around
from courtclerk_photos.verdicts import Verdict

_LINE_HEIGHT = 34
_LARGEST = (1200, 900)
_MARKER = (255, 226, 110)
_SEAM = (190, 190, 190)


def cut_out(sheet: Sheet, verdict: Verdict) -> Image.Image:
    """The figure is highlighted. A row's wide gaps are closed, unless the doubt is whether it is one row."""
    is_one_row = len(verdict.rows) == 1 and verdict.doubt != "row"
    groups = _runs_across(verdict.rows[0]) if is_one_row else _runs_down(verdict.rows)
    page = Image.fromarray(sheet.pixels)
    parts = [_part(page, box_around(group), verdict.figure, sheet.line_height) for group in groups]
    whole = _joined(parts, across=is_one_row, seam=max(2, round(sheet.line_height / 12)))
    scale = min(1, _LINE_HEIGHT / sheet.line_height)
    whole.thumbnail((min(whole.width * scale, _LARGEST[0]), _LARGEST[1]))
    return whole


def as_jpeg(cutout: Image.Image) -> bytes:
    file = io.BytesIO()
    cutout.save(file, "JPEG", quality=70, optimize=True)
    return file.getvalue()


def _runs_across(row: list[Phrase]) -> list[list[Phrase]]:
    runs = [row[:1]]
    for before, phrase in pairwise(row):
        if phrase.left - before.right > 2 * phrase.height:
            runs.append([])
        runs[-1].append(phrase)
    return runs


def _runs_down(rows: list[list[Phrase]]) -> list[list[Phrase]]:
    """A new run begins where the case carries on in the next column."""
    runs = [list(rows[0])]
    for above, row in pairwise(rows):
        if row[0].y < above[0].y - row[0].height:
            runs.append([])
        runs[-1] += row
    return runs


def _part(page: Image.Image, box: Box, figure: list[Phrase], line_height: float) -> Image.Image:
    # Wide enough to show a digit that the reader missed.
    wide, high = 0.9 * line_height, 0.15 * line_height
    left, top = max(0, int(box.left - wide)), max(0, int(box.top - high))
    right, bottom = min(page.width, int(box.right + wide)), min(page.height, int(box.bottom + high))
    part = page.crop((left, top, max(right, left + 1), max(bottom, top + 1))).convert("RGB")
    marker = Image.new("RGB", part.size, "white")
    for place in (phrase.box for phrase in figure):
        corners = (place.left - left - high, place.top - top, place.right - left + high, place.bottom - top)
        ImageDraw.Draw(marker).rectangle(corners, _MARKER)
    return ImageChops.multiply(part, marker)


def _joined(parts: list[Image.Image], across: bool, seam: int) -> Image.Image:
    """With a grey seam between the parts, to show that something was left out."""
    widths, heights = zip(*(part.size for part in parts), strict=True)
    seams = seam * (len(parts) - 1)
    size = (sum(widths) + seams, max(heights)) if across else (max(widths), sum(heights) + seams)
    whole, at = Image.new("RGB", size, (245, 245, 245)), 0
    for part in parts:
        whole.paste(part, (at, (size[1] - part.height) // 2) if across else (0, at))
        at += (part.width if across else part.height) + seam
        whole.paste(_SEAM, (at - seam, 0, at, size[1]) if across else (0, at - seam, size[0], at))
    return whole
