"""The assignment's checklist, on the plain lab."""

import pytest

from common.language import Language
from nonogram.controller.play import Controller
from nonogram.model.board import Board, Cell
from nonogram.model.puzzle import Position
from nonogram.view.sheet import SheetWindow
from tests.nonogram.pictures import BOAT, black_cells, puzzle_of
from tests.user import canvas_texts


def show(user, board):
    window = SheetWindow(user.root, "Plain", board)
    Controller(board, window, Language.EN)
    window.show()
    return user.window("Plain")


@pytest.fixture
def board():
    return Board(puzzle_of(*BOAT, "......."))


@pytest.fixture
def window(user, board):
    return show(user, board)


def click(user, window, row, column, button=1):
    x, y = window.layout.point(row + 0.5, column + 0.5)
    user.click(window.canvas, int(x), int(y), button)


def shapes_in(window, row, column):
    box = (
        *window.layout.point(row + 0.3, column + 0.3),
        *window.layout.point(row + 0.7, column + 0.7),
    )
    return [window.canvas.type(item) for item in window.canvas.find_overlapping(*box)]


def test_each_cell_state_is_drawn_on_the_canvas(user, window):
    click(user, window, 0, 0)
    click(user, window, 0, 1, button=3)
    click(user, window, 0, 2)
    click(user, window, 0, 2)
    assert [shapes_in(window, 0, column) for column in range(3)] == [["rectangle"], ["oval"], []]


def test_clues_stand_left_of_and_above_the_field(user):
    window = show(user, Board(puzzle_of("##.#", "....", "#..#")))
    places = {
        tuple(window.canvas.coords(item)): words
        for item, words in canvas_texts(window.canvas).items()
    }

    def numbers(cells):
        return [places.get(window.layout.point(row + 0.5, column + 0.5)) for row, column in cells]

    assert numbers((row, column) for row in range(3) for column in (-2, -1)) == [
        "2",
        "1",
        None,
        "0",
        "1",
        "1",
    ]
    assert numbers((-1, column) for column in range(4)) == ["1", "1", "0", "1"]
    assert numbers((-2, column) for column in range(4)) == ["1", None, None, "1"]


def test_a_click_lands_in_the_cell_under_it(user, window, board):
    (left, top), (right, bottom) = window.layout.point(2, 4), window.layout.point(3, 5)
    user.click(window.canvas, left, top)
    assert board[Position(2, 4)] is Cell.BLACK
    user.click(window.canvas, right - 1, bottom - 1)
    assert board[Position(2, 4)] is Cell.WHITE


def test_clicks_outside_the_field_change_no_cell(user, window, board):
    (left, top), (right, bottom) = window.layout.point(0, 0), window.layout.point(6, 7)
    for x, y in [(left - 1, top), (left, top - 1), (right, top), (left, bottom)]:
        user.click(window.canvas, x, y)
    assert board.is_blank


def test_the_matching_picture_shows_victory_and_locks_the_field(user, window, board):
    for position in black_cells(board.puzzle):
        click(user, window, *position)
    user.window("Victory!")
    user.keys("Return")
    click(user, window, 0, 0)
    assert board[Position(0, 0)] is Cell.WHITE
    assert user.titles() == ["Plain"]


@pytest.mark.parametrize("side", [1, 30, 200])
def test_the_window_fits_the_puzzle_and_the_screen_and_cannot_be_resized(user, side):
    board = Board(puzzle_of(*["#" * side] * side))
    window = show(user, board)
    assert window.resizable() == (False, False)
    assert window.winfo_height() <= min(window.winfo_screenheight(), window.layout.size[1])
    window.canvas.xview_moveto(1)
    window.canvas.yview_moveto(1)
    user.click(window.canvas, window.canvas.winfo_width() - 12, window.canvas.winfo_height() - 12)
    assert board[Position(side - 1, side - 1)] is Cell.BLACK
