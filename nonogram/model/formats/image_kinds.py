"""What can be said of an image without Pillow: its format, and what may be wrong with it."""

import re
from enum import Enum, auto

MAX_MEGAPIXELS = 100
MAX_IMAGE_MEGABYTES = 400  # The largest image that is allowed, with no compression.
MAX_IMAGE_BYTES = MAX_IMAGE_MEGABYTES * 1024 * 1024
MAX_PIXEL_ART_PIXELS = 4096 * 4096  # A larger image is not even decoded to see if it is a puzzle.
MAX_PIXEL_ART_BYTES = 5 * MAX_PIXEL_ART_PIXELS

_SIGNATURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM.{12}[^\0]\0\0\0",  # With the header's length, as a title may start with BM too.
}


class ImageProblem(Enum):
    DAMAGED = auto()
    TOO_MANY_PIXELS = auto()
    SIDE_TOO_LONG = auto()
    NOT_PIXEL_ART = auto()  # A sound image, but one to import: it is not a puzzle as it stands.


def image_format(data: bytes) -> str | None:
    found = (name for name, start in _SIGNATURES.items() if re.match(start, data, re.DOTALL))
    return next(found, None)
