"""See whether the canvas follows the model. The game stands still, but its view goes on drawing.

The shapes are the student's, so a check looks only at what changes, and where.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from common.language import Phrase
from common.model.arcade import WIDTH
from common.model.geometry import Vector
from course.check.checking import doing, expect
from course.check.models.scenes import at
from course.check.windows import widgets
from course.check.windows.playing import Playing

_NEAR = Vector(14, 14)
_PLACES = [Vector(720, 280), Vector(420, 240), Vector(570, 330)]


class Shape(NamedTuple):
    points: tuple[Vector, ...]  # In the model's units.
    paint: str  # Its colour, or its image.


class Drawing:
    def __init__(self, playing: Playing) -> None:
        self._playing, self._canvas = playing, playing.canvas
        self._wait_for = playing.screen.wait_for
        playing.is_frozen = True

    async def settle(self) -> None:
        await self._playing.ticks(3)

    def shapes(self, near: Vector | None = None) -> list[Shape]:
        """From the bottom up, without the texts."""
        return [self._shape_of(item) for item in self._items(near)]

    def height_at(self, point: Vector) -> int:
        """How many shapes lie below the topmost one that is there."""
        return max(map(self._items().index, self._items(point)), default=0)

    async def check_nothing_piles_up(self) -> None:
        await self.settle()
        doing(
            "Let the view draw a game that stands still.",
            "Остановила игру и следила за холстом.",
            "MVC",
        )
        before = len(self._canvas.find_all())
        await self._playing.screen.pause(20)
        after = len(self._canvas.find_all())
        expect(
            after < before + 5,
            Phrase("each frame erases what it draws anew", "кадр стирает то, что рисует заново"),
            Phrase(
                f"the shapes pile up: {before} → {after}. Does each have the tag that you delete?",
                f"фигур всё больше: {before} → {after}. У всех ли есть нужный тег?",
            ),
        )

    async def check_drawn(
        self, name: Phrase, put: Callable[[Vector], object], here: Vector, away: Vector
    ) -> None:
        """`put` moves the thing to a place."""
        put(away)
        await self.settle()
        before = self._count(here)
        doing(
            f"Moved {name.en} to {at(here)} in the model.",
            f"В модели поставила {name.ru} в точку {at(here)}.",
            rule="MVC",
        )
        put(here)
        await self._expect_more(here, before)
        await self.settle()
        drawn = self._count(here)
        doing(
            f"Moved {name.en} from {at(here)} to another place in the model.",
            f"В модели убрала {name.ru} из точки {at(here)}.",
        )
        put(away)
        await self._expect_fewer(here, drawn)

    async def check_the_list(self, name: Phrase, owner: list[Any], things: list[Any]) -> None:
        """Each of a few things is drawn while it is in the model's list, and no longer."""
        owner.clear()
        await self.settle()
        before = [self._count(place) for place in _PLACES]
        owner[:] = things
        for thing, place in zip(things, _PLACES, strict=False):
            thing.position = place
        for thing, count in zip(things, before, strict=False):
            doing(
                f"In a list of {len(things)} in the model, put {name.en} at {at(thing.position)}.",
                f"Поставила {name.ru} в точку {at(thing.position)}; в списке их {len(things)}.",
                rule="MVC",
            )
            await self._expect_more(thing.position, count)
        await self.settle()
        while owner:
            drawn, place = self._count(owner[0].position), owner.pop(0).position
            doing(
                f"Took {name.en} at {at(place)} out of the model's list.",
                f"Удалила из списка в модели {name.ru} в точке {at(place)}.",
            )
            await self._expect_fewer(place, drawn)

    async def check_the_aim(self, rule: str, name: str, part: Any, pivot: Vector) -> None:
        """The barrel or the tube has a corner, an end or a middle that lies at its angle."""
        for angle in (30, 115):
            await self.settle()
            before = self.shapes()
            doing(
                f"Set {name} = {angle} in the model.", f"Записала в модель {name} = {angle}.", rule
            )
            part.angle = angle
            await self._wait_for(
                lambda: any(
                    _points_at(each, pivot, angle) for each in self.shapes() if each not in before
                ),
                Phrase(
                    f"it is drawn from PIVOT at {angle}°",
                    f"от PIVOT нарисована фигура под углом {angle}°",
                ),
                Phrase("no shape has moved there", "в этом направлении ничего не появилось"),
            )

    async def _expect_more(self, place: Vector, count: int) -> None:
        await self._wait_for(
            lambda: self._count(place) > count,
            Phrase(
                "a shape appears there on the canvas", "на холсте в этом месте появляется фигура"
            ),
            Phrase("nothing new is drawn there", "там не нарисовано ничего нового"),
        )

    async def _expect_fewer(self, place: Vector, count: int) -> None:
        await self._wait_for(
            lambda: self._count(place) < count,
            Phrase("the shape goes from the old place", "со старого места фигура исчезает"),
            Phrase(
                "it is still there. A canvas keeps a shape until it is moved or deleted",
                "она осталась. Холст хранит фигуру, пока её не передвинут или не удалят",
            ),
        )

    def _count(self, near: Vector) -> int:
        """Texts count here, since a figure may be a character."""
        return len(self._items(near, with_texts=True))

    def _items(self, near: Vector | None = None, with_texts: bool = False) -> list[int]:
        canvas, pixel_of = self._canvas, self._playing.pixel_of
        if near is None:
            items = canvas.find_all()
        else:
            items = canvas.find_overlapping(*pixel_of(near - _NEAR), *pixel_of(near + _NEAR))
        return [
            each
            for each in widgets.shown(canvas, items)
            if with_texts or widgets.kind_of(canvas, each) != "text"
        ]

    def _shape_of(self, item: int) -> Shape:
        canvas = self._canvas
        units = [round(each * WIDTH / canvas.winfo_width()) for each in canvas.coords(item)]
        option = {"image": "image", "bitmap": "bitmap", "window": "window"}.get(
            widgets.kind_of(canvas, item)
        )
        paint = canvas.itemcget(item, option) if option else canvas.itemcget(item, "fill")
        if not paint and widgets.kind_of(canvas, item) in ("oval", "polygon", "rectangle", "arc"):
            paint = canvas.itemcget(item, "outline")
        return Shape(tuple(map(Vector, units[::2], units[1::2])), str(paint))


def _points_at(shape: Shape, pivot: Vector, angle: float) -> bool:
    if len(shape.points) == 1:  # It is an image, so where it points cannot be told.
        return True
    middle = sum(shape.points, Vector(0, 0)) * (1 / len(shape.points))
    ways = [point - pivot for point in (*shape.points, middle)]
    return any(way.length > 15 and abs(way.degrees - angle) < 12 for way in ways)
