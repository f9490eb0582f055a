from random import Random

import pytest

from cannon.model.cannon import scenarios
from cannon.model.cannon.enemies import Bomb, Bomber, Helicopter, Paratrooper
from cannon.model.cannon.game import Game
from cannon.model.cannon.gun import DOME, PIVOT
from cannon.view.cannon.art import aircraft, fire, gun, troopers
from cannon.view.cannon.board import Board
from cannon.view.cannon.inspection import inspect
from common.language import Language
from common.model.geometry import Vector
from common.view.engine.sprites import Sprites
from common.view.engine.stage import Stage
from common.view.window import Window
from tests.cannon.model.cannon.staging import calm, land, run, run_until
from tests.user import texts


class NamedSprites(Sprites):
    """Remembers what painted each picture."""

    def __init__(self, root):
        super().__init__(root, 1)
        self.painted_by = {}

    def get(self, paint, *arguments):
        sprite = super().get(paint, *arguments)
        self.painted_by[str(sprite)] = paint, arguments
        return sprite


class Screen:
    def __init__(self, stage, game):
        self.stage, self.game = stage, game
        self._board = Board(stage, game)

    def words(self):
        self._board.draw(None)
        return texts(self.stage)

    def pictures(self, painter):
        """The arguments and the place of each picture by that painter."""
        self._board.draw(None)
        stage = self.stage
        items = [item for item in stage.find_all() if stage.type(item) == "image"]
        sources = {
            item: stage.sprites.painted_by.get(stage.itemcget(item, "image")) for item in items
        }
        return [
            (source[1], Vector(*stage.coords(item)))
            for item, source in sources.items()
            if source and source[0] is painter
        ]

    def film(self, painter, steps):
        seen = []
        for _ in range(steps):
            self.game.step()
            seen += self.pictures(painter)
        return seen


@pytest.fixture(scope="module")
def sprites(_the_root):
    return NamedSprites(_the_root)


@pytest.fixture
def show(root, sprites):
    def show(game, language=Language.EN):
        return Screen(Stage(Window(root, "Cannon"), sprites, language), game)

    return show


@pytest.mark.parametrize(
    ("kind", "painter"), [(Helicopter, aircraft.helicopter), (Bomber, aircraft.bomber)]
)
def test_an_aircraft_faces_its_way_and_its_rotor_turns(show, kind, painter):
    film = show(calm(kind(Vector(500, 100), -120, [], 50))).film(painter, 12)
    assert [place for _, place in film] == [Vector(x, 100) for x in range(498, 474, -2)]
    assert {arguments for arguments, _ in film} == {(-1, frame) for frame in range(4)}
    assert len({painter(1, -1, frame).tobytes() for frame in range(4)}) == 4


def test_a_parachute_opens_after_the_free_fall(show):
    screen = show(calm(Paratrooper(Vector(200, 100), 50)))
    assert len(screen.film(troopers.falling, 26)) == 26
    openings = [opening for (opening, _), _ in screen.film(troopers.hanging, 20)]
    assert openings == sorted(openings)
    assert set(openings) == {1, 2, 3, 4, 5}


def test_the_barrel_and_the_shell_point_where_the_model_does(show):
    screen = show(game := calm())
    game.gun.angle = 140
    game.fire()
    assert screen.pictures(gun.flash)
    run(game, 20)
    [((degrees,), place)] = screen.pictures(gun.barrel)
    assert (degrees, (place - PIVOT).degrees) == (140, pytest.approx(140, abs=2))
    assert (screen.pictures(gun.shell)[-1][1] - game.shells[0].position).length < 1
    assert not screen.pictures(gun.flash)


def test_a_kill_explodes_shows_its_points_and_clears_away(show):
    screen = show(game := calm(Helicopter(Vector(PIVOT.x, 300), 10, [], 50)))
    game.fire()
    run_until(game, lambda: game.points)
    assert not screen.pictures(aircraft.helicopter)
    assert screen.film(fire.explosion, 25)
    assert "5" in screen.words()
    assert [points for points, _ in screen.pictures(fire.reward)] == [(5,)]
    run(game, 60)
    assert not screen.pictures(fire.reward)
    assert not screen.pictures(fire.explosion) + screen.pictures(aircraft.wreckage)


