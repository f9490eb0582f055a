"""The window of Bubbles: the keys, the drawing and the best ten."""

from functools import partial

from common.model.geometry import Vector
from tests.stages.checking import Checks, Game, Lab, doing, say
from tests.stages.models.bubbles import colours_of, hang, lower_to, win
from tests.stages.models.scenes import copy_of, passing, until
from tests.stages.windows.playing import Figures, Playing
from tests.stages.windows.screen import Screen

CHECKS = Checks()


@CHECKS.add(stage=4, rule="B3")
async def the_keys_work(lab: Lab, screen: Screen) -> None:
    playing = Playing(lab, screen)
    await playing.start()
    game = playing.game
    await playing.check_the_arrows("B3", "tube.angle", lambda: game.tube.angle, leftwards=1)
    await playing.check_space("B4", "shot", lambda: game.shot is not None)
    doing("Timed the game's steps.", "Засекла, как часто идут шаги игры.", rule="B2")
    await playing.check_the_pace()
    await screen.check_closing()


@CHECKS.add(stage=4, rule="MVC")
async def the_game_is_drawn(lab: Lab, screen: Screen) -> None:
    playing = Playing(lab, screen)
    await playing.start()
    playing.is_frozen, game = True, playing.game
    colour = colours_of(game)[0]
    game.cluster.ceiling += 100  # The drawing must follow the ceiling too.
    cells = [lab.Cell(3, lab.COLUMNS - 3), lab.Cell(0, 0)]
    here, away = (copy_of(game.cluster.centre(cell)) for cell in cells)

    def put(point: Vector) -> None:
        hang(game, {cells[point == away]: colour})

    await playing.check_drawn(say("a bubble", "пузырь"), put, here, away)
    game.tube.angle = 90
    game.blow()
    until(passing(game, 5), lambda: game.shot.position.y < lab.PIVOT.y - 150)
    ceiling = game.cluster.ceiling

    def fly_on() -> None:
        until(passing(game, 3 / 60))
        game.cluster.ceiling = ceiling  # Now only the shot has moved.

    await playing.check_redrawn(
        fly_on, "Let a shot fly on for three steps.", "Дала выдутому пузырю пролететь ещё три шага."
    )
    await playing.check_redrawn(
        lambda: setattr(game.tube, "angle", 40),
        "Set tube.angle = 40 in the model.",
        "Записала в модель tube.angle = 40.",
    )


def _win(lab: Lab, points: int, game: Game) -> Figures:
    game.points = points
    win(lab, game)
    return [(game.points, 0)]


def _lose(lab: Lab, game: Game) -> Figures:
    game.points = 977
    lower_to(lab, game, -1)
    until(passing(game, 1), lambda: game.ending is not None)
    return [(game.points, 0)]


@CHECKS.add(stage=5, rule="B9")
async def a_lost_game_is_not_saved(lab: Lab, screen: Screen) -> Figures:
    return await Playing(lab, screen).lose("B9", partial(_lose, lab))


@CHECKS.add(stage=5, rule="B9")
async def a_poor_win_is_saved(lab: Lab, screen: Screen) -> Figures:
    return await Playing(lab, screen).finish("B9", partial(_win, lab, 516), "Анна")


@CHECKS.add(stage=5, rule="B9")
async def a_better_win_is_saved(lab: Lab, screen: Screen) -> Figures:
    return await Playing(lab, screen).finish("B9", partial(_win, lab, 728), "Boris")


@CHECKS.add(stage=5, rule="B9")
async def both_are_there_after_a_restart(lab: Lab, screen: Screen) -> None:
    lost, worse, better = screen.notes
    await Playing(lab, screen).check_the_table("B9", worse, better, lost)
