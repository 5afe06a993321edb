"""From a phone's file to grey pixels, with Pillow."""

import io
import warnings

from pi_heif import register_heif_opener
from PIL import Image, ImageOps

from courtclerk_rules.messages import Message, in_turn, say
from courtclerk_rules.refusal import BadField, TooLarge

MAX_MEGAPIXELS = 65
SHORTEST_SIDE = 200
LONGEST_SIDE = 4200
"""A 12-megapixel photo is read as it is, and a larger one is shrunk to about that."""
_FORMATS = ("JPEG", "HEIF", "PNG", "WEBP")
# What Pillow and its plugins raise for a damaged file.
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError)

register_heif_opener(decode_threads=1)


def _what_it_is(file: bytes) -> Message:
    if not file:
        return say("That file is empty.")
    return say("That file is a PDF, not a photo.") if file[:5] == b"%PDF-" else say("That file isn't a photo.")


def opened(photo: bytes) -> Image.Image:
    """Nothing is decoded yet."""
    too_many = TooLarge(
        "too-many-pixels", say("That photo has over {most} megapixels. Take it at a usual size.", most=MAX_MEGAPIXELS)
    )
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(io.BytesIO(photo), formats=_FORMATS)
    except Image.DecompressionBombError:
        raise too_many from None
    except _DAMAGE:
        raise BadField(
            "not-a-photo", in_turn(_what_it_is(photo), say("Send a page as JPEG, HEIC, PNG or WebP."))
        ) from None
    if image.width * image.height > MAX_MEGAPIXELS * 1_000_000:
        raise too_many
    if min(image.size) < SHORTEST_SIDE:
        raise BadField(
            "photo-too-small",
            say(
                "That picture is only {width} by {height} pixels. Send the photo at its full size.",
                width=image.width,
                height=image.height,
            ),
        )
    return image


def grey(photo: bytes) -> Image.Image:
    image = opened(photo)
    try:
        image.draft("L", None)
        ImageOps.exif_transpose(image, in_place=True)
        shades = _on_white_paper(image)
    except _DAMAGE:
        raise BadField("photo-damaged", "That photo is damaged or was cut short. Take it again.") from None
    shades.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    return shades


def _on_white_paper(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # Pillow would clip a scanner's 16 bits, not scale them.
        return image.point(lambda shade: shade / 256).convert("L")
    if not image.has_transparency_data:
        return image.convert("L")
    shades, opacity = image.convert("RGBA").convert("LA").split()
    return Image.composite(shades, Image.new("L", image.size, 255), opacity)
