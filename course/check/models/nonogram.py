"""The nonogram's model. No picture here is square, since a square hides swapped sides."""

from itertools import groupby
from typing import Any

from common.language import Phrase
from course.check.checking import Checks, Lab, doing, expect, expect_equal, listed

CHECKS = Checks()

BOAT = ["  #   #", " ## # #", "#######", " ##  # "]
# Its clues fit a second grid too: the two upper cells may change places with the two lower.
TWO_WAYS = ["#  ", " # "]


def file_of(picture: list[str], ending: str = "\n") -> bytes:
    return "".join(line + ending for line in picture).encode()


def clues_of(lines: Any) -> list[list[int]]:
    return [[len(list(run)) for each, run in groupby(line) if each != " "] for line in lines]


def columns_of(picture: list[str]) -> list[tuple[str, ...]]:
    return list(zip(*picture, strict=True))


def black_cells(picture: list[str]) -> list[tuple[int, int]]:
    return [(r, c) for r, line in enumerate(picture) for c, each in enumerate(line) if each != " "]


def _without_zero(clue: Any) -> list[int]:
    """An empty line's clue may be () or (0,)."""
    return [] if list(clue) == [0] else list(clue)


def _read(lab: Lab, data: bytes) -> Any:
    doing(
        f"Called read_puzzle for a file with the text {data.decode()!r}.",
        f"Вызвала read_puzzle для файла с текстом {data.decode()!r}.",
    )
    return lab.read_puzzle(data)


def _expect_picture(puzzle: Any, wanted: list[str]) -> None:
    def drawn(rows: Any) -> str:
        return "picture =" + "".join(f"\n|{''.join(row)}|" for row in rows)

    got = drawn(["#" if cell else " " for cell in row] for row in puzzle.picture)
    expect(got == drawn(wanted), drawn(wanted), got)


@CHECKS.add(stage=1, rule="N5")
def a_clue_is_the_lengths_of_the_black_blocks(lab: Lab) -> None:
    for line in [" ## ", " # ## ", "## # ", " ##", "###", "#", "   ", " #  ### # ", "#" * 12]:
        cells = [each == "#" for each in line]
        doing(f"Called clue_of({cells}).", f"Вызвала clue_of({cells}).")
        got, wanted = _without_zero(lab.clue_of(cells)), clues_of([line])[0]
        expect(got == wanted, str(tuple(wanted)), str(tuple(got)))


@CHECKS.add(stage=1, rule="N3")
def a_file_is_read_cell_for_cell(lab: Lab) -> None:
    picture = ["  # ", "# ##"]
    for data in (file_of(picture), file_of(picture)[:-1], file_of(picture, "\r\n")):
        _expect_picture(_read(lab, data), picture)
    for symbol in "?█":
        _expect_picture(_read(lab, file_of(picture).replace(b"#", symbol.encode())), picture)
    _expect_picture(_read(lab, b"#\n\n####\n #\n"), ["#   ", "    ", "####", " #  "])


@CHECKS.add(stage=1, rule="N4")
def pictures_have_different_sizes(lab: Lab) -> None:
    for width, height in [(3, 2), (1, 4), (5, 1), (15, 14), (14, 15)]:
        doing(
            f"Read a black picture, {width} cells wide and {height} high.",
            f"Прочитала чёрный рисунок шириной {width} и высотой {height}.",
        )
        puzzle = lab.read_puzzle(file_of(["#" * width] * height))
        expect_equal("(width, height)", (puzzle.width, puzzle.height), (width, height))


@CHECKS.add(stage=1, rule="N5")
def the_clues_come_from_the_picture(lab: Lab) -> None:
    for picture in (["###", "# #"], ["## #", "    ", "#  #"], BOAT):
        puzzle = _read(lab, file_of(picture))
        for name, lines in (("rows", picture), ("columns", columns_of(picture))):
            got = tuple(tuple(_without_zero(clue)) for clue in getattr(puzzle, name))
            expect_equal(name, got, tuple(map(tuple, clues_of(lines))))


def new_board(lab: Lab, picture: list[str]) -> Any:
    return lab.Board(lab.read_puzzle(file_of(picture)))


def states_of(lab: Lab, board: Any, picture: list[str]) -> dict[tuple[int, int], str]:
    """The name of each cell's state, by its row and column."""
    names = {getattr(lab.Cell, name): name for name in ("WHITE", "BLACK", "DOT")}
    cells = [(row, column) for row in range(len(picture)) for column in range(len(picture[0]))]
    states = {cell: board[lab.Position(*cell)] for cell in cells}
    return {cell: names.get(state, repr(state)) for cell, state in states.items()}


def expect_cells(states: dict[tuple[int, int], str], marked: dict[tuple[int, int], str]) -> None:
    """All but the marked cells are white."""

    def in_words(cells: dict[tuple[int, int], str]) -> Phrase:
        parts = [
            Phrase(
                f"{state} in row {row}, column {column}",
                f"{state} в строке {row}, столбце {column}",
            )
            for (row, column), state in sorted(cells.items())
            if state != "WHITE"
        ]
        if not parts:
            return Phrase("every cell is WHITE", "все клетки — WHITE")
        more = ["…"] if len(parts) > 6 else []
        return listed([*parts[:6], *more, Phrase("the rest WHITE", "остальные — WHITE")])

    expect(states == dict.fromkeys(states, "WHITE") | marked, in_words(marked), in_words(states))


def _click(lab: Lab, board: Any, cells: list[tuple[int, int]], button: str = "LEFT") -> None:
    for cell in cells:
        board.click(lab.Position(*cell), getattr(lab.Click, button))


