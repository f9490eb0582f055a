"""F3: what the model sees, drawn over the picture."""

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from common.language import Phrase
from common.model.arcade import HEIGHT
from common.model.geometry import Ellipse, Vector
from common.view.engine import text
from common.view.engine.stage import Stage

_TAG = "inspector"
_ARROW_SECONDS = 0.5  # An arrow ends where its thing will be by then.
_SHAPES, _ARROWS = "#ff2bd6", "#00e5ff"


class Inspection(NamedTuple):
    """What a game tells the inspector."""

    shapes: Sequence[Ellipse]
    velocities: Sequence[tuple[Vector, Vector]]  # A position, and units per second.
    counters: Sequence[tuple[Phrase, object]]
    lines: Sequence[tuple[Vector, Vector]] = ()  # Walls, floors and other straight limits.


class Inspector:
    def __init__(self, stage: Stage) -> None:
        self.is_on = False
        self._stage = stage
        self._frame_began = 0.0

    def toggle(self) -> None:
        self.is_on = not self.is_on
        self._stage.delete(_TAG)
        self.begin_frame()

    def begin_frame(self) -> None:
        self._frame_began = time.perf_counter()

    def draw(self, inspect: Callable[[], Inspection], step: int) -> None:
        stage = self._stage
        stage.update_idletasks()  # Repaint now, so that the frame's time includes it.
        milliseconds = f"{(time.perf_counter() - self._frame_began) * 1000:.1f}"
        seen = inspect()  # Only now, so that the frame's time does not include it.
        stage.delete(_TAG)
        _draw_shapes(stage, seen)
        own = (text.STEP_NUMBER, step), (text.FRAME_TIME, milliseconds)
        _draw_counters(stage, [*own, *seen.counters])
        stage.tag_raise("card")


def _draw_shapes(stage: Stage, seen: Inspection) -> None:
    width = stage.px(2)
    for shape in seen.shapes:
        reach = Vector(shape.radius_x, shape.radius_y)
        corners = stage.pixels(shape.centre - reach), stage.pixels(shape.centre + reach)
        stage.create_oval(*corners, outline=_SHAPES, width=width, tags=_TAG)
    for start, end in seen.lines:
        stage.create_line(
            stage.pixels(start), stage.pixels(end), fill=_SHAPES, width=width, tags=_TAG
        )
    for start, velocity in seen.velocities:
        ends = stage.pixels(start), stage.pixels(start + velocity * _ARROW_SECONDS)
        stage.create_line(*ends, fill=_ARROWS, width=width, arrow="last", tags=_TAG)


def _draw_counters(stage: Stage, counters: Sequence[tuple[Phrase, object]]) -> None:
    words = "\n".join(f"{name(stage.language)}: {value}" for name, value in counters)
    corner = stage.pixels(Vector(14, HEIGHT - 14))
    item = stage.create_text(corner, text=words, anchor="sw", font=stage.font(13), fill="white")
    stage.addtag_withtag(_TAG, item)
    left, top, right, bottom = stage.bbox(item)
    margin = stage.px(6)
    box = left - margin, top - margin, right + margin, bottom + margin
    stage.tag_lower(stage.create_rectangle(box, fill="#14161c", width=0, tags=_TAG), item)