def test_the_panel_counts_each_side(show):
    tallies = show(land(calm(), 100, 200, 800)).pictures(troopers.tally)
    assert [(landed, place.x < PIVOT.x) for (landed, _), place in tallies] == [
        (2, True),
        (1, False),
    ]


def test_the_panel_also_counts_those_who_land_after_the_end(show):
    screen = show(game := land(calm(), 100))
    land(game, PIVOT.x, 200, 800)
    assert game.ending
    assert [landed for (landed, _), _ in screen.pictures(troopers.tally)] == [2, 1]


def test_the_panel_shows_the_time_and_announces_a_wave_in_the_players_language(show):
    screen = show(game := run(Game(Random(1), first_wave=4), 61), Language.RU)
    assert {"Время", "0:01", "Волна", "4", "Волна 4", "Очки"} <= set(screen.words())
    run(game, 60)
    assert "Волна 4" not in screen.words()


def test_a_paratrooper_on_the_cannon_raises_his_flag(show):
    screen = show(game := scenarios.direct_landing(Random(1)))
    assert not screen.pictures(troopers.flag_bearer)
    run_until(game, lambda: game.ending)
    [(_, place)] = screen.pictures(troopers.flag_bearer)
    assert (place - game.captor).length < 17
    assert screen.pictures(gun.dome)
    assert not screen.pictures(gun.wreck)


def test_the_three_are_seen_to_walk_up_and_blow_the_cannon_up(show):
    screen = show(game := scenarios.third_paratrooper(Random(1)))
    run_until(game, lambda: game.left.has_gathered)
    assert "Three have gathered!" in screen.words()
    film = screen.film(troopers.walking, 30)
    assert len(film) == 3 * 30
    assert {arguments for arguments, _ in film} == {(1, frame) for frame in range(6)}
    assert film[-3][1].x > film[0][1].x + 40
    run_until(game, lambda: screen.pictures(gun.dynamite))
    assert game.ending is None
    assert_the_cannon_explodes(screen)
    assert len(screen.pictures(troopers.cheering)) >= 5


def test_a_bomb_is_seen_to_fall_and_wreck_the_cannon(show):
    screen = show(game := scenarios.bomb(Random(1)))
    run_until(game, lambda: screen.pictures(aircraft.bomb))
    assert_the_cannon_explodes(screen)


def assert_the_cannon_explodes(screen):
    run_until(screen.game, lambda: screen.game.ending)
    assert {place for _, place in screen.film(fire.explosion, 30)} == {PIVOT}
    run(screen.game, 60)
    assert screen.pictures(gun.wreck)
    assert screen.pictures(fire.flame)
    assert not screen.pictures(gun.barrel)


@pytest.mark.parametrize(
    ("enemy", "picture"),
    [
        (Helicopter(Vector(0, 0), -1, [], 50), lambda: aircraft.helicopter(1, -1, 0)),
        (Bomber(Vector(0, 0), 1, [], 50), lambda: aircraft.bomber(1, 1, 0)),
        (Bomb(Vector(0, 0), 1), lambda: aircraft.bomb(1, -50, True)),
        (run(calm(Paratrooper(Vector(0, 0), 1)), 30).enemies[0], lambda: troopers.hanging(1, 5, 0)),
    ],
    ids=["helicopter", "bomber", "bomb", "paratrooper"],
)
def test_what_is_seen_is_what_can_be_hit(enemy, picture):
    image = picture()
    corner = enemy.position - Vector(*image.size) * 0.5
    pixels = [(x, y) for x in range(image.width) for y in range(image.height)]
    solid = {each for each in pixels if image.getpixel(each)[3] > 200}
    shapes = enemy.shapes
    hit = {each for each in pixels if any(it.covers(corner + Vector(*each)) for it in shapes)}
    assert len(solid & hit) > 0.7 * len(solid)
    assert len(solid & hit) > 0.6 * len(hit)


def test_f3_shows_the_shapes_and_speeds_that_the_rules_use():
    helicopter = Helicopter(Vector(300, 100), 120, [], 50)
    game = calm(helicopter)
    game.fire()
    seen = inspect(game)
    assert seen.shapes == [DOME, *helicopter.shapes]
    assert seen.velocities == [
        (each.position, each.velocity) for each in (helicopter, *game.shells)
    ]
    assert [round((end - start).degrees) for start, end in seen.lines] == [0, 15, 90, 165]
