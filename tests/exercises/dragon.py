"""The checks of the exercises in docs/dragon.md."""

from cannon.model.dragon.balls import FallingBall
from cannon.model.dragon.knight import SHIELD_Y
from cannon.view.dragon.plain import DragonScene
from cannon.view.dragon.text import WORDING
from cannon.view.plain import GameWindow
from common.language import Language
from common.model.geometry import Vector
from tests.cannon.model.dragon.staging import drop, quiet_game, settle, throw_at_dragon
from tests.exercises.checking import expect, require, user_at_the_screen


def the_dragon_takes_seven_hits():
    game = quiet_game()
    while game.ending is None and game.dragon.hits < 20:
        throw_at_dragon(game)
        settle(game)
    expect(game.dragon.hits, 7, "Hits that kill the dragon", "Попаданий, чтобы убить дракона")


def the_next_ball_is_marked():
    with user_at_the_screen() as user:
        game, window = quiet_game(), GameWindow(user.root, WORDING.title, Language.EN)
        scene = DragonScene(window, game)
        spot = scene.pixels(199, SHIELD_Y - 1, 201, SHIELD_Y + 1)
        scene.draw()
        scenery = len(window.canvas.find_overlapping(*spot))
        game.falling = [FallingBall(Vector(100, SHIELD_Y - 200), Vector(50, 100))]
        scene.draw()
        marked = len(window.canvas.find_overlapping(*spot)) > scenery
        require(
            marked,
            "No mark is where a slanting ball will cross the shield's height",
            "Нет метки там, где летящий наискось шар пересечёт высоту щита",
        )
        game.falling = []
        scene.draw()
        erased = len(window.canvas.find_overlapping(*spot)) == scenery
        require(erased, "The mark stays after its ball is gone", "Шара уже нет, а метка осталась")


def three_reflections_put_out_a_fire():
    game = quiet_game()
    stopped, missed = game.knight.x, 200
    balls = [missed, stopped, stopped, missed + 1, stopped, stopped, stopped, stopped]
    for x, wanted in zip(balls, [1, 1, 1, 2, 2, 2, 1, 1], strict=True):
        drop(game, x)
        settle(game)
        expect(len(game.fires), wanted, "Fires in the town", "Пожаров в городе")
    expect(game.fires, [missed + 1], "The fire that still burns", "Оставшийся пожар")
    while game.ending is None:
        throw_at_dragon(game)
        settle(game)
    expect(game.result().misses, 2, "Missed balls in the result", "Пропущено шаров в результате")


CHECKS = [the_dragon_takes_seven_hits, the_next_ball_is_marked, three_reflections_put_out_a_fire]
