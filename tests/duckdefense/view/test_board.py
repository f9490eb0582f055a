from random import Random

import pytest
from PIL import ImageTk

from common.language import Language
from common.model.arcade import HEIGHT, WIDTH
from common.model.geometry import Vector
from common.view.engine.sprites import Sprites
from common.view.engine.stage import Stage
from common.view.window import Window
from duckdefense.controller.bot import Bot
from duckdefense.model import scenarios
from duckdefense.model.cloud import Cloud
from duckdefense.model.duck import BREEDS, LEFT, PINK, PURPLE, RED, RIGHT, YELLOW
from duckdefense.model.game import Game
from duckdefense.model.levels import HARD
from duckdefense.view import text
from duckdefense.view.art import ducks, marks
from duckdefense.view.art.clouds import cloud
from duckdefense.view.board import Board
from duckdefense.view.inspection import inspect
from tests.duckdefense.games import MIDDLE, add_duck, empty_sky, run
from tests.user import texts


class NamedSprites(Sprites):
    """Remembers what each of Tk's images is a picture of."""

    def __init__(self, root):
        super().__init__(root, scale=1)
        self.named = {}

    def get(self, paint, *arguments):
        sprite = super().get(paint, *arguments)
        self.named[str(sprite)] = (paint, *arguments)
        return sprite


class Screen:
    def __init__(self, root, sprites, game, language=Language.EN):
        self.stage = Stage(Window(root, "Board"), sprites, language)
        self.board = Board(self.stage, game)

    def pictures(self, pointer=None):
        """Each (painter, *arguments) with its place, from back to front."""
        self.board.draw(pointer)
        stage = self.stage
        items = [item for item in stage.find_all() if stage.type(item) == "image"]
        names = [(stage.itemcget(item, "image"), Vector(*stage.coords(item))) for item in items]
        return [(stage.sprites.named[name], place) for name, place in names if name]

    def painters(self):
        return [painter for (painter, *_), _ in self.pictures()]


@pytest.fixture(scope="module")
def sprites(_the_root):
    return NamedSprites(_the_root)


@pytest.fixture
def game():
    return empty_sky()


@pytest.fixture
def screen(root, sprites, game):
    return Screen(root, sprites, game)


def test_points_time_and_lives_update_as_the_game_goes(game, screen):
    screen.pictures()
    assert texts(screen.stage) == ["Points", "Time", "0", "0:00", "Lives: 10"]
    add_duck(game, YELLOW)
    game.shoot(MIDDLE)
    add_duck(game, RED)
    run(game, 65)
    hearts = [what[1] for what, _ in screen.pictures() if what[0] is marks.heart]
    assert hearts == [True] * 9 + [False]
    assert texts(screen.stage) == ["Points", "Time", "1", "1:05", "Lives: 9"]


def test_the_panel_speaks_russian(root, sprites, game):
    screen = Screen(root, sprites, game, Language.RU)
    screen.pictures()
    assert texts(screen.stage) == ["Очки", "Время", "0", "0:00", "Жизни: 10"]


def test_ducks_and_clouds_are_drawn_in_the_places_poses_and_order_of_the_model(game, screen):
    game.clouds = [Cloud(2, Vector(300, 200), 0)]
    pair = add_duck(game, PINK, direction=LEFT), add_duck(game, YELLOW)
    for _ in range(10):
        run(game, 0.07)
        drawn = [each for each in screen.pictures() if each[0][0] in (ducks.flying, cloud)]
        assert [what for what, _ in drawn] == [
            *((ducks.flying, duck.breed, duck.direction, duck.wing_lift) for duck in pair),
            (cloud, 2),
        ]
        for (_, place), flyer in zip(drawn, [*pair, *game.clouds], strict=True):
            assert (place - flyer.position).length < 1


@pytest.mark.parametrize("direction", [LEFT, RIGHT])
@pytest.mark.parametrize("breed", BREEDS[1:])
def test_a_tough_duck_wears_its_clicks_left_where_it_can_be_hit(game, screen, breed, direction):
    duck = add_duck(game, breed, direction=direction)
    game.shoot(MIDDLE)
    run(game, 1)
    [(what, place)] = [each for each in screen.pictures() if each[0][0] is ducks.badge]
    assert what == (ducks.badge, breed.clicks - 1)
    rim = ImageTk.getimage(screen.stage.sprites.get(*what)).height / 2 - 1
    assert all(duck.covers(place + Vector.polar(rim, angle)) for angle in range(0, 360, 15))


def test_a_duck_under_fire_repeats_its_number_clear_of_the_crosshair(game, screen):
    add_duck(game, PURPLE)
    game.shoot(MIDDLE)
    places = [place for what, place in screen.pictures() if what == (ducks.badge, 9)]
    assert max((place - MIDDLE).length for place in places) > 40


def test_a_hit_a_miss_a_blocked_shot_and_a_lost_life_each_leave_a_mark_for_a_while(game, screen):
    game.clouds = [Cloud(0, Vector(150, 150), 0)]
    add_duck(game, PINK, Vector(100, 400))
    calm = set(screen.painters())
    for action, expected in [
        (lambda: game.shoot(game.ducks[0].position), {marks.burst, ducks.feather}),
        (lambda: game.shoot(Vector(900, 100)), {marks.ripple}),
        (lambda: game.shoot(Vector(150, 150)), {marks.shield}),
        (lambda: add_duck(game, YELLOW, Vector(1005, 300)), {marks.alarm, marks.broken_heart}),
    ]:
        action()
        game.step()
        assert set(screen.painters()) - calm == expected
        run(game, 1.5)
        assert set(screen.painters()) == calm


def test_a_downed_duck_tumbles_into_the_lake(game, screen):
    add_duck(game, YELLOW)
    game.shoot(MIDDLE)
    assert (marks.reward, 1) in [what for what, _ in screen.pictures()]
    fall = []
    while ducks.tumbling in screen.painters():
        fall += [each for each in screen.pictures() if each[0][0] is ducks.tumbling]
        game.step()
    assert len({what for what, _ in fall}) == 12
    assert 530 < fall[-1][1].y < 560
    assert marks.splash in screen.painters()


def test_the_crosshair_follows_the_pointer_on_top_of_everything(screen):
    assert screen.pictures(Vector(30, 40))[-1] == ((marks.crosshair,), Vector(30, 40))
    assert marks.crosshair not in screen.painters()


def test_every_sprite_is_planned_ahead_and_the_game_is_left_alone(root):
    game, sprites = Game(HARD, Random(1)), NamedSprites(root)
    screen, bot = Screen(root, sprites, game), Bot(game, Random(1))
    screen.pictures()
    while sprites.paint_next():
        pass
    painted = len(sprites.named)
    while game.ending is None:
        for _ in range(4):
            bot.step()
            game.step()
        state = game.random.getstate()
        screen.board.draw(bot.pointer)
        assert game.random.getstate() == state
    assert len(sprites.named) == painted


def test_f3_shows_the_very_shapes_that_are_hit():
    game = scenarios.duck_behind_cloud(Random(1))
    seen, flyers = inspect(game), game.ducks + game.clouds
    for x in range(0, WIDTH // 2, 7):
        for y in range(HEIGHT // 3, HEIGHT * 2 // 3, 7):
            point = Vector(x + 0.3, y + 0.3)
            shown = any(shape.covers(point) for shape in seen.shapes)
            assert shown == any(flyer.covers(point) for flyer in flyers)
    assert seen.velocities == [(flyer.position, flyer.velocity) for flyer in flyers]
    assert dict(inspect(empty_sky()).counters)[text.NEXT_ESCAPE] == "—"
