import pytest

from course.grading.model.given import is_simple
from tests.course.grading.made_up_class import FLAG, skyline
from tests.nonogram.pictures import BOAT, puzzle_of

SHAPES = {
    "full": lambda x, y: True,
    "frame": lambda x, y: x in (0, 10) or y in (0, 10),
    "plus": lambda x, y: 5 in (x, y),
    "cross": lambda x, y: x in (y, 10 - y),
    "diagonal": lambda x, y: x == y,
    "triangle": lambda x, y: x <= y,
    "diamond": lambda x, y: abs(x - 5) + abs(y - 5) <= 5,
    "ring": lambda x, y: 16 <= (x - 5) ** 2 + (y - 5) ** 2 <= 30,
    "chessboard": lambda x, y: (x + y) % 2,
    "stripes": lambda x, y: y % 2,
    "letter": lambda x, y: x < 2 or y in (0, 5),
}
HEART = [".##.##.", "#######", "#######", ".#####.", "..###..", "...#..."]
SMALL = ["#..#.", ".##..", "#.#.#", "...##", "##..#"]


@pytest.mark.parametrize(
    "rows",
    [
        *(
            ["".join(".#"[shape(x, y)] for x in range(11)) for y in range(11)]
            for shape in SHAPES.values()
        ),
        HEART,
        SMALL,
    ],
)
def test_what_anybody_might_draw_is_simple(rows):
    assert is_simple(puzzle_of(*rows).picture)


@pytest.mark.parametrize("rows", [BOAT, FLAG, skyline(3, 12, 10)])
def test_a_drawing_of_one_s_own_is_not(rows):
    assert not is_simple(puzzle_of(*rows).picture)
