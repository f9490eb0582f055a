from random import Random

import pytest

from cannon.controller.dragon.bot import Bot
from cannon.model.dragon.dragon import Dragon
from cannon.model.dragon.game import SEA_Y, Game
from cannon.model.dragon.knight import SHIELD_RADIUS, SHIELD_Y
from cannon.model.dragon.scenarios import fifth_hit, tenth_hit
from cannon.view.dragon import text
from cannon.view.dragon.art import dragon, fire, knight, scenery
from cannon.view.dragon.art.town import CATHEDRAL, HOUSES, PLOTS, plot_picture
from cannon.view.dragon.board import Board
from cannon.view.dragon.inspection import inspect
from cannon.view.dragon.town import _burning_plots
from common.language import Language
from common.model.geometry import Vector
from common.view.engine.sprites import Sprites
from common.view.engine.stage import Stage
from common.view.window import Window
from tests.cannon.model.dragon.staging import drop, play_until, quiet_game, settle
from tests.user import texts


class Screen:
    """A board, and what can be seen on it."""

    def __init__(self, root, sprites, game, language):
        self.stage = Stage(Window(root, "Dragon"), sprites, language)
        self.board = Board(self.stage, game)

    def places(self, paint, *arguments, frames=None):
        """Where a picture, or any of its frames, is shown now."""
        self.board.draw(None)
        stage, endings = self.stage, [(n,) for n in range(frames)] if frames else [()]
        names = {str(stage.sprites.get(paint, *arguments, *ending)) for ending in endings}
        images = [item for item in stage.find_all() if stage.type(item) == "image"]
        return [Vector(*stage.coords(i)) for i in images if stage.itemcget(i, "image") in names]

    def words(self):
        self.board.draw(None)
        return texts(self.stage.window)


@pytest.fixture(scope="module")
def sprites(_the_root):
    return Sprites(_the_root, 1)


@pytest.fixture
def show(root, sprites):
    return lambda game, language=Language.EN: Screen(root, sprites, game, language)


@pytest.mark.parametrize(
    ("language", "town", "beast"),
    [
        (Language.EN, "Hits on the town: 9 of 10", "Hits on the dragon: 2 of 5"),
        (Language.RU, "Попаданий в город: 9 из 10", "Попаданий в дракона: 2 из 5"),
    ],
)
def test_both_counts_and_the_time_are_on_screen(show, language, town, beast):
    game = tenth_hit(Random(1))
    game.steps = 75 * 60
    assert set(show(game, language).words()) == {town, beast, "1:15"}


def test_each_hit_sets_one_more_building_on_fire(show):
    game = quiet_game()
    screen = show(game)
    for hits in range(10):
        assert sum(len(screen.places(plot_picture, plot, True)) for plot in PLOTS) == hits
        assert len(screen.places(fire.flames, 1, frames=fire.FRAMES)) == hits
        assert f"Hits on the town: {hits} of 10" in screen.words()
        drop(game, 200)
        settle(game)
    assert all(screen.places(plot_picture, plot, True) for plot in PLOTS)


def test_fire_takes_the_nearest_house_that_stands_and_the_cathedral_last():
    assert _burning_plots([230, 230, 900]) == [HOUSES[2], HOUSES[3], HOUSES[8]]
    assert CATHEDRAL not in _burning_plots([CATHEDRAL.x] * 9)
    assert _burning_plots([CATHEDRAL.x] * 10)[-1] is CATHEDRAL


def test_a_missed_reflection_is_seen_all_the_way_into_the_sea(show):
    game = quiet_game()
    screen = show(game)
    drop(game, game.knight.x + 30)
    play_until(game, lambda: game.reflected)
    while game.reflected:
        ball = game.reflected[0].position
        shown = screen.places(fire.ball, fire.COOL, frames=fire.BALL_SIZES)
        assert Vector(round(ball.x), round(ball.y)) in shown
        game.step()
    [splash] = screen.places(fire.splash, 1, frames=fire.FRAMES)
    assert (splash - ball).length < 12


