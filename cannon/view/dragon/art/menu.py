"""The menu's picture, and the colours of its buttons and of the cards."""

from PIL import Image

from cannon.view.dragon.art import fire
from cannon.view.dragon.art.brush import shine
from cannon.view.dragon.art.dragon import flying
from cannon.view.dragon.art.knight import standing
from cannon.view.dragon.art.scenery import WALKWAY, night
from cannon.view.dragon.art.town import PLOTS, plot_picture
from common.view.engine.sketch import place
from common.view.engine.stage import Look


def _menu_picture(scale: float) -> Image.Image:
    picture = night(scale)
    for plot in PLOTS:
        place(picture, scale, plot_picture(scale, plot, False), (plot.centre.x, plot.centre.y))
    shine(picture, scale, (250, 330), 340, "#090d2c", 0.6)  # Shade, for the title and buttons.
    place(picture, scale, flying(scale * 1.9, 1, 0), (622, 170))
    for size in range(1, fire.BALL_SIZES):
        centre = 733 + size * 3, 166 + size * size * 5
        place(picture, scale, fire.ball(scale * 1.6, fire.HOT, size), centre)
    place(picture, scale, standing(scale * 1.6), (730, WALKWAY - 74))
    return picture


LOOK = Look(
    _menu_picture,
    title="#ffd45e",
    card="#141a45",
    ink="#fdf3d8",
    accent="#ffd45e",
    button="#8c1c2b",
    hover="#b8353c",
)
