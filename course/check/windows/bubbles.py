"""The window of Bubbles: the keys, the drawing and the best ten."""

from functools import partial
from random import Random

from common.language import Phrase
from common.model.geometry import Vector
from course.check.checking import Checks, Game, Lab, doing, expect
from course.check.models.bubbles import colours_of, hang, lower_to, win
from course.check.models.scenes import at, copy_of, passing, until
from course.check.windows.best_ten import Figures, add_the_best_ten
from course.check.windows.drawing import Drawing
from course.check.windows.endings import Arcade, add_two_games
from course.check.windows.screen import Screen

CHECKS = Checks()


async def _check_the_keys(lab: Lab, playing: Arcade) -> None:
    await playing.check_the_arrows("B3", "tube.angle", lambda: playing.game.tube.angle, leftwards=1)
    await playing.check_space("B4", "shot", lambda: playing.game.shot is not None)


async def _check_the_drawing(lab: Lab, playing: Arcade) -> None:
    drawing, game, screen = Drawing(playing), playing.game, playing.screen
    await drawing.check_nothing_piles_up()
    colours = first, second, *_ = colours_of(game)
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
    before = drawing.shapes()
    doing("Lowered ceiling by 40 in the model.", "Опустила в модели ceiling на 40.", "B2")
    game.cluster.ceiling += 40
    columns = [game.cluster.centre(cell).x for cell in game.cluster.bubbles]
    await screen.wait_for(
        lambda: any(
            all(abs(edge - x) > 1.5 * lab.RADIUS + 5 for x in columns)
            for shape in drawing.shapes() - before
            for edge in shape.box[::2]
        ),
        Phrase("the ceiling is drawn lower", "потолок нарисован ниже"),
        Phrase("only the bubbles have moved", "сдвинулись только пузыри"),
    )
    await _check_the_honeycomb(lab, drawing, game)
    await drawing.check_the_aim("B3", "tube.angle", game.tube, lab.PIVOT)
    await playing.check_the_points("B6")

    doing("Hung each colour in turn in one cell.", "По очереди вешала в ячейку все цвета.", "B1")
    place, looks = copy_of(game.cluster.centre(cells[0])), []
    for colour in colours:
        hang(game, {cells[0]: colour})
        await drawing.settle()
        await screen.wait_for(
            lambda: drawing.paints(place) not in looks,
            Phrase("each is drawn in its colour", "каждый пузырь нарисован своим цветом"),
            Phrase(f"{colour} looks like another", f"{colour} не отличить от другого"),
        )
        looks.append(drawing.paints(place))
    own = looks[0] - looks[1]
    hang(game, {lab.Cell(0, 0): first, lab.Cell(0, 1): second})
    game.loaded = first
    await drawing.settle()
    look = drawing.look()
    doing("Changed loaded in the model.", "Изменила в модели loaded.", "B7")
    game.loaded = second
    await screen.wait_for(
        lambda: drawing.look() != look,
        Phrase("the canvas shows the loaded colour", "на холсте видно, какой цвет заряжен"),
        Phrase("no colour has changed", "ни один цвет не изменился"),
    )

    game.tube.angle, game.loaded = 90, first
    await drawing.settle()  # A line of aim may now lie in the shot's way.
    before = drawing.shapes()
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
    others = set.union(*looks[1:]) - looks[0]  # The shot may have a shade or an image of its own.
    await screen.wait_for(
        lambda: (
            (new := {each.paint for each in drawing.shapes(place) - before})
            and (new & own or not new & others)
        ),
        Phrase("it is drawn there, in its own colour", "он нарисован там своим цветом"),
        Phrase("no shape of that colour is there", "фигуры такого цвета там нет"),
    )
    await drawing.check_nothing_piles_up()
    large = {each for each in drawing.shapes(place) if each.box[2] - each.box[0] > lab.RADIUS}
    figure = {each for each in large - before if each.kind != "line"}
    hang(game, {lab.Cell(0, 0): second})
    game.cluster.ceiling = start - 100
    until(passing(game, 30), lambda: game.shot is None)
    doing("Let the blown bubble stick.", "Дала выдутому пузырю прилипнуть.", "B4")
    await drawing.expect_gone(place, figure)


async def _check_the_honeycomb(lab: Lab, drawing: Drawing, game: Game) -> None:
    """A bubble of an odd row is as near its centre as one of an even row."""
    colour, errors = next(iter(game.cluster.bubbles.values())), []
    for cell in (lab.Cell(2, 3), lab.Cell(3, 3)):
        hang(game, {lab.Cell(0, 0): colour})
        await drawing.settle()
        place = copy_of(game.cluster.centre(cell))
        before, game.cluster.bubbles[cell] = drawing.shapes(place), colour
        await drawing.settle()
        boxes = [each.box for each in drawing.shapes(place) - before]
        errors += sorted(((box[0] + box[2]) / 2 - place.x for box in boxes), key=abs)[:1]
    doing("Hung a bubble in row 2, and in row 3.", "Повесила пузырь в ряд 2 и в ряд 3.", "B1")
    expect(
        len(errors) < 2 or abs(errors[0] - errors[1]) < lab.RADIUS / 2,
        Phrase("each is drawn at cluster.centre(cell)", "оба нарисованы в cluster.centre(cell)"),
        Phrase("one is drawn to the side", "один нарисован сбоку"),
    )


def _watch_the_luck(lab: Lab) -> list[str]:
    """Gets each new game's bubbles and the state of its Random, or nothing if that is unused."""
    create, luck = lab.Game.__init__, []

    def watched(game: Game, *arguments: object, **named: object) -> None:
        given = [each for each in (*arguments, *named.values()) if isinstance(each, Random)]
        before = [each.getstate() for each in given]
        create(game, *arguments, **named)
        is_used = before != [each.getstate() for each in given]
        luck.append(f"{hash(before[0][1])} {game.cluster.bubbles}" if is_used else "")

    lab.Game.__init__ = watched
    return luck


def _earn(lab: Lab, place: int, game: Game) -> Figures:
    game.points = 1200 - 111 * place
    win(lab, game)
    return [(game.points, 0)]


def _lose(lab: Lab, game: Game) -> Figures:
    until(passing(game, 60), lambda: game.shot is None)  # Or the cluster would drop around it.
    game.points = 2977
    lower_to(lab, game, -1)
    until(passing(game, 10), lambda: game.ending is not None)
    return [(game.points, 0)]


add_two_games(CHECKS, 4, ("B2", "B8"), _check_the_keys, _check_the_drawing, _lose)


@CHECKS.add(stage=4, rule="B8")
async def a_win_is_announced(lab: Lab, screen: Screen) -> str:
    playing, luck = Arcade(lab, screen), _watch_the_luck(lab)
    await playing.start()
    await playing.check_the_end("B8", partial(_earn, lab, 0), screen.notes[0][0])
    return luck[0]


@CHECKS.add(stage=4, rule="B7")
async def each_start_brings_another_game(lab: Lab, screen: Screen) -> None:
    playing, luck = Arcade(lab, screen), _watch_the_luck(lab)
    await playing.start()
    doing("Started the program twice.", "Дважды запустила программу.", "B7")
    expect(
        not luck[0] or luck[0] != screen.notes[-1],
        Phrase("the colours come at random", "цвета выпадают случайно"),
        Phrase(
            "both games are the same. Make Random() with no number in its brackets",
            "обе игры одинаковы. Создавайте Random() без числа в скобках",
        ),
    )


add_the_best_ten(CHECKS, 5, "B9", Phrase("points", "очки"), _earn, _lose)
