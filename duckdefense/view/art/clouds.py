"""Clouds, painted straight from the model's shapes."""

from PIL import Image

from common.view.engine.sketch import Sketch
from duckdefense.model.silhouettes import CLOUD_FORMS, CLOUD_REACH
from duckdefense.view.art.pen import trimmed

# From the rim inwards: a colour, how much smaller each puff is, and how far up it has moved.
_COATS = (("#8fa9d6", 0, 0), ("#cddbf3", 1.5, 0), ("#e8effc", 5, 3.5))


def cloud(scale: float, form: int) -> Image.Image:
    sketch = Sketch(2 * CLOUD_REACH, 112, scale)
    for colour, inset, rise in _COATS:
        for puff in CLOUD_FORMS[form]:
            centre = puff.centre.x, puff.centre.y - rise
            sketch.ellipse(centre, puff.radius_x - inset, puff.radius_y - inset, colour)
    for puff in CLOUD_FORMS[form][1:]:  # The first is the flat underside, which stays in shade.
        centre = puff.centre.x - 1, puff.centre.y - 6
        sketch.ellipse(centre, puff.radius_x - 6, puff.radius_y - 8, "#ffffff")
    return trimmed(sketch.finish(), scale)
