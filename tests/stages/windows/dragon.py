"""The window of Dragon over the City: the keys, the drawing and the best ten."""

from functools import partial

from common.model.geometry import Vector
from tests.stages.checking import Checks, Game, Lab, doing, say
from tests.stages.models.dragon import LEFT, RIGHT, calm, drop, next_ball, reflect, win
from tests.stages.models.scenes import until
from tests.stages.windows.playing import Figures, Playing
from tests.stages.windows.screen import Screen

CHECKS = Checks()


@CHECKS.add(stage=3, rule="R2")
async def the_keys_work(lab: Lab, screen: Screen) -> None:
    playing = Playing(lab, screen)
    await playing.start()
    game = playing.game
    await playing.check_the_arrows("R2", "knight.x", lambda: game.knight.x, leftwards=-1)
    doing("Timed the game's steps.", "Засекла, как часто идут шаги игры.", rule="R6")
    await playing.check_the_pace()
    await screen.check_closing()


@CHECKS.add(stage=3, rule="MVC")
async def the_game_is_drawn(lab: Lab, screen: Screen) -> None:
    playing = Playing(lab, screen)
    await playing.start()
    playing.is_frozen, game = True, playing.game
    here, away = Vector(RIGHT, 280), Vector(LEFT, 280)
    for name, new_ball, owner in [
        (say("a falling ball", "падающий шар"), next_ball, "falling"),
        (say("a reflected ball", "отбитый шар"), reflect, "reflected"),
    ]:
        ball = new_ball(game)
        game.dragon.x = game.knight.x = LEFT
        await playing.check_drawn(name, partial(setattr, ball, "position"), here, away)
        await playing.check_erased(name, getattr(game, owner), ball)
    game.dragon.x = RIGHT
    for name, figure, y in [
        (say("the dragon", "дракона"), game.dragon, game.dragon.position.y),
        (say("the shield", "щит"), game.knight, lab.SHIELD_Y),
    ]:

        def put(point: Vector, figure: object = figure) -> None:
            setattr(figure, "x", point.x)  # noqa: B010

        await playing.check_drawn(name, put, Vector(RIGHT, y), Vector(LEFT, y))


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
async def both_are_there_after_a_restart(lab: Lab, screen: Screen) -> None:
    lost, worse, better = screen.notes
    await Playing(lab, screen).check_the_table("R6", worse, better, lost)
