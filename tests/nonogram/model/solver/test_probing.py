from nonogram.model.puzzle import Position
from nonogram.model.solver.grid import Grid
from nonogram.model.solver.probing import _promising_cells
from tests.nonogram.pictures import puzzle_of


def test_every_unsettled_cell_is_probed_once_from_the_corners_inwards():
    grid = Grid(puzzle_of("####", "####", "####"), {Position(row, 3): True for row in range(3)})
    corners, sides = [(0, 0), (0, 2), (2, 0), (2, 2)], [(0, 1), (1, 0), (1, 2), (2, 1)]
    assert list(_promising_cells(grid)) == [*corners, *sides, (1, 1)]
