"""The two full-size pictures: behind the board, and behind the menu."""

from PIL import Image

from common.model.arcade import WIDTH
from common.view.sketch import Sketch
from common.view.sprites import Painter
from duckdefense.model.duck import LEFT, PINK, PURPLE, RED, RIGHT, YELLOW
from duckdefense.view.art import ducks, marks
from duckdefense.view.art.clouds import cloud
from duckdefense.view.art.landscape import landscape

NAVY = "#1f2d52"
PLATES = (12, 172), (400, 560), (668, 948)  # The left and right ends of the panel's three plates.


def board_picture(scale: float) -> Image.Image:
    sketch = Sketch(WIDTH, 72, scale, origin=(0, 0))
    for left, right in PLATES:
        sketch.box((left, 11), (right, 69), "#2f6db3", radius=15)
        sketch.box((left, 8), (right, 66), "#a9d4f7", radius=15)
        sketch.box((left + 1.5, 9.5), (right - 1.5, 64.5), NAVY, radius=13.5)
    scene = landscape(scale).convert("RGB")  # Opaque, which Tk paints fastest.
    panel = sketch.finish()
    scene.paste(panel, mask=panel)
    return scene


def menu_picture(scale: float) -> Image.Image:
    scene = landscape(scale).convert("RGB")

    def add(x: float, y: float, size: float, paint: Painter, *arguments: object) -> None:
        picture = paint(2 * scale * size, *arguments).reduce(2)  # Shrinking smooths a hard edge.
        corner = round(x * scale - picture.width / 2), round(y * scale - picture.height / 2)
        scene.paste(picture, corner, mask=picture)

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
    return scene
