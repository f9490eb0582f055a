"""The picture behind the menu: the game's own sprites, painted large."""

from PIL import Image

from cannon.model.cannon.gun import BARREL_LENGTH, DOME, GROUND, PIVOT
from cannon.view.cannon.art import aircraft, fire, gun, troopers
from cannon.view.cannon.art.palette import CREAM, GOLD
from cannon.view.cannon.art.scenery import desert
from common.model.geometry import Vector
from common.view.engine.sketch import place
from common.view.engine.sprites import Painter
from common.view.engine.stage import Look

_GUN_AT, _GUN_SIZE, _GUN_ANGLE = Vector(620, GROUND + 4), 2.3, 62


def _menu_picture(scale: float) -> Image.Image:
    picture = desert(scale).convert("RGBA")

    def add(centre: Vector, size: float, paint: Painter, *arguments: object) -> None:
        place(picture, scale, paint(scale * size, *arguments), (centre.x, centre.y))

    def along_barrel(distance: float) -> Vector:
        return _GUN_AT + (PIVOT - DOME.centre + Vector.polar(distance, _GUN_ANGLE)) * _GUN_SIZE

    add(Vector(130, 62), 0.9, aircraft.bomber, 1, 0)
    add(Vector(440, 84), 0.8, aircraft.helicopter, 1, 1)
    add(Vector(770, 118), 2.2, aircraft.helicopter, -1, 0)
    add(Vector(868, 124), 1, fire.explosion, 46, 3)
    add(Vector(560, 280), 1.7, troopers.hanging, troopers.OPENING_FRAMES, 5)
    add(Vector(872, 372), 2, troopers.hanging, troopers.OPENING_FRAMES, -5)
    add(Vector(668, 232), 1.3, troopers.falling, 0)
    for distance, radius in ((118, 2), (125, 3), (134, 4.5)):
        add(along_barrel(distance), 1.8, gun.shell, radius)
    add(along_barrel(BARREL_LENGTH + 8), _GUN_SIZE, gun.flash, 0)
    add(along_barrel(BARREL_LENGTH / 2), _GUN_SIZE, gun.barrel, _GUN_ANGLE)
    add(_GUN_AT, _GUN_SIZE, gun.dome, True)
    return picture.convert("RGB")


LOOK = Look(
    _menu_picture,
    title=CREAM,
    card="#341b38",
    ink=CREAM,
    accent=GOLD,
    button="#63304f",
    hover="#a3453f",
)
