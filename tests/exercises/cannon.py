"""The checks of the exercises in docs/cannon.md."""

from random import Random

from cannon.model.cannon.enemies import Bomber, Helicopter
from cannon.model.cannon.game import Game
from cannon.view.cannon.plain import CannonScene
from cannon.view.cannon.text import WORDING
from cannon.view.plain import GameWindow
from common.language import Language
from common.model.geometry import Vector
from tests.cannon.model.cannon.staging import calm
from tests.exercises.checking import expect, play, user_at_the_screen


def a_shot_costs_a_point():
    game = calm()
    game.points = 2
    for wanted in (1, 0, 0):
        before = game.points
        game.fire()
        game.fire()
        expect(
            game.points,
            wanted,
            f"Of {before} points, after a shot and a press during reloading",
            f"Из {before} очков после выстрела и нажатия во время перезарядки",
        )
        play(game, 60)


def the_wave_is_shown():
    with user_at_the_screen() as user:
        for language, wanted in [(Language.EN, "Wave: 7"), (Language.RU, "Волна: 7")]:
            window = GameWindow(user.root, WORDING.title, language)
            CannonScene(window, Game(Random(1), first_wave=7)).draw()
            end = window.status.cget("text")[-len(wanted) :]
            expect(end, wanted, "The end of the top line", "Конец верхней строки")


def a_bomber_takes_two_hits():
    for kind, wanted in [(Bomber, 2), (Helicopter, 1), (Bomber, 2)]:
        game, shots = calm(kind(Vector(480, 200), 0, [], 0)), 0
        while game.enemies and shots < 5:
            expect(game.points, 0, "Points while it still flies", "Очки, пока цель не сбита")
            game.fire()
            play(game, 60)
            shots += 1
        name = kind.__name__
        expect(shots, wanted, f"Shots to down a {name}", f"Выстрелов, чтобы сбить {name}")
        expect(game.points, kind.points, f"Points for a {name}", f"Очки за {name}")


CHECKS = [a_shot_costs_a_point, the_wave_is_shown, a_bomber_takes_two_hits]
