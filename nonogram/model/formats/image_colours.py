"""What shades of grey cannot tell: pale yellow is nearly as light as white, yet another colour."""

from collections import Counter
from collections.abc import Callable
from typing import cast

from PIL import Image

from nonogram.model.formats.image_file import extremes
from nonogram.model.formats.image_kinds import MAX_PIXEL_ART_PIXELS
from nonogram.model.formats.shades import WHITE, Shades

_NEAR = 1 / 8  # Of the difference between two colours. Nearer than this is a slip of the brush.
_MOST_NEAR_COLOURS = 4096
_MOST_DRAWN_COLOURS = 16  # With more, it is a small photo, and has no plain background.
_DARKENING = 8

_Colour = tuple[int, ...]  # Red, green, blue and opacity.


def in_two_colours(grey: Image.Image, decode_colours: Callable[[], Image.Image]) -> Image.Image:
    """Black and white if every pixel is nearly one of two colours, and otherwise as it is."""
    if grey.width * grey.height > MAX_PIXEL_ART_PIXELS or grey.getcolors(2):
        return grey
    darkest, lightest = extremes(grey)
    margin = int(_NEAR * (lightest - darkest))
    if any(grey.histogram()[darkest + margin + 1 : lightest - margin]):
        return grey
    if not _are_nearly_two(decode_colours()):
        return grey
    return grey.point(lambda shade: 0 if shade <= darkest + margin else WHITE)


def darkened(cells: Shades, colours: Image.Image) -> Shades:
    """Art in three or more colours, with its background white and all else dark, in its order.

    `colours` has one pixel for each cell.
    """
    if not colours.getcolors(_MOST_DRAWN_COLOURS) or _are_nearly_two(colours):
        return cells
    width, height = colours.size
    rows = [[cast(_Colour, colours.getpixel((x, y))) for x in range(width)] for y in range(height)]
    background = _background(
        rows[0] + rows[-1] + [row[end] for row in rows[1:-1] for end in (0, -1)]
    )
    if background is None:
        return cells

    def shade_of(shade: int, colour: _Colour) -> int:
        is_background = _distance(colour, background) <= _NEAR * WHITE / 2
        return WHITE if is_background else shade // _DARKENING

    return tuple(bytes(map(shade_of, *row)) for row in zip(cells, rows, strict=True))


def _background(border: list[_Colour]) -> _Colour | None:
    """Transparent or white, even where the art covers most of the border, or else the commonest."""
    counts = Counter(border)
    for paper in (WHITE, WHITE, WHITE, 0), (WHITE, WHITE, WHITE, WHITE):
        if counts[paper] > len(border) / 4:
            return paper
    colour, count = counts.most_common(1)[0]
    return colour if count > len(border) / 4 else None


def _are_nearly_two(image: Image.Image) -> bool:
    counted = sorted(image.getcolors(_MOST_NEAR_COLOURS) or [], reverse=True)
    colours = [cast(_Colour, colour) for _, colour in counted]
    if not colours:
        return False
    commonest = colours[0]
    furthest = max(colours, key=lambda colour: _distance(colour, commonest))
    near = _NEAR * _distance(commonest, furthest)
    return all(
        min(_distance(each, commonest), _distance(each, furthest)) <= near for each in colours
    )


def _distance(one: _Colour, other: _Colour) -> int:
    return max(abs(mine - theirs) for mine, theirs in zip(one, other, strict=True))
