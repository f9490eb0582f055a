"""Cannon's window: the keys, the drawing and the best ten."""

from functools import partial

from common.language import Phrase
from course.check.checking import Checks, Game, Lab, doing, expect
from course.check.models.cannon import calm, drop, fire, lose, take
from course.check.models.scenes import expect_ending, until
from course.check.windows.best_ten import Figures, add_the_best_ten
from course.check.windows.drawing import Drawing
from course.check.windows.endings import Arcade, add_two_games
from course.check.windows.screen import Screen

CHECKS = Checks()


async def _check_the_keys(lab: Lab, playing: Arcade) -> None:
    playing.keep_calm = lambda game: game.enemies.clear()
    await playing.check_the_arrows("C2", "gun.angle", lambda: playing.game.gun.angle, leftwards=1)
    await playing.check_space("C3", "shells", lambda: playing.game.shells)


async def _check_the_drawing(lab: Lab, playing: Arcade) -> None:
    drawing, game = Drawing(playing), playing.game
    await drawing.check_nothing_piles_up()
    shells = [fire(game, 90), fire(game, 90)]
    helicopters, troopers = (take(lab, game, kind, 3) for kind in (lab.Helicopter, lab.Paratrooper))
    game.shells.clear()
    await drawing.check_the_list(Phrase("a shell", "снаряд"), "shells", shells)
    first = await drawing.check_the_list(Phrase("a helicopter", "вертолёт"), "enemies", helicopters)
    other = await drawing.check_the_list(
        Phrase("a paratrooper", "парашютиста"), "enemies", troopers
    )
    await drawing.check_together({"shells": shells[0], "enemies": helicopters[0]})
    doing("Compared a helicopter with a paratrooper.", "Сравнила вертолёт с парашютистом.", "C1")
    alike = Phrase("they look alike", "они выглядят одинаково")
    expect(first != other, Phrase("they can be told apart", "их можно различить"), alike)
    await drawing.check_the_aim("C2", "gun.angle", game.gun, lab.PIVOT)

    for trooper, x in zip(troopers, (200, 760), strict=False):
        before = drawing.shapes()
        doing(
            f"Let a paratrooper land at x = {x}.",
            f"Дала парашютисту приземлиться при x = {x}.",
            "C6",
        )
        drop(game, trooper, x)
        await playing.screen.wait_for(
            lambda: any(
                left - 20 < x < right + 20 and right - left < 200 and bottom > 400
                for left, _, right, bottom in (each.box for each in drawing.shapes() - before)
            ),
            Phrase("he is drawn there, on the ground", "он нарисован там, на земле"),
            Phrase("nothing new is drawn there", "там не нарисовано ничего нового"),
        )
    await drawing.check_nothing_piles_up()
    await playing.check_the_points("C4")
    await playing.check_the_time("C7", calm(game, 517))


def _gather_three(lab: Lab, game: Game) -> None:
    for trooper, x in zip(take(lab, game, lab.Paratrooper, 3), (150, 220, 290), strict=True):
        drop(game, trooper, x)
    until(calm(game, 120), lambda: game.ending is not None)
    expect_ending(game, True)


def _earn(lab: Lab, place: int, game: Game) -> Figures:
    """The points go in another order than the times, and one long game has none."""
    points = 0 if place == 2 else 700 + 13 * (4 * place % 11)
    lose(lab, game, 230 - 15 * place, points)
    return [(game.seconds, 1), (points, 0)] if points else [(game.seconds, 1)]


add_two_games(CHECKS, 4, ("C7", "C6"), _check_the_keys, _check_the_drawing, _gather_three)


@CHECKS.add(stage=4, rule="C5")
async def a_landing_on_the_cannon_is_announced(lab: Lab, screen: Screen) -> None:
    playing = await Arcade(lab, screen).start()
    await playing.check_the_end("C5", partial(_earn, lab, 10))


add_the_best_ten(CHECKS, 5, "C8", Phrase("seconds, points", "секунды, очки"), _earn)
