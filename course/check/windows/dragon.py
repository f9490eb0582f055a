"""The window of Dragon over the City: the keys, the drawing and the best ten."""

from collections.abc import Callable
from functools import partial
from typing import Any

from common.language import Phrase
from common.model.geometry import Vector
from course.check.checking import Checks, Game, Lab, doing, expect, leave_to_the_eye
from course.check.models.dragon import (
    LEFT,
    RIGHT,
    calm,
    drop,
    hit_the_dragon,
    next_ball,
    reflect,
    win,
)
from course.check.models.scenes import until
from course.check.windows import widgets
from course.check.windows.best_ten import Figures, add_the_best_ten
from course.check.windows.drawing import Drawing, Shape
from course.check.windows.endings import Arcade, add_two_games
from course.check.windows.screen import Screen

CHECKS = Checks()


async def _check_the_keys(lab: Lab, playing: Arcade) -> None:
    playing.keep_calm = lambda game: game.falling.clear()
    await playing.check_the_arrows("R2", "knight.x", lambda: playing.game.knight.x, leftwards=-1)


async def _check_the_drawing(lab: Lab, playing: Arcade) -> None:
    drawing, game = Drawing(playing), playing.game
    await drawing.check_nothing_piles_up()
    start, reflected = game.knight.x, []
    for _ in range(2):
        reflected.append(reflect(game))
        game.reflected.clear()
    falling = [next_ball(game) for _ in range(3)]
    game.falling.clear()
    game.dragon.x = game.knight.x = LEFT
    await drawing.check_the_list(Phrase("a falling ball", "падающий шар"), "falling", falling)
    await drawing.check_the_list(Phrase("a reflected ball", "отбитый шар"), "reflected", reflected)
    await drawing.check_together({"falling": falling[0], "reflected": reflected[0]})
    game.dragon.x = RIGHT
    for name, figure, y in [
        (Phrase("the dragon", "дракона"), game.dragon, game.dragon.position.y),
        (Phrase("the shield", "щит"), game.knight, lab.SHIELD_Y),
    ]:
        await drawing.check_drawn(name, partial(_put_at, figure), Vector(RIGHT, y), Vector(LEFT, y))
    _check_the_shield(drawing.shapes(), lab.SHIELD_Y, start)

    def play(hits: int, hit: Callable[[], object]) -> int:
        place, game.dragon.x = game.dragon.x, RIGHT
        for _ in range(hits):
            hit()
        until(calm(game, 300), lambda: round(game.seconds) % 60 == 45)  # Unlike any count.
        game.dragon.x, game.knight.x, game.reflected[:] = place, LEFT, []
        return hits

    game.dragon.x = -1000  # Out of sight, so that his wings are not taken for the damage.
    town = Phrase("the hits on the town", "попаданий в город")
    miss = partial(drop, game, RIGHT, LEFT)
    await drawing.check_the_count("R4", town, partial(play, 7, miss), 10, is_required=True)
    game.dragon.x = LEFT
    dragon = Phrase("the hits on the dragon", "попаданий в дракона")
    hit = partial(hit_the_dragon, game)
    await drawing.check_the_count("R5", dragon, partial(play, 4, hit), 5, is_required=False)
    if 0 in widgets.numbers_in(playing.screen.texts()):  # A clock is optional, but may not stand.
        await playing.expect_shown(Phrase("the time", "время"), game.seconds)
    await drawing.check_nothing_piles_up()


def _put_at(figure: Any, point: Vector) -> None:
    figure.x = point.x


def _check_the_shield(shapes: set[Shape], height: float, start: float) -> None:
    """The knight is at LEFT. A thin bar at the shield's height is taken for the shield."""
    boxes = [each.box for each in shapes if each.box[1] - 20 < height < each.box[3] + 20]
    wide = [box for box in boxes if 40 < box[2] - box[0] < 300]
    doing(f"Set knight.x = {LEFT} in the model.", f"Записала в модель knight.x = {LEFT}.", "R2")
    if not any(left < LEFT - 15 and right > LEFT - 5 for left, _, right, _ in wide):
        for left, top, right, bottom in wide:
            is_astray = abs(left - LEFT) < 10 or abs((left + right) / 2 - start) < 4
            expect(
                not (is_astray and bottom - top < 25),
                Phrase("the shield's middle is drawn there", "там нарисована середина щита"),
                Phrase(f"it is from x = {left} to {right}", f"он занимает x от {left} до {right}"),
            )
        leave_to_the_eye("R2", Phrase("The shield can be seen.", "Щит видно."))


def _earn(lab: Lab, place: int, game: Game) -> Figures:
    """The products go in another order than the misses or the times. The best game is flawless."""
    misses = [0, 3, 7, 4, 9, 5, 8, 6, 9, 7, 8][place]
    win(game, misses, (300 + 170 * place) // (misses or 3) - 30)
    misses = game.town_hits
    return [(misses * game.seconds, misses + 1 if misses else 0)]  # The time may be rounded.


def _lose(lab: Lab, game: Game) -> Figures:
    until(calm(game, 300))
    for _ in range(10):
        drop(game, LEFT, RIGHT)
    until(calm(game, 5), lambda: game.ending is not None)
    return [(10 * game.seconds, 11)]


add_two_games(CHECKS, 3, ("R6", "R4"), _check_the_keys, _check_the_drawing, _lose)


@CHECKS.add(stage=3, rule="R5")
async def a_win_is_announced(lab: Lab, screen: Screen) -> None:
    playing = await Arcade(lab, screen).start()
    await playing.check_the_end("R5", partial(_earn, lab, 1), screen.notes[0][0])


_PRODUCT = Phrase("misses × seconds", "промахи × секунды")
add_the_best_ten(CHECKS, 4, "R6", _PRODUCT, _earn, _lose, best_is_lowest=True)
