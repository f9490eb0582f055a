from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cannon.model.bubbles.cluster import Cluster
from cannon.model.bubbles.flight import REACH, Route, Shot, find_route
from cannon.model.bubbles.grid import LEFT_WALL, RADIUS, RIGHT_WALL, Cell, cut_off
from cannon.model.bubbles.layout import Colour, random_layout
from common.model.geometry import Vector
from tests.cannon.model.bubbles.games import cells, game_of, shoot


def test_a_shot_that_meets_nothing_settles_under_the_ceiling():
    game = game_of("R")
    shoot(game, 90.5, "G")
    assert game.cluster.bubbles == cells("R......G")


def test_a_shot_stops_at_the_first_bubble_in_its_way():
    game = game_of(".......R", ".......B", ".......Y")
    shoot(game, 89.5, "G")
    assert game.cluster.bubbles == cells(".......R", ".......B", ".......Y", ".......G")


@pytest.mark.parametrize(
    ("angle", "walls"),
    [
        (40, [RIGHT_WALL - RADIUS]),
        (150, [LEFT_WALL + RADIUS, RIGHT_WALL - RADIUS]),
    ],
)
def test_a_shot_bounces_off_the_walls(angle, walls):
    corners = find_route(Cluster({}, 40), angle).corners
    assert [corner.x for corner in corners[1:-1]] == pytest.approx(walls)
    headings = [(end - start).degrees for start, end in pairwise(corners)]
    assert headings == pytest.approx([angle, 180 - angle, angle][: len(walls) + 1])


def test_a_shot_squeezes_through_a_gap_one_bubble_wide():
    cluster = Cluster(cells("......R.R"), 40)
    aim = cluster.centre(Cell(0, 7)) - find_route(cluster, 90).corners[0]
    route = find_route(cluster, aim.degrees + 0.5)
    assert (route.cell, route.corners[-1].y) == (Cell(0, 7), pytest.approx(40 + RADIUS))


def test_a_shot_follows_its_route_round_the_corners():
    route = Route([Vector(0, 0), Vector(30, 0), Vector(30, 40)], Cell(0, 0))
    assert route.length == 70
    assert list(map(route.point_at, (15, 50, 99))) == [
        Vector(15, 0),
        Vector(30, 20),
        Vector(30, 40),
    ]
    assert Shot(Colour.RED, route, flown=40).heading == Vector(0, 1)


def test_the_shot_settles_where_the_aiming_line_pointed():
    for angle in range(15, 166, 10):
        game = game_of("RGBYRGBYRGBYRGB", "G..B...R..Y...G", "Y..R...B..G...Y")
        game.tube.angle = angle
        cell = game.aim().cell
        assert shoot(game, angle, "W").position == game.cluster.centre(cell)


@settings(max_examples=150)
@given(st.integers(0, 10**6), st.floats(15, 165), st.floats(40, 250))
def test_a_shot_passes_through_nothing_and_settles_next_to_what_it_touched(seed, angle, ceiling):
    random = Random(seed)
    kept = {cell for cell in random_layout(random, rows=9).bubbles if random.random() < 0.55}
    cluster = Cluster(dict.fromkeys(kept - cut_off(kept), Colour.RED), ceiling)
    route = find_route(cluster, angle)
    centres = {cell: cluster.centre(cell) for cell in cluster.bubbles}
    for distance in range(0, int(route.length), 8):
        point = route.point_at(distance)
        assert LEFT_WALL + RADIUS - 1e-6 <= point.x <= RIGHT_WALL - RADIUS + 1e-6
        near = (centre for centre in centres.values() if abs(centre.y - point.y) < REACH)
        assert all((centre - point).length > REACH - 1e-6 for centre in near)
    end = route.corners[-1]
    touched = {cell for cell, centre in centres.items() if (centre - end).length < REACH + 1e-6}
    assert route.cell not in cluster.bubbles
    assert (cluster.centre(route.cell) - end).length < 21  # The radius of a cell's hexagon.
    if touched:
        assert touched & set(route.cell.neighbours())
    else:
        assert (route.cell.row, end.y) == (0, pytest.approx(ceiling + RADIUS))
