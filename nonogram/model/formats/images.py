"""Read an image: as a puzzle if it is two-colour pixel art, or as shades to make one from."""

import math
from statistics import median
from typing import NamedTuple, cast

from PIL import Image

from common.decoding import BadFileError
from nonogram.model.formats.image_colours import darkened, in_two_colours
from nonogram.model.formats.image_file import GreyImage, decode_colours, decode_image, extremes
from nonogram.model.formats.image_kinds import MAX_PIXEL_ART_PIXELS, ImageProblem
from nonogram.model.formats.reading import Assumption, PictureProblem, Reading, check_size
from nonogram.model.formats.shades import WHITE, Shades, Size, Source, cut, size_of
from nonogram.model.puzzle import MAX_SIDE, Puzzle

_WORKING_SIDE = 3 * MAX_SIDE  # A photo is reduced to this, so that its preview is quick.
_USUAL_SIDE = 30  # Cells, for a photo.
_ICON_SIDE = _FEW_SHADES = 64  # Within either, a small image is taken to be drawn pixel by pixel.
_FAINTEST_INK = 0.25  # Of the greatest contrast. Less is the grain of the paper, or a shadow.
_LOSSY = {"JPEG", "MPO", "AVIF"}  # MPO is the JPEG of many phones.

_Box = tuple[int, int, int, int]  # Left, top, right and bottom.


class _PixelArt(NamedTuple):
    cells: Shades
    factor: int
    shade_count: int


def read_pixel_art(data: bytes) -> Reading:
    """The darker colour is filled. Any other image raises BadFileError."""
    image = decode_image(data, _check_may_be_puzzle)
    pixels = _without_noise(image, data)
    art = _pixel_art(pixels, image.grid_note) if pixels.getcolors(2) else None
    if art is None:
        raise BadFileError(ImageProblem.NOT_PIXEL_ART)
    puzzle = Puzzle.from_picture(cut(art.cells), image.title)
    if not any(puzzle.rows):
        raise BadFileError(PictureProblem.NOTHING_FILLED)
    enlarged = f" ×{art.factor}" if art.factor > 1 else ""
    is_guessed = enlarged and image.grid_note != f"{puzzle.width}x{puzzle.height}"
    assumed = (Assumption.ENLARGED,) if is_guessed else ()
    return Reading(puzzle, format=image.format + enlarged, assumed=assumed)


def read_source(data: bytes, true_shades: bool) -> Source:
    """Pixel art is offered cell for cell, and anything else at a size that is pleasant to solve.

    Unless its true shades are asked for, all that is not the background of pixel art is dark.
    """
    image = decode_image(data)
    art = _pixel_art(image.pixels if true_shades else _without_noise(image, data), image.grid_note)
    width, height = image.pixels.size
    if art and (
        art.factor > 1 or art.shade_count <= _FEW_SHADES or max(width, height) <= _ICON_SIDE
    ):
        cells = art.cells
        if (
            not true_shades
            and image.format not in _LOSSY
            and width * height <= MAX_PIXEL_ART_PIXELS
        ):
            colours = decode_colours(data).resize(size_of(cells), Image.Resampling.NEAREST)
            cells = darkened(cells, colours)
        return Source(cells, (width, height), len(cells[0]), image.title)
    check_size(1, round(height / width))  # A strip may be too tall even at one cell wide.
    whole, drawn = (0, 0, width, height), _drawn_box(image.pixels)
    source = _reduced(image, whole)
    if drawn is None or drawn == whole:
        return source
    # From the image itself, or a small drawing on a large page would have lost its detail.
    trimmed = _reduced(image, drawn)
    return source._replace(trimmed=trimmed) if trimmed.greatest_width else source


def _reduced(image: GreyImage, box: _Box) -> Source:
    left, top, right, bottom = box
    width, height = right - left, bottom - top
    usual_width = max(1, round(_USUAL_SIDE * width / max(width, height)))
    working_size = min(width, _WORKING_SIDE), min(height, _WORKING_SIDE)
    shades = _shades(image.pixels.resize(working_size, Image.Resampling.BOX, box))
    return Source(shades, (width, height), usual_width, image.title)


def _drawn_box(pixels: Image.Image) -> _Box | None:
    """The box around all that is not paper. The corners tell its shade, for it may be dark."""
    corners = ((x, y) for x in (0, pixels.width - 1) for y in (0, pixels.height - 1))
    paper = median(cast(int, pixels.getpixel(corner)) for corner in corners)
    darkest, lightest = extremes(pixels)
    faintest = _FAINTEST_INK * max(paper - darkest, lightest - paper)
    return pixels.point(lambda shade: int(abs(shade - paper) > faintest)).getbbox()


def _check_may_be_puzzle(size: Size) -> None:
    if size[0] * size[1] > MAX_PIXEL_ART_PIXELS or not _factors(size):
        raise BadFileError(ImageProblem.NOT_PIXEL_ART)


def _factors(size: Size) -> list[int]:
    """By what a picture of an allowed size may have been enlarged, the largest first."""
    common = math.gcd(*size)
    possible = range(common, math.ceil(max(size) / MAX_SIDE) - 1, -1)
    return [factor for factor in possible if common % factor == 0]


def _pixel_art(pixels: Image.Image, grid_note: str) -> _PixelArt | None:
    """The cells are the largest even squares that the image is made of, unless a note says less."""
    width, height = pixels.size
    shade_count = len(pixels.getcolors() or ())
    factors = _factors(pixels.size)
    if shade_count == 1 and 1 in factors:  # Any squares would do, so nothing shows an enlargement.
        factors.reverse()
    noted = [factor for factor in factors if grid_note == f"{width // factor}x{height // factor}"]
    original = pixels.tobytes() if factors else b""
    for factor in noted + factors:
        cells = pixels.resize((width // factor, height // factor), Image.Resampling.NEAREST)
        if _enlarges_to(original, _shades(cells), factor):
            return _PixelArt(_shades(cells), factor, shade_count)
    return None


def _enlarges_to(original: bytes, cells: Shades, factor: int) -> bool:
    """Row by row, so that a photo is told from pixel art at its first row."""
    bands = (b"".join(bytes([shade]) * factor for shade in row) * factor for row in cells)
    return all(original.startswith(band, index * len(band)) for index, band in enumerate(bands))


def _without_noise(image: GreyImage, data: bytes) -> Image.Image:
    """JPEG blurs two colours into two clusters of shades. If no pixel is between, undo that."""
    if image.format not in _LOSSY:
        return in_two_colours(image.pixels, lambda: decode_colours(data))
    darkest, lightest = extremes(image.pixels)
    middle, margin = (darkest + lightest + 1) // 2, (lightest - darkest) // 16
    if darkest == lightest or any(image.pixels.histogram()[middle - margin : middle + margin + 1]):
        return image.pixels
    return image.pixels.point(lambda shade: 0 if shade < middle else WHITE)


def _shades(pixels: Image.Image) -> Shades:
    data = pixels.tobytes()
    return tuple(data[start : start + pixels.width] for start in range(0, len(data), pixels.width))
