"""The menu's picture, and the colours of its buttons and of the cards."""

from PIL import Image

from common.view.engine.sketch import place
from common.view.engine.sprites import Painter
from common.view.engine.stage import Look
from duckdefense.model.duck import LEFT, PINK, PURPLE, RED, RIGHT, YELLOW
from duckdefense.view.art import ducks, marks
from duckdefense.view.art.backdrop import NAVY
from duckdefense.view.art.clouds import cloud
from duckdefense.view.art.landscape import landscape
from duckdefense.view.art.pen import GOLD, WHITE


def _menu_picture(scale: float) -> Image.Image:
    scene = landscape(scale).copy()  # It is cached, and the board uses it too.

    def add(x: float, y: float, size: float, paint: Painter, *arguments: object) -> None:
        picture = paint(2 * scale * size, *arguments).reduce(2)  # Shrinking smooths a hard edge.
        place(scene, scale, picture, (x, y))

    add(560, 62, 0.7, cloud, 1)
    add(110, 52, 0.75, ducks.flying, YELLOW, RIGHT, 1.0)
    add(200, 40, 0.6, ducks.flying, YELLOW, RIGHT, -0.6)
    add(838, 82, 1.15, ducks.flying, PURPLE, LEFT, 0.8)
    add(915, 140, 1.0, cloud, 2)
    add(850, 420, 1.2, ducks.flying, RED, LEFT, -0.8)
    add(510, 390, 1.2, ducks.flying, YELLOW, LEFT, 1.0)
    add(680, 250, 2.3, ducks.flying, PINK, LEFT, 1.0)
    add(770, 362, 1.9, ducks.feather, PINK, 40)
    add(716, 380, 1.5, ducks.feather, PINK, 150)
    add(660, 284, 2.0, marks.crosshair)
    return scene.convert("RGB")


LOOK = Look(
    _menu_picture,
    title=GOLD,
    card=NAVY,
    ink=WHITE,
    accent=GOLD,
    button="#33497f",
    hover="#4a68b0",
)
