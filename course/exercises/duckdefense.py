"""The checks of the exercises in docs/duckdefense.md."""

from functools import partial
from random import Random

from common.language import Phrase
from common.model.geometry import Vector
from common.model.scores import Score
from course.check.checking import Checks, Lab, doing, expect, expect_equal
from course.check.models.duckdefense import MIDDLE, clear_the_clouds
from course.check.models.scenes import expect_ending
from course.check.windows import widgets
from course.check.windows.duckdefense_player import Ducks
from course.check.windows.screen import Screen, turn
from duckdefense.model.duck import PINK, RIGHT, YELLOW, Breed, Duck
from duckdefense.model.game import Game
from duckdefense.model.levels import LEVELS, NORMAL, rank
from duckdefense.view import text

CHECKS = Checks()


def _add_duck(game: Game, breed: Breed, position: Vector = MIDDLE) -> Duck:
    duck = Duck(breed, RIGHT, position.y)
    duck.position = position
    game.ducks.append(duck)
    return duck


@CHECKS.add(stage=1)
def five_lives(_: Lab) -> None:
    game = Game(NORMAL._replace(ducks_a_minute=0, growth=0, clouds=0), Random(1))
    game.step()
    game.ducks.clear()  # Every game opens with one.
    for count in range(1, 6):
        doing(f"Let duck number {count} across.", f"Пропустила {count}-ю утку.")
        _add_duck(game, YELLOW, MIDDLE * 3)
        game.step()
        expect_ending(game, count == 5)


@CHECKS.add(stage=2)
def a_fourth_level(_: Lab) -> None:
    doing("Looked at the levels.", "Посмотрела на уровни сложности.")
    expect_equal("LEVELS", ", ".join(LEVELS), "easy, normal, hard, extreme")
    hard, extreme = (LEVELS[name].ducks_a_minute for name in ("hard", "extreme"))
    expect(extreme > hard, f"extreme: ducks_a_minute > {hard}", f"ducks_a_minute = {extreme}")
    for table in ("LEVEL_NAMES", "LEVEL_NOTES"):
        expect(
            callable(getattr(text, table).get("extreme")),
            Phrase(f"{table} has a Phrase for extreme", f"в {table} есть Phrase для extreme"),
            Phrase("it has none", "её там нет"),
        )
    doing("Ranked ten seconds on extreme.", "Посчитала рейтинг за десять секунд на extreme.")
    expect_equal("rank", rank(Score(10, level="extreme")), 80)


@CHECKS.add(stage=3)
async def space_pauses(lab: Lab, screen: Screen) -> None:
    playing = await Ducks(lab, screen).start()
    game = playing.game
    stands, runs = Phrase("time stands", "время стоит"), Phrase("time goes on", "время идёт")
    for count, is_paused in enumerate([True, False, True, False], start=1):
        doing(f"Made press number {count} of Space.", f"Нажала пробел в {count}-й раз.")
        await screen.press(playing.window, "space")
        await screen.pause()
        seconds = game.seconds
        if is_paused:
            await screen.pause(30)
            expect(game.seconds == seconds, stands, runs)
        else:
            await screen.wait_for(lambda: game.seconds > seconds, runs, stands)
        doing(
            f"After press number {count} of Space, clicked a duck with clicks_left = 20.",
            f"После {count}-го нажатия пробела щёлкнула по утке с clicks_left = 20.",
        )
        clear_the_clouds(game)
        game.ducks.clear()
        duck = _add_duck(game, PINK)
        await turn(partial(widgets.click, playing.canvas, *playing.pixel_of(MIDDLE)))
        await screen.pause()
        expect_equal("clicks_left", duck.clicks_left, 20 if is_paused else 19)
