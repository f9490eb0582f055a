"""The checks of the exercises in docs/bubbles.md."""

from dataclasses import replace

from cannon.controller.bubbles.plain import TASK
from cannon.controller.plain import Controller
from cannon.model.bubbles.layout import Colour
from cannon.view.plain import GameWindow
from common.language import Language
from tests.cannon.model.bubbles.games import game_of, land
from tests.exercises.checking import expect, user_at_the_screen


def a_fallen_bubble_scores_two():
    game = game_of("RR....B", "G")
    land(game, 0, 2, "R")
    expect(game.points, 5, "Points for 3 popped and 1 fallen", "Очки за 3 лопнувших и 1 упавший")


def the_next_bubble_is_shown():
    with user_at_the_screen() as user:
        game, window = game_of("R"), GameWindow(user.root, TASK.wording.title, Language.EN)
        scene, canvas = TASK.new_scene(window, game), window.canvas
        for game.next, wanted in [(Colour.BLUE, 2), (Colour.RED, 1)]:
            scene.draw()
            ovals = [item for item in canvas.find_all() if canvas.type(item) == "oval"]
            colours = len({canvas.itemcget(item, "fill") for item in ovals})
            expect(
                colours,
                wanted,
                f"Colours on the canvas when the next bubble is {game.next.name} and the rest RED",
                f"Цветов на холсте, когда следующий пузырь {game.next.name}, а остальные RED",
            )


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
