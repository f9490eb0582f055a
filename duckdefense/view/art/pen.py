"""The game's cartoon manner: dark outlines."""

from collections.abc import Sequence

from PIL import Image

from common.view.engine.sketch import Point, Sketch, hard_edged

INK, WHITE, GOLD = "#2b2140", "#ffffff", "#ffd23f"


def outlined(sketch: Sketch, points: Sequence[Point], colour: str, width: float = 1.5) -> None:
    sketch.line([*points, points[0]], INK, 2 * width)
    sketch.polygon(points, colour)


def oval(sketch: Sketch, centre: Point, radius_x: float, radius_y: float, colour: str) -> None:
    sketch.ellipse(centre, radius_x + 1.2, radius_y + 1.2, INK)
    sketch.ellipse(centre, radius_x, radius_y, colour)


def trimmed(image: Image.Image, scale: float) -> Image.Image:
    """Made cheap for Tk, which blends a soft-edged picture pixel by pixel, empty ones included.

    The margins go, equally on opposite sides. On a dense screen the soft edges go too.
    """
    left, top, right, bottom = image.getchannel("A").getbbox() or (0, 0, *image.size)
    x, y = min(left, image.width - right), min(top, image.height - bottom)
    image = image.crop((x, y, image.width - x, image.height - y))
    return hard_edged(image) if scale >= 1.5 else image
