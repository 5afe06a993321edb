"""Whether this server can read photographs, and whether a file is one."""

from hashlib import blake2b
from importlib.util import find_spec

from redis import Redis

from courtclerk_errands import pieces
from courtclerk_rules.refusal import Refusal

MAX_PHOTO_BYTES = 20 * 1024 * 1024
_EXTRA = ("rapidocr", "onnxruntime", "cv2", "numpy", "PIL", "pi_heif")


class NotInstalled(Refusal):
    status = 501

    def __init__(self) -> None:
        super().__init__(
            "not-installed",
            "This server can't read photos yet. Its host can turn that on by installing Court Clerk's `photos` extra "
            "and starting it again.",
        )


def require_extra() -> None:
    """Imports none of it."""
    if not all(find_spec(module) for module in _EXTRA):
        raise NotInstalled


def check_photo(redis: Redis, photo_key: str) -> str:
    """An errand that refuses what can't be a photo, by its header alone. It gives the file's digest."""
    from courtclerk_photos import picture

    photo = pieces.read_bytes(redis, photo_key)
    picture.opened(photo)
    return blake2b(photo, digest_size=16).hexdigest()
