"""The checks of the exercises in docs/nonogram.md."""

from common.language import Language
from nonogram.controller.play import Controller
from nonogram.model.board import Board, Cell, Click
from nonogram.model.reader import read_puzzle
from nonogram.view.sheet import SheetWindow
from tests.exercises.checking import expect, require, user_at_the_screen


def black_ignores_a_right_click():
    after = [Click.RIGHT.applied_to(cell).name for cell in (Cell.BLACK, Cell.WHITE, Cell.DOT)]
    expect(
        after,
        ["BLACK", "DOT", "WHITE"],
        "A black, a white and a dotted cell after a right click",
        "Чёрная клетка, белая и клетка с точкой после правого щелчка",
    )
    erased = Click.LEFT.applied_to(Cell.BLACK) is Cell.WHITE
    require(erased, "A left click no longer clears a cell", "Левый щелчок перестал стирать клетку")


def a_locked_cell_is_a_cross():
    with user_at_the_screen() as user:
        window = _show(user, Board(read_puzzle(b"#.\n.#")))
        for wanted in (["line", "line"], []):
            _click(user, window, 0, 1, button=3)
            expect(
                _shapes_in(window, 0, 1),
                wanted,
                "The shapes in a cell that is being locked and unlocked",
                "Фигуры в клетке, которую блокируют и снова освобождают",
            )
        _click(user, window, 0, 1, button=3)
        ends = [window.canvas.coords(item) for item in _items_in(window, 0, 1)]
        slopes = {(x2 - x1) * (y2 - y1) > 0 for x1, y1, *_, x2, y2 in ends}
        require(len(slopes) == 2, "The two lines do not cross", "Линии не образуют крестик")


def a_finished_row_is_dotted():
    with user_at_the_screen() as user:
        board = Board(read_puzzle(b"##..\n..##"))
        window = _show(user, board)
        for column, wanted in enumerate(["BLACK WHITE WHITE WHITE", "BLACK BLACK DOT DOT"]):
            _click(user, window, 0, column)
            row = " ".join(cell.name for cell in board.row(0))
            expect(row, wanted, "A row whose clue is 2", "Строка с числом 2")
        drawn = bool(_shapes_in(window, 0, 3))
        require(drawn, "The new dots are not drawn", "Новые точки не нарисованы")
        _click(user, window, 0, 3, button=3)
        require(
            board.row(0)[3] is Cell.WHITE,
            "A right click cannot take a dot off",
            "Правый щелчок не снимает точку",
        )
        for column in (0, 2):
            _click(user, window, 1, column)
        require(
            Cell.DOT not in board.row(1),
            "Two single cells were taken for a block of 2",
            "Две отдельные клетки сочтены блоком из двух",
        )


def _show(user, board):
    window = SheetWindow(user.root, "Exercise", board)
    Controller(board, window, Language.EN)
    window.show()
    return user.window()


def _click(user, window, row, column, button=1):
    user.click(window.canvas, *map(int, window.layout.point(row + 0.5, column + 0.5)), button)


def _shapes_in(window, row, column):
    return [window.canvas.type(item) for item in _items_in(window, row, column)]


def _items_in(window, row, column):
    point = window.layout.point
    box = *point(row + 0.3, column + 0.3), *point(row + 0.7, column + 0.7)
    return window.canvas.find_overlapping(*box)


CHECKS = [black_ignores_a_right_click, a_locked_cell_is_a_cross, a_finished_row_is_dotted]