def test_wherever_a_ball_can_splash_there_is_water():
    picture = scenery.night(1)
    assert SEA_Y > scenery._HORIZON
    for x in range(90 - 25, 870 + 25):  # The rings of a splash spread to both sides.
        red, green, blue, _ = picture.getpixel((x, SEA_Y))
        in_the_moons_path = abs(x - 826) < 70
        assert in_the_moons_path or blue > green > red


def test_the_dots_show_the_way_that_the_ball_then_takes(show):
    game = quiet_game()
    screen = show(game)
    drop(game, 300)
    assert screen.places(fire.landing_mark) == [Vector(300, SHIELD_Y)]
    assert screen.places(fire.aim_dot) == []
    game.knight.x = 330
    dots, path = screen.places(fire.aim_dot), []
    while game.balls():
        game.step()
        path += [Vector(round(ball.position.x), round(ball.position.y)) for ball in game.reflected]
    assert dots
    assert set(dots) <= set(path)


def test_the_dragon_beats_his_wings(show):
    game = Game(Random(1))
    game.dragon = Dragon(300, 1)
    screen, seen = show(game), set()
    for _ in range(60):
        game.step()
        seen |= {n for n in range(dragon.WING_FRAMES) if screen.places(dragon.flying, 1, n)}
    assert len(seen) == dragon.WING_FRAMES


def test_a_killed_dragon_falls_into_the_sea_and_the_knight_cheers(show):
    game = fifth_hit(Random(1))
    screen, heights = show(game), []
    play_until(game, lambda: game.ending)
    while falling := screen.places(dragon.tumbling, 1, frames=dragon.TUMBLE_FRAMES):
        heights.append(falling[0].y)
        game.step()
    assert heights == sorted(heights)
    assert heights[0] < 160 < scenery._HORIZON < heights[-1] < scenery.WALKWAY
    assert game.seconds_since_ending < 1  # Before the card covers the sky.
    assert screen.places(dragon.sunken)
    assert screen.places(knight.cheering)


def test_a_lost_town_burns_under_a_red_sky(show):
    game = tenth_hit(Random(1))
    screen = show(game)
    assert not screen.places(scenery.burning_night)
    play_until(game, lambda: game.ending)
    assert screen.places(scenery.burning_night)
    assert screen.places(knight.kneeling)


@pytest.mark.parametrize("new_game", [Game, fifth_hit, tenth_hit])
def test_all_that_play_needs_is_planned_ahead(root, show, new_game):
    game = new_game(Random(3))
    screen, bot = show(game), Bot(game, Random(3))
    screen.board.draw(None)
    while screen.stage.sprites.paint_next():
        pass
    painted = set(root.image_names())
    while game.seconds_since_ending < 3:
        if new_game is Game:
            bot.step()
        game.step()
        screen.board.draw(None)
    assert set(root.image_names()) == painted


def test_the_shield_is_painted_as_wide_as_the_models():
    left, _, right, _ = knight.standing(1).getbbox()
    assert right - left == pytest.approx(2 * SHIELD_RADIUS, abs=3)


@pytest.mark.parametrize("facing", [-1, 1])
def test_the_dragon_is_painted_where_he_can_be_hit(facing):
    beast, picture = Dragon(480, facing), dragon.flying(1, facing, 0)
    for shape in beast.shapes():
        x, y = (shape.centre - beast.position).x, (shape.centre - beast.position).y
        around = [
            (round(x) + 88 + dx, round(y) + 88 + dy) for dx in range(-8, 9) for dy in range(-8, 9)
        ]
        assert sum(picture.getpixel(point)[3] > 0 for point in around) > len(around) / 3


def test_the_inspector_shows_the_shapes_that_the_model_tests():
    game = fifth_hit(Random(1))
    seen, [ball] = inspect(game), game.falling
    assert seen.shapes == game.dragon.shapes()
    assert (ball.position, ball.velocity) in seen.velocities
    left, right = seen.lines[0]
    caught = [x for x in range(960) if game.knight.reflection(x)]
    assert (left, right) == (Vector(caught[0], SHIELD_Y), Vector(caught[-1], SHIELD_Y))


def test_russian_numbers_have_a_decimal_comma():
    assert [text.tenths(41.5, language) for language in Language] == ["41.5", "41,5"]
