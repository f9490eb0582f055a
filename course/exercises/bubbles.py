"""The checks of the exercises in docs/bubbles.md."""

from random import Random

from cannon.model.bubbles.flight import Route, Shot
from cannon.model.bubbles.game import Game
from cannon.model.bubbles.grid import Cell
from cannon.model.bubbles.layout import Colour, Layout
from cannon.model.bubbles.tube import PIVOT
from cannon.view.plain import Scene
from common.language import Language, Phrase
from course.check.checking import Checks, Lab, doing, expect, expect_equal, joined
from course.check.windows.playing import Playing
from course.check.windows.screen import Screen
from course.check.windows.widgets import kind_of
from course.exercises.drawing import scene_of

CHECKS = Checks()


def _game_of(*rows: str) -> Game:
    """The rows have a letter for each bubble's colour, and a dot for an empty cell."""
    bubbles = {
        Cell(row, column): Colour(letter)
        for row, letters in enumerate(rows)
        for column, letter in enumerate(letters)
        if letter != "."
    }
    return Game(Random(0), Layout("drawn", bubbles))


@CHECKS.add(stage=1)
def a_fallen_bubble_scores_two(_: Lab) -> None:
    for rows, column, popped, fallen in [
        (["R.....B"], 1, 0, 0),
        (["RR....B"], 2, 3, 0),
        (["RR....B", "G"], 2, 3, 1),
        (["RRR...B", "GB", "G"], 3, 4, 3),
    ]:
        doing(
            f"With 10 points, made a shot after which {popped} bubbles pop and {fallen} fall.",
            f"Имея 10 очков, сделала выстрел. Лопнуло пузырей: {popped}, упало: {fallen}.",
        )
        game = _game_of(*rows)
        game.points = 10
        game.shot = Shot(Colour.RED, Route([PIVOT], Cell(0, column)))
        game.step()
        expect_equal("points", game.points, 10 + popped + 2 * fallen)


@CHECKS.add(stage=2)
def the_next_bubble_is_shown(_: Lab) -> None:
    game = _game_of("YBG")
    scene = scene_of("bubbles", game, Language.EN)
    scene.draw()
    colours = {
        _fill_at(scene, game.cluster.centre(cell).x, game.cluster.centre(cell).y): colour.name
        for cell, colour in game.cluster.bubbles.items()
    }
    game.loaded = Colour.YELLOW
    for game.next in (Colour.BLUE, Colour.GREEN):
        doing(
            f"Set loaded to YELLOW and next to {game.next.name}, and drew the scene.",
            f"Записала в loaded цвет YELLOW, в next — {game.next.name} и нарисовала сцену.",
        )
        scene.draw()
        xs, ys = range(-280, 281, 4), range(-100, 41, 4)
        fills = {_fill_at(scene, PIVOT.x + x, PIVOT.y + y) for x in xs for y in ys}
        seen = sorted(colours[fill] for fill in fills if fill in colours)
        heading = Phrase("these colours show by the tube: ", "у трубочки видны цвета: ")
        wanted = [game.next.name, "YELLOW"]
        expect(seen == wanted, joined(heading, ", ".join(wanted)), joined(heading, ", ".join(seen)))
        expect(
            colours.get(_fill_at(scene, PIVOT.x, PIVOT.y)) == "YELLOW",
            Phrase("the loaded bubble shows in the tube", "в трубочке виден заряженный пузырь"),
            Phrase("something else is there", "на его месте нарисовано что-то другое"),
        )


def _fill_at(scene: Scene, x: float, y: float) -> str:
    """The colour of the topmost shape. A caption or a frame hides nothing."""
    canvas = scene.canvas
    items = canvas.find_overlapping(*scene.pixels(x, y, x, y))
    fills = [canvas.itemcget(item, "fill") for item in items if kind_of(canvas, item) != "text"]
    return next(filter(None, reversed(fills)), "")


@CHECKS.add(stage=3)
async def up_swaps_the_bubbles(lab: Lab, screen: Screen) -> None:
    playing = await Playing(lab, screen).start()
    game = playing.game
    game.loaded, game.next = Colour.RED, Colour.BLUE
    for before, after in [("RED, BLUE", "BLUE, RED"), ("BLUE, RED", "RED, BLUE")]:
        doing(
            f"With loaded, next = {before}, pressed the Up arrow once.",
            f"При loaded, next = {before} один раз нажала стрелку вверх.",
        )
        await screen.press(playing.window, "Up")
        await playing.ticks(10)
        expect_equal("loaded, next", f"{game.loaded.name}, {game.next.name}", after)
    await playing.check_space("", "shot", lambda: game.shot is not None)
