"""What is drawn is what is hit: each sprite's opaque pixels against the model's shapes."""

from itertools import product

import pytest
from PIL import Image, ImageChops, ImageFilter

from common.model.geometry import Vector
from duckdefense.model.cloud import Cloud
from duckdefense.model.duck import BREEDS, LEFT, RIGHT, Duck
from duckdefense.model.game import SKY_TOP
from duckdefense.model.silhouettes import CLOUD_FORMS, WING_LIFTS
from duckdefense.view.art import ducks
from duckdefense.view.art.backdrop import backdrop
from duckdefense.view.art.clouds import cloud
from duckdefense.view.art.menu import LOOK

_MARGIN = 8


def opaque(sprite):
    """With a margin, so that shapes which reach beyond the sprite are noticed too."""
    box = -_MARGIN, -_MARGIN, sprite.width + _MARGIN, sprite.height + _MARGIN
    return sprite.getchannel("A").point(lambda alpha: 255 * (alpha >= 128)).crop(box)


def hittable(flyer, size, scale):
    """The pixels whose click lands on the flyer, when Tk centres a picture of `size` on it."""
    mask, (width, height) = Image.new("L", size), size
    for shape in flyer.shapes:
        centre = shape.centre * scale + Vector(width // 2, height // 2)
        across = range(
            int(centre.x - shape.radius_x * scale), int(centre.x + shape.radius_x * scale) + 1
        )
        down = range(
            int(centre.y - shape.radius_y * scale), int(centre.y + shape.radius_y * scale) + 1
        )
        for x, y in product(across, down):
            if shape.covers(Vector((x - width // 2) / scale, (y - height // 2) / scale)):
                mask.putpixel((x, y), 255)
    return mask


def area(mask):
    return mask.histogram()[255]


def assert_alike(drawn, hit, pixels, overlap):
    """No pixel of either is further than `pixels` from the other, and they mostly coincide."""
    for one, other in ((drawn, hit), (hit, drawn)):
        near_other = other
        for _ in range(pixels):
            near_other = near_other.filter(ImageFilter.MaxFilter(3))
        assert ImageChops.subtract(one, near_other).getbbox() is None
    assert area(ImageChops.darker(drawn, hit)) / area(ImageChops.lighter(drawn, hit)) > overlap


def every_pose(breed, direction):
    duck, seen = Duck(breed, direction, 300), set()
    while len(seen) < len(WING_LIFTS):
        if duck.wing_lift not in seen:
            seen.add(duck.wing_lift)
            yield duck
        duck.move()


@pytest.mark.parametrize("scale", [1, 2])
@pytest.mark.parametrize("direction", [LEFT, RIGHT])
@pytest.mark.parametrize("breed", BREEDS, ids=lambda breed: f"{breed.clicks} clicks")
def test_a_duck_is_hit_where_it_is_drawn_in_every_pose(breed, direction, scale):
    for duck in every_pose(breed, direction):
        drawn = opaque(ducks.flying(scale, breed, direction, duck.wing_lift))
        hit = hittable(duck, drawn.size, scale)
        assert_alike(drawn, hit, pixels=round(3 * breed.size * scale), overlap=0.9)


@pytest.mark.parametrize("scale", [1, 1.25, 2])
@pytest.mark.parametrize("form", range(len(CLOUD_FORMS)))
def test_a_cloud_shields_where_it_is_drawn(form, scale):
    drawn = opaque(cloud(scale, form))
    hit = hittable(Cloud(form, Vector(0, 0), 0), drawn.size, scale)
    assert_alike(drawn, hit, pixels=1, overlap=0.97)


def test_breeds_differ_in_more_than_colour():
    assert len({ducks._PLUMAGES[breed].headgear for breed in BREEDS}) == len(BREEDS)


def test_every_count_of_clicks_has_a_picture_of_its_own():
    assert len({ducks.badge(1, clicks).tobytes() for clicks in range(1, 21)}) == 20


def test_no_duck_flies_over_the_panel():
    duck = Duck(max(BREEDS, key=lambda breed: breed.size), RIGHT, SKY_TOP)
    while duck.seconds_left > 0:
        duck.move()
        assert duck.position.y + min(each.centre.y - each.radius_y for each in duck.shapes) > 66


def test_painting_the_menu_leaves_no_ducks_in_the_boards_sky():
    before = backdrop(0.25).tobytes()
    LOOK.menu_picture(0.25)
    assert backdrop(0.25).tobytes() == before