def _expect_clicks(lab: Lab, buttons: list[str], wanted: str) -> None:
    for row, column in [(1, 3), (0, 0), (3, 6)]:
        clicks = listed([f"Click.{button}" for button in buttons], Phrase(", then ", ", затем "))
        doing(
            f"On a new board, called click for Position({row}, {column}) with {clicks.en}.",
            f"На новом поле вызвала click для Position({row}, {column}): {clicks.ru}.",
        )
        board = new_board(lab, BOAT)
        for button in buttons:
            _click(lab, board, [(row, column)], button)
        expect_cells(states_of(lab, board, BOAT), {(row, column): wanted})


@CHECKS.add(stage=2, rule="N8")
def a_new_board_is_white(lab: Lab) -> None:
    doing("Made a board of 4 rows and 7 columns.", "Создала поле из 4 строк и 7 столбцов.")
    board = new_board(lab, BOAT)
    expect_cells(states_of(lab, board, BOAT), {})
    expect_equal("won", board.won, False)


@CHECKS.add(stage=2, rule="N10")
def a_left_click_toggles_a_cell(lab: Lab) -> None:
    _expect_clicks(lab, ["LEFT"], "BLACK")
    _expect_clicks(lab, ["LEFT", "LEFT"], "WHITE")


@CHECKS.add(stage=2, rule="N11")
def a_right_click_locks_and_unlocks(lab: Lab) -> None:
    """What it does to a black cell is the student's to choose."""
    _expect_clicks(lab, ["RIGHT"], "DOT")
    _expect_clicks(lab, ["RIGHT", "RIGHT"], "WHITE")
    _expect_clicks(lab, ["RIGHT", "RIGHT", "LEFT"], "BLACK")


@CHECKS.add(stage=2, rule="N10")
def a_locked_cell_ignores_a_left_click(lab: Lab) -> None:
    _expect_clicks(lab, ["RIGHT", "LEFT"], "DOT")


@CHECKS.add(stage=2, rule="N12")
def only_the_whole_picture_wins(lab: Lab) -> None:
    black = black_cells(BOAT)
    for last in black:
        doing(
            f"Painted the whole picture but for Position{last}.",
            f"Закрасила весь рисунок, кроме клетки Position{last}.",
        )
        board = new_board(lab, BOAT)
        _click(lab, board, [cell for cell in black if cell != last])
        expect_equal("won", board.won, False)
    doing(
        "Painted one cell that should be white, and then the whole picture.",
        "Закрасила одну лишнюю клетку, а потом весь рисунок.",
    )
    board = new_board(lab, BOAT)
    for cell in [(3, 0), *black]:
        _click(lab, board, [cell])
        expect_equal("won", board.won, False)
    doing(
        "Painted the picture and one more cell, and cleared that with a left click.",
        "Закрасила рисунок и лишнюю клетку, а потом стёрла её левым щелчком.",
    )
    _click(lab, board, [(3, 0)])
    expect_equal("won", board.won, True)
    doing(
        f"For the picture {TWO_WAYS}, painted [' # ', '#  '], which has the same clues.",
        f"Для рисунка {TWO_WAYS} закрасила [' # ', '#  ']: числа те же, а рисунок другой.",
    )
    board = new_board(lab, TWO_WAYS)
    _click(lab, board, [(0, 1), (1, 0)])
    expect_equal("won", board.won, False)


@CHECKS.add(stage=2, rule="N12")
def a_dot_counts_as_white(lab: Lab) -> None:
    black = black_cells(BOAT)
    doing(
        "Put a dot in a cell that should be white, and painted the whole picture.",
        "Поставила точку в клетку, которая должна быть белой, и закрасила весь рисунок.",
    )
    board = new_board(lab, BOAT)
    _click(lab, board, [(0, 0)], "RIGHT")
    _click(lab, board, black)
    expect_equal("won", board.won, True)
    doing(
        "Put a dot in a cell that should be black, and painted the rest of the picture.",
        "Поставила точку в клетку, которая должна быть чёрной, и закрасила остальные.",
    )
    board = new_board(lab, BOAT)
    _click(lab, board, black[:1], "RIGHT")
    _click(lab, board, black[1:])
    expect_equal("won", board.won, False)
    doing(
        "Painted the picture and one more cell, and right-clicked that one.",
        "Закрасила рисунок и лишнюю клетку, а потом щёлкнула по ней правой кнопкой.",
    )
    board = new_board(lab, BOAT)
    _click(lab, board, [(0, 0), *black])
    _click(lab, board, [(0, 0)], "RIGHT")
    is_gone = states_of(lab, board, BOAT)[0, 0] in ("WHITE", "DOT")
    expect_equal("won", board.won, is_gone)


@CHECKS.add(stage=2, rule="N12")
def a_won_board_is_locked(lab: Lab) -> None:
    for button in ("LEFT", "RIGHT"):
        doing("Painted the whole picture.", "Закрасила весь рисунок.")
        board = new_board(lab, TWO_WAYS)
        _click(lab, board, black_cells(TWO_WAYS))
        expect_equal("won", board.won, True)
        doing(
            f"After the victory, clicked two cells with Click.{button}.",
            f"После победы щёлкнула по двум клеткам, Click.{button}.",
        )
        _click(lab, board, [(0, 0), (0, 2)], button)
        expect_cells(states_of(lab, board, TWO_WAYS), dict.fromkeys(black_cells(TWO_WAYS), "BLACK"))
        expect_equal("won", board.won, True)
