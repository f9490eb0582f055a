"""The window of Dragon over the City: the keys, the drawing and the best ten."""

import re
from functools import partial
from typing import Any

from common.language import Phrase
from common.model.geometry import Vector
from course.check.checking import Checks, Game, Lab, doing, expect
from course.check.models.dragon import LEFT, RIGHT, calm, drop, next_ball, reflect, win
from course.check.models.scenes import until
from course.check.windows import widgets
from course.check.windows.drawing import Drawing
from course.check.windows.playing import Figures, Playing, what_is_read
from course.check.windows.screen import Screen

CHECKS = Checks()


@CHECKS.add(stage=3, rule="R2")
async def the_keys_work(lab: Lab, screen: Screen) -> None:
    playing = Playing(lab, screen)
    await playing.start()
    game = playing.game
    await playing.check_the_arrows("R2", "knight.x", lambda: game.knight.x, leftwards=-1)
    await playing.check_the_pace("R6")
    await screen.check_closing()


@CHECKS.add(stage=3, rule="MVC")
async def the_game_is_drawn(lab: Lab, screen: Screen) -> None:
    playing = Playing(lab, screen)
    await playing.start()
    drawing, game = Drawing(playing), playing.game
    await drawing.check_nothing_piles_up()
    reflected = []
    for _ in range(2):
        reflected.append(reflect(game))
        game.reflected.clear()
    falling = [next_ball(game) for _ in range(3)]
    game.falling.clear()
    game.dragon.x = game.knight.x = LEFT
    for name, owner, balls in [
        (Phrase("a falling ball", "падающий шар"), game.falling, falling),
        (Phrase("a reflected ball", "отбитый шар"), game.reflected, reflected),
    ]:
        await drawing.check_the_list(name, owner, balls)
        owner[:] = balls[:1]
        put = partial(setattr, balls[0], "position")
        await drawing.check_drawn(name, put, Vector(RIGHT, 280), Vector(LEFT, 280))
        owner.clear()
    game.dragon.x = RIGHT
    for name, figure, y in [
        (Phrase("the dragon", "дракона"), game.dragon, game.dragon.position.y),
        (Phrase("the shield", "щит"), game.knight, lab.SHIELD_Y),
    ]:
        await drawing.check_drawn(name, partial(_put_at, figure), Vector(RIGHT, y), Vector(LEFT, y))
    await _check_the_damage(screen, drawing, game)


def _put_at(figure: Any, point: Vector) -> None:
    figure.x = point.x


async def _check_the_damage(screen: Screen, drawing: Drawing, game: Game) -> None:
    """It may be a count of the hits or of those left, or a change in the picture or the words."""

    def look() -> tuple[object, ...]:
        far = [each for each in drawing.shapes() if abs(each.points[0].x - LEFT) > 150]
        return set(far), [re.sub(r"\d", "", words) for words in screen.texts()]

    await drawing.settle()
    before = look()
    for _ in range(7):
        drop(game, RIGHT, LEFT)
    until(calm(game, 300), lambda: round(game.seconds) % 60 == 45)  # The clock must not show a 7.
    game.dragon.x = game.knight.x = LEFT
    doing("Let seven balls hit the town.", "Дала семи шарам упасть на город.", rule="R4")
    await drawing.settle()
    counts = {7, 3, 70, 30}.intersection(widgets.numbers_in(screen.texts()))
    wanted = Phrase("the damage shows", "на экране виден ущерб")
    expect(counts or look() != before, wanted, what_is_read(screen))


def _win(misses: int, seconds: int, game: Game) -> Figures:
    win(game, misses, seconds)
    return [(misses * game.seconds, misses + 1)]  # The time may have been rounded.


def _lose(game: Game) -> Figures:
    until(calm(game, 300))
    for _ in range(10):
        drop(game, LEFT, RIGHT)
    until(calm(game, 5), lambda: game.ending is not None)
    return [(10 * game.seconds, 11)]


@CHECKS.add(stage=4, rule="R6")
async def a_lost_game_is_not_saved(lab: Lab, screen: Screen) -> Figures:
    return await Playing(lab, screen).lose("R6", _lose)


@CHECKS.add(stage=4, rule="R6")
async def a_poor_win_is_saved(lab: Lab, screen: Screen) -> Figures:
    return await Playing(lab, screen).finish("R6", partial(_win, 7, 150), "Анна")


@CHECKS.add(stage=4, rule="R6")
async def a_better_win_is_saved(lab: Lab, screen: Screen) -> Figures:
    return await Playing(lab, screen).finish("R6", partial(_win, 3, 200), "Boris")


@CHECKS.add(stage=4, rule="R6")
async def a_flawless_win_is_saved(lab: Lab, screen: Screen) -> Figures:
    return await Playing(lab, screen).finish("R6", partial(_win, 0, 100), "Vera")


@CHECKS.add(stage=4, rule="R6")
async def all_are_there_after_a_restart(lab: Lab, screen: Screen) -> None:
    lost, worse, better, _ = screen.notes
    words = await Playing(lab, screen).check_the_table("R6", worse, better, lost)
    if "Boris" in words.en:  # A product of 0 can be told from other zeros only by its name.
        wanted = Phrase(
            "Vera, who missed no ball, is first", "Vera, без пропусков, на первом месте"
        )
        expect("Vera" in words.en.partition("Boris")[0], wanted, words)
