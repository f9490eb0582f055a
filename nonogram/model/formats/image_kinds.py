"""What can be said of an image without Pillow: its format, and what may be wrong with it."""

import re
from enum import Enum, auto

MAX_MEGAPIXELS = 100
MAX_IMAGE_MEGABYTES = 400  # The largest image that is allowed, with no compression.
MAX_IMAGE_BYTES = MAX_IMAGE_MEGABYTES * 1024 * 1024
MAX_PIXEL_ART_PIXELS = 4096 * 4096  # A larger image is not even decoded to see if it is a puzzle.
MAX_PIXEL_ART_BYTES = 5 * MAX_PIXEL_ART_PIXELS

# Formats that Pillow decodes by itself, by its names for them. For EPS it would run Ghostscript.
# A text picture's title may start with any letters, so each pattern holds more than letters.
_SIGNATURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM.{12}[^\0]\0\0\0",
    "WEBP": rb"RIFF.{4}WEBP",
    "AVIF": rb"\0.{3}ftypavi[fs]",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "JPEG2000": rb"\xff\x4f\xff\x51|\0\0\0\x0cjP  ",
    # A size, and in greys or colours the greatest value, which a row such as 1011 is not.
    "PPM": rb"P[14](\s+#[^\n]*\n)*\s*\d+\s+\d+\s"
    rb"|P[2356](\s+#[^\n]*\n)*\s*\d+\s+\d+\s+(1|[01]*[2-9]\d*)\r?\n",
    "XBM": rb"\s*#define \w*width \d+\s+#define \w*height \d",
    "XPM": rb"/\* XPM \*/",
    "ICO": rb"\0\0\x01\0[^\0]\0",
    "CUR": rb"\0\0\x02\0[^\0]\0",
    "DIB": rb"[\x28\x6c\x7c]\0\0\0.{8}\x01\0",
    "PCX": rb"\n[\x02\x03\x05]\x01[\x01\x02\x04\x08]",
    "DCX": rb"\xb1\x68\xde\x3a",
    "TGA": rb".(\0[\x02\x03\n\x0b]\0{5}|\x01[\x01\t]\0\0..[\x10\x18\x20])"
    rb".{8}[\x01\x08\x10\x18\x20]",
    "PSD": rb"8BPS\0\x01",
    "QOI": rb"qoif\0",
    "DDS": rb"DDS \x7c\0",
    "BLP": rb"BLP[12][\0\x01]\0",
    "SGI": rb"\x01\xda[\0\x01][\x01\x02]",
    "SUN": rb"\x59\xa6\x6a\x95",
    "MSP": rb"(DanM|LinS).{0,8}\0",
    "IM": rb"Image type: [\w ]+ image\r?\n",
    "FITS": rb"SIMPLE  = +T",
}
_TEXT_STARTS = b"GIF8", b"RIFF", b"P", b"#define", b"/* XPM", b"Image type", b"SIMPLE"


class ImageProblem(Enum):
    DAMAGED = auto()
    TOO_MANY_PIXELS = auto()
    SIDE_TOO_LONG = auto()
    NOT_PIXEL_ART = auto()  # A sound image, but one to import: it is not a puzzle as it stands.


def image_format(data: bytes) -> str | None:
    is_text = re.fullmatch(rb"[\s -~]*", data[:32])
    if is_text and not data[:1000].lstrip().startswith(_TEXT_STARTS):
        return None  # So a text picture need not wait for every pattern to be compiled.
    found = (name for name, start in _SIGNATURES.items() if re.match(start, data, re.DOTALL))
    return next(found, None)
