from collections import Counter
from random import Random

import pytest

from cannon.model.bubbles import scenarios
from cannon.model.bubbles.game import RANKING, Ending, Game
from cannon.model.bubbles.grid import COLUMNS, DIAMETER, FLOOR, LEFT_WALL, RADIUS, RIGHT_WALL, Cell
from cannon.model.bubbles.layout import Colour
from cannon.model.bubbles.tube import PIVOT, Tube
from common.model.scores import Score
from tests.cannon.model.bubbles.games import cells, drawn, game_of, land, run, shoot


def test_coloured_bubbles_hang_under_the_ceiling_from_wall_to_wall():
    cluster = Game(Random(1)).cluster
    centres = [cluster.centre(cell) for cell in cluster.bubbles]
    assert (len(centres), len(cluster.colours())) == (7 * 15, 5)
    assert min(centre.y for centre in centres) - RADIUS == cluster.ceiling
    assert min(centre.x for centre in centres) - RADIUS == LEFT_WALL
    assert max(centre.x for centre in centres) + RADIUS == RIGHT_WALL


def test_the_neighbours_of_a_cell_are_just_the_cells_that_touch_it():
    centre = game_of("R").cluster.centre
    grid = [Cell(row, column) for row in range(6) for column in range(COLUMNS)]
    for cell in grid[: 5 * COLUMNS]:
        touching = [
            other
            for other in grid
            if (centre(other) - centre(cell)).length == pytest.approx(DIAMETER)
        ]
        assert sorted(cell.neighbours()) == touching


def test_the_first_row_starts_far_above_the_floor():
    assert game_of("R").gap == 484


def test_the_ceiling_comes_down_with_time_and_not_with_shots():
    idle, busy = Game(Random(1)), Game(Random(1))
    start = idle.cluster.centre(Cell(0, 0))
    for angle in (40, 90, 130):
        shoot(busy, angle)
    run(busy, 600 - busy.steps)
    run(idle, 600)
    assert idle.cluster.centre(Cell(0, 0)).y - start.y == pytest.approx(18)
    assert busy.cluster.ceiling == idle.cluster.ceiling


@pytest.mark.parametrize(("direction", "limit"), [(-1, 165), (1, 15)])
def test_the_tube_tilts_both_ways_up_to_a_limit(direction, limit):
    tube = Tube()
    assert tube.angle == 90
    for _ in range(60):
        tube.tilt(direction)
    assert tube.angle == limit


def test_a_tap_turns_the_tube_finely_and_a_held_arrow_speeds_up():
    tube, turns = Tube(), []
    for direction in [-1] * 30 + [0, -1, 1]:
        before = tube.angle
        tube.tilt(direction)
        turns.append((tube.angle - before) * 60)
    assert turns[:3] == pytest.approx([15, 19, 23])
    assert turns[-4:] == pytest.approx([105, 0, 15, -15])


def test_the_very_first_tap_is_as_fine_as_any_other():
    tube = Tube()
    tube.tilt(1)
    assert tube.angle == 89.75


def test_a_blown_bubble_flies_along_the_tube():
    game = game_of("RGB")
    game.tube.angle, loaded, following = 70, game.loaded, game.next
    game.blow()
    run(game, 10)
    flown = game.shot.position - PIVOT
    assert (flown.degrees, flown.length) == pytest.approx((70, 160))
    assert (game.shot.colour, game.loaded) == (loaded, following)


def test_a_shot_settles_when_it_gets_there():
    game = game_of("R")
    assert shoot(game, 90).step == 34  # 544 units to the ceiling, at 16 a step.


def test_only_one_bubble_flies_at_a_time():
    game = Game(Random(1))
    game.blow()
    before = game.shot, game.loaded, game.next
    game.step()
    game.blow()
    assert game.shot is before[0]
    assert (game.loaded, game.next) == before[1:]


def test_two_bubbles_of_one_colour_stay():
    game = game_of("RGR")
    assert land(game, 1, 0, "R").points == 0
    assert drawn(game.cluster.bubbles) == ["RGR", "R"]


def test_three_bubbles_of_one_colour_pop():
    game = game_of("RRG")
    landing = land(game, 1, 0, "R")
    assert game.cluster.bubbles == cells("..G")
    assert [bubble.colour for bubble in landing.popped] == [Colour.RED] * 3
    assert landing.position == landing.popped[-1].position == game.cluster.centre(Cell(1, 0))


