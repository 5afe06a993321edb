"""Files as phones, scanners and people really send them."""

import io

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageDraw

from courtclerk_photos import picture
from courtclerk_rules.refusal import Refusal
from tests.photos.camera import as_heic


def page():
    """White, with a black mark at the top left."""
    image = Image.new("L", (300, 400), 255)
    ImageDraw.Draw(image).rectangle((0, 0, 100, 100), 0)
    return image


def saved(image, kind, **how):
    file = io.BytesIO()
    image.save(file, kind, **how)
    return file.getvalue()


def sideways():
    tags = Image.Exif()
    tags[ExifTags.Base.Orientation] = 6
    return saved(page().rotate(90, expand=True), "JPEG", exif=tags)


def ink_on_nothing():
    return saved(Image.merge("LA", (Image.new("L", (300, 400), 0), page().point(lambda shade: 255 - shade))), "PNG")


SAME_PAGE = {
    "JPEG": lambda: saved(page().convert("RGB"), "JPEG"),
    "progressive JPEG": lambda: saved(page(), "JPEG", progressive=True),
    "CMYK JPEG": lambda: saved(page().convert("CMYK"), "JPEG"),
    "JPEG with a depth map": lambda: saved(page(), "MPO", save_all=True, append_images=[Image.new("L", (300, 400))]),
    "JPEG with a motion clip": lambda: saved(page(), "JPEG") + b"\0\0\0\x18ftypmp42" + bytes(5000),
    "JPEG turned by its tag": sideways,
    "HEIC": lambda: as_heic(page().convert("RGB")),
    "WebP": lambda: saved(page(), "WEBP"),
    "palette PNG": lambda: saved(page().convert("P"), "PNG"),
    "1-bit PNG": lambda: saved(page().convert("1"), "PNG"),
    "16-bit PNG": lambda: saved(Image.fromarray(np.asarray(page()).astype(np.uint16) * 250 + 1500), "PNG"),
    "transparent PNG": ink_on_nothing,
}


@pytest.mark.parametrize("kind", SAME_PAGE)
def test_every_way_of_saving_a_page_gives_the_same_pixels(kind):
    read = np.asarray(picture.grey(SAME_PAGE[kind]()), float)
    assert read.shape == (400, 300)
    assert np.abs(read - np.asarray(page())).mean() < 8


REFUSED = {
    "empty": (lambda: b"", "not-a-photo", "is empty"),
    "text": (lambda: b"case,award\n1,5000\n", "not-a-photo", "isn't a photo"),
    "PDF": (lambda: saved(page(), "PDF"), "not-a-photo", "is a PDF"),
    "video": (lambda: b"\0\0\0\x14ftypqt  \0\0\0\0qt  " + bytes(500), "not-a-photo", "isn't a photo"),
    "thumbnail": (lambda: saved(page().resize((90, 120)), "JPEG"), "photo-too-small", "90 by 120"),
    "66 megapixels": (lambda: saved(Image.new("1", (8200, 8100)), "PNG"), "too-many-pixels", "65 megapixels"),
    "200 megapixels": (lambda: saved(Image.new("1", (16320, 12240)), "PNG"), "too-many-pixels", "65 megapixels"),
    "half a JPEG": (lambda: saved(page(), "JPEG")[:-600], "photo-damaged", "cut short"),
    "half a HEIC": (lambda: as_heic(page().convert("RGB"))[:-40], "photo-damaged", "cut short"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_what_cannot_be_read_is_refused_with_its_cause(kind):
    make, code, words = REFUSED[kind]
    with pytest.raises(Refusal, match=words) as refusal:
        picture.grey(make())
    assert refusal.value.code == code
