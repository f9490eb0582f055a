"""See whether the canvas follows the model. The game stands still, but its view goes on drawing.

The shapes are the student's, so a check looks only at what changes, and where.
"""

import re
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from common.language import Phrase
from common.model.arcade import WIDTH
from common.model.geometry import Vector
from course.check.checking import doing, expect, leave_to_the_eye
from course.check.models.scenes import at
from course.check.windows import widgets
from course.check.windows.playing import Playing, added, what_is_read

_NEAR = Vector(14, 14)
_PLACES = [Vector(720, 280), Vector(420, 240), Vector(570, 170)]
_ASIDE = Vector(150, 260)


class Shape(NamedTuple):
    kind: str
    points: tuple[Vector, ...]  # In the model's units.
    box: tuple[int, ...]  # Left, top, right and bottom.
    paint: str  # Its colour, its image, or its words without the digits.


class Drawing:
    def __init__(self, playing: Playing, is_frozen: bool = True) -> None:
        self._playing, self._canvas, self._screen = playing, playing.canvas, playing.screen
        playing.is_frozen = is_frozen

    async def settle(self) -> None:
        await self._playing.ticks(3)
        canvas = self._canvas
        items = widgets.shown(canvas, canvas.find_all())
        images = {canvas.itemcget(n, "image") for n in items if canvas.type(n) == "image"}
        expect(
            images <= {"", *map(str, canvas.image_names())},
            Phrase("the images on the canvas can be seen", "картинки на холсте видны"),
            Phrase(
                "one has been erased. Keep each PhotoImage in an attribute or a list",
                "одна из них стёрта. Храните каждый PhotoImage в атрибуте или в списке",
            ),
        )

    def shapes(self, near: Vector | None = None) -> set[Shape]:
        return {_shape_of(self._canvas, item) for item in self._items(near)}

    def paints(self, near: Vector) -> set[str]:
        return {shape.paint for shape in self.shapes(near)}

    def numbers(self, near: Vector) -> list[float]:
        there = self._items(near, Vector(50, 60))
        return widgets.numbers_in([t for n, t in widgets.texts_on(self._canvas) if n in there])

    def height_at(self, point: Vector) -> int:
        """How many shapes lie below the topmost one that is there. Numbers do not count."""
        numbers = [n for n, words in widgets.texts_on(self._canvas) if re.search(r"\d", words)]
        there = [each for each in self._items(point) if each not in numbers]
        return max(map(self._canvas.find_all().index, there), default=0)

    def panels(self) -> set[object]:
        """Where large rectangles can be seen."""
        canvas = self._canvas
        return {canvas.bbox(n) for n in self._items() if widgets.share_hidden_by(canvas, n) > 0.05}

    def look(self) -> set[object]:
        """All that the board's window shows, but for the digits."""
        seen: set[object] = {re.sub(r"\d", "", each) for each in self._screen.texts()}
        for widget in widgets.widgets_in(self._playing.window):
            options = {*widget.keys()}
            is_a_bar = not (widget.children or ("text" in options and widget["text"]))
            seen.add((widget, is_a_bar and (widget.winfo_width(), widget.winfo_height())))
            for option in options & {"value", "image", "background", "foreground"}:
                seen.add((widget, option, str(widget[option])))
            if isinstance(widget, tk.Canvas):
                items = [each for each in widget.find_all() if widgets.in_sight(widget, each)]
                seen |= {_shape_of(widget, each)._replace(box=()) for each in items}
        return seen

    async def check_nothing_piles_up(self) -> None:
        def count() -> int:
            return len(self._canvas.find_all()) + len([*widgets.widgets_in(self._playing.window)])

        doing(
            "Let the view draw a game that stands still.",
            "Остановила игру и следила за холстом.",
            "MVC",
        )
        for ticks in (3, 120):  # A trail, or falling snow, grows only for a while.
            await self._playing.ticks(ticks)
            before = count()
            await self._playing.ticks(12)
            if count() < before + 5:
                break
        expect(
            count() < before + 5,
            Phrase("each frame erases what it draws anew", "кадр стирает то, что рисует заново"),
            Phrase(
                f"the shapes pile up: {before} → {count()}. Has each the tag that you delete?",
                f"фигур всё больше: {before} → {count()}. У всех ли есть нужный тег?",
            ),
        )

    async def check_drawn(
        self, name: Phrase, put: Callable[[Vector], object], here: Vector, away: Vector
    ) -> set[Shape]:
        """`put` moves the thing to a place. Returns its shapes, as they were here."""
        put(away)
        await self.settle()
        before = self.shapes(here)
        doing(
            f"Moved {name.en} to {at(here)} in the model.",
            f"В модели поставила {name.ru} в точку {at(here)}.",
            rule="MVC",
        )
        put(here)
        figure = await self._expect_figure(here, before)
        doing(
            f"Moved {name.en} from {at(here)} to another place in the model.",
            f"В модели убрала {name.ru} из точки {at(here)}.",
        )
        put(away)
        await self.expect_gone(here, figure)
        return figure

    async def check_the_list(self, name: Phrase, attribute: str, things: list[Any]) -> set[Shape]:
        """A few things are drawn while they are in a list of the game's. Returns the first one."""
        owner = partial(getattr, self._playing.game, attribute)
        owner()[:] = things[:1]
        put = partial(setattr, things[0], "position")
        first = await self.check_drawn(name, put, _PLACES[0], _ASIDE)
        places = _PLACES[: len(things)]
        before = [self.shapes(place) for place in places]
        owner()[:] = things
        for thing, place in zip(things, places, strict=True):
            thing.position = place
        figures = []
        for place, old in zip(places, before, strict=True):
            doing(
                f"In a list of {len(things)} in the model, put {name.en} at {at(place)}.",
                f"Поставила {name.ru} в точку {at(place)}; в списке их {len(things)}.",
            )
            figures.append(await self._expect_figure(place, old))
        for place, figure in zip(places, figures, strict=True):
            doing(
                f"Took {name.en} at {at(place)} out of the model's list.",
                f"Удалила из списка в модели {name.ru} в точке {at(place)}.",
            )
            del owner()[:1]
            await self.expect_gone(place, figure)
        owner().clear()
        return first

    async def check_together(self, things: dict[str, Any]) -> None:
        """A thing in each of these lists of the game's, all at once."""
        game, before = self._playing.game, [self.shapes(place) for place in _PLACES]
        for (attribute, thing), place in zip(things.items(), _PLACES, strict=False):
            getattr(game, attribute)[:], thing.position = [thing], place
        for attribute, place, old in zip(things, _PLACES, before, strict=False):
            doing(
                f"Put a figure in each of {', '.join(things)}; that of {attribute} at {at(place)}.",
                f"Положила по фигуре в {', '.join(things)}; в {attribute} — в точку {at(place)}.",
            )
            await self._expect_figure(place, old)
        for attribute in things:
            getattr(game, attribute).clear()

    async def check_the_aim(self, rule: str, name: str, part: Any, pivot: Vector) -> None:
        """The barrel or the tube has a corner, an end or a middle that lies at its angle."""
        for angle in (30, 115):
            await self.settle()
            before = self.shapes()
            doing(
                f"Set {name} = {angle} in the model.", f"Записала в модель {name} = {angle}.", rule
            )
            part.angle = angle
            await self._screen.wait_for(
                lambda: any(_points_at(each, pivot, angle) for each in self.shapes() - before),
                Phrase(
                    f"it is drawn from PIVOT at {angle}°",
                    f"от PIVOT нарисована фигура под углом {angle}°",
                ),
                Phrase("no shape has moved there", "в этом направлении ничего не появилось"),
            )

    async def check_the_count(
        self, rule: str, name: Phrase, change: Callable[[], int], limit: int, is_required: bool
    ) -> None:
        """`change` raises a count from 0, and returns it. It may show as what is done, as what is
        left to the limit, or as a change in a bar or a picture."""
        await self.settle()
        look, texts = self.look(), self._screen.texts()
        count = change()
        doing(
            f"Played on until {name.en} came to {count}.",
            f"Довела игру до того, что {name.ru} стало {count}.",
            rule,
        )
        right = {count, left := limit - count}

        def is_shown() -> bool:
            numbers = {*widgets.numbers_in(added(self._screen.texts(), texts))}
            percents = {100 * each / limit for each in right}
            return bool(numbers & (right | percents)) or self.look() != look

        await self.settle()
        has_changed = await self._screen.soon(is_shown, turns=150)
        words = " | ".join(self._screen.texts())
        shares = {int(n) for n in re.findall(rf"(\d+) ?(?:/|of|из) ?{limit}\b", words)}
        stays_at_zero = 0 in widgets.numbers_in([words])
        expect(
            (not shares or shares & right) and (has_changed or not (is_required or stays_at_zero)),
            Phrase(f"the screen shows {count} or {left} left", f"видно {count} или остаток {left}"),
            what_is_read([words]),
        )
        if not has_changed:
            shows = Phrase(f"The screen shows {name.en}.", f"Видно, сколько {name.ru}.")
            leave_to_the_eye(rule, shows)

    async def _expect_figure(self, place: Vector, before: set[Shape]) -> set[Shape]:
        await self.settle()
        figure: set[Shape] = await self._screen.wait_for(
            lambda: self.shapes(place) - before,
            Phrase(
                "a shape appears there on the canvas", "на холсте в этом месте появляется фигура"
            ),
            Phrase(
                "nothing new is drawn there, or the background covers it",
                "там не нарисовано ничего нового или всё закрыто фоном",
            ),
        )
        expect(
            not all(_is_hung_by_a_corner(each, place) for each in figure) or len(figure) > 2,
            Phrase("its position is the middle of the shape", "позиция — это середина фигуры"),
            Phrase("it is a corner", "это её угол"),
        )
        return figure

    async def expect_gone(self, place: Vector, figure: set[Shape]) -> None:
        def is_gone() -> bool:
            return not figure & self.shapes(place)

        # The view may let a figure fade by the game's clock, so that runs if it has to.
        self._playing.is_frozen = await self._screen.soon(is_gone, turns=50)
        await self._screen.wait_for(
            is_gone,
            Phrase("the shape goes from the old place", "со старого места фигура исчезает"),
            Phrase(
                "it is still there. A canvas keeps a shape until it is moved or deleted",
                "она осталась. Холст хранит фигуру, пока её не передвинут или не удалят",
            ),
        )
        self._playing.is_frozen = True

    def _items(self, near: Vector | None = None, reach: Vector = _NEAR) -> list[int]:
        canvas, pixel_of = self._canvas, self._playing.pixel_of
        box = near and (*pixel_of(near - reach), *pixel_of(near + reach))
        items = canvas.find_overlapping(*box) if box else canvas.find_all()
        return [each for each in items if widgets.in_sight(canvas, each)]