def test_only_the_group_that_the_shot_joins_pops():
    game = game_of("RRGGGRRR")
    run(game, 5)
    land(game, 1, 1, "R")
    assert game.cluster.bubbles == cells("..GGGRRR")


def test_each_popped_bubble_scores_a_point():
    game = game_of("RRRRBGG")
    land(game, 1, 0, "R")
    assert game.points == 5
    land(game, 1, 5, "G")
    assert game.points == 8


def test_only_bubbles_cut_off_from_the_ceiling_fall_and_they_score_too():
    game = game_of("RR.G", "BRYG", "P")
    landing = land(game, 2, 1, "R")
    assert game.cluster.bubbles == cells("...G", "..YG")
    assert [bubble.colour for bubble in landing.dropped] == [Colour.BLUE, Colour.PURPLE]
    assert game.points == 4 + 2


def test_each_hanging_colour_is_as_likely_as_any_other():
    game, blown = game_of("RRRRRRRRGB"), Counter()
    for _ in range(900):
        game.blow()
        blown[game.shot.colour.value] += 1
        game.shot = None
    assert set(blown) == set("RGB")
    assert all(250 < count < 350 for count in blown.values())


def test_a_colour_that_is_gone_leaves_the_tube_and_the_next_place():
    game = game_of("RRG")
    game.loaded = game.next = Colour.RED
    land(game, 1, 0, "R")
    assert game.loaded is game.next is Colour.GREEN


@pytest.mark.parametrize("seed", range(5))
def test_a_colour_that_still_hangs_stays_in_the_tube(seed):
    game = game_of("RRGBYP", seed=seed)
    game.loaded, game.next = Colour.GREEN, Colour.BLUE
    land(game, 1, 0, "R")
    assert (game.loaded, game.next) == (Colour.GREEN, Colour.BLUE)


def test_popping_the_last_bubble_wins():
    game = scenarios.last_three_bubbles(Random(1))
    assert (len(game.cluster.bubbles), game.result()) == (3, None)
    shoot(game, 90)
    assert game.ending is Ending.CLEARED
    assert game.result() == Score(game.seconds, 144, level="random")


def test_a_bubble_that_touches_the_floor_loses():
    game = scenarios.low_ceiling(Random(1))
    run(game, 8 * 60 - 1)
    assert game.ending is None
    run(game, 2)
    assert game.ending is Ending.FLOOR_TOUCHED
    assert game.cluster.centre(Cell(3, 0)).y + RADIUS == pytest.approx(FLOOR, abs=0.04)


@pytest.mark.parametrize(("letter", "ending"), [("G", Ending.FLOOR_TOUCHED), ("R", None)])
def test_a_shot_that_settles_on_the_floor_loses_unless_it_pops(letter, ending):
    game = game_of("G......RR")
    game.cluster.ceiling += game.gap - 10
    shoot(game, 88, letter)
    assert game.ending is ending


def test_nothing_is_blown_after_the_ending():
    game = scenarios.last_three_bubbles(Random(1))
    shoot(game, 90)
    game.blow()
    assert game.shot is None


def test_the_danger_begins_two_rows_above_the_floor_and_ends_with_the_bubbles():
    game = game_of("RR")
    game.cluster.ceiling += game.gap - 63
    assert not game.in_danger
    game.cluster.ceiling += 1
    assert game.in_danger
    game.cluster.ceiling += 50
    land(game, 0, 2, "R")
    assert (game.in_danger, game.cluster.bottom) == (False, game.cluster.ceiling)


def test_a_lost_game_is_not_ranked():
    game = scenarios.low_ceiling(Random(1))
    run(game, 600)
    assert (game.ending, game.result()) == (Ending.FLOOR_TOUCHED, None)


def test_the_ten_best_go_by_points_and_then_by_the_shorter_time():
    best = [Score(90, 200), Score(50, 150), Score(60, 150)]
    ordered = RANKING.ordered([*[Score(10, 100)] * 12, *reversed(best)])
    assert (ordered[:3], len(ordered)) == (best, 10)


def test_the_layout_is_random_unless_one_is_given():
    assert Game(Random(1)).cluster.bubbles != Game(Random(2)).cluster.bubbles
    assert game_of("RG", seed=1).cluster.bubbles == cells("RG")


def test_playing_leaves_the_layout_whole_for_the_next_game():
    game = game_of("RRG")
    land(game, 1, 0, "R")
    assert game.layout.bubbles == cells("RRG")
