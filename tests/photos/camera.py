"""Turns a clean page into a phone's photograph of it: bowed, tilted, shaded, blurred, and perhaps sideways."""

import io
import random
import subprocess
import tempfile
from pathlib import Path

import cv2
import numpy as np
from PIL import ExifTags, Image

EXIF_TURNS = {1: 6, 2: 3, 3: 8}


def photograph(page: Image.Image, seed: int | str, turns: int = 0, exif: bool = False, heic: bool = False) -> bytes:
    """`turns` are quarter turns. A phone held flat over a table can't tell which way is up, and writes no `exif`."""
    rng = random.Random(seed)
    photo = Image.fromarray(np.rot90(_lit(_tilted(_bowed(np.asarray(page), rng), rng), rng), turns))
    if heic:
        return as_heic(photo)
    tags, file = Image.Exif(), io.BytesIO()
    if exif and turns:
        tags[ExifTags.Base.Orientation] = EXIF_TURNS[turns]
    photo.save(file, "JPEG", quality=rng.randint(65, 90), exif=tags)
    return file.getvalue()


def photograph_anyhow(page: Image.Image, seed: str) -> bytes:
    """Three in seven are sideways or upside down, and one in six is HEIC."""
    rng = random.Random(f"{seed} phone")
    return photograph(page, seed, rng.choice([0, 0, 0, 0, 1, 2, 3]), rng.random() < 0.4, rng.random() < 1 / 6)


def _bowed(page, rng):
    """A page rises out of the book's spine, so its lines bend towards one side."""
    height, width = page.shape
    x, y = np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32))
    nearness = (x / width if rng.random() < 0.5 else 1 - x / width) ** 3
    lift = rng.uniform(0, 0.025) * width * nearness * (2 * y / height - rng.uniform(0.5, 1.5))
    return cv2.remap(page, x, y + lift, cv2.INTER_LINEAR, borderValue=255)


def _tilted(page, rng):
    height, width = page.shape
    scale = rng.uniform(0.85, 1.3)
    size = np.array([width + 0.2 * height, height + 0.2 * width]) * scale * rng.uniform(1.05, 1.2)
    corners = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)
    angle = np.radians(rng.uniform(-7, 7))
    turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    keystone = np.array([[rng.uniform(-0.04, 0.04) * width for _ in "xy"] for _ in corners])
    seen = (corners - (width / 2, height / 2) + keystone) @ turn * scale + size / 2
    view = cv2.getPerspectiveTransform(corners, seen.astype(np.float32))
    ink = rng.uniform(25, 70)
    printed = (ink + page * np.float32((rng.uniform(215, 245) - ink) / 255)).astype(np.uint8)
    return cv2.warpPerspective(printed, view, (int(size[0]), int(size[1])), borderValue=rng.randint(40, 170))


def _lit(photo, rng):
    """A lamp to one side, and the shadow of the hand that holds the phone."""
    height, width = photo.shape
    shadow = np.zeros((200, 150), np.float32)
    centre, axes = (rng.randint(0, 150), rng.randint(60, 200)), (rng.randint(25, 70), rng.randint(40, 110))
    cv2.ellipse(shadow, centre, axes, rng.uniform(0, 180), 0, 360, rng.uniform(0.25, 0.6), -1)
    lamp = np.linspace(*rng.sample([1, rng.uniform(0.65, 1)], 2), 150, dtype=np.float32)
    light = cv2.resize((1 - cv2.GaussianBlur(shadow, (0, 0), rng.uniform(0.8, 6))) * lamp, (width, height))
    grain = np.random.default_rng(rng.getrandbits(32)).standard_normal(photo.shape, np.float32) * rng.uniform(2, 6)
    grey = cv2.GaussianBlur(photo, (0, 0), rng.uniform(0.6, 1.6)) * light + grain
    return np.dstack([np.clip(grey * tint, 0, 255).astype(np.uint8) for tint in (1, 0.96, rng.uniform(0.8, 0.95))])


def as_heic(photo):
    """pi-heif only reads, so this needs libheif's `heif-enc`."""
    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, "page.jpg"), Path(folder, "page.heic")
        photo.save(source, quality=95)
        command = ["heif-enc", "-q", "35", "-p", "preset=ultrafast", "-o", target, source]
        subprocess.run(command, check=True, capture_output=True)
        return target.read_bytes()
