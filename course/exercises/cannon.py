"""The checks of the exercises in docs/cannon.md."""

from random import Random

from cannon.model.cannon.enemies import Bomb, Bomber, Enemy, Helicopter, Paratrooper
from cannon.model.cannon.game import Game
from cannon.model.cannon.gun import PIVOT
from common.language import Language, Phrase
from common.model.geometry import Vector
from course.check.checking import Checks, Lab, doing, expect, expect_equal
from course.exercises.drawing import scene_of

CHECKS = Checks()

_ABOVE = Vector(PIVOT.x, 200)


def _calm(*enemies: Enemy) -> Game:
    """A game with these enemies, and no others to come."""
    game = Game(Random(0))
    game.waves.step = lambda: []  # type: ignore[method-assign]
    game.enemies += enemies
    return game


def _run(game: Game, steps: int) -> Game:
    for _ in range(steps):
        game.step()
    return game


@CHECKS.add(stage=1)
def a_shot_costs_a_point(_: Lab) -> None:
    game = _calm()
    for points in (5, 2, 1, 0):
        game.points, wanted = points, max(0, points - 1)
        doing(f"Fired with points = {points}.", f"Выстрелила при points = {points}.")
        game.fire()
        expect_equal("len(shells)", len(_run(game, 1).shells), 1)
        expect_equal("points", game.points, wanted)
        doing(
            f"With points = {wanted}, called fire() during reloading.",
            f"При points = {wanted} вызвала fire() во время перезарядки.",
        )
        game.fire()
        expect_equal("points", _run(game, 120).points, wanted)
    doing("With points = 9, shot a helicopter down.", "При points = 9 сбила вертолёт.")
    game = _calm(Helicopter(_ABOVE, 0, [], 0))
    game.points = 9
    expect_equal("points", _shoot(game).points, 9 - 1 + 5)


def _expect_the_wave(language: Language, word: str) -> None:
    game = Game(Random(1), first_wave=7)
    scene = scene_of("cannon", game, language)
    game.points = 315
    for wave, time in [(7, "0:00"), (8, "0:25")]:
        doing(
            f"With --lang {language.value}, drew wave {wave}, at {time} and with 315 points.",
            f"С ключом --lang {language.value} нарисовала волну {wave}; время {time}, очков 315.",
        )
        scene.draw()
        line, end = " ".join(scene.window.status.cget("text").split()), f"{word}: {wave}"
        got = Phrase(f"the line is “{line}”", f"в строке написано «{line}»")
        wanted = Phrase(f"the top line ends with “{end}”", f"верхняя строка кончается на «{end}»")
        expect(line.endswith(end), wanted, got)
        wanted = Phrase("the time and the points stay", "время и очки остаются в строке")
        expect(time in line and "315" in line, wanted, got)
        for _ in range(25):
            _run(game, 60).enemies.clear()


@CHECKS.add(stage=2)
def the_wave_is_shown(_: Lab) -> None:
    _expect_the_wave(Language.EN, "Wave")
    _expect_the_wave(Language.RU, "Волна")


def _shoot(game: Game, angle: float = 90) -> Game:
    game.gun.angle = angle
    game.fire()
    return _run(game, 60)


def _expect_to_fly(game: Game, *enemies: object, points: int) -> None:
    flying, wanted = (
        ", ".join(type(each).__name__ for each in these) or "—" for these in (game.enemies, enemies)
    )
    expect_equal("enemies", flying, wanted)
    expect_equal("points", game.points, points)


@CHECKS.add(stage=3)
def a_bomber_takes_two_hits(_: Lab) -> None:
    for enemy in (Helicopter(_ABOVE, 0, [], 0), Paratrooper(_ABOVE, 0), Bomb(_ABOVE, 0)):
        name = type(enemy).__name__
        doing(f"Hit a {name} once.", f"Один раз попала в {name}.")
        _expect_to_fly(_shoot(_calm(enemy)), points=enemy.points)

    first, second = (Bomber(PIVOT + Vector.polar(300, angle), 0, [], 0) for angle in (90, 45))
    behind = Helicopter(Vector(PIVOT.x, 80), 0, [], 0)
    game = _calm(first, second, behind)
    doing(
        "Of two bombers, hit the first once. A helicopter hangs right behind it.",
        "Один раз попала в первый из двух бомбардировщиков. Прямо за ним висит вертолёт.",
    )
    _expect_to_fly(_shoot(game), first, second, behind, points=0)
    doing("Hit each of two bombers once.", "По одному разу попала в два бомбардировщика.")
    _expect_to_fly(_shoot(game, 45), first, second, behind, points=0)
    doing("Hit one of two bombers a second time.", "Второй раз попала в один из бомбардировщиков.")
    _expect_to_fly(_shoot(game), second, behind, points=10)
    doing("Hit both bombers twice.", "По два раза попала в оба бомбардировщика.")
    _expect_to_fly(_shoot(game, 45), behind, points=20)
