"""The checks of the exercises in docs/dragon.md."""

import math
from random import Random

from cannon.model.dragon.balls import FallingBall, ReflectedBall
from cannon.model.dragon.game import Game
from cannon.model.dragon.knight import SHIELD_Y
from cannon.view.plain import Scene
from common.language import Language, Phrase
from common.model.geometry import Vector
from course.check.checking import Checks, Lab, doing, expect, expect_equal, joined
from course.check.models.scenes import at, expect_ending, passing, until
from course.exercises.drawing import scene_of

CHECKS = Checks()


def _quiet_game() -> Game:
    """The dragon hangs far outside the field, and spits nothing."""
    game = Game(Random(0))
    game.seconds_to_spit, game.dragon.x = math.inf, -5000
    game.dragon.fly = lambda speed: None  # type: ignore[method-assign]
    return game


def _drop(game: Game, x: float) -> None:
    game.falling.append(FallingBall(Vector(x, SHIELD_Y - 20), Vector(0, 300)))
    until(passing(game, 10), lambda: not game.balls())


def _throw_at_dragon(game: Game) -> None:
    game.dragon.x, game.dragon.heading = 480, 1
    game.reflected.append(ReflectedBall(Vector(480, SHIELD_Y), 0))
    until(passing(game, 10), lambda: not game.balls())


@CHECKS.add(stage=1)
def the_dragon_takes_seven_hits(_: Lab) -> None:
    game = _quiet_game()
    for count in range(1, 8):
        doing(f"Made hit number {count} on the dragon.", f"Попала в дракона в {count}-й раз.")
        _throw_at_dragon(game)
        expect_ending(game, count == 7)
    game = _quiet_game()
    for count in range(1, 11):
        doing(f"Let ball number {count} hit the town.", f"Дала {count}-му шару упасть на город.")
        _drop(game, 200)
        expect_ending(game, count == 10)


def _marks_at(scene: Scene, x: float) -> int:
    """The small shapes at the shield's height. Their boxes count, since a ring is hollow."""
    left, top, right, bottom = scene.pixels(x - 12, SHIELD_Y - 12, x + 12, SHIELD_Y + 12)
    [largest] = scene.pixels(100)
    boxes = filter(None, map(scene.canvas.bbox, scene.canvas.find_all()))
    return sum(
        x1 <= right and x2 >= left and y1 <= bottom and y2 >= top and x2 - x1 < largest
        for x1, y1, x2, y2 in boxes
    )


@CHECKS.add(stage=2)
def every_coming_ball_is_marked(_: Lab) -> None:
    game = _quiet_game()
    scene = scene_of("dragon", game, Language.EN)
    scene.draw()
    balls = {  # By the x at which each is at the shield's height. The first has passed it.
        330: FallingBall(Vector(370, SHIELD_Y + 80), Vector(50, 100)),
        200: FallingBall(Vector(100, SHIELD_Y - 200), Vector(50, 100)),
        620: FallingBall(Vector(740, SHIELD_Y - 240), Vector(-50, 100)),
        800: FallingBall(Vector(670, SHIELD_Y - 260), Vector(50, 100)),
    }
    scenery = {x: _marks_at(scene, x) for x in balls}
    game.falling = list(balls.values())
    scene.draw()
    for number, (x, ball) in enumerate(balls.items()):
        path = f"falling[{number}], {at(ball.position)} → {at(ball.position + ball.velocity)}"
        doing(
            f"Drew four falling balls, and looked for the mark of {path}.",
            f"Нарисовала четыре падающих шара и искала метку шара {path}.",
        )
        spot, is_marked = at(Vector(x, SHIELD_Y)), _marks_at(scene, x) > scenery[x]
        mark = Phrase(f"a small mark at {spot}", f"небольшая метка в точке {spot}")
        if ball.position.y < SHIELD_Y:
            expect(is_marked, mark, Phrase("there is none", "метки там нет"))
        else:
            passed = Phrase("no mark: it has passed the shield", "метки нет: шар уже пролетел щит")
            expect(not is_marked, passed, mark)
    doing("Took the balls away, and drew again.", "Убрала шары и нарисовала сцену ещё раз.")
    game.falling = []
    scene.draw()
    expect(
        all(_marks_at(scene, x) == scenery[x] for x in balls),
        Phrase("the marks go too", "метки тоже исчезают"),
        Phrase("a mark is still there", "метка осталась"),
    )


@CHECKS.add(stage=3)
def three_reflections_put_out_a_fire(_: Lab) -> None:
    game, balls = _quiet_game(), "+++-++-+-+++++++++++++-"
    fires: list[float] = []
    for count, ball in enumerate(balls, start=1):
        so_far = " ".join(balls[:count])
        doing(
            f"Dropped balls one by one (+ is reflected, - hits the town): {so_far}",
            f"Бросала шары по одному (+ отбит щитом, - попал в город): {so_far}",
        )
        x = 100 + 10 * count if ball == "-" else game.knight.x
        _drop(game, x)
        in_a_row = len(balls[:count].split("-")[-1])
        if in_a_row == 0:
            fires.append(x)
        elif in_a_row % 3 == 0:
            del fires[:1]
        wanted, got = (
            joined(
                Phrase("fires at x: ", "пожары при x: "), ", ".join(f"{x:.0f}" for x in each) or "—"
            )
            for each in (fires, game.fires)
        )
        expect(got == wanted, wanted, got)
    doing(
        "Missed 4 balls, put out 3 fires, and killed the dragon.",
        "Пропустила 4 шара, потушила 3 пожара и убила дракона.",
    )
    for _ in range(20):  # The first exercise makes him tougher.
        if game.ending is None:
            _throw_at_dragon(game)
    expect_equal("result().misses", getattr(game.result(), "misses", None), 4)
