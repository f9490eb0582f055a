"""The window of Bubbles: the keys, the drawing and the best ten."""

from functools import partial

from common.language import Phrase
from common.model.geometry import Vector
from course.check.checking import Checks, Game, Lab, doing, expect
from course.check.models.bubbles import colours_of, hang, lower_to, win
from course.check.models.scenes import at, copy_of, passing, until
from course.check.windows.drawing import Drawing
from course.check.windows.playing import Figures, Playing
from course.check.windows.screen import Screen

CHECKS = Checks()


@CHECKS.add(stage=4, rule="B3")
async def the_keys_work(lab: Lab, screen: Screen) -> None:
    playing = Playing(lab, screen)
    await playing.start()
    game = playing.game
    await playing.check_the_arrows("B3", "tube.angle", lambda: game.tube.angle, leftwards=1)
    await playing.check_space("B4", "shot", lambda: game.shot is not None)
    await playing.check_the_pace("B2")
    await screen.check_closing()


@CHECKS.add(stage=4, rule="MVC")
async def the_game_is_drawn(lab: Lab, screen: Screen) -> None:
    playing = Playing(lab, screen)
    await playing.start()
    drawing, game = Drawing(playing), playing.game
    await drawing.check_nothing_piles_up()
    first, second = colours_of(game)[:2]
    game.cluster.ceiling += 100  # The drawing must follow the ceiling too.
    cells = [lab.Cell(3, lab.COLUMNS - 3), lab.Cell(0, 0)]
    here, away = (copy_of(game.cluster.centre(cell)) for cell in cells)

    def put(point: Vector) -> None:
        hang(game, {lab.Cell(0, 2): first, cells[point == away]: first, lab.Cell(0, 3): first})

    await drawing.check_drawn(Phrase("a bubble", "пузырь"), put, here, away)
    start = game.cluster.ceiling

    def lower(point: Vector) -> None:
        game.cluster.ceiling = start + point.y - here.y

    put(here)
    name = Phrase("a bubble, by changing ceiling,", "пузырь (изменив ceiling)")
    await drawing.check_drawn(name, lower, here + Vector(0, 70), here)
    await drawing.check_the_aim("B3", "tube.angle", game.tube, lab.PIVOT)
    await playing.check_the_points("B6")

    def paints(near: Vector | None = None) -> list[str]:
        return [shape.paint for shape in drawing.shapes(near)]

    doing("Hung two bubbles of different colours.", "Повесила два пузыря разного цвета.", "B1")
    hang(game, dict(zip(cells, (first, second), strict=True)))
    game.loaded = first
    await drawing.settle()
    own = set(paints(here)) - set(paints(away))
    alike = Phrase("they look alike", "они выглядят одинаково")
    expect(own, Phrase("each is drawn in its colour", "каждый нарисован своим цветом"), alike)
    before = paints()
    doing("Changed loaded in the model.", "Изменила в модели loaded.", "B7")
    game.loaded = second
    await screen.wait_for(
        lambda: paints() != before,
        Phrase("the canvas shows the loaded colour", "на холсте видно, какой цвет заряжен"),
        Phrase("no colour has changed", "ни один цвет не изменился"),
    )

    game.tube.angle, game.loaded = 90, first
    game.blow()
    until(passing(game, 5), lambda: game.shot.position.y < lab.PIVOT.y - 150)
    place = copy_of(game.shot.position)
    doing(
        f"Blew a bubble, and let it fly to {at(place)}.",
        f"Выдула пузырь и дала ему долететь до {at(place)}.",
        rule="B4",
    )
    if first in getattr(game.shot, "__dict__", {}).values():  # Or `loaded` may be its colour.
        game.loaded = second
    await screen.wait_for(
        lambda: own & set(paints(place)),
        Phrase("it is drawn there, in its own colour", "он нарисован там своим цветом"),
        Phrase("no shape of that colour is there", "фигуры такого цвета там нет"),
    )


def _win(lab: Lab, points: int, game: Game) -> Figures:
    game.points = points
    win(lab, game)
    return [(game.points, 0)]


def _lose(lab: Lab, game: Game) -> Figures:
    game.points = 977
    lower_to(lab, game, -1)
    until(passing(game, 1), lambda: game.ending is not None)
    return [(game.points, 0)]


@CHECKS.add(stage=5, rule="B9")
async def a_lost_game_is_not_saved(lab: Lab, screen: Screen) -> Figures:
    return await Playing(lab, screen).lose("B9", partial(_lose, lab))


@CHECKS.add(stage=5, rule="B9")
async def a_poor_win_is_saved(lab: Lab, screen: Screen) -> Figures:
    return await Playing(lab, screen).finish("B9", partial(_win, lab, 516), "Анна")


@CHECKS.add(stage=5, rule="B9")
async def a_better_win_is_saved(lab: Lab, screen: Screen) -> Figures:
    return await Playing(lab, screen).finish("B9", partial(_win, lab, 728), "Boris")


@CHECKS.add(stage=5, rule="B9")
async def both_are_there_after_a_restart(lab: Lab, screen: Screen) -> None:
    lost, worse, better = screen.notes
    await Playing(lab, screen).check_the_table("B9", worse, better, lost)
