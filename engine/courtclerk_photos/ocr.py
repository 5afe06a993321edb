"""Finds and reads the lines of print in a picture, with RapidOCR."""

from collections.abc import Callable
from dataclasses import replace
from importlib.resources import files
from typing import Any

import cv2
import numpy as np
from rapidocr import RapidOCR

from courtclerk_photos import paper
from courtclerk_photos.paper import LINE_HEIGHT, Corners, Pixels, Sheet
from courtclerk_photos.phrases import Box, Phrase

_GLANCE_SIDE = 960
_MOST_PIXELS = 2_500_000
_FINDING_HEIGHT = 24
"""The detector costs by the pixel, so the page is shrunk until its lines are about this high."""
_MOST_LINES = 800
_MOST_STRAYS = 100


class Reader:
    def __init__(self) -> None:
        models = files("rapidocr") / "models"
        cv2.setNumThreads(1)
        # Given its models' paths, RapidOCR never tries to download one. One thread leaves other cores to the tables.
        self._engine: Any = RapidOCR(
            params={
                "Det.model_path": str(models / "PP-OCRv6_det_small.onnx"),
                "Rec.model_path": str(models / "PP-OCRv6_rec_small.onnx"),
                "Det.limit_side_len": 64,
                "Det.box_thresh": 0.4,
                "Rec.rec_img_shape": [3, LINE_HEIGHT, 128],
                "Global.use_cls": False,
                "Global.use_preprocess_img": False,
                "Global.use_vertical_padding": False,
                "Global.return_word_box": True,
                "Global.log_level": "error",
                "EngineConfig.onnxruntime.intra_op_num_threads": 1,
                "EngineConfig.onnxruntime.inter_op_num_threads": 1,
            }
        )

    def level(self, photo: Pixels) -> Sheet | None:
        """None if there is no print in it."""
        even = paper.without_shadows(photo)
        found = [_lengthwise(corners) for corners in self._find(even, _GLANCE_SIDE / max(photo.shape))]
        if not found:
            return None
        along = np.array([complex(*(corners[1] - corners[0])) for corners in found])
        # Squaring makes opposite directions agree, and lets long lines count for more.
        direction = np.sqrt(np.sum(along**2))
        found = [
            corners if (step / direction).real > 0 else np.roll(corners, 2, axis=0)
            for corners, step in zip(found, along, strict=True)
        ]
        samples = sorted(found, key=lambda corners: abs(np.log(_width(corners) / _height(corners) / 7)))[:8]
        upright, upside_down = (
            sum(self._legibility(even, np.roll(corners, turn, axis=0)) for corners in samples) for turn in (0, 2)
        )
        degrees = float(np.degrees(np.angle(direction))) + (180 if upside_down > upright else 0)
        return paper.turned(even, degrees, found, float(np.median([_height(corners) for corners in found])))

    def phrases(self, sheet: Sheet, progress: Callable[[float], None]) -> list[Phrase]:
        scale = min(_FINDING_HEIGHT / sheet.line_height, (_MOST_PIXELS / sheet.pixels.size) ** 0.5)
        found = [_widened(corners) for corners in self._find(paper.without_leaders(sheet), scale)[:_MOST_LINES]]
        phrases: list[Phrase] = []
        for done, corners in enumerate(found):
            progress(done / len(found))
            if line := self._read(sheet.for_reading, corners):
                phrases += line.pieces()
        height = float(np.median([_height(corners) for corners in found] or [sheet.line_height]))
        for box in paper.stray_words(sheet, found)[:_MOST_STRAYS]:
            stray = self._read(sheet.for_reading, _corners(_mark("?", box, height), reach=0.3))
            if stray and stray.confidence > 0.8 and any(map(str.isdecimal, stray.text)):
                phrases += stray.pieces()
        # The recogniser makes all sorts of a lone dash, so its shape decides.
        dashes = [_mark("—", box, height) for box in paper.lone_dashes(sheet)[:_MOST_STRAYS]]
        return [phrase for phrase in phrases if any(char.isascii() and char.isalnum() for char in phrase.text)] + dashes

    def look_again(self, sheet: Sheet, phrase: Phrase) -> Phrase | None:
        """Reads a phrase's place afresh, cut differently and with more to either side."""
        return self._read(sheet.for_reading, _corners(replace(phrase, height=0.92 * phrase.height), reach=1))

    def _find(self, pixels: Pixels, scale: float) -> list[Corners]:
        scale = min(scale, 1.5)
        size = [max(64, round(side * scale)) for side in pixels.shape[::-1]]
        small = cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)
        boxes = self._engine(small, use_det=True, use_rec=False).boxes
        back = np.divide(pixels.shape[::-1], size)
        return [] if boxes is None else [(corners * back).astype(np.float32) for corners in boxes]

    def _legibility(self, pixels: Pixels, corners: Corners) -> float:
        line = self._read(pixels, corners)
        return (
            sum(score**4 for char, score in zip(line.text, line.scores, strict=True) if char.isalnum()) if line else 0
        )

    def _read(self, pixels: Pixels, corners: Corners) -> Phrase | None:
        height = _height(corners)
        width = int(np.clip(_width(corners) * LINE_HEIGHT / height, 8, 80 * LINE_HEIGHT))
        flat = np.array([(0, 0), (width, 0), (width, LINE_HEIGHT), (0, LINE_HEIGHT)], np.float32)
        view = cv2.getPerspectiveTransform(corners, flat)
        strip = cv2.warpPerspective(pixels, view, (width, LINE_HEIGHT), borderMode=cv2.BORDER_REPLICATE)
        result = self._engine(strip, use_det=False, use_rec=True)
        if not getattr(result, "txts", None) or not result.txts[0].strip():
            return None
        text, words = result.txts[0], result.word_results[0]
        (left, y), (right, last_y) = (corners[0] + corners[3]) / 2, (corners[1] + corners[2]) / 2
        # The recogniser gives a column for every character but a space.
        inked = [index for index, char in enumerate(text) if not char.isspace()]
        columns = np.interp(range(len(text)), inked, [column for word in words.word_cols for column in word])
        xs = left + (columns + 0.5) / words.line_txt_len * (right - left)
        slope = float((last_y - y) / max(right - left, 1))
        return Phrase(text, tuple(xs.tolist()), tuple(words.confs), float(y + slope * (xs[0] - left)), slope, height)


def _width(corners: Corners) -> float:
    return max(1, float(np.linalg.norm(corners[1] - corners[0])))


def _height(corners: Corners) -> float:
    return max(1, float(np.linalg.norm(corners[3] - corners[0])))


def _lengthwise(corners: Corners) -> Corners:
    return corners if _width(corners) >= _height(corners) else np.roll(corners, 1, axis=0)


def _widened(corners: Corners) -> Corners:
    """The detector's boxes can clip a first or last character."""
    step = (corners[1] - corners[0]) * 0.2 * _height(corners) / _width(corners)
    return np.array(corners + np.array([-step, step, step, -step]), np.float32)


def _mark(char: str, box: Box, height: float) -> Phrase:
    return Phrase(char + " ", (box.left, box.right), (1, 1), (box.top + box.bottom) / 2, 0, height)


def _corners(phrase: Phrase, reach: float) -> Corners:
    """Of a phrase, and `reach` heights to either side of it."""
    left, right, half = phrase.left - reach * phrase.height, phrase.right + reach * phrase.height, phrase.height / 2
    places = ((left, -half), (right, -half), (right, half), (left, half))
    return np.array([(x, phrase.y_at(x) + down) for x, down in places], np.float32)
