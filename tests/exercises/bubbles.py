"""The checks of the exercises in docs/bubbles.md."""

from dataclasses import replace

from cannon.controller.bubbles.plain import TASK
from cannon.controller.plain import Controller
from cannon.model.bubbles.layout import Colour
from cannon.view.plain import GameWindow
from common.language import Language
from tests.cannon.model.bubbles.games import game_of, land
from tests.exercises.checking import expect, require, user_at_the_screen


def a_fallen_bubble_scores_two():
    game = game_of("RR....B", "G")
    land(game, 0, 2, "R")
    expect(game.points, 5, "Points for 3 popped and 1 fallen", "Очки за 3 лопнувших и 1 упавший")


def the_next_bubble_is_shown():
    with user_at_the_screen() as user:
        game, window = game_of("R"), GameWindow(user.root, TASK.wording.title, Language.EN)
        scene, canvas = TASK.new_scene(window, game), window.canvas
        game.loaded, colours = Colour.YELLOW, []
        for game.next in (Colour.BLUE, Colour.GREEN):
            scene.draw()
            ovals = [item for item in canvas.find_all() if canvas.type(item) == "oval"]
            seen = {canvas.itemcget(item, "fill") for item in ovals if _is_in_sight(canvas, item)}
            colours.append(seen)
        shown = [len(each) for each in colours] == [3, 3] and colours[0] != colours[1]
        require(
            shown,
            "The loaded and the next bubble are not both in sight",
            "Заряженный и следующий пузыри не видны одновременно",
        )


def _is_in_sight(canvas, item):
    left, top, right, bottom = canvas.bbox(item)
    x, y = (left + right) / 2, (top + bottom) / 2
    inside = 0 < x < canvas.winfo_reqwidth() and 0 < y < canvas.winfo_reqheight()
    return inside and canvas.find_overlapping(x, y, x, y)[-1] == item


def up_swaps_the_bubbles():
    with user_at_the_screen() as user:
        game = game_of("RB")
        game.loaded, game.next = Colour.RED, Colour.BLUE
        Controller(user.root, replace(TASK, new_game=lambda _: game), Language.EN)
        user.window()
        user.keys("Up")
        user.wait(0.3)
        both = [game.loaded.name, game.next.name]
        expect(both, ["BLUE", "RED"], "The loaded and the next bubble", "Заряженный и следующий")


CHECKS = [a_fallen_bubble_scores_two, the_next_bubble_is_shown, up_swaps_the_bubbles]
