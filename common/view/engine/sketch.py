"""Drawing with Pillow, in the field's units and with smooth edges at any screen scale."""

import math
from collections.abc import Sequence
from itertools import pairwise

from PIL import Image, ImageColor, ImageDraw

from common.model.geometry import Vector

Point = tuple[float, float]


class Sketch:
    """Pillow does not smooth edges, so this draws several times too large and then shrinks.

    `origin` is where the point (0, 0) lies: by default in the middle, as suits a sprite.
    """

    def __init__(
        self, width: float, height: float, scale: float, origin: Point | None = None
    ) -> None:
        self._size = math.ceil(width * scale), math.ceil(height * scale)
        self._oversampling = 4 if self._size[0] * self._size[1] < 200_000 else 2
        self._unit = scale * self._oversampling
        self._origin = origin or (self._size[0] / scale / 2, self._size[1] / scale / 2)
        large = self._size[0] * self._oversampling, self._size[1] * self._oversampling
        self._image = Image.new("RGBA", large)
        self._draw = ImageDraw.Draw(self._image)

    def ellipse(self, centre: Point, radius_x: float, radius_y: float, colour: str) -> None:
        x, y = centre
        self._draw.ellipse(
            self._pixels([(x - radius_x, y - radius_y), (x + radius_x, y + radius_y)]), colour
        )

    def circle(self, centre: Point, radius: float, colour: str) -> None:
        self.ellipse(centre, radius, radius, colour)

    def box(self, corner: Point, opposite: Point, colour: str, radius: float = 0) -> None:
        (left, right), (top, bottom) = map(
            sorted, zip(*self._pixels([corner, opposite]), strict=True)
        )
        rounding = min(radius * self._unit, (right - left) / 2 - 1, (bottom - top) / 2 - 1)
        self._draw.rounded_rectangle((left, top, right, bottom), max(0, int(rounding)), colour)

    def polygon(self, points: Sequence[Point], colour: str) -> None:
        self._draw.polygon(self._pixels(points), colour)

    def line(self, points: Sequence[Point], colour: str, width: float) -> None:
        """With round ends and joints."""
        pixels, thickness = self._pixels(points), max(1, round(width * self._unit))
        ink, half = ImageColor.getcolor(colour, "RGBA"), thickness // 2
        self._draw.line(pixels, ink, thickness)
        for x, y in pixels:
            self._draw.ellipse((x - half, y - half, x + half, y + half), ink)

    def gradient(self, stops: Sequence[tuple[float, str]]) -> None:
        """Fill the whole width, blending downwards between (y, colour) stops."""
        for (start, upper), (end, lower) in pairwise(stops):
            (_, top), (_, bottom) = self._pixels([(0, start), (0, end)])
            first, second = ImageColor.getrgb(upper), ImageColor.getrgb(lower)
            for y in range(top, bottom):
                colour = _between(first, second, (y - top) / (bottom - top))
                self._image.paste(colour, (0, y, self._image.width, y + 1))

    def finish(self, degrees: float = 0, mirrored: bool = False) -> Image.Image:
        """The picture at its real size: mirrored, then turned anticlockwise about its middle."""
        image = self._image.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if mirrored else self._image
        if degrees:
            image = image.rotate(degrees, Image.Resampling.BILINEAR, expand=True)
        return image.reduce(self._oversampling)

    def _pixels(self, points: Sequence[Point]) -> list[tuple[int, int]]:
        (left, top), unit = self._origin, self._unit
        return [(round((x + left) * unit), round((y + top) * unit)) for x, y in points]


def blend(first: str, second: str, share: float) -> str:
    """The colour `share` of the way from the first to the second."""
    red, green, blue = _between(ImageColor.getrgb(first), ImageColor.getrgb(second), share)
    return f"#{red:02x}{green:02x}{blue:02x}"


def _between(first: Sequence[int], second: Sequence[int], share: float) -> tuple[int, ...]:
    return tuple([round(first[at] + (second[at] - first[at]) * share) for at in range(3)])


def rounded(points: Sequence[Point], closed: bool = True) -> list[Point]:
    """A smooth curve from a few points, made by cutting every corner again and again."""
    curve = list(points)
    for _ in range(3):
        sides = pairwise(curve + curve[:1] if closed else curve)
        cut = [(x + (u - x) * t, y + (v - y) * t) for (x, y), (u, v) in sides for t in (0.25, 0.75)]
        curve = cut if closed else [curve[0], *cut, curve[-1]]
    return curve


def symmetric(side: Sequence[Point]) -> list[Point]:
    """One side of a figure, and then its mirror image."""
    return [*side, *((-x, y) for x, y in reversed(side))]


def polar(length: float, degrees: float, centre: Point = (0, 0)) -> Point:
    offset = Vector.polar(length, degrees)
    return centre[0] + offset.x, centre[1] + offset.y


def star(
    rays: int, outer: float, inner: float, degrees: float = 90, centre: Point = (0, 0)
) -> list[Point]:
    """The outline of a star whose first ray points along `degrees`."""
    radii = enumerate([outer, inner] * rays)
    return [polar(radius, degrees + 180 * number / rays, centre) for number, radius in radii]


def place(picture: Image.Image, scale: float, part: Image.Image, centre: Point) -> None:
    """Lay one picture over another. `centre` is in units from the top left corner."""
    left = round(centre[0] * scale) - part.width // 2
    top = round(centre[1] * scale) - part.height // 2
    picture.alpha_composite(part, (max(left, 0), max(top, 0)), (max(-left, 0), max(-top, 0)))


def hard_edged(image: Image.Image) -> Image.Image:
    """Tk paints such an image several times faster. Use it for things that come in dozens."""
    image.putalpha(image.getchannel("A").point([0] * 128 + [255] * 128))
    return image
