"""The checks of the exercises in docs/nonogram.md."""

from common.language import Language, Phrase
from common.view.window import make_root
from course.check.checking import Checks, Lab, doing, expect, expect_equal
from course.check.windows.widgets import click, kind_of
from nonogram.controller.play import Controller
from nonogram.model.board import Board, Cell, Click
from nonogram.model.puzzle import Position
from nonogram.model.reader import read_puzzle
from nonogram.view.sheet import SheetWindow

CHECKS = Checks()

_PICTURE = b"##..\n..##\n#..."


@CHECKS.add(stage=1)
def black_ignores_a_right_click(_: Lab) -> None:
    for clicks, wanted in [
        ("LEFT, RIGHT", "BLACK"),
        ("LEFT, LEFT", "WHITE"),
        ("RIGHT", "DOT"),
        ("RIGHT, RIGHT", "WHITE"),
        ("RIGHT, LEFT", "DOT"),
    ]:
        doing(f"Clicked a white cell: {clicks}.", f"Щёлкнула по белой клетке: {clicks}.")
        board, cell = Board(read_puzzle(_PICTURE)), Position(0, 1)
        for name in clicks.split(", "):
            board.click(cell, Click[name])
        expect_equal(Phrase("the cell", "клетка"), board[cell].name, wanted)


@CHECKS.add(stage=2)
def a_locked_cell_is_a_cross(_: Lab) -> None:
    window = _show(Board(read_puzzle(_PICTURE)))
    canvas, shapes = window.canvas, Phrase("shapes in the cell", "фигуры в клетке")
    for row, column in [(0, 2), (2, 1)]:
        doing(
            f"Locked the cell in row {row}, column {column}.",
            f"Заблокировала клетку в строке {row}, столбце {column}.",
        )
        _click(window, row, column, button=3)
        items = _items_in(window, row, column)
        expect_equal(
            shapes, ", ".join(kind_of(canvas, each) for each in items) or "—", "line, line"
        )
        first, second = map(canvas.coords, items)
        expect(
            _straddles(first, second) and _straddles(second, first),
            Phrase("the two lines cross", "две линии пересекаются"),
            Phrase("they do not", "они не пересекаются"),
        )
        doing("Locked a cell, and unlocked it.", "Заблокировала клетку и сняла блокировку.")
        _click(window, row, column, button=3)
        items = _items_in(window, row, column)
        expect_equal(shapes, ", ".join(kind_of(canvas, each) for each in items) or "—", "—")


def _straddles(line: list[float], other: list[float]) -> bool:
    """The ends of the line lie on different sides of the other."""
    x1, y1, *_, x2, y2 = other
    start, end = ((x - x1) * (y2 - y1) - (y - y1) * (x2 - x1) for x, y in (line[:2], line[-2:]))
    return start * end < 0


@CHECKS.add(stage=3)
def a_finished_row_is_dotted(_: Lab) -> None:
    board = Board(read_puzzle(_PICTURE))
    window = _show(board)
    signs = {Cell.WHITE: "_", Cell.BLACK: "#", Cell.DOT: "."}
    for row, column, button, wanted in [
        (0, 0, 1, "# _ _ _"),
        (0, 1, 1, "# # . ."),
        (0, 3, 3, "# # . _"),
        (1, 0, 1, "# _ _ _"),
        (1, 2, 1, "# _ # _"),  # As many cells as the clue asks for, but no block of two.
        (1, 1, 1, "# # # _"),
        (1, 0, 1, ". # # ."),  # It fits the clue, although the picture is another.
    ]:
        before = " ".join(signs[each] for each in board.row(row))
        english, russian = ("Left", "левой") if button == 1 else ("Right", "правой")
        doing(
            f"{english}-clicked column {column} of the row {before}, whose clue is 2.",
            f"В строке {before} с числом 2 щёлкнула {russian} кнопкой столбец {column}.",
        )
        _click(window, row, column, button)
        expect_equal(
            Phrase("the row", "строка"), " ".join(signs[each] for each in board.row(row)), wanted
        )
        for number, cell in enumerate(board.row(row)):
            expect(
                cell is not Cell.DOT or _items_in(window, row, number),
                Phrase("the dots are drawn at once", "точки сразу нарисованы"),
                Phrase(f"column {number} looks white", f"клетка в столбце {number} выглядит белой"),
            )


def _show(board: Board) -> SheetWindow:
    window = SheetWindow(make_root(), "Exercise", board)
    Controller(board, window, Language.EN)
    window.show()
    window.update()
    return window


def _click(window: SheetWindow, row: int, column: int, button: int) -> None:
    click(window.canvas, *window.layout.point(row + 0.5, column + 0.5), button)


def _items_in(window: SheetWindow, row: int, column: int) -> tuple[int, ...]:
    point = window.layout.point
    box = *point(row + 0.3, column + 0.3), *point(row + 0.7, column + 0.7)
    return window.canvas.find_overlapping(*box)
