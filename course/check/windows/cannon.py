"""Cannon's window: the keys, the drawing and the best ten."""

from functools import partial

from common.language import Phrase
from common.model.geometry import Vector
from course.check.checking import Checks, Game, Lab, doing
from course.check.models.cannon import calm, drop, fire, lose, take
from course.check.models.scenes import until
from course.check.windows.drawing import Drawing
from course.check.windows.playing import Figures, Playing
from course.check.windows.screen import Screen

CHECKS = Checks()


@CHECKS.add(stage=4, rule="C2")
async def the_keys_work(lab: Lab, screen: Screen) -> None:
    playing = Playing(lab, screen)
    await playing.start()
    game = playing.game
    await playing.check_the_arrows("C2", "gun.angle", lambda: game.gun.angle, leftwards=1)
    await playing.check_space("C3", "shells", lambda: game.shells)
    await playing.check_the_pace("C7")
    await screen.check_closing()


@CHECKS.add(stage=4, rule="MVC")
async def the_game_is_drawn(lab: Lab, screen: Screen) -> None:
    playing = Playing(lab, screen)
    await playing.start()
    drawing, game = Drawing(playing), playing.game
    await drawing.check_nothing_piles_up()
    shells = [fire(game, 90), fire(game, 90)]
    helicopters, troopers = (take(lab, game, kind, 3) for kind in (lab.Helicopter, lab.Paratrooper))
    game.shells.clear()
    for name, owner, things in [
        (Phrase("a helicopter", "вертолёт"), game.enemies, helicopters),
        (Phrase("a paratrooper", "парашютиста"), game.enemies, troopers),
        (Phrase("a shell", "снаряд"), game.shells, shells),
    ]:
        await drawing.check_the_list(name, owner, things)
        owner[:] = things[:1]
        put = partial(setattr, things[0], "position")
        await drawing.check_drawn(name, put, Vector(720, 280), Vector(150, 150))
        owner.clear()
    await drawing.check_the_aim("C2", "gun.angle", game.gun, lab.PIVOT)

    for trooper, x in zip(troopers, (200, 760), strict=False):
        before = drawing.shapes()
        doing(
            f"Let a paratrooper land at x = {x}.",
            f"Дала парашютисту приземлиться при x = {x}.",
            "C6",
        )
        drop(game, trooper, x)
        await screen.wait_for(
            lambda: any(
                abs(point.x - x) < 40 and point.y > 400
                for shape in drawing.shapes()
                if shape not in before
                for point in shape.points
            ),
            Phrase("he is drawn there, on the ground", "он нарисован там, на земле"),
            Phrase("nothing new is drawn there", "там не нарисовано ничего нового"),
        )
    await playing.check_the_points("C4")
    doing("Played on until seconds = 517.", "Довела игру до seconds = 517.", rule="C7")
    until(calm(game, 517), lambda: game.seconds >= 517)
    await playing.expect_shown(Phrase("517 or 8:37", "517 или 8:37"), game.seconds)


def _play(lab: Lab, seconds: int, points: int, game: Game) -> Figures:
    lose(lab, game, seconds, points)
    return [(game.seconds, 1), (points, 0)] if points else [(game.seconds, 1)]


@CHECKS.add(stage=5, rule="C8")
async def a_short_game_is_saved(lab: Lab, screen: Screen) -> Figures:
    return await Playing(lab, screen).finish("C8", partial(_play, lab, 100, 731), "Анна")


@CHECKS.add(stage=5, rule="C8")
async def a_long_game_is_saved_even_with_no_points(lab: Lab, screen: Screen) -> Figures:
    return await Playing(lab, screen).finish("C8", partial(_play, lab, 200, 0), "Boris")


@CHECKS.add(stage=5, rule="C8")
async def both_are_there_after_a_restart(lab: Lab, screen: Screen) -> None:
    worse, better = screen.notes
    await Playing(lab, screen).check_the_table("C8", worse, better, lost=[])
