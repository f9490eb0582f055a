"""Whether a student's program can take a puzzle from an image. It is read as text, never run."""

import re
from collections.abc import Sequence

from course.grading.model.entries import Details, Skip

MAX_CODE_BYTES = 4 * 1024 * 1024  # Of one student. Whatever is left unread might do anything.
UNKNOWN_CODE = Details(reads_pixels=True)

_SMALLEST_PROGRAM = 5000  # Bytes. Less code than this is not yet the whole game.
# The calls and libraries that give pixels, and the formats that people take apart by themselves.
_READS_PIXELS = re.compile(
    rb"(?:get|read|copy|load|peek)_?pix|pixel_?(?:reader|grabber|colou?r|at\b|array|data|map)"
    rb"|[.>]pixels?\b|pixels?\s*[(\[]|get_?a?rgb|get_at|colorat|raster|imagedata|bitmapdata"
    rb"|lockbits|scanline|getdibits|surfarray|imread|image\.(?:open|decode)|photoimage|\bpil\b"
    rb"|pimage|opencv|cv2|stbi_|lodepng|png\.h|pngjs|jimp|magick|chunky|\.(?:bmp|p[bgp]m)\b"
)


def code_details(code: bytes) -> Details:
    plain = code.lower().replace(b"\0", b"")  # Visual Studio may save in UTF-16.
    return Details(code_bytes=len(code), reads_pixels=bool(_READS_PIXELS.search(plain)))


def only_shows_images(skips: Sequence[Skip]) -> bool:
    """To compute clues from an image, a program has to look at its pixels."""
    is_whole = sum(skip.details.code_bytes for skip in skips) >= _SMALLEST_PROGRAM
    return is_whole and not any(skip.details.reads_pixels for skip in skips)
