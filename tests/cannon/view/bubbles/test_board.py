from random import Random

import pytest

from cannon.model.bubbles import scenarios
from cannon.model.bubbles.flight import REACH
from cannon.model.bubbles.game import Game
from cannon.model.bubbles.grid import FLOOR, RADIUS, Cell
from cannon.model.bubbles.layout import Colour
from cannon.model.bubbles.tube import PIVOT
from cannon.view.bubbles import text
from cannon.view.bubbles.art import bubble as art
from cannon.view.bubbles.art import room
from cannon.view.bubbles.board import Board
from cannon.view.bubbles.inspection import inspect
from common.language import Language
from common.view.engine.sprites import Sprites
from common.view.engine.stage import Stage
from common.view.window import Window
from tests.cannon.model.bubbles.games import game_of, land, run
from tests.user import texts


class Screen:
    def __init__(self, root, game, language=Language.EN):
        self.game = game
        self.stage = Stage(Window(root, ""), Sprites(root, 1), language)
        self.board = Board(self.stage, game)

    def places(self, paint, *arguments):
        """Where this picture is shown now."""
        self.board.draw(None)
        stage, name = self.stage, str(self.stage.sprites.get(paint, *arguments))
        images = (item for item in stage.find_all() if stage.type(item) == "image")
        shown = (item for item in images if stage.itemcget(item, "image") == name)
        return sorted(tuple(stage.coords(item)) for item in shown)

    def words(self):
        self.board.draw(None)
        return texts(self.stage)


def test_the_bubbles_are_drawn_in_their_cells_and_come_down_with_the_ceiling(root):
    screen = Screen(root, game_of("RG", "R"))
    screen.game.loaded = Colour.GREEN
    assert screen.places(art.bubble, Colour.RED) == [(219, 58), (237, 89)]
    run(screen.game, 600)
    assert screen.places(art.bubble, Colour.RED) == [(219, 76), (237, 107)]
    assert screen.places(room.ceiling) == [(480, 58 - room.CEILING_HEIGHT / 2)]


def test_the_tube_the_shot_and_the_loaded_and_next_bubbles_are_shown(root):
    game = game_of("R")
    screen = Screen(root, game)
    game.loaded, game.next = Colour.BLUE, Colour.GREEN
    game.blow()
    run(game, 10)
    assert screen.places(art.bubble, Colour.BLUE) == [(PIVOT.x, PIVOT.y - 160)]
    assert screen.places(art.bubble, Colour.GREEN) == [(PIVOT.x, PIVOT.y)]
    assert screen.places(art.bubble, Colour.RED, 14) == [screen.stage.pixels(room.NEXT_PLACE)]
    game.tube.angle = 30
    assert screen.places(room.barrel, 30) == [(515, 582)]


def test_the_aiming_line_bounces_and_ends_at_the_cell_where_the_shot_will_settle(root):
    game = game_of("R")
    game.tube.angle = 35
    screen, route = Screen(root, game), game.aim()
    on_route = [route.point_at(distance) for distance in range(82, int(route.length) - 18, 22)]
    assert screen.places(art.dot, Colour.RED) == sorted(map(screen.stage.pixels, on_route))
    cell = screen.stage.pixels(game.cluster.centre(route.cell))
    assert screen.places(art.target, Colour.RED) == [cell]


def test_popped_bubbles_burst_and_loose_ones_fall_and_burst_on_the_floor(root):
    game = game_of("RR.G", "B")
    screen = Screen(root, game)
    land(game, 0, 2, "R")
    heights, red_bursts, blue_bursts = [], set(), set()
    for _ in range(100):
        heights += [y for _, y in screen.places(art.bubble, Colour.BLUE)]
        red_bursts.update(screen.places(art.burst, Colour.RED, 3))
        blue_bursts.update(screen.places(art.burst, Colour.BLUE, 3))
        game.step()
    assert red_bursts == {(219, 58), (255, 58), (291, 58)}
    assert heights == sorted(heights)
    assert len(set(heights)) > 30
    assert blue_bursts == {(237, FLOOR - RADIUS)}
    assert not screen.places(art.bubble, Colour.RED) + screen.places(art.bubble, Colour.BLUE)


def test_the_panel_shows_the_points_the_time_the_bubbles_left_and_the_layout(root):
    game = game_of("RRGB")
    game.layout = game.layout._replace(name="fish")
    screen = Screen(root, game, Language.RU)
    land(game, 1, 0, "R")
    run(game, 300)
    assert {"3", "0:05", "2", "Золотая рыбка"} <= set(screen.words())


def test_a_warning_shows_while_the_bubbles_are_near_the_floor(root):
    game = scenarios.low_ceiling(Random(1))
    screen = Screen(root, game)
    assert "The floor is near!" in screen.words()
    assert screen.places(room.warning, 0)
    game.cluster.ceiling -= 100
    assert "The floor is near!" not in screen.words()
    assert not screen.places(room.warning, 0)


def test_the_warning_goes_once_the_floor_is_touched(root):
    game = scenarios.low_ceiling(Random(1))
    screen = Screen(root, game)
    run(game, 600)
    assert game.ending
    assert "The floor is near!" not in screen.words()


def test_each_colour_has_a_glyph_of_its_own(monkeypatch):
    monkeypatch.setattr(art, "_draw_ball", lambda *_: None)
    shapes = {art.bubble(1, colour).getchannel("A").tobytes() for colour in Colour}
    assert len(shapes) == len(Colour)


def test_f3_shows_the_circles_and_the_route_that_the_rules_use():
    game = Game(Random(1))
    game.tube.angle = 30
    game.blow()
    game.step()
    seen = inspect(game)
    assert len(seen.shapes) == len(game.cluster.bubbles)
    assert (seen.shapes[0].centre, seen.shapes[0].radius_x) == (
        game.cluster.centre(Cell(0, 0)),
        REACH,
    )
    assert seen.lines[-1] == tuple(game.shot.route.corners[-2:])
    [(position, velocity)] = seen.velocities
    assert (position, velocity.degrees) == (game.shot.position, pytest.approx(30))


@pytest.mark.parametrize(
    ("name", "english", "russian"),
    [
        ("random", "Random", "случайный"),
        ("fish", "Goldfish", "Золотая рыбка"),
        ("file:fish", "fish", "fish"),
        ("file:{0} }", "{0} }", "{0} }"),
    ],
)
def test_our_layouts_are_translated_and_a_users_keeps_its_name(name, english, russian):
    assert [text.layout_label(name)(language) for language in Language] == [english, russian]
