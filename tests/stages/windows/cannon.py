"""Cannon's window: the keys, the drawing and the best ten."""

from functools import partial

from common.model.geometry import Vector
from tests.stages.checking import Checks, Game, Lab, doing, say
from tests.stages.models.cannon import fire, lose, take
from tests.stages.windows.playing import Figures, Playing
from tests.stages.windows.screen import Screen

CHECKS = Checks()


@CHECKS.add(stage=4, rule="C2")
async def the_keys_work(lab: Lab, screen: Screen) -> None:
    playing = Playing(lab, screen)
    await playing.start()
    game = playing.game
    await playing.check_the_arrows("C2", "gun.angle", lambda: game.gun.angle, leftwards=1)
    await playing.check_space("C3", "shells", lambda: game.shells)
    doing("Timed the game's steps.", "Засекла, как часто идут шаги игры.", rule="C7")
    await playing.check_the_pace()
    await screen.check_closing()


@CHECKS.add(stage=4, rule="MVC")
async def the_game_is_drawn(lab: Lab, screen: Screen) -> None:
    playing = Playing(lab, screen)
    await playing.start()
    playing.is_frozen, game = True, playing.game
    enemies = take(lab, game, lab.Helicopter, 1) + take(lab, game, lab.Paratrooper, 1)
    shell = fire(game, 90)
    game.enemies[:] = enemies
    names = [
        say("a helicopter", "вертолёт"),
        say("a paratrooper", "парашютиста"),
        say("a shell", "снаряд"),
    ]
    figures = list(
        zip(names, [*enemies, shell], [game.enemies, game.enemies, game.shells], strict=True)
    )
    for _, figure, _ in figures:
        figure.position = Vector(150, 150)
    for name, figure, owner in figures:
        await playing.check_drawn(
            name, partial(setattr, figure, "position"), Vector(720, 280), Vector(150, 150)
        )
        await playing.check_erased(name, owner, figure)
    await playing.check_redrawn(
        lambda: setattr(game.gun, "angle", 40),
        "Set gun.angle = 40 in the model.",
        "Записала в модель gun.angle = 40.",
    )


def _play(lab: Lab, seconds: int, points: int, game: Game) -> Figures:
    lose(lab, game, seconds, points)
    return [(points, 0), (game.seconds, 1)]


@CHECKS.add(stage=5, rule="C8")
async def a_short_game_is_saved(lab: Lab, screen: Screen) -> Figures:
    return await Playing(lab, screen).finish("C8", partial(_play, lab, 100, 731), "Анна")


@CHECKS.add(stage=5, rule="C8")
async def a_long_game_is_saved(lab: Lab, screen: Screen) -> Figures:
    return await Playing(lab, screen).finish("C8", partial(_play, lab, 200, 519), "Boris")


@CHECKS.add(stage=5, rule="C8")
async def both_are_there_after_a_restart(lab: Lab, screen: Screen) -> None:
    worse, better = screen.notes
    await Playing(lab, screen).check_the_table("C8", worse, better, lost=[])
