"""Whether a file is an image, and what may be wrong with one. Pillow is imported only if needed."""

import io
import re
import warnings
from contextlib import suppress
from enum import Enum, auto

MAX_MEGAPIXELS = 100
MAX_IMAGE_MEGABYTES = 400  # The largest image that is allowed, with no compression.
MAX_IMAGE_BYTES = MAX_IMAGE_MEGABYTES * 1024 * 1024
MAX_PIXEL_ART_PIXELS = 4096 * 4096  # A larger image is not even decoded to see if it is a puzzle.
MAX_PIXEL_ART_BYTES = 5 * MAX_PIXEL_ART_PIXELS

# What Pillow may open. For EPS it would run Ghostscript, and the rest would match stray binaries.
FORMATS = """PNG JPEG GIF BMP PPM DIB WEBP TIFF JPEG2000 XBM XPM ICO CUR PCX DCX TGA PSD DDS BLP SGI
    SUN MSP IM FITS QOI AVIF""".split()  # noqa: SIM905
# The usual ones are still named when they are cut short, or when Pillow is missing.
_USUAL = (
    rb"(?s)(?P<PNG>\x89PNG)|(?P<JPEG>\xff\xd8\xff)|(?P<GIF>GIF8)|(?P<BMP>BM.{13}\0)|(?P<PPM>P[1-6])"
    rb"|(?P<WEBP>RIFF.{4}WEBP)|(?P<AVIF>.{4}ftypavi)|(?P<TIFF>II[*+]\0|MM\0[*+])"
)
# A few images are text. But P2 may be a picture's title too, and a row of 0 and 1 is no shade.
_TEXT_IMAGE = (
    rb"P[14](\s+#[^\n]*\n)*\s*\d+\s+\d+\s|P[2356](\s+#[^\n]*\n)*\s*\d+\s+\d+\s+(1|[01]*[2-9]\d*)\r?\n"
    rb"|\s*#define \w*width|/\* XPM|SIMPLE  ="
)


class ImageProblem(Enum):
    DAMAGED = auto()
    TOO_MANY_PIXELS = auto()
    SIDE_TOO_LONG = auto()
    NOT_PIXEL_ART = auto()  # A sound image, but one to import: it is not a puzzle as it stands.


def image_format(data: bytes) -> str | None:
    if not re.search(rb"[\0-\x08\x0e-\x1f]", data[:1000]) and not re.match(_TEXT_IMAGE, data):
        return None  # So a text picture need not wait for Pillow.
    # On what is no image, Pillow raises nearly every kind of error, and gives warnings.
    with suppress(Exception), warnings.catch_warnings():
        from PIL import Image

        warnings.simplefilter("ignore")
        return Image.open(io.BytesIO(data), formats=FORMATS).format
    usual = re.match(_USUAL, data)
    return usual.lastgroup if usual else None
