"""The shop's cards, the coins, the banner of a wave, and the pointer that presses them."""

from PIL import Image

from common.view.engine.digits import write
from common.view.engine.sketch import Sketch, place, star, symmetric
from duckdefense.model.duck import RIGHT, Breed
from duckdefense.model.towers.shop import CARD_HEIGHT, CARD_WIDTH
from duckdefense.model.towers.tower import Kind, height
from duckdefense.view.art import ducks
from duckdefense.view.art.backdrop import NAVY
from duckdefense.view.art.pen import GOLD, WHITE, outlined, oval, trimmed
from duckdefense.view.towers.art import buildings

_PALE, _RED = "#a9d4f7", "#ff7b8a"


def plate(scale: float, width: float, tall: float, is_lit: bool = False) -> Image.Image:
    sketch = Sketch(width, tall, scale)
    x, y, rim = width / 2 - 0.5, tall / 2 - 0.5, 2.5 if is_lit else 1.5
    sketch.box((-x, -y), (x, y), GOLD if is_lit else _PALE, radius=14)
    sketch.box((rim - x, rim - y), (x - rim, y - rim), "#33497f" if is_lit else NAVY, 14 - rim)
    return trimmed(sketch.finish(), scale)


def card(scale: float, is_lit: bool) -> Image.Image:
    return plate(scale, CARD_WIDTH, CARD_HEIGHT, is_lit)


def tail(scale: float) -> Image.Image:
    sketch = Sketch(30, 18, scale)
    outlined(sketch, symmetric([(11, -5), (0, 6)]), GOLD)
    return trimmed(sketch.finish(), scale)


def portrait(scale: float, kind: Kind | None, stars: int, is_affordable: bool) -> Image.Image:
    """A card's picture: the tower that it offers, or coins for a sale."""
    sketch = Sketch(56, 58, scale)
    sketch.box((-27, -28), (27, 28), "#bfe3f2", radius=9)
    picture = sketch.finish()
    if kind is None:
        for x, y in ((19, 35), (37, 36), (28, 22)):
            place(picture, scale, coin(2 * scale).reduce(2), (x, y))
        return picture
    size = 50 / (height(stars) + 40)
    body = buildings.tower(2 * scale * size, kind, stars).reduce(2)  # Shrinking smooths an edge.
    weapon = buildings.weapon(2 * scale * size, kind, 60).reduce(2)
    place(picture, scale, weapon, (28, 53 - height(stars) * size))
    place(picture, scale, body, (28, 53))
    return picture if is_affordable else picture.convert("LA").convert("RGBA")


def price_tag(scale: float, price: int, is_affordable: bool) -> Image.Image:
    """A coin and a number, which start 36 units left of its middle."""
    sketch = Sketch(76, 20, scale)
    digits = str(price) if price >= 0 else f"+{-price}"
    write(sketch, digits, (-17 + 4.8 * len(digits), 0), 12, GOLD if is_affordable else _RED)
    picture = sketch.finish()
    place(picture, scale, coin(1.4 * scale).reduce(2), (10, 10))
    return picture


def coin(scale: float) -> Image.Image:
    sketch = Sketch(26, 26, scale)
    oval(sketch, (0, 0), 10.5, 10.5, GOLD)
    sketch.circle((0, 0), 7.8, "#f2a51e")
    sketch.polygon(star(5, 6.4, 2.8), "#fff3b8")
    return trimmed(sketch.finish(), scale)


def small_duck(scale: float, breed: Breed) -> Image.Image:
    return ducks.flying(0.84 * scale / breed.size**0.6, breed, RIGHT, 0.4).reduce(2)


def upgrade_arrow(scale: float) -> Image.Image:
    sketch = Sketch(26, 28, scale)
    outlined(sketch, symmetric([(0, -11), (10, 0), (4.5, 0), (4.5, 10)]), "#6fe05c")
    return trimmed(sketch.finish(), scale)


def arrow_pointer(scale: float) -> Image.Image:
    """Its tip is in the middle. Over a site or a card, a click is not a shot."""
    sketch = Sketch(44, 62, scale)
    shape = [(0, 0), (16, 16), (9.5, 16.5), (13, 25), (9, 26.5), (5, 18.5), (0, 23)]
    outlined(sketch, shape, WHITE)
    return trimmed(sketch.finish(), scale)
