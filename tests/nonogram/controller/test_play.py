"""The assignment's checklist, on the lab's part alone."""

import pytest

from common.language import Language
from common.view.window import Window
from nonogram.controller.play import Play
from nonogram.model.board import Board, Cell
from nonogram.model.puzzle import Position
from nonogram.view.geometry import Geometry
from nonogram.view.sheet import Sheet
from nonogram.view.sizing import Sizing
from tests.nonogram.pictures import BOAT, black_cells, puzzle_of
from tests.user import canvas_texts


@pytest.fixture
def board():
    return Board(puzzle_of(*BOAT, "......."))


@pytest.fixture
def sheet(root, user, board):
    window, geometry = Window(root, "Plain"), Geometry(board.puzzle)
    Sizing(window, board.puzzle, geometry, window.room()).fit()
    sheet = Sheet(window, board, geometry)
    sheet.pack()
    sheet.draw()
    Play(board, sheet, Language.EN)
    window.show()
    user.window("Plain")
    return sheet


def click(user, sheet, row, column, button=1):
    geometry = sheet.geometry
    user.click(sheet.field, geometry.columns.middle(column), geometry.rows.middle(row), button)


def shapes_in(sheet, row, column):
    box = sheet.geometry.box(Position(row, column), inset=5)
    return [sheet.field.type(item) for item in sheet.field.find_overlapping(*box)]


def test_each_cell_state_is_drawn_on_the_canvas(user, sheet):
    click(user, sheet, 0, 0)
    click(user, sheet, 0, 1, button=3)
    assert [shapes_in(sheet, 0, column) for column in range(3)] == [["rectangle"], ["oval"], []]


def test_clues_stand_left_of_and_above_the_field(sheet):
    assert list(canvas_texts(sheet.row_clues).values()) == ["1", "2", "1", "7", "5", "0"]
    assert "".join(canvas_texts(sheet.column_clues).values()) == "12251221"
    assert sheet.row_clues.winfo_x() < sheet.field.winfo_x()
    assert sheet.column_clues.winfo_y() < sheet.field.winfo_y()


def test_a_click_lands_in_the_cell_under_it(user, sheet, board):
    left, top, right, bottom = sheet.geometry.box(Position(2, 4))
    user.click(sheet.field, left, top)
    assert board[Position(2, 4)] is Cell.BLACK
    user.click(sheet.field, right - 1, bottom - 1)
    assert board[Position(2, 4)] is Cell.WHITE


def test_clicks_outside_the_field_change_no_cell(user, sheet, board):
    for x, y in [(0, 30), (30, 0), (sheet.field.winfo_width() - 1, 30)]:
        user.click(sheet.field, x, y)
    user.click(sheet.row_clues, 10, 10)
    assert {cell for row in range(6) for cell in board.row(row)} == {Cell.WHITE}


def test_the_matching_picture_shows_victory_and_locks_the_field(user, sheet, board):
    for position in black_cells(board.puzzle):
        click(user, sheet, *position)
    user.window("Victory!")
    user.keys("Return")
    click(user, sheet, 0, 0)
    assert board[Position(0, 0)] is Cell.WHITE
    assert user.titles() == ["Plain"]
