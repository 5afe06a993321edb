"""Cleans up a photograph of a page, and finds the small marks that a text detector passes over."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from courtclerk_photos.phrases import Box

Pixels = NDArray[Any]
Corners = NDArray[np.float32]
"""A line's four corners, clockwise from where its text begins."""

LINE_HEIGHT = 48
"""What the recogniser scales every line to, so more pixels than this are wasted."""
_PAPER = 245
_INK = 185


@dataclass(frozen=True)
class Sheet:
    """A page turned upright and level."""

    pixels: Pixels
    outline: Corners
    """Where the photograph's own corners are now."""
    line_height: float

    @cached_property
    def for_reading(self) -> Pixels:
        """Without long rows of dots: a few at a line's start make the recogniser skip digits as more of them."""
        strokes = _upright_strokes(self)
        apart = (_ink(self) > cv2.dilate(strokes, self.brush(0.7, 0.5))).astype(np.uint8)
        rows = cv2.morphologyEx(cv2.dilate(apart, self.brush(0.5, 0.1)), cv2.MORPH_OPEN, self.brush(2, 0))
        erased = cv2.dilate(rows, self.brush(0.3, 0.1)) > cv2.dilate(strokes, self.brush(0.2, 0.5))
        return np.where(erased, np.uint8(_PAPER), self.pixels)

    def is_at_edge(self, box: Box) -> bool:
        """Whether the photograph may have cut some of it off."""
        ends = [(x, (box.top + box.bottom) / 2) for x in (box.left, box.right)]
        return any(cv2.pointPolygonTest(self.outline, end, True) < 0.6 * self.line_height for end in ends)

    def brush(self, width: float, height: float) -> Pixels:
        return np.ones([round(side * self.line_height) // 2 * 2 + 1 for side in (height, width)], np.uint8)


def scaled(pixels: Pixels, scale: float) -> Pixels:
    size = [max(1, round(side * scale)) for side in pixels.shape[::-1]]
    return cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)


def without_shadows(photo: Pixels) -> Pixels:
    """Divides by the paper's own brightness, which is what remains when the print is closed over."""
    paper = cv2.blur(cv2.morphologyEx(scaled(photo, 0.25), cv2.MORPH_CLOSE, np.ones((11, 11), np.uint8)), (3, 3))
    return cv2.divide(photo, cv2.resize(paper, photo.shape[::-1]), scale=_PAPER)


def turned(pixels: Pixels, degrees: float, lines: list[Corners], line_height: float) -> Sheet:
    """Turned, cropped to its `lines`, and no larger than the recogniser can use."""
    scale = min(1, LINE_HEIGHT / line_height)
    pixels, line_height = scaled(pixels, scale), line_height * scale
    turn = cv2.getRotationMatrix2D((0, 0), degrees, 1)
    height, width = pixels.shape
    outline = np.array([(0, 0), (width, 0), (width, height), (0, height)]) @ turn[:, :2].T
    printed = np.concatenate(lines) * scale @ turn[:, :2].T
    # The first glance can miss a whole column of short numbers, so the sides are kept.
    first = np.array([outline[:, 0].min(), printed[:, 1].min() - 4 * line_height])
    last = np.array([outline[:, 0].max(), printed[:, 1].max() + 4 * line_height])
    turn[:, 2] = -first
    size = (last - first).astype(int).tolist()
    level = cv2.warpAffine(pixels, turn, size, flags=cv2.INTER_CUBIC, borderValue=(_PAPER,))
    return Sheet(level, (outline - first).astype(np.float32), line_height)


def _ink(sheet: Sheet) -> Pixels:
    return (sheet.pixels < _INK).astype(np.uint8)


def _upright_strokes(sheet: Sheet) -> Pixels:
    """Letters and digits have them. Dots, dashes and rules don't."""
    return cv2.morphologyEx(_ink(sheet), cv2.MORPH_OPEN, sheet.brush(0, 0.18))


def without_leaders(sheet: Sheet) -> Pixels:
    """Rows of dots make the detector drop or clip the numbers at their ends."""
    near_letters = cv2.dilate(_upright_strokes(sheet), sheet.brush(0.7, 0.5))
    return np.where(cv2.dilate(_ink(sheet), sheet.brush(0.1, 0.1)) > near_letters, np.uint8(_PAPER), sheet.pixels)


def stray_words(sheet: Sheet, found: list[Corners]) -> list[Box]:
    """Print of the size of a short word, outside every line that was `found`."""
    covered = np.zeros_like(sheet.pixels)
    for corners in found:
        cv2.fillConvexPoly(covered, corners.astype(np.int32), (1,))
    strokes = (_upright_strokes(sheet) > cv2.dilate(covered, sheet.brush(0.8, 0))).astype(np.uint8)
    words = cv2.morphologyEx(strokes, cv2.MORPH_CLOSE, sheet.brush(0.5, 0.1))
    return _marks(sheet, words, widths=(0.04, 6), heights=(0.3, 0.9))


def lone_dashes(sheet: Sheet) -> list[Box]:
    """A list may print one for no award."""
    joined = cv2.morphologyEx(_ink(sheet), cv2.MORPH_CLOSE, sheet.brush(1, 0))
    return [box for box in _marks(sheet, joined, (0.2, 1.2), (0.03, 0.16)) if _is_alone(sheet, box)]


def _is_alone(sheet: Sheet, box: Box) -> bool:
    wide, high = (round(share * sheet.line_height) for share in (0.8, 0.2))
    left, top, right, bottom = map(int, box)
    around = sheet.pixels[max(0, top - high) : bottom + high, max(0, left - wide) : right + wide]
    own = np.count_nonzero(sheet.pixels[top:bottom, left:right] < _INK)
    return right - left > 2 * (bottom - top) and bool(np.count_nonzero(around < _INK) == own)


def _marks(sheet: Sheet, ink: Pixels, widths: tuple[float, float], heights: tuple[float, float]) -> list[Box]:
    """The connected marks of those sizes, which are in line heights."""
    return [
        Box(left, top, left + width, top + height)
        for left, top, width, height, _ in cv2.connectedComponentsWithStats(ink)[2][1:].tolist()
        if widths[0] <= width / sheet.line_height <= widths[1]
        and heights[0] <= height / sheet.line_height <= heights[1]
    ]