def _shape_of(canvas: tk.Canvas, item: int) -> Shape:
    kind, zoom, paint = widgets.kind_of(canvas, item), canvas.winfo_width() / WIDTH, []
    units = [round(each / zoom) for each in canvas.coords(item)]
    box = canvas.bbox(item) or (0, 0, 0, 0)
    for option in {"text": ["fill", "angle"], "arc": ["fill", "start"]}.get(kind, ["fill", kind]):
        with suppress(tk.TclError):  # An image, a bitmap and a window have an option of that name.
            paint.append(str(canvas.itemcget(item, option)))
    if kind == "text":
        paint.append(re.sub(r"\d", "", canvas.itemcget(item, "text")))
    elif kind == "image" and box[2] - box[0] < 200:  # Two images may hold the same picture.
        with suppress(tk.TclError):
            paint = [str(hash(str(canvas.tk.call(paint[0], "data"))))]
    elif kind in ("oval", "polygon", "rectangle", "arc"):
        paint.append(str(canvas.itemcget(item, "outline")))
    points = tuple(map(Vector, units[::2], units[1::2]))
    return Shape(kind, points, tuple(round(each / zoom) for each in box), " ".join(paint))


def _is_hung_by_a_corner(shape: Shape, place: Vector) -> bool:
    left, top, right, bottom = shape.box
    is_large = shape.kind in ("oval", "rectangle", "image") and min(right - left, bottom - top) > 14
    return is_large and abs(left - place.x) < 4 and abs(top - place.y) < 4


def _points_at(shape: Shape, pivot: Vector, angle: float) -> bool:
    middle = sum(shape.points, Vector(0, 0)) * (1 / len(shape.points))
    if len(shape.points) == 1 or shape.kind == "arc":  # Where an image points cannot be told.
        return (middle - pivot).length < 150
    ways = [point - pivot for point in (*shape.points, middle)]
    return any(way.length > 15 and abs(way.degrees - angle) < 12 for way in ways)
