"""Pictures written as strings of # and . for the tests."""

from hypothesis import strategies as st

from nonogram.model.puzzle import Position, Puzzle

BOAT = ["...#...", "...##..", "...#...", "#######", ".#####."]


def puzzle_of(*rows, title=""):
    return Puzzle.from_picture(([cell == "#" for cell in row] for row in rows), title)


def drawn(picture):
    return ["".join("#" if black else "." for black in row) for row in picture]


def black_cells(puzzle):
    rows = enumerate(puzzle.picture)
    return [Position(y, x) for y, row in rows for x, black in enumerate(row) if black]


@st.composite
def pictures(draw, smallest=1, largest=8):
    """Rows of a picture that has at least one filled cell."""
    width = draw(st.integers(smallest, largest))
    row = st.text("#.", min_size=width, max_size=width)
    rows = st.lists(row, min_size=smallest, max_size=largest)
    return draw(rows.filter(lambda rows: "#" in "".join(rows)))
