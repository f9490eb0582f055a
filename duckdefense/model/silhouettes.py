"""The hit shapes of ducks and clouds. The view paints to fit them: what is drawn is what is hit."""

from common.model.geometry import Ellipse, Vector

DUCK_REACH, CLOUD_REACH = 54, 120  # No shape goes further to either side of its middle.

WING_LIFTS = (1.0, 0.8, 0.4, -0.4, -0.8, -0.6, 0.3, 0.75)  # One beat; 1 is up, below 0 is down.
SHOULDER = 4  # The height about which the wing turns.

# Each row is x, y and the two radii, for a duck of size 1 that flies to the right.
_DUCK = (
    (-4, 7, 29, 16),  # Body
    (12, 6, 17, 14),  # Breast
    (21, -3, 10, 11),  # Neck
    (26, -16, 14, 13),  # Head
    (42, -11, 11, 5),  # Bill
    (-31, 3, 12, 10),  # Tail
    (-40, -4, 6, 6),  # Tip of the tail
    (-31, 20, 8, 5),  # Feet
)
_RAISED_WING = ((-9, -13, 17, 17), (-14, -28, 16, 13), (-21, -38, 10, 6))  # From the shoulder.

_CLOUDS = (
    ((0, 22, 100, 22), (-72, 14, 34, 27), (-34, -8, 38, 35), (16, -14, 42, 39), (66, 12, 38, 30)),
    ((0, 18, 102, 20), (-80, 10, 32, 24), (-38, -10, 40, 34), (16, 0, 32, 28), (60, -2, 34, 30),
     (92, 16, 26, 19)),
    ((0, 20, 80, 21), (-54, 12, 32, 26), (-8, -10, 42, 39), (42, 6, 32, 29), (66, 21, 22, 17)),
)  # fmt: skip
CLOUD_FORMS = [[Ellipse(Vector(x, y), *radii) for x, y, *radii in form] for form in _CLOUDS]


def duck_shapes(size: float, direction: int, wing_lift: float) -> list[Ellipse]:
    wing = [
        (x, SHOULDER + y * wing_lift, radius_x, radius_y * abs(wing_lift))
        for x, y, radius_x, radius_y in _RAISED_WING
    ]
    return [
        Ellipse(Vector(x * direction, y) * size, radius_x * size, radius_y * size)
        for x, y, radius_x, radius_y in (*_DUCK, *wing)
    ]
