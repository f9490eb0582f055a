"""The picture behind the board: the landscape, and the plates of the panel."""

from collections.abc import Sequence

from PIL import Image

from common.model.arcade import WIDTH
from common.view.engine.sketch import Sketch
from duckdefense.view.art.landscape import landscape

NAVY = "#1f2d52"
PLATES = (12, 172), (400, 560), (668, 948)  # The left and right ends of the panel's three plates.


def backdrop(scale: float, plates: Sequence[tuple[int, int]] = PLATES) -> Image.Image:
    sketch = Sketch(WIDTH, 72, scale, origin=(0, 0))
    for left, right in plates:
        sketch.box((left, 11), (right, 69), "#2f6db3", radius=15)
        sketch.box((left, 8), (right, 66), "#a9d4f7", radius=15)
        sketch.box((left + 1.5, 9.5), (right - 1.5, 64.5), NAVY, radius=13.5)
    scene = landscape(scale).convert("RGB")  # Opaque, which Tk paints fastest.
    panel = sketch.finish()
    scene.paste(panel, mask=panel)
    return scene
