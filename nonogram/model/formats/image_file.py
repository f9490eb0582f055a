"""Decode an image into upright shades of grey, whatever its colours, depth and transparency."""

import io
import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, cast

from PIL import Image, ImageChops, ImageOps

from common.decoding import BadFileError, FileProblem
from nonogram.model.formats import image_kinds
from nonogram.model.formats.image_kinds import FORMATS, MAX_MEGAPIXELS, ImageProblem, image_format
from nonogram.model.formats.reading import tidy_title
from nonogram.model.formats.shades import WHITE, Size
from nonogram.model.formats.writing import GRID_NOTE, TITLE_NOTE

_LONGEST_SIDE = 65_535  # Pillow spends memory on every line, however short it is.
_SIXTEEN_BITS = 65_536
_ORIENTATION_TAG = 0x0112


class GreyImage(NamedTuple):
    pixels: Image.Image  # In mode "L": one byte for each.
    format: str
    title: str
    grid_note: str


def decode_image(data: bytes, check: Callable[[Size], object] = lambda _: None) -> GreyImage:
    """Raises BadFileError. So may `check`, which sees the size before any pixel is decoded."""
    return _decode(data, check, _grey)


def decode_colours(data: bytes) -> Image.Image:
    """In mode "RGBA", with the colours as they look on white paper."""
    return _decode(data, lambda _: None, _colours).pixels


def _decode(
    data: bytes, check: Callable[[Size], object], convert: Callable[[Image.Image], Image.Image]
) -> GreyImage:
    if len(data) > image_kinds.MAX_IMAGE_BYTES:
        raise BadFileError(FileProblem.TOO_BIG, limit=image_kinds.MAX_IMAGE_MEGABYTES)
    kind = image_format(data) or ""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Of odd tags, and of sizes that are within our limit.
            image = Image.open(io.BytesIO(data), formats=FORMATS)
            _check_size(image.size)
            check(image.size)
            # Decoding alone would pass over a PNG's checksums, and not miss its end.
            Image.open(io.BytesIO(data), formats=FORMATS).verify()
            pixels = _upright(convert(image), image)
    except BadFileError:
        raise
    except Image.DecompressionBombError:
        raise BadFileError(ImageProblem.TOO_MANY_PIXELS, limit=MAX_MEGAPIXELS) from None
    except Exception as error:  # Pillow's decoders raise nearly every kind on damaged data.
        raise BadFileError(ImageProblem.DAMAGED, format=kind) from error
    title, grid_note = (str(image.info.get(key, "")) for key in (TITLE_NOTE, GRID_NOTE))
    return GreyImage(pixels, kind, tidy_title(title), grid_note)


def extremes(pixels: Image.Image) -> tuple[int, int]:
    """The darkest and the lightest shade."""
    return cast(tuple[int, int], pixels.getextrema())


def _check_size(size: Size) -> None:
    if size[0] * size[1] > MAX_MEGAPIXELS * 1_000_000:
        raise BadFileError(ImageProblem.TOO_MANY_PIXELS, limit=MAX_MEGAPIXELS)
    if max(size) > _LONGEST_SIDE:
        raise BadFileError(ImageProblem.SIDE_TOO_LONG, limit=_LONGEST_SIDE)


def _grey(image: Image.Image) -> Image.Image:
    image.draft("L", image.size)  # A JPEG can leave its colours out, which is quicker.
    if image.mode.startswith("I"):
        return _from_sixteen_bits(image.convert("I"))
    if "A" not in image.mode and "transparency" not in image.info:
        return image.convert("L")
    image = image if image.mode == "RGBA" else image.convert("RGBA")
    opacity = image.getchannel("A")
    paper = Image.new("L", image.size, WHITE)
    paper.paste(image.convert("L"), mask=opacity)
    # White on transparent vanishes on white paper, and then its shape is the picture.
    vanished = extremes(paper)[0] == WHITE and extremes(opacity)[0] == 0
    return ImageChops.invert(opacity) if vanished else paper


def _colours(image: Image.Image) -> Image.Image:
    image = (_grey(image) if image.mode.startswith("I") else image).convert("RGBA")
    paper = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    paper.putalpha(image.getchannel("A"))
    return paper


def _from_sixteen_bits(image: Image.Image) -> Image.Image:
    """Pillow's own conversion clips at 255, which makes nearly everything white."""
    darkest, lightest = extremes(image)
    if darkest == lightest:
        lightest = _SIXTEEN_BITS - 1
    table = [min(WHITE, shade * WHITE // lightest) for shade in range(_SIXTEEN_BITS)]
    if "transparency" in image.info:
        table = [shade * WHITE // _SIXTEEN_BITS for shade in range(_SIXTEEN_BITS)]
        table[image.info["transparency"]] = WHITE
    return image.point(table, "L")


def _upright(pixels: Image.Image, original: Image.Image) -> Image.Image:
    """A camera stores a photo as its sensor lay, and notes how to turn it."""
    if original.format == "TIFF":  # Pillow has turned it already, and may have left the note.
        return pixels
    # Only that note is passed on: Pillow would rewrite the others, and fail at a damaged one.
    pixels.info.clear()
    with suppress(Exception):  # A missing or damaged note is no reason to refuse sound pixels.
        pixels.getexif()[_ORIENTATION_TAG] = original.getexif()[_ORIENTATION_TAG]
        return ImageOps.exif_transpose(pixels) or pixels
    return pixels
